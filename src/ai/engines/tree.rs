//! Records every step of minimax or alpha-beta, so that a person can go through them in either direction.

use super::alphabeta::{AsListed, Order, alphabeta};
use super::minimax::minimax;
use super::observer::{Counter, Counts, Observer, Window};
use super::score::{Score, Side};
use super::size::{affordable_depth, probe};
use crate::ai::BoardGame;
use crate::game::Chance;
use crate::stop::{Stop, Stoppable, Stopped};

/// What alpha-beta skips is counted exactly up to this many positions in all, and then estimated.
const MOST_SKIPPED_COUNTED: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Minimax,
    AlphaBeta,
    /// Alpha-beta, which is told the best move of each position beforehand, and tries it first.
    BestFirst,
}

/// A position that the search visited. Nodes are numbered in the order of their visits, so a node's
/// descendants follow it directly.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: u32,
    /// The number of the first node after its descendants, or 0 if the search never left this one.
    pub end: u32,
    /// The index of the move that led here.
    pub index: u16,
    /// How many of its moves were not tried.
    pub skipped: u16,
    /// Whether any move was skipped here or below. If not, the score is exact whatever the window.
    pub has_cuts: bool,
    /// The window with which the search came here.
    pub window: Window,
    pub score: Score,
    /// How many positions minimax would have visited, and this search had not, when it left this one.
    pub saved: f64,
}

#[derive(Debug)]
pub struct Tree {
    pub method: Method,
    pub depth: u32,
    pub nodes: Vec<Node>,
    pub counts: Counts,
    /// The index of the move that was chosen. There is none if the search is too large to record.
    pub choice: Option<usize>,
    /// From this node on, [`Node::saved`] is an estimate.
    pub first_estimated: Option<usize>,
}

impl Tree {
    /// This many nodes take about 48 MiB, and hold the whole tree of each of the small games.
    pub const MOST_NODES: usize = 1_250_000;

    pub fn is_finished(&self, node: usize) -> bool {
        self.nodes[node].end != 0
    }

    /// The number of the first node after this one's descendants.
    pub fn end(&self, node: usize) -> usize {
        if self.is_finished(node) { self.nodes[node].end as usize } else { self.nodes.len() }
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        if node == 0 { None } else { Some(self.nodes[node].parent as usize) }
    }

    /// The children in the order in which they were tried.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let end = self.end(node);
        let if_inside = move |child: usize| if child < end { Some(child) } else { None };
        std::iter::successors(if_inside(node + 1), move |&child| if_inside(self.end(child)))
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].end as usize == node + 1
    }

    /// The indices of the moves from the root to a node.
    pub fn line_to(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut line: Vec<usize> = upwards.map(|node| self.nodes[node].index.into()).collect();
        line.pop();
        line.reverse();
        line
    }

    /// The node at the end of a line, if the search visited it.
    pub fn node_at(&self, line: &[usize]) -> Option<usize> {
        let mut node = 0;
        for &index in line {
            node =
                self.children(node).find(|&child| usize::from(self.nodes[child].index) == index)?;
        }
        Some(node)
    }
}

/// The game must not be over.
pub fn record_tree<G: BoardGame>(
    view: &G::View,
    method: Method,
    depth: u32,
    stop: &Stop,
) -> Stoppable<Tree> {
    let depth = affordable_depth::<G>(view, depth);
    let nodes = Vec::with_capacity(Tree::MOST_NODES);
    let tree = Tree {
        method,
        depth,
        nodes,
        counts: Counts::default(),
        choice: None,
        first_estimated: None,
    };
    let mut recorder = Recorder {
        tree,
        counter: Counter::new(stop),
        stop,
        open_nodes: Vec::new(),
        next_index: 0,
        saved: 0.0,
        chance: Chance::new(0),
    };
    let best = match method {
        Method::Minimax => minimax::<G>(view, Side::Max, depth, &mut recorder),
        Method::AlphaBeta => {
            alphabeta::<G>(view, Side::Max, depth, Window::OPEN, &AsListed, &mut recorder)
        }
        Method::BestFirst => {
            alphabeta::<G>(view, Side::Max, depth, Window::OPEN, &BestFirst(stop), &mut recorder)
        }
    };
    let choice = best.ok().and_then(|best| best.index);
    stop.unless_stopped(Tree { choice, counts: recorder.counter.counts, ..recorder.tree })
}

