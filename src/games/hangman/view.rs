//! Lays Hangman out on the screen: the gallows, the word and the alphabet.

use super::art::{Alphabet, lives};
use super::cursor_view::Cursor;
use super::gallows_art::Gallows;
use super::moves::{Move, Task};
use super::rules::Hangman;
use crate::games::{Board, Scene};
use crate::prose::count;
use crate::ui::prelude::*;

/// In a larger window, the board stays this size.
const LARGEST_BOARD: Size = Size::new(190, 48);
/// From this height on, the word always has a row under it for the numbers of its places.
const TALL_BOARD: u16 = 20;
/// From this width on, the alphabet has room for its largest keys.
const WIDE_BOARD: u16 = 160;
/// The most rows that everything but the word takes.
const MOST_ROWS_BESIDES_WORD: u16 = 26;
/// A blank row goes above the word if at least this many rows are left there.
const ROWS_FOR_GAP: u16 = 12;

const NARROWEST_GALLOWS: u16 = 11;
const GUESSES_WIDTH: u16 = 68;
const WIDE_GUESSES_WIDTH: u16 = 100;

/// A picture on the menu that has fewer rows than this has a caption under its gallows.
const CAPTION_BELOW_ROWS: u16 = 9;

/// The parts of the board, from top to bottom.
struct Rows {
    /// The gallows and the guesses share this part.
    top: Rect,
    word: Rect,
    entry: Rect,
}

impl Hangman {
    /// The word gets its rows first, and leaves the other parts at least what they need.
    fn split_into_rows(&self, cursor: Option<&Cursor>, area: Rect, ui: &Ui) -> Rows {
        let is_answering = matches!(self.task(), Task::Answer(_));
        let numbers_height = if is_answering || area.height >= TALL_BOARD { 1 } else { 0 };
        let entry_height = 1;
        let rows_under = numbers_height + entry_height;
        let least_rows_above = if self.sheet().is_over() { 4 } else { 6 };

        let fair_share = (area.height * 2 / 5).max(4);
        let rows_free = area.height.saturating_sub(least_rows_above + rows_under);
        let room = Rect { height: fair_share.min(rows_free), ..area };
        let place_count = self.slots_on_screen(cursor).len();
        let word_height = self.word_row(room, place_count, ui).cell.height;

        let rows_above = area.height.saturating_sub(word_height + rows_under);
        let gap = if rows_above >= ROWS_FOR_GAP { 1 } else { 0 };
        let layout = Layout::vertical([
            Fill(1),
            Length(gap),
            Length(word_height),
            Length(numbers_height),
            Length(entry_height),
        ]);
        let board = area.centered_vertically(Length(word_height + MOST_ROWS_BESIDES_WORD));
        let [top, _, word, _, entry] = board.layout(&layout);
        Rows { top, word, entry }
    }

    /// The gallows as it is at this moment of the last move's animation.
    fn gallows(&self, scene: &Scene<Self>) -> Gallows {
        let sheet = self.sheet();
        if sheet.has_word() && sheet.is_solved() {
            return Gallows::Escaped;
        }

        // The position before may show the other guesser's sheet, with more misses.
        let misses_before = match scene.last {
            Some((before, _)) => before.sheet().misses().min(sheet.misses()),
            None => 0,
        };
        let new_misses = sheet.misses() - misses_before;
        let misses_drawn = misses_before as f32 + new_misses as f32 * scene.progress;
        let color = if sheet.misses_left() == 0 { Color::Red } else { Color::White };
        Gallows::Hanging { share: misses_drawn / sheet.limit as f32, color }
    }

    /// Draws the gallows, and the guesses beside it.
    fn draw_top(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let gallows_width = gallows_width(area);
        let guesses_width =
            if area.width >= WIDE_BOARD { WIDE_GUESSES_WIDTH } else { GUESSES_WIDTH };
        let both = area.centered_horizontally(Length(gallows_width + guesses_width));
        let [left, guesses] = both.layout(&Layout::horizontal([Length(gallows_width), Fill(1)]));
        let [_, gallows] = left.layout(&Layout::vertical([Length(1), Fill(1)]));

        self.gallows(scene).render(gallows, buf, ui);
        self.draw_guesses(scene, guesses, buf, ui);
    }

