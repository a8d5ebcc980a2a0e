//! The result of a game, and the ways on from it.

use crate::app::Context;
use crate::app::review::ReviewScreen;
use crate::app::screen::Transition;
use crate::game::match_config::{DIFFICULTY, FIRST};
use crate::game::{Difficulty, Purpose, Seat, Value};
use crate::play::Table;
use crate::ui::{Action, Input, KeyHint};

pub struct Ending {
    pub headline: String,
    pub details: Vec<String>,
    /// A record that the game set, known once it has been stored.
    pub honour: Option<String>,
    /// Whether the other seat is the one that can win.
    pub offers_other_seat: bool,
    pub offers_easier: Option<Difficulty>,
}

impl Ending {
    /// `None` while the game is on. It adds a finished game to the running score.
    pub fn of(table: &mut (dyn Table + 'static), context: &mut Context) -> Option<Self> {
        let headline = table.headline()?;
        context.session.add_to_score(table);
        let ceiling = table.ceiling();
        let terms = table.terms();
        let against_computer =
            terms.purpose == Purpose::Regular && terms.humans() == 1 && terms.players.len() == 2;
        let outplayed = ceiling.is_some() || table.result() == Some(Value::Loss);
        let offers_easier = terms.difficulty().easier().filter(|_| against_computer && outplayed);
        let offers_other_seat = ceiling == Some(Value::Loss);
        Some(Self {
            headline,
            details: table.aftermath(),
            honour: None,
            offers_other_seat,
            offers_easier,
        })
    }

    pub fn keys(&self, table: &(dyn Table + 'static)) -> Vec<KeyHint> {
        let again = match table.terms().purpose {
            Purpose::Puzzle { .. } if table.is_triumph() => "next puzzle",
            Purpose::Puzzle { .. } => "try again",
            Purpose::Daily { .. } => "go on",
            Purpose::Regular | Purpose::Practice => "play again",
        };
        let mut keys = vec![KeyHint::choose(again), KeyHint::Bound(&[Action::Review], "review")];
        keys.extend(
            self.offers_other_seat.then_some(KeyHint::Bound(&[Action::OtherSeat], "other seat")),
        );
        keys.extend(self.offers_easier.map(|_| KeyHint::Bound(&[Action::Easier], "easier")));
        keys
    }

    pub fn handle(
        &self,
        input: &Input,
        table: &(dyn Table + 'static),
        context: &mut Context,
    ) -> Transition {
        let (Input::Action(action), session) = (input, &mut context.session) else {
            return Transition::Stay;
        };
        let next = match (action, table.terms().purpose, self.offers_easier) {
            (Action::Review, ..) => return Transition::open(ReviewScreen::new(table.copy())),
            (Action::Choose, Purpose::Daily { .. }, _) => return Transition::Close,
            (Action::Choose, Purpose::Puzzle { level, .. }, _) if table.is_triumph() => {
                session.puzzle(table.cabinet(), level.saturating_add(1))
            }
            (Action::Choose, Purpose::Puzzle { .. }, _) => Ok(table.fork(0)),
            (Action::Choose, ..) => session.rematch(table, &[]),
            (Action::OtherSeat, ..) if self.offers_other_seat => session.rematch(
                table,
                &[(FIRST.key, if table.terms().host == Seat::First { "computer" } else { "you" })],
            ),
            (Action::Easier, _, Some(easier)) => {
                session.rematch(table, &[(DIFFICULTY.key, easier.name())])
            }
            _ => return Transition::Stay,
        };
        context.play(next, Transition::Replace)
    }
}
