//! Finding a puzzle: a game proposes positions at random, until its solver proves that one will do.

use super::{Analysis, BoardGame, Puzzle};
use crate::error::{Error, Result};
use crate::game::{Chance, Game, Seat, Seating, Value};
use crate::stop::{Stop, Stoppable};

const MOST_PROPOSALS: usize = 100_000;

/// A puzzle's rating is this, and more for each halving of the chance that a guess is right.
const RATING_IF_EVERY_MOVE_IS_RIGHT: f64 = 700.0;
const PER_HALVING: f64 = 100.0;
/// A halving counts for this much more with each move that must be foreseen.
const PER_MOVE_AHEAD: f64 = 45.0;
/// It counts for this much more if the rules of thumb of `weighted` point to a wrong move.
const AGAINST_RULES_OF_THUMB: f64 = 50.0;
/// A line that is only one of many says little of how far ahead one must see, so it counts for no
/// more moves than this.
const LONGEST_ROUGH_LINE: usize = 8;

pub struct ProvedPuzzle<G: Game> {
    pub puzzle: Puzzle<G>,
    pub best_move: G::Move,
    pub rating: u32,
    pub theme: &'static str,
}

pub fn find_puzzle<G: BoardGame>(
    level: u32,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<ProvedPuzzle<G>> {
    let mut cache = G::Cache::default();
    for _ in 0..MOST_PROPOSALS {
        stop.check()?;
        let Some(puzzle) = G::propose_puzzle(level, chance, stop) else { continue };
        let seating = Seating::Duel { host: Seat::First };
        let position = G::start(&puzzle.options, &puzzle.deal, seating)?;
        let view = position.view();
        let analysis = stop.unless_stopped(G::rate(&view, &mut cache, stop))?;
        if is_good_puzzle(&analysis, &puzzle) {
            // An analysis lists the best move first.
            let best = &analysis.moves[0];
            let rating = rating::<G>(&view, &analysis, &mut cache, stop)?;
            let theme = stop.unless_stopped(G::theme(&view, best, stop))?;
            return Ok(ProvedPuzzle { puzzle, best_move: best.mv.clone(), rating, theme });
        }
    }
    Err(Error::input("No puzzle was found."))
}

fn count_right_moves<M>(analysis: &Analysis<M>) -> usize {
    analysis.moves.iter().filter(|rating| rating.value == analysis.value).count()
}

/// The goal must be the best that can be reached, and at most a third of the moves may reach it.
fn is_good_puzzle<G: Game>(analysis: &Analysis<G::Move>, puzzle: &Puzzle<G>) -> bool {
    let moves = &analysis.moves;
    let right_moves = count_right_moves(analysis);
    let most_right_moves = if puzzle.is_one_move { 1 } else { moves.len().div_ceil(3) };
    analysis.value == Some(puzzle.goal)
        && moves.iter().all(|rating| rating.value.is_some())
        && right_moves <= most_right_moves
        && right_moves < moves.len()
}

/// Rates a good puzzle by how hard its move is to find.
fn rating<G: BoardGame>(
    view: &G::View,
    analysis: &Analysis<G::Move>,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Stoppable<u32> {
    let right_moves = count_right_moves(analysis);
    // To win, one must see as far as the win. To draw, one must see why the next best move loses.
    let telling_move = if analysis.value == Some(Value::Win) { 0 } else { right_moves };
    let measured = G::measure(view, &analysis.moves[telling_move].mv, cache, stop)?;
    let moves_ahead = match measured.map(|measured| measured.distance) {
        Some(distance) if distance.is_exact => distance.moves.div_ceil(2),
        Some(distance) => distance.moves.div_ceil(2).min(LONGEST_ROUGH_LINE),
        None => LONGEST_ROUGH_LINE,
    };

    let weights = stop.unless_stopped(G::weights(view, cache, stop))?;
    let is_right = |mv| analysis.of(mv).is_some_and(|rating| rating.value == analysis.value);
    let is_natural = weights.iter().any(|weight| weight.is_first_choice && is_right(&weight.mv));

    let mut per_halving = PER_HALVING + PER_MOVE_AHEAD * moves_ahead as f64;
    if !is_natural {
        per_halving += AGAINST_RULES_OF_THUMB;
    }
    let halvings = (analysis.moves.len() as f64 / right_moves as f64).log2();
    let exact = RATING_IF_EVERY_MOVE_IS_RIGHT + halvings * per_halving;
    Ok((exact / 10.0).round() as u32 * 10)
}
