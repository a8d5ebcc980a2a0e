//! The framed board with the players' names on it, as play and the review both show it.

use crate::game::{Player, Seat};
use crate::play::{Moment, Table};
use crate::prose::wrap;
use crate::ui::widgets::panel;
use crate::ui::{Area, Canvas, Ink};

/// Draws the frame and the names. Returns the room for the board.
pub fn frame(canvas: &mut Canvas, area: Area, table: &dyn Table, ply: usize) -> Area {
    canvas.frame(area, Ink::QUIET);
    let terms = table.terms();
    let mut edge = area.inset(2, 0);
    let (left, right) = (edge.cut_left(edge.w / terms.players.len() as i32), edge);
    for &seat in terms.seating().seats() {
        let level = match terms.player(seat) {
            Some(Player::Computer(difficulty)) if area.w >= 72 => format!(" ({difficulty})"),
            _ => String::new(),
        };
        let on_turn = table.status_at(ply).turn() == Some(seat) && terms.players.len() == 2;
        let badge = table.badge(ply, seat).map(|badge| format!(" · {badge}")).unwrap_or_default();
        let plate =
            format!(" {}{}{level}{badge} ", if on_turn { "▶ " } else { "" }, terms.name(seat));
        let ink = if on_turn { Ink::ACCENT.bold() } else { Ink::TEXT };
        match seat {
            Seat::First => _ = canvas.left(left, &plate, ink),
            Seat::Second => _ = canvas.right(right, &plate, ink),
        }
    }
    area.inset(2, 1)
}

/// Draws the frame, the names and the board.
pub fn draw(canvas: &mut Canvas, area: Area, table: &dyn Table, moment: Moment) -> Area {
    let room = frame(canvas, area, table, moment.ply);
    table.draw(canvas, room, moment);
    room
}

/// Hides the board behind a curtain with a card on it. Returns the `spare` rows under its text.
pub fn curtain(canvas: &mut Canvas, room: Area, text: &str, spare: i32) -> Area {
    const FOLD: [char; 6] = ['▓', '▒', '░', '░', '░', '▒'];
    for (x, glyph) in (room.x..room.right()).zip(FOLD.into_iter().cycle()) {
        canvas.fill(Area { x, w: 1, ..room }, glyph, Ink::ACCENT);
    }
    let width = (Canvas::width(text) + 8).min(room.w);
    let card = room.at_most(width, wrap(text, width as usize - 4).len() as i32 + spare + 4);
    canvas.clear(card);
    let mut inside = panel(canvas, card, "").inset(0, 1);
    canvas.paragraph(&mut inside, text, Ink::STRONG);
    inside
}

/// Sentences under the stage, wrapped to its width.
pub struct Caption(Vec<(String, Ink)>);

impl Caption {
    /// The rows that are always kept for it, so that the board stays still.
    const ROWS: i32 = 3;

    pub fn new(sentences: impl IntoIterator<Item = (String, Ink)>, area: Area) -> Self {
        let width = (area.w - 2).min(110) as usize;
        let sentences = sentences.into_iter().filter(|(text, _)| !text.is_empty());
        Self(
            sentences
                .flat_map(|(text, ink)| wrap(&text, width).into_iter().map(move |line| (line, ink)))
                .collect(),
        )
    }

    pub fn overflows(&self) -> bool {
        self.0.len() as i32 > Self::ROWS
    }

    /// Draws at the bottom of `area`, and cuts that off.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Area) {
        let spare = i32::from(area.h >= 30);
        let mut rows = area.cut_bottom((self.0.len() as i32).clamp(Self::ROWS + spare, 6) + spare);
        rows.cut_top(spare);
        for (row, (line, ink)) in (0..rows.h).zip(&self.0) {
            canvas.centred(rows.row(row), line, *ink);
        }
    }
}