    /// Draws the clue, the lives and the alphabet.
    fn draw_guesses(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        // The block grows in steps, each with room for a larger alphabet.
        let (height, gap) = match area.height {
            ..10 => (area.height, 0),
            10..16 => (11, 1),
            16..24 => (16, 1),
            24.. => (24, 2),
        };
        let rows = Layout::vertical([Length(gap), Length(2), Length(1 + gap), Fill(1)]);
        let [_, clue, hearts, alphabet] = area.centered_vertically(Length(height)).layout(&rows);

        if !self.clue.is_empty() {
            paragraph(&format!("Clue: {}", self.clue), ACCENT.bold(), clue).render(clue, buf);
        }
        lives(self.sheet(), hearts.width).render(hearts, buf);
        if alphabet.height >= 2 {
            let pointed = scene.cursor.and_then(|cursor| cursor.pointed);
            Alphabet { sheet: self.sheet(), coach: scene.coach, pointed }.render(alphabet, buf, ui);
        }
    }

    /// The keys for typing a letter or a word.
    fn typing_keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        if cursor.pointed.is_some() {
            return vec![KeyHint::left_right("move"), KeyHint::choose("pick")];
        }

        let keyboard = &self.sheet().keyboard;
        let is_latin = !keyboard.is_empty() && keyboard.iter().all(char::is_ascii);
        let letters = if is_latin { "a-z" } else { "letters" };
        let mut keys = if cursor.word.is_some() {
            vec![KeyHint::Fixed(letters, "type"), KeyHint::choose("done")]
        } else {
            vec![KeyHint::Fixed(letters, "guess"), KeyHint::choose("whole word")]
        };
        if !is_latin && !keyboard.is_empty() {
            keys.insert(1, KeyHint::left_right("pick a letter"));
        }
        keys
    }
}

/// The gallows is square if it can be. It gets at most three tenths of the width, and a fifth of
/// any columns that a wide window adds.
fn gallows_width(area: Rect) -> u16 {
    const USUAL_WIDTH: u16 = 76;
    let square = area.height.saturating_sub(1) * 2;
    let widest = area.width * 3 / 10 + area.width.saturating_sub(USUAL_WIDTH) / 5;
    square.max(NARROWEST_GALLOWS).min(widest)
}

impl Board for Hangman {
    type Cursor = Cursor;

    const COLOR: Color = Color::Green;
    const COACH: &'static str = "shows the percentage of fitting words with each letter";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let caption_height = if area.height < CAPTION_BELOW_ROWS { 1 } else { 0 };
        let gallows = Rect { height: area.height.saturating_sub(caption_height), ..area };
        centered("W _ R _", STRONG).render(row(area, gallows.height), buf);
        Gallows::Hanging { share: 1.0, color: Self::COLOR }.render(gallows, buf, ui);
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let area = middle(area, LARGEST_BOARD.width, LARGEST_BOARD.height);
        let rows = self.split_into_rows(scene.cursor, area, ui);

        self.draw_word(scene, rows.word, buf, ui);
        if let Some(cursor) = scene.cursor {
            self.draw_entry(cursor, rows.entry, buf, ui);
        }
        self.draw_top(scene, rows.top, buf, ui);
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        cursor.input(self, input)
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        match self.task() {
            Task::GiveLength => vec![KeyHint::left_right("length"), KeyHint::choose("ready")],
            Task::Answer(_) if cursor.place.is_some() => {
                vec![KeyHint::left_right("move"), KeyHint::choose("mark")]
            }
            Task::Answer(_) => vec![
                KeyHint::Fixed("1-9", "mark"),
                KeyHint::left_right("move"),
                KeyHint::choose("answer"),
            ],
            Task::Guess | Task::SetSecret | Task::Reveal => self.typing_keys(cursor),
        }
    }

    fn instruction(&self, cursor: &Cursor) -> String {
        match self.task() {
            Task::GiveLength => {
                format!("think of a word. Has it {}?", count(cursor.length(), "letter"))
            }
            Task::Answer(letter) => {
                let letter = self.spelling().capital(letter);
                format!("mark every {letter} in your word, if it has any.")
            }
            Task::SetSecret => "type a secret word. It is not shown.".into(),
            Task::Reveal => "you beat me! What was your word?".into(),
            Task::Guess if cursor.word.is_some() => {
                "type the whole word, or nothing to go back to letters.".into()
            }
            Task::Guess => "type a letter.".into(),
        }
    }

    fn settle(&self, cursor: &mut Cursor) {
        *cursor = Cursor::for_task(self.task());
    }

    fn mode(&self) -> Mode {
        if self.task() == Task::SetSecret { Mode::Text } else { Mode::Letters }
    }
}
