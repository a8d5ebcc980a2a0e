//! Match the Tiles in sentences.

use super::rules::{Flip, Options, Tiles};
use crate::game::{Describe, Rating, Seat};
use crate::prose::{count, joined, list};

impl Describe for Tiles {
    fn variant(options: &Options) -> String {
        let pairs = count(options.pairs, "pair");
        if options.has_words() { format!("own words, up to {pairs}") } else { pairs }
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

    fn spoken(&self) -> String {
        let (table, places) = (&self.table, 0..self.table.tiles.len());
        let down: Vec<usize> =
            places.clone().filter(|&place| self.showing(place).is_none()).collect();
        let run = |run: &[usize]| match *run {
            [first, _, .., last] => format!("{} to {}", Flip(first), Flip(last)),
            _ => joined(run.iter().copied().map(Flip), ", "),
        };
        let up = places.filter(|&place| self.showing(place).is_some() && !table.is_taken(place));
        let mut sentences: Vec<_> =
            up.map(|place| format!("Tile {} shows {}.", Flip(place), table.shown(place))).collect();
        let runs = list(down.chunk_by(|a, b| a + 1 == *b).map(run), "and");
        sentences.extend((!down.is_empty()).then(|| format!("Face down: {runs}.")));
        sentences.push(format!("{} left.", count(table.pairs_left(), "pair")));
        sentences.join(" ")
    }

    fn coaching(&self, _: &[Rating<Flip>]) -> String {
        let is_known =
            |&place: &usize| self.showing(place).is_none() && self.table.face(place).is_some();
        let told = |place| format!("Tile {} has shown {}.", Flip(place), self.table.shown(place));
        joined((0..self.table.tiles.len()).filter(is_known).map(told), " ")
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
