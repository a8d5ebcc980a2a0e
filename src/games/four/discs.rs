//! The discs on the board, as the side to move sees them.

use super::cells::{
    ALL, BOTTOM_ROW, Cells, EVEN_ROWS, ODD_ROWS, completions, each, has_line, in_lines, mirrored,
    several,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub mine: Cells,
    pub theirs: Cells,
    /// A threat is an empty cell that would complete a line, whether or not it can be reached yet.
    pub my_threats: Cells,
    pub their_threats: Cells,
    pub count: i8,
}

/// It is the same for positions that play alike.
pub type Key = [u64; 2];

impl Discs {
    pub fn new(mine: Cells, theirs: Cells) -> Self {
        let taken = mine | theirs;
        let [my_threats, their_threats] = [mine, theirs].map(|discs| completions(discs) & !taken);
        Self { mine, theirs, my_threats, their_threats, count: taken.count_ones() as i8 }
    }

    /// `cell` is one of [`Discs::moves`].
    pub fn after(&self, cell: Cells) -> Self {
        let mover = self.mine | cell;
        Self {
            mine: self.theirs,
            theirs: mover,
            my_threats: self.their_threats & !cell,
            their_threats: completions(mover) & !(mover | self.theirs),
            count: self.count + 1,
        }
    }

    pub fn taken(&self) -> Cells {
        self.mine | self.theirs
    }

    pub fn is_first_players_turn(&self) -> bool {
        self.count % 2 == 0
    }

    /// The rows that the side to move gets if the columns simply fill up, two discs at a time.
    pub fn my_rows(&self) -> Cells {
        if self.is_first_players_turn() { ODD_ROWS } else { EVEN_ROWS }
    }

    pub fn is_lost(&self) -> bool {
        has_line(self.theirs)
    }

    /// The lowest empty cell of each column.
    pub fn moves(&self) -> Cells {
        (self.taken() + BOTTOM_ROW) & ALL
    }

    pub fn winning_moves(&self) -> Cells {
        self.moves() & self.my_threats
    }

    /// Where the opponent would win, if it were on turn.
    pub fn blocks(&self) -> Cells {
        self.moves() & self.their_threats
    }

    /// The moves after which the opponent cannot win at once.
    pub fn safe_moves(&self) -> Cells {
        let moves = match self.blocks() {
            0 => self.moves(),
            blocks if several(blocks) => 0,
            block => block,
        };
        moves & !(self.their_threats >> 1)
    }

    /// Whether no way of filling the board makes a line. With many cells left, it only sees that
    /// every line is blocked.
    pub fn is_dead(&self) -> bool {
        let is_blocked = !has_line(ALL & !self.theirs) && !has_line(ALL & !self.mine);
        let is_nearly_full = (ALL & !self.taken()).count_ones() <= 8;
        is_blocked
            || is_nearly_full
                && self.winning_moves() == 0
                && each(self.moves()).all(|cell| self.after(cell).is_dead())
    }

    /// Plays on for as long as both sides have exactly one safe move.
    #[inline]
    pub fn past_forced_moves(mut self) -> Self {
        let forced = |discs: &Self| {
            let safe = discs.safe_moves();
            (safe != 0 && !several(safe)).then(|| discs.after(safe))
        };
        while let Some(later) = forced(&self).and_then(|next| forced(&next)) {
            self = later;
        }
        self
    }

    /// A disc that can be in no line only fills its cell, so its colour is left out. Of a position
    /// and its mirror image, the lesser stands for both. The top byte of each word is free.
    #[inline]
    pub fn key(&self) -> Key {
        let mine = self.mine & in_lines(ALL & !self.theirs);
        let theirs = self.theirs & in_lines(ALL & !self.mine);
        let with_heights = mine | (self.taken() + BOTTOM_ROW);
        let (own, image) = ((with_heights, theirs), (mirrored(with_heights), mirrored(theirs)));
        own.min(image).into()
    }
}
