//! What a lesson of the course "How a computer plays" is made of. Each game's folder has its own.

use crate::game::Engine;

#[derive(Debug)]
pub struct Lesson {
    /// A player's progress is kept under this, so it never changes.
    pub id: &'static str,
    /// The lesson's place in the course, from 1.
    pub number: usize,
    pub title: &'static str,
    pub summary: &'static str,
    pub steps: &'static [Step],
}

#[derive(Debug)]
pub struct Step {
    /// The position as `analyze` reads it, with the game's usual options.
    pub position: &'static str,
    pub text: &'static str,
    pub task: Task,
    /// What is said once the task is done.
    pub afterwards: &'static str,
}

/// What the player does in a step. The engines and the solver check all but [`Task::Choose`].
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Makes a move on the board.
    Move(Goal),
    /// Steps through a search to its end.
    Watch(Engine),
    /// The same, and answers a question whenever the search is about to decide something.
    Predict(Engine),
    /// Trains the learner until it nearly always picks a right move.
    Train,
    /// Picks the one answer that has no objection to it.
    Choose(&'static [Answer]),
}

#[derive(Debug)]
pub struct Answer {
    pub text: &'static str,
    /// Why the answer is wrong, if it is.
    pub objection: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The move that the `weighted` computer would make. The board shows the weights.
    AsWeighted,
    /// A move that keeps the position's value.
    Right,
    /// A right move after which the most replies are wrong.
    MostTraps,
}
