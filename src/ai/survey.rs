//! The thinking behind a board game's position: each move's traps, and where best play leads.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::{self, Display};

use super::{Ai, Analysis};
use crate::game::{Rating, Value, Weight};
use crate::stop::{Stop, Stoppable};

/// No more moves than this are looked into.
pub const MOST_STUDIED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traps {
    pub replies: usize,
    /// How many of them lower the opponent's result.
    pub losing: usize,
}

/// How many moves the game lasts with best play, counting the one that is studied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: usize,
    /// Otherwise it is only the length of one line that keeps the result.
    pub is_exact: bool,
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_exact { "" } else { "~" }, self.moves)
    }
}

/// All that is known of one move so far.
#[derive(Clone, Debug)]
pub struct Study<M> {
    pub rating: Rating<M>,
    pub weight: Option<Weight<M>>,
    pub traps: Option<Traps>,
    pub distance: Option<Distance>,
}

impl<M: Clone + Display> Study<M> {
    /// Its reason, and what makes one draw better than another.
    pub fn why(&self) -> String {
        let why = &self.rating.why;
        match self.traps.filter(|_| self.rating.value == Some(Value::Draw)) {
            Some(Traps { replies, losing: 1 }) => format!("{why}; 1 of {replies} replies loses"),
            Some(Traps { replies, losing: n @ 2.. }) => {
                format!("{why}; {n} of {replies} replies lose")
            }
            _ => why.clone(),
        }
    }

    /// The same study, with the move in its written form.
    pub fn as_text(&self) -> Study<String> {
        let Self { rating, weight, traps, distance } = self.clone();
        let weight = weight.map(|Weight { mv, weight, rule, is_first_choice }| Weight {
            mv: mv.to_string(),
            weight,
            rule,
            is_first_choice,
        });
        Study { rating: rating.renamed(M::to_string), weight, traps, distance }
    }
}

/// The moves of a position, best first. It is filled in a move at a time.
#[derive(Debug)]
pub struct Survey<M> {
    pub moves: Vec<Study<M>>,
    /// How many have been looked into.
    done: usize,
}

impl<M: Clone + Display> Survey<M> {
    pub fn new(analysis: &Analysis<M>, weights: &[Weight<M>]) -> Self {
        let weights: HashMap<_, _> = weights.iter().map(|w| (w.mv.to_string(), w)).collect();
        let study = |rating: &Rating<M>| {
            let weight = weights.get(&rating.mv.to_string()).map(|&weight| weight.clone());
            Study { rating: rating.clone(), weight, traps: None, distance: None }
        };
        Self { moves: analysis.moves.iter().map(study).collect(), done: 0 }
    }

    /// Looks into one more move. Returns whether all are done.
    pub fn advance<G: Ai<Move = M>>(
        &mut self,
        view: &G::View,
        finds_distance: bool,
        cache: &mut G::Cache,
        stop: &Stop,
    ) -> Stoppable<bool> {
        let Some(study) = self.moves.get_mut(self.done).filter(|_| self.done < MOST_STUDIED) else {
            self.put_traps_first();
            return Ok(true);
        };
        study.traps = stop.finished(traps::<G>(view, &study.rating.mv, cache, stop))?;
        if finds_distance && study.rating.value.is_some() {
            let (line, ends) =
                stop.finished(best_line::<G>(view, &study.rating.mv, cache, stop))?;
            let is_near = G::BOARD_GAME.is_some_and(|board| line.len() <= board.horizon);
            let is_exact = is_near || study.rating.value == Some(Value::Draw);
            study.distance = ends.then_some(Distance { moves: line.len(), is_exact });
        }
        self.done += 1;
        Ok(false)
    }

    /// Of two draws, the one that more replies lose against is the better.
    pub fn put_traps_first(&mut self) {
        let is_draw = |study: &Study<M>| study.rating.value == Some(Value::Draw);
        for draws in self.moves.chunk_by_mut(|a, b| is_draw(a) && is_draw(b)) {
            draws.sort_by_key(|study| Reverse(study.traps.map(|traps| traps.losing)));
        }
    }
}

/// `None` unless every reply is proved.
fn traps<G: Ai>(view: &G::View, mv: &G::Move, cache: &mut G::Cache, stop: &Stop) -> Option<Traps> {
    let board = G::BOARD_GAME?;
    let next = (board.after)(view, mv);
    let value = |reply: G::Move| {
        stop.go_on().ok().and_then(|()| G::rate_move(&next, &reply, cache, stop)?.value)
    };
    let values: Vec<Value> = (board.moves)(&next).into_iter().map(value).collect::<Option<_>>()?;
    let best = values.iter().max();
    let losing = values.iter().filter(|&value| Some(value) < best).count();
    Some(Traps { replies: values.len(), losing })
}

/// `first`, and then the best moves for as long as they are proved; and whether that is to the end.
pub fn best_line<G: Ai>(
    view: &G::View,
    first: &G::Move,
    cache: &mut G::Cache,
    stop: &Stop,
) -> (Vec<G::Move>, bool) {
    let mut line = vec![first.clone()];
    let Some(board) = G::BOARD_GAME else { return (line, false) };
    let mut view = (board.after)(view, first);
    while !(board.moves)(&view).is_empty() {
        let best = stop.go_on().ok().and_then(|()| G::best(&view, cache, stop));
        let Some(Rating { mv, value: Some(_), .. }) = best else { return (line, false) };
        view = (board.after)(&view, &mv);
        line.push(mv);
    }
    (line, true)
}
