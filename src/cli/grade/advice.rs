//! The one thing that a bot's author should do next.

use crate::arena::exam::{Earned, Grade, Mark};
use crate::bot::FaultKind;

pub fn next_step(grade: &Grade) -> &'static str {
    let lacks = |mark: Mark| mark.earned_by(grade) == Earned::No;
    let is_slow = grade.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Slow);
    if !grade.patterns.is_empty() {
        "mend the likely bug, and grade it again."
    } else if lacks(Mark::Legal) || grade.answered == 0 {
        "mend the fault, and grade it again."
    } else if lacks(Mark::TakesWins) {
        "if it searches, trace why it misses the win above. If not, try each legal move, and play \
         one that wins at once."
    } else if lacks(Mark::Blocks) {
        "if it searches, trace why it misses the block above. If not, find the move with which the \
         opponent would win at once, and play there."
    } else if lacks(Mark::Perfect) && grade.sight.is_some() {
        "search deeper, as alpha-beta with good moves first allows, or judge positions better."
    } else if lacks(Mark::Perfect) && grade.is_exhaustive() {
        "this game is small enough to search to the end, as minimax does. If it has such a search, \
         trace it in the position above."
    } else if lacks(Mark::Perfect) {
        "look further ahead: try each move, then each reply to it, and so on."
    } else if is_slow {
        "every move that it made was right, so make it quicker."
    } else if grade.slow_wins() > 0 {
        "make it prefer quicker wins, by taking the number of moves off a win's score. \
         That is style, and changes no score."
    } else {
        "nothing is left to mend. Try a larger game."
    }
}
