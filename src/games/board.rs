//! The trait for one game's part of the screen: a cursor, keys to moves, and drawing.

use std::time::Duration;

use crate::game::{Game, Pin, PinKind, Rating, Value, Weight};
use crate::ui::prelude::*;

/// The shades for a move's place, from the least weight to the greatest.
const SHADES: [&str; 4] = [" ", "░", "▒", "▓"];

/// In a window that is taller than the usual one, a place of this many rows gets large marks, and a
/// frame for the cursor.
const LARGE_PLACE: u16 = 5;
const USUAL_WINDOW_ROWS: u16 = 24;

/// A board knows the rules, but not the AI: it is handed the ratings that it shows.
///
/// ```standalone_crate
/// # use parlour::{ai, error, game, games, stop, ui};
/// # #[path = "../../examples/new_game/doubler/mod.rs"] mod doubler;
/// # use doubler::{Doubler, Step};
/// # use game::{Describe, Game, Seat, Seating, Status, Value};
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// use games::{Board, Scene};
/// use ratatui::prelude::*;
///
/// let start = Doubler::start(&Default::default(), &(), Seating::Duel { host: Seat::First })?;
/// assert_eq!(start.input(&mut (), &ui::Input::Char('2')), Some(Step::Double));
///
/// let mut buf = Buffer::empty(Rect::new(0, 0, 3, 3));
/// let scene = Scene { cursor: None, last: None, progress: 1.0, coach: &[], weights: &[], pins: &[] };
/// start.render(&scene, buf.area, &mut buf, &mut ui::Ui::new(ui::Glyphs::Unicode));
/// assert_eq!(buf[(1, 0)].symbol(), "2");
/// # Ok(()) }
/// ```
pub trait Board: Game {
    /// What the player has pointed at or typed, but not yet played.
    type Cursor: Default;

    const COLOR: Color;

    /// What the coach does on this board, as the rest of a sentence that begins with "it".
    const COACH: &'static str = "marks each move W, D or L for its result, or ? if unproved";

    /// Whether a solo player is shown the time taken.
    const TIMED: bool = false;

    /// The game's picture on the menu, at least 9 columns by 5 rows.
    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui);

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui);

    /// Moves the cursor, or makes a move. The rules, not the board, refuse an illegal one.
    fn input(&self, cursor: &mut Self::Cursor, input: &Input) -> Option<Self::Move>;

    /// The keys that [`Board::input`] answers to, the most needed first.
    fn keys(&self, cursor: &Self::Cursor) -> Vec<KeyHint>;

    /// What to do now, as the rest of a sentence that begins with "Your turn:".
    fn instruction(&self, cursor: &Self::Cursor) -> String;

    /// Fits the cursor to this position, which the game has just reached.
    fn settle(&self, _cursor: &mut Self::Cursor) {}

    /// Puts the cursor on a move that a hint suggests.
    fn point(&self, _cursor: &mut Self::Cursor, _mv: &Self::Move) {}

    /// Whether typed characters are commands or are meant for the board.
    fn mode(&self) -> Mode {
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
    /// There is a cursor only while a person is on turn.
    pub cursor: Option<&'a G::Cursor>,
    /// The move just made, and the position before it.
    pub last: Option<(&'a G, &'a G::Move)>,
    /// How far that move's animation has come, from 0 to 1.
    pub progress: f32,
    /// The moves that the coach has rated so far.
    pub coach: &'a [Rating<G::Move>],
    /// The weights that the `weighted` player gives the moves. They are shown in place of ratings.
    pub weights: &'a [Weight<G::Move>],
    /// The places that a reason speaks of.
    pub pins: &'a [Pin],
}

impl<G: Board> Scene<'_, G> {
    /// The last move, while it is still being animated.
    pub fn in_motion(&self) -> Option<(&G, &G::Move)> {
        if self.progress < 1.0 { self.last } else { None }
    }

    /// What to write on a move, in at most `columns`: its weight if it has one, or else its value.
    pub fn mark(&self, mv: &G::Move, columns: u16) -> Option<Span<'static>> {
        if let Some(weight) = self.weight(mv) {
            return Some(weight_mark(weight, columns));
        }
        let rating = self.rating(mv)?;
        Some(value_mark(rating.value))
    }

    /// Shades a move's place, the darker the greater its weight.
    pub fn shade(&self, mv: &G::Move, area: Rect, buf: &mut Buffer) {
        let Some(weight) = self.weight(mv) else { return };

        let mut least = weight;
        let mut most = weight;
        for other in self.weights {
            least = least.min(other.weight);
            most = most.max(other.weight);
        }

        let share = (weight - least) as f32 / (most - least).max(1) as f32;
        let darkest = SHADES.len() - 1;
        let darkness = (share * darkest as f32).ceil() as usize;
        fill(SHADES[darkness], ACCENT, area, buf);
    }

    pub fn rating(&self, mv: &G::Move) -> Option<&Rating<G::Move>> {
        self.coach.iter().find(|rating| rating.mv == *mv)
    }

    fn weight(&self, mv: &G::Move) -> Option<i32> {
        let found = self.weights.iter().find(|weight| weight.mv == *mv)?;
        Some(found.weight)
    }
}

/// What stands on a pinned place.
pub fn pin_mark(kind: PinKind) -> Span<'static> {
    match kind {
        PinKind::Move(number) => Span::styled(number.to_string(), ADVICE.bold()),
        PinKind::Decisive => Span::styled("!", ADVICE.bold()),
    }
}

fn is_large(place: Rect, buf: &Buffer) -> bool {
    place.height >= LARGE_PLACE && buf.area.height > USUAL_WINDOW_ROWS
}

/// Draws a mark in large letters, if its place is so large that one character would be lost there.
/// Returns whether it did.
pub fn draw_large_mark(mark: &Span, place: Rect, buf: &mut Buffer, ui: &Ui) -> bool {
    if !is_large(place, buf) {
        return false;
    }
    let scale = (place.height / LARGE_PLACE).min(2);
    let Some(large) = BigText::fitted(&mark.content, scale, padded(place, 1, 1), mark.style, ui)
    else {
        return false;
    };
    Clear.render(middle(place, large.width(), large.height()), buf);
    large.render(place, buf);
    true
}

/// Frames the cursor's place, if it is so large that two pointers would be lost there.
pub fn frame_large_place(place: Rect, style: Style, buf: &mut Buffer) {
    if is_large(place, buf) {
        framed(style).border_type(BorderType::Thick).render(place, buf);
    }
}

/// A weight that does not fit is left out, since a number that is cut short is another number.
fn weight_mark(weight: i32, columns: u16) -> Span<'static> {
    let number = weight.to_string();
    if width(&number) <= columns {
        Span::styled(number, STRONG)
    } else {
        Span::styled("…", STRONG)
    }
}

/// The letter that stands for a move's value, or a game's result.
pub fn value_mark(value: Option<Value>) -> Span<'static> {
    match value {
        Some(Value::Win) => Span::styled("W", GOOD.bold()),
        Some(Value::Draw) => Span::styled("D", STRONG),
        Some(Value::Loss) => Span::styled("L", BAD.bold()),
        None => Span::styled("?", QUIET),
    }
}
