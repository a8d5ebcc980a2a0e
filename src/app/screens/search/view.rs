//! Draws a search: the position in hand, beside the tree and its counts.

use super::viewer::Viewer;
use crate::app::screens::stage;
use crate::play::Moment;
use crate::play::search::{Walk, picture};
use crate::ui::prelude::*;

/// `focus` is the line to a node that is to be in hand, in place of the walk's own.
pub fn render_viewer(
    viewer: &Viewer,
    focus: Option<&[usize]>,
    area: Rect,
    buf: &mut Buffer,
    ui: &mut Ui,
) {
    let board_width = if area.width < 76 { 26 } else { (area.width * 3 / 10).clamp(33, 60) };
    let [board, side] = area.layout(&Layout::horizontal([Length(board_width), Fill(1)]));
    let line_on_board = match (focus, &viewer.walk) {
        (Some(line), _) => line.to_vec(),
        (None, Some(walk)) => walk.line_on_board(),
        (None, None) => Vec::new(),
    };
    let game = viewer.root.after(&line_on_board);
    // A click on the board is no move here, so the board's clickable places are thrown away.
    stage::draw(&game, Moment::still(game.plies()), board, buf, &mut Ui::new(ui.glyphs));

    let frame = titled(&clipped(&viewer.settings.title(), side.width - 5));
    let Some(walk) = viewer.walk.as_deref() else {
        frame.render(side, buf);
        notice("Searching…", ACCENT, side, buf);
        return;
    };
    let legend = format!(" {} ", clipped(&walk.legend(&viewer.root), side.width - 4));
    frame.title_bottom(centered(legend, QUIET)).render(side, buf);

    let inside = padded(side, if side.width >= 60 { 2 } else { 1 }, 1);
    let status = status_lines(walk, inside.width);
    let gap = u16::from(inside.height >= 24);
    let rows = Layout::vertical([Length(status.len() as u16 + gap), Fill(1)]);
    let [top, tree] = inside.layout(&rows);
    ui.focus(tree);
    Paragraph::new(status).render(top, buf);
    // In a run that is too quick to follow, the tree stays at its root, where the results gather.
    let focus = match focus {
        Some(line) => line.to_vec(),
        None if viewer.is_racing() => Vec::new(),
        None => walk.focus(),
    };
    picture(walk, &viewer.root, &focus, tree.height.saturating_sub(1)).render(tree, buf);
}

fn status_lines(walk: &dyn Walk, columns: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(Span::styled(walk.count_in_words(), STRONG))];
    let mut state = Line::default();
    for part in walk.state() {
        state.push_span(Span::styled(part.text, if part.is_current { FOCUS } else { ACCENT }));
        state.push_span(Span::raw(if columns >= 40 { "  " } else { " " }));
    }
    if state.width() > 0 {
        lines.push(state);
    }
    lines
}
