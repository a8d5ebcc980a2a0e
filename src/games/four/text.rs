//! Four in a Row in sentences.

use super::cells::{COLUMNS, Cells, Direction, Place, ROWS};
use super::position::{Column, Position, Side, Tuning};
use super::rules::Four;
use crate::error::{Result, bail};
use crate::game::{Axis, Describe, Seat};
use crate::prose::joined;

/// Names a line that these discs make, if they make one: `four across row 2`.
pub fn line_name(discs: Cells) -> Option<String> {
    for direction in Direction::ALL {
        let starts = discs.line_starts(direction);
        if starts.is_empty() {
            continue;
        }

        let column = starts.place().column + 1;
        let row = starts.place().row + 1;
        return Some(match direction {
            Direction::Up => format!("four up column {column}"),
            Direction::Across => format!("four across row {row}"),
            Direction::Falling | Direction::Rising => {
                format!("a diagonal from column {column} to {}", column + 3)
            }
        });
    }
    None
}

/// The first cell of a set, as a player counts: `column 2, row 4`.
pub fn cell_name(cell: Cells) -> String {
    format!("column {}, row {}", Column::of(cell), cell.place().row + 1)
}

impl Position {
    /// The board between the numbers of its rows and its columns, with a label in each empty cell.
    pub fn picture(&self, empty_label: impl Fn(Cells) -> String) -> String {
        let label_widths = self.moves().map(|column| empty_label(self.landing(column)).len());
        let width = label_widths.max().unwrap_or(1) + 2;

        let mut lines = self.rows(|cell| {
            let content = match self.owner(cell) {
                Some(Side::Red) => "R".to_owned(),
                Some(Side::Yellow) => "Y".to_owned(),
                None => empty_label(cell),
            };
            format!("{content:^width$}")
        });
        for (index, line) in lines.iter_mut().enumerate() {
            line.insert_str(0, &format!("{} |", ROWS - index));
        }
        let column_numbers = (1..=COLUMNS).map(|number| format!("{number:^width$}"));
        lines.push(format!("   {}", joined(column_numbers, "")));

        joined(lines.iter().map(|line| line.trim_end()), "\n")
    }

    /// The colours of the discs in a column, from the bottom up.
    fn stack(&self, column: usize) -> Vec<Side> {
        (0..ROWS).filter_map(|row| self.owner(Cells::at(Place { column, row }))).collect()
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
        self.position.picture(|_| ".".to_owned())
    }

    fn spoken(&self) -> String {
        let mut sentences = Vec::new();
        for column in 0..COLUMNS {
            let stack = self.position.stack(column);
            if !stack.is_empty() {
                sentences.push(format!("Column {}: {}.", Column(column), joined(stack, ", ")));
            }
        }

        if sentences.is_empty() {
            return "The board is empty.".to_owned();
        }
        format!("From the bottom up. {}", sentences.join(" "))
    }

    fn spoken_line(&self, axis: Axis, name: &str) -> Result<String> {
        let (count, direction) = match axis {
            Axis::Row => (ROWS, "from the left"),
            Axis::Column => (COLUMNS, "from the bottom up"),
        };
        let Some(index) = (0..count).find(|index| (index + 1).to_string() == name) else {
            bail!("Give a {axis} from 1 to {count}, as in /{axis} 2.");
        };
        let is_on_line = |cell: &Cells| match axis {
            Axis::Row => cell.place().row == index,
            Axis::Column => cell.place().column == index,
        };
        let owners = Cells::ALL.iter().filter(is_on_line).map(|cell| self.position.owner(cell));
        Ok(axis.sentence(name, direction, owners.collect()))
    }

    fn prompt(&self) -> String {
        format!("Drop a disc for {}: column 1 to 7", self.position.turn())
    }

    fn narrate(&self, column: &Column, after: &Self) -> String {
        let cell = cell_name(self.position.landing(*column));
        match line_name(after.position.discs.theirs) {
            Some(line) => format!("played {cell}, completing {line}"),
            None => format!("played {cell}"),
        }
    }

    fn label(&self, column: &Column) -> String {
        format!("column {column}")
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        let side = self.side_of(seat);
        let disc = match side {
            Side::Red => '●',
            Side::Yellow => '○',
        };
        Some(format!("{disc} {side}"))
    }
}