/// Finds each position's best move with a search that is not recorded. A real program can only guess it.
struct BestFirst<'a>(&'a Stop<'a>);

impl<G: BoardGame> Order<G> for BestFirst<'_> {
    fn of(&self, view: &G::View, side: Side, depth: u32, count: usize) -> Stoppable<Vec<usize>> {
        let best =
            alphabeta::<G>(view, side, depth, Window::OPEN, &AsListed, &mut Counter::new(self.0))?;
        let mut indices: Vec<usize> = (0..count).collect();
        indices[..=best.index.unwrap_or(0)].rotate_right(1);
        Ok(indices)
    }
}

struct Recorder<'a> {
    tree: Tree,
    counter: Counter<'a>,
    stop: &'a Stop<'a>,
    /// The nodes from the root to the one that the search is in.
    open_nodes: Vec<usize>,
    next_index: usize,
    saved: f64,
    chance: Chance,
}

impl Recorder<'_> {
    /// The size of the tree that minimax would search from a position, unless that is too much to count.
    fn exact_size<G: BoardGame>(&self, view: &G::View, depth: u32) -> Option<u64> {
        let mut size = 1;
        if depth > 0 {
            for mv in G::moves(view) {
                size += self.exact_size::<G>(&G::after(view, &mv), depth - 1)?;
            }
        }
        let is_too_much = self.saved as u64 + size > MOST_SKIPPED_COUNTED;
        if is_too_much || (size > 1000 && self.stop.is_due()) { None } else { Some(size) }
    }
}

impl<G: BoardGame> Observer<G> for Recorder<'_> {
    fn try_move(&mut self, index: usize) {
        self.next_index = index;
    }

    fn enter(&mut self, view: &G::View, depth: u32, window: Window) -> Stoppable<()> {
        // A full recording ends the search as a key would, though the `Stop` is not due.
        if self.tree.nodes.len() == Tree::MOST_NODES {
            return Err(Stopped);
        }
        let parent = self.open_nodes.last().copied().unwrap_or(0);
        self.open_nodes.push(self.tree.nodes.len());
        self.tree.nodes.push(Node {
            parent: parent as u32,
            end: 0,
            index: self.next_index as u16,
            skipped: 0,
            has_cuts: false,
            window,
            score: Score::DRAW,
            saved: 0.0,
        });
        Observer::<G>::enter(&mut self.counter, view, depth, window)
    }

    fn skip(&mut self, view: &G::View, indices: &[usize], depth: u32) -> Stoppable<()> {
        let Some(&node) = self.open_nodes.last() else { return Ok(()) };
        self.tree.nodes[node].skipped = indices.len() as u16;
        self.tree.nodes[node].has_cuts |= !indices.is_empty();
        let moves = G::moves(view);
        let after = |index: usize| G::after(view, &moves[index]);
        if self.tree.first_estimated.is_none() {
            let sizes = indices.iter().map(|&index| self.exact_size::<G>(&after(index), depth - 1));
            if let Some(size) = sizes.sum::<Option<u64>>() {
                self.saved += size as f64;
                return Ok(());
            }
            self.tree.first_estimated = Some(self.tree.nodes.len());
        }
        if let Some(&index) = self.chance.pick(indices) {
            let size = probe::<G>(&after(index), depth - 1, &mut self.chance, &mut 0);
            self.saved += size * indices.len() as f64;
        }
        self.stop.check()
    }

    fn leave(&mut self, score: Score) {
        let end = self.tree.nodes.len() as u32;
        if let Some(node) = self.open_nodes.pop() {
            let node = &mut self.tree.nodes[node];
            *node = Node { end, score, saved: self.saved, ..*node };
            let (parent, has_cuts) = (node.parent as usize, node.has_cuts);
            self.tree.nodes[parent].has_cuts |= has_cuts;
        }
    }
}
