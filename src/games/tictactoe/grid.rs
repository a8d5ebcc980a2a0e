//! The geometry of a board: its cells, its lines and its symmetries.

use std::ops::RangeInclusive;

use super::cells::{Cell, Cells, MOST_CELLS};

/// How many columns, and how many rows, a board may have.
pub const SIDE_LENGTHS: RangeInclusive<usize> = 3..=8;

/// How many cells the classic 3x3 board has.
pub const CLASSIC_SIZE: usize = 9;

/// A board with no side longer than this is searched to the end.
const LONGEST_SOLVED_SIDE: usize = 5;
/// In misère, a board with no more cells than this is searched to the end.
const LARGEST_SOLVED_MISERE: usize = 16;

/// Everything about a game that a proof depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub columns: usize,
    pub rows: usize,
    /// How many marks in a row end the game.
    pub line: usize,
    /// Whether a line loses.
    pub misere: bool,
}

/// One step along a line.
#[derive(Clone, Copy)]
struct Direction {
    right: isize,
    down: isize,
}

const DIRECTIONS: [Direction; 4] = [
    Direction { right: 1, down: 0 },
    Direction { right: 0, down: 1 },
    Direction { right: 1, down: 1 },
    Direction { right: -1, down: 1 },
];

impl Shape {
    pub fn size(self) -> usize {
        self.columns * self.rows
    }

    /// The cell in a column and a row, both counted from 0, if the board has it.
    pub fn cell_at(self, column: usize, row: usize) -> Option<Cell> {
        if column < self.columns && row < self.rows {
            Some(Cell::from_index(row * self.columns + column))
        } else {
            None
        }
    }

    pub fn column_and_row(self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.columns, cell.index() / self.columns)
    }

    /// Where a side has two middle cells, this is the upper or the left one.
    pub fn middle_cell(self) -> Cell {
        let column = (self.columns - 1) / 2;
        let row = (self.rows - 1) / 2;
        Cell::from_index(row * self.columns + column)
    }

    fn cells(self) -> Cells {
        Cells::whole_board(self.size())
    }

    fn lines(self) -> Vec<Cells> {
        let mut lines = Vec::new();
        for direction in DIRECTIONS {
            for start in self.cells() {
                if let Some(line) = self.line_from(start, direction) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// The line that begins at `start`, unless it runs off the board.
    fn line_from(self, start: Cell, direction: Direction) -> Option<Cells> {
        let (start_column, start_row) = self.column_and_row(start);
        let mut line = Cells::EMPTY;
        for steps in 0..self.line as isize {
            let column = start_column.checked_add_signed(steps * direction.right)?;
            let row = start_row.checked_add_signed(steps * direction.down)?;
            line.insert(self.cell_at(column, row)?);
        }
        Some(line)
    }

    /// Every reflection and rotation of the board, except the one that moves nothing.
    fn symmetries(self) -> Vec<Symmetry> {
        let last_column = self.columns - 1;
        let last_row = self.rows - 1;
        let mut symmetries = vec![
            Symmetry::new(self, |column, row| (last_column - column, row)),
            Symmetry::new(self, |column, row| (column, last_row - row)),
            Symmetry::new(self, |column, row| (last_column - column, last_row - row)),
        ];

        // Only a square board keeps its shape when its columns become its rows.
        if self.columns == self.rows {
            symmetries.extend([
                Symmetry::new(self, |column, row| (row, column)),
                Symmetry::new(self, |column, row| (row, last_column - column)),
                Symmetry::new(self, |column, row| (last_row - row, column)),
                Symmetry::new(self, |column, row| (last_row - row, last_column - column)),
            ]);
        }
        symmetries
    }
}

/// A reflection or a rotation of the board.
#[derive(Debug)]
struct Symmetry {
    /// Where each cell is sent.
    images: [Cell; MOST_CELLS],
}

impl Symmetry {
    /// `transform` takes a cell's column and row, and gives those of its image.
    fn new(shape: Shape, transform: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let mut images = [Cell(0); MOST_CELLS];
        for cell in shape.cells() {
            let (column, row) = shape.column_and_row(cell);
            let (new_column, new_row) = transform(column, row);
            images[cell.index()] = Cell::from_index(new_row * shape.columns + new_column);
        }
        Self { images }
    }

    fn apply(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.images[cell.index()]).collect()
    }
}

/// A board's shape, with everything that is worked out from it once.
#[derive(Debug)]
pub struct Grid {
    pub shape: Shape,
    pub all: Cells,
    /// The rows come first, then the columns, the falling diagonals and the rising ones.
    pub lines: Vec<Cells>,
    symmetries: Vec<Symmetry>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        Self { shape, all: shape.cells(), lines: shape.lines(), symmetries: shape.symmetries() }
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn is_classic(&self) -> bool {
        self.size() == CLASSIC_SIZE
    }

    /// Whether every position of this board is searched to the end.
    pub fn is_solved(&self) -> bool {
        if self.shape.misere {
            self.size() <= LARGEST_SOLVED_MISERE
        } else {
            self.shape.columns.max(self.shape.rows) <= LONGEST_SOLVED_SIDE
        }
    }

    /// The lines that `marks` fill.
    pub fn completed(&self, marks: Cells) -> impl Iterator<Item = Cells> {
        self.lines.iter().copied().filter(move |&line| marks.contains_all(line))
    }

    pub fn has_line(&self, marks: Cells) -> bool {
        self.completed(marks).next().is_some()
    }

    /// The lines that `marks` are one free cell short of.
    pub fn threatened(&self, marks: Cells, others: Cells) -> impl Iterator<Item = Cells> {
        let lines = self.lines.iter().copied();
        lines.filter(move |line| !line.overlaps(others) && line.without(marks).has_exactly_one())
    }

    /// The free cells that would give `marks` a line.
    pub fn threats(&self, marks: Cells, others: Cells) -> Cells {
        let mut threats = Cells::EMPTY;
        for line in self.threatened(marks, others) {
            threats |= line.without(marks);
        }
        threats
    }

    /// The free cells that would give `marks` two threats, and leave `others` none to answer with.
    pub fn forks(&self, marks: Cells, others: Cells) -> Cells {
        let mut forks = Cells::EMPTY;
        for cell in self.all.without(marks | others) {
            let after = marks.with(cell);
            if self.threats(after, others).has_several() && self.threats(others, after).is_empty() {
                forks.insert(cell);
            }
        }
        forks
    }

    /// The two sides' marks, in a form that is the same for every reflection and rotation of them.
    pub fn canonical(&self, first: Cells, second: Cells) -> (Cells, Cells) {
        let mut least = (first, second);
        for symmetry in &self.symmetries {
            let image = (symmetry.apply(first), symmetry.apply(second));
            least = least.min(image);
        }
        least
    }
}
