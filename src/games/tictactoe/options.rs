//! The settings of Tic-Tac-Toe, and the options that they fill in.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::grid::{CLASSIC_SIZE, SIDE_LENGTHS, Shape};
use super::position::{Mark, Tuning};
use super::weighted::CLASSIC_WEIGHTS;
use crate::game::{Setting, SettingError, SettingKind};

pub const SETTINGS: &[Setting] = &[BOARD, LINE, MISERE, MARK, WEIGHTS, LOOKAHEAD];

const BOARD: Setting = Setting {
    key: "board",
    label: "Board",
    help: "Columns x rows, from 3x3 to 8x8",
    kind: SettingKind::Custom {
        allowed: "columns x rows, from \"3x3\" to \"8x8\"",
        read: |text| Size::parse(text).map(|size| size.to_string().into()),
        common: &["3x3", "4x3", "4x4", "5x4", "5x5", "6x5", "6x6", "7x6", "7x7", "8x8"],
    },
};

const LINE: Setting = Setting {
    key: "line",
    label: "In a row",
    help: "Marks in a row, 3 to 6; left out, it is 3 on 3x3 and 4 elsewhere",
    kind: SettingKind::Number { min: 3, max: 6, step: 1 },
};

const MISERE: Setting = Setting {
    key: "misere",
    label: "A line loses",
    help: "Misere play: whoever makes a line loses",
    kind: SettingKind::Switch,
};

const MARK: Setting = Setting {
    key: "mark",
    label: "Your mark",
    help: "Whether you play x or o",
    kind: SettingKind::Choice(&["x", "o"]),
};

pub(super) const WEIGHTS: Setting = Setting {
    key: "weights",
    label: "Weights",
    help: "How the weighted computer likes each cell, row by row: 4,0,4/0,2,0/4,0,4",
    kind: SettingKind::Matrix,
};

pub(super) const LOOKAHEAD: Setting = Setting {
    key: "lookahead",
    label: "Look-ahead",
    help: "Moves that the weighted computer looks ahead, beyond a win or a block",
    kind: SettingKind::Number { min: 0, max: 9, step: 1 },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub board: Size,
    /// How many marks in a row end the game. If it is left out, it depends on the board.
    pub line: Option<usize>,
    pub misere: bool,
    /// The mark of the player whom the options call "you".
    pub mark: Mark,
    #[serde(flatten)]
    pub tuning: Tuning,
}

impl Options {
    /// The usual weights of 3x3 count as no weights at all, so that a file which lists them still
    /// works with other boards and with misère.
    pub fn tuning(&self) -> Rc<Tuning> {
        let mut tuning = self.tuning.clone();
        if tuning.weights == CLASSIC_WEIGHTS {
            tuning.weights.clear();
        }
        Rc::new(tuning)
    }

    pub fn shape(&self) -> Shape {
        let Size { columns, rows } = self.board;
        let usual_line = if columns * rows == CLASSIC_SIZE { 3 } else { 4 };
        Shape { columns, rows, line: self.line.unwrap_or(usual_line), misere: self.misere }
    }

    /// Checks that the line and the weights fit the board.
    pub fn check(&self) -> Result<(), SettingError> {
        let Shape { columns, rows, line, .. } = self.shape();
        let board = format!("a {} board", self.board);

        let longest = columns.max(rows);
        if line > longest {
            let problem =
                format!("cannot be {line} on {board}; use at most {longest}, or a larger board");
            return Err(SettingError { key: LINE.key, problem });
        }

        let weights = &self.tuning().weights;
        let weights_fit = weights.len() == rows && weights.iter().all(|row| row.len() == columns);
        if !weights.is_empty() && !weights_fit {
            let problem =
                format!("do not fit {board}; give {rows} rows of {columns} numbers, or none");
            return Err(SettingError { key: WEIGHTS.key, problem });
        }
        Ok(())
    }
}

/// A board's size, which is written `4x3`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    /// Reads `4x3`, or `4` for a square board.
    fn parse(text: &str) -> Option<Self> {
        let (columns, rows) = text.split_once(['x', '×', '*']).unwrap_or((text, text));
        let size = Self { columns: columns.trim().parse().ok()?, rows: rows.trim().parse().ok()? };
        if size.is_allowed() { Some(size) } else { None }
    }

    pub fn is_allowed(self) -> bool {
        SIDE_LENGTHS.contains(&self.columns) && SIDE_LENGTHS.contains(&self.rows)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { columns: 3, rows: 3 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl TryFrom<String> for Size {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a board's size")
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
