//! A game being played: its seats, its moves and its clock.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ratatui::prelude::*;

use super::any_game::{AnyGame, Controls, Moment, PlayedMove, PositionText};
use super::{GameKind, Variant};
use crate::bot::Bot;
use crate::error::{Result, bail};
use crate::game::{
    Chance, Dealer, Difficulty, Lineup, MatchConfig, MoveError, Outcome, Player, Purpose, Seat,
    Seats, Status, Value, fingerprint,
};
use crate::stop::{Stop, Stoppable};
use crate::ui::{Input, Ui};

/// Undo, redo and saving all follow from the deal and the moves. A `ply` counts the moves made
/// before a position.
///
/// ```
/// use parlour::catalog::GAMES;
/// use parlour::game::{Chance, Dealer, MatchConfig, Settings};
/// use parlour::play::Match;
/// use parlour::stop::Stop;
///
/// let kind = &GAMES.0[0];
/// let settings = kind.complete(&Settings::default())?;
/// let config = MatchConfig::arrange(kind.info, settings, 0, &mut Chance::new(1));
/// let mut game = Match::deal(kind, config, &mut Dealer::new(1), &Stop::never())?;
/// game.play("3")?;
/// game.reply(&Stop::never())?;
/// assert_eq!(game.sentence(1), "Computer took 2, leaving 16.");
/// game.undo()?;
/// assert_eq!(game.plies(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Match {
    pub kind: &'static GameKind,
    pub config: MatchConfig,
    pub variant: Variant,
    /// The program of the bot that has a seat. A match that was read from a file has none.
    pub bot: Option<Rc<RefCell<Bot>>>,
    pub(super) deal: String,
    pub(super) game: Box<dyn AnyGame>,
    pub(super) history: History,
    /// Whether a person has moved or asked for help, here or in the save that this came from.
    pub(super) touched: bool,
    /// Whether the hint key has been pressed in this position.
    pub(super) nudged: bool,
}

#[derive(Clone, Default)]
pub(super) struct History {
    /// Each move, with the clock when it was made.
    pub moves: Vec<(PlayedMove, Duration)>,
    /// Moves that were undone, the next to redo last.
    pub undone: Vec<String>,
    pub clock: Duration,
}

impl Match {
    pub fn deal(
        kind: &'static GameKind,
        config: MatchConfig,
        dealer: &mut Dealer,
        stop: &Stop,
    ) -> Result<Self> {
        (kind.load)(&config.settings, stop)?;
        let deal = (kind.deal)(&config.settings, dealer)?;
        Self::new(kind, config, deal)
    }

    pub(super) fn new(kind: &'static GameKind, config: MatchConfig, deal: String) -> Result<Self> {
        let game = (kind.start)(&config.settings, &deal, config.seating())?;
        let variant = (kind.variant)(&config.settings);
        let history = History::default();
        let (bot, touched, nudged) = Default::default();
        Ok(Self { kind, config, variant, bot, deal, game, history, touched, nudged })
    }

    /// A practice game from the position after `ply` moves.
    pub fn fork(&self, ply: usize) -> Self {
        let mut fork = Self { touched: false, ..self.clone() };
        fork.rewind(ply);
        fork.config.for_another_go();
        for player in &mut fork.config.players {
            if matches!(player, Player::Bot(_)) && self.bot.is_none() {
                *player = Player::Computer(self.config.difficulty());
            }
        }
        fork
    }

    /// How many moves have been made.
    pub fn plies(&self) -> usize {
        self.history.moves.len()
    }

    pub fn status_at(&self, ply: usize) -> Status {
        let is_found = |only| ply == 1 && fingerprint(&self.played(0).text) as u32 == only;
        match self.config.purpose {
            Purpose::Puzzle { only_move: Some(only), .. } if is_found(only) => {
                Status::Over(Outcome::Drawn)
            }
            _ => self.game.state(ply).status,
        }
    }

    pub fn status(&self) -> Status {
        self.status_at(self.plies())
    }

