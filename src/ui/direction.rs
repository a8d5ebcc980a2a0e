//! Shows Hebrew and Arabic from right to left, on a terminal that does not do so itself.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use crate::prose::is_right_to_left;

/// Unicode's invisible left-to-right mark. It ends a run of right-to-left text.
const END_OF_RUN: char = '\u{200e}';

/// Who turns right-to-left text round. It is rendered over a finished screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextOrder {
    /// Most terminals put each character to the right of the one before.
    #[default]
    ByArcade,
    ByTerminal,
}

impl TextOrder {
    /// Reads the terminal's name through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let program = variable("TERM_PROGRAM").unwrap_or_default();
        let turns_text = ["Apple_Terminal", "mintty"].contains(&program.as_str())
            || ["VTE_VERSION", "KONSOLE_VERSION", "KITTY_WINDOW_ID"]
                .into_iter()
                .any(|name| variable(name).is_some());
        if turns_text { Self::ByTerminal } else { Self::ByArcade }
    }
}

impl Widget for TextOrder {
    fn render(self, _: Rect, buf: &mut Buffer) {
        if self == Self::ByArcade {
            let width = usize::from(buf.area.width).max(1);
            buf.content.chunks_mut(width).for_each(turn_runs_round);
        }
    }
}

/// Keeps a letter that has been put on a tile from being taken for part of a longer text.
pub fn hold_in_place(area: Rect, buf: &mut Buffer) {
    let places = area.intersection(buf.area).positions();
    if let Some(last) = places.filter(|&place| has_right_to_left_letter(&buf[place])).last() {
        let symbol = format!("{}{END_OF_RUN}", buf[last].symbol());
        buf[last].set_symbol(&symbol);
    }
}

fn has_right_to_left_letter(cell: &Cell) -> bool {
    cell.symbol().starts_with(is_right_to_left)
}

fn turn_runs_round(row: &mut [Cell]) {
    let mut start = 0;
    while start < row.len() {
        if !has_right_to_left_letter(&row[start]) {
            start += 1;
            continue;
        }
        let length = run_length(&row[start..]);
        let run = &mut row[start..start + length];
        if let Some(last) = run.last_mut() {
            let symbol = last.symbol().replace(END_OF_RUN, "");
            last.set_symbol(&symbol);
        }
        run.reverse();
        start += length;
    }
}

/// A run goes on over punctuation and single spaces, up to its last right-to-left letter.
fn run_length(cells: &[Cell]) -> usize {
    let mut length = 0;
    for (index, cell) in cells.iter().enumerate() {
        let symbol = cell.symbol();
        let is_second_space = symbol == " " && index > 0 && cells[index - 1].symbol() == " ";
        if has_right_to_left_letter(cell) {
            length = index + 1;
        } else if is_second_space || !" -'\",.;?!_".contains(symbol) {
            break;
        }
        if symbol.ends_with(END_OF_RUN) {
            break;
        }
    }
    length
}
