//! Hangman on the screen: the gallows, the word and the alphabet.

use super::art::{draw_alphabet, draw_gallows, draw_lives};
use super::moves::{Move, Task};
use super::rules::Hangman;
use super::sheet::{BLANK, Places};
use super::text::shout;
use crate::game::Game;
use crate::prose::count;
use crate::ui::widgets::{LetterTiles, clue, stepped};
use crate::ui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Mode, Scene};
use crate::words::letters::{self, LONGEST, capitals};

/// The group of the word's places, for clicks.
const PLACES: usize = 0;
const USUAL_LENGTH: usize = 6;

#[derive(Debug, Default)]
pub struct Cursor {
    /// A whole word that is being typed.
    word: Option<String>,
    length: Option<usize>,
    /// The place that the setter points at; `None` is the button that sends the answer.
    place: Option<usize>,
    marked: Places,
}

impl Hangman {
    fn draw_word(&self, scene: &Scene<Self>, canvas: &mut Canvas, area: Area) {
        let sheet = self.sheet();
        let mut slots = self.spelled(sheet);
        if sheet.pattern.is_empty() {
            slots = match scene.cursor {
                Some(cursor) if self.task() == Task::GiveLength => {
                    vec![BLANK.into(); cursor.length.unwrap_or(USUAL_LENGTH)]
                }
                Some(Cursor { word: Some(word), .. }) => vec!["•".into(); word.chars().count()],
                _ => Vec::new(),
            };
        }
        let solution: Vec<&str> =
            letters::glyphs(self.solution().filter(|_| !self.is_muddled()).unwrap_or("")).collect();
        let tiles = LetterTiles::fit(area, slots.len());
        for (at, slot) in slots.iter().enumerate() {
            let tile = tiles.place(at as f32);
            let new = scene
                .in_motion()
                .is_some_and(|(before, _)| before.sheet().pattern.get(at) != sheet.pattern.get(at));
            let marked = scene.cursor.is_some_and(|cursor| cursor.marked >> at & 1 == 1);
            match (self.task(), solution.get(at)) {
                _ if slot.starts_with(letters::is_separator) => {
                    _ = canvas.centred(tile.middle_row(), slot, Ink::STRONG);
                }
                (Task::Answer(letter), _) if marked => {
                    LetterTiles::draw(canvas, tile, &shout(letter), Ink::ACCENT, Ink::ACCENT);
                }
                (_, Some(glyph)) if slot.starts_with(BLANK) => {
                    LetterTiles::draw(canvas, tile, &capitals(glyph), Ink::BAD, Ink::QUIET);
                }
                _ if slot.starts_with(BLANK) => {
                    LetterTiles::draw(canvas, tile, "", Ink::TEXT, Ink::QUIET);
                }
                _ => LetterTiles::draw(
                    canvas,
                    tile,
                    slot,
                    if new { Ink::ACCENT } else { Ink::TEXT },
                    Ink::ACCENT,
                ),
            }
            if let (Task::Answer(_), Some(cursor)) = (self.task(), scene.cursor) {
                let pointed = cursor.place == Some(at);
                let number = canvas.centred(
                    tile.row(tile.h),
                    &(at + 1).to_string(),
                    if pointed { Ink::FOCUS } else { Ink::QUIET },
                );
                canvas.target(Area { h: tile.h + 1, ..tile }, Input::ClickIn(PLACES, at));
                if pointed {
                    canvas.focus(number.x, number.y);
                }
            } else if slot.starts_with(BLANK)
                && !slots[..at].iter().any(|other| other.starts_with(BLANK))
                && scene.cursor.is_some()
            {
                canvas.focus(tile.centre(1, 1).x, tile.middle_row().y);
            }
        }
    }

    /// The line under the word: what is being typed, or the button that sends an answer.
    fn draw_entry(&self, cursor: &Cursor, canvas: &mut Canvas, row: Area) {
        if let Task::Answer(letter) = self.task() {
            let label = if cursor.marked == 0 {
                format!(" No {} ", shout(letter))
            } else {
                " That is all ".to_owned()
            };
            let button = canvas.centred(
                row,
                &label,
                if cursor.place.is_none() { Ink::FOCUS } else { Ink::TEXT.underlined() },
            );
            canvas.target(button, Input::ClickIn(PLACES, LONGEST));
            if cursor.place.is_none() {
                canvas.focus(button.x + 1, button.y);
            }
        } else if let Some(word) = &cursor.word {
            let shown = if self.task() == Task::SetSecret { "" } else { word };
            let entry = canvas.centred(row, &format!("› {}", capitals(shown)), Ink::STRONG);
            canvas.focus(entry.right(), entry.y);
        }
    }

    fn input_answer(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        let length = self.sheet().pattern.len();
        let place = match (input, input.direction()) {
            (_, Some((0, _))) => {
                cursor.place = cursor.place.xor(Some(0));
                return None;
            }
            (_, Some((step, _))) => {
                cursor.place = Some(stepped(cursor.place.unwrap_or(length), step, length + 1))
                    .filter(|&at| at < length);
                return None;
            }
            (&Input::CHOOSE, _) => cursor.place,
            (&Input::ClickIn(PLACES, at), _) => Some(at).filter(|&at| at < length),
            _ => Some((input.digit()? + 9) % 10),
        };
        let Some(place) = place else { return Some(Move::Answer(cursor.marked)) };
        // A place that is taken goes to the rules at once, which explain it.
        if self.sheet().blanks() >> place & 1 == 0 {
            return Some(Move::Answer(1 << place));
        }
        cursor.marked ^= 1 << place;
        None
    }

