//! Links the program so that it starts quickly. `docs/speed.md` says what each step gains.
//!
//! This applies only to a native build for Linux with glibc, and only if a trial program links
//! and runs in the same way. Otherwise, or with `PARLOUR_SHARED_LIBC` set, linking is as usual.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed=PARLOUR_SHARED_LIBC");
    let target = variable("TARGET");
    let applies = target.ends_with("-linux-gnu")
        && target == variable("HOST")
        && variable("PARLOUR_SHARED_LIBC").is_empty();
    if !applies {
        return Ok(());
    }

    let folder = PathBuf::from(variable("OUT_DIR"));
    let mut arguments = static_libc(&folder)?;
    if variable("PROFILE") == "release" {
        arguments.push(format!("-T{}/build/layout.ld", variable("CARGO_MANIFEST_DIR")));
    }
    if trial_runs(&folder, &arguments)? {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// The linker's arguments for a static program.
///
/// A package cannot give rustc `+crt-static`, so rustc asks for the shared libraries. The linker
/// looks in `folder` first, where a one-line script under each of their names leads to the archive.
fn static_libc(folder: &Path) -> io::Result<Vec<String>> {
    for name in ["util", "rt", "pthread", "m", "dl"] {
        fs::write(folder.join(format!("lib{name}.so")), format!("INPUT(-l:lib{name}.a)"))?;
    }
    for name in ["c", "gcc_s"] {
        let archives = "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)";
        fs::write(folder.join(format!("lib{name}.so")), archives)?;
    }
    Ok(vec![format!("-L{}", folder.display()), "-static".into(), "-no-pie".into()])
}

/// Whether an empty program works when it is built with the user's flags and these arguments.
fn trial_runs(folder: &Path, arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&program);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|out| out.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(&program)))
}
