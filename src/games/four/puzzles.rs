//! Four in a Row puzzles: a lesson on each idea, and then ever longer wins.

use std::ops::RangeInclusive;

use super::cells::Cells;
use super::discs::Discs;
use super::optimal::{HORIZON, Verdict};
use super::position::{Column, Position, Tuning};
use super::rules::Four;
use super::shared::ask;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Value};
use crate::stop::Stop;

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
        let should_be_threatened = wanted.theme == Theme::WinBeforeBlocking;
        if is_threatened != should_be_threatened {
            return None;
        }

        let mut nodes = 0;
        let best = ask(position.discs, &mut nodes, stop, |judge| judge.best())?;
        let meets_goal = wanted.goal.is_met_by(best.verdict);
        let shows_theme = wanted.theme.is_shown_by(&position.discs, best.cell);
        if !meets_goal || !shows_theme {
            return None;
        }

        Some(Puzzle {
            options: Tuning::default(),
            deal: Some(position.columns_played()),
            goal: wanted.goal.value(),
        })
    }
}

/// What the solution of a puzzle must do, besides reach the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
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

impl Theme {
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
    Draw,
}

impl Goal {
    fn is_met_by(&self, verdict: Verdict) -> bool {
        match (self, verdict) {
            (Self::WinIn(range), Verdict::Wins(Some(moves))) => range.contains(&moves),
            (Self::Draw, Verdict::Draws) => true,
            _ => false,
        }
    }

    fn value(&self) -> Value {
        match self {
            Self::WinIn(_) => Value::Win,
            Self::Draw => Value::Draw,
        }
    }
}

/// What a puzzle of some level must be like.
struct Requirements {
    /// How many discs are on the board at the start.
    discs: usize,
    goal: Goal,
    theme: Theme,
}

fn requirements(level: u32, chance: &mut Chance) -> Requirements {
    match level {
        0 => Requirements {
            discs: 8 + chance.below(4),
            goal: Goal::WinIn(1..=1),
            theme: Theme::WinBeforeBlocking,
        },
        1 => Requirements {
            discs: 6 + chance.below(6),
            goal: Goal::WinIn(2..=2),
            theme: Theme::ThreatsSideBySide,
        },
        2 => Requirements {
            discs: 8 + chance.below(6),
            goal: Goal::WinIn(3..=3),
            theme: Theme::CentreColumn,
        },
        3 => Requirements {
            discs: 14 + chance.below(8),
            goal: Goal::WinIn(2..=2),
            theme: Theme::StackedThreats,
        },
        4 => Requirements { discs: 32, goal: Goal::WinIn(3..=5), theme: Theme::WaitingThreat },
        5 => Requirements { discs: 31, goal: Goal::WinIn(3..=6), theme: Theme::WaitingThreat },
        Four::DAILY_LEVEL => Requirements {
            discs: 14 + chance.below(8),
            goal: Goal::WinIn(4..=4),
            theme: Theme::Any,
        },
        _ => requirements_after_lessons(level, chance),
    }
}

/// Every third level asks for a draw, on an ever emptier board. The rest ask for ever longer wins.
fn requirements_after_lessons(level: u32, chance: &mut Chance) -> Requirements {
    if level % 3 == 2 {
        let fewer_discs = (level as usize / 2).min(14);
        let discs = 32 - fewer_discs + chance.below(2);
        return Requirements { discs, goal: Goal::Draw, theme: Theme::HiddenDefence };
    }

    let moves = (level / 5 + 2).min(HORIZON as u32) as i8;
    let discs = 14 + chance.below(12);
    Requirements { discs, goal: Goal::WinIn(moves..=moves), theme: Theme::Any }
}

/// Plays at random up to the start of the puzzle. It gives up if a side has no safe move.
fn random_position(wanted: &Requirements, chance: &mut Chance) -> Option<Position> {
    let mut position = Position::default();
    for ply in 1..=wanted.discs {
        // Nobody overlooks a threat, unless that is the puzzle.
        let is_careless = ply == wanted.discs && wanted.theme == Theme::WinBeforeBlocking;
        let cells = if is_careless { position.discs.moves() } else { position.discs.safe_moves() };
        let cell = chance.pick_any(cells)?;
        position = position.after(Column::of(cell));
    }
    Some(position)
}
