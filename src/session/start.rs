//! The ways in which a match can begin.

use std::cell::RefCell;
use std::rc::Rc;

use jiff::civil::Date;

use crate::bot::Bot;
use crate::game::{Difficulty, Lineup, Player, Settings};
use crate::play::{GameKind, Match};

/// Where a match comes from.
pub enum Start {
    /// With a stand-in, a computer takes the player's seat, and the match is only watched.
    New(&'static GameKind, Settings, Option<Difficulty>),
    /// A bot against the player, or watched against the computer.
    Bot(&'static GameKind, Settings, Rc<RefCell<Bot>>, Lineup),
    /// Words that were missed, of the list that these settings name.
    Revision(&'static GameKind, Settings),
    /// A lesson, counted from 0, or else whatever is next for the player. One that is under way goes on.
    Puzzle(&'static GameKind, Option<u32>),
    /// The scored try if it is still open, and practice otherwise.
    Daily(&'static GameKind, Date),
    /// An unfinished game, by the name of its file.
    Saved(String),
    /// A counted game, by the name of its file.
    Past(String),
    Ready(Box<Match>),
}

impl Start {
    /// The next match after this one, with `changes` to who plays.
    pub fn again(game: &Match, changes: &Settings) -> Self {
        if let Some(bot) = game.bot.clone() {
            return Self::Bot(game.kind, game.config.settings.clone(), bot, game.config.lineup());
        }
        let stand_in = match game.config.player(game.config.host) {
            Some(&Player::Computer(difficulty)) => Some(difficulty),
            _ => None,
        };
        Self::New(game.kind, game.config.settings.clone().with(changes), stand_in)
    }
}

impl From<Match> for Start {
    fn from(game: Match) -> Self {
        Self::Ready(Box::new(game))
    }
}
