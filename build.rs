//! Links GCC's unwinder into the program where that is possible. Loading it as a shared library
//! takes a twentieth of the time to the first frame.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let native_gnu = var("TARGET")
        .is_ok_and(|target| target.ends_with("-linux-gnu") && var("HOST") == Ok(target));
    let answer = native_gnu
        .then(|| Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok())
        .flatten();
    let archive = answer.map(|answer| String::from_utf8_lossy(&answer.stdout).trim().to_owned());
    if let Some(archive) = archive.filter(|path| Path::new(path).is_file()) {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{archive},--no-whole-archive");
    }
}
