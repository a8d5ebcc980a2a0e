//! One game's history. Undo, redo, the clock and saving all follow from a deal and its moves.

use std::time::Duration;

use super::match_config::NAME;
use super::{
    Game, MatchConfig, MoveError, Player, SavedGame, Seat, Seats, Settings, Status, hide, unhide,
};
use crate::error::{Error, Result};
use crate::prose::quoted;

/// A stored clock beyond ten years is cut back, so that it can go on running.
const LONGEST_GAME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

#[derive(Clone)]
struct Step<G: Game> {
    mv: G::Move,
    at: Duration,
    after: G,
}

#[derive(Clone)]
pub struct History<G: Game> {
    pub terms: MatchConfig,
    pub options: G::Options,
    pub deal: G::Deal,
    /// The time spent on this game so far.
    pub clock: Duration,
    opening: G,
    steps: Vec<Step<G>>,
    undone: Vec<G::Move>,
}

impl<G: Game> History<G> {
    pub fn new(terms: MatchConfig, options: G::Options, deal: G::Deal) -> Result<Self> {
        let opening = G::start(&options, &deal, terms.seating())?;
        let steps = Vec::new();
        let undone = Vec::new();
        Ok(Self { terms, options, deal, clock: Duration::ZERO, opening, steps, undone })
    }

    /// How many moves have been made.
    pub fn plies(&self) -> usize {
        self.steps.len()
    }

    pub fn position(&self) -> &G {
        self.position_at(self.plies())
    }

    /// The position after `ply` moves.
    pub fn position_at(&self, ply: usize) -> &G {
        self.steps[..ply].last().map_or(&self.opening, |step| &step.after)
    }

    /// The move made after `ply` others, between the positions before and after it.
    pub fn step(&self, ply: usize) -> (&G, &G::Move, &G) {
        (self.position_at(ply), &self.steps[ply].mv, &self.steps[ply].after)
    }

    /// The clock when the position after `ply` moves arose.
    pub fn clock_at(&self, ply: usize) -> Duration {
        self.steps[..ply].last().map_or(Duration::ZERO, |step| step.at)
    }

    /// Plays a move. If it is refused, nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), MoveError> {
        self.push(mv)?;
        self.undone.clear();
        Ok(())
    }

    fn push(&mut self, mv: G::Move) -> Result<(), MoveError> {
        if let Status::Over(_) = self.position().status() {
            return Err(MoveError::new("The game is over."));
        }
        let after = self.position().play(&mv)?;
        self.terms.assisted |= G::is_help(&mv);
        self.steps.push(Step { mv, at: self.clock, after });
        Ok(())
    }

    fn is_human_turn(&self, ply: usize) -> bool {
        self.position_at(ply).status().turn().is_some_and(|seat| self.terms.is_human(seat))
    }

    /// Goes back to the last time that a person was on turn, if there was one.
    pub fn undo(&mut self) -> bool {
        let Some(ply) = (0..self.plies()).rfind(|&ply| self.is_human_turn(ply)) else {
            return false;
        };
        self.rewind(ply);
        true
    }

    /// Goes back to the position after `ply` moves, and to the clock of that moment.
    pub fn rewind(&mut self, ply: usize) {
        self.undone.extend(self.steps.drain(ply..).rev().map(|step| step.mv));
        self.clock = self.clock_at(ply);
        self.terms.assisted = true;
    }

    /// Plays undone moves again, up to the next time that a person is on turn.
    pub fn redo(&mut self) -> bool {
        let before = self.plies();
        while let Some(mv) = self.undone.pop() {
            if self.push(mv).is_err() || self.is_human_turn(self.plies()) {
                break;
            }
        }
        self.plies() > before
    }

    /// The time left in the current round, if it has a limit.
    pub fn time_left(&self) -> Option<Duration> {
        let now = self.position().countdown()?;
        let in_round =
            |&ply: &usize| self.position_at(ply).countdown().is_some_and(|c| c.round == now.round);
        let began = (0..=self.plies()).rev().take_while(in_round).last()?;
        Some(now.limit.saturating_sub(self.clock.saturating_sub(self.clock_at(began))))
    }

    pub fn record(&self) -> SavedGame {
        let MatchConfig { id, values, players, host, seed, purpose, assisted } = self.terms.clone();
        let millis = |time: Duration| time.as_millis() as u64;
        SavedGame {
            format: SavedGame::FORMAT,
            game: G::INFO.id.to_owned(),
            id,
            players,
            host,
            purpose,
            assisted,
            finished: self.position().status().outcome().is_some(),
            moves: self.steps.iter().map(|step| step.mv.to_string()).collect(),
            times: self.steps.iter().map(|step| millis(step.at)).collect(),
            clock: millis(self.clock),
            undone: self.undone.iter().map(ToString::to_string).collect(),
            seed: format!("{seed:x}"),
            deal: hide(&serde_json::to_string(&self.deal).unwrap_or_default()),
            options: values,
        }
    }

    /// Replays a record through the rules, so that a damaged one cannot make an illegal state.
    pub fn restore(record: &SavedGame) -> Result<Self> {
        let settings = G::INFO.all_settings();
        let values = record.options.checked(&settings)?;
        // The deal is in the record, so the game outlives a word list that has since moved.
        let options = G::options(&values)
            .or_else(|_| G::options(&values.clone().without_files(&settings)))?;
        let deal = unhide(&record.deal).and_then(|json| serde_json::from_str(&json).ok());
        let deal = deal.ok_or_else(|| Error::input("the deal cannot be read"))?;
        let mut session = Self::new(terms_of::<G>(record, values)?, options, deal)?;

        let time = |millis: u64| Duration::from_millis(millis).min(LONGEST_GAME);
        let moves = record.moves.iter().chain(record.undone.iter().rev());
        for (ply, text) in moves.enumerate() {
            session.clock = time(record.times.get(ply).copied().unwrap_or(0));
            let played = session.position().read(text).and_then(|mv| session.push(mv));
            played.map_err(|why| {
                Error::Input(format!("move {}, {}: {why}", ply + 1, quoted(text)))
            })?;
        }
        session.rewind(record.moves.len());
        session.terms.assisted = record.assisted;
        session.clock = time(record.clock);
        Ok(session)
    }
}

fn terms_of<G: Game>(record: &SavedGame, values: Settings) -> Result<MatchConfig> {
    let seated = match record.players.len() {
        1 => G::INFO.seats != Seats::Two && record.host == Seat::First,
        count => count == 2,
    };
    if !seated {
        return Err(Error::input("the players do not fit the game"));
    }
    for player in &record.players {
        if let Player::Human(name) = player {
            NAME.read(name)?;
        }
    }
    Ok(MatchConfig {
        id: record.id.clone(),
        values,
        players: record.players.clone(),
        host: record.host,
        seed: u64::from_str_radix(&record.seed, 16)
            .map_err(|_| Error::input("the seed is not a hexadecimal number"))?,
        purpose: record.purpose,
        assisted: record.assisted,
    })
}
