//! What `analyze` says of a position.

use std::cell::Cell;
use std::collections::HashMap;

use super::survey::{Study, Survey, best_line};
use super::{Ai, Analysis};
use crate::game::Value;
use crate::stop::Stop;

/// The budget for counting traps: how often the work may ask whether to stop, which it does for
/// each reply and every few hundred nodes.
const LOOKS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    BestMove,
    EveryMove,
    /// With what `weighted` makes of each.
    Weights,
}

#[derive(Debug)]
pub struct Report {
    pub value: Option<Value>,
    pub candidates: Option<usize>,
    /// Best first.
    pub moves: Vec<Study<String>>,
    pub diagram: Option<String>,
    /// Each move's name on the board, by its written form.
    pub names: HashMap<String, String>,
    /// These two are for board games.
    pub line: Option<Vec<String>>,
    pub nodes: Option<u64>,
}

impl Report {
    pub fn name<'a>(&'a self, mv: &'a str) -> &'a str {
        self.names.get(mv).map_or(mv, String::as_str)
    }
}

pub fn report<G: Ai>(view: &G::View, detail: Detail, cache: &mut G::Cache) -> Report {
    let (never, board) = (&Stop::never(), G::BOARD_GAME);
    let nodes = |cache: &G::Cache| G::BOARD_GAME.map(|board| (board.nodes)(cache));
    let nodes_before = nodes(cache).unwrap_or(0);
    let is_brief = detail == Detail::BestMove;
    let analysis = if is_brief { only_best::<G>(view, cache) } else { G::rate(view, cache, never) };
    let weigher = board.as_ref().filter(|_| detail == Detail::Weights);
    let weights = weigher.map(|board| (board.weights)(view, cache, never));
    let mut survey = Survey::new(&analysis, &weights.unwrap_or_default());

    let line = board.filter(|_| !is_brief).map(|_| {
        let looks = Cell::new(0);
        let is_spent = || looks.replace(looks.get() + 1) >= LOOKS;
        let budget = Stop::when(&is_spent);
        while survey.advance::<G>(view, false, cache, &budget) == Ok(false) {}
        survey.put_traps_first();
        let line =
            survey.moves.first().map(|best| best_line::<G>(view, &best.rating.mv, cache, never).0);
        line.iter().flatten().map(ToString::to_string).collect()
    });
    let moves = G::BOARD_GAME.map(|board| (board.moves)(view)).unwrap_or_default();
    Report {
        names: moves.iter().map(|mv| (mv.to_string(), G::name(view, mv))).collect(),
        value: analysis.value,
        candidates: analysis.candidates,
        moves: survey.moves.iter().map(Study::as_text).collect(),
        diagram: G::diagram(view, &analysis).filter(|_| !is_brief),
        line,
        nodes: nodes(cache).map(|nodes| nodes - nodes_before),
    }
}

/// Where the search has a budget, only a win makes the best move's value that of the position.
fn only_best<G: Ai>(view: &G::View, cache: &mut G::Cache) -> Analysis<G::Move> {
    let board = G::BOARD_GAME.filter(|board| !(board.moves)(view).is_empty());
    let best = board.and_then(|board| {
        let best = G::best(view, cache, &Stop::never())?;
        (matches!(best.value, None | Some(Value::Win)) || (board.is_solved)(view)).then_some(best)
    });
    let mut analysis = match best {
        Some(best) => Analysis::by_value(vec![best]),
        None => G::rate(view, cache, &Stop::never()),
    };
    analysis.moves.truncate(1);
    analysis
}
