//! The marks on a board, and their written form.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cells::{Cell, Cells};
use super::grid::{Grid, Shape};
use crate::error::{Result, bail};
use crate::prose::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The letter that stands for this mark in a written position.
    pub fn symbol(self) -> char {
        match self {
            Self::X => 'x',
            Self::O => 'o',
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::X => f.write_str("X"),
            Self::O => f.write_str("O"),
        }
    }
}

/// The board as the side to move sees it. Nothing is hidden, so it is also the view.
#[derive(Clone, Debug)]
pub struct Position {
    pub grid: Rc<Grid>,
    /// The cells of the side to move.
    pub mine: Cells,
    /// The cells of the side that has just moved.
    pub theirs: Cells,
    /// The mark of the side to move.
    pub mark: Mark,
    pub tuning: Rc<Tuning>,
}

/// The settings of the `weighted` player, which a learner can change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// A weight for each cell, row by row. If there are none, the usual weights are used.
    pub weights: Vec<Vec<i32>>,
    pub lookahead: u32,
}

impl Position {
    pub fn empty(grid: &Rc<Grid>, mark: Mark) -> Self {
        Self {
            grid: Rc::clone(grid),
            mine: Cells::EMPTY,
            theirs: Cells::EMPTY,
            mark,
            tuning: Rc::default(),
        }
    }

    /// Reads rows joined by `/`, such as `x.o/.x./...`, in which x moved first.
    pub fn parse(text: &str, grid: &Rc<Grid>) -> Result<Self> {
        let Shape { columns, rows, .. } = grid.shape;
        let row_lengths: Vec<usize> = text.split('/').map(|row| row.chars().count()).collect();
        if row_lengths != vec![columns; rows] {
            bail!("The rows differ in length. Give each the same number of cells.");
        }

        let mut x_cells = Cells::EMPTY;
        let mut o_cells = Cells::EMPTY;
        let symbols = text.split('/').flat_map(str::chars);
        for (cell, symbol) in grid.all.iter().zip(symbols) {
            match symbol {
                'x' | 'X' => x_cells.insert(cell),
                'o' | 'O' => o_cells.insert(cell),
                '.' | '_' | '-' => {}
                _ => bail!("{} is not a cell. Use x, o or a dot.", quoted(&symbol.to_string())),
            }
        }

        let x_count = x_cells.count();
        let o_count = o_cells.count();
        let position = if x_count == o_count {
            Self { mine: x_cells, theirs: o_cells, ..Self::empty(grid, Mark::X) }
        } else if x_count == o_count + 1 {
            Self { mine: o_cells, theirs: x_cells, ..Self::empty(grid, Mark::O) }
        } else {
            bail!(
                "There are {x_count} x and {o_count} o, but x moves first: it must have as many \
                 marks as o, or one more."
            );
        };

        position.check_reachable()?;
        Ok(position)
    }

    /// Refuses a position in which play has gone on after a line was made.
    fn check_reachable(&self) -> Result<()> {
        let mover = self.mark;
        let opponent = self.mark.other();
        let mover_has_line = self.grid.has_line(self.mine);

        let mut on_all_their_lines = self.grid.all;
        for line in self.grid.completed(self.theirs) {
            on_all_their_lines &= line;
        }

        let flaw = if mover_has_line && self.grid.has_line(self.theirs) {
            "Both sides have a line".to_owned()
        } else if mover_has_line {
            format!("{opponent} has moved after {mover} made a line")
        } else if on_all_their_lines.is_empty() {
            format!("{opponent} has lines that no single move can have made")
        } else {
            return Ok(());
        };
        bail!("{flaw}, but the game ends at the first line.")
    }

    pub fn taken(&self) -> Cells {
        self.mine | self.theirs
    }

    pub fn free(&self) -> Cells {
        self.grid.all.without(self.taken())
    }

    pub fn is_misere(&self) -> bool {
        self.grid.shape.misere
    }

    /// The free cells that would give the side to move a line.
    pub fn my_threats(&self) -> Cells {
        self.grid.threats(self.mine, self.theirs)
    }

    /// The free cells that would give the opponent a line.
    pub fn their_threats(&self) -> Cells {
        self.grid.threats(self.theirs, self.mine)
    }

    /// The free cells with which the opponent would win at once. In misère there are none.
    pub fn cells_to_block(&self) -> Cells {
        if self.is_misere() { Cells::EMPTY } else { self.their_threats() }
    }

    /// The free cells that would give the opponent a fork.
    pub fn their_forks(&self) -> Cells {
        self.grid.forks(self.theirs, self.mine)
    }

    /// Whether the side to move makes a line by playing in `cell`.
    pub fn completes_line(&self, cell: Cell) -> bool {
        self.grid.has_line(self.mine.with(cell))
    }

    /// The line that ended the game, if one did.
    pub fn final_line(&self) -> Option<Cells> {
        self.grid.completed(self.theirs).next()
    }

    pub fn is_over(&self) -> bool {
        self.free().is_empty() || self.final_line().is_some()
    }

    /// Whether neither side has the moves left to fill any line that is still open to it.
    pub fn is_dead(&self) -> bool {
        let free = self.free().count();
        !self.can_fill_a_line(self.mine, self.theirs, free.div_ceil(2))
            && !self.can_fill_a_line(self.theirs, self.mine, free / 2)
    }

    fn can_fill_a_line(&self, marks: Cells, others: Cells, moves_left: u32) -> bool {
        let mut open_lines = self.grid.lines.iter().filter(|line| !line.overlaps(others));
        open_lines.any(|line| line.without(marks).count() <= moves_left)
    }

    /// The cells that can be played, of which there are none once the game is over.
    pub fn moves(&self) -> Cells {
        if self.is_over() { Cells::EMPTY } else { self.free() }
    }

    pub fn after(&self, cell: Cell) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine.with(cell),
            mark: self.mark.other(),
            ..self.clone()
        }
    }

    pub fn cells_of(&self, mark: Mark) -> Cells {
        if mark == self.mark { self.mine } else { self.theirs }
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        if self.mine.contains(cell) {
            Some(self.mark)
        } else if self.theirs.contains(cell) {
            Some(self.mark.other())
        } else {
            None
        }
    }

    /// The mark of the side to move in [`Position::notation`], where x always moved first.
    pub fn mover_in_notation(&self) -> Mark {
        if self.mine.count() < self.theirs.count() { Mark::O } else { Mark::X }
    }

    /// The form that [`Position::parse`] reads.
    pub fn notation(&self) -> String {
        let mover = self.mover_in_notation();
        let mut text = String::new();
        for cell in self.grid.all {
            let (column, row) = self.grid.shape.column_and_row(cell);
            if column == 0 && row > 0 {
                text.push('/');
            }

            if self.mine.contains(cell) {
                text.push(mover.symbol());
            } else if self.theirs.contains(cell) {
                text.push(mover.other().symbol());
            } else {
                text.push('.');
            }
        }
        text
    }
}
