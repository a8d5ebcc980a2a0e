//! The rules of Tic-Tac-Toe.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid, LONGEST_SIDE, Shape, each};
use super::position::{Mark, Position, Tuning};
use super::weighted::CLASSIC_WEIGHTS;
use crate::error::{Result, bail};
use crate::game::{
    Better, Dealer, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Setting,
    SettingError, SettingKind, Status,
};
use crate::prose::quoted;

const BOARD: Setting = Setting {
    key: "board",
    label: "Board",
    help: "Columns x rows, from 3x3 to 8x8",
    kind: SettingKind::Custom {
        allowed: "columns x rows, from \"3x3\" to \"8x8\"",
        read: |text| Size::try_from(text.to_owned()).ok().map(|size| String::from(size).into()),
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

const WEIGHTS: Setting = Setting {
    key: "weights",
    label: "Weights",
    help: "How the weighted computer likes each cell, row by row: 4,0,4/0,2,0/4,0,4",
    kind: SettingKind::Matrix,
};

const LOOKAHEAD: Setting = Setting {
    key: "lookahead",
    label: "Look-ahead",
    help: "Moves that the weighted computer looks ahead, beyond a win or a block",
    kind: SettingKind::Number { min: 0, max: 9, step: 1 },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub board: Size,
    /// Left out, it depends on the board.
    pub line: Option<usize>,
    pub misere: bool,
    /// The mark of the player whom the options call "you".
    pub mark: Mark,
    #[serde(flatten)]
    pub tuning: Tuning,
}

impl Options {
    /// The usual weights of 3x3, if they are written out, leave other boards and misère alone.
    pub fn tuning(&self) -> Rc<Tuning> {
        let mut tuning = self.tuning.clone();
        tuning.weights.retain(|_| self.tuning.weights != CLASSIC_WEIGHTS);
        Rc::new(tuning)
    }

    pub fn shape(&self) -> Shape {
        let Size { columns, rows } = self.board;
        let line = self.line.unwrap_or(if columns * rows == 9 { 3 } else { 4 });
        Shape { columns, rows, line, misere: self.misere }
    }
}

/// A board's size, which is written `4x3`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Default for Size {
    fn default() -> Self {
        Self { columns: 3, rows: 3 }
    }
}

impl TryFrom<String> for Size {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let side = |text: &str| text.trim().parse().ok().filter(|n| (3..=LONGEST_SIDE).contains(n));
        let (columns, rows) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
        let (columns, rows) = side(columns).zip(side(rows)).ok_or("not a board's size")?;
        Ok(Self { columns, rows })
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        format!("{}x{}", size.columns, size.rows)
    }
}

#[derive(Clone, Debug)]
pub struct TicTacToe {
    pub(super) position: Position,
    plies: u32,
    status: Status,
}

impl TicTacToe {
    fn new(position: Position, plies: u32) -> Self {
        let seat = Seat::after(plies);
        let status = if position.grid.has_line(position.theirs) {
            Status::Over(Outcome::Won(if position.grid.shape.misere { seat } else { seat.other() }))
        } else if position.free() == 0 {
            Status::Over(Outcome::Drawn)
        } else {
            Status::Turn(seat)
        };
        Self { position, plies, status }
    }

    pub(super) fn mark_of(&self, seat: Seat) -> Mark {
        let on_turn = Seat::after(self.plies) == seat;
        if on_turn { self.position.mark } else { self.position.mark.other() }
    }
}

impl Game for TicTacToe {
    const INFO: Info = Info {
        id: "tictactoe",
        title: "Tic-Tac-Toe",
        blurb: "Make a line, on boards up to 8x8.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: &[BOARD, LINE, MISERE, MARK, WEIGHTS, LOOKAHEAD],
        presets: &[
            Preset {
                name: "Classic",
                values: &[("board", "3x3"), ("line", "3"), ("misere", "false")],
            },
            Preset { name: "4x4", values: &[("board", "4x4"), ("line", "4"), ("misere", "false")] },
            Preset { name: "5x5", values: &[("board", "5x5"), ("line", "4"), ("misere", "false")] },
            Preset { name: "6x6", values: &[("board", "6x6"), ("line", "4"), ("misere", "false")] },
            Preset {
                name: "Misere",
                values: &[("board", "3x3"), ("line", "3"), ("misere", "true")],
            },
        ],
    };

    type Options = Options;
    /// The position that a puzzle starts from.
    type Deal = Option<String>;
    type Move = Cell;
    type View = Position;

    fn complete(options: &mut Options) {
        options.line = Some(options.shape().line);
    }

    fn check(options: &Options) -> Result<(), SettingError> {
        let Shape { columns, rows, line, .. } = options.shape();
        let (longest, weights) = (columns.max(rows), &options.tuning().weights);
        let board = format!("a {columns}x{rows} board");
        if line > longest {
            let problem =
                format!("cannot be {line} on {board}; use at most {longest}, or a larger board");
            return Err(SettingError { key: LINE.key, problem });
        }
        if !weights.is_empty() && !weights.iter().map(Vec::len).eq(vec![columns; rows]) {
            let problem =
                format!("do not fit {board}; give {rows} rows of {columns} numbers, or none");
            return Err(SettingError { key: WEIGHTS.key, problem });
        }
        Ok(())
    }

    fn score_key(options: &Options) -> String {
        let Shape { columns, rows, line, misere } = options.shape();
        format!("{columns}x{rows}/{line}{}", if misere { "/loses" } else { "" })
    }

    fn deal(_: &Options, _: &mut Dealer) -> Result<Option<String>> {
        Ok(None)
    }

    fn start(options: &Options, deal: &Option<String>, seating: Seating) -> Result<Self> {
        let grid = Rc::new(Grid::new(options.shape()));
        let host_opens = seating != Seating::Duel { host: Seat::Second };
        let opener = if host_opens { options.mark } else { options.mark.other() };
        let position = match deal {
            Some(text) => Position::parse(text, &grid)?,
            None => Position::empty(&grid, opener),
        };
        Ok(Self::new(Position { tuning: options.tuning(), ..position }, 0))
    }

    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> Position {
        self.position.clone()
    }

    fn read(&self, text: &str) -> Result<Cell, MoveError> {
        let Shape { columns, rows, .. } = self.position.grid.shape;
        let name = text.trim().to_ascii_lowercase();
        let index = match *name.as_bytes() {
            [column @ b'a'..=b'z', row @ b'1'..=b'9'] => {
                let (column, row) = (usize::from(column - b'a'), usize::from(row - b'1'));
                (column < columns).then_some(row * columns + column)
            }
            [b'a'..=b'z', ..] => {
                let grid = &self.position.grid;
                let name = name.trim_start_matches("the ");
                let is_it = |&cell: &Cell| grid.cell_name(cell).trim_start_matches("the ") == name;
                each(grid.all).find(is_it).map(Cell::index)
            }
            _ => name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let last = columns * rows;
        let Some(index) = index.filter(|&index| index < last) else {
            let text = quoted(text.trim());
            bail!("{text} is not a cell. Use 1 to {last}, or a column and row such as b2.");
        };
        Ok(Cell(index as u8))
    }

    fn play(&self, &cell: &Cell) -> Result<Self, MoveError> {
        if cell.index() >= self.position.grid.size() {
            bail!("That cell is off the board.");
        }
        match self.position.mark_at(cell) {
            Some(mark) => bail!("{mark} is there already. Choose an empty cell."),
            None => Ok(Self::new(self.position.after(cell), self.plies + 1)),
        }
    }

    fn is_dead(&self) -> bool {
        self.position.is_dead()
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}
