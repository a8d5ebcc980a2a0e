//! Everyone's points against everyone else, with a cursor on one meeting.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::standings_panel::forfeit_mark;
use crate::app::screens::caption::{Caption, Entry};
use crate::arena::tournament::{GameRecord, Results, Standing, Standings};
use crate::game::Seat;
use crate::ui::prelude::*;

/// The columns of a row's number, and of its rating.
const NUMBER_WIDTH: u16 = 5;
const RATING_WIDTH: u16 = 11;
const NARROWEST_CELL: u16 = 5;
const WIDEST_CELL: u16 = 10;

/// A cell, by the indices of its two contestants in the standings.
#[derive(Clone, Copy, Default)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Default)]
pub struct CrossTable {
    /// The results of the first of two contestants against the second.
    results: HashMap<[usize; 2], Results>,
    cursor: Cell,
    /// The top left of the cells that show, and how many rows of them do.
    corner: Cell,
    rows_shown: usize,
}

impl CrossTable {
    pub fn of(games: &[Arc<GameRecord>]) -> Self {
        let mut results: HashMap<[usize; 2], Results> = HashMap::new();
        for game in games {
            for seat in Seat::BOTH {
                let contestants = [seat, seat.other()].map(|seat| game.pairing.contestant(seat));
                results.entry(contestants).or_default().add(game.outcome.value_for(seat));
            }
        }
        Self { results, cursor: Cell { row: 0, column: 1 }, ..Self::default() }
    }

    fn results_in(&self, cell: Cell, standings: &Standings) -> Option<Results> {
        self.results.get(&contestants_in(cell, standings)).copied()
    }

    /// Moves the cursor, or returns the two contestants whose games are asked for.
    pub fn handle(&mut self, input: &Input, standings: &Standings) -> Option<[usize; 2]> {
        let count = standings.rows.len();
        if let Some((right, down)) = input.direction() {
            self.cursor.row = stepped(self.cursor.row, down, count);
            self.cursor.column = stepped(self.cursor.column, right, count);
        }
        match *input {
            Input::Scroll(scroll) => {
                self.cursor.row = scroll.apply(self.cursor.row, self.rows_shown, count);
                return None;
            }
            Input::ClickIn(row, column) => self.cursor = Cell { row, column },
            Input::CHOOSE => {}
            _ => return None,
        }
        self.results_in(self.cursor, standings)?;
        Some(contestants_in(self.cursor, standings))
    }

    pub fn render(&mut self, standings: &Standings, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let area = Caption::new(&self.caption(standings), area).draw(area, buf);
        let inside = padded(area, 1, 1);
        let count = standings.rows.len();
        let widest_name = standings.rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
        let name_width = widest_name.min(inside.width / 5);
        let heading_width = NUMBER_WIDTH + name_width + RATING_WIDTH;

        let room = Size::new(inside.width - heading_width, inside.height - 1);
        let cell_width = (room.width / count as u16).clamp(NARROWEST_CELL, WIDEST_CELL);
        let row_height = (room.height / count as u16).clamp(1, 2);
        let rows =
            keep_in_view(&mut self.corner.row, self.cursor.row, room.height / row_height, count);
        let columns = keep_in_view(
            &mut self.corner.column,
            self.cursor.column,
            room.width / cell_width,
            count,
        );
        self.rows_shown = rows.len();
        titled(&title(&rows, &columns, count)).render(area, buf);

        let table_width = heading_width + cell_width * columns.len() as u16;
        let table = middle(inside, table_width, 1 + row_height * rows.len() as u16);
        let place_of = |line: u16, column: usize| {
            let offset = heading_width + cell_width * (column - columns.start) as u16;
            Rect::new(table.x + offset, table.y + line, cell_width, 1)
        };
        for column in columns.clone() {
            let style = if column == self.cursor.column { ACCENT.bold() } else { QUIET };
            let name = &standings.rows[column].name;
            let heading = if cell_width == WIDEST_CELL { name } else { &(column + 1).to_string() };
            label(&clipped(heading, cell_width - 1), style, place_of(0, column), buf);
        }
        for index in rows.clone() {
            let line = row_height * (index - rows.start + 1) as u16;
            self.row_heading(index, &standings.rows[index], name_width)
                .render(row(table, line), buf);
            for column in columns.clone() {
                self.draw_cell(
                    Cell { row: index, column },
                    standings,
                    place_of(line, column),
                    buf,
                    ui,
                );
            }
        }
    }

