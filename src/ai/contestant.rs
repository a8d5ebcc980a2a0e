//! Whoever plays in self-play or sits an exam: the computer, or a bot.

use super::Ai;
use crate::bot::{Bot, Fault};
use crate::game::{Chance, Difficulty};
use crate::stop::Stop;

pub enum Contestant {
    Computer(Difficulty),
    /// It only plays board games.
    Bot(Box<Bot>),
}

impl Contestant {
    pub fn name(&self) -> &str {
        match self {
            Self::Computer(difficulty) => difficulty.name(),
            Self::Bot(bot) => &bot.name,
        }
    }

    /// Its move in a game that is not over.
    pub fn choose<G: Ai>(
        &mut self,
        view: &G::View,
        chance: &mut Chance,
        cache: &mut G::Cache,
    ) -> Result<G::Move, Fault> {
        let stop = &Stop::never();
        let mv = match self {
            Self::Computer(difficulty) => G::choose(view, *difficulty, chance, cache, stop),
            Self::Bot(bot) => G::BOARD_GAME
                .and_then(|board| {
                    let index = bot.ask(&board.request(view), stop).ok()?;
                    Some(index.map(|index| (board.moves)(view).swap_remove(index)))
                })
                .transpose()?,
        };
        Ok(mv.expect("there is a move while the game is on"))
    }
}
