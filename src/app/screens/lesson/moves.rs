//! Checks a move that a lesson has asked for, against what the solver knows of the position.

use crate::ai::course::Goal;
use crate::play::LabelledMove;
use crate::prose::capitalised;

/// `moves` has every move of the position, with the best first. The error says what is wrong.
pub fn check(goal: Goal, mv: &str, moves: &[LabelledMove]) -> Result<(), String> {
    let Some(LabelledMove { label, details }) =
        moves.iter().find(|each| each.details.rating.mv == mv)
    else {
        return Err("That move cannot be made.".to_owned());
    };
    let label = capitalised(label);
    let best = &moves[0].details;
    match goal {
        Goal::AsWeighted => match &details.weight {
            Some(weight) if !weight.is_first_choice => Err(format!(
                "{label} weighs {}, but the computer has a move that it likes better.",
                weight.weight
            )),
            _ => Ok(()),
        },
        Goal::Right | Goal::MostTraps if details.rating.value != best.rating.value => {
            Err(format!("{label} {}.", details.rating.why))
        }
        Goal::Right => Ok(()),
        Goal::MostTraps => match (details.traps, best.traps) {
            (Some(traps), Some(most)) if traps.losing < most.losing => Err(format!(
                "After {}, {} of the {} replies lose. Another move does better.",
                label.to_lowercase(),
                traps.losing,
                traps.replies
            )),
            _ => Ok(()),
        },
    }
}
