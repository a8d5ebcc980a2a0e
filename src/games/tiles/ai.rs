//! The three Tiles players. They reason alike, and differ in what they remember.

use super::duel::{Leads, Stock};
use super::rules::{Flip, Tile, Tiles, View};
use crate::ai::{Ai, Analysis, Remark};
use crate::game::{Chance, Difficulty, Game, Rating, Seat};
use crate::prose::count;
use crate::stop::Stop;

/// `weighted` keeps each sighting for between this many flips and [`LONGEST_MEMORY`].
const SHORTEST_MEMORY: u32 = 3;
const LONGEST_MEMORY: u32 = 14;

impl View {
    /// The tiles that can be turned.
    fn choices(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&place| !self.is_taken(place) && self.up != Some(place))
    }

    fn unseen(&self) -> impl Iterator<Item = usize> {
        self.choices().filter(|&place| self.tiles[place] == Tile::Unseen)
    }

    /// The other tile with this one's face, if both have been seen.
    fn partner(&self, place: usize) -> Option<usize> {
        let face = self.face(place)?;
        (0..self.tiles.len()).find(|&other| other != place && self.face(other) == Some(face))
    }

    fn known_pair(&self) -> Option<(usize, usize)> {
        self.choices().find_map(|place| Some((place, self.partner(place)?)))
    }

    fn stock(&self) -> Stock {
        let seen = |&place: &usize| matches!(self.tiles[place], Tile::Seen { .. });
        let singles =
            (0..self.tiles.len()).filter(seen).filter(|&place| self.partner(place).is_none());
        Stock { pairs: self.pairs_left(), singles: singles.count() }
    }

    /// This view with old sightings gone. What is forgotten stays forgotten until it is seen again.
    fn faded(&self) -> Self {
        let mut faded = self.clone();
        for place in self.choices().filter(|_| self.pairs_left() > 2) {
            if let Tile::Seen { face, at } = self.tiles[place] {
                let mut whim = Chance::stream(u64::from(at) << 8 | u64::from(face.0), place as u64);
                let span = SHORTEST_MEMORY
                    + whim.below((LONGEST_MEMORY - SHORTEST_MEMORY + 1) as usize) as u32;
                if self.flips - at > span {
                    faded.tiles[place] = Tile::Unseen;
                }
            }
        }
        faded
    }

    /// Whether the best second tile is a known one. It never is after a known first tile, which
    /// would pass the whole turn.
    fn should_hold_back(&self, leads: &mut Leads) -> bool {
        let is_blind = self.up.is_some() && self.up_is_new && self.known_pair().is_none();
        self.duel && is_blind && leads.holds_back(self.stock())
    }

    /// The equally good tiles to turn: a sure pair, or else a new tile.
    fn best_tiles(&self, hold_back: bool) -> Vec<usize> {
        let sure = match self.up {
            Some(up) => self.partner(up),
            None => self.known_pair().map(|(place, _)| place),
        };
        match sure {
            Some(place) => vec![place],
            None if hold_back => {
                self.choices().filter(|&place| self.face(place).is_some()).collect()
            }
            None => self.unseen().collect(),
        }
    }

    /// What to say of turning a tile, and what was wrong with it. In a duel, a known tile may be
    /// turned to show the opponent nothing, so that is no fault there.
    fn judge(&self, place: usize, paired: bool) -> (String, Option<String>) {
        let twin = self.twin(self.up.unwrap_or(place));
        let (known, shown) = (self.face(place).is_some(), self.shown(place));
        let fine = |note: &str| (note.to_owned(), None);
        let faulty = |note: String, fault: &str| (note, Some(fault.to_owned()));
        match (self.up, self.up.and_then(|up| self.partner(up)), self.known_pair()) {
            (_, Some(other), _) if other == place => fine("Well remembered."),
            (_, Some(_), _) => {
                faulty(format!("The {twin} had been shown."), &format!("forgot the {twin}"))
            }
            (Some(_), ..) if paired && self.unseen().count() > 1 => fine("A lucky pair."),
            (Some(_), ..) if paired => fine("It was the only tile that it could be."),
            (Some(_), ..) if known && !self.duel => {
                faulty(format!("It had shown {shown}, so it could not match."), "wasted a turn")
            }
            (Some(_), ..) => fine(&format!("The {twin} had not been shown.")),
            _ if self.partner(place).is_some() => fine("Its twin had been shown too."),
            (.., Some((a, b))) => (
                format!("Tiles {} and {} had both shown {}.", Flip(a), Flip(b), self.pair(a)),
                self.duel.then(|| "passed over a pair that had been shown".into()),
            ),
            _ if known && !self.duel && self.unseen().count() > 1 => faulty(
                format!("It had shown {shown}, whose twin was unseen."),
                "showed nothing new",
            ),
            _ => fine("No pair had been shown."),
        }
    }

    /// A tile's chance of making a pair this turn, with the reason.
    fn rate(&self, place: usize, hold_back: bool) -> Rating<Flip> {
        let unseen = self.unseen().count() as f32;
        let shown = self.shown(place);
        let rated = |odds: f32, why: &str| Rating::likely(Flip(place), odds, why);
        let first_time = {
            let known = self.stock().singles as f32 / unseen;
            known + (1.0 - known) / (unseen - 1.0).max(1.0)
        };
        match (self.up, self.face(place), self.partner(place)) {
            (None, _, Some(other)) => {
                let (other, pair) = (Flip(other), self.pair(place));
                rated(1.0, &format!("it and tile {other} have both shown {pair}"))
            }
            (Some(up), _, Some(other)) if other == up => {
                rated(1.0, &format!("it has shown the {}", self.twin(up)))
            }
            (None, Some(_), None) => {
                rated(1.0 / unseen, &format!("it has shown {shown}, whose twin is still unseen"))
            }
            (None, None, _) if self.known_pair().is_some() => {
                rated(first_time, "it is new, though a pair has been seen")
            }
            (None, None, _) => rated(first_time, "it is new, and no pair has been seen"),
            (Some(_), Some(_), _) if hold_back => {
                rated(0.0, "it cannot match, but a new tile would help the opponent more")
            }
            (Some(_), Some(_), _) => {
                rated(0.0, &format!("it has shown {shown}, which does not match"))
            }
            (Some(up), None, _) if self.partner(up).is_some() => {
                rated(0.0, "it is new, but the twin has been seen")
            }
            (Some(_), None, _) => {
                let tiles = count(unseen as u32, "tile");
                rated(1.0 / unseen, &format!("the twin is among the {tiles} unseen"))
            }
        }
    }
}

