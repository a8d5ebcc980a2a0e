//! Word Scramble on the screen: a rack of letters, and slots that fill as the player types.

use super::results::Results;
use super::rules::{Move, Scramble};
use crate::game::{Game, Rating, Seat};
use crate::games::{Board, Scene};
use crate::ui::prelude::*;
use crate::words::letters::glyphs;

#[derive(Debug, Default)]
pub struct Cursor {
    /// Folded letters.
    typed: TextField,
    /// How many rounds were over when they were typed.
    round: usize,
    /// The tile that the arrows have reached, for a keyboard that lacks its letter.
    pointed: Option<usize>,
}

/// For each of `wanted`, the first place in `rack` with that letter that is not spoken for.
fn places_in(rack: &str, wanted: &str) -> Vec<Option<usize>> {
    let mut free: Vec<Option<char>> = rack.chars().map(Some).collect();
    let take = |letter| {
        free.iter().position(|&other| other == Some(letter)).inspect(|&at| free[at] = None)
    };
    wanted.chars().map(take).collect()
}

impl Scramble {
    /// One mark for each round: solved, lost, under way, or still to come.
    fn progress(&self, seat: Seat) -> Line<'static> {
        let (points, rounds) = (self.points_of(seat), self.round_count());
        let mark = |round: usize| match points.get(round) {
            Some(0) => Span::styled(" ✗", BAD),
            Some(_) => Span::styled(" ✓", GOOD.bold()),
            None if round == points.len() => Span::styled(" ●", ACCENT),
            None => Span::styled(" ○", QUIET),
        };
        let mut line = centered(format!("Round {} of {rounds}  ", points.len() + 1), QUIET);
        line.extend((0..rounds).filter(|_| rounds <= 15).map(mark));
        line
    }

    /// The scrambled letters. After a shuffle, each slides from where it was.
    fn draw_rack(&self, scene: &Scene<Self>, tiles: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let letters = self.view().letters;
        let key = self.rack();
        let used = places_in(&key, scene.cursor.map_or("", |cursor| cursor.typed.text()));
        let origins = match scene.in_motion() {
            Some((before, Move::Shuffle | Move::Letter)) => places_in(&before.rack(), &key),
            Some(_) => vec![Some(key.chars().count() / 2); key.len()],
            None => Vec::new(),
        };
        let to_go = (1.0 - scene.progress).powi(3);
        tiles.clickable(ui);
        for ((at, home), glyph) in tiles.cells().zip(glyphs(&self.spelling().capitals(&letters))) {
            let origin = origins.get(at).copied().flatten().map_or(home, |from| tiles.cell(from));
            let x = f32::from(home.x) + (f32::from(origin.x) - f32::from(home.x)) * to_go;
            let tile = Rect { x: x.round() as u16, ..home }.intersection(tiles.area);
            let (letter, style) =
                if used.contains(&Some(at)) { ("·", QUIET) } else { (glyph, ACCENT) };
            Clear.render(tile, buf);
            LetterTile { letter, style, edge: ACCENT }.render(tile, buf, ui);
            if scene.cursor.is_some_and(|cursor| cursor.pointed == Some(at)) {
                centered("▲", ACCENT.bold()).render(row_below(tile), buf);
            }
        }
    }

    /// What has been typed. A letter that was bought shows in its slot until it is typed over.
    fn draw_slots(&self, typed: &str, slots: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let view = self.view();
        let places = places_in(&self.rack(), typed);
        let letters = self.spelling().capitals(typed);
        let bought = self.spelling().capitals(&view.opening);
        for (at, tile) in slots.cells() {
            let stray = places.get(at) == Some(&None);
            let (letter, style) = match glyphs(&letters).nth(at) {
                Some(letter) => (letter, if stray { BAD } else { TEXT }),
                None => (glyphs(&bought).nth(at).unwrap_or(""), ADVICE),
            };
            LetterTile { letter, style, edge: QUIET }.render(tile, buf, ui);
            if stray {
                centered("✗", BAD).render(row_below(tile), buf);
            }
        }
    }
}

impl Board for Scramble {
    type Cursor = Cursor;

