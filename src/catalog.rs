//! The one list of games, in the order of the menu.

use crate::games;
use crate::play::{Catalog, GameKind};

pub const GAMES: Catalog = Catalog(&[
    GameKind::of::<games::matchsticks::Matchsticks>(),
    GameKind::of::<games::tictactoe::TicTacToe>(),
    GameKind::of::<games::hangman::Hangman>(),
    GameKind::of::<games::tiles::Tiles>(),
    GameKind::of::<games::scramble::Scramble>(),
    GameKind::of::<games::four::Four>(),
]);
