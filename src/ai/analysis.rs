//! Every move of a position, rated.

use crate::game::{Rating, Value};

#[derive(Clone, Debug)]
pub struct Analysis<M> {
    /// The result for the side to move, where it is proved.
    pub value: Option<Value>,
    /// How many hidden answers still fit, in a game that has them.
    pub candidates: Option<usize>,
    /// The best move comes first.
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
        let best = moves.first().and_then(|best| best.value);
        // Unless the best move wins, a move that is not proved might be better.
        let value = if best == Some(Value::Win) || all_proved { best } else { None };
        Self { value, candidates: None, moves }
    }

    pub fn of(&self, mv: &M) -> Option<&Rating<M>> {
        self.moves.iter().find(|rated| rated.mv == *mv)
    }
}