impl Ai for Tiles {
    type Cache = Leads;

    fn rate(view: &View, leads: &mut Leads, _: &Stop) -> Analysis<Flip> {
        let hold_back = view.should_hold_back(leads);
        let best = view.best_tiles(hold_back);
        let others = view.choices().filter(|place| !best.contains(place));
        let moves = best.iter().copied().chain(others).map(|place| view.rate(place, hold_back));
        Analysis { value: None, candidates: None, moves: moves.collect() }
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        leads: &mut Leads,
        _: &Stop,
    ) -> Option<Flip> {
        let tiles = match difficulty {
            Difficulty::Optimal => view.best_tiles(view.should_hold_back(leads)),
            Difficulty::Weighted => view.faded().best_tiles(false),
            Difficulty::Random => view.choices().collect(),
        };
        chance.pick(&tiles).copied().map(Flip)
    }

    fn nudge(view: &View, leads: &mut Leads, _: &Stop) -> String {
        match (view.up, view.known_pair()) {
            (Some(up), _) if view.partner(up).is_some() => {
                format!("The {} has been shown.", view.twin(up))
            }
            (Some(_), _) if view.should_hold_back(leads) => {
                "Its twin is unseen, and a new tile may help your opponent.".into()
            }
            (Some(up), _) => format!("The {} has not been shown yet.", view.twin(up)),
            (None, Some((place, _))) => {
                format!("Both tiles with {} have been shown.", view.pair(place))
            }
            (None, None) => "No pair has been shown, so look at something new.".into(),
        }
    }

    fn remark(&self, &Flip(place): &Flip, after: &Self, _: &mut Leads, _: &Stop) -> Remark<Flip> {
        let view = self.view();
        let table = &after.table;
        let lead = table.pairs_of(Seat::First) as f32 - table.pairs_of(Seat::Second) as f32;
        let (note, fault) = view.judge(place, table.is_taken(place));
        let best = view.best_tiles(false).first().copied().filter(|_| fault.is_some());
        let better = best.map(|tile| view.rate(tile, false));
        Remark { note, fault, better, standing: Some(lead / (table.tiles.len() / 2) as f32) }
    }
}
