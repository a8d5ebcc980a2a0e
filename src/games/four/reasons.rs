//! Says in words what a move does. Each clause is read off the board or the verdict, so each is true.

use super::cells::Cells;
use super::discs::Discs;
use super::optimal::{JudgedMove, Verdict};
use super::position::{Column, Position, Side};
use super::text::line_name;
use crate::game::Rating;
use crate::prose::{count, list};

/// With fewer discs than this on the board, a hint speaks of the centre and not of the rows.
pub const OPENING_DISCS: i8 = 8;

fn within(moves: Option<i8>) -> String {
    match moves {
        Some(moves) => format!("within {}", count(moves as u8, "move")),
        None => "in the long run".to_owned(),
    }
}

/// The first move that makes two threats, of which the opponent can stop only one.
pub fn double_threat(discs: &Discs) -> Option<Column> {
    for cell in discs.safe_moves() {
        let next = discs.after(cell);
        if !next.blocks().is_empty() && next.safe_moves().is_empty() {
            return Some(Column::of(cell));
        }
    }
    None
}

pub fn rating(position: &Position, judged: JudgedMove) -> Rating<Column> {
    let column = Column::of(judged.cell);
    Rating::valued(column, Some(judged.verdict.value()), why(position, column, judged.verdict))
}

/// The clause that explains a move: `blocks Red, and holds the draw`.
fn why(position: &Position, column: Column, verdict: Verdict) -> String {
    let cell = position.landing(column);
    let played = PlayedMove {
        cell,
        before: position.discs,
        after: position.discs.after(cell),
        opponent: position.turn().other(),
        verdict,
    };
    if let Some(line) = line_name(played.after.theirs) {
        return format!("completes {line}");
    }

    let result = played.result();
    let Some(effect) = played.immediate_effect() else { return result };
    let blocks_in_vain = played.is_block() && matches!(verdict, Verdict::Loses(_));
    let conjunction = if blocks_in_vain { "but" } else { "and" };
    format!("{effect}, {conjunction} {result}")
}

/// A move that is being explained.
struct PlayedMove {
    cell: Cells,
    before: Discs,
    /// The opponent is on turn here, so `theirs` and `their_threats` are the mover's.
    after: Discs,
    opponent: Side,
    verdict: Verdict,
}

impl PlayedMove {
    fn is_block(&self) -> bool {
        self.before.blocks().intersects(self.cell)
    }

    /// Says how the game ends after this move, with best play.
    fn result(&self) -> String {
        match self.verdict {
            Verdict::Wins(Some(2)) => self.win_on_next_move(),
            Verdict::Wins(moves) => format!("forces a win {}", within(moves)),
            Verdict::Draws if self.after.is_full() => "fills the board, for a draw".to_owned(),
            Verdict::Draws => "holds the draw".to_owned(),
            Verdict::Loses(moves) => self.loss(moves),
        }
    }

    fn win_on_next_move(&self) -> String {
        let threats = self.after.blocks();
        if threats.has_several() {
            let columns = list(threats.iter().map(Column::of), "and");
            format!("makes a double threat, in columns {columns}")
        } else if threats.is_empty() {
            format!("leaves {} only cells under a threat", self.opponent)
        } else {
            let column = Column::of(threats);
            format!("makes a double threat, one above the other in column {column}")
        }
    }

    fn loss(&self, moves: Option<i8>) -> String {
        let opponent = self.opponent;
        if moves == Some(1) {
            let winning_replies = self.after.winning_moves();
            if winning_replies == self.cell.above() {
                return format!("lets {opponent} win on top of it");
            }
            return format!("lets {opponent} win in column {}", Column::of(winning_replies));
        }

        if moves == Some(2)
            && let Some(column) = double_threat(&self.after)
        {
            return format!("lets {opponent} make a double threat with column {column}");
        }
        format!("lets {opponent} force a win {}", within(moves))
    }

    /// Says what the move does on the board, if that adds anything to its result.
    fn immediate_effect(&self) -> Option<String> {
        if self.is_block() {
            return Some(format!("blocks {}", self.opponent));
        }
        match self.verdict {
            Verdict::Loses(_) if self.before.my_threats.intersects(self.cell.above()) => {
                Some("gives up the threat above it".to_owned())
            }
            Verdict::Loses(_) | Verdict::Wins(Some(2)) => None,
            Verdict::Wins(_) | Verdict::Draws => self.advantage(),
        }
    }

    /// Names the threat that the move makes, or else the centre if it takes that.
    fn advantage(&self) -> Option<String> {
        let immediate_threats = self.after.blocks();
        if !immediate_threats.is_empty() {
            return Some(format!("threatens to win in column {}", Column::of(immediate_threats)));
        }

        let new_threats = self.after.their_threats.without(self.before.my_threats);
        let on_own_rows = new_threats & self.before.my_rows();
        if !on_own_rows.is_empty() {
            let parity = own_rows_name(&self.before);
            let column = Column::of(on_own_rows);
            let row = on_own_rows.place().row + 1;
            return Some(format!("sets an {parity} threat in column {column}, row {row}"));
        }

        if Column::of(self.cell) == Column::CENTRE {
            return Some("takes the centre".to_owned());
        }
        None
    }
}

/// The word for the rows of [`Discs::my_rows`].
fn own_rows_name(discs: &Discs) -> &'static str {
    if discs.is_first_players_turn() { "odd" } else { "even" }
}

/// A hint that says where to look, without giving the move away.
pub fn nudge(position: &Position, best: Verdict) -> String {
    let discs = &position.discs;
    let opponent = position.turn().other();

    if best == Verdict::Wins(Some(1)) {
        return "You can win on this move.".into();
    }
    if discs.blocks().has_several() {
        return format!("{opponent} has two threats, and you can stop only one.");
    }
    if !discs.blocks().is_empty() {
        return format!("{opponent} is one disc from four in a row.");
    }

    let if_opponent_moved = Discs::new(discs.theirs, discs.mine);
    match best {
        Verdict::Wins(Some(2)) if double_threat(discs).is_some() => {
            "Look for a double threat: two ways to win, so that one block is not enough.".into()
        }
        Verdict::Wins(Some(moves)) => format!("You can force a win {}.", within(Some(moves))),
        Verdict::Loses(_) => "Perfect play beats you from here, so make it last.".into(),
        Verdict::Draws | Verdict::Wins(None) if double_threat(&if_opponent_moved).is_some() => {
            format!("{opponent} is ready to make a double threat.")
        }
        Verdict::Draws => "Careful play holds a draw.".into(),
        Verdict::Wins(None) if discs.count < OPENING_DISCS => {
            "You can win from here. The middle of the board is in the most lines.".into()
        }
        Verdict::Wins(None) => {
            let rows = own_rows_name(discs);
            format!("You can win from here, slowly. Your best threats are on {rows} rows.")
        }
    }
}
