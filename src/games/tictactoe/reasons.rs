//! Says in words what a move does. Each clause is read off the board, so each is true of it.

use super::cells::Cell;
use super::position::Position;
use super::solver::Verdict;
use crate::prose::{count, list};

/// The reason for a move, given what the solver found.
pub fn why(position: &Position, cell: Cell, verdict: Verdict) -> String {
    let grid = &position.grid;
    if let Some(line) = position.after(cell).final_line() {
        let cost = if position.is_misere() { ", and loses" } else { "" };
        return format!("completes {}{cost}", grid.line_name(line));
    }

    let outlook = outlook(position, verdict);
    if position.is_misere() {
        return outlook;
    }

    let tactic = tactic(position, cell, verdict);
    let mut their_lines = grid.threatened(position.theirs, position.mine);
    let Some(blocked) = their_lines.find(|line| line.contains(cell)) else {
        return tactic.unwrap_or(outlook);
    };

    let block = format!("blocks {}", grid.line_name(blocked));
    let conjunction = if matches!(verdict, Verdict::Loses(_)) { "but" } else { "and" };
    match tactic {
        Some(tactic) => format!("{block}, {conjunction} {tactic}"),
        None if verdict.is_decisive() => format!("{block}, {conjunction} {outlook}"),
        None => block,
    }
}

/// How the game will end after a move that has this verdict.
fn outlook(position: &Position, verdict: Verdict) -> String {
    let opponent = position.mark.other();
    let is_last_move = position.free().has_exactly_one();
    match verdict {
        Verdict::Wins(1) if position.is_misere() => {
            format!("leaves {opponent} only cells that complete a line")
        }
        Verdict::Wins(moves) => format!("forces a win within {}", count(moves, "move")),
        Verdict::Loses(moves) => {
            format!("lets {opponent} force a win within {}", count(moves, "move"))
        }
        Verdict::Draws if is_last_move => "fills the board, for a draw".to_owned(),
        Verdict::Draws => "holds the draw".to_owned(),
        Verdict::Unproved => "leads to no forced result that the search can see".to_owned(),
    }
}

/// The threat or fork that a move makes, allows or stops, if there is one to speak of.
fn tactic(position: &Position, cell: Cell, verdict: Verdict) -> Option<String> {
    let grid = &position.grid;
    let opponent = position.mark.other();
    let mine = position.mine.with(cell);
    let theirs = position.theirs;

    if let Some(line) = grid.threatened(theirs, mine).next() {
        return Some(format!("lets {opponent} complete {}", grid.line_name(line)));
    }

    let threats = grid.threats(mine, theirs);
    if threats.has_several() {
        let lines = threatened_lines(position, cell);
        return Some(format!("makes a fork, two threats at once: {lines}"));
    }

    if let Some(fork) = grid.forks(theirs, mine).first() {
        let fork = grid.cell_name(fork);
        return if threats.is_empty() {
            Some(format!("lets {opponent} fork at {fork}, with two threats at once"))
        } else {
            Some(format!("forces a block at {fork}, which gives {opponent} a fork"))
        };
    }

    if threats.is_empty() {
        stopped_fork(position, verdict)
    } else {
        single_threat(position, cell, verdict)
    }
}

/// Names the lines that a move in `cell` threatens: one line for each of its first two threats.
fn threatened_lines(position: &Position, cell: Cell) -> String {
    let grid = &position.grid;
    let mine = position.mine.with(cell);

    let mut names = Vec::new();
    for threat in grid.threats(mine, position.theirs).iter().take(2) {
        let mut lines = grid.threatened(mine, position.theirs);
        if let Some(line) = lines.find(|line| line.contains(threat)) {
            names.push(grid.line_name(line));
        }
    }
    list(names, "and")
}

/// What a move gains by making one threat, given that it leaves the opponent no fork.
fn single_threat(position: &Position, cell: Cell, verdict: Verdict) -> Option<String> {
    let opponent = position.mark.other();
    let line = threatened_lines(position, cell);
    match verdict {
        Verdict::Wins(moves) => {
            Some(format!("threatens {line}, then wins within {}", count(moves - 1, "more move")))
        }
        Verdict::Loses(_) => None,
        Verdict::Draws | Verdict::Unproved => {
            if position.their_forks().is_empty() {
                Some(format!("threatens {line}, which {opponent} can block"))
            } else {
                Some(format!(
                    "threatens {line}, so {opponent} must block and has no time for a fork"
                ))
            }
        }
    }
}

/// The fork that a move stops, given that it leaves the opponent none. A win, a loss or a block
/// matters more, so with any of those the fork goes unmentioned.
fn stopped_fork(position: &Position, verdict: Verdict) -> Option<String> {
    if verdict.is_decisive() || !position.their_threats().is_empty() {
        return None;
    }
    let opponent = position.mark.other();
    let fork = position.their_forks().first()?;
    Some(format!("stops the fork that {opponent} had at {}", position.grid.cell_name(fork)))
}

/// Says what to look for, without naming the move. `best` is the verdict on the best move.
pub fn nudge(position: &Position, best: Verdict) -> String {
    if let Verdict::Wins(moves) = best {
        return nudge_towards_win(position, moves);
    }

    let opponent = position.mark.other();
    let to_block = position.cells_to_block();
    let is_lost = matches!(best, Verdict::Loses(_));
    if to_block.has_several() {
        format!("{opponent} has two threats, and you can stop only one.")
    } else if to_block.has_exactly_one() && is_lost {
        format!("{opponent} is one mark from a line, and even a block will not save you.")
    } else if to_block.has_exactly_one() {
        format!("{opponent} is one mark from a line.")
    } else if is_lost {
        "No move that the search found is safe, so make it last.".to_owned()
    } else if position.is_misere() {
        "Keep your own marks apart, and use up the safe cells.".to_owned()
    } else if position.their_forks().is_empty() {
        "A cell on many open lines keeps the most ways open.".to_owned()
    } else {
        format!(
            "{opponent} is ready to fork. Spoil the fork, or make a threat that {opponent} must \
             answer."
        )
    }
}

fn nudge_towards_win(position: &Position, moves: u32) -> String {
    let line_wins = !position.is_misere();
    match moves {
        1 if line_wins => "You can win on this move.".to_owned(),
        2 if line_wins => "Look for a fork: one cell that makes two threats at once.".to_owned(),
        _ => format!("You can force a win within {}.", count(moves, "move")),
    }
}
