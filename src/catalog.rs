//! The one list of games, in the order of the menu.

use crate::games;
use crate::play::{Catalog, cabinet};

pub const GAMES: Catalog = Catalog(&[
    cabinet::<games::matchsticks::Matchsticks>(),
    cabinet::<games::tictactoe::TicTacToe>(),
    cabinet::<games::hangman::Hangman>(),
    cabinet::<games::tiles::Tiles>(),
    cabinet::<games::scramble::Scramble>(),
]);
