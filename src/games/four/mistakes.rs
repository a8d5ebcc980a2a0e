//! What kind of mistake a move was, as a person would see it.

use super::cells::Cells;
use super::discs::Discs;
use super::optimal::{Judge, Verdict};
use super::position::{Column, Position};
use super::reasons::{OPENING_DISCS, double_threat, rating};
use crate::ai::Judgement;
use crate::stop::Stoppable;

/// Even in a lost game, it is a mistake to miss a block, or to allow a quick win if another move holds
/// out much longer. Both are counted in the winner's moves.
const QUICK_WIN: i8 = 3;
const MUCH_LONGER: i8 = 3;

/// Adds what values alone do not show: whether a mistake could have been seen, and whether a move
/// in a lost game overlooked a threat.
pub fn look_closer(
    judgement: &mut Judgement<Column>,
    position: &Position,
    column: Column,
    judge: &mut Judge,
) -> Stoppable<()> {
    let cell = position.landing(column);
    let played = judge.evaluate(cell)?.verdict;
    if judgement.mistake.is_some() {
        let allows_a_near_loss = matches!(played, Verdict::Loses(Some(_)));
        let misses_a_near_win = matches!(judge.best()?.verdict, Verdict::Wins(Some(_)));
        judgement.is_obscure = !allows_a_near_loss && !misses_a_near_win;
    } else if let Verdict::Loses(Some(moves)) = played
        && moves <= QUICK_WIN
    {
        let best = judge.best()?;
        let could_have_blocked = moves == 1
            && !position.discs.blocks().is_empty()
            && !position.discs.safe_moves().is_empty();
        let holds_out_much_longer = !judge.loses_within(best.cell, moves + MUCH_LONGER - 1)?;
        if could_have_blocked || holds_out_much_longer {
            let mistake = if could_have_blocked { "missed a block" } else { "allowed a quick win" };
            judgement.mistake = Some(mistake.to_owned());
            judgement.better = Some(rating(position, best));
            judgement.habit = Some(habit(&position.discs, cell));
        }
    }
    Ok(())
}

/// What a player who has gone wrong by playing in `cell` should work on.
pub fn habit(discs: &Discs, cell: Cells) -> &'static str {
    let next = discs.after(cell);
    if !discs.winning_moves().is_empty() {
        "Before anything else, look for a four that you can complete."
    } else if !discs.blocks().without(cell).is_empty() {
        "Before each move, check whether your opponent is one disc from four."
    } else if !next.winning_moves().is_empty() {
        "Before you drop a disc, look at the cell that it opens above it."
    } else if double_threat(&next).is_some() || double_threat(discs).is_some() {
        "Look for double threats, yours and your opponent's: moves that make two ways to win."
    } else if discs.my_threats.intersects(cell.above()) {
        "Do not play under a threat of your own: wait until your opponent has to."
    } else if discs.count < OPENING_DISCS {
        "Open near the centre, where a disc is in the most lines."
    } else if discs.is_first_players_turn() {
        "As Red, build threats on odd rows, and stop Yellow's on even rows."
    } else {
        "As Yellow, build threats on even rows, and stop Red's on odd rows."
    }
}
