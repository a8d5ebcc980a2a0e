//! A walk through minimax or alpha-beta. `tree_sentences.rs` has its words.

use super::root::Root;
use super::tree_sentences::Teller;
use super::walk::{Look, Question, StatePart, Walk};
use crate::ai::engines::{Method, Score, Side, Size, Step, Tree};
use crate::prose::with_commas;

pub struct TreeWalk {
    tree: Tree,
    step: Step,
    /// How many positions minimax visits, if this search is too large to record.
    size_if_too_large: Option<Size>,
}

impl TreeWalk {
    pub fn new(tree: Tree, root: &Root) -> Self {
        let size_if_too_large = match tree.choice {
            Some(_) => None,
            None => Some(root.searcher().size(tree.depth)),
        };
        Self { tree, step: Step::Enter(0), size_if_too_large }
    }

    fn teller<'a>(&'a self, root: &'a Root) -> Teller<'a> {
        Teller { tree: &self.tree, root }
    }

    /// The step at which the search leaves a node, or its very last step if it never does.
    fn leaving(&self, node: usize) -> Step {
        if self.tree.is_finished(node) { Step::Leave(node) } else { self.tree.last_step() }
    }

    /// A node's score as its note has it: `W`, `+7`, or a bound such as `≥D`.
    fn note(&self, node: usize, side: Side) -> String {
        let tree = &self.tree;
        let symbol = |score| symbol(score, tree.counts.has_estimates);
        if tree.is_done(node, self.step) {
            let sign = match tree.bound(node) {
                Some(Side::Max) => "≥",
                Some(Side::Min) => "≤",
                None => "",
            };
            return format!("{sign}{}", symbol(tree.nodes[node].score));
        }
        match tree.best_so_far(node, side, self.step) {
            Some(score)
                if tree.method != Method::Minimax && score == side.other().worst_result() =>
            {
                symbol(score)
            }
            // To have at least a loss is to know nothing.
            Some(score) if tree.method != Method::Minimax && score != side.worst_result() => {
                format!("{}{}", if side == Side::Max { "≥" } else { "≤" }, symbol(score))
            }
            _ => "?".to_owned(),
        }
    }
}

fn symbol(score: Score, has_estimates: bool) -> String {
    match score.value(has_estimates) {
        Some(value) => value.initial().to_string(),
        None if score.0 == 0 => "0".to_owned(),
        None => format!("{:+}", score.0),
    }
}

impl Walk for TreeWalk {
    fn forward(&mut self) -> bool {
        let Some(next) = self.tree.step_after(self.step) else { return false };
        self.step = next;
        true
    }

    fn back(&mut self) {
        self.step = self.tree.step_before(self.step).unwrap_or(self.step);
    }

    fn skip(&mut self) {
        // At the root, to skip everything would leave nothing to see.
        if matches!(self.step, Step::Leave(_) | Step::Enter(0)) {
            self.forward();
        }
        if let Step::Enter(node) = self.step {
            self.step = self.leaving(node);
        }
    }

    fn skip_back(&mut self) {
        if let Step::Leave(node @ 1..) = self.step {
            self.step = self.tree.arrival_at(node);
        }
        self.back();
    }

    fn go_to_start(&mut self) {
        self.step = Step::Enter(0);
    }

    fn go_to_end(&mut self) {
        self.step = self.tree.last_step();
    }

    fn is_at_start(&self) -> bool {
        self.step == Step::Enter(0)
    }

    fn is_at_end(&self) -> bool {
        self.tree.step_after(self.step).is_none()
    }

    fn choice(&self) -> Option<usize> {
        self.tree.choice
    }

    fn focus(&self) -> Vec<usize> {
        self.tree.line_to(self.step.node())
    }

    fn sentence(&self, root: &Root) -> String {
        match self.size_if_too_large {
            Some(size) if self.is_at_start() || self.is_at_end() => format!(
                "This search is too long to show in full. The whole tree has {size} positions, and \
                 only the first {} that it visits are shown.",
                with_commas(self.tree.nodes.len() as u64)
            ),
            _ => self.teller(root).sentence(self.step),
        }
    }

    fn count_in_words(&self) -> String {
        let visited = self.tree.visited(self.step);
        let own = format!("Visited {}", with_commas(visited as u64));
        if self.tree.method == Method::Minimax {
            return match self.size_if_too_large {
                Some(size) => format!("{own} of {size}"),
                None => format!("{own} of {}", with_commas(self.tree.nodes.len() as u64)),
            };
        }
        let by_minimax = visited as f64 + self.tree.saved(self.step);
        if self.tree.first_estimated.is_some_and(|first| visited >= first) {
            format!("{own}; minimax {}", Size::About(by_minimax))
        } else {
            format!("{own}; minimax {}", with_commas(by_minimax as u64))
        }
    }

    fn state(&self) -> Vec<StatePart> {
        if self.tree.method == Method::Minimax {
            return Vec::new();
        }
        let window = self.tree.window(self.step);
        let edge = |side| match window.promise_to(side) {
            Some(score) => symbol(score, self.tree.counts.has_estimates),
            None => "none".to_owned(),
        };
        let text = format!("alpha: {}   beta: {}", edge(Side::Max), edge(Side::Min));
        vec![StatePart { text, is_current: false }]
    }

    fn legend(&self, root: &Root) -> String {
        let (max, min) = (root.name(Side::Max), root.name(Side::Min));
        if self.tree.counts.has_estimates {
            format!("+ and W are good for {max}")
        } else {
            format!("W {max} wins · D draw · L {min} wins")
        }
    }

    fn heading(&self, depth: usize, root: &Root) -> String {
        let side = Side::at_depth(depth - 1);
        let aim = if side == Side::Max { "max" } else { "min" };
        match root.name(side) {
            name if name.len() == 1 => format!("{name} {aim}"),
            _ => aim.to_owned(),
        }
    }

    fn look(&self, line: &[usize]) -> Look {
        let tree = &self.tree;
        let visited = tree.visited(self.step);
        let Some(node) = tree.node_at(line).filter(|&node| node < visited) else {
            let parent = tree.node_at(&line[..line.len() - 1]);
            let is_skipped = parent.is_some_and(|parent| tree.is_done(parent, self.step));
            return if is_skipped { Look::Skipped } else { Look::Waiting };
        };
        let score = tree.nodes[node].score;
        let is_exact = tree.is_done(node, self.step) && tree.bound(node).is_none();
        Look::Visited {
            note: self.note(node, Side::at_depth(line.len())),
            value: if is_exact { score.value(tree.counts.has_estimates) } else { None },
            is_opened: !tree.is_leaf(node),
            nodes_below: tree.end(node).min(visited) - node - 1,
        }
    }

    fn question(&self, root: &Root) -> Option<Question> {
        match self.tree.method {
            Method::Minimax => self.teller(root).question_of_value(self.step),
            Method::AlphaBeta | Method::BestFirst => self.teller(root).question_of_cut(self.step),
        }
    }
}
