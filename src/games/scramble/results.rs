//! Draws every round's word and points, once a game of Word Scramble is over.

use super::rules::Scramble;
use crate::game::Seat;
use crate::prose::is_right_to_left;
use crate::ui::prelude::*;
use crate::words::letters::glyphs;

/// A tile of this height is a frame around one letter of ordinary text.
pub const SMALL_TILE_HEIGHT: u16 = 3;
const LARGE_TILE_HEIGHT: u16 = 7;

/// The columns for one seat's points.
const POINTS_WIDTH: u16 = 7;
/// The columns between a word and what stands beside it, and between the columns of the list.
const GAP: u16 = 2;

const NARROWEST_COLUMN: u16 = 26;
const WIDEST_COLUMN: u16 = 44;
const WIDEST_ONLY_COLUMN: u16 = 60;

/// The words are shown in tiles if there is room, and otherwise as a list.
pub struct Results<'a> {
    pub game: &'a Scramble,
}

impl StatefulWidget for Results<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let rounds = self.game.round_count() as u16;
        let longest = self.longest_word();
        let margin = POINTS_WIDTH * self.game.seats.len() as u16 + GAP;
        let room = padded(area, margin, 0);

        // Only a to z have large forms.
        let tallest =
            if self.game.lexicon.is_plain() { LARGE_TILE_HEIGHT } else { SMALL_TILE_HEIGHT };
        let one_round = Rect { height: (area.height / rounds).min(tallest), ..room };
        let height = letter_row(one_round, longest).cell.height;
        if height < SMALL_TILE_HEIGHT {
            self.draw_list(area, buf);
            return;
        }

        let top = area.y + (area.height - height * rounds) / 2;
        for round in 0..rounds {
            let row = Rect { y: top + round * height, height, ..area };
            let tiles = letter_row(row.intersection(room), longest);
            self.draw_in_tiles(round.into(), row, tiles, buf, ui);
        }
    }
}

impl Results<'_> {
    /// A round's right answers, of which the first is the word that was set.
    fn answers(&self, round: usize) -> &[String] {
        self.game.answers(Seat::First, round)
    }

    /// How many tiles the longest word takes.
    fn longest_word(&self) -> usize {
        let mut longest = 1;
        for round in 0..self.game.round_count() {
            let word = &self.answers(round)[0];
            longest = longest.max(glyphs(word).count());
        }
        longest
    }

    /// Draws a round's word, with the points to its left and any other answers to its right.
    fn draw_in_tiles(&self, round: usize, row: Rect, tiles: Grid, buf: &mut Buffer, ui: &mut Ui) {
        let game = self.game;
        let Some((word, others)) = self.answers(round).split_first() else { return };
        let word = game.spelling().capitals(word);

        let is_solved = game.seats.iter().any(|&seat| game.points_of(seat)[round] > 0);
        let style = if is_solved { ACCENT } else { TEXT };
        let edge = if is_solved { ACCENT } else { QUIET };
        let mut letters: Vec<&str> = glyphs(&word).collect();
        if word.starts_with(is_right_to_left) {
            letters.reverse();
        }
        for (index, letter) in letters.into_iter().enumerate() {
            if letter != " " {
                LetterTile { letter, style, edge }.render(tiles.cell(index), buf, ui);
            }
        }

        let last_tile = tiles.cell(glyphs(&word).count() - 1);
        let word_width = last_tile.right() - tiles.area.x;
        let widths = [Length(tiles.area.x - row.x), Length(word_width + GAP), Fill(1)];
        let [left, _, right] = middle_row(row).layout(&Layout::horizontal(widths));

        let points = self.points(round) + Span::raw(" ".repeat(GAP.into()));
        points.right_aligned().render(left, buf);
        if !others.is_empty() {
            let others = format!("or {}", game.spelling().capitals(&others.join(", ")));
            Span::styled(clipped(&others, right.width), QUIET).render(right, buf);
        }
    }

    /// Draws a line of text for each round, in as many columns as are needed and fit.
    fn draw_list(&self, area: Rect, buf: &mut Buffer) {
        let rounds = self.game.round_count() as u16;
        let columns_needed = rounds.div_ceil(area.height.max(1));
        let columns_that_fit = (area.width / NARROWEST_COLUMN).max(1);
        let columns = columns_needed.min(columns_that_fit);
        let rows = rounds.div_ceil(columns).min(area.height);

        let widest = if columns > 1 { WIDEST_COLUMN } else { WIDEST_ONLY_COLUMN };
        let width = (area.width / columns).min(widest).saturating_sub(GAP);
        let row_gap = if area.height >= 2 * rounds { 1 } else { 0 };
        let gap = Size::new(GAP, row_gap);
        let capacity = rows * columns;
        let grid = Grid::new(area, capacity.into(), columns.into(), Size::new(width, 1), gap);

        for round in 0..rounds.min(capacity) {
            // The list runs down each column, but the grid numbers its cells along each row.
            let row = round % rows;
            let column = round / rows;
            let line = grid.cell((row * columns + column).into());

            let is_last_line = round + 1 == capacity;
            if is_last_line && rounds > capacity {
                let note = format!("{} more in the review", rounds - round);
                Span::styled(note, QUIET).render(line, buf);
            } else {
                self.draw_line(round.into(), line, width, buf);
            }
        }
    }

    /// Draws a round's answers and its points, which together take at most `width` columns.
    fn draw_line(&self, round: usize, line: Rect, width: u16, buf: &mut Buffer) {
        let points = self.points(round);
        let answers = self.game.spelling().capitals(&self.answers(round).join(", "));
        let room = width.saturating_sub(points.width() as u16);
        Span::styled(clipped(&answers, room), STRONG).render(line, buf);
        points.right_aligned().render(line, buf);
    }

    /// Each seat's points for a round.
    fn points(&self, round: usize) -> Line<'static> {
        let mut line = Line::default();
        for &seat in self.game.seats {
            let mark = match self.game.points_of(seat)[round] {
                0 => Span::styled("  ✗   0", BAD),
                points => Span::styled(format!("  ✓{points:>4}"), GOOD.bold()),
            };
            line.push_span(mark);
        }
        line
    }
}
