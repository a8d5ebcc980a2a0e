//! The discs on the board, as the side to move sees them.

use super::cells::Cells;

/// With no more empty cells than this, it is quick to try every way of filling the board.
const FEW_EMPTY_CELLS: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub mine: Cells,
    pub theirs: Cells,
    /// A threat is an empty cell that would complete a line, whether or not it can be reached yet.
    pub my_threats: Cells,
    pub their_threats: Cells,
    pub count: i8,
}

/// Identifies a position in the solver's table. Positions that play alike have the same key.
/// The top byte of each word is free.
#[derive(Clone, Copy, Default)]
pub struct Key {
    /// The discs of the side to move, and a bit on top of each column that marks its height.
    pub mine_and_heights: u64,
    pub theirs: u64,
}

impl Discs {
    pub fn new(mine: Cells, theirs: Cells) -> Self {
        let taken = mine | theirs;
        Self {
            mine,
            theirs,
            my_threats: mine.completions().without(taken),
            their_threats: theirs.completions().without(taken),
            count: taken.count() as i8,
        }
    }

    /// The discs after a move, as the opponent sees them. `cell` is one of [`Discs::moves`].
    pub fn after(&self, cell: Cells) -> Self {
        let mover = self.mine | cell;
        Self {
            mine: self.theirs,
            theirs: mover,
            my_threats: self.their_threats.without(cell),
            their_threats: mover.completions().without(mover | self.theirs),
            count: self.count + 1,
        }
    }

    #[inline]
    pub fn taken(&self) -> Cells {
        self.mine | self.theirs
    }

    #[inline]
    pub fn empty_cells(&self) -> Cells {
        Cells::ALL.without(self.taken())
    }

    /// The cells that the side to move has or may yet get.
    #[inline]
    pub fn open_to_me(&self) -> Cells {
        Cells::ALL.without(self.theirs)
    }

    /// The cells that the opponent has or may yet get.
    #[inline]
    pub fn open_to_them(&self) -> Cells {
        Cells::ALL.without(self.mine)
    }

    #[inline]
    pub fn is_first_players_turn(&self) -> bool {
        self.count % 2 == 0
    }

    /// The rows that the side to move gets if the columns simply fill up, two discs at a time.
    #[inline]
    pub fn my_rows(&self) -> Cells {
        if self.is_first_players_turn() { Cells::ODD_ROWS } else { Cells::EVEN_ROWS }
    }

    pub fn is_lost(&self) -> bool {
        self.theirs.has_line()
    }

    pub fn is_full(&self) -> bool {
        self.moves().is_empty()
    }

    /// The lowest empty cell of each column.
    #[inline]
    pub fn moves(&self) -> Cells {
        self.taken().on_top_of_stacks() & Cells::ALL
    }

    #[inline]
    pub fn winning_moves(&self) -> Cells {
        self.moves() & self.my_threats
    }

    /// The cells where the opponent would win, if it were on turn.
    #[inline]
    pub fn blocks(&self) -> Cells {
        self.moves() & self.their_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> Cells {
        let blocks = self.blocks();
        let candidates = if blocks.is_empty() {
            self.moves()
        } else if blocks.has_several() {
            Cells::NONE
        } else {
            blocks
        };
        candidates.without(self.their_threats.below())
    }

    /// Whether no way of filling the board makes a line. With many cells left, it only sees that
    /// every line is blocked.
    pub fn is_dead(&self) -> bool {
        if !self.open_to_me().has_line() && !self.open_to_them().has_line() {
            return true;
        }
        if self.empty_cells().count() > FEW_EMPTY_CELLS || !self.winning_moves().is_empty() {
            return false;
        }
        self.moves().iter().all(|cell| self.after(cell).is_dead())
    }

    /// Plays on for as long as both sides have exactly one safe move. The same side stays on turn.
    #[inline]
    pub fn past_forced_moves(mut self) -> Self {
        while let Some(next) = self.after_forced_move()
            && let Some(later) = next.after_forced_move()
        {
            self = later;
        }
        self
    }

    /// The discs after the only safe move, if there is exactly one.
    #[inline]
    fn after_forced_move(&self) -> Option<Self> {
        let safe = self.safe_moves();
        if safe.is_empty() || safe.has_several() {
            return None;
        }
        Some(self.after(safe))
    }

    #[inline]
    pub fn key(&self) -> Key {
        // A disc that can be in no line only fills its cell, so its colour is left out.
        let mine = self.mine & self.open_to_me().in_lines();
        let theirs = self.theirs & self.open_to_them().in_lines();
        let mine_and_heights = mine | self.taken().on_top_of_stacks();

        // Of a position and its mirror image, the lesser stands for both.
        let original = (mine_and_heights.bits(), theirs.bits());
        let mirrored = (mine_and_heights.mirrored().bits(), theirs.mirrored().bits());
        let (mine_and_heights, theirs) = original.min(mirrored);
        Key { mine_and_heights, theirs }
    }
}
