//! The framed board with the players' names on it.

use crate::game::{Player, Seat, Seating};
use crate::play::{Ladder, Match, Moment};
use crate::prose::capitalised;
use crate::ui::prelude::*;

/// A name plate has this many columns besides its name and details: two spaces, and room for an arrow.
const PLATE_TRIM: u16 = 4;
/// A name is not clipped to fewer columns than this.
const SHORTEST_NAME: u16 = 4;

/// Draws a board in its frame.
pub fn draw(game: &Match, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    frame(game, moment.ply, area.width).render(area, buf);
    game.board().render(moment, room(area), buf, ui);
}

/// The room for the board, inside its frame.
pub fn room(area: Rect) -> Rect {
    padded(area, 2, 1)
}

/// The frame for the position after `ply` moves, with a name plate for each seat.
pub fn frame(game: &Match, ply: usize, columns: u16) -> Block<'static> {
    let seats = game.roster().seating().seats();
    let room_for_plate = columns.saturating_sub(4) / seats.len() as u16;
    let mut frame = titled("");
    for &seat in seats {
        let plate = name_plate(game, ply, seat, room_for_plate);
        let edge = Span::styled("─", QUIET);
        frame = match seat {
            Seat::First => frame.title(edge + plate),
            Seat::Second => frame.title((plate + edge).right_aligned()),
        };
    }
    frame
}

/// `▶ Computer (weighted, medium) · O`, or as much of that as fits.
fn name_plate(game: &Match, ply: usize, seat: Seat, columns: u16) -> Span<'static> {
    let is_on_turn = game.turn_at(ply) == Some(seat) && game.roster().seating() != Seating::Solo;
    let arrow = if is_on_turn { "▶ " } else { "" };
    let style = if is_on_turn { ACCENT.bold() } else { TEXT };
    let mut name = game.roster().name(seat);
    let badge = game.position_at(ply).badge(seat);
    // A player who is named after their side needs no name beside its badge.
    if let Some(badge) = badge.as_ref().filter(|badge| badge.split(' ').next_back() == Some(&name))
    {
        return Span::styled(clipped(&format!(" {arrow}{badge} "), columns), style);
    }

    let mut details = badge.as_ref().map(|badge| format!(" · {badge}")).unwrap_or_default();
    if let Some(Player::Computer(difficulty)) = game.roster().player(seat) {
        let step = Ladder::named_step_at(game.kind(), &game.variant().settings, *difficulty);
        let plain_words = difficulty.in_plain_words();
        let forms = match &step {
            Some(step) => vec![format!(" ({})", step.name)],
            None => vec![format!(" ({difficulty}, {plain_words})"), format!(" ({plain_words})")],
        };
        let room = columns.saturating_sub(width(&name) + width(&details) + PLATE_TRIM);
        if let Some(form) = forms.iter().find(|form| width(form) <= room) {
            details.insert_str(0, form);
        } else if let Some(step) = step {
            name = capitalised(&step.name);
        }
    }

    // A long name gives way to the badge, and goes altogether if it must.
    let room_for_name = columns.saturating_sub(width(&details) + PLATE_TRIM).max(SHORTEST_NAME);
    let mut plate = format!(" {arrow}{}{details} ", clipped(&name, room_for_name));
    if width(&plate) > columns {
        plate = format!(" {arrow}{} ", badge.unwrap_or_default());
    }
    Span::styled(clipped(&plate, columns), style)
}

/// Hides the board behind a curtain with a card on it, which has some spare rows under its text.
/// Returns the card's last row.
pub fn curtain(text: &str, spare_rows: u16, area: Rect, buf: &mut Buffer) -> Rect {
    let folds = ["▓", "▒", "░", "░", "░", "▒"].into_iter().cycle();
    for (column, fold) in area.columns().zip(folds) {
        fill(fold, ACCENT, column, buf);
    }
    let columns = (width(text) + 8).min(area.width);
    let lines = wrapped(text, STRONG, columns.saturating_sub(4));
    let card = middle(area, columns, lines.len() as u16 + spare_rows + 4);
    Clear.render(card, buf);
    titled("").render(card, buf);
    let inside = padded(card, 2, 2);
    Paragraph::new(lines).centered().render(inside, buf);
    inside.rows().next_back().unwrap_or_default()
}
