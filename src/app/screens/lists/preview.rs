//! A panel that shows the first words of a list.

use crate::prose::{count, joined};
use crate::ui::prelude::*;
use crate::words::WordList;

/// Stands in for a list that is being read, or cannot be.
pub fn draw_message(message: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let inside = padded(area, 2, 1);
    titled("Your words").render(area, buf);
    Paragraph::new(wrapped(message, style, inside.width)).render(inside, buf);
}

/// Draws any warnings, and then as many of the first words as fit.
pub fn draw(list: &WordList, warnings: &[String], area: Rect, buf: &mut Buffer) {
    let mut title = count(list.len(), "word");
    if !list.language.is_none() {
        title += &format!(", {}", list.language.name());
    }
    let inside = padded(panel(&title, area, buf), 1, 0);

    let mut lines = Vec::new();
    for warning in warnings {
        lines.extend(wrapped(&format!("! {warning}"), ADVICE, inside.width));
    }
    // At least one row is left for the words.
    let most_warning_rows = usize::from(inside.height.saturating_sub(1));
    if lines.len() > most_warning_rows {
        lines.truncate(most_warning_rows.saturating_sub(1));
        lines.push(Line::styled("…", ADVICE));
    }

    let rows_left = usize::from(inside.height).saturating_sub(lines.len());
    if rows_left == 1 {
        let words = (0..list.len().min(inside.width.into())).map(|index| list.describe(index));
        lines.push(Line::from(clipped(&joined(words, " · "), inside.width)));
    } else {
        lines.extend(
            (0..list.len().min(rows_left)).map(|index| entry_line(list, index, inside.width)),
        );
    }
    Paragraph::new(lines).render(inside, buf);
}

fn entry_line(list: &WordList, index: usize, columns: u16) -> Line<'static> {
    let word = clipped(list.word_with_capitals(index), columns);
    let clue = clipped(&format!("  {}", list.written_clue(index)), columns - width(&word));
    Span::styled(word, STRONG) + Span::styled(clue, QUIET)
}
