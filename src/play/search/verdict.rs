//! Whether the move that a search chose is really right, by the exact solver.

use super::root::Root;
use crate::ai::engines::Side;
use crate::game::{Engine, Value};
use crate::play::{Advice, Match};
use crate::prose::{capitalised, uncapitalised};
use crate::stop::{Stop, Stoppable};

pub struct Verdict {
    pub text: String,
    pub finding: Checked,
}

pub enum Checked {
    Right,
    /// Best play from the last position of this match shows why the move is wrong.
    Wrong(Box<Match>),
    Unproved,
}

impl Verdict {
    /// `choice` is the index of the move.
    pub fn on(root: &Root, choice: usize, engine: Engine, stop: &Stop) -> Stoppable<Self> {
        let mut game = root.after(&[choice]);
        let judgement = Advice::on(&mut game).judge(root.game().plies(), stop)?;
        let Some(value) = judgement.value_for(root.seat_of(Side::Max)) else {
            let text = "The solver cannot check this, since the board is too large to prove.";
            return Ok(Self { text: text.to_owned(), finding: Checked::Unproved });
        };
        let Some(better) = judgement.better else {
            let text = match value {
                Value::Win => "Right: the solver proves that this move wins.",
                Value::Draw => "Right: the solver finds nothing better than this draw.",
                Value::Loss => "Nothing was better: the solver proves that every move loses.",
            };
            return Ok(Self { text: text.to_owned(), finding: Checked::Right });
        };

        let (fault, proof) = if value == Value::Loss {
            (format!("it {}", uncapitalised(&judgement.note)), game)
        } else {
            ("it only draws, where there is a win.".to_owned(), root.game().clone())
        };
        let cause = match engine.depth() {
            Some(depth) => format!("That ends beyond the search's depth of {depth}."),
            None => "Its random games did not show that.".to_owned(),
        };
        let text = format!("Wrong: {fault} {cause} {} was better.", capitalised(&better.mv));
        Ok(Self { text, finding: Checked::Wrong(Box::new(proof)) })
    }
}
