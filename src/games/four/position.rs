//! A position as the players know it: the columns played so far.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cells::{COLUMNS, Cells, Place, ROWS};
use super::discs::Discs;
use crate::error::{Result, bail};
use crate::prose::{joined, quoted};

/// How a position is written when no disc has been played.
pub const EMPTY_BOARD: &str = ".";

/// A column is counted from 0, and written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub usize);

impl Column {
    pub const CENTRE: Self = Self(COLUMNS / 2);

    /// The column of a cell, or of the first cell of a set.
    pub fn of(cell: Cells) -> Self {
        Self(cell.place().column)
    }

    /// The column that a player knows by this number, if there is one.
    pub fn numbered(number: usize) -> Option<Self> {
        if (1..=COLUMNS).contains(&number) { Some(Self(number - 1)) } else { None }
    }

    fn from_digit(digit: char) -> Option<Self> {
        let number = digit.to_digit(10)?;
        Self::numbered(number as usize)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Red,
    Yellow,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// The letter that stands for this side in what a bot is told.
    pub fn bot_letter(self) -> &'static str {
        match self {
            Self::Red => "x",
            Self::Yellow => "o",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}

/// The game's only options, which tune the `weighted` player.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// A weight for each cell, from the top row down. It is empty if none were given.
    pub weights: Vec<Vec<i32>>,
    pub lookahead: i8,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { weights: Vec::new(), lookahead: 1 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Position {
    pub discs: Discs,
    played: Vec<Column>,
    pub tuning: Rc<Tuning>,
}

impl Position {
    /// Reads the columns played, such as `4453`, or [`EMPTY_BOARD`].
    pub fn parse(text: &str, tuning: Tuning) -> Result<Self> {
        let mut position = Self { tuning: Rc::new(tuning), ..Self::default() };
        if text == EMPTY_BOARD {
            return Ok(position);
        }

        let name = quoted(text);
        for (index, digit) in text.chars().enumerate() {
            let number = index + 1;
            let Some(column) = Column::from_digit(digit) else {
                let remedy = "Give the columns played, 1 to 7, as in 4453; or . for none";
                bail!("{name} is no position. {remedy}.");
            };
            if position.is_over() {
                bail!("In {name}, the game is over before move {number}. Leave out the rest.");
            }
            if position.is_full(column) {
                bail!("In {name}, column {column} is full before move {number}. Choose another.");
            }
            position = position.after(column);
        }
        Ok(position)
    }

    /// The cell where a disc comes to rest. For a full column, the set is empty.
    pub fn landing(&self, column: Column) -> Cells {
        self.discs.moves() & Cells::column(column.0)
    }

    pub fn is_full(&self, column: Column) -> bool {
        self.landing(column).is_empty()
    }

    pub fn after(&self, column: Column) -> Self {
        let mut next = self.clone();
        next.discs = self.discs.after(self.landing(column));
        next.played.push(column);
        next
    }

    pub fn is_over(&self) -> bool {
        self.discs.is_lost() || self.discs.is_full()
    }

    pub fn moves(&self) -> impl Iterator<Item = Column> + use<> {
        let cells = if self.is_over() { Cells::NONE } else { self.discs.moves() };
        cells.iter().map(Column::of)
    }

    pub fn turn(&self) -> Side {
        if self.discs.is_first_players_turn() { Side::Red } else { Side::Yellow }
    }

    pub fn owner(&self, cell: Cells) -> Option<Side> {
        if self.discs.mine.intersects(cell) {
            Some(self.turn())
        } else if self.discs.theirs.intersects(cell) {
            Some(self.turn().other())
        } else {
            None
        }
    }

    /// The cell of the disc that was dropped last.
    pub fn newest_disc(&self) -> Option<Cells> {
        let column = self.played.last()?;
        let stack = self.discs.taken() & Cells::column(column.0);
        stack.iter().last()
    }

    /// A line of text for each row, from the top down, with each cell as `show` writes it.
    pub fn rows(&self, show: impl Fn(Cells) -> String) -> Vec<String> {
        let mut rows = Vec::new();
        for row in (0..ROWS).rev() {
            let mut line = String::new();
            for column in 0..COLUMNS {
                line += &show(Cells::at(Place { column, row }));
            }
            rows.push(line);
        }
        rows
    }

    /// The position as [`Position::parse`] reads it.
    pub fn columns_played(&self) -> String {
        if self.played.is_empty() { EMPTY_BOARD.to_owned() } else { joined(&self.played, "") }
    }

    /// The `KEY=VALUE` words that save a bot from replaying the columns.
    pub fn bot_keys(&self) -> String {
        let rows = self.rows(|cell| match self.owner(cell) {
            Some(side) => side.bot_letter().to_owned(),
            None => ".".to_owned(),
        });
        format!("turn={} board={}", self.turn().bot_letter(), rows.join("/"))
    }
}
