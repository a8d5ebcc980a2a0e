//! What `analyze` says of a position.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;

use super::details::{DetailedAnalysis, MoveDetails};
use super::{Ai, Analysis, BoardGame, Distance};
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

#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub detail: Detail,
    /// Whether a board game's report is to say how long the game lasts.
    pub has_distances: bool,
}

#[derive(Debug, Default)]
pub struct Report {
    pub value: Option<Value>,
    /// How many more moves the game lasts, if that was asked for and is known exactly.
    pub distance: Option<usize>,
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
    wanted: Wanted,
    cache: &mut G::Cache,
) -> Report {
    let nodes_before = G::nodes(cache);
    let mut report = match wanted.detail {
        Detail::BestMove => best_move_report::<G>(view, wanted, cache),
        Detail::EveryMove | Detail::Weights => full_report::<G>(view, wanted, cache),
    };
    if wanted.has_distances && report.value.is_some() {
        report.distance = match report.moves.first() {
            Some(best) => best.distance.and_then(Distance::if_exact),
            None => Some(0),
        };
    }
    report.names = G::moves(view).iter().map(|mv| (mv.to_string(), G::name(view, mv))).collect();
    report.nodes = Some(G::nodes(cache) - nodes_before);
    report
}

fn best_move_report<G: BoardGame>(view: &G::View, wanted: Wanted, cache: &mut G::Cache) -> Report {
    let find_best = if wanted.has_distances { G::quickest } else { G::best };
    if !G::is_over(view)
        && let Some(best) = find_best(view, cache, &Stop::never())
    {
        // Where the search has a budget, a draw or a loss is only the position's value if every
        // other move is proved too.
        let depends_on_other_moves = matches!(best.value, Some(Value::Draw | Value::Loss));
        if G::is_solved(view) || !depends_on_other_moves {
            let analysis = Analysis::by_value(vec![best]);
            let mut details = DetailedAnalysis::new(&analysis, &[]);
            if wanted.has_distances {
                add_distances::<G>(&mut details, view, cache);
            }
            return Report::new(&analysis, &details);
        }
    }
    report::<G>(view, Detail::BestMove, cache)
}

fn full_report<G: BoardGame>(view: &G::View, wanted: Wanted, cache: &mut G::Cache) -> Report {
    let never = Stop::never();
    let analysis = G::rate(view, cache, &never);
    let weights =
        if wanted.detail == Detail::Weights { G::weights(view, cache, &never) } else { Vec::new() };
    let mut details = DetailedAnalysis::new(&analysis, &weights);
    count_traps_within_budget::<G>(&mut details, view, cache);
    if wanted.has_distances {
        add_distances::<G>(&mut details, view, cache);
    }

    let find_best = if wanted.has_distances { G::quickest } else { G::best };
    let mut line = Vec::new();
    if let Some(best) = details.moves.first()
        && let Ok(best_line) = G::best_line(view, &best.rating.mv, find_best, cache, &never)
    {
        line = best_line.moves.iter().map(ToString::to_string).collect();
    }
    Report {
        diagram: Some(G::diagram(view, &analysis, None)),
        line: Some(line),
        ..Report::new(&analysis, &details)
    }
}

fn add_distances<G: BoardGame>(
    details: &mut DetailedAnalysis<G::Move>,
    view: &G::View,
    cache: &mut G::Cache,
) {
    while !details.has_all_distances() {
        if details.add_distance::<G>(view, cache, &Stop::never()).is_err() {
            break;
        }
    }
    details.put_quickest_first();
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
    while !details.has_all_traps() {
        if details.add_traps::<G>(view, cache, &budget).is_err() {
            break;
        }
    }
    details.put_traps_first();
}
