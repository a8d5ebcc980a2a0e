//! A game being played: its history, and the moves made on it by people and by the computer.

use std::time::Duration;

use super::advice::Advice;
use super::commentary::Commentary;
use super::controls::Controls;
use super::{GameKind, cabinet};
use crate::ai::{Ai, Analysis};
use crate::error::Result;
use crate::game::{
    Chance, Dealer, Difficulty, History, MatchConfig, MoveError, Player, SavedGame, Status,
};
use crate::ui::Board;

pub trait Table: Commentary + Advice + Controls {
    fn cabinet(&self) -> &'static dyn GameKind;

    fn terms(&self) -> &MatchConfig;

    fn terms_mut(&mut self) -> &mut MatchConfig;

    /// How many moves have been made.
    fn plies(&self) -> usize;

    fn status_at(&self, ply: usize) -> Status;

    fn status(&self) -> Status {
        self.status_at(self.plies())
    }

    fn is_computer_turn(&self) -> bool {
        self.status().turn().is_some_and(|seat| !self.terms().is_human(seat))
    }

    /// Whether a person has put anything into the game, so that there is something to keep.
    fn has_begun(&self) -> bool;

    /// Plays a move as a person typed it.
    fn play(&mut self, text: &str) -> Result<(), MoveError>;

    /// Lets the computer make one move, if it is on turn.
    fn reply(&mut self);

    /// Goes back to a person's last turn. Once a game has ended, it goes on as practice.
    fn undo(&mut self) -> Result<(), MoveError>;

    fn redo(&mut self) -> Result<(), MoveError>;

    /// The time spent on the game after `ply` moves, or now.
    fn clock(&self, ply: Option<usize>) -> Duration;

    /// Runs the clock while a person is on turn. Returns whether that ended a round.
    fn pass_time(&mut self, time: Duration) -> bool;

    fn time_left(&self) -> Option<Duration>;

    fn record(&self) -> SavedGame;

    /// The same game, at a table of its own.
    fn copy(&self) -> Box<dyn Table>;

    /// A practice game from the position after `ply` moves.
    fn fork(&self, ply: usize) -> Box<dyn Table>;

    /// A new deal under the same options.
    fn rematch(&self, terms: MatchConfig, dealer: &mut Dealer) -> Result<Box<dyn Table>>;
}

pub(super) struct Seated<G: Board> {
    pub session: History<G>,
    pub cursor: G::Cursor,
    /// The computer's and the adviser's are apart, so that a hint never changes the computer's play.
    player_cache: G::Cache,
    pub adviser_cache: G::Cache,
    /// Whether a person has moved or asked for help at this table, or in the save that it came from.
    pub touched: bool,
    /// Whether the hint key has been pressed in this position.
    pub nudged: bool,
    /// This position's ratings, while the coach is on.
    pub coach: Option<Analysis<G::Move>>,
}

impl<G: Board> Seated<G> {
    pub fn boxed(session: History<G>) -> Box<dyn Table> {
        Box::new(Self::new(session))
    }

    pub fn restore(record: &SavedGame) -> Result<Box<dyn Table>> {
        Ok(Box::new(Self { touched: true, ..Self::new(History::restore(record)?) }))
    }

    fn new(session: History<G>) -> Self {
        let mut table = Self {
            session,
            cursor: G::Cursor::default(),
            player_cache: G::Cache::default(),
            adviser_cache: G::Cache::default(),
            touched: false,
            nudged: false,
            coach: None,
        };
        table.settle();
        table
    }

    pub fn deal(
        terms: MatchConfig,
        options: G::Options,
        dealer: &mut Dealer,
    ) -> Result<Box<dyn Table>> {
        let deal = G::deal(&options, dealer)?;
        Ok(Self::boxed(History::new(terms, options, deal)?))
    }

