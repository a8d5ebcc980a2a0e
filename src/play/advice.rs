//! What the AI tells a person about a table: hints, the coach, remarks and comparisons.

use super::table::Seated;
use crate::ai::{Hint, Remark, play_out};
use crate::game::{Chance, Purpose, Seat, Value};
use crate::prose::capitalised;
use crate::ui::Board;

pub trait Advice {
    /// The first call in a position nudges, and the next gives the move. Both count as help.
    fn hint(&mut self) -> String;

    /// Rates this position's moves for the board to show, which counts as help; or stops.
    fn coach(&mut self, on: bool);

    /// The judgement of the move made after `ply` others.
    fn remark(&mut self, ply: usize) -> Remark<String>;

    /// What a seat gets from the opening position if both sides play perfectly.
    fn opening_value(&mut self, seat: Seat) -> Option<Value>;

    /// What the computer achieves on the same deal, alone, at the game's difficulty.
    fn computer_feat(&mut self) -> Option<String>;
}

impl<G: Board> Advice for Seated<G> {
    fn hint(&mut self) -> String {
        self.session.terms.assisted = true;
        self.touched = true;
        let position = self.session.position().clone();
        let view = position.view();
        let nudged = std::mem::replace(&mut self.nudged, true);
        match nudged.then(|| G::hint(&view, &mut self.adviser_cache)).flatten() {
            None => G::nudge(&view, &mut self.adviser_cache),
            Some(Hint::Suggest(best)) => {
                position.point(&mut self.cursor, &best.mv);
                let lost = if best.value == Some(Value::Loss) { "No move is safe. " } else { "" };
                format!("{lost}{}: {}.", capitalised(&position.label(&best.mv)), best.why)
            }
            Some(Hint::Buy(mv)) => {
                let bought = self.make(mv.clone());
                self.nudged = true;
                match bought {
                    Ok(()) => format!("You {}.", position.narrate(&mv, self.session.position())),
                    Err(refusal) => refusal.0,
                }
            }
        }
    }

    fn coach(&mut self, on: bool) {
        let position = self.session.position();
        if !on || !position.status().turn().is_some_and(|seat| self.session.terms.is_human(seat)) {
            self.coach = None;
        } else if self.coach.is_none() {
            self.coach = Some(G::rate(&position.view(), &mut self.adviser_cache));
            self.session.terms.assisted = true;
            // A daily round is the same when it is opened again, so the help must not be forgotten.
            self.touched |= matches!(self.session.terms.purpose, Purpose::Daily { .. });
        }
    }

    fn remark(&mut self, ply: usize) -> Remark<String> {
        let (before, mv, after) = self.session.step(ply);
        let Remark { note, fault, better, standing } =
            before.remark(mv, after, &mut self.adviser_cache);
        Remark {
            note,
            fault,
            better: better.map(|rated| rated.renamed(|mv| before.label(mv))),
            standing,
        }
    }

    fn opening_value(&mut self, seat: Seat) -> Option<Value> {
        let opening = self.session.position_at(0);
        let value = G::best(&opening.view(), &mut self.adviser_cache)?.value?;
        Some(if opening.status().turn()? == seat { value } else { value.reversed() })
    }

    fn computer_feat(&mut self) -> Option<String> {
        let terms = &self.session.terms;
        let (opening, players) = (self.session.position_at(0).clone(), [terms.difficulty(); 2]);
        let (end, _) =
            play_out(opening, &players, &mut self.adviser_cache, &mut Chance::new(terms.seed))
                .ok()?;
        end.feat(Seat::First)
    }
}
