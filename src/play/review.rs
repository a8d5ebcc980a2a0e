//! A whole game judged: a remark on each move, and the one move that mattered most.

use super::Table;
use crate::ai::Remark;
use crate::game::{Seat, Value};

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
        // In a solved game, the last mistake gave the result away for good. Elsewhere mistakes add
        // up, and the first is the place to begin.
        let is_final = |&ply: &usize| {
            remarks[ply].better.as_ref().is_some_and(|better| better.odds.is_none()) && !won(ply)
        };
        let turning_point = mistakes.iter().copied().rfind(is_final).or(mistakes.first().copied());

        let summary = match turning_point {
            Some(ply) => {
                let overcome = won(ply) && terms.players.len() == 2;
                let sequel = if overcome { " The game was won anyway." } else { "" };
                table.blame(ply, remarks[ply].fault.as_deref().unwrap_or_default()) + sequel
            }
            None if remarks.iter().any(|remark| remark.standing.is_none()) => {
                "No mistake was found, but some positions were too large to prove.".to_owned()
            }
            None if table.result() == Some(Value::Loss)
                && table.opening_value(terms.host) == Some(Value::Loss) =>
            {
                "No move was wrong: this seat was lost from the start.".to_owned()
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
