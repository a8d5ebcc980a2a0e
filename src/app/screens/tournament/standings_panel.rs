//! Draws the top of the standings, with as much detail as there is room for.

use std::cmp::Ordering;

use super::scoreboard::Scoreboard;
use crate::arena::tournament::{Results, Standing};
use crate::ui::prelude::*;

/// The columns of a place with its arrow, and of a rating with its margin.
const PLACE_WIDTH: u16 = 5;
const RATING_WIDTH: u16 = 10;
/// From this width, each row has a bar of its games won, drawn and lost.
const WIDTH_FOR_BARS: u16 = 40;
const BAR_WIDTH: u16 = 10;

/// The columns that the panel takes of a screen.
pub fn width_in(area: Rect) -> u16 {
    (area.width * 2 / 5).clamp(26, 60)
}

/// The rows that the panel needs to show everyone, with a blank row between them.
pub fn roomy_height(scoreboard: &Scoreboard) -> u16 {
    2 * scoreboard.standings.rows.len() as u16 + 3
}

/// The contestants that are `on_show` stand out.
pub fn draw(scoreboard: &Scoreboard, on_show: &[usize], area: Rect, buf: &mut Buffer) {
    let rows = &scoreboard.standings.rows;
    let is_roomy = area.height >= roomy_height(scoreboard);
    let inside = panel("Standings", area, buf);
    if rows.iter().any(|row| row.forfeits > 0) {
        label(" ✗ has forfeits ", QUIET, area.rows().next_back().unwrap_or_default(), buf);
    }
    let room = usize::from(inside.height);
    let shown = if rows.len() > room { room.saturating_sub(1) } else { rows.len() };

    let mut lines = Vec::new();
    for row in &rows[..shown] {
        if is_roomy {
            lines.push(Line::default());
        }
        let name_style = if on_show.contains(&row.contestant) { FOCUS } else { STRONG };
        lines.push(line(row, scoreboard.earlier_place(row), name_style, inside.width));
    }
    if shown < rows.len() {
        lines.push(centered(format!("and {} more", rows.len() - shown), QUIET));
    }
    Paragraph::new(lines).render(inside, buf);
}

pub fn forfeit_mark(row: &Standing) -> Span<'static> {
    Span::styled(if row.forfeits > 0 { "✗" } else { " " }, BAD)
}

fn line(
    row: &Standing,
    earlier_place: Option<usize>,
    name_style: Style,
    columns: u16,
) -> Line<'static> {
    let bar_width = if columns >= WIDTH_FOR_BARS { BAR_WIDTH } else { 0 };
    let name_width = columns.saturating_sub(PLACE_WIDTH + RATING_WIDTH + bar_width + 1);
    let name = clipped(&row.name, name_width);
    let padding = " ".repeat((name_width - width(&name)).into());
    let Results { won, drawn, lost } = row.results;
    if row.results.games() == 0 {
        return Line::from(Span::styled(format!("     {name}"), QUIET));
    }

    let arrow = match earlier_place.map(|earlier| row.place.cmp(&earlier)) {
        Some(Ordering::Less) => Span::styled("▲ ", GOOD),
        Some(Ordering::Greater) => Span::styled("▼ ", BAD),
        Some(Ordering::Equal) | None => Span::raw("  "),
    };
    let mut line = Line::from(vec![
        Span::styled(format!("{:>3}", row.place), TEXT),
        arrow,
        Span::styled(name, name_style),
        Span::raw(padding),
        forfeit_mark(row),
        Span::styled(format!("{:>4}", row.rating), STRONG),
        Span::styled(format!("±{:<4}", row.margin), QUIET),
    ]);
    line.extend(
        ShareBar { won: won.into(), drawn: drawn.into(), lost: lost.into() }.line(bar_width),
    );
    line
}
