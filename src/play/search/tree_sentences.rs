//! What minimax and alpha-beta do at each step and why, and the questions that a lesson asks about it.

use super::root::Root;
use super::walk::Question;
use crate::ai::engines::{Method, Score, Side, Step, Tree};
use crate::game::{TO_THE_END, Value};
use crate::prose::count;

pub struct Teller<'a> {
    pub tree: &'a Tree,
    pub root: &'a Root,
}

impl Teller<'_> {
    pub fn sentence(&self, step: Step) -> String {
        match step {
            Step::Enter(0) => self.beginning(),
            Step::Enter(node) => self.entering(node),
            Step::Leave(0) => self.ending(),
            Step::Leave(node) if self.tree.is_leaf(node) => self.at_leaf(node),
            Step::Leave(node) if self.tree.nodes[node].skipped > 0 => self.cutting(node),
            Step::Leave(node) => self.backing_up(node),
        }
    }

    /// The side that is to move at a node.
    fn side_at(&self, node: usize) -> Side {
        Side::at_depth(self.tree.line_to(node).len())
    }

    fn moves_at(&self, node: usize) -> usize {
        self.root.line_end(&self.tree.line_to(node)).moves.len()
    }

    /// A score as something that a side can have: `a win`, `a draw`, `+7`.
    fn for_side(&self, score: Score, side: Side) -> String {
        match score.value(self.tree.counts.has_estimates) {
            Some(value) if side == Side::Max => format!("a {}", value.name()),
            Some(value) => format!("a {}", value.reversed().name()),
            None if score == Score::DRAW => "0".to_owned(),
            None => format!("{:+}", score.0),
        }
    }

    /// A score as the tree shows it, and what that means: `W (X wins)`, `D (a draw)`, `+7`.
    fn value(&self, score: Score) -> String {
        match score.value(self.tree.counts.has_estimates) {
            Some(Value::Win) => format!("W ({} wins)", self.root.name(Side::Max)),
            Some(Value::Loss) => format!("L ({} wins)", self.root.name(Side::Min)),
            Some(Value::Draw) => "D (a draw)".to_owned(),
            None => self.for_side(score, Side::Max),
        }
    }

    /// `X tries the move that led here`.
    fn tries(&self, node: usize) -> String {
        let mover = self.root.name(self.side_at(node).other());
        format!("{mover} tries the move \"{}\"", self.root.label(&self.tree.line_to(node)))
    }

    fn beginning(&self) -> String {
        let name = self.root.name(Side::Max);
        let moves = count(self.moves_at(0), "move");
        let how_far = match self.tree.depth {
            TO_THE_END if !self.tree.counts.has_estimates => "to the end of the game".to_owned(),
            depth => format!("{} deep", count(depth, "move")),
        };
        let how = match self.tree.method {
            Method::Minimax => format!("Minimax tries every move and every reply, {how_far}."),
            Method::AlphaBeta => {
                format!("Alpha-beta searches {how_far}, but skips what cannot change its choice.")
            }
            Method::BestFirst => {
                "This time alpha-beta is told the best move of each position, and tries it first. \
                 A real program has to guess it."
                    .to_owned()
            }
        };
        format!("{name} has {moves}. {how}")
    }

    fn entering(&self, node: usize) -> String {
        let side = self.side_at(node);
        let name = self.root.name(side);
        let aim = match (self.moves_at(node), side) {
            (1, _) => "only one move".to_owned(),
            (moves, Side::Max) => format!("{moves} moves, and will take the highest value"),
            (moves, Side::Min) => format!("{moves} moves, and will take the lowest value"),
        };
        format!("{}. Now {name} has {aim}.", self.tries(node))
    }

    fn at_leaf(&self, node: usize) -> String {
        let score = self.tree.nodes[node].score;
        let what = match score.value(false) {
            _ if self.moves_at(node) > 0 && score == Score::DRAW => {
                "The search goes no deeper. It cannot tell who is ahead, so it guesses 0".to_owned()
            }
            _ if self.moves_at(node) > 0 => format!(
                "The search goes no deeper, and guesses {} by the weights",
                self.for_side(score, Side::Max)
            ),
            Some(Value::Win) => {
                format!("The game is over, and {} has won", self.root.name(Side::Max))
            }
            Some(Value::Loss) => {
                format!("The game is over, and {} has won", self.root.name(Side::Min))
            }
            Some(Value::Draw) | None => "The game is over, and is a draw".to_owned(),
        };
        format!("{}. {what}.{}", self.tries(node), self.beside_earlier_moves(node))
    }

    /// How a node that has just been left compares with the moves that were tried before it.
    fn beside_earlier_moves(&self, node: usize) -> String {
        let Some(parent) = self.tree.parent(node).filter(|&parent| parent + 1 != node) else {
            return String::new();
        };
        let side = self.side_at(parent);
        let earlier = self.tree.children(parent).take_while(|&child| child < node);
        let mut earlier_scores = earlier.map(|child| self.tree.nodes[child].score);
        let name = self.root.name(side);
        if earlier_scores.all(|earlier| side.prefers(self.tree.nodes[node].score, earlier)) {
            format!(" That is {name}'s best so far.")
        } else {
            format!(" That is no better for {name} than an earlier move.")
        }
    }

    fn backing_up(&self, node: usize) -> String {
        let side = self.side_at(node);
        let name = self.root.name(side);
        let value = self.value(self.tree.nodes[node].score);
        if let Some(bound) = self.tree.bound(node) {
            let limit = if bound == Side::Max { "at least" } else { "at most" };
            return format!(
                "{name}'s moves are done. Some were cut short, so all that is known is that this position \
                 is worth {limit} {value}. That is enough."
            );
        }
        let what = match side {
            _ if self.moves_at(node) == 1 => format!("{name}'s only move is worth {value}"),
            Side::Max => format!("{name} takes the highest of its moves' values, {value}"),
            Side::Min => format!("{name} takes the lowest of its moves' values, {value}"),
        };
        format!("{what}, so this position is worth that too.{}", self.beside_earlier_moves(node))
    }

    /// `O already has a draw elsewhere`, of the side that moved into a node, if it has anything.
    fn has_elsewhere(&self, node: usize) -> Option<String> {
        let opponent = self.side_at(node).other();
        let score = self.tree.nodes[node].window.promise_to(opponent)?;
        Some(format!(
            "{} already has {} elsewhere",
            self.root.name(opponent),
            self.for_side(score, opponent)
        ))
    }

    fn cutting(&self, node: usize) -> String {
        let side = self.side_at(node);
        let (name, opponent) = (self.root.name(side), self.root.name(side.other()));
        let record = &self.tree.nodes[node];
        let is_level = record.window.promise_to(side.other()) == Some(record.score);
        let reason = if is_level { "gains nothing by coming here" } else { "will never come here" };
        let skipped = match record.skipped {
            1 => "1 move is".to_owned(),
            moves => format!("{moves} moves are"),
        };
        format!(
            "{}, and here {name} can get {}, so {opponent} {reason}: {skipped} skipped.",
            self.has_elsewhere(node).unwrap_or_default(),
            self.for_side(record.score, side)
        )
    }

    fn ending(&self) -> String {
        let choice = self.root.label(&[self.tree.choice.unwrap_or(0)]);
        let value = self.value(self.tree.nodes[0].score);
        format!(
            "{} chooses \"{choice}\", which the search values at {value}.",
            self.root.name(Side::Max)
        )
    }

    /// When the last of several moves has got its value: which value backs up?
    pub fn question_of_value(&self, step: Step) -> Option<Question> {
        let Step::Leave(node) = self.tree.step_after(step)? else { return None };
        if self.tree.children(node).count() < 2 {
            return None;
        }
        let side = self.side_at(node);
        let (max, min) = (self.root.name(Side::Max), self.root.name(Side::Min));
        let right = match self.tree.nodes[node].score.value(self.tree.counts.has_estimates)? {
            Value::Win => '1',
            Value::Draw => '2',
            Value::Loss => '3',
        };
        let order = if side == Side::Max { "W, then D, then L" } else { "L, then D, then W" };
        let name = self.root.name(side);
        Some(Question {
            text: format!(
                "Each of {name}'s moves from here now has a value. What is this position worth?"
            ),
            line: self.tree.line_to(node),
            answers: vec![
                ('1', format!("W, {max} wins")),
                ('2', "D, a draw".to_owned()),
                ('3', format!("L, {min} wins")),
            ],
            right,
            hint: format!("{name} chooses among the moves to the right, and likes {order}."),
        })
    }

    /// When a move below the root has got its value, and others are left: will they be skipped?
    pub fn question_of_cut(&self, step: Step) -> Option<Question> {
        let Step::Leave(child) = step else { return None };
        let node = self.tree.parent(child)?;
        let tried = self.tree.children(node).take_while(|&other| other <= child).count();
        if node == 0 || tried == self.moves_at(node) {
            return None;
        }
        let side = self.side_at(node);
        let (name, opponent) = (self.root.name(side), self.root.name(side.other()));
        let best = self.for_side(self.tree.best_so_far(node, side, step)?, side);
        let is_cut = self.tree.step_after(step) == Some(Step::Leave(node));
        let hint = if is_cut {
            format!(
                "Other moves could only make this even better for {name}. Would {opponent} come here?"
            )
        } else {
            format!(
                "{opponent} has nothing as good elsewhere, so it may come here, and every move matters."
            )
        };
        Some(Question {
            text: format!(
                "{}. Here {name} has found {best}. Must {name}'s other moves be tried?",
                self.has_elsewhere(node).unwrap_or(format!("{opponent} has nothing elsewhere yet"))
            ),
            line: self.tree.line_to(node),
            answers: vec![('1', "Try them".to_owned()), ('2', "Skip them".to_owned())],
            right: if is_cut { '2' } else { '1' },
            hint,
        })
    }
}
