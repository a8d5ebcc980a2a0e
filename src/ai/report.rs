//! What `analyze` says of a position.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;

use super::details::{DetailedAnalysis, MoveDetails, best_line};
use super::{Ai, Analysis, BoardGame};
use crate::game::Value;
use crate::stop::Stop;

/// The budget for counting traps. The work asks whether to stop for each reply and every few hundred
/// nodes, and is stopped once it has asked this often.
const MOST_CHECKS: u32 = 2000;

/// How much a report says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    BestMove,
    EveryMove,
    /// Every move, and what `weighted` makes of it.
    Weights,
}

#[derive(Debug, Default)]
pub struct Report {
    pub value: Option<Value>,
    /// How many hidden answers still fit, in a game that has them.
    pub candidates: Option<usize>,
    /// The best move comes first.
    pub moves: Vec<MoveDetails<String>>,
    pub diagram: Option<String>,
    /// Each move's name on the board, by its written form.
    pub names: HashMap<String, String>,
    /// The best move, and best play after it.
    pub line: Option<Vec<String>>,
    /// How many positions were searched.
    pub nodes: Option<u64>,
}

impl Report {
    fn new<M: Clone + Display>(analysis: &Analysis<M>, details: &DetailedAnalysis<M>) -> Self {
        Self {
            value: analysis.value,
            candidates: analysis.candidates,
            moves: details.moves.iter().map(MoveDetails::as_text).collect(),
            ..Self::default()
        }
    }

    pub fn name<'a>(&'a self, mv: &'a str) -> &'a str {
        self.names.get(mv).map_or(mv, String::as_str)
    }
}

/// The ratings of a position in any game.
pub fn report<G: Ai>(view: &G::View, detail: Detail, cache: &mut G::Cache) -> Report {
    let mut analysis = G::rate(view, cache, &Stop::never());
    if detail == Detail::BestMove {
        analysis.moves.truncate(1);
    }
    Report::new(&analysis, &DetailedAnalysis::new(&analysis, &[]))
}

/// A board game's report also has traps, a diagram, the best line and the cost of the search.
pub fn board_game_report<G: BoardGame>(
    view: &G::View,
    detail: Detail,
    cache: &mut G::Cache,
) -> Report {
    let nodes_before = G::nodes(cache);
    let mut report = match detail {
        Detail::BestMove => best_move_report::<G>(view, cache),
        Detail::EveryMove | Detail::Weights => full_report::<G>(view, detail, cache),
    };
    report.names = G::moves(view).iter().map(|mv| (mv.to_string(), G::name(view, mv))).collect();
    report.nodes = Some(G::nodes(cache) - nodes_before);
    report
}

fn best_move_report<G: BoardGame>(view: &G::View, cache: &mut G::Cache) -> Report {
    if !G::is_over(view)
        && let Some(best) = G::best(view, cache, &Stop::never())
    {
        // Where the search has a budget, a draw or a loss is only the position's value if every
        // other move is proved too.
        let depends_on_other_moves = matches!(best.value, Some(Value::Draw | Value::Loss));
        if G::is_solved(view) || !depends_on_other_moves {
            let analysis = Analysis::by_value(vec![best]);
            return Report::new(&analysis, &DetailedAnalysis::new(&analysis, &[]));
        }
    }
    report::<G>(view, Detail::BestMove, cache)
}

fn full_report<G: BoardGame>(view: &G::View, detail: Detail, cache: &mut G::Cache) -> Report {
    let never = Stop::never();
    let analysis = G::rate(view, cache, &never);
    let weights =
        if detail == Detail::Weights { G::weights(view, cache, &never) } else { Vec::new() };
    let mut details = DetailedAnalysis::new(&analysis, &weights);
    count_traps_within_budget::<G>(&mut details, view, cache);

    let mut line = Vec::new();
    if let Some(best) = details.moves.first()
        && let Ok(best_line) = best_line::<G>(view, &best.rating.mv, cache, &never)
    {
        line = best_line.moves.iter().map(ToString::to_string).collect();
    }
    Report {
        diagram: Some(G::diagram(view, &analysis, None)),
        line: Some(line),
        ..Report::new(&analysis, &details)
    }
}

fn count_traps_within_budget<G: BoardGame>(
    details: &mut DetailedAnalysis<G::Move>,
    view: &G::View,
    cache: &mut G::Cache,
) {
    let checks = Cell::new(0);
    let is_spent = || {
        checks.set(checks.get() + 1);
        checks.get() > MOST_CHECKS
    };
    let budget = Stop::when(&is_spent);
    while !details.is_complete() {
        if details.add_traps::<G>(view, cache, &budget).is_err() {
            break;
        }
    }
    details.put_traps_first();
}
