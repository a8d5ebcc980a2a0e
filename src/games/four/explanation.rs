//! Says what decides a game, and pins the cells that it speaks of.

use super::cells::Cells;
use super::decider::{Decider, Finding, Finish, find};
use super::discs::Discs;
use super::optimal::Judge;
use super::position::{Column, Position, Side};
use super::text::{cell_name, line_name};
use crate::ai::Reason;
use crate::game::{Pin, PinKind, Value};
use crate::prose::{count, joined};
use crate::stop::Stoppable;

/// Where there is no short reason, this many moves of the line are numbered on the board.
const MOVES_PINNED: usize = 3;

/// Explains a position to the player who has just moved.
pub fn reason(position: &Position, judge: &mut Judge) -> Stoppable<Reason> {
    if position.is_over() {
        return Ok(Reason::default());
    }
    if let Some(cell) = position.discs.winning_moves().iter().next() {
        let line = line_name(position.discs.mine | cell).unwrap_or_default();
        let text = format!("At {}, {} can complete {line}.", cell_name(cell), position.turn());
        return Ok(Reason { text, is_decisive: true, pins: pins(&[], cell) });
    }

    let value = judge.solver.value(&position.discs, judge.stop)?;
    let finding = find(value, judge)?;
    // A draw that takes several moves to show says less than the win that was missed, if one was.
    let is_plain = finding.as_ref().is_some_and(|finding| finding.lead_in.len() <= 1);
    if value == Value::Draw
        && !is_plain
        && let Some(reason) = missed_win(position, judge)?
    {
        return Ok(reason);
    }
    match finding {
        Some(finding) => Ok(short_reason(position.turn(), &finding)),
        None => {
            let line = judge.solver.best_play(&position.discs, judge.stop)?;
            Ok(no_short_reason(position.turn(), value, &line))
        }
    }
}

/// In a drawn position, says what would have decided the game, if the last move threw away a win that
/// has a short reason. It does not give the better move away.
fn missed_win(position: &Position, judge: &mut Judge) -> Stoppable<Option<Reason>> {
    let Some(newest) = position.newest_disc() else { return Ok(None) };
    let before = Discs::new(position.discs.theirs.without(newest), position.discs.mine);
    let held = position.turn();

    let (missed, decisive) = if let Some(cell) = before.winning_moves().iter().next() {
        (format!("{} could have won at {}", held.other(), cell_name(cell)), cell)
    } else {
        let mut earlier = Judge { solver: judge.solver, discs: before, stop: judge.stop };
        let Some(finding) = find(Value::Win, &mut earlier)? else { return Ok(None) };
        let when = if finding.lead_in.len() == 1 {
            "After a better move"
        } else {
            "Soon after a better move"
        };
        (format!("{when}, {}", describe(&finding, held)), finding.decisive_cells())
    };
    let reply = judge.best()?.cell;
    let text =
        format!("{held} answers in column {}, and holds the draw. {missed}.", Column::of(reply));
    Ok(Some(Reason { text, is_decisive: true, pins: pins(&[reply], decisive) }))
}

fn short_reason(on_turn: Side, finding: &Finding) -> Reason {
    let lead_in = &finding.lead_in;
    let held = if lead_in.len().is_multiple_of(2) { on_turn } else { on_turn.other() };
    let opening = match lead_in.as_slice() {
        [] => "Now".to_owned(),
        [reply] => format!("{on_turn} answers in column {}. Then", Column::of(*reply)),
        [reply, rest @ ..] => format!(
            "{on_turn} answers in column {}, and play goes on in columns {}. Then",
            Column::of(*reply),
            columns(rest)
        ),
    };
    Reason {
        text: format!("{opening} {}.", describe(finding, held)),
        is_decisive: true,
        pins: pins(lead_in, finding.decisive_cells()),
    }
}

/// Describes what holds the side that is to move after the lead-in, as the rest of a sentence.
fn describe(finding: &Finding, held: Side) -> String {
    let decisive = finding.decisive_cells();
    let rival = held.other();
    let cells = joined(decisive.iter().map(cell_name), " and ");
    match finding.decider {
        Decider::NoDefence(Finish::SideBySide(_)) => {
            format!("{rival} threatens {cells}, and {held} can block only one")
        }
        Decider::NoDefence(Finish::Stacked(_)) => {
            format!("{held} must block at {}, and {rival} wins on top of that", cell_name(decisive))
        }
        Decider::NoDefence(Finish::NoSafeMove(_)) => {
            format!("{held} has no safe move, and must play under {rival}'s threat at {cells}")
        }
        Decider::WaitingThreat { threat, finish } => {
            let parity = if threat.intersects(Cells::ODD_ROWS) { "odd" } else { "even" };
            let end = match finish {
                Finish::NoSafeMove(_) => format!("{held} runs out of safe moves"),
                Finish::SideBySide(_) | Finish::Stacked(_) => "a second threat joins it".to_owned(),
            };
            format!(
                "{rival} has a threat at {cells}, an {parity} row. {held} cannot play under it, and with best play {end}"
            )
        }
        Decider::AnswersWin { line } => {
            let line = line_name(line).unwrap_or_default();
            format!(
                "{rival} can answer every disc, mostly on top of it, and so gets {cells}, for {line}"
            )
        }
        Decider::AnswersHold => {
            format!("{rival} can answer every disc, mostly on top of it, and {held} gets no four")
        }
        Decider::ThreatIsTaken(_) => format!("{held}'s threat at {cells} is gone"),
    }
}

fn no_short_reason(on_turn: Side, value: Value, line: &[Cells]) -> Reason {
    let winners_moves = count(line.len().div_ceil(2), "move");
    let result = match value {
        Value::Win => format!("{on_turn} wins in {winners_moves}"),
        Value::Loss => format!("{} wins in {winners_moves}", on_turn.other()),
        Value::Draw => format!("The board fills up in {}", count(line.len(), "disc")),
    };
    Reason {
        text: format!("There is no short reason. {result}: {}.", columns(line)),
        is_decisive: false,
        pins: pins(&line[..line.len().min(MOVES_PINNED)], Cells::NONE),
    }
}

fn columns(moves: &[Cells]) -> String {
    joined(moves.iter().map(|&cell| Column::of(cell)), " ")
}

fn pins(moves: &[Cells], decisive: Cells) -> Vec<Pin> {
    let mut pins = Vec::new();
    for (index, cell) in moves.iter().enumerate() {
        pins.push(Pin::numbered(cell.index(), index + 1));
    }
    for cell in decisive {
        pins.push(Pin { place: cell.index(), kind: PinKind::Decisive });
    }
    pins
}
