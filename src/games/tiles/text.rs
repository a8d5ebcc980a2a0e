//! Match the Tiles in sentences.

use super::rules::{Flip, Options, Tiles};
use super::table::View;
use crate::game::{Describe, Rating, Seat};
use crate::prose::{count, joined, list, quoted};

impl View {
    /// What a tile has shown: `the heart`, or `"dog"`.
    pub fn face_phrase(&self, place: usize) -> String {
        match self.text(place) {
            Some(text) => quoted(text),
            None => format!("the {}", self.name(place)),
        }
    }

    /// What a tile makes a pair with, to follow "the": `other heart`, or `match for "dog"`.
    pub fn twin_phrase(&self, place: usize) -> String {
        match self.text(place) {
            Some(text) => format!("match for {}", quoted(text)),
            None => format!("other {}", self.name(place)),
        }
    }

    /// What a tile and its twin have both shown: `the heart`, or `the pair for "dog"`.
    pub fn pair_phrase(&self, place: usize) -> String {
        match self.text(place) {
            Some(text) => format!("the pair for {}", quoted(text)),
            None => format!("the {}", self.name(place)),
        }
    }
}

impl Tiles {
    /// One tile of the printed table, padded so that the columns line up.
    fn printed_tile(&self, place: usize) -> String {
        if self.table.is_taken(place) {
            return format!("{:<8}", " -");
        }
        let name = if self.showing(place).is_some() { self.table.name(place) } else { "" };
        format!("{:>2} {name:<5}", Flip(place))
    }

    fn pairs_left_sentence(&self) -> String {
        format!("{} left.", count(self.table.pairs_left(), "pair"))
    }
}

/// Lists tiles by number, with three or more in a row as a range: `1, 2 and 5 to 8`.
fn tile_ranges(places: &[usize]) -> String {
    let mut ranges = Vec::new();
    for run in places.chunk_by(|&place, &next| place + 1 == next) {
        ranges.push(match *run {
            [first, _, .., last] => format!("{} to {}", Flip(first), Flip(last)),
            _ => joined(run.iter().copied().map(Flip), ", "),
        });
    }
    list(ranges, "and")
}

impl Describe for Tiles {
    fn variant(options: &Options) -> String {
        let pairs = count(options.pairs, "pair");
        match options.word_list.built_in_language() {
            Some(language) => format!("{} words, {pairs}", language.name),
            None if options.word_list.has_own_words() => format!("own words, up to {pairs}"),
            None => pairs,
        }
    }

    fn rules(options: &Options) -> String {
        let pair = match options.word_list.built_in_language() {
            Some(_) => "A word and its English meaning make a pair. ",
            None if options.word_list.has_own_words() => "A word and its clue make a pair. ",
            None => "",
        };
        format!(
            "Turn two tiles. {pair}A pair stays face up; any other two turn back when the next tile \
             is turned. Alone, find every pair in few turns. With an opponent, a pair earns another \
             turn, and the most pairs win."
        )
    }

    fn describe(&self) -> String {
        let tiles: Vec<String> =
            self.table.places().map(|place| self.printed_tile(place)).collect();

        let mut lines = Vec::new();
        for row in tiles.chunks(self.columns()) {
            lines.push(row.join(" ").trim_end().to_owned());
        }
        lines.push(self.pairs_left_sentence());
        lines.join("\n")
    }

    fn spoken(&self) -> String {
        let table = &self.table;
        let mut sentences = Vec::new();
        let mut face_down = Vec::new();
        for place in table.places() {
            if self.showing(place).is_none() {
                face_down.push(place);
            } else if !table.is_taken(place) {
                sentences.push(format!("Tile {} shows {}.", Flip(place), table.face_phrase(place)));
            }
        }

        if !face_down.is_empty() {
            sentences.push(format!("Face down: {}.", tile_ranges(&face_down)));
        }
        sentences.push(self.pairs_left_sentence());
        sentences.join(" ")
    }

    fn coaching(&self, _: &[Rating<Flip>]) -> String {
        let mut sentences = Vec::new();
        for place in self.table.places() {
            if self.showing(place).is_none() && self.table.has_been_seen(place) {
                let face = self.table.face_phrase(place);
                sentences.push(format!("Tile {} has shown {face}.", Flip(place)));
            }
        }
        sentences.join(" ")
    }

    fn prompt(&self) -> String {
        let which = if self.table.first_tile.is_some() { "second" } else { "first" };
        format!("Turn a {which} tile, by its number")
    }

    fn narrate(&self, &Flip(place): &Flip, after: &Self) -> String {
        let table = &after.table;
        let face = table.face_phrase(place);
        let Some(first) = self.table.first_tile else {
            return format!("turned tile {}: {face}", Flip(place));
        };

        let first_name = table.name(first);
        let second_name = table.name(place);
        if after.mismatch.is_some() {
            format!("turned {} ({first_name}) and {} ({second_name})", Flip(first), Flip(place))
        } else if first_name == second_name {
            format!("paired {face} on {} and {}", Flip(first), Flip(place))
        } else {
            format!("paired {} with {face}", table.face_phrase(first))
        }
    }

    fn label(&self, flip: &Flip) -> String {
        format!("tile {flip}")
    }

    fn badge(&self, seat: Seat) -> Option<String> {
        match self.score_in_words(seat) {
            Some(turns) => Some(turns),
            None => Some(count(self.table.pairs_of(seat), "pair")),
        }
    }

    fn feat(&self, seat: Seat) -> Option<String> {
        let verb = if self.table.is_duel { "found" } else { "needed" };
        Some(format!("{verb} {}", self.badge(seat)?))
    }
}
