//! Draws the word as far as it is known, and the line under it where the player types or answers.

use super::cursor_view::{Cursor, PLACES_GROUP, SEND_BUTTON};
use super::moves::Task;
use super::rules::Hangman;
use super::sheet::{BLANK, Slot};
use crate::games::Scene;
use crate::ui::prelude::*;
use crate::words::letters;

/// This mark stands for each letter of a secret word while it is typed.
const MASK: char = '•';
/// A large letter is this many pixels wide and high.
const LETTER_PIXELS: u16 = 5;
const LARGEST_SCALE: u16 = 3;

/// The size of one place of the word, which is a letter over a line, and the gap to the next place.
#[derive(Clone, Copy)]
struct PlaceSize {
    width: u16,
    height: u16,
    gap: u16,
}

/// The sizes for letters of ordinary text, the wider first.
const SMALL_SIZES: [PlaceSize; 2] =
    [PlaceSize { width: 3, height: 2, gap: 1 }, PlaceSize { width: 1, height: 2, gap: 1 }];
const SMALLEST_SIZE: PlaceSize = PlaceSize { width: 1, height: 2, gap: 0 };

impl PlaceSize {
    fn fits(self, count: usize, room: Rect) -> bool {
        (self.width + self.gap) * count as u16 <= room.width + self.gap
            && self.height <= room.height
    }
}

/// One place of the word.
struct LetterOnLine<'a> {
    letter: &'a str,
    style: Style,
    line: Style,
}

impl StatefulWidget for LetterOnLine<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let [letter, line] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        fill("━", self.line, line, buf);
        match BigText::fitted(self.letter, LARGEST_SCALE, letter, self.style, ui) {
            Some(big) => big.render(letter, buf),
            None => centered(self.letter, self.style.bold()).render(middle_row(letter), buf),
        }
        hold_in_place(letter, buf);
    }
}

impl Hangman {
    /// What each place of the word shows. While the setter chooses a word, the places show only
    /// how long it is.
    pub(super) fn slots_on_screen(&self, cursor: Option<&Cursor>) -> Vec<Slot> {
        if self.sheet().has_word() {
            return self.slots();
        }

        let Some(cursor) = cursor else { return Vec::new() };
        let repeated = |key: char, count: usize| vec![Slot { key, text: key.to_string() }; count];
        if self.task() == Task::GiveLength {
            repeated(BLANK, cursor.length())
        } else if let Some(secret) = &cursor.word {
            repeated(MASK, secret.text().chars().count())
        } else {
            Vec::new()
        }
    }

    /// Lays out a word of `count` places, as large as `room` allows.
    pub(super) fn word_row(&self, room: Rect, count: usize, ui: &Ui) -> Grid {
        let mut sizes = Vec::new();
        for &scale in self.large_letter_scales(ui) {
            let width = LETTER_PIXELS * scale;
            // A row is as high as two columns are wide, and the line takes one more row.
            let height = width.div_ceil(2) + 1;
            sizes.push(PlaceSize { width, height, gap: 2 * scale });
            sizes.push(PlaceSize { width, height, gap: scale });
        }
        sizes.extend(SMALL_SIZES);

        let size = sizes.into_iter().find(|size| size.fits(count, room)).unwrap_or(SMALLEST_SIZE);
        Grid::row(room, count, Size::new(size.width, size.height), size.gap)
            .mirrored(self.runs_right_to_left())
    }

