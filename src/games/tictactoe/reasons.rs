//! Says in words what a move does. Each clause is read off the board, so each is true of it.

use super::grid::{Cell, Cells, each, several};
use super::position::Position;
use super::solver::Verdict;
use crate::prose::{count, list};

/// The reason for a move, given what the solver found.
pub fn why(position: &Position, cell: Cell, verdict: Verdict) -> String {
    let Position { mine, theirs, ref grid, mark, .. } = *position;
    let marks = mine | cell.bit();
    let rival = mark.other();
    if let Some(line) = grid.completed(marks).next() {
        let cost = if grid.shape.misere { ", and loses" } else { "" };
        return format!("completes {}{cost}", grid.line_name(line));
    }
    let outlook = match verdict {
        Verdict::Wins(1) if grid.shape.misere => {
            format!("leaves {rival} only cells that complete a line")
        }
        Verdict::Wins(moves) => format!("forces a win within {}", count(moves, "move")),
        Verdict::Loses(moves) => {
            format!("lets {rival} force a win within {}", count(moves, "move"))
        }
        Verdict::Draws if position.free() == cell.bit() => "fills the board, for a draw".to_owned(),
        Verdict::Draws => "holds the draw".to_owned(),
        Verdict::Unproved => "leads to no forced result that the search can see".to_owned(),
    };
    if grid.shape.misere {
        return outlook;
    }

    let blocked = grid.threatened(theirs, mine).find(|line| line & cell.bit() != 0);
    let block = blocked.map(|line| format!("blocks {}", grid.line_name(line)));
    let link = if matches!(verdict, Verdict::Loses(_)) { "but" } else { "and" };
    match (block, tactic(position, cell, verdict)) {
        (Some(block), Some(tactic)) => format!("{block}, {link} {tactic}"),
        (Some(block), None) if matches!(verdict, Verdict::Draws | Verdict::Unproved) => block,
        (Some(block), None) => format!("{block}, {link} {outlook}"),
        (None, tactic) => tactic.unwrap_or(outlook),
    }
}

/// The threat or fork that a move makes, allows or stops, if there is one to speak of.
fn tactic(position: &Position, cell: Cell, verdict: Verdict) -> Option<String> {
    let Position { mine, theirs, ref grid, mark, .. } = *position;
    let marks = mine | cell.bit();
    let rival = mark.other();
    if let Some(line) = grid.threatened(theirs, marks).next() {
        return Some(format!("lets {rival} complete {}", grid.line_name(line)));
    }
    let threats = grid.threats(marks, theirs);
    let line_to = |gap: Cell| grid.threatened(marks, theirs).find(|line| line & gap.bit() != 0);
    let lines =
        list(each(threats).take(2).filter_map(line_to).map(|line| grid.line_name(line)), "and");
    if several(threats) {
        return Some(format!("makes a fork, two threats at once: {lines}"));
    }
    let first_of = |cells: Cells| each(cells).next().map(|cell| grid.cell_name(cell));
    let forks_before = grid.forks(theirs, mine);
    let forks_after = grid.forks(theirs, marks);
    match (verdict, first_of(forks_after)) {
        (_, Some(fork)) if threats != 0 => {
            Some(format!("forces a block at {fork}, which gives {rival} a fork"))
        }
        (_, Some(fork)) => Some(format!("lets {rival} fork at {fork}, with two threats at once")),
        (Verdict::Wins(moves), _) if threats != 0 => {
            Some(format!("threatens {lines}, then wins within {}", count(moves - 1, "more move")))
        }
        (Verdict::Wins(_) | Verdict::Loses(_), _) => None,
        _ if threats != 0 && forks_before != 0 => {
            Some(format!("threatens {lines}, so {rival} must block and has no time for a fork"))
        }
        _ if threats != 0 => Some(format!("threatens {lines}, which {rival} can block")),
        _ if grid.threats(theirs, mine) != 0 => None,
        _ => {
            first_of(forks_before).map(|fork| format!("stops the fork that {rival} had at {fork}"))
        }
    }
}

/// Where to look, without the move.
pub fn nudge(position: &Position, best: Verdict) -> String {
    let Position { mine, theirs, ref grid, mark, .. } = *position;
    let rival = mark.other();
    let normal = !grid.shape.misere;
    match best {
        Verdict::Wins(1) if normal => "You can win on this move.".into(),
        Verdict::Wins(2) if normal => {
            "Look for a fork: one cell that makes two threats at once.".into()
        }
        Verdict::Wins(moves) => format!("You can force a win within {}.", count(moves, "move")),
        _ if normal && several(grid.threats(theirs, mine)) => {
            format!("{rival} has two threats, and you can stop only one.")
        }
        Verdict::Loses(_) if normal && grid.threats(theirs, mine) != 0 => {
            format!("{rival} is one mark from a line, and even a block will not save you.")
        }
        _ if normal && grid.threats(theirs, mine) != 0 => {
            format!("{rival} is one mark from a line.")
        }
        Verdict::Loses(_) => "No move that the search found is safe, so make it last.".into(),
        _ if normal && grid.forks(theirs, mine) != 0 => format!(
            "{rival} is ready to fork. Spoil the fork, or make a threat that {rival} must answer."
        ),
        _ if normal => "A cell on many open lines keeps the most ways open.".into(),
        _ => "Keep your own marks apart, and use up the safe cells.".into(),
    }
}
