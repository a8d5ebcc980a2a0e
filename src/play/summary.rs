//! What the AI has to say about a finished match, after its facts.

use super::purposes::{Ending, practice, puzzle};
use super::{Advice, Match, Narration, Review};
use crate::bot::NoMove;
use crate::game::{Chance, Lineup, Pin, Player, Ruling, Seat, Seats, Value};
use crate::stop::{Stop, Stoppable};

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// A sentence on how the computer does with the same deal, after a solo game.
    pub comparison: Option<String>,
    /// A sentence on why the player did not win.
    pub cause: Option<String>,
    /// The move that this cause blames, if it blames one, as the number of moves before it.
    pub blamed_ply: Option<usize>,
    /// The places that the cause speaks of, if it is about the last position.
    pub pins: Vec<Pin>,
    /// The most that the player's seat gets against perfect play, if that is short of a win and
    /// the player did not win.
    pub best_possible: Option<Value>,
}

impl Summary {
    pub fn of(game: &mut Match, stop: &Stop) -> Stoppable<Self> {
        let mut summary = Self::default();
        match game.roster().lineup() {
            // A game with a benchmark of its own needs no other.
            Lineup::Solo if game.purpose().benchmark().is_none() => {
                summary.comparison = comparison(game, stop)?;
            }
            Lineup::Versus => summary.explain(game, stop)?,
            Lineup::Solo | Lineup::TwoPeople | Lineup::Watched => {}
        }
        Ok(summary)
    }

    pub fn sentences(&self) -> Vec<String> {
        self.comparison.iter().chain(&self.cause).cloned().collect()
    }

    /// Says why a person did not beat a program.
    fn explain(&mut self, game: &mut Match, stop: &Stop) -> Stoppable<()> {
        let host = game.roster().host;
        let result = game.position().status().value_for(host);
        if game.purpose().is_regular() && result != Some(Value::Win) {
            self.best_possible = Advice::on(game).best_possible(stop)?;
        }
        if self.best_possible == Some(Value::Loss) {
            let other = host.other().name();
            let fact =
                format!("you cannot win against perfect play; the side that goes {other} can");
            self.cause = Some(format!("Going {}, {fact}.", host.name()));
            return Ok(());
        }

        if game.log.ruling == Some(Ruling::MissedPoint)
            && let Some(level) = puzzle::level_of(game)
            && let Some(lesson) = game.kind().lessons().get(level as usize)
        {
            let slow_move = Narration::of(game).blame(0, "still wins, but it misses the point");
            self.blamed_ply = Some(0);
            self.cause = Some(format!("{slow_move} {lesson}"));
            return Ok(());
        }

        let is_failed_puzzle = game.ending() == Some(Ending::Puzzle { is_solved: false });
        let has_failed = result == Some(Value::Loss) || is_failed_puzzle;
        if has_failed
            && game.kind().info.seats == Seats::Two
            && let Some((ply, mistake)) = last_mistake(game, stop)?
        {
            self.blamed_ply = Some(ply);
            let mut cause = Narration::of(game).blame(ply, &mistake);
            if game.log.ruling.is_some() && ply + 1 == game.plies() {
                let reason = Advice::on(game).insight_into_played(ply, stop)?.reason;
                cause += &format!(" {}", reason.text);
                self.pins = reason.pins;
            }
            self.cause = Some(cause);
        } else if let Some(best_possible) = self.best_possible {
            self.cause = Some(Narration::of(game).warning(best_possible));
        }
        Ok(())
    }
}

/// What the computer achieves on the same deal, alone, at the match's difficulty.
fn comparison(game: &Match, stop: &Stop) -> Stoppable<Option<String>> {
    let difficulty = game.variant().players.difficulty;
    let mut rerun = practice::retry(game, 0);
    let mut chance = Chance::new(game.config().seed);
    while rerun.ending().is_none() {
        stop.check()?;
        match rerun.play_for(&Player::Computer(difficulty), &mut chance, stop) {
            Ok(()) => {}
            Err(NoMove::Stopped(stopped)) => return Err(stopped),
            Err(NoMove::Fault(fault)) => return Ok(Some(fault.what_happened)),
        }
    }
    let feat = rerun.position().feat(Seat::First);
    Ok(feat.map(|feat| format!("The computer ({difficulty}) {feat}.")))
}

/// The host's last mistake, and its ply. The search goes back from the end, where proofs are quick,
/// and gives up at the first position that cannot be proved.
fn last_mistake(game: &mut Match, stop: &Stop) -> Stoppable<Option<(usize, String)>> {
    for ply in (0..game.plies()).rev() {
        if game.turn_at(ply) != Some(game.roster().host) {
            continue;
        }
        let judgement = Advice::on(game).judge(ply, stop)?;
        if judgement.standing.is_none() {
            break;
        }
        let Some(mistake) = judgement.mistake else { continue };
        // The review may prefer an earlier mistake to such a one, and the two must agree.
        let was_lost_already =
            judgement.better.is_some_and(|better| better.value == Some(Value::Loss));
        if game.log.ruling.is_none() && (was_lost_already || judgement.is_obscure) {
            let review = Review::judged(game, stop)?;
            if let Some(ply) = review.turning_point
                && let Some(mistake) = review.mistake(ply)
            {
                return Ok(Some((ply, mistake.to_owned())));
            }
        }
        return Ok(Some((ply, mistake)));
    }
    Ok(None)
}
