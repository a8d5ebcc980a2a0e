//! The trait for one game's part of the screen: a cursor, keys to moves, and drawing.

use std::time::Duration;

use super::{Area, Canvas, Hue, Input, KeyHint, Mode};
use crate::ai::{Ai, Analysis};

pub trait Board: Ai {
    /// What the player has pointed at or typed, but not yet played.
    type Cursor: Default;

    const HUE: Hue;

    /// What the coach does on this board, to follow "it".
    const COACH: &'static str = "marks each move W, D or L: a win, a draw or a loss";

    /// Whether a solo player is shown the time taken.
    const TIMED: bool = false;

    /// The game's picture on the menu, at least 11 columns by 5 rows.
    fn picture(canvas: &mut Canvas, area: Area);

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, area: Area);

    /// Moves the cursor, or makes a move. The rules, not the board, refuse an illegal one.
    fn input(&self, cursor: &mut Self::Cursor, input: &Input) -> Option<Self::Move>;

    /// The keys that [`Board::input`] answers to, the most needed first.
    fn keys(&self, cursor: &Self::Cursor) -> Vec<KeyHint>;

    /// What to do now, to follow "Your turn:".
    fn instruction(&self, cursor: &Self::Cursor) -> String;

    /// Fits the cursor to this position, which the game has just reached.
    fn settle(&self, _cursor: &mut Self::Cursor) {}

    /// Puts the cursor on a move that a hint suggests.
    fn point(&self, _cursor: &mut Self::Cursor, _mv: &Self::Move) {}

    fn mode(&self, _cursor: &Self::Cursor) -> Mode {
        Mode::Commands
    }

    /// How long a person needs to see this position before the computer moves on from it. Unlike
    /// the computer's usual pause, it is kept when animations are off.
    fn time_to_look(&self) -> Duration {
        Duration::ZERO
    }
}

/// What a board shows besides the position.
pub struct Scene<'a, G: Board> {
    /// Present while a person is on turn.
    pub cursor: Option<&'a G::Cursor>,
    /// The move just made, and the position before it.
    pub last: Option<(&'a G, &'a G::Move)>,
    /// How far that move's animation has come, from 0 to 1.
    pub progress: f32,
    /// Present while the coach is on.
    pub coach: Option<&'a Analysis<G::Move>>,
}

impl<G: Board> Scene<'_, G> {
    /// The last move, while it is still being animated.
    pub fn in_motion(&self) -> Option<(&G, &G::Move)> {
        self.last.filter(|_| self.progress < 1.0)
    }
}