    fn input_word(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        let word = cursor.word.as_mut()?;
        match input {
            &Input::Char(c) if word.chars().count() < LONGEST => word.push(c),
            Input::Erase => _ = word.pop(),
            &Input::CHOOSE => {
                let word = letters::tidy(&std::mem::take(word)).into_owned();
                self.settle(cursor);
                return match self.task() {
                    Task::SetSecret => Some(Move::Secret(word)),
                    Task::Reveal => Some(Move::Reveal(Some(word).filter(|word| !word.is_empty()))),
                    _ => self.read(&word).ok(),
                };
            }
            _ => {}
        }
        None
    }
}

impl Board for Hangman {
    type Cursor = Cursor;

    const HUE: Hue = Hue::Green;
    const COACH: &'static str = "shows the percentage of fitting words with each letter";

    fn picture(canvas: &mut Canvas, mut area: Area) {
        if area.h < 9 {
            canvas.centred(area.cut_bottom(1), "W _ R _", Ink::STRONG);
        }
        draw_gallows(canvas, area, 1.0, Ink::ACCENT);
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, area: Area) {
        let sheet = self.sheet();
        let mut area = area.at_most(190, 48);
        let entry = area.cut_bottom(1);
        let tile_rows = match area.h {
            ..22 => 3,
            22..34 => 5,
            34..44 => 7,
            44.. => 10,
        };
        let mut word = area.cut_bottom(tile_rows + 1);
        word.cut_bottom(1);
        self.draw_word(scene, canvas, word);
        if let Some(cursor) = scene.cursor {
            self.draw_entry(cursor, canvas, entry);
        }

        area.cut_bottom(i32::from(area.h >= 10));
        let gallows_width = (area.h * 2).min(area.w * 3 / 10 + (area.w - 76).max(0) / 5);
        let mut side = area.at_most(gallows_width + if area.w >= 160 { 100 } else { 68 }, area.h);
        let before =
            scene.last.map_or(0, |(before, _)| before.sheet().misses()).min(sheet.misses());
        let misses = before as f32 + (sheet.misses() - before) as f32 * scene.progress;
        let ink = if sheet.misses_left() == 0 { Ink::BAD } else { Ink::TEXT };
        draw_gallows(canvas, side.cut_left(gallows_width), misses / sheet.limit as f32, ink);

        let (height, gap) = match side.h {
            ..10 => (side.h, 0),
            10..16 => (11, 1),
            16..24 => (16, 1),
            24.. => (24, 2),
        };
        side = side.at_most(side.w, height);
        side.cut_top(gap);
        clue(canvas, side.cut_top(2), &self.clue);
        draw_lives(canvas, side.cut_top(1 + gap), sheet);
        draw_alphabet(canvas, side, sheet, scene.coach);
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        match (self.task(), input) {
            (Task::Answer(_), _) => return self.input_answer(cursor, input),
            (Task::GiveLength, &Input::CHOOSE) => {
                return Some(Move::Length(cursor.length.unwrap_or(USUAL_LENGTH)));
            }
            (Task::GiveLength, _) => {
                let now = cursor.length.unwrap_or(USUAL_LENGTH);
                // No word has one letter, so a 1 can only be the first of two digits.
                let typed = input.digit().map(|digit| if now == 1 { 10 + digit } else { digit });
                let moved = input
                    .direction()
                    .map(|(dx, dy)| now.saturating_add_signed(dx - dy).clamp(2, LONGEST));
                cursor.length = typed.or(moved).or(cursor.length);
            }
            _ if cursor.word.is_some() => return self.input_word(cursor, input),
            (_, &Input::CHOOSE) => cursor.word = Some(String::new()),
            (_, &Input::Char(c)) if c.is_alphabetic() => {
                return Some(Move::Letter(letters::fold(c)));
            }
            (_, &Input::Click(index)) => {
                return self.sheet().alphabet.get(index).copied().map(Move::Letter);
            }
            _ => {}
        }
        None
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let is_latin = self.sheet().alphabet.iter().all(char::is_ascii);
        let letters = if is_latin { "a-z" } else { "letters" };
        match self.task() {
            Task::GiveLength => vec![KeyHint::left_right("length"), KeyHint::choose("ready")],
            Task::Answer(_) if cursor.place.is_some() => {
                vec![KeyHint::left_right("move"), KeyHint::choose("mark")]
            }
            Task::Answer(_) => {
                vec![
                    KeyHint::Fixed("1-9", "mark"),
                    KeyHint::left_right("move"),
                    KeyHint::choose("answer"),
                ]
            }
            _ if cursor.word.is_some() => {
                vec![KeyHint::Fixed(letters, "type"), KeyHint::choose("done")]
            }
            _ => vec![KeyHint::Fixed(letters, "guess"), KeyHint::choose("whole word")],
        }
    }

    fn instruction(&self, cursor: &Cursor) -> String {
        match self.task() {
            Task::GiveLength => format!(
                "think of a word. Has it {}?",
                count(cursor.length.unwrap_or(USUAL_LENGTH), "letter")
            ),
            Task::Answer(letter) => {
                format!("mark every {} in your word, if it has any.", shout(letter))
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
        let types = matches!(self.task(), Task::SetSecret | Task::Reveal);
        *cursor = Cursor { word: types.then(String::new), ..Cursor::default() };
    }

    fn mode(&self, _: &Cursor) -> Mode {
        if self.task() == Task::SetSecret { Mode::Text } else { Mode::Letters }
    }
}
