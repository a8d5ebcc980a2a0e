//! Hangman on the screen: the gallows, the word and the alphabet.

use super::art::{Alphabet, Gallows, Slot, lives, word_row};
use super::moves::{Move, Task};
use super::rules::Hangman;
use super::sheet::{BLANK, Places};
use crate::game::Game;
use crate::games::{Board, Scene};
use crate::prose::count;
use crate::ui::prelude::*;
use crate::words::letters::{self, LONGEST};

/// The group of the word's places, for clicks.
const PLACES: usize = 0;
const USUAL_LENGTH: usize = 6;

#[derive(Debug, Default)]
pub struct Cursor {
    /// A whole word that is being typed.
    word: Option<TextField>,
    /// The letter of the alphabet that the arrows have reached, for a keyboard that lacks it.
    pointed: Option<usize>,
    length: Option<usize>,
    /// The place that the setter points at; `None` is the button that sends the answer.
    place: Option<usize>,
    marked: Places,
}

impl Hangman {
    /// What each place of the word shows. Before there is a word, they stand for its length.
    fn slots(&self, cursor: Option<&Cursor>) -> Vec<String> {
        match cursor {
            _ if !self.sheet().pattern.is_empty() => self.spelled(self.sheet()),
            Some(cursor) if self.task() == Task::GiveLength => {
                vec![BLANK.into(); cursor.length.unwrap_or(USUAL_LENGTH)]
            }
            Some(Cursor { word: Some(word), .. }) => {
                vec!["•".into(); word.text().chars().count()]
            }
            _ => Vec::new(),
        }
    }

    /// While the setter answers, each place has its number under it.
    fn draw_word(&self, scene: &Scene<Self>, places: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let slots = self.slots(scene.cursor);
        let solution =
            self.spelling().capitals(self.solution().filter(|_| !self.is_muddled()).unwrap_or(""));
        let first_blank = slots.iter().position(|slot| slot.starts_with(BLANK));
        for (at, tile) in places.cells() {
            let slot = slots[at].as_str();
            let slot_in = |position: &Self| position.sheet().pattern.get(at).copied();
            let is_new =
                scene.in_motion().is_some_and(|(before, _)| slot_in(before) != slot_in(self));
            let marked = scene.cursor.is_some_and(|cursor| cursor.marked >> at & 1 == 1);
            let (letter, style, edge) = match self.task() {
                _ if slot.starts_with(letters::is_separator) => {
                    centered(slot, STRONG).render(middle_row(tile), buf);
                    continue;
                }
                Task::Answer(letter) if marked => (&*self.shout(letter), ACCENT, ACCENT),
                _ if slot.starts_with(BLANK) => {
                    (letters::glyphs(&solution).nth(at).unwrap_or(""), BAD, QUIET)
                }
                _ => (slot, if is_new || self.sheet().is_solved() { ACCENT } else { TEXT }, ACCENT),
            };
            Slot { letter, style, line: edge }.render(tile, buf, ui);

            if let (Task::Answer(_), Some(cursor)) = (self.task(), scene.cursor) {
                let under = row_below(tile);
                let pointed = cursor.place == Some(at);
                let number =
                    label(&(at + 1).to_string(), if pointed { FOCUS } else { QUIET }, under, buf);
                ui.on_click(tile.union(under), Input::ClickIn(PLACES, at));
                if pointed {
                    ui.focus(number);
                }
            } else if scene.cursor.is_some_and(|cursor| cursor.pointed.is_none())
                && first_blank == Some(at)
            {
                ui.focus_middle(tile);
            }
        }
    }

    /// The line under the word: what is being typed, or the button that sends an answer.
    fn draw_entry(&self, cursor: &Cursor, row: Rect, buf: &mut Buffer, ui: &mut Ui) {
        if let Task::Answer(letter) = self.task() {
            let none = format!(" No {} ", self.shout(letter));
            let text = if cursor.marked == 0 { &none } else { " That is all " };
            let style = if cursor.place.is_none() { FOCUS } else { TEXT.underlined() };
            let button = label(text, style, row, buf);
            ui.on_click(button, Input::ClickIn(PLACES, LONGEST));
            if cursor.place.is_none() {
                ui.focus(button);
            }
        } else if let Some(word) = &cursor.word {
            let is_secret = self.task() == Task::SetSecret;
            let shown = self.spelling().capitals(if is_secret { "" } else { word.text() });
            let [prompt, field] =
                middle(row, width(&shown) + 3, 1).layout(&Layout::horizontal([Length(2), Fill(1)]));
            Span::styled("›", STRONG).render(prompt, buf);
            TextField::new(shown).render(field, buf, ui);
        }
    }

