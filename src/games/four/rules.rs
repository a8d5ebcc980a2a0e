//! The rules of Four in a Row.

use super::cells::{COLUMNS, ROWS};
use super::position::{Column, EMPTY_BOARD, Position, Side, Tuning};
use crate::error::{Result, bail};
use crate::game::{
    Better, Game, Info, Measure, MoveError, Outcome, Preset, Seat, Seating, Seats, Setting,
    SettingError, SettingKind, Status,
};
use crate::prose::quoted;

pub(super) const WEIGHTS: Setting = Setting {
    key: "weights",
    label: "Weights",
    help: "How the weighted computer likes each cell: 6 rows of 7, from the top",
    kind: SettingKind::Matrix,
};

pub(super) const LOOKAHEAD: Setting = Setting {
    key: "lookahead",
    label: "Look-ahead",
    help: "Moves that the weighted computer looks ahead, beyond a win or a block",
    kind: SettingKind::Number { min: 0, max: 6, step: 1 },
};

#[derive(Clone, Debug)]
pub struct Four {
    pub(super) position: Position,
    /// How many moves the two seats have made. The discs that a puzzle starts with do not count.
    plies: u32,
}

impl Four {
    pub(super) fn side_of(&self, seat: Seat) -> Side {
        let turn = self.position.turn();
        if Seat::after(self.plies) == seat { turn } else { turn.other() }
    }
}

impl Game for Four {
    const INFO: Info = Info {
        id: "four",
        title: "Four in a Row",
        blurb: "Drop discs, and line up four.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: &[LOOKAHEAD, WEIGHTS],
        presets: &[
            Preset { name: "Perfect", values: &[("difficulty", "optimal")] },
            Preset { name: "Beginner", values: &[("difficulty", "weighted"), ("lookahead", "0")] },
            Preset { name: "Casual", values: &[("difficulty", "weighted"), ("lookahead", "1")] },
            Preset { name: "Club", values: &[("difficulty", "weighted"), ("lookahead", "3")] },
            Preset { name: "Expert", values: &[("difficulty", "weighted"), ("lookahead", "6")] },
        ],
    };

    const WEIGHTED_SETTINGS: &'static [Setting] = &[LOOKAHEAD, WEIGHTS];

    type Options = Tuning;
    /// The position that a puzzle starts from.
    type Deal = Option<String>;
    type Move = Column;
    type View = Position;

    fn check(tuning: &Tuning) -> Result<(), SettingError> {
        let weights = &tuning.weights;
        let fits_board = weights.len() == ROWS && weights.iter().all(|row| row.len() == COLUMNS);
        if weights.is_empty() || fits_board {
            return Ok(());
        }

        let problem =
            format!("do not fit the board; give {ROWS} rows of {COLUMNS} numbers, or none");
        Err(SettingError { key: WEIGHTS.key, problem })
    }

    fn score_key(_: &Tuning) -> String {
        "7x6".to_owned()
    }

    fn start(tuning: &Tuning, deal: &Option<String>, _: Seating) -> Result<Self> {
        let columns_played = deal.as_deref().unwrap_or(EMPTY_BOARD);
        let position = Position::parse(columns_played, tuning.clone())?;
        Ok(Self { position, plies: 0 })
    }

    fn status(&self) -> Status {
        let seat = Seat::after(self.plies);
        let discs = &self.position.discs;
        if discs.is_lost() {
            Status::Over(Outcome::Won(seat.other()))
        } else if discs.is_full() {
            Status::Over(Outcome::Drawn)
        } else {
            Status::Turn(seat)
        }
    }

    fn view(&self) -> Position {
        self.position.clone()
    }

    fn read(&self, text: &str) -> Result<Column, MoveError> {
        let text = text.trim();
        match text.parse().ok().and_then(Column::numbered) {
            Some(column) => Ok(column),
            None => bail!("{} is not a column. Use 1 to 7.", quoted(text)),
        }
    }

    fn play(&self, &column: &Column) -> Result<Self, MoveError> {
        if self.position.is_full(column) {
            bail!("Column {column} is full. Choose another.");
        }
        Ok(Self { position: self.position.after(column), plies: self.plies + 1 })
    }

    fn is_dead(&self) -> bool {
        self.position.discs.is_dead()
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}
