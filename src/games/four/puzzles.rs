//! Four in a Row puzzles: a lesson on each idea, then ever longer wins, and at last openings.

use std::ops::RangeInclusive;

use super::cells::Cells;
use super::decider::{Decider, Finish, find};
use super::discs::Discs;
use super::distance::discs_to_come;
use super::optimal::{HORIZON, Judge, Verdict};
use super::position::{Column, Position, Tuning};
use super::rules::Four;
use super::shared::ask;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Rating, Value};
use crate::stop::{Stop, Stoppable};

/// The levels above this one have wins beyond the horizon, and then openings.
const LAST_LEVEL_WITHIN_HORIZON: u32 = 30;
const FIRST_LEVEL_OF_OPENINGS: u32 = 39;
/// An opening has at most this many discs.
const LONGEST_OPENING: usize = 10;

impl Puzzles for Four {
    const LESSONS: &'static [&'static str] = &[
        "Three of your discs and a cell that you can reach make a threat. Complete yours first.",
        "A double threat is two ways to win. Only one can be blocked.",
        "The centre column is in the most lines. Start your attack there.",
        "Threats can stand one above the other: blocking the lower opens the upper.",
        "As columns fill, Red gets the odd rows, counted from the bottom. Set a threat on one, and wait.",
        "Yellow gets the even rows. Set a threat on one, and let Red run out of safe moves.",
    ];

    const DAILY_LEVEL: u32 = 7;

    /// Makes one random position, and returns it as a puzzle if it suits the level.
    fn propose_puzzle(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<Self>> {
        let wanted = requirements(level, chance);
        let position = random_position(&wanted, chance)?;

        let is_threatened = !position.discs.blocks().is_empty();
        let should_be_threatened = wanted.idea == Idea::WinBeforeBlocking;
        if is_threatened != should_be_threatened {
            return None;
        }

        let is_lesson = (level as usize) < Self::LESSONS.len();
        if !ask(position.discs, &mut 0, stop, |judge| suits(&wanted, is_lesson, judge))? {
            return None;
        }

        Some(Puzzle {
            options: Tuning::default(),
            deal: Some(position.columns_played()),
            goal: wanted.goal.value(),
            is_one_move: !matches!(wanted.goal, Goal::WinIn(_)),
        })
    }

    fn theme(position: &Position, solution: &Rating<Column>, stop: &Stop) -> &'static str {
        let next = position.after(solution.mv).discs;
        if next.is_lost() {
            return "winning at once";
        } else if solution.value == Some(Value::Draw) {
            return "defence";
        }
        let finding = ask(next, &mut 0, stop, |judge| find(Value::Loss, judge)).flatten();
        match finding.map(|finding| finding.decider) {
            Some(Decider::NoDefence(Finish::SideBySide(_))) => "double threats",
            Some(Decider::NoDefence(Finish::Stacked(_))) => "stacked threats",
            Some(_) => "odd and even rows",
            None if position.discs.count as usize <= LONGEST_OPENING => "openings",
            None => "long wins",
        }
    }
}

