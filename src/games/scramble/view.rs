//! Draws Word Scramble: a rack of letters, and slots that fill as the player types.

use super::cursor_view::{Cursor, tiles_for};
use super::moves::Move;
use super::results::{Results, SMALL_TILE_HEIGHT};
use super::rules::Scramble;
use crate::game::{Game, Rating, Seat};
use crate::games::{Board, Scene};
use crate::ui::prelude::*;
use crate::words::letters::glyphs;

/// A game with more rounds than this has no room for a mark for each.
const MOST_ROUND_MARKS: usize = 15;
/// The progress, the clue and the coach's verdict take one row each.
const TEXT_ROWS: u16 = 3;
/// The tiles leave at least this many rows free.
const SPARE_ROWS: u16 = 2;
const WIDEST_GAP: u16 = 2;

/// The parts of the board, from top to bottom.
struct Rows {
    progress: Rect,
    clue: Rect,
    rack: Rect,
    slots: Rect,
    verdict: Rect,
}

/// What the person on turn has typed, if a person is on turn.
fn typed_in(scene: &Scene<Scramble>) -> String {
    scene.cursor.map(Cursor::typed).unwrap_or_default()
}

impl Scramble {
    fn split_into_rows(&self, area: Rect, letter_count: usize) -> Rows {
        // The rack and the slots share the rows that the text leaves.
        let mut tallest = area.height.saturating_sub(TEXT_ROWS + SPARE_ROWS) / 2;
        // Only a to z have large forms.
        if !self.lexicon.is_plain() {
            tallest = tallest.min(SMALL_TILE_HEIGHT);
        }
        let tile_height = letter_row(Rect { height: tallest, ..area }, letter_count).cell.height;

        // The rows that are left go into three gaps and the margin.
        let rows_used = 2 * tile_height + TEXT_ROWS;
        let gap = (area.height.saturating_sub(rows_used) / 4).min(WIDEST_GAP);
        let board = area.centered_vertically(Length(rows_used + 3 * gap));

        let layout = Layout::vertical([Length(1), Length(1), Length(tile_height), Fill(1)]);
        let [progress, clue, rack, rest] = board.layout(&layout.spacing(gap));
        let [slots, verdict] = rest.layout(&Layout::vertical([Fill(1), Length(1)]));
        Rows { progress, clue, rack, slots, verdict }
    }

    /// The round's number, and a mark for each round: solved, lost, under way, or still to come.
    fn progress(&self, seat: Seat) -> Line<'static> {
        let points = self.points_of(seat);
        let current = points.len();
        let rounds = self.round_count();
        let mut line = centered(format!("Round {} of {rounds}  ", current + 1), QUIET);
        if rounds > MOST_ROUND_MARKS {
            return line;
        }

        for round in 0..rounds {
            let mark = match points.get(round) {
                Some(0) => Span::styled(" ✗", BAD),
                Some(_) => Span::styled(" ✓", GOOD.bold()),
                None if round == current => Span::styled(" ●", ACCENT),
                None => Span::styled(" ○", QUIET),
            };
            line.push_span(mark);
        }
        line
    }

    /// For each tile of the rack, the place that it slides from during the last move's animation.
    /// After a shuffle that is where it was, and in a new round it is the middle.
    fn slide_origins(&self, scene: &Scene<Self>) -> Vec<Option<usize>> {
        let rack = self.rack();
        let length = glyphs(&rack).count();
        match scene.in_motion() {
            Some((before, Move::Shuffle | Move::Letter)) => tiles_for(&rack, &before.rack()),
            Some(_) => vec![Some(length / 2); length],
            None => vec![None; length],
        }
    }

    /// Draws the scrambled letters, with a dot in place of each one that has been typed.
    fn draw_rack(&self, scene: &Scene<Self>, tiles: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let letters = self.spelling().capitals(&self.view().letters);
        let used = tiles_for(&typed_in(scene), &self.rack());
        let origins = self.slide_origins(scene);
        let pointed = scene.cursor.and_then(|cursor| cursor.pointed);
        tiles.clickable(ui);

        for ((index, home), glyph) in tiles.cells().zip(glyphs(&letters)) {
            let origin = tiles.cell(origins[index].unwrap_or(index));
            let tile = slide(origin, home, scene.progress).intersection(tiles.area);
            let is_used = used.contains(&Some(index));
            let letter = if is_used { "·" } else { glyph };
            let style = if is_used { QUIET } else { ACCENT };

            Clear.render(tile, buf);
            LetterTile { letter, style, edge: ACCENT }.render(tile, buf, ui);
            if pointed == Some(index) {
                centered("▲", ACCENT.bold()).render(row_below(tile), buf);
            }
        }
    }

    /// Draws what has been typed. A bought letter shows in its slot until it is typed over.
    fn draw_slots(&self, typed: &str, slots: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let tiles = tiles_for(typed, &self.rack());
        let typed = self.spelling().capitals(typed);
        let bought = self.spelling().capitals(&self.view().opening);

        for (index, slot) in slots.cells() {
            let is_not_in_rack = matches!(tiles.get(index), Some(None));
            let (letter, style) = match glyphs(&typed).nth(index) {
                Some(letter) if is_not_in_rack => (letter, BAD),
                Some(letter) => (letter, TEXT),
                None => (glyphs(&bought).nth(index).unwrap_or(""), ADVICE),
            };
            LetterTile { letter, style, edge: QUIET }.render(slot, buf, ui);
            if is_not_in_rack {
                centered("✗", BAD).render(row_below(slot), buf);
            }
        }
    }

    /// The coach's word on whether one of the `answers` begins with what has been typed.
    fn verdict(&self, typed: &str, answers: &[Rating<Move>]) -> Line<'static> {
        for answer in answers {
            if let Move::Word(word) = &answer.mv
                && self.spelling().key_with_signs(word).starts_with(typed)
            {
                return centered(" ✓ an answer begins like this ", GOOD);
            }
        }
        centered(" ✗ no answer begins like this ", BAD)
    }
}

