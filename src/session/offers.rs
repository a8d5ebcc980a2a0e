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
        let mut offer = |action, label, words: &str, start| {
            offers.push(Offer { action, label, words: words.to_owned(), start });
        };
        if self.ceiling == Some(Value::Loss) {
            let first = if config.host == Seat::First { "computer" } else { "you" };
            let start = Start::again(game, &Settings::only(&FIRST, first));
            offer(Action::OtherSeat, "other seat", "for the other seat", start);
        }
        let (what, form) = match config.lineup() {
            Lineup::Solo => ("game", self.run),
            _ => ("opponent", game.result()),
        };
        let ways = [
            (
                self.ceiling.is_some() || form == Some(Value::Loss),
                -1,
                Action::Easier,
                "an",
                "easier",
            ),
            (self.run == Some(Value::Win), 1, Action::Harder, "a", "harder"),
        ];
        for (is_wanted, up, action, article, label) in ways {
            if let Some(step) =
                game.step(up).filter(|_| is_wanted && config.purpose == Purpose::Regular)
            {
                let words = format!("for {article} {label} {what} ({})", step.name);
                offer(action, label, &words, Start::again(game, &step.changes));
            }
        }
        if self.missed > 0 && config.purpose != Purpose::Revision {
            let words = format!("to practise the missed ones ({})", self.missed);
            let start = Start::Revision(game.kind, config.settings.clone());
            offer(Action::Practise, "practise", &words, start);
        }
        if game.is_failed_puzzle() {
            offer(Action::Skip, "another", "for another puzzle", Start::Puzzle(game.kind, None));
        }
        offers
    }

    /// What simply comes after a finished game, and what to call that. A daily round leads to none.
    pub fn sequel(self, game: &Match) -> Option<(&'static str, Start)> {
        Some(match game.config.purpose {
            Purpose::Daily { .. } => return None,
            Purpose::Puzzle { level, .. } if game.is_triumph() => {
                let lesson = level.checked_add(1).filter(|&next| game.kind.has_lesson(next));
                ("next puzzle", Start::Puzzle(game.kind, lesson))
            }
            Purpose::Puzzle { .. } => ("try again", game.fork(0).into()),
            Purpose::Revision if self.missed > 0 => {
                ("go on", Start::Revision(game.kind, game.config.settings.clone()))
            }
            _ => ("play again", Start::again(game, &Settings::default())),
        })
    }
}
