//! Says in words what a move does. Each clause is read off the board or the verdict, so each is true.

use super::cells::{Cells, ODD_ROWS, each, place, several};
use super::discs::Discs;
use super::optimal::Verdict;
use super::position::{Column, Position};
use super::text::line_name;
use crate::prose::{count, list};

fn within(moves: Option<i8>) -> String {
    moves.map_or("in the long run".into(), |moves| format!("within {}", count(moves as u8, "move")))
}

/// The moves after which the opponent can stop no more than one of two threats.
fn double_threats(discs: &Discs) -> Cells {
    let is_double = |&cell: &Cells| {
        let next = discs.after(cell);
        next.blocks() != 0 && next.safe_moves() == 0
    };
    each(discs.safe_moves()).filter(is_double).sum()
}

pub fn why(position: &Position, column: Column, verdict: Verdict) -> String {
    let (discs, cell, rival) = (&position.discs, position.landing(column), position.turn().other());
    let next = discs.after(cell);
    if let Some(line) = line_name(next.theirs) {
        return format!("completes {line}");
    }
    let outlook = match verdict {
        Verdict::Wins(Some(2)) if several(next.blocks()) => {
            let columns = list(each(next.blocks()).map(Column::of), "and");
            format!("makes a double threat, in columns {columns}")
        }
        Verdict::Wins(Some(2)) if next.blocks() != 0 => {
            let column = Column::of(next.blocks());
            format!("makes a double threat, one above the other in column {column}")
        }
        Verdict::Wins(Some(2)) => format!("leaves {rival} only cells under a threat"),
        Verdict::Wins(moves) => format!("forces a win {}", within(moves)),
        Verdict::Draws if next.moves() == 0 => "fills the board, for a draw".to_owned(),
        Verdict::Draws => "holds the draw".to_owned(),
        Verdict::Loses(Some(1)) if next.winning_moves() == cell << 1 => {
            format!("lets {rival} win on top of it")
        }
        Verdict::Loses(Some(1)) => {
            format!("lets {rival} win in column {}", Column::of(next.winning_moves()))
        }
        Verdict::Loses(Some(2)) if double_threats(&next) != 0 => {
            let column = Column::of(double_threats(&next));
            format!("lets {rival} make a double threat with column {column}")
        }
        Verdict::Loses(moves) => format!("lets {rival} force a win {}", within(moves)),
    };
    let waiting = next.their_threats & !discs.my_threats & discs.my_rows();
    let deed = match verdict {
        _ if cell & discs.blocks() != 0 => format!("blocks {rival}"),
        Verdict::Loses(_) if cell << 1 & discs.my_threats != 0 => {
            "gives up the threat above it".into()
        }
        Verdict::Loses(_) | Verdict::Wins(Some(2)) => return outlook,
        _ if next.blocks() != 0 => {
            format!("threatens to win in column {}", Column::of(next.blocks()))
        }
        _ if waiting != 0 => {
            let parity = if waiting & ODD_ROWS != 0 { "odd" } else { "even" };
            let (column, row) = (Column::of(waiting), place(waiting).1 + 1);
            format!("sets an {parity} threat in column {column}, row {row}")
        }
        _ if column == Column::CENTRE => "takes the centre".to_owned(),
        _ => return outlook,
    };
    let is_in_vain = cell & discs.blocks() != 0 && matches!(verdict, Verdict::Loses(_));
    format!("{deed}, {} {outlook}", if is_in_vain { "but" } else { "and" })
}

/// Where to look, without the move.
pub fn nudge(position: &Position, best: Verdict) -> String {
    let (discs, rival) = (&position.discs, position.turn().other());
    let rows = if discs.is_first_players_turn() { "odd" } else { "even" };
    match best {
        Verdict::Wins(Some(1)) => "You can win on this move.".into(),
        _ if several(discs.blocks()) => {
            format!("{rival} has two threats, and you can stop only one.")
        }
        _ if discs.blocks() != 0 => format!("{rival} is one disc from four in a row."),
        Verdict::Wins(Some(2)) if double_threats(discs) != 0 => {
            "Look for a double threat: two ways to win, so that one block is not enough.".into()
        }
        Verdict::Wins(Some(moves)) => format!("You can force a win {}.", within(Some(moves))),
        Verdict::Loses(_) => "Perfect play beats you from here, so make it last.".into(),
        _ if double_threats(&Discs::new(discs.theirs, discs.mine)) != 0 => {
            format!("{rival} is ready to make a double threat.")
        }
        Verdict::Draws => "Careful play holds a draw.".into(),
        Verdict::Wins(None) if discs.count < 8 => {
            "You can win from here. The middle of the board is in the most lines.".into()
        }
        Verdict::Wins(None) => {
            format!("You can win from here, slowly. Your best threats are on {rows} rows.")
        }
    }
}
