//! Every round's word and points, once a game of Word Scramble is over.

use super::rules::Scramble;
use crate::game::Seat;
use crate::ui::prelude::*;
use crate::words::letters::glyphs;

/// The columns for one seat's points.
const POINTS_WIDTH: u16 = 7;

/// In tiles if there is room, and otherwise as a list.
pub struct Results<'a>(pub &'a Scramble);

impl StatefulWidget for Results<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let game = self.0;
        let rounds = game.round_count();
        let answers = |round: usize| game.answers(Seat::First, round);
        let longest =
            (0..rounds).map(|round| glyphs(&answers(round)[0]).count()).max().unwrap_or(1);
        let room = padded(area, POINTS_WIDTH * game.seats as u16 + 2, 0);
        let tallest = if game.lexicon.is_plain() { 7 } else { 3 };
        let one_round = Rect { height: (area.height / rounds as u16).min(tallest), ..room };
        let height = letter_row(one_round, longest).cell.height;
        if height < 3 {
            return self.draw_list(area, buf);
        }
        let top = area.y + (area.height - height * rounds as u16) / 2;
        for round in 0..rounds {
            let row = Rect { y: top + round as u16 * height, height, ..area };
            let tiles = letter_row(row.intersection(room), longest);
            let solved =
                Seat::BOTH[..game.seats].iter().any(|&seat| game.points_of(seat)[round] > 0);
            let (style, edge) = if solved { (ACCENT, ACCENT) } else { (TEXT, QUIET) };
            let word = self.0.spelling().capitals(&answers(round)[0]);
            for (at, letter) in glyphs(&word).enumerate().filter(|&(_, letter)| letter != " ") {
                LetterTile { letter, style, edge }.render(tiles.cell(at), buf, ui);
            }
            let end = tiles.cell(glyphs(&word).count() - 1).right();
            let widths = [Length(tiles.area.x - row.x), Length(end - tiles.area.x + 2), Fill(1)];
            let [before, _, after] = middle_row(row).layout(&Layout::horizontal(widths));
            (self.points(round) + Span::raw("  ")).right_aligned().render(before, buf);
            if let [_, others @ ..] = answers(round)
                && !others.is_empty()
            {
                let others = format!("or {}", game.spelling().capitals(&others.join(", ")));
                Span::styled(clipped(&others, after.width), QUIET).render(after, buf);
            }
        }
    }
}

impl Results<'_> {
    /// Lines of text, in as many columns as they need.
    fn draw_list(&self, area: Rect, buf: &mut Buffer) {
        let rounds = self.0.round_count() as u16;
        let gap = u16::from(area.height >= 2 * rounds);
        let columns = rounds.div_ceil(area.height.max(1)).min((area.width / 26).max(1));
        let rows = rounds.div_ceil(columns).min(area.height);
        let width = (area.width / columns).min(if columns > 1 { 44 } else { 60 }).saturating_sub(2);
        let (cell, gap) = (Size::new(width, 1), Size::new(2, gap));
        let grid = Grid::new(area, (rows * columns).into(), columns.into(), cell, gap);
        let slots = rounds.min(rows * columns);
        for round in 0..slots {
            let row = grid.cell((round % rows * columns + round / rows).into());
            if round + 1 == slots && slots < rounds {
                return Span::styled(format!("{} more in the review", rounds - round), QUIET)
                    .render(row, buf);
            }
            let points = self.points(round.into());
            let answers =
                self.0.spelling().capitals(&self.0.answers(Seat::First, round.into()).join(", "));
            Span::styled(clipped(&answers, width.saturating_sub(points.width() as u16)), STRONG)
                .render(row, buf);
            points.right_aligned().render(row, buf);
        }
    }

    /// Each seat's points for a round.
    fn points(&self, round: usize) -> Line<'static> {
        let mark = |&seat: &Seat| match self.0.points_of(seat)[round] {
            0 => Span::styled("  ✗   0", BAD),
            points => Span::styled(format!("  ✓{points:>4}"), GOOD.bold()),
        };
        Seat::BOTH[..self.0.seats].iter().map(mark).collect()
    }
}
