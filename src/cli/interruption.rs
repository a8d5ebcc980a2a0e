//! Ctrl-C and `kill`, for a command that prints what it has before it ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register_usize;
use signal_hook::low_level::emulate_default_handler;

use crate::error::Result;

const NO_SIGNAL: usize = 0;

pub struct Interruption {
    signal: Arc<AtomicUsize>,
}

impl Interruption {
    /// From now on, the signals are only noted.
    pub fn watch() -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(NO_SIGNAL));
        for number in [SIGINT, SIGTERM] {
            register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { signal })
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != NO_SIGNAL
    }

    /// If a signal has come, ends the process as it would have, so that the shell sees why.
    pub fn pass_on(self) -> Result<()> {
        if self.has_come() {
            emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32)?;
        }
        Ok(())
    }
}
