//! Match the Tiles in sentences.

use super::rules::{Flip, Options, Tiles};
use crate::game::{Describe, Seat};
use crate::prose::{count, joined};

impl Describe for Tiles {
    fn variant(options: &Options) -> String {
        count(options.pairs, "pair") + if options.has_words() { " of own words" } else { "" }
    }

    fn rules(options: &Options) -> String {
        let pair = if options.has_words() { "A word and its clue make a pair. " } else { "" };
        format!(
            "Turn two tiles. {pair}A pair stays face up; any other two turn back when the next tile \
             is turned. Alone, find every pair in few turns. With an opponent, a pair earns another \
             turn, and the most pairs win."
        )
    }

    fn describe(&self) -> String {
        let tile = |place: usize| match self.showing(place) {
            _ if self.table.is_taken(place) => format!("{:<8}", " -"),
            Some(_) => format!("{:>2} {:<5}", place + 1, self.table.name(place)),
            None => format!("{:>2}      ", place + 1),
        };
        let tiles: Vec<String> = (0..self.table.tiles.len()).map(tile).collect();
        let rows = tiles.chunks(self.columns()).map(|row| row.join(" ").trim_end().to_owned());
        format!("{}\n{} left.", joined(rows, "\n"), count(self.table.pairs_left(), "pair"))
    }

    fn prompt(&self) -> String {
        let which = if self.table.up.is_some() { "second" } else { "first" };
        format!("Turn a {which} tile, by its number")
    }

    fn narrate(&self, &flip: &Flip, after: &Self) -> String {
        let (table, name) = (&after.table, |place| after.table.name(place));
        match self.table.up.map(Flip) {
            None => format!("turned tile {flip}: {}", table.shown(flip.0)),
            Some(first) if after.mismatch.is_none() && name(first.0) != name(flip.0) => {
                format!("paired {} with {}", table.shown(first.0), table.shown(flip.0))
            }
            Some(first) if after.mismatch.is_none() => {
                format!("paired {} on {first} and {flip}", table.shown(flip.0))
            }
            Some(first) => {
                format!("turned {first} ({}) and {flip} ({})", name(first.0), name(flip.0))
            }
        }
    }

    fn label(&self, flip: &Flip) -> String {
        format!("tile {flip}")
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        self.score_in_words(seat).or_else(|| Some(count(self.table.pairs_of(seat), "pair")))
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        Some(format!("{} {}", if self.table.duel { "found" } else { "needed" }, self.badge(seat)?))
    }
}
