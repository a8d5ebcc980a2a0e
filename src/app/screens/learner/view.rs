//! Draws the learner's beads, what a game has done to them, and its chart. A lesson uses these too.

use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::sparring::BeadChange;
use crate::play::search::{Root, Training};
use crate::prose::with_commas;
use crate::ui::prelude::*;

/// The places of the board, the list and the chart.
pub fn split(area: Rect) -> [Rect; 3] {
    let side_width = (area.width * 9 / 20).clamp(28, 70);
    let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let [list, chart] =
        side.layout(&Layout::vertical([Length((side.height * 9 / 20).min(13)), Fill(1)]));
    [board, list, chart]
}

/// Draws the box of the position at the end of a line, with the fullest moves first if not all fit.
pub fn draw_beads(root: &Root, line: &[usize], training: &Training, area: Rect, buf: &mut Buffer) {
    let mut beads: Vec<(usize, usize)> =
        training.beads(root, line).into_iter().enumerate().collect();
    let most = beads.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let title = if most > Training::MOST_BEADS_ON_BOARD {
        "Beads (board: in %)"
    } else {
        "Beads in this box"
    };
    let inside = padded(panel(&clipped(title, area.width - 5), area, buf), 1, 0);
    if beads.len() > inside.height.into() {
        beads.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        beads.truncate(inside.height.into());
    }

    let labels: Vec<String> =
        beads.iter().map(|&(index, _)| root.label(&[line, &[index]].concat())).collect();
    let label_width = labels.iter().map(|label| width(label)).max().unwrap_or(0).into();
    let digits = most.to_string().len();
    let room = usize::from(inside.width).saturating_sub(label_width + digits + 3);
    let mut lines = Vec::new();
    for (label, (_, count)) in labels.into_iter().zip(beads) {
        // A few beads are drawn one by one, and many as a bar.
        let picture =
            if most <= room { "●".repeat(count) } else { "█".repeat(room * count / most) };
        let text = format!("{label:<label_width$}: {count:>digits$} ");
        lines.push(Span::styled(text, TEXT) + Span::styled(picture, ACCENT));
    }
    Paragraph::new(lines).render(inside, buf);
}

pub fn draw_changes(changes: &[BeadChange], area: Rect, buf: &mut Buffer) {
    let inside = padded(panel("Its moves' beads", area, buf), 1, 0);
    let mut lines = Vec::new();
    for BeadChange { number, label, before, after } in changes {
        let change = Span::styled(
            format!("{before} → {after}"),
            if after > before { GOOD.bold() } else { BAD.bold() },
        );
        let room = inside.width.saturating_sub(change.width() as u16);
        lines.push(spread(Span::styled(format!("{number}. {label}"), TEXT), "", room) + change);
    }
    lines.drain(..lines.len().saturating_sub(inside.height.into()));
    Paragraph::new(lines).render(inside, buf);
}

pub fn draw_chart(training: &Training, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let inside =
        panel(&format!("Right moves: {:.0}%", training.percent_right().floor()), area, buf);
    let marker = if ui.glyphs.has_detail() { Marker::HalfBlock } else { Marker::Block };
    let line = Dataset::default()
        .marker(marker)
        .graph_type(GraphType::Line)
        .style(ACCENT)
        .data(&training.chart);
    let games = training.games.max(10);
    let x_labels = ["0".to_owned(), format!("{} games", with_commas(games))];
    Chart::new(vec![line])
        .x_axis(Axis::default().bounds([0.0, games as f64]).labels(x_labels).style(QUIET))
        .y_axis(Axis::default().bounds([0.0, 100.0]).labels(["0", "100"]).style(QUIET))
        .render(inside, buf);
}
