//! A tournament's game as a match, which can be shown, reviewed and written to a file.

use super::watched;
use crate::arena::tournament::{GameRecord, Plan};
use crate::bot::Bot;
use crate::error::Result;
use crate::game::{LONGEST_NAME, Player, Refereeing};
use crate::play::{GameKind, Match};

/// The players are names that have no programs, so the match can start none.
pub fn as_match(kind: &'static GameKind, plan: &Plan, record: &GameRecord) -> Result<Match> {
    let players = record.pairing.seats.map(|contestant| {
        let name: String = plan.name(contestant).chars().take(LONGEST_NAME).collect();
        Player::Bot(Bot::from(name))
    });
    let moves: Vec<String> = record.moves.split_whitespace().map(String::from).collect();
    let mut game = watched::replay(kind, kind.variant(&plan.settings)?, players, &moves)?;
    game.log.refereeing = Some(Refereeing {
        opening: plan.opening(record.pairing.round).len(),
        forfeit: record.forfeit.clone(),
    });
    Ok(game)
}
