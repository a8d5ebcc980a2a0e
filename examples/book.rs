//! Makes the opening book of Four in a Row, or goes on with one that was begun.
//!
//! `cargo run --release --example book -- book_12ply_distances.dat new-book.bin`
//!
//! The first file, from the Python package `bitbully-databases`, has the positions of 12 discs. Our
//! solver works out any that it lacks, and all that have fewer.

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use parlour::game::Value;
use parlour::games::four::book::{Book, MOST_DISCS, PAGES};
use parlour::games::four::cells::{COLUMNS, Cells, column, each, has_line, mirrored};
use parlour::games::four::discs::Discs;
use parlour::games::four::solver::Solver;
use parlour::stop::Stop;

/// Each record is a [`code`], and then a signed byte that is positive if the first player wins.
fn read_solved(bytes: &[u8]) -> HashMap<u32, Value> {
    let record = |&[code @ .., score]: &[u8; 5]| {
        let value = [Value::Loss, Value::Draw, Value::Win][((score as i8).signum() + 1) as usize];
        (u32::from_be_bytes(code), value)
    };
    bytes.as_chunks().0.iter().map(record).collect()
}

/// Column by column from the bottom: 10 for the first player's disc, 11 for the other's, and 0 at
/// the top. One more 0 ends it.
fn code(first: Cells, second: Cells) -> u32 {
    let disc = |code: u32, cell: Cells| code << 2 | 0b10 | u32::from(cell & second != 0);
    (0..COLUMNS).fold(0, |code, at| each((first | second) & column(at)).fold(code, disc) << 1) << 1
}

/// Whether the discs can be taken off in turn, the last mover's first.
fn can_arise(mine: Cells, theirs: Cells) -> bool {
    let on_top = theirs & !((mine | theirs) >> 1);
    mine | theirs == 0 || each(on_top).any(|cell| can_arise(theirs ^ cell, mine))
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, source, target] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the file of solved positions, and then the book to write".into());
    };
    let solved = read_solved(&fs::read(source)?);
    let mut file = File::options().create(true).append(true).open(target)?;
    // The last page that was begun may be torn, so it is written again.
    let length = usize::try_from(file.metadata()?.len())?;
    let left = &PAGES[PAGES.partition_point(|page| page.start <= length) - 1..];
    file.set_len(left[0].start as u64)?;

    for pages in left.chunk_by(|a, b| a.discs == b.discs) {
        let (so_far, mut searched) = (fs::read(target)?, 0);
        let mut solver = Solver::new(Book(&so_far));
        let mut value = |discs: &Discs| {
            let Discs { mine, theirs, count, .. } = *discs;
            let is_over = has_line(mine) || has_line(theirs);
            if is_over || discs.winning_moves() != 0 || !can_arise(mine, theirs) {
                return Value::Win;
            }
            let codes = [code(mine, theirs), code(mirrored(mine), mirrored(theirs))];
            let known = codes.iter().find_map(|code| solved.get(code));
            known.copied().filter(|_| count as usize == MOST_DISCS).unwrap_or_else(|| {
                searched += 1;
                solver.value(discs, &Stop::never()).expect("nothing stops the search")
            })
        };
        for page in pages {
            file.write_all(&page.write(&mut value))?;
        }
        println!("{} discs: {} pages, {searched} positions searched", pages[0].discs, pages.len());
    }
    Ok(())
}
