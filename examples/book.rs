//! Makes the opening book of Four in a Row, or goes on with one that was begun.
//!
//! `cargo run --release --example book -- book_12ply_distances.dat new-book.bin`
//!
//! The first file, from the Python package `bitbully-databases`, has the positions of 12 discs. Our
//! solver works out any that it lacks, and those with fewer discs follow from them.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use parlour::games::four::book::{Book, MOST_DISCS, PAGES, Page};
use parlour::games::four::cells::{COLUMNS, Cells};
use parlour::games::four::discs::Discs;
use parlour::games::four::score::{DRAW, Score, WIN, win_with};
use parlour::games::four::solver::Solver;
use parlour::stop::Stop;

/// A record is the four bytes of a [`code`], and then a signed byte that is positive if the first
/// player wins. Its size is [`ALREADY_WON`], less one for each disc to come.
const RECORD_BYTES: usize = 5;
const ALREADY_WON: i8 = 100;

const FIRST_PLAYERS_DISC: u32 = 0b10;
const SECOND_PLAYERS_DISC: u32 = 0b11;

/// The positions that others have solved, by their [`code`].
struct Solved(HashMap<u32, Score>);

impl Solved {
    fn parse(bytes: &[u8]) -> Self {
        let (records, _) = bytes.as_chunks::<RECORD_BYTES>();
        let mut scores = HashMap::new();
        for &[code @ .., byte] in records {
            let result = byte.cast_signed();
            let winning_disc = MOST_DISCS as i8 + (ALREADY_WON - result.abs());
            let score = if result == 0 { DRAW } else { result.signum() * win_with(winning_disc) };
            scores.insert(u32::from_be_bytes(code), score);
        }
        Self(scores)
    }

    /// The score of a position of 12 discs, if the file has it or its mirror image.
    fn score(&self, discs: &Discs) -> Option<Score> {
        let original = code(discs.mine, discs.theirs);
        let mirrored = code(discs.mine.mirrored(), discs.theirs.mirrored());
        self.0.get(&original).or(self.0.get(&mirrored)).copied()
    }
}

/// A position as the file of solved ones has it. Each column is two bits for each of its discs,
/// from the bottom up, and then a 0. One more 0 follows the last column.
fn code(first_player: Cells, second_player: Cells) -> u32 {
    let taken = first_player | second_player;
    let mut code = 0;
    for column in 0..COLUMNS {
        for cell in taken & Cells::column(column) {
            let disc = if first_player.intersects(cell) {
                FIRST_PLAYERS_DISC
            } else {
                SECOND_PLAYERS_DISC
            };
            code = (code << 2) | disc;
        }
        code <<= 1;
    }
    code << 1
}

/// Whether the discs can be taken off in turn, the last mover's first.
fn can_arise(mine: Cells, theirs: Cells) -> bool {
    let taken = mine | theirs;
    if taken.is_empty() {
        return true;
    }
    let on_top = theirs.without(taken.below());
    on_top.iter().any(|cell| can_arise(theirs.without(cell), mine))
}

/// Whether the solver can ever ask the book about this position.
fn is_needed(discs: &Discs) -> bool {
    let is_over = discs.mine.has_line() || discs.theirs.has_line();
    !is_over && discs.winning_moves().is_empty() && can_arise(discs.mine, discs.theirs)
}

/// Returns the pages that the file still lacks. The last one that was begun may be torn, so it is
/// cut off, to be written again.
fn resume(file: &File) -> Result<&'static [Page], Box<dyn Error>> {
    let length = usize::try_from(file.metadata()?.len())?;
    let pages_begun = PAGES.partition_point(|page| page.start <= length);
    let remaining = &PAGES[pages_begun - 1..];
    file.set_len(remaining[0].start as u64)?;
    Ok(remaining)
}

/// Works out scores from the solved positions, and from the pages that are written already.
struct Scorer<'a> {
    solved: &'a Solved,
    solver: Solver<'a>,
}

impl Scorer<'_> {
    fn score(&mut self, discs: &Discs) -> Score {
        if !discs.winning_moves().is_empty() {
            return win_with(discs.count + 1);
        }
        if discs.count as usize == MOST_DISCS {
            return self.solved.score(discs).unwrap_or_else(|| self.search(discs));
        }
        // The last pages before the solved positions look ahead to those, and so need no search.
        if discs.count as usize + 2 >= MOST_DISCS {
            let scores = discs.moves().iter().map(|cell| -self.score(&discs.after(cell)));
            return scores.max().unwrap_or(DRAW);
        }
        self.search(discs)
    }

    fn search(&mut self, discs: &Discs) -> Score {
        self.solver.score(discs, &Stop::never()).expect("nothing stops the search")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [source, target] = arguments.as_slice() else {
        return Err("give the file of solved positions, and then the book to write".into());
    };

    let solved = Solved::parse(&fs::read(source)?);
    let mut file = File::options().create(true).append(true).open(target)?;
    let remaining = resume(&file)?;

    // The pages of each number of discs are solved with the help of all the fuller ones.
    for pages in remaining.chunk_by(|page, next| page.discs == next.discs) {
        let so_far = fs::read(target)?;
        let mut scorer = Scorer { solved: &solved, solver: Solver::new(Book(&so_far)) };
        for page in pages {
            let bytes =
                page.write(|discs| if is_needed(discs) { scorer.score(discs) } else { WIN });
            file.write_all(&bytes)?;
        }
        println!("{} discs: {} pages", pages[0].discs, pages.len());
    }
    Ok(())
}
