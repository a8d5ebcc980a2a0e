//! Finds lines of four in a set of cells. A few shifts look at every line of a direction at once.

use super::cells::{Cells, Direction};

impl Cells {
    /// The first cell of each line of four that lies within this set.
    #[inline]
    pub const fn line_starts(self, direction: Direction) -> Self {
        let pairs = self.intersection(self.back(direction, 1));
        pairs.intersection(pairs.back(direction, 2))
    }

    /// Every cell of every line of four that lies within this set.
    #[inline]
    pub fn in_lines(self) -> Self {
        let mut found = Self::NONE;
        for direction in Direction::ALL {
            let starts = self.line_starts(direction);
            let pairs = starts | starts.forward(direction, 1);
            found |= pairs | pairs.forward(direction, 2);
        }
        found
    }

    /// Each line of four that lies within this set.
    pub fn lines(self) -> Vec<Self> {
        let mut lines = Vec::new();
        for direction in Direction::ALL {
            for start in self.line_starts(direction) {
                let pair = start | start.forward(direction, 1);
                lines.push(pair | pair.forward(direction, 2));
            }
        }
        lines
    }

    #[inline]
    pub fn has_line(self) -> bool {
        let mut starts = Self::NONE;
        for direction in Direction::ALL {
            starts |= self.line_starts(direction);
        }
        !starts.is_empty()
    }

    /// The cells, empty or not, that make a line with three of these.
    #[inline]
    pub fn completions(self) -> Self {
        // Discs fall, so a column can only be completed from above.
        let up = Direction::Up;
        let mut found = self.forward(up, 1) & self.forward(up, 2) & self.forward(up, 3);

        for direction in Direction::SIDEWAYS {
            // Each of these sets holds the cells that have so many discs in a row on that side.
            let one_behind = self.forward(direction, 1);
            let two_behind = one_behind & self.forward(direction, 2);
            let one_ahead = self.back(direction, 1);
            let two_ahead = one_ahead & self.back(direction, 2);

            // The third disc is either beyond those two or on the other side.
            found |= two_behind & (self.forward(direction, 3) | one_ahead);
            found |= two_ahead & (self.back(direction, 3) | one_behind);
        }
        found & Self::ALL
    }
}

/// How many lines of the whole board go through a cell: from 3 in a corner to 13 in the middle.
pub const fn lines_through(cell: Cells) -> u32 {
    lines_in_direction(cell, Direction::Up)
        + lines_in_direction(cell, Direction::Falling)
        + lines_in_direction(cell, Direction::Across)
        + lines_in_direction(cell, Direction::Rising)
}

/// A line goes through a cell if it starts there, or up to three steps before.
const fn lines_in_direction(cell: Cells, direction: Direction) -> u32 {
    let within_one_step = cell.union(cell.back(direction, 1));
    let within_three_steps = within_one_step.union(within_one_step.back(direction, 2));
    Cells::ALL.line_starts(direction).intersection(within_three_steps).count()
}