    /// The host's result, once the game is over.
    pub fn result(&self) -> Option<Value> {
        Some(self.status().outcome()?.value_for(self.config.host))
    }

    pub fn score(&self, seat: Seat) -> Option<u32> {
        self.game.state(self.plies()).scores[seat.index()]
    }

    pub fn text(&self, ply: usize) -> PositionText {
        self.game.text(ply)
    }

    /// The position after `ply` moves as plain play gives it: with any grid, or in sentences alone.
    pub fn board(&self, ply: usize, in_sentences: bool) -> String {
        if in_sentences { self.game.spoken(ply) } else { self.text(ply).board }
    }

    /// The move made after `ply` others.
    pub fn played(&self, ply: usize) -> &PlayedMove {
        &self.history.moves[ply].0
    }

    pub fn is_human_turn_at(&self, ply: usize) -> bool {
        self.status_at(ply).turn().is_some_and(|seat| self.config.is_human(seat))
    }

    pub fn is_host_turn_at(&self, ply: usize) -> bool {
        self.status_at(ply) == Status::Turn(self.config.host)
    }

    pub fn is_computer_turn(&self) -> bool {
        self.status().turn().is_some_and(|seat| !self.config.is_human(seat))
    }

    /// Whether two people take turns at one deal, so that one must not see the other's play.
    pub fn is_private(&self) -> bool {
        self.kind.info.seats == Seats::OneAtATime && self.config.lineup() == Lineup::TwoPeople
    }

    /// Whether a person has put anything into the game, so that there is something to keep.
    /// A game against a bot is not kept, since a save could not start it again.
    pub fn has_begun(&self) -> bool {
        let on_the_clock = self.time_left().is_some() && self.history.clock.as_secs() > 0;
        self.config.lineup() != Lineup::Watched
            && !self.config.has_bot()
            && (self.touched || on_the_clock || self.result().is_some())
    }

