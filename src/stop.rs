//! How long work is interrupted. It has no thread of its own: it asks now and then whether to stop.

use std::cell::Cell;

/// The work was interrupted, and can be begun again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Stopped;

/// The result of work that can fail in no other way.
pub type Stoppable<T> = Result<T, Stopped>;

/// A "should I stop?" check. Work that is told to stop may return anything, as soon as it can;
/// whoever asked for it calls [`Stop::finished`], which throws such a result away.
///
/// ```
/// use parlour::stop::{Stop, Stopped};
///
/// let count = |stop: &Stop| (0..1000).take_while(|_| !stop.is_due()).count();
///
/// let patient = Stop::never();
/// assert_eq!(patient.finished(count(&patient)), Ok(1000));
/// let key_pressed = Stop::when(&|| true);
/// assert_eq!(key_pressed.finished(count(&key_pressed)), Err(Stopped));
/// ```
pub struct Stop<'a> {
    check: &'a dyn Fn() -> bool,
    stopped: Cell<bool>,
}

impl<'a> Stop<'a> {
    pub fn when(check: &'a dyn Fn() -> bool) -> Self {
        Self { check, stopped: Cell::new(false) }
    }

    pub fn never() -> Self {
        Self::when(&|| false)
    }

    /// Whether to stop now. Once it has said yes, it always does.
    pub fn is_due(&self) -> bool {
        self.stopped.set(self.stopped.get() || (self.check)());
        self.stopped.get()
    }

    /// [`Stop::is_due`], for work that can return early with `?`.
    pub fn go_on(&self) -> Stoppable<()> {
        if self.is_due() { Err(Stopped) } else { Ok(()) }
    }

    /// The result of some work, unless that work was told to stop.
    pub fn finished<T>(&self, result: T) -> Stoppable<T> {
        if self.stopped.get() { Err(Stopped) } else { Ok(result) }
    }
}
