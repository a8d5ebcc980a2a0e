//! The one list of games, in the order of the menu.

use crate::games;
use crate::play::{Catalog, GameKind};

pub const GAMES: Catalog = Catalog(&[
    GameKind::board_game::<games::matchsticks::Matchsticks>(),
    GameKind::board_game::<games::tictactoe::TicTacToe>(),
    GameKind::word_game::<games::hangman::Hangman>(),
    GameKind::word_game::<games::tiles::Tiles>(),
    GameKind::word_game::<games::scramble::Scramble>(),
    GameKind::board_game::<games::four::Four>(),
]);
