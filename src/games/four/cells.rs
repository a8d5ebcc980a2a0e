//! Sets of cells as the bits of one number, so that a few shifts look at every line at once.
//!
//! Each column is a byte, with its bottom cell lowest. The two spare bits above a column keep a
//! line from running on into the next.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;

pub type Cells = u64;

pub const BOTTOM_ROW: Cells = 0x01_0101_0101_0101;
pub const ALL: Cells = BOTTOM_ROW * 0b11_1111;
/// Rows count from 1 at the bottom.
pub const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
pub const EVEN_ROWS: Cells = ODD_ROWS << 1;

/// The shift from one cell of a line to the next.
pub type Direction = u32;

pub const UP: Direction = 1;
pub const FALLING: Direction = 7;
pub const ACROSS: Direction = 8;
pub const RISING: Direction = 9;
pub const SIDEWAYS: [Direction; 3] = [FALLING, ACROSS, RISING];
pub const DIRECTIONS: [Direction; 4] = [UP, FALLING, ACROSS, RISING];

/// Columns and rows count from 0 here.
pub const fn cell(column: usize, row: usize) -> Cells {
    1 << (8 * column + row)
}

pub const fn column(column: usize) -> Cells {
    0b11_1111 << (8 * column)
}

/// The column and row of a set's first cell.
pub fn place(cells: Cells) -> (usize, usize) {
    let bit = cells.trailing_zeros() as usize;
    (bit / 8, bit % 8)
}

/// Each cell of a set, as a set of its own.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

pub fn several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

pub fn mirrored(cells: Cells) -> Cells {
    cells.swap_bytes() >> 8
}

/// In each column, the cells under the lowest of these, or all of them if it has none.
pub fn under(cells: Cells) -> Cells {
    let capped = cells | BOTTOM_ROW << ROWS;
    (capped - BOTTOM_ROW) & !capped
}

/// The first cell of each line of four that lies within `cells`.
pub const fn line_starts(cells: Cells, step: Direction) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Every cell of the lines that begin at `starts`.
pub fn lines_from(starts: Cells, step: Direction) -> Cells {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// Every cell of every line of four that lies within `cells`.
pub fn in_lines(cells: Cells) -> Cells {
    DIRECTIONS.iter().fold(0, |all, &step| all | lines_from(line_starts(cells, step), step))
}

pub fn has_line(cells: Cells) -> bool {
    DIRECTIONS.iter().fold(0, |all, &step| all | line_starts(cells, step)) != 0
}

/// How many lines of the whole board go through a cell: from 3 in a corner to 13 in the middle.
pub const fn lines_through(cell: Cells) -> u32 {
    const fn going(step: Direction, cell: Cells) -> u32 {
        let pairs = cell | cell >> step;
        (line_starts(ALL, step) & (pairs | pairs >> (2 * step))).count_ones()
    }
    going(UP, cell) + going(FALLING, cell) + going(ACROSS, cell) + going(RISING, cell)
}

/// The cells, empty or not, that make a line with three of these discs.
pub fn completions(discs: Cells) -> Cells {
    let mut found = discs << 1 & discs << 2 & discs << 3;
    for step in SIDEWAYS {
        let (before, after) = (discs << step, discs >> step);
        found |= before & before << step & (before << (2 * step) | after);
        found |= after & after >> step & (after >> (2 * step) | before);
    }
    found & ALL
}
