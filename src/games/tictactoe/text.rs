//! Tic-Tac-Toe in sentences.

use super::cells::{Cell, Cells};
use super::grid::{CLASSIC_SIZE, Grid, Shape};
use super::options::Options;
use super::position::{Mark, Position};
use super::rules::TicTacToe;
use crate::error::{Result, bail};
use crate::game::{Axis, Describe, Seat};
use crate::prose::list;

#[rustfmt::skip]
const CLASSIC_CELLS: [&str; CLASSIC_SIZE] = [
    "top left", "top edge", "top right",
    "left edge", "centre", "right edge",
    "bottom left", "bottom edge", "bottom right",
];

/// The names are in the order of [`Grid::lines`].
#[rustfmt::skip]
const CLASSIC_LINES: [&str; 8] = [
    "top row", "middle row", "bottom row",
    "left column", "middle column", "right column",
    "falling diagonal", "rising diagonal",
];

/// A spoken board lists its free cells only if there are no more than this.
const MOST_FREE_CELLS_LISTED: u32 = 9;

pub fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl Grid {
    /// A cell's name in a sentence: `the centre` on 3x3, and `b2` elsewhere.
    pub fn cell_name(&self, cell: Cell) -> String {
        match self.classic_name(cell) {
            Some(name) => format!("the {name}"),
            None => self.coordinates(cell),
        }
    }

    /// A cell's name on its own: `centre` on 3x3, and `b2` elsewhere.
    pub fn short_cell_name(&self, cell: Cell) -> String {
        match self.classic_name(cell) {
            Some(name) => name.to_owned(),
            None => self.coordinates(cell),
        }
    }

    fn classic_name(&self, cell: Cell) -> Option<&'static str> {
        if self.is_classic() { CLASSIC_CELLS.get(cell.index()).copied() } else { None }
    }

    pub fn coordinates(&self, cell: Cell) -> String {
        let (column, row) = self.shape.column_and_row(cell);
        format!("{}{}", column_letter(column), row + 1)
    }

    /// A line's name in a sentence: `the top row` on 3x3, and `a1-d1` elsewhere.
    pub fn line_name(&self, line: Cells) -> String {
        if self.is_classic()
            && let Some(index) = self.lines.iter().position(|&other| other == line)
        {
            return format!("the {}", CLASSIC_LINES[index]);
        }

        let (Some(first), Some(last)) = (line.first(), line.last()) else {
            return String::new();
        };
        format!("{}-{}", self.cell_name(first), self.cell_name(last))
    }

    /// Lists cells for reading aloud. On 3x3, each comes with the number that plays it.
    fn spoken_list(&self, cells: Cells) -> String {
        let mut names = Vec::new();
        for cell in cells {
            let name = self.cell_name(cell);
            names.push(if self.is_classic() { format!("{name} ({cell})") } else { name });
        }
        list(names, "and")
    }
}

impl Position {
    /// Draws the board with its coordinates. `free_text` gives what a free cell shows.
    pub fn picture(&self, free_text: impl Fn(Cell) -> String) -> String {
        let mut texts = Vec::new();
        for cell in self.grid.all {
            match self.mark_at(cell) {
                Some(mark) => texts.push(mark.to_string()),
                None => texts.push(free_text(cell)),
            }
        }
        let longest = texts.iter().map(String::len).max().unwrap_or(1);
        let cell_width = longest + 2;

        let columns = self.grid.shape.columns;
        let letters: Vec<String> = (0..columns).map(column_letter).map(String::from).collect();
        let mut lines = vec![picture_line("", &letters, cell_width)];
        for (row, row_texts) in texts.chunks(columns).enumerate() {
            let number = (row + 1).to_string();
            lines.push(picture_line(&number, row_texts, cell_width));
        }
        lines.join("\n")
    }

    fn spoken_marks(&self, mark: Mark) -> String {
        let cells = self.cells_of(mark);
        if cells.is_empty() {
            format!("{mark} has no cell.")
        } else {
            format!("{mark} has {}.", self.grid.spoken_list(cells))
        }
    }

    fn spoken_free_cells(&self) -> String {
        let free = self.free();
        if free.is_empty() {
            "The board is full.".to_owned()
        } else if free.count() <= MOST_FREE_CELLS_LISTED {
            format!("Free: {}.", self.grid.spoken_list(free))
        } else {
            let Shape { columns, rows, .. } = self.grid.shape;
            let last_letter = column_letter(columns - 1);
            format!("The columns are a to {last_letter}, and the rows 1 to {rows} from the top.")
        }
    }
}

/// One line of a picture: a label in the margin, and then each text centred in its cell.
fn picture_line(label: &str, texts: &[String], cell_width: usize) -> String {
    let mut line = format!("{label:>2} ");
    for text in texts {
        line += &format!("{text:^cell_width$}");
    }
    line.trim_end().to_owned()
}

impl Describe for TicTacToe {
    fn variant(options: &Options) -> String {
        let Shape { columns, rows, line, misere } = options.shape();
        let ending = if misere { " loses" } else { "" };
        format!("{columns}x{rows}, {line} in a row{ending}")
    }

    fn rules(options: &Options) -> String {
        let Shape { line, misere, .. } = options.shape();
        let result = if misere { "loses" } else { "wins" };
        format!(
            "In turn, mark an empty cell. The first with {line} marks in a row, across, down or \
             diagonally, {result}. A full board with no line is a draw."
        )
    }

    fn describe(&self) -> String {
        if self.position.grid.is_classic() {
            self.position.picture(|cell| cell.to_string())
        } else {
            self.position.picture(|_| ".".to_owned())
        }
    }

    fn spoken(&self) -> String {
        let x_marks = self.position.spoken_marks(Mark::X);
        let o_marks = self.position.spoken_marks(Mark::O);
        let free_cells = self.position.spoken_free_cells();
        format!("{x_marks} {o_marks} {free_cells}")
    }

    fn spoken_line(&self, axis: Axis, name: &str) -> Result<String> {
        let Shape { columns, rows, .. } = self.position.grid.shape;
        let names: Vec<String> = match axis {
            Axis::Row => (1..=rows).map(|number| number.to_string()).collect(),
            Axis::Column => (0..columns).map(column_letter).map(String::from).collect(),
        };
        let Some(index) = names.iter().position(|other| other == name) else {
            bail!("Give a {axis}: {}.", list(names, "or"));
        };
        let mut contents = Vec::new();
        for cell in self.position.grid.all {
            let line =
                if axis == Axis::Row { cell.index() / columns } else { cell.index() % columns };
            if line == index {
                contents.push(self.position.mark_at(cell));
            }
        }
        let direction = if axis == Axis::Row { "from the left" } else { "from the top" };
        Ok(axis.sentence(name, direction, contents))
    }

    fn name(position: &Position, &cell: &Cell) -> String {
        if position.grid.is_classic() { cell.to_string() } else { position.grid.cell_name(cell) }
    }

    fn prompt(&self) -> String {
        let mark = self.position.mark;
        let last = self.position.grid.size();
        format!("Place {mark}: 1 to {last}, or a column and row such as b2")
    }

    fn narrate(&self, &cell: &Cell, after: &Self) -> String {
        let grid = &self.position.grid;
        let name = grid.cell_name(cell);
        match after.position.final_line() {
            Some(line) => format!("played {name}, completing {}", grid.line_name(line)),
            None => format!("played {name}"),
        }
    }

    fn label(&self, &cell: &Cell) -> String {
        self.position.grid.short_cell_name(cell)
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        Some(self.mark_of(seat).to_string())
    }
}
