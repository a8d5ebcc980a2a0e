//! The three Tiles players. They reason alike, and differ in what they remember.

use super::duel::Leads;
use super::reasons::{Comment, judge, rate};
use super::rules::{Flip, Tiles};
use super::strategy::Fallback;
use super::table::View;
use crate::ai::{Ai, Analysis, Judgement};
use crate::game::{Chance, Difficulty, Seat};
use crate::stop::Stop;

/// The first seat's lead, as a share of all the pairs.
fn standing(view: &View) -> f32 {
    let lead = view.pairs_of(Seat::First) as f32 - view.pairs_of(Seat::Second) as f32;
    let pairs = view.tiles.len() / 2;
    lead / pairs as f32
}

impl Ai for Tiles {
    type Cache = Leads;

    fn rate(view: &View, leads: &mut Leads, _: &Stop) -> Analysis<Flip> {
        let fallback = view.best_fallback(leads);
        let mut best_first = view.best_tiles(fallback);
        for place in view.choices() {
            if !best_first.contains(&place) {
                best_first.push(place);
            }
        }

        let moves = best_first.into_iter().map(|place| rate(view, place, fallback)).collect();
        Analysis { value: None, candidates: None, moves }
    }

    fn choose(
        view: &View,
        difficulty: Difficulty,
        chance: &mut Chance,
        leads: &mut Leads,
        _: &Stop,
    ) -> Option<Flip> {
        let tiles = match difficulty {
            Difficulty::Optimal => view.best_tiles(view.best_fallback(leads)),
            Difficulty::Weighted => view.with_forgetting().best_tiles(Fallback::NewTile),
            Difficulty::Random => view.choices().collect(),
        };
        chance.pick(&tiles).copied().map(Flip)
    }

    fn nudge(view: &View, leads: &mut Leads, _: &Stop) -> String {
        let Some(first) = view.first_tile else {
            return match view.known_pair() {
                Some((place, _)) => {
                    format!("Both tiles with {} have been shown.", view.pair_phrase(place))
                }
                None => "No pair has been shown, so look at something new.".into(),
            };
        };

        if view.known_twin(first).is_some() {
            format!("The {} has been shown.", view.twin_phrase(first))
        } else if view.best_fallback(leads) == Fallback::KnownTile {
            "Its twin is unseen, and a new tile may help your opponent.".into()
        } else {
            format!("The {} has not been shown yet.", view.twin_phrase(first))
        }
    }

    fn judge(&self, &Flip(place): &Flip, after: &Self, _: &mut Leads, _: &Stop) -> Judgement<Flip> {
        let view = &self.table;
        let Comment { note, mistake } = judge(view, place, &after.table);

        let mut better = None;
        if mistake.is_some()
            && let Some(&best) = view.best_tiles(Fallback::NewTile).first()
        {
            better = Some(rate(view, best, Fallback::NewTile));
        }
        Judgement { mistake, better, ..Judgement::plain(note, standing(&after.table)) }
    }
}
