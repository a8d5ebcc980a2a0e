//! What the AI has to say about a finished match, after its facts.

use super::Match;
use crate::game::{Chance, Lineup, Purpose, Seats, Value};
use crate::stop::{Stop, Stoppable};

#[derive(Debug)]
pub struct Summary {
    pub lines: Vec<String>,
    /// The most that the player's seat gets against perfect play, if that is short of a win and
    /// the player did not win.
    pub ceiling: Option<Value>,
}

impl Summary {
    pub fn of(game: &mut Match, stop: &Stop) -> Stoppable<Self> {
        let (lineup, purpose) = (game.config.lineup(), game.config.purpose);
        let mut lines = Vec::new();
        if lineup == Lineup::Solo && !matches!(purpose, Purpose::Daily { .. }) {
            let (feat, level) = (computer_feat(game, stop)?, game.config.difficulty());
            lines.extend(feat.map(|feat| format!("The computer ({level}) {feat}.")));
        }
        let is_regular_duel = lineup == Lineup::Versus && purpose == Purpose::Regular;
        let fell_short = is_regular_duel && game.result() < Some(Value::Win);
        let ceiling = if fell_short { game.ceiling(stop)? } else { None };
        if ceiling == Some(Value::Loss) {
            let verdict = "you cannot win against perfect play; from the other seat you can";
            lines.push(format!("Going {}, {verdict}.", game.config.host.name()));
        } else {
            let at_best = ceiling.map(|ceiling| game.warning(ceiling));
            lines.extend(cause_of_defeat(game, stop)?.or(at_best));
        }
        Ok(Self { lines, ceiling })
    }
}

/// What the computer achieves on the same deal, alone, at the match's difficulty.
fn computer_feat(game: &Match, stop: &Stop) -> Stoppable<Option<String>> {
    let (mut rival, difficulty) = (game.fork(0), game.config.difficulty());
    let mut chance = Chance::new(game.config.seed);
    while rival.result().is_none() {
        stop.go_on()?;
        rival.play_by(difficulty, &mut chance, stop)?;
    }
    let [feat, _] = rival.text(rival.plies()).feats;
    Ok(feat)
}

/// The move that lost a game of pure skill. It looks back from the end, where proofs are quick.
fn cause_of_defeat(game: &mut Match, stop: &Stop) -> Stoppable<Option<String>> {
    let missed = game.result() == Some(Value::Loss) || game.is_failed_puzzle();
    if !missed || game.config.lineup() != Lineup::Versus || game.kind.info.seats != Seats::Two {
        return Ok(None);
    }
    for ply in (0..game.plies()).rev() {
        if game.is_host_turn_at(ply) {
            let remark = game.remark(ply, stop)?;
            if remark.standing.is_none() || remark.fault.is_some() {
                return Ok(remark.standing.and(remark.fault).map(|fault| game.blame(ply, &fault)));
            }
        }
    }
    Ok(None)
}
