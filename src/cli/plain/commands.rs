//! The words that a player can type in place of a move. None of them may ever change.

use crate::game::Axis;
use crate::session::{OfferKind, Start};

/// How a player leaves a game.
pub enum Exit {
    Quit,
    Menu,
    /// The player leaves for another game.
    To(Start),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedCommand {
    Quit,
    Help,
    Hint,
    Undo,
    Redo,
    Board,
    Review,
    Coach,
    Draw,
    Menu,
    Take(OfferKind),
}

impl TypedCommand {
    /// The command that a word is, once [`command_word`] has been applied.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "quit" | "exit" => Self::Quit,
            "help" | "rules" | "?" => Self::Help,
            "hint" => Self::Hint,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "board" => Self::Board,
            "review" => Self::Review,
            "coach" => Self::Coach,
            "draw" => Self::Draw,
            "menu" => Self::Menu,
            _ => Self::Take(OfferKind::ALL.into_iter().find(|&offer| offer_word(offer) == word)?),
        })
    }

    /// Whether a word game takes this for a command only after a slash. There, a wrong answer such as
    /// "board" or "coach" must stay a wrong answer.
    pub fn needs_slash_in_word_game(self) -> bool {
        !matches!(self, Self::Quit | Self::Help | Self::Hint | Self::Undo | Self::Redo)
    }
}

/// A line in lower case, without its slash.
pub fn command_word(line: &str) -> String {
    line.trim_start_matches('/').to_lowercase()
}

/// The row or column that a [`command_word`] such as `row 3` asks for, with its name.
pub fn line_asked_for(word: &str) -> Option<(Axis, &str)> {
    let (command, name) = word.split_once(' ').unwrap_or((word, ""));
    match command {
        "row" => Some((Axis::Row, name.trim())),
        "column" => Some((Axis::Column, name.trim())),
        _ => None,
    }
}

/// The word that takes an offer.
pub fn offer_word(offer: OfferKind) -> &'static str {
    match offer {
        OfferKind::OtherSeat => "other",
        OfferKind::Easier => "easier",
        OfferKind::Harder => "harder",
        OfferKind::Practice => "practise",
        OfferKind::AnotherPuzzle => "another",
    }
}
