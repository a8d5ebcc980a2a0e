//! Finds what decides a game. It follows best play for a few moves, until the board shows something
//! that a player can recognise.

use super::cells::Cells;
use super::discs::Discs;
use super::optimal::{Judge, by_promise};
use super::pairing::{ceiling, winning_answers};
use super::score::DRAW;
use crate::game::Value;
use crate::stop::Stoppable;

/// A short reason has no more moves than this before it, so that each has a digit on the board.
const LONGEST_LEAD_IN: usize = 9;

/// Each of these is true of a position in which the side to move cannot win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// Whatever is played, the opponent wins with the next disc.
    NoDefence(Finish),
    /// The opponent has this threat, and best play comes to this finish with it.
    WaitingThreat { threat: Cells, finish: Finish },
    /// By answering each disc, the opponent gets this line, unless it wins sooner.
    AnswersWin { line: Cells },
    /// By answering each disc, the opponent keeps the side to move from making any line.
    AnswersHold,
    /// The opponent has just taken this cell, which was a threat of the side to move.
    ThreatIsTaken(Cells),
}

/// The ways to be left without a safe move, each with the threats that do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    SideBySide(Cells),
    /// One threat must be blocked, and the other is right above it.
    Stacked(Cells),
    /// Nothing must be blocked, but every move is under a threat.
    NoSafeMove(Cells),
}

impl Finish {
    fn of(discs: &Discs) -> Option<Self> {
        let blocks = discs.blocks();
        if discs.is_full() || !discs.safe_moves().is_empty() {
            None
        } else if blocks.has_several() {
            Some(Self::SideBySide(blocks))
        } else if blocks.is_empty() {
            Some(Self::NoSafeMove(discs.moves().above()))
        } else {
            Some(Self::Stacked(blocks | blocks.above()))
        }
    }

    pub fn threats(self) -> Cells {
        let (Self::SideBySide(threats) | Self::Stacked(threats) | Self::NoSafeMove(threats)) = self;
        threats
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// The moves that come first. They keep the result, and the loser's hold out longest.
    pub lead_in: Vec<Cells>,
    /// The position after them.
    pub discs: Discs,
    pub decider: Decider,
}

impl Finding {
    pub fn decisive_cells(&self) -> Cells {
        match self.decider {
            Decider::NoDefence(finish) => finish.threats(),
            Decider::WaitingThreat { threat, .. } | Decider::ThreatIsTaken(threat) => threat,
            Decider::AnswersWin { line } => line.without(self.discs.taken()),
            Decider::AnswersHold => Cells::NONE,
        }
    }
}

/// The plainest reason why the judge's position has this value, if it has, and if there is a short one.
/// Where the side to move has a result to keep, each move that keeps it is tried.
pub fn find(value: Value, judge: &mut Judge) -> Stoppable<Option<Finding>> {
    let discs = judge.discs;
    if value == Value::Loss {
        return follow_best_play(Vec::new(), discs, judge);
    }

    let mut findings = Vec::new();
    for reply in by_promise(&discs) {
        let next = discs.after(reply);
        if judge.solver.value(&next, judge.stop)?.reversed() != value {
            continue;
        }
        if value == Value::Draw && discs.their_threats.intersects(reply) {
            let decider = Decider::ThreatIsTaken(reply);
            return Ok(Some(Finding { lead_in: vec![reply], discs: next, decider }));
        }
        findings.extend(follow_best_play(vec![reply], next, judge)?);
    }
    // A win that is over in a few moves is plainer than one that has to be waited for.
    let is_slow = |finding: &Finding| !matches!(finding.decider, Decider::NoDefence(_));
    Ok(findings.into_iter().min_by_key(|finding| (is_slow(finding), finding.lead_in.len())))
}

/// Looks at each turn of the side that is to move in `start`, which cannot win. A finish within the
/// lead-in is preferred. Otherwise the earliest slower reason is given.
fn follow_best_play(
    mut lead_in: Vec<Cells>,
    start: Discs,
    judge: &mut Judge,
) -> Stoppable<Option<Finding>> {
    let line = judge.solver.best_play(&start, judge.stop)?;
    let (rounds, _) = line.as_chunks::<2>();
    let final_finish = finish_of(start, rounds);

    let mut discs = start;
    let mut earliest = None;
    let mut taken_threat = Cells::NONE;
    for &[cell, answer] in rounds {
        let found = |decider| Finding { lead_in: lead_in.clone(), discs, decider };
        if final_finish.is_some()
            && let Some(finish) = Finish::of(&discs)
        {
            return Ok(Some(found(Decider::NoDefence(finish))));
        }
        if earliest.is_none() {
            let decider = match final_finish {
                Some(finish) => slow_loss(&discs, finish),
                None => held_to_a_draw(&discs, taken_threat),
            };
            earliest = decider.map(found);
        }

        lead_in.extend([cell, answer]);
        if lead_in.len() > LONGEST_LEAD_IN {
            break;
        }
        taken_threat = discs.my_threats & answer;
        discs = discs.after(cell).after(answer);
    }
    Ok(earliest)
}

/// How the side to move loses in the end, after these moves and their answers. A draw has no finish.
fn finish_of(start: Discs, rounds: &[[Cells; 2]]) -> Option<Finish> {
    let (_last_round, earlier_rounds) = rounds.split_last()?;
    let mut discs = start;
    for &[cell, answer] in earlier_rounds {
        discs = discs.after(cell).after(answer);
    }
    Finish::of(&discs)
}

fn slow_loss(discs: &Discs, finish: Finish) -> Option<Decider> {
    let waiting = (discs.their_threats & finish.threats()).without(discs.moves());
    if let Some(threat) = waiting.iter().next() {
        return Some(Decider::WaitingThreat { threat, finish });
    }
    // The lowest of the lines is sure to be reached, unless another wins first.
    let claimed = winning_answers(discs)?;
    let highest_row = |line: &Cells| (*line & claimed).iter().map(|cell| cell.place().row).max();
    let line = (discs.theirs | claimed).lines().into_iter().min_by_key(highest_row)?;
    Some(Decider::AnswersWin { line })
}

fn held_to_a_draw(discs: &Discs, taken_threat: Cells) -> Option<Decider> {
    if ceiling(discs) <= DRAW {
        Some(Decider::AnswersHold)
    } else if taken_threat.is_empty() {
        None
    } else {
        Some(Decider::ThreatIsTaken(taken_threat))
    }
}