    /// Every move from every source goes through here.
    pub fn make(&mut self, mv: G::Move) -> Result<(), MoveError> {
        let by_a_person = !self.is_computer_turn();
        self.session.play(mv)?;
        self.touched |= by_a_person;
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        self.nudged = false;
        self.coach = None;
        self.session.position().settle(&mut self.cursor);
    }
}

/// Each move has its own stream of chance, so a resumed game goes on as it would have.
pub(super) fn computer_move<G: Ai>(
    session: &History<G>,
    difficulty: Difficulty,
    cache: &mut G::Cache,
) -> Option<G::Move> {
    let mut chance = Chance::stream(session.terms.seed, session.plies() as u64);
    G::choose(&session.position().view(), difficulty, cache, &mut chance)
}

impl<G: Board> Table for Seated<G> {
    fn cabinet(&self) -> &'static dyn GameKind {
        cabinet::<G>()
    }

    fn terms(&self) -> &MatchConfig {
        &self.session.terms
    }

    fn terms_mut(&mut self) -> &mut MatchConfig {
        &mut self.session.terms
    }

    fn plies(&self) -> usize {
        self.session.plies()
    }

    fn status_at(&self, ply: usize) -> Status {
        self.session.position_at(ply).status()
    }

    fn has_begun(&self) -> bool {
        let on_the_clock = self.time_left().is_some() && self.session.clock.as_secs() > 0;
        self.terms().humans() > 0
            && (self.touched || on_the_clock || self.status().outcome().is_some())
    }

    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.make(self.session.position().read(text)?)
    }

    fn reply(&mut self) {
        if let Some(&Player::Computer(difficulty)) =
            self.status().turn().and_then(|seat| self.terms().player(seat))
        {
            let mv = computer_move(&self.session, difficulty, &mut self.player_cache);
            let played = mv.map(|mv| self.make(mv));
            assert_eq!(played, Some(Ok(())), "the computer always has a legal move");
        }
    }

    fn undo(&mut self) -> Result<(), MoveError> {
        let was_over = self.status().outcome().is_some();
        let handed_over =
            self.plies().checked_sub(1).is_some_and(|ply| self.status_at(ply) != self.status());
        if (self as &dyn Table).is_private() && handed_over && !was_over {
            return Err(MoveError::new(
                "The other player's turn cannot be undone: it would give the word away.",
            ));
        }
        if !self.session.undo() {
            return Err(MoveError::new("There is no move to undo."));
        }
        if was_over {
            self.session.terms.for_another_go();
        }
        self.settle();
        Ok(())
    }

    fn redo(&mut self) -> Result<(), MoveError> {
        self.session
            .redo()
            .then(|| self.settle())
            .ok_or_else(|| MoveError::new("There is no move to redo."))
    }

    fn clock(&self, ply: Option<usize>) -> Duration {
        ply.map_or(self.session.clock, |ply| self.session.clock_at(ply))
    }

    fn pass_time(&mut self, time: Duration) -> bool {
        if !self.status().turn().is_some_and(|seat| self.terms().is_human(seat)) {
            return false;
        }
        self.session.clock += time.min(self.time_left().unwrap_or(time));
        let expired = self
            .session
            .position()
            .countdown()
            .filter(|_| self.time_left() == Some(Duration::ZERO));
        expired.is_some_and(|countdown| self.make(countdown.expiry).is_ok())
    }

    fn time_left(&self) -> Option<Duration> {
        self.session.time_left()
    }

    fn record(&self) -> SavedGame {
        self.session.record()
    }

    fn copy(&self) -> Box<dyn Table> {
        Self::boxed(self.session.clone())
    }

    fn fork(&self, ply: usize) -> Box<dyn Table> {
        let mut session = self.session.clone();
        session.rewind(ply);
        session.terms.for_another_go();
        Self::boxed(session)
    }

    fn rematch(&self, terms: MatchConfig, dealer: &mut Dealer) -> Result<Box<dyn Table>> {
        Self::deal(terms, self.session.options.clone(), dealer)
    }
}
