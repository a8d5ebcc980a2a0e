//! A whole game judged: a remark on each move, and the one move that mattered most.

use super::Table;
use crate::ai::Remark;
use crate::engine::{Seat, Value};

#[derive(Debug)]
pub struct Review {
    /// One for each move.
    pub remarks: Vec<Remark<String>>,
    /// The mistake that decided the game, as the number of moves before it.
    pub turning_point: Option<usize>,
    pub summary: String,
}

impl Review {
    pub fn of(table: &mut (dyn Table + 'static)) -> Self {
        // From the end, so that each search finds the later ones in the table.
        let mut remarks: Vec<_> = (0..table.plies()).rev().map(|ply| table.remark(ply)).collect();
        remarks.reverse();
        let terms = table.terms().clone();
        let mover = |ply: usize| table.status_at(ply).turn().unwrap_or(Seat::First);
        let judged = |ply: &usize| terms.humans() == 0 || terms.is_human(mover(*ply));
        let mistakes: Vec<usize> =
            (0..remarks.len()).filter(judged).filter(|&ply| remarks[ply].fault.is_some()).collect();
        let won = |ply: usize| {
            table.status().outcome().is_some_and(|o| o.value_for(mover(ply)) == Value::Win)
        };
        // Whatever an earlier mistake gave away, the last one gave away for good.
        let turning_point =
            mistakes.iter().copied().rfind(|&ply| !won(ply)).or(mistakes.last().copied());

        let summary = match turning_point {
            Some(ply) => {
                let by = if terms.humans() == 1 {
                    String::new()
                } else {
                    format!(" by {}", terms.name(mover(ply)))
                };
                let fault = remarks[ply].fault.as_deref().unwrap_or_default();
                let sequel = if won(ply) { ", but the game was won anyway" } else { "" };
                format!("Move {}{by} ({}) {fault}{sequel}.", ply + 1, table.label(ply))
            }
            None if remarks.iter().any(|remark| remark.standing.is_none()) => {
                "No mistake was found, but some positions were too large to prove.".to_owned()
            }
            None if terms.humans() == 1 && table.result() == Some(Value::Loss) => {
                match table.opening_value(terms.host) {
                    Some(Value::Loss) => {
                        "No move was wrong: this seat was lost from the start.".to_owned()
                    }
                    _ => "No move was plainly wrong: luck was against you.".to_owned(),
                }
            }
            None => "No move was wrong.".to_owned(),
        };
        Self { remarks, turning_point, summary }
    }

    /// The move that should have been made after `ply` others, as a sentence.
    pub fn better(&self, ply: usize) -> Option<String> {
        let better = self.remarks.get(ply)?.better.as_ref()?;
        Some(format!("Better was {}: {}.", better.mv, better.why))
    }
}
