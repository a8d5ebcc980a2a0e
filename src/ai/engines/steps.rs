//! A recorded search as a row of steps, and what was known at each of them.

use super::observer::Window;
use super::score::{Score, Side};
use super::tree::Tree;

/// A leaf has only the step at which it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The search has come to this node, and is about to try its moves.
    Enter(usize),
    /// The search has this node's score.
    Leave(usize),
}

impl Step {
    pub fn node(self) -> usize {
        match self {
            Self::Enter(node) | Self::Leave(node) => node,
        }
    }
}

impl Tree {
    /// The first step at a node.
    pub fn arrival_at(&self, node: usize) -> Step {
        if self.is_leaf(node) { Step::Leave(node) } else { Step::Enter(node) }
    }

    pub fn step_after(&self, step: Step) -> Option<Step> {
        let (node, next_child) = match step {
            Step::Enter(node) => (node, node + 1),
            Step::Leave(child) => (self.parent(child)?, self.end(child)),
        };
        if next_child < self.end(node) {
            Some(self.arrival_at(next_child))
        } else if self.is_finished(node) {
            Some(Step::Leave(node))
        } else {
            None
        }
    }

    pub fn step_before(&self, step: Step) -> Option<Step> {
        let node = step.node();
        if step != self.arrival_at(node) {
            return self.children(node).last().map(Step::Leave);
        }
        let parent = self.parent(node)?;
        let earlier_sibling = self.children(parent).take_while(|&child| child < node).last();
        Some(earlier_sibling.map_or(Step::Enter(parent), Step::Leave))
    }

    pub fn last_step(&self) -> Step {
        let mut step = self.arrival_at(self.nodes.len() - 1);
        while let Some(next) = self.step_after(step) {
            step = next;
        }
        step
    }

    /// How many nodes have been visited by this step.
    pub fn visited(&self, step: Step) -> usize {
        match step {
            Step::Enter(node) => node + 1,
            Step::Leave(node) => self.end(node),
        }
    }

    /// Whether a node has been left by this step.
    pub fn is_done(&self, node: usize, step: Step) -> bool {
        let is_above_step = node <= step.node() && step.node() < self.end(node);
        step == Step::Leave(node) || (node < self.visited(step) && !is_above_step)
    }

    /// The best score for `side` among those of a node's children that are done.
    pub fn best_so_far(&self, node: usize, side: Side, step: Step) -> Option<Score> {
        let done = self.children(node).take_while(|&child| self.is_done(child, step));
        let scores = done.map(|child| self.nodes[child].score);
        if side == Side::Max { scores.max() } else { scores.min() }
    }

    /// The side for which a finished node may be even better than its score, if its score is only a bound.
    pub fn bound(&self, node: usize) -> Option<Side> {
        let (window, score) = (self.nodes[node].window, self.nodes[node].score);
        if !self.nodes[node].has_cuts {
            None
        } else if score >= window.beta && score != Score::WIN {
            Some(Side::Max)
        } else if score <= window.alpha && score != Score::LOSS {
            Some(Side::Min)
        } else {
            None
        }
    }

    /// The window at a step, with all that the node in hand has added to it.
    pub fn window(&self, step: Step) -> Window {
        let node = &self.nodes[step.node()];
        let mut window = node.window;
        if step != self.arrival_at(step.node()) {
            window.narrow(Side::at_depth(self.line_to(step.node()).len()), node.score);
        }
        window
    }

    /// How many of minimax's positions have been skipped by this step.
    pub fn saved(&self, step: Step) -> f64 {
        let mut backwards = std::iter::successors(Some(step), |&step| self.step_before(step));
        let last_left = backwards.find(|step| matches!(step, Step::Leave(_)));
        last_left.map_or(0.0, |step| self.nodes[step.node()].saved)
    }
}
