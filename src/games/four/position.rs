//! A position as the players know it: the columns played so far.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cells::{COLUMNS, Cells, ROWS, cell, column, each, place};
use super::discs::Discs;
use crate::error::{Result, bail};
use crate::prose::{joined, quoted};

/// Counted from 0, and written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub usize);

impl Column {
    pub const CENTRE: Self = Self(COLUMNS / 2);

    pub fn of(cell: Cells) -> Self {
        Self(place(cell).0)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        (1..=COLUMNS).contains(&number).then(|| Self(number - 1))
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
        if self == Self::Red { Self::Yellow } else { Self::Red }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Self::Red { "Red" } else { "Yellow" })
    }
}

/// The game's only options, which are those of `weighted`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// From the top row down, or none.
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
    pub fn parse(text: &str, tuning: Tuning) -> Result<Self> {
        let mut position = Self { tuning: tuning.into(), ..Self::default() };
        let (name, columns) = (quoted(text), if text == "." { "" } else { text });
        for (number, digit) in (1..).zip(columns.chars()) {
            let column = digit.to_digit(10).and_then(|digit| Column::numbered(digit as usize));
            let Some(column) = column else {
                let remedy = "Give the columns played, 1 to 7, as in 4453; or . for none";
                bail!("{name} is no position. {remedy}.");
            };
            if position.is_over() {
                bail!("In {name}, the game is over before move {number}. Leave out the rest.");
            } else if position.landing(column) == 0 {
                bail!("In {name}, column {column} is full before move {number}. Choose another.");
            }
            position = position.after(column);
        }
        Ok(position)
    }

    /// The cell where a disc comes to rest, which is none in a full column.
    pub fn landing(&self, Column(at): Column) -> Cells {
        self.discs.moves() & column(at)
    }

    pub fn after(&self, column: Column) -> Self {
        let discs = self.discs.after(self.landing(column));
        let played = [&self.played[..], &[column]];
        Self { discs, played: played.concat(), tuning: Rc::clone(&self.tuning) }
    }

    pub fn is_over(&self) -> bool {
        self.discs.is_lost() || self.discs.moves() == 0
    }

    pub fn moves(&self) -> impl Iterator<Item = Column> + use<> {
        each(if self.is_over() { 0 } else { self.discs.moves() }).map(Column::of)
    }

    pub fn turn(&self) -> Side {
        if self.discs.is_first_players_turn() { Side::Red } else { Side::Yellow }
    }

    pub fn owner(&self, cell: Cells) -> Option<Side> {
        let side = if self.discs.mine & cell != 0 { self.turn() } else { self.turn().other() };
        (self.discs.taken() & cell != 0).then_some(side)
    }

    /// The disc that was dropped last.
    pub fn newest(&self) -> Cells {
        let last =
            self.played.last().and_then(|&Column(at)| each(self.discs.taken() & column(at)).last());
        last.unwrap_or(0)
    }

    /// Each row from the top, with each of its cells as `show` has it.
    pub fn rows(&self, show: impl Fn(Cells) -> String) -> impl Iterator<Item = String> {
        (0..ROWS).rev().map(move |row| (0..COLUMNS).map(|at| show(cell(at, row))).collect())
    }

    /// The position as `analyze` reads it, and the rest of what a bot is told.
    pub fn notation(&self) -> (String, String) {
        let letter = |side| if side == Side::Red { "x" } else { "o" };
        let board = joined(self.rows(|cell| self.owner(cell).map_or(".", letter).into()), "/");
        let played = if self.played.is_empty() { ".".into() } else { joined(&self.played, "") };
        (played, format!("turn={} board={board}", letter(self.turn())))
    }
}
