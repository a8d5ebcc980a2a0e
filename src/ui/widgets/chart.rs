//! Wins, draws and losses as bars and charts. Their shapes differ as well as their colours.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{centered, fill};
use crate::ui::style::{BAD, GOOD, QUIET, STRONG, TEXT};
use crate::ui::{middle_row, row};

/// A bar in three parts, as long as the shares of games won, drawn and lost.
pub struct ShareBar(pub [u64; 3]);

impl ShareBar {
    pub fn line(&self, mut columns: u16) -> Line<'static> {
        let mut left: f64 = self.0.iter().map(|&count| count as f64).sum();
        let mut line = Line::default();
        let parts = self.0.into_iter().zip([("█", GOOD), ("━", TEXT), ("░", BAD)]);
        for (count, (glyph, style)) in parts.filter(|&(count, _)| count > 0) {
            let length = ((f64::from(columns) * count as f64 / left).round() as u16).min(columns);
            line.push_span(Span::styled(glyph.repeat(length.into()), style));
            (columns, left) = (columns - length, left - count as f64);
        }
        line + Span::styled("·".repeat(columns.into()), QUIET)
    }
}

/// Columns that rise above a middle line for a value up to 1, and hang below it for one down to -1.
pub struct SwingChart<'a> {
    pub values: &'a [Option<f32>],
    /// The column that stands out.
    pub marked: Option<usize>,
    /// Four letters at most for each of 1, 0 and -1.
    pub scale: [&'static str; 3],
}

impl Widget for SwingChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [scale, area] = area.layout(&Layout::horizontal([Length(5), Fill(1)]));
        for (word, step) in self.scale.into_iter().zip(0..) {
            Span::styled(format!("{word:>4}"), QUIET)
                .render(row(scale, step * (scale.height.saturating_sub(1) / 2)), buf);
        }
        let axis = middle_row(area);
        let reach = f32::from(area.height.saturating_sub(1) / 2);
        let (count, columns) = (self.values.len().max(1), usize::from(area.width));
        let pitch = (columns / count).clamp(1, 6);
        let foot_of = |index: usize| {
            let offset = if count > columns { index * columns / count } else { index * pitch };
            Rect { x: axis.x + offset as u16, width: (pitch as u16 - 1).max(1), ..axis }
        };
        fill("─", QUIET, axis, buf);
        for (index, value) in self.values.iter().enumerate() {
            let &Some(value) = value else { continue };
            let half_rows = (value.abs().min(1.0) * reach * 2.0).round() as u16;
            let (way, tip, style) = if value > 0.0 { (-1, "▄", GOOD) } else { (1, "▀", BAD) };
            let foot = foot_of(index);
            fill("━", if half_rows == 0 { TEXT } else { style }, foot, buf);
            for row in 1..=half_rows.div_ceil(2) {
                let piece = Rect { y: foot.y.saturating_add_signed(way * row as i16), ..foot };
                let glyph = if row * 2 <= half_rows { "█" } else { tip };
                fill(glyph, style, piece, buf);
            }
        }
        if let Some(index) = self.marked {
            centered("◆", STRONG).render(foot_of(index), buf);
        }
    }
}
