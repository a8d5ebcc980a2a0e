//! The position that is being explored, and what is known of its moves.

use std::cmp::Reverse;
use std::time::Duration;

use crate::game::MoveError;
use crate::play::purposes::practice;
use crate::play::{Advice, LabelledMove, Marks, Match};
use crate::stop::{Stop, Stoppable};
use crate::ui::prelude::ScrollState;

/// The time from one move to the next, while a line is played out.
const TIME_PER_MOVE: Duration = Duration::from_millis(900);

/// The group of the list's rows, for clicks. No board has so many groups.
pub const LIST_GROUP: usize = usize::MAX;

pub struct Explore {
    pub game: Match,
    /// Whether the values of the moves are shown, or their weights.
    pub marks: Marks,
    /// The moves as the list shows them, with as many details as have been found.
    pub moves: Vec<LabelledMove>,
    pub has_every_detail: bool,
    /// While a line is being played out, this is the time that is left before its next move.
    pub time_to_next_move: Option<Duration>,
    pub refusal: Option<String>,
    pub scroll: ScrollState,
    /// The list stays as wide as the longest label so far needed, so that the board does not jump about.
    pub label_width: u16,
}

impl Explore {
    pub fn new(game: &Match, plays_out: bool) -> Self {
        Self {
            game: practice::both_sides(game, game.plies()),
            marks: Marks::Values,
            moves: Vec::new(),
            has_every_detail: false,
            time_to_next_move: if plays_out { Some(TIME_PER_MOVE) } else { None },
            refusal: None,
            scroll: ScrollState::default(),
            label_width: 8,
        }
    }

    /// Follows a move, an undo or a redo to its new position, or shows why it was refused.
    pub fn follow(&mut self, result: Result<(), MoveError>) {
        match result {
            Ok(()) => {
                self.moves.clear();
                self.has_every_detail = false;
                self.scroll.first = 0;
            }
            Err(MoveError(reason)) => self.refusal = Some(reason),
        }
    }

    pub fn switch_marks(&mut self) {
        self.marks = if self.marks == Marks::Values { Marks::Weights } else { Marks::Values };
        self.list_moves();
    }

    pub fn add_details(&mut self, stop: &Stop) -> Stoppable<()> {
        self.has_every_detail = Advice::on(&mut self.game).add_details(stop)?;
        self.list_moves();
        Ok(())
    }

    /// The best move comes first, or with the weights, the one that `weighted` likes best.
    fn list_moves(&mut self) {
        self.moves = Advice::on(&mut self.game).details();
        if self.marks == Marks::Weights {
            self.moves.sort_by_key(|listed| {
                let weight = listed.details.weight.as_ref();
                Reverse(weight.map(|weight| (weight.is_first_choice, weight.weight)))
            });
        }
    }

    /// Makes the best move. The line stops at the end of the game, or where it is no longer proved.
    pub fn play_next_of_line(&mut self, stop: &Stop) -> Stoppable<()> {
        let ply = self.game.plies();
        let result = match Advice::on(&mut self.game).quickest(ply, stop)? {
            Some(best) if best.value.is_some() => self.game.play(&best.mv),
            _ => Err(MoveError("No line from here is proved.".to_owned())),
        };
        let goes_on = result.is_ok() && self.game.ending().is_none();
        self.time_to_next_move = if goes_on { Some(TIME_PER_MOVE) } else { None };
        self.follow(result);
        Ok(())
    }
}
