//! The marks on a board, and their written form.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Cells, Grid, Shape, each};
use crate::error::{Result, bail};
use crate::prose::{joined, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::X { "X" } else { "O" })
    }
}

/// The board as the side to move has it. Nothing is hidden, so it is also the view.
#[derive(Clone, Debug)]
pub struct Position {
    pub grid: Rc<Grid>,
    pub mine: Cells,
    pub theirs: Cells,
    /// The mark of the side to move.
    pub mark: Mark,
    pub tuning: Rc<Tuning>,
}

/// The settings of `weighted`, which a learner can change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// One for each cell, row by row; or none, for the usual ones.
    pub weights: Vec<Vec<i32>>,
    pub lookahead: u32,
}

impl Position {
    pub fn empty(grid: &Rc<Grid>, mark: Mark) -> Self {
        Self { grid: Rc::clone(grid), mine: 0, theirs: 0, mark, tuning: Rc::default() }
    }

    /// Reads rows joined by `/`, such as `x.o/.x./...`, in which x moved first.
    pub fn parse(text: &str, grid: &Rc<Grid>) -> Result<Self> {
        let Shape { columns, rows, .. } = grid.shape;
        let lengths = text.split('/').map(|row| row.chars().count());
        if !lengths.eq(std::iter::repeat_n(columns, rows)) {
            bail!("The rows differ in length. Give each the same number of cells.");
        }
        let (mut x, mut o): (Cells, Cells) = (0, 0);
        for (index, symbol) in text.chars().filter(|&c| c != '/').enumerate() {
            match symbol {
                'x' | 'X' => x |= 1 << index,
                'o' | 'O' => o |= 1 << index,
                '.' | '_' | '-' => {}
                _ => bail!("{} is not a cell. Use x, o or a dot.", quoted(&symbol.to_string())),
            }
        }
        let (xs, os) = (x.count_ones(), o.count_ones());
        let position = match xs.checked_sub(os) {
            Some(0) => Self { mine: x, theirs: o, ..Self::empty(grid, Mark::X) },
            Some(1) => Self { mine: o, theirs: x, ..Self::empty(grid, Mark::O) },
            _ => bail!(
                "There are {xs} x and {os} o, but x moves first: it must have as many marks as o, \
                 or one more."
            ),
        };
        position.check_reachable()?;
        Ok(position)
    }

    fn check_reachable(&self) -> Result<()> {
        let mover = self.mark;
        let other = self.mark.other();
        let shared =
            self.grid.completed(self.theirs).fold(self.grid.all, |cells, line| cells & line);
        let flaw = match (self.grid.has_line(self.mine), self.grid.has_line(self.theirs)) {
            (true, true) => "Both sides have a line".to_owned(),
            (true, false) => format!("{other} has moved after {mover} made a line"),
            _ if shared == 0 => format!("{other} has lines that no single move can have made"),
            _ => return Ok(()),
        };
        bail!("{flaw}, but the game ends at the first line.")
    }

    pub fn free(&self) -> Cells {
        self.grid.all & !(self.mine | self.theirs)
    }

    pub fn is_over(&self) -> bool {
        self.free() == 0 || self.grid.has_line(self.theirs)
    }

    /// Whether neither side has the moves left to fill any line that is still open to it.
    pub fn is_dead(&self) -> bool {
        let free = self.free().count_ones();
        let can_fill = |marks: Cells, others: Cells, moves: u32| {
            let is_open =
                |line: &Cells| line & others == 0 && (line & !marks).count_ones() <= moves;
            self.grid.lines.iter().any(is_open)
        };
        !can_fill(self.mine, self.theirs, free.div_ceil(2))
            && !can_fill(self.theirs, self.mine, free / 2)
    }

    /// The cells that can be played: none once the game is over.
    pub fn moves(&self) -> impl Iterator<Item = Cell> + use<> {
        each(if self.is_over() { 0 } else { self.free() })
    }

    pub fn after(&self, cell: Cell) -> Self {
        let (mine, theirs) = (self.theirs, self.mine | cell.bit());
        Self { mine, theirs, mark: self.mark.other(), ..self.clone() }
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let mine = (self.mine & cell.bit() != 0).then_some(self.mark);
        mine.or((self.theirs & cell.bit() != 0).then_some(self.mark.other()))
    }

    /// The form that [`Position::parse`] reads, in which x moved first, and whose turn it is.
    pub fn notation(&self) -> (String, char) {
        let (mover, other) =
            if self.mine.count_ones() < self.theirs.count_ones() { ('o', 'x') } else { ('x', 'o') };
        let symbol = |cell| {
            self.mark_at(cell).map_or('.', |mark| if mark == self.mark { mover } else { other })
        };
        let cells: Vec<char> = each(self.grid.all).map(symbol).collect();
        (joined(cells.chunks(self.grid.shape.columns).map(String::from_iter), "/"), mover)
    }
}
