//! The opening book: the value of each position of up to 12 discs with the first player to move.
//! All the slow positions are among these, or one move before them.
//!
//! It has no keys. A shape is a set of taken cells, and a position's place follows from its shape
//! and from which of those cells are the first player's. Values are digits in base 3, five to a
//! byte. A position that cannot arise, or that is won at once, holds a digit of no meaning.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::cells::{COLUMNS, Cells, ROWS, cell, column, each, mirrored};
use super::discs::Discs;
use crate::game::Value;

pub const MOST_DISCS: usize = 12;
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const PLACE_VALUES: [u8; 5] = [1, 3, 9, 27, 81];

/// Pascal's triangle: the ways to choose `k` of `n` things are `WAYS[n][k]`.
const WAYS: [[usize; MOST_DISCS + 1]; MOST_DISCS + 1] = {
    let (mut ways, mut at) = ([[0; MOST_DISCS + 1]; MOST_DISCS + 1], 0);
    while at < ways.len() * ways.len() {
        let (n, k) = (at / ways.len(), at % ways.len());
        ways[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => ways[n - 1][k - 1] + ways[n - 1][k],
        };
        at += 1;
    }
    ways
};

/// The positions of one shape.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub discs: usize,
    shape: Cells,
    /// Where its bytes begin.
    pub start: usize,
}

/// The fullest come first, so that each page can be worked out from those before it. Of a shape
/// and its mirror image, only the lesser has a page.
pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let mut shapes: Vec<(usize, Cells)> = vec![(0, 0)];
    for at in 0..COLUMNS {
        let stack = move |(discs, shape): (usize, Cells)| {
            let heights = 0..=ROWS.min(MOST_DISCS - discs);
            heights.map(move |height| (discs + height, shape | (cell(at, height) - 1) & column(at)))
        };
        shapes = shapes.into_iter().flat_map(stack).collect();
    }
    shapes.retain(|&(discs, shape)| discs % 2 == 0 && shape <= mirrored(shape));
    shapes.sort_unstable_by_key(|&(discs, shape)| (Reverse(discs), shape));
    let mut end = 0;
    let page = |(discs, shape): (usize, Cells)| {
        let start = end;
        end += WAYS[discs][discs / 2].div_ceil(PLACE_VALUES.len());
        Page { discs, shape, start }
    };
    shapes.into_iter().map(page).collect()
});

impl Page {
    /// The page's bytes, with the value of each of its positions.
    pub fn write(&self, mut value: impl FnMut(&Discs) -> Value) -> Vec<u8> {
        let halves =
            (0..1_u32 << self.discs).filter(|bits| bits.count_ones() as usize == self.discs / 2);
        let digit = |bits: u32| {
            let cells = each(self.shape).enumerate().filter(|(at, _)| bits >> at & 1 == 1);
            let mine: Cells = cells.map(|(_, cell)| cell).sum();
            value(&Discs::new(mine, self.shape ^ mine)) as u8
        };
        let digits: Vec<u8> = halves.map(digit).collect();
        let byte =
            |digits: &[u8]| digits.iter().zip(PLACE_VALUES).map(|(d, place)| d * place).sum::<u8>();
        digits.chunks(PLACE_VALUES.len()).map(byte).collect()
    }
}

/// The bytes of all the pages, or only of the first ones.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [u8]);

impl Book<'_> {
    /// `examples/book.rs` makes it.
    pub const WHOLE: Book<'static> = Book(include_bytes!("../../../assets/book/openings.bin"));
    pub const EMPTY: Book<'static> = Book(&[]);

    #[inline]
    pub fn value(self, discs: &Discs) -> Option<Value> {
        let is_in_reach = discs.count as usize <= MOST_DISCS && discs.is_first_players_turn();
        if is_in_reach && !self.0.is_empty() { self.look_up(discs) } else { None }
    }

    fn look_up(self, discs: &Discs) -> Option<Value> {
        let (shape, mine) = (discs.taken(), discs.mine);
        let (shape, mine) = (shape, mine).min((mirrored(shape), mirrored(mine)));
        let wanted = (Reverse(discs.count as usize), shape);
        let page = PAGES.binary_search_by_key(&wanted, |page| (Reverse(page.discs), page.shape));
        // How many ways of colouring the shape come before this one.
        let places = each(shape).enumerate().filter(|(_, cell)| cell & mine != 0);
        let rank: usize = places.zip(1..).map(|((place, _), nth)| WAYS[place][nth]).sum();
        let byte = self.0.get(PAGES[page.ok()?].start + rank / PLACE_VALUES.len())?;
        Some(VALUES[usize::from(byte / PLACE_VALUES[rank % PLACE_VALUES.len()] % 3)])
    }
}
