//! The history of a match of any game.

use super::adviser::AnyAdviser;
use super::board::AnyBoard;
use super::board_game::AnyBoardAdviser;
use super::history::{History, Playable, PlayedMove};
use super::position::AnyPosition;
use super::searcher::AnySearcher;
use crate::ai::BoardGame;
use crate::bot::NoMove;
use crate::game::{Chance, MoveError, Player, Seat};
use crate::stop::Stop;
use crate::words::{MetWord, WordGame};

/// The history of a match, with whatever more its family of games can do.
pub enum GameHistory {
    Board(Box<dyn AnyBoardHistory>),
    Word(Box<dyn AnyWordHistory>),
    Other(Box<dyn AnyHistory>),
}

impl GameHistory {
    /// The part that every game has. Behind the `dyn` is always a [`History`] of the match's game.
    pub fn common(&self) -> &dyn AnyHistory {
        match self {
            Self::Board(history) => history.as_ref(),
            Self::Word(history) => history.as_ref(),
            Self::Other(history) => history.as_ref(),
        }
    }

    pub fn common_mut(&mut self) -> &mut dyn AnyHistory {
        match self {
            Self::Board(history) => history.as_mut(),
            Self::Word(history) => history.as_mut(),
            Self::Other(history) => history.as_mut(),
        }
    }
}

/// The copy has the same positions, but none of what the AI has worked out.
impl Clone for GameHistory {
    fn clone(&self) -> Self {
        match self {
            Self::Board(history) => Self::Board(history.board_game_copy()),
            Self::Word(history) => Self::Word(history.word_game_copy()),
            Self::Other(history) => Self::Other(history.copy()),
        }
    }
}

/// See [`History`] for what each function does.
pub trait AnyHistory: AnyBoard + AnyAdviser {
    fn position(&self, ply: usize) -> &dyn AnyPosition;
    fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError>;
    fn rewind(&mut self, ply: usize);
    fn choose_move(
        &mut self,
        player: &Player,
        seat: Seat,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Result<String, NoMove>;
    fn copy(&self) -> Box<dyn AnyHistory>;
}

impl<G: Playable> AnyHistory for History<G> {
    fn position(&self, ply: usize) -> &dyn AnyPosition {
        &self.positions[ply]
    }

    fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError> {
        History::play(self, text)
    }

    fn rewind(&mut self, ply: usize) {
        History::rewind(self, ply);
    }

    fn choose_move(
        &mut self,
        player: &Player,
        seat: Seat,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Result<String, NoMove> {
        History::choose_move(self, player, seat, chance, stop)
    }

    fn copy(&self) -> Box<dyn AnyHistory> {
        Box::new(self.fresh_copy())
    }
}

pub trait AnyBoardHistory: AnyHistory + AnyBoardAdviser + AnySearcher {
    fn board_game_copy(&self) -> Box<dyn AnyBoardHistory>;
}

impl<G: Playable + BoardGame> AnyBoardHistory for History<G> {
    fn board_game_copy(&self) -> Box<dyn AnyBoardHistory> {
        Box::new(self.fresh_copy())
    }
}

pub trait AnyWordHistory: AnyHistory {
    /// The words that a seat has had to find so far.
    fn words_met(&self, seat: Seat) -> Vec<MetWord>;
    fn word_game_copy(&self) -> Box<dyn AnyWordHistory>;
}

impl<G: Playable + WordGame> AnyWordHistory for History<G> {
    fn words_met(&self, seat: Seat) -> Vec<MetWord> {
        self.now().words_met(seat)
    }

    fn word_game_copy(&self) -> Box<dyn AnyWordHistory> {
        Box::new(self.fresh_copy())
    }
}
