//! Short forms of what tests often ask of a match.

use parlour::game::{SavedGame, Seat, Status, Value, fresh_id};
use parlour::play::{Advice, Match, MatchConfig, Narration, saving};
use parlour::stop::Stop;

pub trait Shortcuts {
    fn saved(&self) -> SavedGame;
    fn status(&self) -> Status;
    /// The host's result, once the match is over.
    fn result(&self) -> Option<Value>;
    fn score(&self, seat: Seat) -> Option<u32>;
    /// The last position in plain text.
    fn described(&self) -> String;
    fn narration(&self) -> Narration<'_>;
    fn nudge(&mut self) -> String;
    fn tell(&mut self) -> String;
    /// The same moves, in a match whose config has been changed.
    fn replayed_with(&self, change: impl FnOnce(&mut MatchConfig)) -> Match;
    fn with_fresh_id(&self) -> Match {
        self.replayed_with(|config| config.id = fresh_id())
    }
}

impl Shortcuts for Match {
    fn saved(&self) -> SavedGame {
        saving::save(self)
    }

    fn status(&self) -> Status {
        self.position().status()
    }

    fn result(&self) -> Option<Value> {
        Some(self.ending()?.value_for(self.roster().host))
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        self.position().score(seat)
    }

    fn described(&self) -> String {
        self.position().describe()
    }

    fn narration(&self) -> Narration<'_> {
        Narration::of(self)
    }

    fn nudge(&mut self) -> String {
        Advice::on(self).nudge(&Stop::never()).unwrap()
    }

    fn tell(&mut self) -> String {
        Advice::on(self).tell(&Stop::never()).unwrap().text
    }

    fn replayed_with(&self, change: impl FnOnce(&mut MatchConfig)) -> Match {
        let mut config = self.config().clone();
        change(&mut config);
        let mut game = Match::new(config).unwrap();
        for ply in 0..self.plies() {
            game.play(&self.played(ply).text).unwrap();
        }
        game
    }
}
