//! Waits for a player's line while the game's clock runs.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crate::cli::console::{read_in_background, read_line, read_secret_line, warn_of_notices};
use crate::error::Result;
use crate::session::{Controller, Session};

/// While a line is awaited, a countdown is run on and a failed save is tried again this often.
const TICK: Duration = Duration::from_millis(500);

/// The next line, or `None` at the end of the input. The position may change meanwhile, if a round
/// runs out of time or another window turns out to be ahead; the controller then has notices.
pub fn listen(controller: &mut Controller, session: &mut Session) -> Result<Option<String>> {
    let game = controller.game();
    let read = if game.position().asks_for_secret() { read_secret_line } else { read_line };
    let mut last_tick = Instant::now();
    if game.time_left().is_none() && !session.storage.has_unsaved_game() {
        let line = read();
        controller.pass_time(last_tick.elapsed());
        return line;
    }

    let lines = read_in_background(read)?;
    while !controller.has_notices() {
        let received = lines.recv_timeout(TICK);
        controller.pass_time(last_tick.elapsed());
        last_tick = Instant::now();
        match received {
            Ok(line) => return line,
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {
                controller.save_changes(session);
                session.retry();
                warn_of_notices(session);
            }
        }
    }
    // The next round's clock must not start before that round has been shown.
    lines.recv().unwrap_or(Ok(None))
}