    /// Only a to z have large forms, and an odd scale needs half blocks.
    fn large_letter_scales(&self, ui: &Ui) -> &'static [u16] {
        if !self.lexicon.is_plain() {
            &[]
        } else if ui.glyphs.has_detail() {
            &[LARGEST_SCALE, 2, 1]
        } else {
            &[2]
        }
    }

    pub(super) fn draw_word(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let slots = self.slots_on_screen(scene.cursor);
        let places = self.word_row(area, slots.len(), ui);
        let first_blank = slots.iter().position(|slot| slot.key == BLANK);

        for (index, slot) in slots.iter().enumerate() {
            let place = places.cell(index);
            if letters::is_separator(slot.key) {
                centered(&slot.text, STRONG).render(middle_row(place), buf);
                continue;
            }
            self.draw_letter(scene, index, slot, place, buf, ui);

            let Some(cursor) = scene.cursor else { continue };
            if matches!(self.task(), Task::Answer(_)) {
                draw_place_number(cursor, index, place, buf, ui);
            } else if cursor.pointed.is_none() && first_blank == Some(index) {
                ui.focus_middle(place);
            }
        }
    }

    fn draw_letter(
        &self,
        scene: &Scene<Self>,
        index: usize,
        slot: &Slot,
        place: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        if let Task::Answer(asked) = self.task()
            && scene.cursor.is_some_and(|cursor| cursor.marked.contains(index))
        {
            let letter = &self.spelling().capital(asked);
            LetterOnLine { letter, style: ACCENT, line: ACCENT }.render(place, buf, ui);
        } else if slot.key == BLANK {
            let solution = self.solution_to_show();
            let letter = letters::glyphs(&solution).nth(index).unwrap_or("");
            LetterOnLine { letter, style: BAD, line: QUIET }.render(place, buf, ui);
        } else {
            let stands_out = self.sheet().is_solved() || self.was_just_found(scene, index);
            let style = if stands_out { ACCENT } else { TEXT };
            LetterOnLine { letter: &slot.text, style, line: ACCENT }.render(place, buf, ui);
        }
    }

    /// The word in capitals, to fill the blanks once the game is over. Until then it is empty.
    fn solution_to_show(&self) -> String {
        match self.solution() {
            Some(word) if !self.word_contradicts_answers() => self.spelling().capitals(word),
            _ => String::new(),
        }
    }

    /// Whether the move that is being animated changed this place.
    fn was_just_found(&self, scene: &Scene<Self>, index: usize) -> bool {
        let Some((before, _)) = scene.in_motion() else { return false };
        before.sheet().pattern.get(index) != self.sheet().pattern.get(index)
    }

    /// Draws the line under the word: what is being typed, or the button that sends an answer.
    pub(super) fn draw_entry(&self, cursor: &Cursor, row: Rect, buf: &mut Buffer, ui: &mut Ui) {
        if let Task::Answer(letter) = self.task() {
            draw_send_button(cursor, &self.spelling().capital(letter), row, buf, ui);
        } else if let Some(word) = &cursor.word {
            let shown = if self.task() == Task::SetSecret { "" } else { word.text() };
            draw_typed_word(self.spelling().capitals(shown), row, buf, ui);
        }
    }
}

/// Draws the number under a place, by which the setter can mark it.
fn draw_place_number(cursor: &Cursor, index: usize, place: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let is_pointed = cursor.place == Some(index);
    let style = if is_pointed { FOCUS } else { QUIET };
    let under = row_below(place);
    let number = label(&(index + 1).to_string(), style, under, buf);

    ui.on_click(place.union(under), Input::ClickIn(PLACES_GROUP, index));
    if is_pointed {
        ui.focus(number);
    }
}

fn draw_send_button(cursor: &Cursor, letter: &str, row: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let text =
        if cursor.marked.is_empty() { format!(" No {letter} ") } else { " That is all ".into() };
    let is_pointed = cursor.place.is_none();
    let style = if is_pointed { FOCUS } else { TEXT.underlined() };
    let button = label(&text, style, row, buf);

    ui.on_click(button, Input::ClickIn(PLACES_GROUP, SEND_BUTTON));
    if is_pointed {
        ui.focus(button);
    }
}

fn draw_typed_word(word: String, row: Rect, buf: &mut Buffer, ui: &mut Ui) {
    const PROMPT_WIDTH: u16 = 2;
    // The caret takes one more column, after the word.
    let line = middle(row, PROMPT_WIDTH + width(&word) + 1, 1);
    let [prompt, field] = line.layout(&Layout::horizontal([Length(PROMPT_WIDTH), Fill(1)]));
    Span::styled("›", STRONG).render(prompt, buf);
    TextField::new(word).render(field, buf, ui);
}