    /// Plays a move as a person types it. If it is refused, nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let by_a_person = !self.is_computer_turn();
        self.push(text)?;
        self.touched |= by_a_person;
        self.history.undone.clear();
        Ok(())
    }

    /// Every move from every source goes through here.
    pub(super) fn push(&mut self, text: &str) -> Result<(), MoveError> {
        if self.result().is_some() {
            bail!("The game is over.");
        }
        let played = self.game.play(text)?;
        self.config.assisted |= played.is_help;
        self.history.moves.push((played, self.history.clock));
        self.nudged = false;
        Ok(())
    }

    /// Lets the computer or the bot make one move, if it is on turn. A bot's fault is an error.
    pub fn reply(&mut self, stop: &Stop) -> Result<()> {
        let player = self.status().turn().and_then(|seat| self.config.player(seat));
        match (player, self.bot.clone()) {
            (Some(&Player::Computer(difficulty)), _) => self.play_as(difficulty, stop)?,
            (Some(Player::Bot(_)), Some(bot)) => self.play_for(&mut bot.borrow_mut(), stop)?,
            (Some(Player::Bot(name)), None) => {
                bail!("{name} is not running; start a game with --bot")
            }
            _ => {}
        }
        Ok(())
    }

    fn play_for(&mut self, bot: &mut Bot, stop: &Stop) -> Result<()> {
        let Some(request) = self.game.request() else { bail!("only board games take bots") };
        self.play(&request.legal[bot.ask(&request, stop)??]).map_err(|refusal| refusal.0)?;
        if let Some((played, _)) = self.history.moves.last_mut() {
            played.remarks = std::mem::take(&mut bot.remarks);
        }
        Ok(())
    }

    /// Makes the move that the computer would, whoever is on turn. Each move has its own stream of
    /// chance, so a game that is resumed goes on as it would have.
    pub fn play_as(&mut self, difficulty: Difficulty, stop: &Stop) -> Stoppable<()> {
        self.play_by(difficulty, &mut Chance::stream(self.config.seed, self.plies() as u64), stop)
    }

    pub(super) fn play_by(
        &mut self,
        difficulty: Difficulty,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Stoppable<()> {
        let mut mv = self.game.choose(difficulty, chance, stop)?;
        // A word list may have changed since the deal, so that the rules refuse a word from it.
        while self.play(&mv).is_err() {
            stop.go_on()?;
            mv = self.game.choose(Difficulty::Random, chance, stop)?;
        }
        Ok(())
    }

    /// Goes back to a person's last turn. Once a game has ended, it goes on as practice.
    pub fn undo(&mut self) -> Result<(), MoveError> {
        let was_over = self.result().is_some();
        let handed_over =
            self.plies().checked_sub(1).is_some_and(|ply| self.status_at(ply) != self.status());
        if self.is_private() && handed_over && !was_over {
            bail!("The other player's turn cannot be undone: it would give the word away.");
        }
        let turn = (0..self.plies()).rfind(|&ply| self.is_human_turn_at(ply));
        self.rewind(turn.ok_or_else(|| MoveError("There is no move to undo.".into()))?);
        if was_over {
            self.config.for_another_go();
        }
        Ok(())
    }

    /// Goes back to the position after `ply` moves, and to the clock of that moment.
    pub(super) fn rewind(&mut self, ply: usize) {
        let History { moves, undone, .. } = &mut self.history;
        undone.extend(moves.drain(ply..).rev().map(|(played, _)| played.text));
        self.game.rewind(ply);
        self.history.clock = self.clock_at(ply);
        self.config.assisted = true;
        self.nudged = false;
    }

    /// Plays undone moves again, up to the next time that a person is on turn.
    pub fn redo(&mut self) -> Result<(), MoveError> {
        let Some(mut mv) = self.history.undone.pop() else { bail!("There is no move to redo.") };
        loop {
            self.push(&mv)?;
            let goes_on = self.is_computer_turn();
            match self.history.undone.pop_if(|_| goes_on) {
                Some(next) => mv = next,
                None => return Ok(()),
            }
        }
    }

    /// The time spent on the game so far.
    pub fn clock(&self) -> Duration {
        self.history.clock
    }

    /// The clock when the position after `ply` moves arose.
    pub fn clock_at(&self, ply: usize) -> Duration {
        self.history.moves[..ply].last().map_or(Duration::ZERO, |&(_, at)| at)
    }

    /// The time left in the current round, if it has a limit.
    pub fn time_left(&self) -> Option<Duration> {
        let now = self.game.state(self.plies()).countdown?;
        let in_round = |&ply: &usize| {
            self.game.state(ply).countdown.is_some_and(|then| then.round == now.round)
        };
        let began = (0..=self.plies()).rev().take_while(in_round).last()?;
        Some(now.limit.saturating_sub(self.clock().saturating_sub(self.clock_at(began))))
    }

    /// Runs the clock while a person is on turn. Returns whether that ended a round.
    pub fn pass_time(&mut self, time: Duration) -> bool {
        if !self.is_human_turn_at(self.plies()) {
            return false;
        }
        self.history.clock += time.min(self.time_left().unwrap_or(time));
        let countdown = self.game.state(self.plies()).countdown;
        self.time_left() == Some(Duration::ZERO)
            && countdown.is_some_and(|round| self.play(&round.expiry).is_ok())
    }

    pub fn controls(&self) -> Controls {
        self.game.controls()
    }

    /// Gives an input to the board. `None` if it made no move, such as when it moved the cursor.
    pub fn input(&mut self, input: &Input) -> Option<Result<(), MoveError>> {
        let mv = self.game.input(input)?;
        (!self.is_computer_turn()).then(|| self.play(&mv))
    }

    pub fn render(&self, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        self.game.render(moment, area, buf, ui);
    }
}

/// The copy has the same moves, but none of what the AI has worked out.
impl Clone for Match {
    fn clone(&self) -> Self {
        let (config, variant) = (self.config.clone(), self.variant.clone());
        let deal = self.deal.clone();
        let game = self.game.duplicate();
        let history = self.history.clone();
        Self { config, variant, bot: self.bot.clone(), deal, game, history, ..*self }
    }
}