/// Where a tile is on its way from `origin` to `home`. It starts fast, and slows as it arrives.
fn slide(origin: Rect, home: Rect, progress: f32) -> Rect {
    let share_to_go = (1.0 - progress).powi(3);
    let distance = f32::from(origin.x) - f32::from(home.x);
    let x = f32::from(home.x) + distance * share_to_go;
    Rect { x: x.round() as u16, ..home }
}

/// Draws a word of the menu's picture in tiles.
fn draw_picture_word(word: &str, style: Style, row: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let tiles = letter_row(row, word.len());
    for (index, letter) in glyphs(word).enumerate() {
        LetterTile { letter, style, edge: style }.render(tiles.cell(index), buf, ui);
    }
}

impl Board for Scramble {
    type Cursor = Cursor;

    const COLOR: Color = Color::Blue;
    const COACH: &'static str = "tells whether an answer begins as you have typed";

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        const LARGE_TILE: Size = Size::new(9, 5);
        // Two rows of two give large letters in a card that is too narrow for four.
        let fits_two_by_two =
            area.width / LARGE_TILE.width >= 2 && area.height / LARGE_TILE.height >= 2;
        let fits_four_across = area.width / LARGE_TILE.width >= 4;
        let is_two_by_two = fits_two_by_two && !fits_four_across;

        let height = if is_two_by_two { area.height } else { area.height.min(area.width / 3 + 3) };
        let halves = Grid::new(area, 2, 1, Size::new(area.width, height / 2), Size::ZERO);
        let upper = halves.cell(0);
        let lower = halves.cell(1);

        let colored = TEXT.fg(Self::COLOR);
        if is_two_by_two {
            draw_picture_word("WO", colored, upper, buf, ui);
            draw_picture_word("RD", colored, lower, buf, ui);
        } else {
            draw_picture_word("OWDR", colored, upper, buf, ui);
            draw_picture_word("WORD", TEXT, lower, buf, ui);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Some(seat) = self.status().turn() else {
            Results { game: self }.render(area, buf, ui);
            return;
        };
        let length = glyphs(&self.rack()).count();
        let rows = self.split_into_rows(area, length);

        self.progress(seat).render(rows.progress, buf);
        let clue = self.clue();
        if !clue.is_empty() {
            label(&format!("Clue: {clue}"), ACCENT.bold(), rows.clue, buf);
        }
        self.draw_rack(
            scene,
            letter_row(rows.rack, length).mirrored(self.runs_right_to_left()),
            buf,
            ui,
        );

        let typed = &typed_in(scene);
        let slots = letter_row(rows.slots, length).mirrored(self.runs_right_to_left());
        self.draw_slots(typed, slots, buf, ui);
        if scene.cursor.is_some() {
            let next_slot = glyphs(typed).count().min(length - 1);
            ui.focus_middle(slots.cell(next_slot));
        }

        if !scene.coach.is_empty() && !typed.is_empty() {
            self.verdict(typed, scene.coach).render(rows.verdict, buf);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Move> {
        cursor.input(self, input)
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let rack = self.rack();
        let is_picking = cursor.pointed.is_some() && !cursor.is_full(&rack);

        let mut keys = vec![KeyHint::choose(if is_picking { "pick" } else { "try" })];
        if !rack.is_ascii() {
            keys.push(KeyHint::left_right("pick a letter"));
        }
        keys.push(KeyHint::Does(Action::Shuffle, "shuffle"));
        keys.push(KeyHint::Does(Action::Skip, "skip"));
        keys
    }

    fn instruction(&self, _: &Cursor) -> String {
        format!("type the whole word, for {} points.", self.worth())
    }

    fn settle(&self, cursor: &mut Cursor) {
        cursor.settle(self);
    }

    fn mode(&self) -> Mode {
        Mode::Letters
    }
}
