//! The game under review, and which of its moves is being discussed.

use crate::ai::Reason;
use crate::game::Pin;
use crate::play::{Match, Review};
use crate::ui::prelude::Selection;

pub struct ReviewScreen {
    pub game: Match,
    pub review: Review,
    /// The list's first row is the start, so a row's index is how many moves have been made there.
    pub selection: Selection,
    /// Whether the player has stepped, so that the finished review must not move them.
    pub has_stepped: bool,
    /// Whether the player has asked to be told the better move.
    pub is_better_move_wanted: bool,
    /// Whether the screen on top of this one is a retry.
    pub is_retrying: bool,
}

impl ReviewScreen {
    /// Opens on the player's first move, and goes to the one that decided the game once that is known.
    pub fn new(game: Match) -> Self {
        let first_own =
            (0..game.plies()).find(|&ply| game.turn_at(ply) == Some(game.roster().host));
        Self {
            review: Review::new(&game),
            game,
            selection: Selection::at(first_own.map_or(0, |ply| ply + 1)),
            has_stepped: false,
            is_better_move_wanted: false,
            is_retrying: false,
        }
    }

    /// The number of moves before the one under discussion. At the start, no move is.
    pub fn ply(&self) -> Option<usize> {
        self.selection.index.checked_sub(1)
    }

    /// Where a retry would start: just before this move, if a person made it.
    pub fn retry_ply(&self) -> Option<usize> {
        let ply = self.ply().unwrap_or(0);
        if self.game.is_human_turn_at(ply) { Some(ply) } else { None }
    }

    /// A sentence that gives a better move than the one under discussion, if there was one.
    pub fn better_move(&self) -> Option<String> {
        self.review.better(self.ply()?)
    }

    /// What decides the game after the move under discussion, while the board shows that position.
    pub fn reason(&self) -> Option<&Reason> {
        if self.shows_better_move() { None } else { self.review.reason(self.ply()?) }
    }

    /// The marks on the board: the better move while that is told, and otherwise those of the reason.
    pub fn pins(&self) -> &[Pin] {
        match (self.ply(), self.reason()) {
            (Some(ply), _) if self.shows_better_move() => self.review.better_places[ply].as_slice(),
            (_, Some(reason)) => &reason.pins,
            _ => &[],
        }
    }

    pub fn shows_better_move(&self) -> bool {
        self.is_better_move_wanted && self.better_move().is_some()
    }

    /// The board shows the position after the move, or the one before it while a better move is told.
    pub fn ply_on_board(&self) -> usize {
        if self.shows_better_move() { self.selection.index - 1 } else { self.selection.index }
    }

    /// Whether the words under the board tell of a line that is still to be played.
    pub fn tells_of_a_line(&self) -> bool {
        let standing = self.ply().and_then(|ply| self.review.judgement(ply)?.standing);
        let is_decided = standing.is_some_and(|standing| standing != 0.0);
        (self.shows_better_move() || is_decided) && self.game.turn_at(self.ply_on_board()).is_some()
    }
}
