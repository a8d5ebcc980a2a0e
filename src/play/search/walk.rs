//! A search that has been recorded, and the step of it that a person is looking at.

use super::root::Root;
use crate::game::Value;

pub trait Walk {
    /// Goes one step on. Returns whether there was one.
    fn forward(&mut self) -> bool;

    fn back(&mut self);

    /// Goes on past all that lies below the position in hand, or else past the next subtree or playout.
    fn skip(&mut self);

    /// Goes back over one subtree or playout.
    fn skip_back(&mut self);

    fn go_to_start(&mut self);

    fn go_to_end(&mut self);

    fn is_at_start(&self) -> bool;

    fn is_at_end(&self) -> bool;

    /// The index of the move that the search chose, unless it was too large to record.
    fn choice(&self) -> Option<usize>;

    /// The line to the node that is in hand.
    fn focus(&self) -> Vec<usize>;

    /// The line to the position that the board shows, which may go on beyond the tree.
    fn line_on_board(&self) -> Vec<usize> {
        self.focus()
    }

    /// What has just happened, and why.
    fn sentence(&self, root: &Root) -> String;

    /// How much work has been done so far.
    fn count_in_words(&self) -> String;

    /// What else there is to know of this step, in parts, of which one may be the current one.
    fn state(&self) -> Vec<StatePart>;

    /// What the notes on the tree's nodes mean.
    fn legend(&self, root: &Root) -> String;

    /// The heading of the tree's column that is so many moves deep.
    fn heading(&self, depth: usize, root: &Root) -> String;

    /// How the node at the end of a line stands at this step. Its parent must be opened.
    fn look(&self, line: &[usize]) -> Look;

    /// A question about what the search does next, if it is about to decide something.
    fn question(&self, root: &Root) -> Option<Question>;
}

pub struct StatePart {
    pub text: String,
    pub is_current: bool,
}

/// How one node of the tree is to be shown.
pub enum Look {
    /// The search has not come to it yet.
    Waiting,
    Skipped,
    Visited {
        /// Its score, or its visits.
        note: String,
        /// The result that the note stands for, if it stands for one.
        value: Option<Value>,
        /// Whether the search has looked at its moves, or is about to.
        is_opened: bool,
        /// How many nodes below it have been visited.
        nodes_below: usize,
    },
}

pub struct Question {
    pub text: String,
    /// The line to the node that the question is about.
    pub line: Vec<usize>,
    /// Each answer, after the character that gives it.
    pub answers: Vec<(char, String)>,
    pub right: char,
    /// What is said after a wrong answer.
    pub hint: String,
}
