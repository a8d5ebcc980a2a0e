//! Draws the record of the guesses: the lives that are left, and the alphabet.

use super::moves::Move;
use super::sheet::Sheet;
use crate::game::Rating;
use crate::prose::count;
use crate::ui::prelude::*;

const MOST_HEARTS: u32 = 10;
/// The columns that the words beside the hearts may need.
const LIVES_TEXT_WIDTH: u32 = 14;

/// The room that a key in a frame takes, with the gap to the next key. The larger is first.
const FRAMED_KEYS: [Size; 2] = [Size::new(10, 5), Size::new(6, 3)];
const FRAMED_KEYS_PER_ROW: u16 = 9;
const BARE_KEYS_PER_ROW: u16 = 13;
const WIDEST_BARE_KEY: u16 = 6;
/// A key with at least this many rows is drawn in a frame.
const ROWS_FOR_FRAME: u16 = 3;
/// A narrower key has no room for the percent sign.
const COLUMNS_FOR_PERCENT_SIGN: u16 = 4;
/// The coach's odds stand out from this likelihood up.
const GOOD_ODDS: f32 = 0.5;

/// The number of misses left, after a heart for each of them if there is room in `columns`.
pub fn lives(sheet: &Sheet, columns: u16) -> Line<'static> {
    let left = sheet.misses_left() as usize;
    let has_room =
        sheet.limit <= MOST_HEARTS && 2 * sheet.limit + LIVES_TEXT_WIDTH <= u32::from(columns);
    let hearts = if has_room { "♥ ".repeat(left) } else { String::new() };
    let dots = if has_room { "· ".repeat(sheet.misses() as usize) } else { String::new() };

    let words = format!("{dots} {} left", count(left, "miss"));
    let style = if left <= 1 { BAD.bold() } else { TEXT };
    (Span::styled(hearts, BAD) + Span::styled(words, style)).centered()
}

/// Every letter, marked as a hit or a miss. With the coach on, each untried one has its odds.
pub struct Alphabet<'a> {
    pub sheet: &'a Sheet,
    pub coach: &'a [Rating<Move>],
    /// The index of the letter that the arrows have reached.
    pub pointed: Option<usize>,
}

impl StatefulWidget for Alphabet<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let letters = self.sheet.keys();
        if letters.is_empty() {
            notice("There are too many characters to show. Type one.", QUIET, area, buf);
            return;
        }
        let keyboard =
            keyboard(area, letters.len() as u16).mirrored(self.sheet.has_right_to_left_keys());
        keyboard.clickable(ui);

        for (index, &letter) in letters.iter().enumerate() {
            let key = keyboard.cell(index);
            self.draw_key(letter, key, buf, ui);
            if self.pointed == Some(index) {
                highlight(key, buf, ui);
            }
            if let Some(odds) = self.odds_of(letter) {
                draw_odds(odds, key, buf);
            }
        }
    }
}

impl Alphabet<'_> {
    fn draw_key(&self, letter: char, key: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let is_tried = self.sheet.tried.contains(&letter);
        let (mark, style) = if !is_tried {
            ("", TEXT)
        } else if self.sheet.pattern.contains(&letter) {
            ("✓", GOOD.bold())
        } else {
            ("✗", BAD)
        };
        let text = self.sheet.spelling.capital(letter) + mark;

        if key.height >= ROWS_FOR_FRAME {
            let edge = if is_tried { style } else { QUIET };
            LetterTile { letter: &text, style, edge }.render(key, buf, ui);
        } else {
            let indent = if key.height == 2 { " " } else { "" };
            (Span::raw(indent) + Span::styled(text, style)).render(key, buf);
            hold_in_place(key, buf);
        }
    }

    fn odds_of(&self, letter: char) -> Option<f32> {
        let rating = self.coach.iter().find(|rating| rating.mv == Move::Letter(letter))?;
        rating.odds
    }
}

/// Shows that the arrows have reached a key.
fn highlight(key: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let place = if key.height >= ROWS_FOR_FRAME {
        padded(key, 1, 1)
    } else {
        // A key of two rows has its letter indented, so its highlight is a column wider.
        Rect { width: key.height + 1, ..row(key, 0) }
    };
    buf.set_style(place, FOCUS);
    ui.focus(middle(place, 1, 1));
}

/// Draws a percentage under a key; or, with no row for that, beside its letter.
fn draw_odds(odds: f32, key: Rect, buf: &mut Buffer) {
    let style = if odds >= GOOD_ODDS { GOOD.bold() } else { QUIET };
    // There is room for only two digits.
    let percent = ((odds * 100.0).ceil() as u32).min(99);
    let text = if key.height == 1 {
        percent.to_string()
    } else if key.width < COLUMNS_FOR_PERCENT_SIGN {
        format!("{percent:>2}")
    } else if odds < 1.0 {
        format!("{percent:>2}%")
    } else {
        "all".to_owned()
    };

    match key.height {
        0 | 1 => Span::styled(text, style).render(indented(key, 1), buf),
        2 => Span::styled(text, style).render(row(key, 1), buf),
        _ => {
            let bottom_edge = padded(row(key, key.height - 1), 1, 0);
            centered(text, style).render(bottom_edge, buf);
        }
    }
}

/// Lays out the keys of the alphabet, in frames if there is room.
fn keyboard(area: Rect, key_count: u16) -> Grid {
    let rows = key_count.div_ceil(FRAMED_KEYS_PER_ROW).max(1);
    for room in FRAMED_KEYS {
        if FRAMED_KEYS_PER_ROW * room.width <= area.width && rows * room.height <= area.height {
            let gap = Size::new(1, 0);
            let key = Size::new(room.width - gap.width, room.height);
            let columns = key_count.div_ceil(rows);
            return Grid::new(area, key_count.into(), columns.into(), key, gap);
        }
    }
    bare_keyboard(area, key_count)
}

fn bare_keyboard(area: Rect, key_count: u16) -> Grid {
    let rows_needed = |key_width: u16| {
        let keys_per_row = (area.width / key_width).clamp(1, BARE_KEYS_PER_ROW);
        key_count.div_ceil(keys_per_row).max(1)
    };

    // A key needs three columns. With no row for the odds under it, they need a fourth beside it.
    let odds_fit_under = 2 * rows_needed(3) <= area.height;
    let odds_fit_beside = rows_needed(4) <= area.height;
    let narrowest = if !odds_fit_under && odds_fit_beside { 4 } else { 3 };

    let width = (area.width / BARE_KEYS_PER_ROW).clamp(narrowest, WIDEST_BARE_KEY);
    let rows = rows_needed(width);
    let height = (area.height / rows).clamp(1, 2);
    let columns = key_count.div_ceil(rows);
    Grid::new(area, key_count.into(), columns.into(), Size::new(width, height), Size::ZERO)
}
