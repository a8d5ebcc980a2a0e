//! Wins, draws and losses as bars and charts. Their shapes differ as well as their colours.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{centered, fill};
use crate::ui::style::{BAD, GOOD, QUIET, STRONG, TEXT};
use crate::ui::{middle_row, row};

/// The most letters in a word of a [`SwingChart`]'s scale.
const SCALE_WORD_WIDTH: usize = 4;

/// The most columns from the start of one of a [`SwingChart`]'s bars to the start of the next.
const WIDEST_BAR_PITCH: usize = 6;

/// A bar in three parts, as long as the shares of games won, drawn and lost.
pub struct ShareBar {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

/// One of the three parts of a [`ShareBar`].
struct Share {
    games: f64,
    glyph: &'static str,
    style: Style,
}

impl ShareBar {
    pub fn line(&self, columns: u16) -> Line<'static> {
        let [won, drawn, lost] = [self.won, self.drawn, self.lost].map(|games| games as f64);
        let shares = [
            Share { games: won, glyph: "█", style: GOOD },
            Share { games: drawn, glyph: "━", style: TEXT },
            Share { games: lost, glyph: "░", style: BAD },
        ];

        let mut line = Line::default();
        // Each part takes its share of what is left, so that rounding leaves no column over.
        let mut columns_left = columns;
        let mut games_left = won + drawn + lost;
        for Share { games, glyph, style } in shares {
            if games == 0.0 {
                continue;
            }
            let exact_length = f64::from(columns_left) * games / games_left;
            let length = (exact_length.round() as u16).min(columns_left);
            line.push_span(Span::styled(glyph.repeat(length.into()), style));
            columns_left -= length;
            games_left -= games;
        }
        // Dots fill the bar when there are no games.
        line + Span::styled("·".repeat(columns_left.into()), QUIET)
    }
}

/// Bars that rise above a middle line for a value up to 1, and hang below it for one down to -1.
pub struct SwingChart<'a> {
    pub values: &'a [Option<f32>],
    /// The index of the bar that stands out.
    pub marked: Option<usize>,
    /// The words for 1, 0 and -1, of four letters at most.
    pub scale: [&'static str; 3],
}

impl SwingChart<'_> {
    fn render_scale(&self, area: Rect, buf: &mut Buffer) {
        let rows_apart = rows_above_middle(area);
        for (index, word) in self.scale.into_iter().enumerate() {
            let word_area = row(area, index as u16 * rows_apart);
            Span::styled(format!("{word:>SCALE_WORD_WIDTH$}"), QUIET).render(word_area, buf);
        }
    }

    /// The part of the axis on which a bar stands. If there are more bars than columns, several
    /// share a column.
    fn base_of_bar(&self, index: usize, plot: Rect) -> Rect {
        let bars = self.values.len().max(1);
        let columns = usize::from(plot.width);
        let pitch = (columns / bars).clamp(1, WIDEST_BAR_PITCH);
        let offset = if bars > columns { index * columns / bars } else { index * pitch };
        // A column is left blank between bars, if there is room for one.
        let width = (pitch as u16 - 1).max(1);
        let axis = middle_row(plot);
        Rect { x: axis.x + offset as u16, width, ..axis }
    }
}

impl Widget for SwingChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale_width = SCALE_WORD_WIDTH as u16 + 1;
        let [scale, plot] = area.layout(&Layout::horizontal([Length(scale_width), Fill(1)]));
        self.render_scale(scale, buf);
        fill("─", QUIET, middle_row(plot), buf);
        for (index, &value) in self.values.iter().enumerate() {
            if let Some(value) = value {
                render_bar(value, self.base_of_bar(index, plot), rows_above_middle(plot), buf);
            }
        }
        if let Some(index) = self.marked {
            centered("◆", STRONG).render(self.base_of_bar(index, plot), buf);
        }
    }
}

fn rows_above_middle(area: Rect) -> u16 {
    area.height.saturating_sub(1) / 2
}

/// Draws one bar, to the nearest half row. A value of 1 or -1 takes `most_rows`.
fn render_bar(value: f32, base: Rect, most_rows: u16, buf: &mut Buffer) {
    let half_rows = (value.abs().min(1.0) * f32::from(most_rows) * 2.0).round() as u16;
    if half_rows == 0 {
        fill("━", TEXT, base, buf);
        return;
    }

    let rises = value > 0.0;
    let style = if rises { GOOD } else { BAD };
    let half_block = if rises { "▄" } else { "▀" };
    fill("━", style, base, buf);
    for distance in 1..=half_rows.div_ceil(2) {
        let y = if rises { base.y.saturating_sub(distance) } else { base.y + distance };
        let is_full = 2 * distance <= half_rows;
        let glyph = if is_full { "█" } else { half_block };
        fill(glyph, style, Rect { y, ..base }, buf);
    }
}
