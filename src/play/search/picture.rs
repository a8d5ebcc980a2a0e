//! Chooses how much of a search's tree to show in so many rows, and gives each node its look.

use super::root::Root;
use super::walk::{Look, Walk};
use crate::games::value_mark;
use crate::prose::with_commas;
use crate::ui::prelude::*;

/// The picture begins no further than this above the node in hand.
const MOST_LEVELS_ABOVE: usize = 12;
/// Off the way to that node, no more levels than this are opened.
const MOST_LEVELS_OPENED: usize = 6;
/// Of a node with more moves than this, only those near the one in hand are shown.
const MOST_MOVES: usize = 64;

/// The way to the node at `focus`, with all the moves beside it, and as much else as fits in `rows`.
pub fn picture(walk: &dyn Walk, root: &Root, focus: &[usize], rows: u16) -> TreePicture {
    let painter = Painter { walk, root, focus };
    let top = &focus[..focus.len().saturating_sub(MOST_LEVELS_ABOVE)];
    let top_name = if top.is_empty() { "" } else { "…" };
    let mut best = painter.branch(top, top_name, 0);
    for levels in 1..=MOST_LEVELS_OPENED {
        if best.rows() > rows.into() {
            break;
        }
        let fuller = painter.branch(top, top_name, levels);
        if fuller.rows() > rows.into() {
            break;
        }
        best = fuller;
    }
    let headings = (1..best.levels()).map(|level| walk.heading(top.len() + level, root)).collect();
    TreePicture { root: best, headings }
}

struct Painter<'a> {
    walk: &'a dyn Walk,
    root: &'a Root,
    focus: &'a [usize],
}

impl Painter<'_> {
    /// The node at the end of a line. If it is off the way to the focus, so many `levels` are opened.
    fn branch(&self, line: &[usize], name: &str, levels: usize) -> Branch {
        let place = if line == self.focus {
            Place::InHand
        } else if self.focus.starts_with(line) {
            Place::OnTheWay
        } else {
            Place::Aside
        };
        let leaf = |label: Line<'static>| Branch {
            label,
            place,
            children: Vec::new(),
            tail: String::new(),
        };
        let (note, value, is_opened, nodes_below) = match self.walk.look(line) {
            Look::Waiting => return leaf(Span::styled(name.to_owned(), QUIET).into()),
            Look::Skipped => return leaf(Span::styled(format!("{name} ✗"), BAD).into()),
            Look::Visited { note, value, is_opened, nodes_below } => {
                (note, value, is_opened, nodes_below)
            }
        };

        let gap = if name.is_empty() || note.is_empty() { "" } else { " " };
        let note = if name.is_empty() && note.is_empty() { "•".to_owned() } else { note };
        let note_style = if value.is_some() { value_mark(value).style } else { STRONG };
        let mut branch =
            leaf(Span::styled(format!("{name}{gap}"), TEXT) + Span::styled(note, note_style));
        if place == Place::OnTheWay || (is_opened && place == Place::InHand) {
            branch.children = self.children(line, levels);
        } else if is_opened && levels > 0 {
            branch.children = self.children(line, levels - 1);
        } else if nodes_below > 0 {
            branch.tail = format!("{} hidden", with_commas(nodes_below as u64));
        }
        branch
    }

    fn children(&self, line: &[usize], levels: usize) -> Vec<Branch> {
        let names = self.root.line_end(line).names;
        let in_hand =
            self.focus.strip_prefix(line).and_then(<[usize]>::first).copied().unwrap_or(0);
        let first =
            in_hand.saturating_sub(MOST_MOVES / 2).min(names.len().saturating_sub(MOST_MOVES));
        let shown = names.iter().enumerate().skip(first).take(MOST_MOVES);
        shown.map(|(index, name)| self.branch(&[line, &[index]].concat(), name, levels)).collect()
    }
}
