//! Checks each move of a puzzle as it is made, so that a wrong one is never played on from.

use super::purpose::Demand;
use crate::ai::Distance;
use crate::game::{Ruling, Seat, Value};
use crate::play::{Advice, Match};
use crate::stop::{Stop, Stoppable};

/// Ends the puzzle if the player's last move settles it. A move that cannot be proved settles nothing.
pub fn check_last_move(game: &mut Match, stop: &Stop) -> Stoppable<()> {
    let (Some(demand), Some(ply)) = (game.purpose().demand(), game.plies().checked_sub(1)) else {
        return Ok(());
    };
    let judgement = Advice::on(game).judge(ply, stop)?;
    let Some(value) = judgement.value_for(Seat::First) else { return Ok(()) };
    game.log.ruling = match demand {
        Demand::Keep(goal) if value < goal => Some(Ruling::WrongMove),
        Demand::QuickestWin if value < Value::Win => Some(Ruling::WrongMove),
        Demand::QuickestWin if ply == 0 && is_first_move_slow(game, stop)? => {
            Some(Ruling::MissedPoint)
        }
        Demand::Keep(_) | Demand::QuickestWin => None,
        Demand::OneGoodMove if judgement.mistake.is_some() => Some(Ruling::WrongMove),
        Demand::OneGoodMove if ply == 0 => Some(Ruling::RightMove),
        Demand::OneGoodMove => None,
    };
    Ok(())
}

fn is_first_move_slow(game: &mut Match, stop: &Stop) -> Stoppable<bool> {
    let mut advice = Advice::on(game);
    let Some(best) = advice.quickest(0, stop)? else { return Ok(false) };
    let quickest = advice.insight(0, &best.mv, stop)?.distance.and_then(Distance::if_exact);
    let played = advice.insight_into_played(0, stop)?.distance.and_then(Distance::if_exact);
    let (Some(quickest), Some(played)) = (quickest, played) else { return Ok(false) };
    Ok(played > quickest)
}
