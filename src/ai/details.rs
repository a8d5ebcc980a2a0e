//! The thinking behind a board game's position: each move's traps, and its distance.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;

use super::{Analysis, BoardGame, Distance, Measured};
use crate::game::{Rating, Value, Weight};
use crate::stop::{Stop, Stoppable};

/// Details are worked out for no more moves than this.
pub const MOST_DETAILED: usize = 100;

/// The ways in which the opponent can go wrong after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traps {
    pub replies: usize,
    /// How many of the replies lower the opponent's result.
    pub losing: usize,
}

/// All that is known of one move so far.
#[derive(Clone, Debug)]
pub struct MoveDetails<M> {
    pub rating: Rating<M>,
    pub weight: Option<Weight<M>>,
    pub traps: Option<Traps>,
    pub distance: Option<Distance>,
}

impl<M: Clone + Display> MoveDetails<M> {
    /// The move's reason. That of a draw also has its traps, which make one draw better than another.
    pub fn why(&self) -> String {
        let why = &self.rating.why;
        let Some(Traps { replies, losing }) = self.traps else { return why.clone() };
        if !self.is_draw() || losing == 0 {
            return why.clone();
        }
        let verb = if losing == 1 { "loses" } else { "lose" };
        format!("{why}; {losing} of {replies} replies {verb}")
    }

    fn is_draw(&self) -> bool {
        self.rating.value == Some(Value::Draw)
    }

    /// The same details, with the move in its written form.
    pub fn as_text(&self) -> MoveDetails<String> {
        let weight = self.weight.as_ref().map(|weight| Weight {
            mv: weight.mv.to_string(),
            weight: weight.weight,
            rule: weight.rule,
            is_first_choice: weight.is_first_choice,
        });
        let rating = self.rating.clone().renamed(M::to_string);
        MoveDetails { rating, weight, traps: self.traps, distance: self.distance }
    }
}

/// The moves of a position, best first. Their details are filled in one move at a time.
#[derive(Debug)]
pub struct DetailedAnalysis<M> {
    pub moves: Vec<MoveDetails<M>>,
    /// How many of the moves have had their traps counted.
    counted: usize,
    /// How many of the moves have had their distance looked for.
    measured: usize,
}

impl<M: Clone + Display> DetailedAnalysis<M> {
    pub fn new(analysis: &Analysis<M>, weights: &[Weight<M>]) -> Self {
        let mut weights: HashMap<String, Weight<M>> =
            weights.iter().map(|weight| (weight.mv.to_string(), weight.clone())).collect();
        let mut moves = Vec::new();
        for rating in &analysis.moves {
            let weight = weights.remove(&rating.mv.to_string());
            moves.push(MoveDetails { rating: rating.clone(), weight, traps: None, distance: None });
        }
        Self { moves, counted: 0, measured: 0 }
    }

    pub fn has_all_traps(&self) -> bool {
        self.counted >= self.moves.len().min(MOST_DETAILED)
    }

    pub fn has_all_distances(&self) -> bool {
        self.measured >= self.moves.len().min(MOST_DETAILED)
    }

    /// Counts the traps of one more move.
    pub fn add_traps<G: BoardGame<Move = M>>(
        &mut self,
        view: &G::View,
        cache: &mut G::Cache,
        stop: &Stop,
    ) -> Stoppable<()> {
        let details = &mut self.moves[self.counted];
        details.traps = traps::<G>(view, &details.rating.mv, cache, stop)?;
        self.counted += 1;
        Ok(())
    }

    /// Finds the distance of one more move.
    pub fn add_distance<G: BoardGame<Move = M>>(
        &mut self,
        view: &G::View,
        cache: &mut G::Cache,
        stop: &Stop,
    ) -> Stoppable<()> {
        let details = &mut self.moves[self.measured];
        if let Some(Measured { rating, distance }) =
            G::measure(view, &details.rating.mv, cache, stop)?
        {
            details.rating = rating;
            details.distance = Some(distance);
        }
        self.measured += 1;
        Ok(())
    }

    /// Of two wins the quicker is the better, and of two losses the slower.
    pub fn put_quickest_first(&mut self) {
        let length = |details: &MoveDetails<M>| details.distance.and_then(Distance::if_exact);
        for equals in self.moves.chunk_by_mut(|a, b| a.rating.value == b.rating.value) {
            match equals[0].rating.value {
                Some(Value::Win) => {
                    equals.sort_by_key(|details| length(details).unwrap_or(usize::MAX))
                }
                Some(Value::Loss) => equals.sort_by_key(|details| Reverse(length(details))),
                Some(Value::Draw) | None => {}
            }
        }
    }

    /// Of two draws, the one that more replies lose against is the better.
    pub fn put_traps_first(&mut self) {
        for draws in self.moves.chunk_by_mut(|a, b| a.is_draw() && b.is_draw()) {
            draws.sort_by_key(|details| Reverse(details.traps.map(|traps| traps.losing)));
        }
    }
}

/// The traps of a move are only known if every reply to it is proved.
fn traps<G: BoardGame>(
    view: &G::View,
    mv: &G::Move,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Stoppable<Option<Traps>> {
    let next = G::after(view, mv);
    let mut values = Vec::new();
    for reply in G::moves(&next) {
        stop.check()?;
        let rating = stop.unless_stopped(G::rate_move(&next, &reply, cache, stop))?;
        match rating.and_then(|rating| rating.value) {
            Some(value) => values.push(value),
            None => return Ok(None),
        }
    }
    let best = values.iter().max();
    let losing = values.iter().filter(|&value| Some(value) != best).count();
    Ok(Some(Traps { replies: values.len(), losing }))
}
