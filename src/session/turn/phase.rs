//! What a match is waiting for.

use crate::bot::Fault;
use crate::game::Seat;
use crate::play::{Match, Summary};
use crate::session::offers::RecentResults;

#[derive(Clone, Debug)]
pub enum Phase {
    /// The keyboard is to be handed to the person in this seat, who will play unseen by the other.
    Handover(Seat),
    PersonToMove(Seat),
    /// A program is the computer or a bot.
    ProgramToMove(Seat),
    /// A program has failed to move. It is asked again only when the player says so.
    Fault(Fault),
    Over(Conclusion),
    /// Another window has finished the match, so there is nothing left to do here.
    EndedElsewhere,
}

/// What is known about a finished match. It is filled in as the work is done.
#[derive(Clone, Debug, Default)]
pub struct Conclusion {
    pub summary: Option<Summary>,
    /// A sentence about a high score, a streak or a rating.
    pub achievement: Option<String>,
    pub(super) recent_results: RecentResults,
}

impl Phase {
    /// The phase in which a match's last position begins.
    pub(super) fn of(game: &Match) -> Self {
        let Some(seat) = game.turn() else { return Self::Over(Conclusion::default()) };
        let had_last_move = game.plies() > 0 && game.turn_at(game.plies() - 1) == Some(seat);
        if game.is_program_turn() {
            Self::ProgramToMove(seat)
        } else if game.is_private() && !had_last_move {
            Self::Handover(seat)
        } else {
            Self::PersonToMove(seat)
        }
    }
}
