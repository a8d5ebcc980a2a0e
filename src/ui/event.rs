//! What happens at the terminal. Threads wait for it, and send it down one channel to the loop.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use ratatui::layout::Position;

use super::{Burst, Key, Scroll};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// Alt with a key, which is also how a terminal sends Esc and then that key, if they come close.
    Alt(Key),
    Click(Position),
    Wheel(Scroll),
    Paste(String),
    Burst(Burst),
    Resized,
    /// A signal asks the process to stop until `fg`.
    Suspended,
    /// The process was stopped, and runs again.
    Resumed,
    /// A signal, by its number, asks the process to end. A closed window is a hang-up.
    Killed(i32),
}

/// The loop's end of the channel.
pub struct Events {
    receiver: Receiver<Event>,
    /// The events that [`Events::has`] has looked at, and [`Events::next`] has yet to return.
    peeked: RefCell<VecDeque<Event>>,
}

impl Events {
    pub(super) fn new(receiver: Receiver<Event>) -> Self {
        Self { receiver, peeked: RefCell::default() }
    }

    /// Whether any event that is waiting passes `is_wanted`. The events stay in the queue.
    pub fn has(&self, is_wanted: impl Fn(&Event) -> bool) -> bool {
        let mut peeked = self.peeked.borrow_mut();
        peeked.extend(self.receiver.try_iter());
        peeked.iter().any(is_wanted)
    }

    /// The next event, or nothing if `timeout` passes first.
    pub fn next(&self, timeout: Option<Duration>) -> Option<Event> {
        if let Some(event) = self.peeked.borrow_mut().pop_front() {
            return Some(event);
        }
        match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}
