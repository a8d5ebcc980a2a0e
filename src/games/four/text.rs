//! Four in a Row in sentences.

use super::cells::{ACROSS, COLUMNS, Cells, DIRECTIONS, ROWS, UP, cell, line_starts, place};
use super::position::{Column, Position, Side, Tuning};
use super::rules::Four;
use crate::game::{Describe, Seat};
use crate::prose::joined;

/// A line that these discs make, if they make one: `four across row 2`.
pub fn line_name(discs: Cells) -> Option<String> {
    let step = DIRECTIONS.into_iter().find(|&step| line_starts(discs, step) != 0)?;
    let (column, row) = place(line_starts(discs, step));
    Some(match step {
        UP => format!("four up column {}", column + 1),
        ACROSS => format!("four across row {}", row + 1),
        _ => format!("a diagonal from column {} to {}", column + 1, column + 4),
    })
}

impl Position {
    /// The board over its column numbers, with `empty` in each free cell.
    pub fn picture(&self, empty: impl Fn(Cells) -> &'static str) -> String {
        let content = |cell| match self.owner(cell) {
            Some(Side::Red) => "R",
            Some(Side::Yellow) => "Y",
            None => empty(cell),
        };
        let width =
            self.moves().map(|column| empty(self.landing(column)).len()).max().unwrap_or(1) + 2;
        let numbers = (1..=COLUMNS).map(|number| format!("{number:^width$}")).collect();
        let rows = self.rows(|cell| format!("{:^width$}", content(cell))).chain([numbers]);
        joined(rows.map(|row| row.trim_end().to_owned()), "\n")
    }
}

impl Describe for Four {
    fn variant(_: &Tuning) -> String {
        "7 columns of 6".to_owned()
    }

    fn rules(_: &Tuning) -> String {
        "In turn, drop a disc into a column, where it falls to the lowest empty cell. The first with \
         four in a line, across, up or diagonally, wins. A full board is a draw."
            .to_owned()
    }

    fn describe(&self) -> String {
        self.position.picture(|_| ".")
    }

    fn spoken(&self) -> String {
        let sentence = |column: usize| {
            let discs =
                joined((0..ROWS).filter_map(|row| self.position.owner(cell(column, row))), ", ");
            (!discs.is_empty()).then(|| format!("Column {}: {discs}.", column + 1))
        };
        match joined((0..COLUMNS).filter_map(sentence), " ").as_str() {
            "" => "The board is empty.".to_owned(),
            columns => format!("From the bottom up. {columns}"),
        }
    }

    fn prompt(&self) -> String {
        format!("Drop a disc for {}: column 1 to 7", self.position.turn())
    }

    fn narrate(&self, column: &Column, after: &Self) -> String {
        let line =
            line_name(after.position.discs.theirs).map(|line| format!(", completing {line}"));
        format!("played column {column}{}", line.unwrap_or_default())
    }

    fn label(&self, column: &Column) -> String {
        format!("column {column}")
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        let side = self.side_of(seat);
        Some(format!("{} {side}", if side == Side::Red { '●' } else { '○' }))
    }
}
