//! The result of a game, and the ways on from it.

use crate::app::screen::{Route, Transition};
use crate::game::{DIFFICULTY, Difficulty, FIRST, Lineup, Purpose, Seat, Settings, Value};
use crate::play::{Match, Summary};
use crate::session::Start;
use crate::ui::{Action, Input, KeyHint};

#[derive(Default)]
pub struct Ending {
    /// What the AI has to say, once it has worked that out.
    pub summary: Option<Summary>,
    /// A record that the game set, known once it has been stored.
    pub honour: Option<String>,
    /// How many words of its list are waiting to be got right, known then too.
    pub missed: usize,
}

impl Ending {
    fn ceiling(&self) -> Option<Value> {
        self.summary.as_ref()?.ceiling
    }

    /// Whether the other seat is the one that can win.
    pub fn offers_other_seat(&self) -> bool {
        self.ceiling() == Some(Value::Loss)
    }

    pub fn offers_easier(&self, game: &Match) -> Option<Difficulty> {
        let against_computer =
            game.config.purpose == Purpose::Regular && game.config.lineup() == Lineup::Versus;
        let outplayed = self.ceiling().is_some() || game.result() == Some(Value::Loss);
        game.config.difficulty().easier().filter(|_| against_computer && outplayed)
    }

    pub fn offers_practice(&self, game: &Match) -> bool {
        self.missed > 0 && game.config.purpose != Purpose::Revision
    }

    pub fn keys(&self, game: &Match) -> Vec<KeyHint> {
        let again = match game.config.purpose {
            Purpose::Puzzle { .. } if game.is_triumph() => "next puzzle",
            Purpose::Puzzle { .. } => "try again",
            Purpose::Daily { .. } => "go on",
            Purpose::Revision if self.missed > 0 => "go on",
            Purpose::Regular | Purpose::Practice | Purpose::Revision => "play again",
        };
        let mut keys = vec![KeyHint::choose(again), KeyHint::Bound(&[Action::Review], "review")];
        let other_seat = KeyHint::Bound(&[Action::OtherSeat], "other seat");
        keys.extend(self.offers_other_seat().then_some(other_seat));
        keys.extend(self.offers_easier(game).map(|_| KeyHint::Bound(&[Action::Easier], "easier")));
        let practise = KeyHint::Bound(&[Action::Practise], "practise");
        keys.extend(self.offers_practice(game).then_some(practise));
        keys
    }

    pub fn handle(&self, input: &Input, game: &Match) -> Transition {
        let Input::Action(action) = input else { return Transition::Stay };
        let mut changes = Settings::default();
        match (action, game.config.purpose, self.offers_easier(game)) {
            (Action::Review, ..) => {
                return Transition::Open(Route::Review(Start::Ready(game.clone().into())));
            }
            (Action::Choose, Purpose::Daily { .. }, _) => return Transition::Close,
            (Action::Choose, Purpose::Puzzle { level, .. }, _) => {
                let next = Start::Puzzle(game.kind, level.saturating_add(1));
                let start =
                    if game.is_triumph() { next } else { Start::Ready(game.fork(0).into()) };
                return Transition::Replace(Route::Play(start));
            }
            (Action::Practise, ..) | (Action::Choose, Purpose::Revision, _) if self.missed > 0 => {
                let revision = Start::Revision(game.kind, game.config.settings.clone());
                return Transition::Replace(Route::Play(revision));
            }
            (Action::Choose, ..) => {}
            (Action::OtherSeat, ..) if self.offers_other_seat() => {
                let first = if game.config.host == Seat::First { "computer" } else { "you" };
                changes.set(&FIRST, first);
            }
            (Action::Easier, _, Some(easier)) => changes.set(&DIFFICULTY, easier.name()),
            _ => return Transition::Stay,
        }
        Transition::Replace(Route::Play(Start::again(game, &changes)))
    }
}
