//! The framed board with the players' names on it.

use crate::game::{Player, Seat, Seating};
use crate::play::{Match, Moment};
use crate::ui::prelude::*;

/// The frame for the position after `ply` moves, in `columns`.
pub fn frame(game: &Match, ply: usize, columns: u16) -> Block<'static> {
    let (seating, badges) = (game.config.seating(), game.text(ply).badges);
    let room = columns.saturating_sub(4) / seating.seats().len() as u16;
    seating.seats().iter().fold(titled(""), |frame, &seat| {
        let on_turn = game.status_at(ply).turn() == Some(seat) && seating != Seating::Solo;
        let (arrow, style) = if on_turn { ("▶ ", ACCENT.bold()) } else { ("", TEXT) };
        let badge =
            badges[seat.index()].as_ref().map(|badge| format!(" · {badge}")).unwrap_or_default();
        let levels = match game.config.player(seat) {
            Some(Player::Computer(level)) => vec![
                format!(" ({level}, {})", level.in_plain_words()),
                format!(" ({})", level.in_plain_words()),
            ],
            _ => Vec::new(),
        };
        let fits = |rest: &String| width(&game.config.name(seat)) + width(rest) + 4 <= room;
        let rest = levels.into_iter().map(|level| level + &badge).find(fits).unwrap_or(badge);
        // A long name gives way to the score, and goes altogether if it must.
        let name = clipped(&game.config.name(seat), room.saturating_sub(width(&rest) + 4).max(4));
        let plate = Some(format!(" {arrow}{name}{rest} ")).filter(|plate| width(plate) <= room);
        let plate = plate.unwrap_or(format!(" {arrow}{} ", rest.trim_start_matches(" · ")));
        let plate = Span::styled(clipped(&plate, room), style);
        let edge = Span::styled("─", QUIET);
        frame.title(if seat == Seat::First { edge + plate } else { (plate + edge).right_aligned() })
    })
}

/// Draws a board in its frame.
pub fn draw(game: &Match, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    frame(game, moment.ply, area.width).render(area, buf);
    game.render(moment, room(area), buf, ui);
}

/// The room for the board, inside its frame.
pub fn room(area: Rect) -> Rect {
    padded(area, 2, 1)
}

/// Hides the board behind a curtain with a card on it. Returns the last of its `spare` rows.
pub fn curtain(text: &str, spare: u16, area: Rect, buf: &mut Buffer) -> Rect {
    let folds = ["▓", "▒", "░", "░", "░", "▒"].into_iter().cycle();
    for (column, fold) in area.columns().zip(folds) {
        fill(fold, ACCENT, column, buf);
    }
    let columns = (width(text) + 8).min(area.width);
    let lines = wrapped(text, STRONG, columns.saturating_sub(4));
    let card = middle(area, columns, lines.len() as u16 + spare + 4);
    Clear.render(card, buf);
    titled("").render(card, buf);
    Paragraph::new(lines).centered().render(padded(card, 2, 2), buf);
    padded(card, 2, 2).rows().next_back().unwrap_or_default()
}