/// Whether the judge's position has the goal and the idea that are wanted.
fn suits(wanted: &Requirements, is_lesson: bool, judge: &mut Judge) -> Stoppable<bool> {
    let discs = judge.discs;
    let mut best = judge.best()?;
    if best.verdict == Verdict::Wins(None) && wanted.goal.is_beyond_horizon() {
        let score = judge.solver.score(&discs, judge.stop)?;
        best.verdict = Verdict::exactly(score, discs_to_come(&discs, score) - 1);
    }
    if !wanted.goal.is_met_by(best.verdict) || !wanted.idea.is_shown_by(&discs, best.cell) {
        return Ok(false);
    }
    // A lesson's check goes by speed, so its quickest wins must be exactly those that show its idea.
    if is_lesson && wanted.idea != Idea::WinBeforeBlocking {
        for cell in discs.moves() {
            let verdict = judge.evaluate(cell)?.verdict;
            let is_quickest = verdict == best.verdict;
            if verdict.value() == Value::Win && wanted.idea.is_shown_by(&discs, cell) != is_quickest
            {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// What the solution of a puzzle must do, besides reach the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Idea {
    Any,
    /// The solution wins at once, where a block is tempting.
    WinBeforeBlocking,
    ThreatsSideBySide,
    CentreColumn,
    StackedThreats,
    /// The solution sets a threat on one of the mover's rows, and forces nothing.
    WaitingThreat,
    /// The solution is one of at least three moves that look safe.
    HiddenDefence,
}

impl Idea {
    fn is_shown_by(self, discs: &Discs, solution: Cells) -> bool {
        let next = discs.after(solution);
        match self {
            Self::Any | Self::WinBeforeBlocking => true,
            Self::ThreatsSideBySide => next.blocks().count() == 2,
            Self::CentreColumn => Column::of(solution) == Column::CENTRE,
            Self::StackedThreats => next.blocks().count() == 1,
            Self::WaitingThreat => {
                discs.my_threats.is_empty()
                    && next.their_threats.intersects(discs.my_rows())
                    && next.blocks().is_empty()
            }
            Self::HiddenDefence => discs.safe_moves().count() >= 3,
        }
    }
}

/// The result that the best move must have.
enum Goal {
    /// The quickest win takes a number of moves in this range.
    WinIn(RangeInclusive<i8>),
    /// The win may take any number of moves, so the player only has to find its first.
    BeginWin,
    Draw,
}

impl Goal {
    fn is_met_by(&self, verdict: Verdict) -> bool {
        match (self, verdict) {
            (Self::WinIn(range), Verdict::Wins(Some(moves))) => range.contains(&moves),
            (Self::BeginWin, Verdict::Wins(_)) | (Self::Draw, Verdict::Draws) => true,
            _ => false,
        }
    }

    fn is_beyond_horizon(&self) -> bool {
        matches!(self, Self::WinIn(range) if *range.end() > HORIZON)
    }

    fn value(&self) -> Value {
        match self {
            Self::WinIn(_) | Self::BeginWin => Value::Win,
            Self::Draw => Value::Draw,
        }
    }
}

/// What a puzzle of some level must be like.
struct Requirements {
    /// How many discs are on the board at the start.
    discs: usize,
    goal: Goal,
    idea: Idea,
}

fn requirements(level: u32, chance: &mut Chance) -> Requirements {
    match level {
        0 => Requirements {
            discs: 8 + chance.below(4),
            goal: Goal::WinIn(1..=1),
            idea: Idea::WinBeforeBlocking,
        },
        1 => Requirements {
            discs: 6 + chance.below(6),
            goal: Goal::WinIn(2..=2),
            idea: Idea::ThreatsSideBySide,
        },
        2 => Requirements {
            discs: 8 + chance.below(6),
            goal: Goal::WinIn(3..=3),
            idea: Idea::CentreColumn,
        },
        3 => Requirements {
            discs: 14 + chance.below(8),
            goal: Goal::WinIn(2..=2),
            idea: Idea::StackedThreats,
        },
        4 => Requirements { discs: 32, goal: Goal::WinIn(3..=5), idea: Idea::WaitingThreat },
        5 => Requirements { discs: 31, goal: Goal::WinIn(3..=6), idea: Idea::WaitingThreat },
        Four::DAILY_LEVEL => {
            Requirements { discs: 14 + chance.below(8), goal: Goal::WinIn(4..=4), idea: Idea::Any }
        }
        _ if level > LAST_LEVEL_WITHIN_HORIZON => hardest_requirements(level, chance),
        _ => requirements_after_lessons(level, chance),
    }
}

/// Every third level asks for a draw, on an ever emptier board. The rest ask for ever longer wins.
fn requirements_after_lessons(level: u32, chance: &mut Chance) -> Requirements {
    if level % 3 == 2 {
        let fewer_discs = (level as usize / 2).min(14);
        let discs = 32 - fewer_discs + chance.below(2);
        return Requirements { discs, goal: Goal::Draw, idea: Idea::HiddenDefence };
    }

    let moves = (level / 5 + 2).min(HORIZON as u32) as i8;
    let discs = 14 + chance.below(12);
    Requirements { discs, goal: Goal::WinIn(moves..=moves), idea: Idea::Any }
}

fn hardest_requirements(level: u32, chance: &mut Chance) -> Requirements {
    let is_opening = level >= FIRST_LEVEL_OF_OPENINGS;
    let discs = if is_opening { LONGEST_OPENING - chance.below(8) } else { 13 + chance.below(6) };
    if level % 3 == 2 {
        Requirements { discs, goal: Goal::Draw, idea: Idea::HiddenDefence }
    } else if is_opening {
        Requirements { discs, goal: Goal::BeginWin, idea: Idea::Any }
    } else {
        let moves = HORIZON + (level - LAST_LEVEL_WITHIN_HORIZON).div_ceil(2) as i8;
        Requirements { discs, goal: Goal::WinIn(moves..=moves + 1), idea: Idea::Any }
    }
}

/// Plays at random up to the start of the puzzle. It gives up if a side has no safe move.
fn random_position(wanted: &Requirements, chance: &mut Chance) -> Option<Position> {
    let mut position = Position::default();
    for ply in 1..=wanted.discs {
        // Nobody overlooks a threat, unless that is the puzzle.
        let is_careless = ply == wanted.discs && wanted.idea == Idea::WinBeforeBlocking;
        let cells = if is_careless { position.discs.moves() } else { position.discs.safe_moves() };
        let cell = chance.pick_any(cells)?;
        position = position.after(Column::of(cell));
    }
    Some(position)
}