    const COLOR: Color = Color::Blue;
    const COACH: &'static str = "tells whether an answer begins as you have typed";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        // Two rows of two give large letters in a card that is too narrow for four.
        let folded = (18..36).contains(&area.width) && area.height >= 10;
        let blue = TEXT.fg(Self::COLOR);
        let words =
            if folded { [("WO", blue), ("RD", blue)] } else { [("OWDR", blue), ("WORD", TEXT)] };
        let height = if folded { area.height } else { area.height.min(area.width / 3 + 3) } / 2;
        let halves = Grid::new(area, 2, 1, Size::new(area.width, height), Size::ZERO);
        for ((word, style), (_, row)) in words.into_iter().zip(halves.cells()) {
            for (at, tile) in letter_row(row, word.len()).cells() {
                LetterTile { letter: &word[at..=at], style, edge: style }.render(tile, buf, ui);
            }
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Some(seat) = self.status().turn() else { return Results(self).render(area, buf, ui) };
        let typed = scene.cursor.map_or("", |cursor| cursor.typed.text());
        let length = self.rack().chars().count();
        // Only a to z have large forms.
        let tallest = if self.lexicon.is_plain() { u16::MAX } else { 3 };
        let half = Rect { height: (area.height.saturating_sub(5) / 2).min(tallest), ..area };
        let height = letter_row(half, length).cell.height;
        let gap = (area.height.saturating_sub(2 * height + 3) / 4).min(2);
        let rows = Layout::vertical([Length(1), Length(1), Length(height), Fill(1)]).spacing(gap);
        let [progress, clue, rack, rest] =
            area.centered_vertically(Length(2 * height + 3 + 3 * gap)).layout(&rows);
        let [slots, verdict] = rest.layout(&Layout::vertical([Fill(1), Length(1)]));

        self.progress(seat).render(progress, buf);
        if !self.clue().is_empty() {
            label(&format!("Clue: {}", self.clue()), ACCENT.bold(), clue, buf);
        }
        self.draw_rack(scene, letter_row(rack, length), buf, ui);
        let slots = letter_row(slots, length);
        self.draw_slots(typed, slots, buf, ui);
        if scene.cursor.is_some() {
            ui.focus_middle(slots.cell(typed.chars().count().min(length - 1)));
        }
        let begins_so = |rating: &Rating<Move>| {
            self.spelling().bare_key(&rating.mv.to_string()).starts_with(typed)
        };
        if !scene.coach.is_empty() && !typed.is_empty() {
            match scene.coach.iter().any(begins_so) {
                true => centered(" ✓ an answer begins like this ", GOOD).render(verdict, buf),
                false => centered(" ✗ no answer begins like this ", BAD).render(verdict, buf),
            }
        }
    }

    fn input(&self, Cursor { typed, pointed, .. }: &mut Cursor, input: &Input) -> Option<Move> {
        let key = self.rack();
        let length = key.chars().count();
        let full = typed.text().chars().count() >= length;
        let input = match (input, input.direction(), pointed.take()) {
            (_, Some((step, 0)), was) => {
                *pointed = Some(was.map_or(0, |at| stepped(at, step, length)));
                return None;
            }
            (&Input::CHOOSE, _, Some(at)) if !full => {
                *pointed = Some(at);
                &Input::Click(at)
            }
            _ => input,
        };
        match *input {
            Input::Char(c) if c.is_alphabetic() => {
                let letters = self.spelling().bare_key(&self.spelling().tidy(&c.to_string()));
                typed.edit(&Input::Paste(letters), length);
            }
            Input::Click(at) if !full && !places_in(&key, typed.text()).contains(&Some(at)) => {
                typed.edit(&Input::Char(key.chars().nth(at)?), length);
            }
            Input::Erase | Input::Click(_) => typed.edit(&Input::Erase, length),
            // A full try clears the slots, so that a wrong one need not be erased.
            Input::CHOOSE if full => return Some(Move::Word(typed.take())),
            Input::CHOOSE => return Some(Move::Word(typed.text().to_owned())),
            Input::Action(Action::Shuffle) => return Some(Move::Shuffle),
            Input::Action(Action::Skip) => return Some(Move::Skip),
            _ => {}
        }
        None
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let is_picking = cursor.pointed.is_some()
            && cursor.typed.text().chars().count() < self.rack().chars().count();
        let mut keys = vec![
            KeyHint::choose(if is_picking { "pick" } else { "try" }),
            KeyHint::Does(Action::Shuffle, "shuffle"),
            KeyHint::Does(Action::Skip, "skip"),
        ];
        if !self.rack().is_ascii() {
            keys.insert(1, KeyHint::left_right("pick a letter"));
        }
        keys
    }

    fn instruction(&self, _: &Cursor) -> String {
        format!("type the whole word, for {} points.", self.worth())
    }

    fn settle(&self, cursor: &mut Cursor) {
        let round = Seat::BOTH.iter().map(|&seat| self.points_of(seat).len()).sum();
        if cursor.round != round {
            *cursor = Cursor { round, ..Cursor::default() };
        }
    }

    fn mode(&self) -> Mode {
        Mode::Letters
    }
}