    /// The clue, the lives and the alphabet.
    fn draw_guesses(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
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
        let pointed = scene.cursor.and_then(|cursor| cursor.pointed);
        if alphabet.height >= 2 {
            Alphabet { sheet: self.sheet(), coach: scene.coach, pointed }.render(alphabet, buf, ui);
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
                let place = stepped(cursor.place.unwrap_or(length), step, length + 1);
                cursor.place = (place < length).then_some(place);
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

    /// A letter is typed, clicked, or reached with the arrows and chosen.
    fn input_letter(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        let alphabet = &self.sheet().alphabet;
        let picked = match (input, input.direction(), cursor.pointed.take()) {
            (_, Some((step, 0)), pointed) => {
                let first = if step < 0 { alphabet.len() - 1 } else { 0 };
                cursor.pointed =
                    Some(pointed.map_or(first, |at| stepped(at, step, alphabet.len())));
                return None;
            }
            (&Input::Click(at), ..) | (&Input::CHOOSE, _, Some(at)) => Some(*alphabet.get(at)?),
            _ => None,
        };
        match (picked, input) {
            _ if cursor.word.is_some() => {
                self.input_word(cursor, &picked.map_or(input.clone(), Input::Char))
            }
            (Some(letter), _) => Some(Move::Letter(letter)),
            (None, &Input::Char(c)) => Move::guess(&c.to_string(), self.spelling()),
            (None, input) => {
                cursor.word = (*input == Input::CHOOSE).then(TextField::default);
                None
            }
        }
    }

    fn input_word(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        let word = cursor.word.as_mut()?;
        if *input != Input::CHOOSE {
            word.edit(input, LONGEST);
            return None;
        }
        let word = self.spelling().tidy(&word.take());
        self.settle(cursor);
        match self.task() {
            Task::SetSecret => Some(Move::Secret(word)),
            Task::Reveal => Some(Move::Reveal(Some(word).filter(|word| !word.is_empty()))),
            _ => self.read(&word).ok(),
        }
    }
}

impl Board for Hangman {
    type Cursor = Cursor;

    const COLOR: Color = Color::Green;
    const COACH: &'static str = "shows the percentage of fitting words with each letter";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let gallows = Rect { height: area.height.saturating_sub((area.height < 9).into()), ..area };
        centered("W _ R _", STRONG).render(row(area, gallows.height), buf);
        Gallows::Hanging(1.0, Self::COLOR).render(gallows, buf, ui);
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let area = middle(area, 190, 48);
        let scales: &[u16] = match (self.lexicon.is_plain(), ui.glyphs.has_detail()) {
            (true, true) => &[3, 2, 1],
            (true, false) => &[2],
            (false, _) => &[],
        };
        // The word comes first, and leaves the rest only what it needs.
        let under = 1 + u16::from(matches!(self.task(), Task::Answer(_)) || area.height >= 20);
        let least = if self.sheet().is_over() { 4 } else { 6 };
        let tallest = (area.height * 2 / 5).max(4).min(area.height.saturating_sub(least + under));
        let count = self.slots(scene.cursor).len();
        let height = word_row(Rect { height: tallest, ..area }, count, scales).cell.height;
        let gap = u16::from(area.height >= height + under + 12);
        let rows =
            Layout::vertical([Fill(1), Length(gap), Length(height), Length(under - 1), Length(1)]);
        let [top, _, word, _, entry] = area.centered_vertically(Length(height + 26)).layout(&rows);
        self.draw_word(scene, word_row(word, count, scales), buf, ui);
        if let Some(cursor) = scene.cursor {
            self.draw_entry(cursor, entry, buf, ui);
        }

        let gallows_width = (top.height.saturating_sub(1) * 2)
            .max(11)
            .min(top.width * 3 / 10 + top.width.saturating_sub(76) / 5);
        let top = top
            .centered_horizontally(Length(gallows_width + if top.width >= 160 { 100 } else { 68 }));
        let [gallows, guesses] = top.layout(&Layout::horizontal([Length(gallows_width), Fill(1)]));
        let sheet = self.sheet();
        let before =
            scene.last.map_or(0, |(before, _)| before.sheet().misses()).min(sheet.misses());
        let misses = before as f32 + (sheet.misses() - before) as f32 * scene.progress;
        let color = if sheet.misses_left() == 0 { Color::Red } else { Color::White };
        let is_found = sheet.is_solved() && !sheet.pattern.is_empty();
        let [_, gallows] = gallows.layout(&Layout::vertical([Length(1), Fill(1)]));
        let hanging = Gallows::Hanging(misses / sheet.limit as f32, color);
        let figure = if is_found { Gallows::Escaped } else { hanging };
        figure.render(gallows, buf, ui);
        self.draw_guesses(scene, guesses, buf, ui);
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
                let moved = input.direction().map(|(dx, dy)| now.saturating_add_signed(dx - dy));
                cursor.length = typed.or(moved.map(|to| to.clamp(2, LONGEST))).or(cursor.length);
            }
            _ => return self.input_letter(cursor, input),
        }
        None
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let is_latin = self.sheet().alphabet.iter().all(char::is_ascii);
        let letters = |does| KeyHint::Fixed(if is_latin { "a-z" } else { "letters" }, does);
        let (step, choose) = (KeyHint::left_right("move"), KeyHint::choose);
        let pick = (!is_latin).then(|| KeyHint::left_right("pick a letter"));
        match self.task() {
            Task::GiveLength => vec![KeyHint::left_right("length"), choose("ready")],
            Task::Answer(_) if cursor.place.is_some() => vec![step, choose("mark")],
            Task::Answer(_) => vec![KeyHint::Fixed("1-9", "mark"), step, choose("answer")],
            _ if cursor.pointed.is_some() => vec![step, choose("pick")],
            _ if cursor.word.is_some() => {
                [letters("type"), choose("done")].into_iter().chain(pick).collect()
            }
            _ => [letters("guess"), choose("whole word")].into_iter().chain(pick).collect(),
        }
    }

    fn instruction(&self, cursor: &Cursor) -> String {
        let length = count(cursor.length.unwrap_or(USUAL_LENGTH), "letter");
        match self.task() {
            Task::GiveLength => format!("think of a word. Has it {length}?"),
            Task::Answer(c) => format!("mark every {} in your word, if it has any.", self.shout(c)),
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
        *cursor = Cursor { word: types.then(TextField::default), ..Cursor::default() };
    }

    fn mode(&self) -> Mode {
        if self.task() == Task::SetSecret { Mode::Text } else { Mode::Letters }
    }
}
