//! The thinking behind a board game's position: each move's traps, and where best play leads.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::{self, Display};

use super::{Analysis, BoardGame};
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

/// How many moves the game lasts with best play, counting the move that leads there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: usize,
    /// A distance that is not exact is only the length of one line that keeps the result.
    pub is_exact: bool,
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.is_exact {
            f.write_str("~")?;
        }
        write!(f, "{}", self.moves)
    }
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
    /// How many of the moves have been looked into.
    done: usize,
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
        Self { moves, done: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.done >= self.moves.len().min(MOST_DETAILED)
    }

    /// Counts the traps of one more move.
    pub fn add_traps<G: BoardGame<Move = M>>(
        &mut self,
        view: &G::View,
        cache: &mut G::Cache,
        stop: &Stop,
    ) -> Stoppable<()> {
        let details = &mut self.moves[self.done];
        details.traps = traps::<G>(view, &details.rating.mv, cache, stop)?;
        self.done += 1;
        Ok(())
    }

    /// Finds both the traps and the distance of one more move.
    pub fn add_traps_and_distance<G: BoardGame<Move = M>>(
        &mut self,
        view: &G::View,
        cache: &mut G::Cache,
        stop: &Stop,
    ) -> Stoppable<()> {
        let details = &mut self.moves[self.done];
        details.traps = traps::<G>(view, &details.rating.mv, cache, stop)?;
        if details.rating.value.is_some() {
            let line = best_line::<G>(view, &details.rating.mv, cache, stop)?;
            if line.ends_the_game {
                // A drawn game always fills the board.
                let is_exact = details.is_draw() || line.moves.len() <= G::LONGEST_EXACT_LINE;
                details.distance = Some(Distance { moves: line.moves.len(), is_exact });
            }
        }
        self.done += 1;
        Ok(())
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

pub struct BestLine<M> {
    pub moves: Vec<M>,
    pub ends_the_game: bool,
}

/// The move `first`, and then the best moves for as long as they are proved.
pub fn best_line<G: BoardGame>(
    view: &G::View,
    first: &G::Move,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Stoppable<BestLine<G::Move>> {
    let mut moves = vec![first.clone()];
    let mut view = G::after(view, first);
    while !G::is_over(&view) {
        stop.check()?;
        let best = stop.unless_stopped(G::best(&view, cache, stop))?;
        let Some(Rating { mv, value: Some(_), .. }) = best else {
            return Ok(BestLine { moves, ends_the_game: false });
        };
        view = G::after(&view, &mv);
        moves.push(mv);
    }
    Ok(BestLine { moves, ends_the_game: true })
}
