//! The record of how a list was read, which the warnings are drawn from.

use crate::words::directives::Directives;
use crate::words::layout::Layout;
use crate::words::rows::Row;
use crate::words::skipped::Skipped;

/// The most characters of a clue that are kept.
pub const LONGEST_CLUE: usize = 120;

/// How a list was read, with samples of what it gave.
pub struct Reading<'a> {
    pub directives: &'a Directives,
    pub separator: &'a str,
    pub layout: &'a Layout,
    /// The first rows, past any title and header.
    pub rows: &'a [Row],
    /// The first words.
    pub words: &'a [&'a str],
    /// How many words the whole list has.
    pub word_count: usize,
    pub skipped: &'a [Skipped],
    pub has_language: bool,
    pub suspect_lines: SuspectLines,
}

/// The first line of the list, if any, that has each of these faults.
#[derive(Default)]
pub struct SuspectLines {
    /// The line has more cells than were used.
    pub surplus: Option<u32>,
    /// The line's clue was not kept whole.
    pub cut_clue: Option<u32>,
    /// The line was taken for a header, but may be an entry.
    pub doubtful_header: Option<u32>,
    /// The line has a tab inside it, though that is not the separator.
    pub stray_tab: Option<u32>,
}
