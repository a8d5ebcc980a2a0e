//! A kind of game: what can be asked of it before anyone sits down.

use std::marker::PhantomData;

use ratatui::prelude::*;

use super::erased::{AnyBoardGame, AnyGame, BoardFamily, OtherFamily, Playable, WordFamily};
use super::variant::Variant;
use crate::ai::BoardGame;
use crate::game::{Info, OtherGame, Setting, SettingError, Settings};
use crate::ui::Ui;
use crate::words::WordGame;

/// A game's constants, and its functions with their types erased.
#[derive(Clone, Copy)]
pub struct GameKind {
    pub info: &'static Info,
    pub color: Color,
    /// See [`crate::games::Board::COACH`].
    pub coach: &'static str,
    pub is_timed: bool,
    pub picture: fn(Rect, &mut Buffer, &mut Ui),
    /// See [`crate::game::Describe::SLASH_MOVES`].
    pub slash_moves: &'static [&'static str],
    pub position_form: &'static str,
    pub position_flags: &'static [Setting],
    /// See [`crate::game::Game::WEIGHTED_SETTINGS`].
    pub weighted_settings: &'static [Setting],
    pub game: &'static dyn AnyGame,
    /// Only a board game has this. It then takes bots, has puzzles, and can be graded and explored.
    pub board_game: Option<&'static dyn AnyBoardGame>,
}

impl GameKind {
    pub const fn board_game<G: Playable + BoardGame>() -> Self {
        let family = const { &BoardFamily::<G>(PhantomData) };
        Self { board_game: Some(family), ..Self::of::<G>(family) }
    }

    pub const fn word_game<G: Playable + WordGame>() -> Self {
        Self::of::<G>(const { &WordFamily::<G>(PhantomData) })
    }

    pub const fn other_game<G: Playable + OtherGame>() -> Self {
        Self::of::<G>(const { &OtherFamily::<G>(PhantomData) })
    }

    const fn of<G: Playable>(game: &'static dyn AnyGame) -> Self {
        Self {
            info: const { &G::INFO },
            color: G::COLOR,
            coach: G::COACH,
            is_timed: G::TIMED,
            picture: G::picture,
            slash_moves: G::SLASH_MOVES,
            position_form: G::POSITION_FORM,
            position_flags: G::POSITION_FLAGS,
            weighted_settings: G::WEIGHTED_SETTINGS,
            game,
            board_game: None,
        }
    }

    pub fn is_board_game(&self) -> bool {
        self.board_game.is_some()
    }

    /// What each of the first puzzles teaches. Only a board game has any.
    pub fn lessons(&self) -> &'static [&'static str] {
        match self.board_game {
            Some(board_game) => board_game.lessons(),
            None => &[],
        }
    }

    /// The way of playing that the given settings ask for, if they fit together. Settings are checked
    /// here, once, on their way to a match.
    pub fn variant(&self, given: &Settings) -> Result<Variant, SettingError> {
        self.game.check(given)?;
        Ok(self.game.fill_in(given))
    }
}
