//! The other games that a player is offered, before a match and after it.

use super::{Session, Start};
use crate::game::{FIRST, Lineup, Purpose, Seat, Settings, Value};
use crate::play::Match;
use crate::ui::Action;

pub struct Offer {
    pub action: Action,
    /// A word or two for a key bar. The first is the command in plain play, and so never changes.
    pub label: &'static str,
    /// To follow the key: `for the other seat`.
    pub words: String,
    pub start: Start,
}

/// What the offers go by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// See [`Match::ceiling`].
    pub ceiling: Option<Value>,
    /// The result that the player keeps having.
    pub run: Option<Value>,
    /// How many words of the game's list are waiting to be got right.
    pub missed: usize,
}

impl Session {
    /// What the records add to the prospects, once a finished game is in them.
    pub fn prospects(&mut self, game: &Match) -> Prospects {
        let missed = game.word_list().map_or(0, |_| self.missed(&game.config.settings).len());
        let run =
            self.storage.records().run(game.kind.info.id).filter(|&run| game.result() == Some(run));
        Prospects { ceiling: None, run, missed }
    }
}

impl Prospects {
    pub fn offers(self, game: &Match) -> Vec<Offer> {
        let (config, mut offers) = (&game.config, Vec::new());
        let (is_regular, is_solo) =
            (config.purpose == Purpose::Regular, config.lineup() == Lineup::Solo);
        if self.ceiling == Some(Value::Loss) {
            let first =
                Settings::only(&FIRST, if config.host == Seat::First { "computer" } else { "you" });
            let (words, start) = ("for the other seat".to_owned(), Start::again(game, &first));
            offers.push(Offer { action: Action::OtherSeat, label: "other seat", words, start });
        }
        let is_outplayed = self.ceiling.is_some()
            || if is_solo { self.run } else { game.result() } == Some(Value::Loss);
        let ways = [
            (is_outplayed, -1, Action::Easier, "easier", "an"),
            (self.run == Some(Value::Win), 1, Action::Harder, "harder", "a"),
        ];
        for (is_wanted, up, action, label, article) in ways {
            if let Some(step) = game.step(up).filter(|_| is_wanted && is_regular) {
                let words = format!(
                    "for {article} {label} {} ({})",
                    if is_solo { "game" } else { "opponent" },
                    step.name
                );
                offers.push(Offer {
                    action,
                    label,
                    words,
                    start: Start::again(game, &step.changes),
                });
            }
        }
        if self.missed > 0 && config.purpose != Purpose::Revision {
            let words = format!("to practise the missed ones ({})", self.missed);
            let start = Start::Revision(game.kind, config.settings.clone());
            offers.push(Offer { action: Action::Practise, label: "practise", words, start });
        }
        if matches!(config.purpose, Purpose::Puzzle { .. })
            && game.result().is_some()
            && !game.is_triumph()
        {
            let (words, start) = ("for another puzzle".to_owned(), Start::Puzzle(game.kind, None));
            offers.push(Offer { action: Action::Skip, label: "another", words, start });
        }
        offers
    }

    /// What simply comes after a finished game, and what to call that. A daily round leads to none.
    pub fn sequel(self, game: &Match) -> Option<(&'static str, Start)> {
        Some(match game.config.purpose {
            Purpose::Daily { .. } => return None,
            Purpose::Puzzle { level, .. } if game.is_triumph() => {
                let lesson = level
                    .checked_add(1)
                    .filter(|&next| (next as usize) < game.kind.lessons().len());
                ("next puzzle", Start::Puzzle(game.kind, lesson))
            }
            Purpose::Puzzle { .. } => ("try again", Start::Ready(game.fork(0).into())),
            Purpose::Revision if self.missed > 0 => {
                ("go on", Start::Revision(game.kind, game.config.settings.clone()))
            }
            _ => ("play again", Start::again(game, &Settings::default())),
        })
    }
}
