//! Four in a Row puzzles: a lesson on each idea, and then ever longer wins.

use super::cells::each;
use super::optimal::{HORIZON, Verdict};
use super::position::{Column, Position, Tuning};
use super::rules::Four;
use super::shared::ask;
use crate::ai::{Puzzle, Puzzles};
use crate::game::{Chance, Value};
use crate::stop::Stop;

pub const PUZZLES: Puzzles<Four> = Puzzles {
    lessons: &[
        "Three of your discs and a cell that you can reach make a threat. Complete yours first.",
        "A double threat is two ways to win. Only one can be blocked.",
        "The centre column is in the most lines. Start your attack there.",
        "Threats can stand one above the other: blocking the lower opens the upper.",
        "As columns fill, Red gets the odd rows, counted from the bottom. Set a threat on one, and wait.",
        "Yellow gets the even rows. Set a threat on one, and let Red run out of safe moves.",
    ],
    daily_level: 7,
    sketch,
};

/// What the key move must do, besides win.
enum Idea {
    Any,
    /// Win at once, where a block is tempting.
    Complete,
    SideBySide,
    Centre,
    Stacked,
    /// Set a threat on one of the mover's rows, and force nothing.
    Wait,
    /// Not win, but be the only move to draw.
    Save,
}

fn sketch(level: u32, chance: &mut Chance, stop: &Stop) -> Option<Puzzle<Four>> {
    let longer = (level / 5 + 2).min(HORIZON as u32) as i8;
    let (discs, moves, idea) = match level {
        0 => (8 + chance.below(4), 1..=1, Idea::Complete),
        1 => (6 + chance.below(6), 2..=2, Idea::SideBySide),
        2 => (8 + chance.below(6), 3..=3, Idea::Centre),
        3 => (14 + chance.below(8), 2..=2, Idea::Stacked),
        4 => (32, 3..=5, Idea::Wait),
        5 => (31, 3..=6, Idea::Wait),
        7 => (14 + chance.below(8), 4..=4, Idea::Any),
        _ if level % 3 == 2 => {
            (32 - (level as usize / 2).min(14) + chance.below(2), 0..=0, Idea::Save)
        }
        _ => (14 + chance.below(12), longer..=longer, Idea::Any),
    };
    let mut position = Position::default();
    for ply in 1..=discs {
        // Nobody overlooks a threat, unless that is the puzzle.
        let is_careless = ply == discs && matches!(idea, Idea::Complete);
        let cells = if is_careless { position.discs.moves() } else { position.discs.safe_moves() };
        position = position.after(Column::of(chance.pick_any(each(cells))?));
    }
    let now = position.discs;
    if (now.blocks() != 0) != matches!(idea, Idea::Complete) {
        return None;
    }
    let (cell, verdict) = ask(now, &mut 0, stop, |judge| judge.best())?;
    let next = now.after(cell);
    let shows_idea = match idea {
        Idea::Any | Idea::Complete => true,
        Idea::SideBySide => next.blocks().count_ones() == 2,
        Idea::Centre => Column::of(cell) == Column::CENTRE,
        Idea::Stacked => next.blocks().count_ones() == 1,
        Idea::Wait => {
            let threats = next.their_threats & now.my_rows();
            now.my_threats == 0 && threats != 0 && next.blocks() == 0
        }
        Idea::Save => now.safe_moves().count_ones() >= 3,
    };
    let goal = match (verdict, idea) {
        (Verdict::Draws, Idea::Save) => Value::Draw,
        (Verdict::Wins(Some(needed)), _) if moves.contains(&needed) => Value::Win,
        _ => return None,
    };
    let deal = Some(position.notation().0);
    shows_idea.then(|| Puzzle { options: Tuning::default(), deal, goal })
}
