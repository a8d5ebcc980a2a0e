//! What passes between a front end and the controller.

use std::ops::Range;

use crate::bot::Fault;
use crate::game::Value;
use crate::play::Hint;

/// What a player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Play this move, which is written as a person types it.
    Move(String),
    Hint,
    Undo,
    Redo,
    SwitchCoach,
    /// Fill the board of a game that nobody can win.
    EndInDraw,
    /// Go on after a handover, or after a fault.
    Continue,
}

/// Work that may take long, which the front end has done when it has the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Have the computer or the bot make its move.
    Reply,
    Hint,
    /// Add to the hint that has been given what takes longer to find.
    DeepenHint,
    /// Check the move that the player has just made in a puzzle.
    CheckMove,
    /// Work out what the player can get against perfect play.
    BestPossible,
    /// Rate more of the moves.
    Coach,
    /// Work out what to say about the finished match.
    Summary,
}

/// Something that has happened, which a front end may want to show.
#[derive(Clone, Debug)]
pub enum TurnNotice {
    /// The match has reached another position. The range holds the plies of any moves that led there.
    NewPosition { cause: Cause, new_moves: Range<usize> },
    /// A hint may be followed by a deeper one, which takes its place.
    Hint(Hint),
    /// Against perfect play, the player gets no more than this.
    BestPossible(Value),
    /// The coach has rated every move, and these sentences say what it found.
    Coached(String),
    /// A program has failed to move.
    Fault(Fault),
    /// The finished match has been handed to storage, and may have achieved something.
    Counted { achievement: Option<String> },
    /// Another window has turned out to have finished the match.
    EndedElsewhere,
}

/// Why a match is in another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The match has just been opened.
    Opened,
    Move,
    /// The last move has turned out to settle a puzzle.
    Ruling,
    Undo,
    Redo,
    /// Another window had gone further with the match, and this one has taken that up.
    CaughtUp,
}
