//! How long work is interrupted. There is no second thread: the work itself asks, now and then,
//! whether it should stop.

use std::cell::Cell;

/// The work was interrupted, and can be begun again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Stopped;

/// The result of work that can fail in no other way.
pub type Stoppable<T> = Result<T, Stopped>;

/// A "should I stop?" check. Work that is told to stop may return anything, as soon as it can.
/// Whoever asked for the work calls [`Stop::unless_stopped`], which throws such a result away.
///
/// ```
/// use parlour::stop::{Stop, Stopped};
///
/// let count = |stop: &Stop| (0..1000).take_while(|_| !stop.is_due()).count();
///
/// let patient = Stop::never();
/// assert_eq!(patient.unless_stopped(count(&patient)), Ok(1000));
/// let key_pressed = Stop::when(&|| true);
/// assert_eq!(key_pressed.unless_stopped(count(&key_pressed)), Err(Stopped));
/// ```
pub struct Stop<'a> {
    should_stop: &'a dyn Fn() -> bool,
    has_stopped: Cell<bool>,
}

impl<'a> Stop<'a> {
    pub fn when(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, has_stopped: Cell::new(false) }
    }

    pub fn never() -> Self {
        Self::when(&|| false)
    }

    /// Whether to stop now. Once it has said yes, it always does.
    pub fn is_due(&self) -> bool {
        if !self.has_stopped.get() && (self.should_stop)() {
            self.has_stopped.set(true);
        }
        self.has_stopped.get()
    }

    /// Asks [`Stop::is_due`] on behalf of work that can return early with `?`.
    pub fn check(&self) -> Stoppable<()> {
        if self.is_due() { Err(Stopped) } else { Ok(()) }
    }

    /// Whether any work has been told to stop. This does not ask again.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    /// The result of some work, unless that work was told to stop.
    pub fn unless_stopped<T>(&self, result: T) -> Stoppable<T> {
        if self.has_stopped() { Err(Stopped) } else { Ok(result) }
    }
}
