//! The one place where a name on the command line becomes a player.

use std::path::Path;
use std::sync::Arc;

use super::invocation::Invocation;
use crate::arena::Contestant;
use crate::bot::BotOptions;
use crate::error::Result;
use crate::game::{Chance, Engine, EnginePlayer, Matchboxes, Player};
use crate::play::Variant;
use crate::play::search::Root;
use crate::stop::Stop;

/// A file is always a bot. Other text may be an engine, the computer, or a bot's folder or command.
pub fn contestant(
    invocation: &Invocation,
    text: &str,
    variant: &Variant,
    options: BotOptions,
) -> Result<Contestant> {
    let kind = invocation.kind()?;
    if !Path::new(text).is_file()
        && let Some(engine) = Engine::named(text)?
    {
        let root = Root::at(kind, &variant.settings, None)?;
        let matchboxes =
            Arc::new(matchboxes_for(engine, &root, invocation.seed.unwrap_or(Chance::USUAL_SEED))?);
        let name = engine.to_string();
        let player = EnginePlayer { name, engine, move_time: options.move_time, matchboxes };
        return Ok(Player::Engine(player).into());
    }
    Ok(Contestant::parse(text, kind.info, options))
}

/// The learner's matchboxes after its training. Any other engine has none.
pub fn matchboxes_for(engine: Engine, root: &Root, seed: u64) -> Result<Matchboxes> {
    let mut matchboxes = Matchboxes::default();
    if let Engine::Learner { training_games } = engine {
        // This refuses a game that is too large.
        root.searcher().right_moves(&Stop::never())?;
        let chance = &mut Chance::new(seed);
        for _ in 0..training_games {
            root.searcher().train(&mut matchboxes, chance);
        }
    }
    Ok(matchboxes)
}
