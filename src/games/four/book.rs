//! The opening book, of the positions with the first player to move. It has the value of each that
//! has 12 discs, and the exact score of each that has fewer. All the slowest positions are among
//! these, or one move before them.
//!
//! The book has no keys. A shape is a set of taken cells, and a colouring says which of them are the
//! first player's. Each shape has a page, which lists its colourings in order. Values are digits in
//! base 3, five to a byte, and a score takes a whole byte. What stands for a position that cannot
//! arise, or that is won at once, has no meaning.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::cells::{COLUMNS, Cells, Place, ROWS};
use super::discs::Discs;
use super::score::{Bounds, Score, value_of};
use crate::game::Value;

pub const MOST_DISCS: usize = 12;

/// The value that each digit stands for.
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const DIGITS_PER_BYTE: usize = 5;
const POWERS_OF_THREE: [u8; DIGITS_PER_BYTE] = [1, 3, 9, 27, 81];

/// Pascal's triangle: the ways to choose `k` of `n` things are `WAYS[n][k]`.
const WAYS: [[usize; MOST_DISCS + 1]; MOST_DISCS + 1] = {
    let mut ways = [[0; MOST_DISCS + 1]; MOST_DISCS + 1];
    let mut n = 0;
    while n <= MOST_DISCS {
        ways[n][0] = 1;
        let mut k = 1;
        while k <= n {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// The positions of one shape.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub discs: usize,
    shape: Cells,
    /// Where the page's bytes begin in the book.
    pub start: usize,
}

/// The fullest pages come first, so that each can be worked out from those before it. Of a shape
/// and its mirror image, only the lesser has a page.
pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(lay_out_pages);

fn lay_out_pages() -> Vec<Page> {
    let mut shapes = all_shapes();
    shapes.retain(|&shape| shape.count().is_multiple_of(2) && shape <= shape.mirrored());
    shapes.sort_unstable_by_key(|&shape| (Reverse(shape.count()), shape));

    let mut pages = Vec::with_capacity(shapes.len());
    let mut start = 0;
    for shape in shapes {
        let discs = shape.count() as usize;
        pages.push(Page { discs, shape, start });

        let colourings = WAYS[discs][discs / 2];
        start +=
            if discs == MOST_DISCS { colourings.div_ceil(DIGITS_PER_BYTE) } else { colourings };
    }
    pages
}

/// Every way to stack up to [`MOST_DISCS`] discs in the columns.
fn all_shapes() -> Vec<Cells> {
    let mut shapes = vec![Cells::NONE];
    for column in 0..COLUMNS {
        let mut with_this_column = Vec::new();
        for &shape in &shapes {
            let discs_left = MOST_DISCS - shape.count() as usize;
            let mut taller = shape;
            for row in 0..ROWS.min(discs_left) {
                taller |= Cells::at(Place { column, row });
                with_this_column.push(taller);
            }
        }
        shapes.append(&mut with_this_column);
    }
    shapes
}

impl Page {
    /// The page's bytes, from the score that `score_of` gives each of its positions.
    pub fn write(&self, mut score_of: impl FnMut(&Discs) -> Score) -> Vec<u8> {
        let mut scores = Vec::new();
        for colouring in 0..(1_u32 << self.discs) {
            if colouring.count_ones() as usize == self.discs / 2 {
                scores.push(score_of(&self.position(colouring)));
            }
        }
        if self.discs == MOST_DISCS {
            scores.chunks(DIGITS_PER_BYTE).map(pack).collect()
        } else {
            scores.into_iter().map(Score::cast_unsigned).collect()
        }
    }

    /// `colouring` has a bit for each cell of the shape, which is set for the first player's.
    fn position(&self, colouring: u32) -> Discs {
        let mut mine = Cells::NONE;
        for (index, cell) in self.shape.iter().enumerate() {
            if colouring & (1 << index) != 0 {
                mine |= cell;
            }
        }
        Discs::new(mine, self.shape.without(mine))
    }
}

/// Packs the values of up to five scores into a byte, with the first as its lowest digit.
fn pack(scores: &[Score]) -> u8 {
    let mut byte = 0;
    for (&score, power) in scores.iter().zip(POWERS_OF_THREE) {
        byte += value_of(score) as u8 * power;
    }
    byte
}

fn unpack(byte: u8, index: usize) -> Value {
    let digit = byte / POWERS_OF_THREE[index] % 3;
    VALUES[usize::from(digit)]
}

fn page_of(shape: Cells) -> Option<Page> {
    let wanted = (Reverse(shape.count() as usize), shape);
    let index = PAGES.binary_search_by_key(&wanted, |page| (Reverse(page.discs), page.shape));
    Some(PAGES[index.ok()?])
}

/// How many colourings of a shape come before this one, by the combinatorial number system.
fn colouring_rank(shape: Cells, mine: Cells) -> usize {
    let mut rank = 0;
    let mut mine_so_far = 0;
    for (index, cell) in shape.iter().enumerate() {
        if mine.intersects(cell) {
            mine_so_far += 1;
            rank += WAYS[index][mine_so_far];
        }
    }
    rank
}

/// The bytes of all the pages, or only of the first ones.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [u8]);

impl Book<'_> {
    /// The finished book, which `examples/book.rs` makes.
    pub const WHOLE: Book<'static> = Book(include_bytes!("../../../assets/book/openings.bin"));
    pub const EMPTY: Book<'static> = Book(&[]);

    #[inline]
    pub fn bounds(self, discs: &Discs) -> Option<Bounds> {
        let has_page = discs.count as usize <= MOST_DISCS && discs.is_first_players_turn();
        if has_page && !self.0.is_empty() { self.look_up(discs) } else { None }
    }

    fn look_up(self, discs: &Discs) -> Option<Bounds> {
        let original = (discs.taken(), discs.mine);
        let mirrored = (discs.taken().mirrored(), discs.mine.mirrored());
        let (shape, mine) = original.min(mirrored);

        let page = page_of(shape)?;
        let rank = colouring_rank(shape, mine);
        if page.discs == MOST_DISCS {
            let byte = *self.0.get(page.start + rank / DIGITS_PER_BYTE)?;
            Some(unpack(byte, rank % DIGITS_PER_BYTE).into())
        } else {
            let byte = *self.0.get(page.start + rank)?;
            Some(Bounds::exactly(byte.cast_signed()))
        }
    }
}
