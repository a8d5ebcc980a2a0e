//! The trait for one game's AI. The computer's move, hints, `analyze` and the review come from it.

use super::{Puzzles, Remark, remark_by_value};
use crate::game::{Chance, Describe, Difficulty, MoveError, Setting, Settings, Value};

/// A move, what it is worth to the player who makes it, and why.
#[derive(Clone, Debug)]
pub struct Rating<M> {
    pub mv: M,
    /// The result with best play from here, where it is proved.
    pub value: Option<Value>,
    /// The likelihood, from 0 to 1, that the move succeeds, in a game of hidden things.
    pub odds: Option<f32>,
    /// A clause that is true of the position: `completes the top row`.
    pub why: String,
}

impl<M> Rating<M> {
    pub fn valued(mv: M, value: Option<Value>, why: impl Into<String>) -> Self {
        Self { mv, value, odds: None, why: why.into() }
    }

    pub fn likely(mv: M, odds: f32, why: impl Into<String>) -> Self {
        Self { mv, value: None, odds: Some(odds), why: why.into() }
    }

    /// The same rating, with the move as text.
    pub fn renamed(self, name: impl FnOnce(&M) -> String) -> Rating<String> {
        Rating { mv: name(&self.mv), value: self.value, odds: self.odds, why: self.why }
    }
}

#[derive(Clone, Debug)]
pub struct Analysis<M> {
    /// The result for the side to move, where it is proved.
    pub value: Option<Value>,
    /// How many hidden answers still fit, in a game that has them.
    pub candidates: Option<usize>,
    /// Best first.
    pub moves: Vec<Rating<M>>,
}

impl<M: PartialEq> Analysis<M> {
    /// Sorts moves by value, keeping the order of equal ones, and values the position by them.
    pub fn by_value(mut moves: Vec<Rating<M>>) -> Self {
        moves.sort_by_key(|rated| match rated.value {
            Some(Value::Win) => 0,
            Some(Value::Draw) => 1,
            None => 2,
            Some(Value::Loss) => 3,
        });
        let all_proved = moves.iter().all(|rated| rated.value.is_some());
        let value = moves.first().and_then(|best| best.value);
        Self { value: value.filter(|&v| v == Value::Win || all_proved), candidates: None, moves }
    }

    pub fn of(&self, mv: &M) -> Option<&Rating<M>> {
        self.moves.iter().find(|rated| rated.mv == *mv)
    }
}

/// What the second press of the hint key gives.
#[derive(Debug)]
pub enum Hint<M> {
    /// The best move, which the player is free to make.
    Suggest(Rating<M>),
    /// A move that buys information, and is made at once.
    Buy(M),
}

/// Only [`Ai::rate`] is required. Every function that decides is given a view, never the
/// position, so it cannot see what the player on turn does not.
pub trait Ai: Describe {
    /// What the AI keeps between moves. Its default allocates nothing.
    type Cache: Default;

    /// The game's puzzles, if it has any.
    const PUZZLES: Option<Puzzles<Self>> = None;

    /// How a position is written for `analyze`.
    const POSITION_FORM: &'static str = "This game has no positions";

    /// Flags that only `analyze` takes, as a part of the position.
    const POSITION_FLAGS: &'static [Setting] = &[];

    /// Rates every move.
    fn rate(view: &Self::View, cache: &mut Self::Cache) -> Analysis<Self::Move>;

    /// The computer's move. There is always one while the game is on.
    fn choose(
        view: &Self::View,
        difficulty: Difficulty,
        cache: &mut Self::Cache,
        chance: &mut Chance,
    ) -> Option<Self::Move> {
        let moves = Self::rate(view, cache).moves;
        let careful = match difficulty {
            Difficulty::Optimal => true,
            Difficulty::Weighted => chance.percent(70),
            Difficulty::Random => false,
        };
        let chosen = if careful { moves.first() } else { chance.pick(&moves) };
        chosen.map(|rated| rated.mv.clone())
    }

    /// The best move. A game overrides this where one move is cheaper to find than all.
    fn best(view: &Self::View, cache: &mut Self::Cache) -> Option<Rating<Self::Move>> {
        Self::rate(view, cache).moves.into_iter().next()
    }

    /// One move's rating. A game overrides this where one move is cheaper to rate than all.
    fn rate_move(
        view: &Self::View,
        mv: &Self::Move,
        cache: &mut Self::Cache,
    ) -> Option<Rating<Self::Move>> {
        Self::rate(view, cache).of(mv).cloned()
    }

    /// The first press of the hint key: where to look, without the move.
    fn nudge(view: &Self::View, cache: &mut Self::Cache) -> String {
        match Self::best(view, cache).and_then(|best| best.value) {
            Some(Value::Win) => "You can win from here.",
            Some(Value::Draw) => "Careful play holds a draw.",
            Some(Value::Loss) => "Perfect play beats you from here, so make it last.",
            None => "Think about what each move leaves your opponent.",
        }
        .to_owned()
    }

    fn hint(view: &Self::View, cache: &mut Self::Cache) -> Option<Hint<Self::Move>> {
        Self::best(view, cache).map(Hint::Suggest)
    }

    /// The review's comment on a move. It judges by the view; `after` only tells what came of it.
    fn remark(&self, mv: &Self::Move, after: &Self, cache: &mut Self::Cache) -> Remark<Self::Move> {
        remark_by_value(self, mv, after, cache)
    }

    /// Reads the position that `analyze` is given. `given` holds only the settings that the
    /// user chose, since the position itself may decide others.
    fn position(_text: &str, _given: &Settings) -> Result<Self::View, MoveError> {
        Err(MoveError(format!(
            "{} has no positions to analyze. Try `parlour selfplay {}`.",
            Self::INFO.title,
            Self::INFO.id
        )))
    }

    /// The position drawn in plain text with its ratings on it, for `analyze`.
    fn diagram(_view: &Self::View, _analysis: &Analysis<Self::Move>) -> Option<String> {
        None
    }
}
