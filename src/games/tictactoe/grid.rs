//! The geometry of a board: its cells as bits, its lines and its symmetries.

use std::fmt;

/// A set of cells, one bit each, row by row.
pub type Cells = u64;

pub const LONGEST_SIDE: usize = 8;

/// Counted from 0, row by row. People count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    pub fn bit(self) -> Cells {
        1 << self.0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// The cells of a set, in order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| Cell(cells.trailing_zeros() as u8));
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// Whether a set has more than one cell.
pub fn several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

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

#[derive(Debug)]
pub struct Grid {
    pub shape: Shape,
    pub all: Cells,
    pub lines: Vec<Cells>,
    /// Where each reflection and rotation, but the identity, sends each cell.
    symmetries: Vec<[u8; 64]>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let columns = shape.columns as i32;
        let rows = shape.rows as i32;
        let length = shape.line as i32;
        let places = || (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        let line = |(x, y): (i32, i32), (dx, dy): (i32, i32)| {
            let mut steps = (0..length).map(|step| (x + dx * step, y + dy * step));
            steps.try_fold(0, |cells: Cells, (x, y)| {
                ((0..columns).contains(&x) && y < rows).then(|| cells | 1 << (y * columns + x))
            })
        };
        let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        let lines = ways.iter().flat_map(|&way| places().filter_map(move |from| line(from, way)));
        let symmetry = |flips: i32| {
            let mut map = [0; 64];
            for (to, (x, y)) in map.iter_mut().zip(places()) {
                let x = if flips & 1 == 0 { x } else { columns - 1 - x };
                let y = if flips & 2 == 0 { y } else { rows - 1 - y };
                *to = (if flips & 4 == 0 { y * columns + x } else { x * columns + y }) as u8;
            }
            map
        };
        Self {
            shape,
            all: Cells::MAX >> (64 - columns * rows),
            lines: lines.collect(),
            symmetries: (1..if columns == rows { 8 } else { 4 }).map(symmetry).collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.shape.columns * self.shape.rows
    }

    pub fn is_classic(&self) -> bool {
        self.size() == 9
    }

    /// Whether every position of this board is searched to the end.
    pub fn is_solved(&self) -> bool {
        let Shape { columns, rows, misere, .. } = self.shape;
        if misere { columns * rows <= 16 } else { columns.max(rows) <= 5 }
    }

    /// The lines that `marks` fill.
    pub fn completed(&self, marks: Cells) -> impl Iterator<Item = Cells> {
        self.lines.iter().copied().filter(move |&line| line & marks == line)
    }

    pub fn has_line(&self, marks: Cells) -> bool {
        self.completed(marks).next().is_some()
    }

    /// The lines that `marks` are one free cell short of.
    pub fn threatened(&self, marks: Cells, others: Cells) -> impl Iterator<Item = Cells> {
        let lines = self.lines.iter().copied();
        lines.filter(move |&line| line & others == 0 && (line & !marks).is_power_of_two())
    }

    /// The free cells that would give `marks` a line.
    pub fn threats(&self, marks: Cells, others: Cells) -> Cells {
        self.threatened(marks, others).fold(0, |cells, line| cells | line & !marks)
    }

    /// The free cells that would give `marks` two threats, and leave `others` none to answer with.
    pub fn forks(&self, marks: Cells, others: Cells) -> Cells {
        let forks = each(self.all & !(marks | others)).filter(|cell| {
            let marks = marks | cell.bit();
            several(self.threats(marks, others)) && self.threats(others, marks) == 0
        });
        forks.fold(0, |cells, cell| cells | cell.bit())
    }

    /// The same form for every reflection and rotation of a position.
    pub fn canonical(&self, first: Cells, second: Cells) -> (Cells, Cells) {
        let moved =
            |cells, map: &[u8; 64]| each(cells).fold(0, |to, cell| to | 1 << map[cell.index()]);
        let images = self.symmetries.iter().map(|map| (moved(first, map), moved(second, map)));
        images.fold((first, second), Ord::min)
    }

    pub fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.shape.columns, cell.index() / self.shape.columns)
    }
}