    fn row_heading(&self, index: usize, standing: &Standing, name_width: u16) -> Line<'static> {
        let style = if index == self.cursor.row { ACCENT.bold() } else { STRONG };
        let name = clipped(&standing.name, name_width);
        let padding = " ".repeat((name_width - width(&name)).into());
        Line::from(vec![
            Span::styled(format!("{:>4} ", index + 1), QUIET),
            Span::styled(name + &padding, style),
            forfeit_mark(standing),
            Span::styled(format!("{:>5}", standing.rating), TEXT),
            Span::styled(format!("±{}", standing.margin), QUIET),
        ])
    }

    fn draw_cell(
        &self,
        cell: Cell,
        standings: &Standings,
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let (text, mut style) = match self.results_in(cell, standings) {
            None => ("·".to_owned(), QUIET),
            Some(results) if results.won > results.lost => {
                (results.points().to_string(), GOOD.bold())
            }
            Some(results) if results.won < results.lost => (results.points().to_string(), BAD),
            Some(results) => (results.points().to_string(), TEXT),
        };
        if (cell.row, cell.column) == (self.cursor.row, self.cursor.column) {
            style = FOCUS;
            fill(" ", style, area, buf);
            ui.focus_middle(area);
        }
        label(&text, style, area, buf);
        ui.on_click(area, Input::ClickIn(cell.row, cell.column));
    }

    fn caption(&self, standings: &Standings) -> Vec<Entry> {
        let (own, other) = (&standings.rows[self.cursor.row], &standings.rows[self.cursor.column]);
        let (name, others_name) = (&own.name, &other.name);
        if self.cursor.row == self.cursor.column {
            let fault =
                own.fault.as_ref().map(|fault| format!("Forfeits: {}. It {fault}.", own.forfeits));
            return vec![
                Entry::new("All", format!("{name}: {}.", in_words(own.results)), STRONG),
                Entry::new("Note", fault.unwrap_or_default(), BAD),
            ];
        }

        let meeting = match self.results_in(self.cursor, standings) {
            Some(results) => format!("{name} against {others_name}: {}.", in_words(results)),
            None => format!("{name} and {others_name} did not meet."),
        };
        let comparison = if standings.is_clearly_ahead(own, other) {
            format!("{name} is clearly ahead of {others_name}.")
        } else if standings.is_clearly_ahead(other, own) {
            format!("{others_name} is clearly ahead of {name}.")
        } else {
            "The two are too close to call.".to_owned()
        };
        vec![Entry::new("Pair", meeting, STRONG), Entry::new("All", comparison, TEXT)]
    }
}

/// The title says which part of a large table shows.
fn title(rows: &Range<usize>, columns: &Range<usize>, count: usize) -> String {
    let mut title = "Cross-table".to_owned();
    for (name, shown) in [("rows", rows), ("columns", columns)] {
        if shown.len() < count {
            title += &format!(" · {name} {}–{}", shown.start + 1, shown.end);
        }
    }
    title
}

fn contestants_in(cell: Cell, standings: &Standings) -> [usize; 2] {
    [cell.row, cell.column].map(|index| standings.rows[index].contestant)
}

fn in_words(Results { won, drawn, lost }: Results) -> String {
    format!("{won} won, {drawn} drawn, {lost} lost")
}

/// Moves `first` no further than it takes to show the cursor. Returns the indices that then show.
fn keep_in_view(first: &mut usize, cursor: usize, room: u16, count: usize) -> Range<usize> {
    let shown = usize::from(room).clamp(1, count);
    *first = (*first).clamp((cursor + 1).saturating_sub(shown), cursor).min(count - shown);
    *first..*first + shown
}
