//! The rules of Tic-Tac-Toe.

use std::rc::Rc;

use super::grid::{Cell, Grid, LONGEST_SIDE, Shape};
use super::position::{Mark, Position};
use crate::game::{
    Better, Dealer, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Setting,
    SettingError, SettingKind, Settings, Status,
};
use crate::prose::quoted;

pub(super) const BOARD: Setting = Setting {
    key: "board",
    label: "Board",
    help: "Columns x rows, from 3x3 to 8x8",
    kind: SettingKind::Custom {
        allowed: "columns x rows, from \"3x3\" to \"8x8\"",
        read: |text| read_size(text).map(|(columns, rows)| format!("{columns}x{rows}")),
        common: &["3x3", "4x3", "4x4", "5x4", "5x5", "6x5", "6x6", "7x6", "7x7", "8x8"],
    },
    default: |_| "3x3",
};

const LINE: Setting = Setting {
    key: "line",
    label: "In a row",
    help: "Marks in a row, 3 to 6; left out, it is 3 on 3x3 and 4 elsewhere",
    kind: SettingKind::Number { min: 3, max: 6, step: 1 },
    default: |values| if values.get(BOARD.key) == "3x3" { "3" } else { "4" },
};

const MISERE: Setting = Setting {
    key: "misere",
    label: "A line loses",
    help: "Misere play: whoever makes a line loses",
    kind: SettingKind::Switch,
    default: |_| "false",
};

const MARK: Setting = Setting {
    key: "mark",
    label: "Your mark",
    help: "Whether you play x or o",
    kind: SettingKind::Choice(&["x", "o"]),
    default: |_| "x",
};

fn read_size(text: &str) -> Option<(usize, usize)> {
    let side = |text: &str| text.trim().parse().ok().filter(|n| (3..=LONGEST_SIDE).contains(n));
    let (columns, rows) = text.split_once(['x', '×', '*']).unwrap_or((text, text));
    side(columns).zip(side(rows))
}

#[derive(Clone, Debug)]
pub struct Options {
    pub grid: Rc<Grid>,
    host_mark: Mark,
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
        measure: Measure { unit: "move", better: Better::Fewer },
        settings: &[BOARD, LINE, MISERE, MARK],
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

    fn options(values: &Settings) -> Result<Options, SettingError> {
        let board = BOARD.read(values.get(BOARD.key))?;
        let (columns, rows) = read_size(&board).unwrap_or((3, 3));
        let line = values.parse(LINE.key)?;
        let longest = columns.max(rows);
        if line > longest {
            let problem = format!(
                "cannot be {line} on a {board} board; use at most {longest}, or a larger board"
            );
            return Err(SettingError { key: LINE.key, problem });
        }
        let grid =
            Rc::new(Grid::new(Shape { columns, rows, line, misere: values.is_on(MISERE.key) }));
        Ok(Options { grid, host_mark: if values.get(MARK.key) == "o" { Mark::O } else { Mark::X } })
    }

    fn deal(_: &Options, _: &mut Dealer) -> Result<Option<String>, MoveError> {
        Ok(None)
    }

    fn start(
        options: &Options,
        deal: &Option<String>,
        seating: Seating,
    ) -> Result<Self, MoveError> {
        let host_opens = seating != Seating::Duel { host: Seat::Second };
        let opener = if host_opens { options.host_mark } else { options.host_mark.other() };
        let position = match deal {
            Some(text) => Position::parse(text, &options.grid)?,
            None => Position::empty(&options.grid, opener),
        };
        Ok(Self::new(position, 0))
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
            _ => name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        index.filter(|&index| index < columns * rows).map(|index| Cell(index as u8)).ok_or_else(
            || {
                let last = columns * rows;
                MoveError(format!(
                    "{} is not a cell. Use 1 to {last}, or a column and row such as b2.",
                    quoted(text.trim())
                ))
            },
        )
    }

    fn play(&self, &cell: &Cell) -> Result<Self, MoveError> {
        if cell.index() >= self.position.grid.size() {
            return Err(MoveError::new("That cell is off the board."));
        }
        match self.position.mark_at(cell) {
            Some(mark) => Err(MoveError(format!("{mark} is there already. Choose an empty cell."))),
            None => Ok(Self::new(self.position.after(cell), self.plies + 1)),
        }
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}
