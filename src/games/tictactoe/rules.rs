//! The rules of Tic-Tac-Toe.

use std::rc::Rc;

use super::cells::Cell;
use super::grid::{Grid, Shape};
use super::options::{LOOKAHEAD, Options, SETTINGS, WEIGHTS};
use super::position::{Mark, Position};
use crate::error::{Result, bail};
use crate::game::{
    Better, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Setting,
    SettingError, Status,
};
use crate::prose::quoted;

#[derive(Clone, Debug)]
pub struct TicTacToe {
    pub(super) position: Position,
    plies: u32,
    status: Status,
}

impl TicTacToe {
    fn new(position: Position, plies: u32) -> Self {
        let to_move = Seat::after(plies);
        let status = if position.final_line().is_some() {
            // Whoever has just moved made the line. That wins, except in misere play, where it loses.
            let winner = if position.is_misere() { to_move } else { to_move.other() };
            Status::Over(Outcome::Won(winner))
        } else if position.free().is_empty() {
            Status::Over(Outcome::Drawn)
        } else {
            Status::Turn(to_move)
        };
        Self { position, plies, status }
    }

    pub(super) fn mark_of(&self, seat: Seat) -> Mark {
        let is_to_move = Seat::after(self.plies) == seat;
        if is_to_move { self.position.mark } else { self.position.mark.other() }
    }
}

/// Reads a cell in lower case: `b2`, a name such as `the centre`, or a number counted from 1.
fn parse_cell(grid: &Grid, text: &str) -> Option<Cell> {
    match *text.as_bytes() {
        [letter @ b'a'..=b'z', digit @ b'1'..=b'9'] => {
            grid.shape.cell_at(usize::from(letter - b'a'), usize::from(digit - b'1'))
        }
        [b'a'..=b'z', ..] => {
            let name = text.trim_start_matches("the ");
            grid.all.iter().find(|&cell| grid.short_cell_name(cell) == name)
        }
        _ => {
            let number: usize = text.parse().ok()?;
            grid.all.iter().nth(number.checked_sub(1)?)
        }
    }
}

impl Game for TicTacToe {
    const INFO: Info = Info {
        id: "tictactoe",
        title: "Tic-Tac-Toe",
        blurb: "Make a line, on boards up to 8x8.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: SETTINGS,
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

    const WEIGHTED_SETTINGS: &'static [Setting] = &[LOOKAHEAD, WEIGHTS];

    type Options = Options;
    /// The position that a puzzle starts from.
    type Deal = Option<String>;
    type Move = Cell;
    type View = Position;

    fn complete(options: &mut Options) {
        options.line = Some(options.shape().line);
    }

    fn check(options: &Options) -> Result<(), SettingError> {
        options.check()
    }

    fn score_key(options: &Options) -> String {
        let Shape { columns, rows, line, misere } = options.shape();
        let ending = if misere { "/loses" } else { "" };
        format!("{columns}x{rows}/{line}{ending}")
    }

    fn start(options: &Options, deal: &Option<String>, seating: Seating) -> Result<Self> {
        let grid = Rc::new(Grid::new(options.shape()));
        let host_opens = seating != Seating::Duel { host: Seat::Second };
        let opener = if host_opens { options.mark } else { options.mark.other() };

        let mut position = match deal {
            Some(text) => Position::parse(text, &grid)?,
            None => Position::empty(&grid, opener),
        };
        position.tuning = options.tuning();
        Ok(Self::new(position, 0))
    }

    fn status(&self) -> Status {
        self.status
    }

    fn view(&self) -> Position {
        self.position.clone()
    }

    fn read(&self, text: &str) -> Result<Cell, MoveError> {
        let grid = &self.position.grid;
        let text = text.trim();
        let Some(cell) = parse_cell(grid, &text.to_ascii_lowercase()) else {
            let typed = quoted(text);
            let last = grid.size();
            bail!("{typed} is not a cell. Use 1 to {last}, or a column and row such as b2.");
        };
        Ok(cell)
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
