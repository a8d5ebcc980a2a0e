//! What stands in for `unix.rs` where there are no signals and no job control.

use std::io;
use std::sync::mpsc::Sender;

use super::Event;

pub const CLICKS_ONLY: &str = "";

pub const CAN_SUSPEND: bool = false;

/// A shell reports death by a signal as this status plus the signal's number.
const SIGNAL_STATUS_BASE: i32 = 128;

pub fn watch(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn on_suspend(_: fn(fn())) -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop() {}

pub fn die_of(signal: i32) -> ! {
    std::process::exit(SIGNAL_STATUS_BASE + signal);
}

pub fn survive_file_limits() {}
