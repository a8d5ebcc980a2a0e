//! What stands in for `unix.rs` where there are no signals and no job control.

use std::io;
use std::sync::mpsc::Sender;

use super::Event;

pub const CLICKS_ONLY: &str = "";

pub fn hold_signals() -> io::Result<()> {
    Ok(())
}

pub fn watch(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop() {}

pub fn die_of(signal: i32) -> ! {
    std::process::exit(128 + signal);
}

pub fn survive_file_limits() {}
