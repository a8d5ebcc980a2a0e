//! Tic-Tac-Toe in sentences.

use super::grid::{Cell, Cells, Grid, Shape, each};
use super::position::{Mark, Position};
use super::rules::{Options, TicTacToe};
use crate::game::{Describe, Seat};
use crate::prose::{joined, list};

#[rustfmt::skip]
const CLASSIC_CELLS: [&str; 9] = [
    "top left", "top edge", "top right",
    "left edge", "centre", "right edge",
    "bottom left", "bottom edge", "bottom right",
];

/// In the order of [`Grid::lines`].
#[rustfmt::skip]
const CLASSIC_LINES: [&str; 8] = [
    "top row", "middle row", "bottom row",
    "left column", "middle column", "right column",
    "falling diagonal", "rising diagonal",
];

pub fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl Grid {
    /// `the centre` on 3x3, and `b2` elsewhere.
    pub fn cell_name(&self, cell: Cell) -> String {
        let (column, row) = self.column_and_row(cell);
        match CLASSIC_CELLS.get(cell.index()).filter(|_| self.is_classic()) {
            Some(name) => format!("the {name}"),
            None => format!("{}{}", column_letter(column), row + 1),
        }
    }

    /// `the top row` on 3x3, and `a1-d1` elsewhere.
    pub fn line_name(&self, line: Cells) -> String {
        match self.lines.iter().position(|&other| other == line).filter(|_| self.is_classic()) {
            Some(index) => format!("the {}", CLASSIC_LINES[index]),
            None => {
                let ends = each(line).next().into_iter().chain(each(line).last());
                joined(ends.map(|cell| self.cell_name(cell)), "-")
            }
        }
    }
}

impl Position {
    /// The board with its coordinates, and `empty` in each free cell.
    pub fn picture(&self, empty: impl Fn(Cell) -> String) -> String {
        let Shape { columns, rows, .. } = self.grid.shape;
        let content =
            |cell: Cell| self.mark_at(cell).map_or_else(|| empty(cell), |mark| mark.to_string());
        let width = each(self.grid.all).map(|cell| content(cell).len()).max().unwrap_or(1) + 2;
        let line = |label: String, cells: Vec<String>| {
            let cells = joined(cells.iter().map(|text| format!("{text:^width$}")), "");
            format!("{label:>2} {cells}").trim_end().to_owned()
        };
        let head =
            line(String::new(), (0..columns).map(|column| column_letter(column).into()).collect());
        let row = |row: usize| {
            let cells =
                (row * columns..(row + 1) * columns).map(|index| content(Cell(index as u8)));
            line((row + 1).to_string(), cells.collect())
        };
        format!("{head}\n{}", joined((0..rows).map(row), "\n"))
    }
}

impl Describe for TicTacToe {
    fn variant(options: &Options) -> String {
        let Shape { columns, rows, line, misere } = options.shape();
        format!("{columns}x{rows}, {line} in a row{}", if misere { " loses" } else { "" })
    }

    fn rules(options: &Options) -> String {
        let Shape { line, misere, .. } = options.shape();
        format!(
            "In turn, mark an empty cell. The first with {line} marks in a row, across, down or \
             diagonally, {}. A full board with no line is a draw.",
            if misere { "loses" } else { "wins" }
        )
    }

    fn describe(&self) -> String {
        let classic = self.position.grid.is_classic();
        self.position.picture(|cell| if classic { cell.to_string() } else { ".".to_owned() })
    }

    fn spoken(&self) -> String {
        let (position, grid) = (&self.position, &self.position.grid);
        let name = |cell: Cell| match grid.is_classic() {
            true => format!("{} ({cell})", grid.cell_name(cell)),
            false => grid.cell_name(cell),
        };
        let holdings = [Mark::X, Mark::O].map(|mark| {
            let cells = each(grid.all).filter(|&cell| position.mark_at(cell) == Some(mark));
            let cells = list(cells.map(name), "and");
            format!("{mark} has {}.", if cells.is_empty() { "no cell" } else { &cells })
        });
        let (Shape { columns, rows, .. }, free) = (grid.shape, position.free());
        let last = column_letter(columns - 1);
        let rest = match free.count_ones() {
            0 => "The board is full.".to_owned(),
            1..=9 => format!("Free: {}.", list(each(free).map(name), "and")),
            _ => format!("The columns are a to {last}, and the rows 1 to {rows} from the top."),
        };
        format!("{} {rest}", holdings.join(" "))
    }

    fn name(position: &Position, &cell: &Cell) -> String {
        if position.grid.is_classic() { cell.to_string() } else { position.grid.cell_name(cell) }
    }

    fn prompt(&self) -> String {
        let (mark, last) = (self.position.mark, self.position.grid.size());
        format!("Place {mark}: 1 to {last}, or a column and row such as b2")
    }

    fn narrate(&self, &cell: &Cell, after: &Self) -> String {
        let grid = &self.position.grid;
        let line = grid.completed(after.position.theirs).next();
        let line = line.map(|line| format!(", completing {}", grid.line_name(line)));
        format!("played {}{}", grid.cell_name(cell), line.unwrap_or_default())
    }

    fn label(&self, &cell: &Cell) -> String {
        self.position.grid.cell_name(cell).trim_start_matches("the ").to_owned()
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        Some(self.mark_of(seat).to_string())
    }
}
