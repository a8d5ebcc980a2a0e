//! A game being played: its seats, its moves and its clock.

use std::rc::Rc;
use std::time::Duration;

use super::erased::{AnyBoard, AnyPosition, GameHistory, PlayedMove};
use super::purposes::{Ending, Purpose};
use super::{GameKind, Variant};
use crate::bot::{Fault, NoMove};
use crate::error::{Result, bail};
use crate::game::{
    Chance, Difficulty, Lineup, MoveError, Player, Refereeing, Roster, Ruling, Seat, Seats,
    fresh_id,
};
use crate::stop::Stop;

/// What is settled before the first move. It is built whole, by one of the files in `purposes`.
#[derive(Clone)]
pub struct MatchConfig {
    pub kind: &'static GameKind,
    /// The id names the match's files.
    pub id: String,
    pub variant: Variant,
    pub roster: Roster,
    pub purpose: Rc<dyn Purpose>,
    /// Everything that chance decided, as JSON.
    pub deal: String,
    /// The computer's choices come from this seed.
    pub seed: u64,
}

/// What has happened in a match, in the form in which it is saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub moves: Vec<PlayedMove>,
    /// The clock's reading when each move was made.
    pub times: Vec<Duration>,
    /// The moves that were undone, with the next one to redo last.
    pub undone: Vec<String>,
    pub clock: Duration,
    /// Whether a hint, the coach or an undo has been used.
    pub is_assisted: bool,
    /// Whether the match is worth saving: a person has moved, had a hint, or had help in a challenge.
    pub has_begun: bool,
    /// Only a tournament's game has this.
    pub refereeing: Option<Refereeing>,
    /// Only a puzzle has this, once its last move has been found to end it.
    pub ruling: Option<Ruling>,
}

/// Undo, redo and saving all follow from the deal and the moves. A `ply` counts the moves made
/// before a position.
///
/// ```
/// use parlour::catalog::GAMES;
/// use parlour::game::{Chance, Settings};
/// use parlour::play::Narration;
/// use parlour::play::purposes::{NewMatch, regular};
/// use parlour::stop::Stop;
///
/// let kind = &GAMES.0[0];
/// let new = NewMatch {
///     kind,
///     variant: kind.variant(&Settings::default())?,
///     played_before: 0,
///     chance: &mut Chance::new(1),
///     words: &mut Default::default(),
/// };
/// let mut game = regular::deal(new, None)?;
/// game.play("3")?;
/// game.reply(&Stop::never())?;
/// assert_eq!(Narration::of(&game).sentence(1), "Computer took 2, leaving 16.");
/// game.undo()?;
/// assert_eq!(game.plies(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match {
    config: MatchConfig,
    pub(super) history: GameHistory,
    pub(super) log: Log,
}

/// The seats, and the rest of what was settled beforehand.
impl Match {
    pub fn new(config: MatchConfig) -> Result<Self> {
        let seating = config.roster.seating();
        let history = config.kind.game.start(&config.variant, &config.deal, seating)?;
        Ok(Self { config, history, log: Log::default() })
    }

    /// Another match, which has this one's first `ply` moves. The later ones can be redone.
    pub(super) fn branch(&self, ply: usize, config: MatchConfig) -> Self {
        let mut branch = Self { config, history: self.history.clone(), log: self.log.clone() };
        branch.rewind(ply);
        branch.log.has_begun = false;
        branch.log.refereeing = None;
        branch
    }

    pub fn config(&self) -> &MatchConfig {
        &self.config
    }

    pub fn kind(&self) -> &'static GameKind {
        self.config.kind
    }

    pub fn variant(&self) -> &Variant {
        &self.config.variant
    }

    pub fn roster(&self) -> &Roster {
        &self.config.roster
    }

    pub fn purpose(&self) -> &dyn Purpose {
        self.config.purpose.as_ref()
    }

    /// Whether two people take turns at one deal, so that one must not see the other's play.
    pub fn is_private(&self) -> bool {
        self.kind().info.seats == Seats::OneAtATime && self.roster().lineup() == Lineup::TwoPeople
    }
}

/// The moves, and the positions that they lead to.
impl Match {
    /// How many moves have been made.
    pub fn plies(&self) -> usize {
        self.log.moves.len()
    }

    /// The move that was made after `ply` others.
    pub fn played(&self, ply: usize) -> &PlayedMove {
        &self.log.moves[ply]
    }

    pub fn position_at(&self, ply: usize) -> &dyn AnyPosition {
        self.history.common().position(ply)
    }

    pub fn position(&self) -> &dyn AnyPosition {
        self.position_at(self.plies())
    }

    pub fn board(&self) -> &dyn AnyBoard {
        self.history.common()
    }

    pub fn board_mut(&mut self) -> &mut dyn AnyBoard {
        self.history.common_mut()
    }

    /// How the match ended, if it has. A puzzle can end before its game does.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(ruling) = self.log.ruling {
            return Some(Ending::Puzzle { is_solved: ruling == Ruling::RightMove });
        }
        self.purpose().ending(self.position().status(), &self.log.moves)
    }

    /// The seat that was on turn after `ply` moves. There is none once the match has ended.
    pub fn turn_at(&self, ply: usize) -> Option<Seat> {
        if ply == self.plies() && self.ending().is_some() {
            return None;
        }
        self.position_at(ply).status().turn()
    }

    pub fn turn(&self) -> Option<Seat> {
        self.turn_at(self.plies())
    }

    pub fn is_human_turn_at(&self, ply: usize) -> bool {
        self.turn_at(ply).is_some_and(|seat| self.roster().is_human(seat))
    }

    /// Whether the computer or a bot is to move.
    pub fn is_program_turn(&self) -> bool {
        self.turn().is_some_and(|seat| !self.roster().is_human(seat))
    }

    pub fn is_assisted(&self) -> bool {
        self.log.is_assisted
    }

    pub fn refereeing(&self) -> Option<&Refereeing> {
        self.log.refereeing.as_ref()
    }

    /// Whether the move after `ply` others was part of a tournament's opening, and so nobody's choice.
    pub fn is_given_move(&self, ply: usize) -> bool {
        self.refereeing().is_some_and(|refereeing| ply < refereeing.opening)
    }

    /// Plays a move as a person types it. If it is refused, nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let is_by_a_person = !self.is_program_turn();
        self.add_move(text)?;
        self.log.undone.clear();
        if is_by_a_person {
            self.log.has_begun = true;
        }
        Ok(())
    }

    /// Every move goes through here, whether it is new, redone or read from a save.
    pub(super) fn add_move(&mut self, text: &str) -> Result<(), MoveError> {
        if self.ending().is_some() {
            bail!("The game is over.");
        }
        let played = self.history.common_mut().play(text)?;
        if played.is_help {
            self.log.is_assisted = true;
        }
        self.log.moves.push(played);
        self.log.times.push(self.log.clock);
        Ok(())
    }

    /// Lets the computer or the bot make one move, if it is on turn.
    pub fn reply(&mut self, stop: &Stop) -> Result<(), NoMove> {
        let Some(seat) = self.turn() else { return Ok(()) };
        match self.roster().player(seat).cloned() {
            None | Some(Player::Human(_)) => Ok(()),
            Some(program) => {
                let result = self.play_for(&program, &mut self.chance_for_next_move(), stop);
                // Its author may mend a bot that has gone wrong, and then go on with the game.
                if let (Err(NoMove::Fault(_)), Player::Bot(bot)) = (&result, &program) {
                    bot.reload();
                }
                result
            }
        }
    }

    /// Makes the move that the computer would make, whoever is on turn.
    pub fn play_as(&mut self, difficulty: Difficulty, stop: &Stop) -> Result<(), NoMove> {
        self.play_for(&Player::Computer(difficulty), &mut self.chance_for_next_move(), stop)
    }

    /// Each move has its own stream of chance, so a game that is resumed goes on as it would have.
    fn chance_for_next_move(&self) -> Chance {
        Chance::stream(self.config.seed, self.plies() as u64)
    }

    /// Makes a program's move in the seat that is on turn. A move that the rules refuse is a fault.
    pub(super) fn play_for(
        &mut self,
        program: &Player,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Result<(), NoMove> {
        let Some(seat) = self.turn() else { return Ok(()) };
        let mv = self.history.common_mut().choose_move(program, seat, chance, stop)?;
        if let Err(MoveError(refusal)) = self.play(&mv) {
            return Err(Fault::illegal_move(&self.roster().name(seat), &mv, &refusal).into());
        }
        if let Some(played) = self.log.moves.last_mut() {
            played.remarks = program.take_remarks();
        }
        Ok(())
    }

    /// Goes back to a person's last turn.
    pub fn undo(&mut self) -> Result<(), MoveError> {
        let was_over = self.ending().is_some();
        let has_changed_hands = self.plies() > 0 && self.turn_at(self.plies() - 1) != self.turn();
        if self.is_private() && has_changed_hands && !was_over {
            bail!("The other player's turn cannot be undone: it would give the word away.");
        }
        let Some(ply) = (0..self.plies()).rfind(|&ply| self.is_human_turn_at(ply)) else {
            bail!("There is no move to undo.");
        };
        self.rewind(ply);

        // A match that has ended has been counted, so what follows is another one.
        if was_over && let Some(purpose) = self.purpose().another_go() {
            self.config = MatchConfig { id: fresh_id(), purpose, ..self.config.clone() };
        }
        Ok(())
    }

    /// Goes back to the position after `ply` moves, and to the clock of that moment. Going back counts
    /// as help, so the match is assisted from then on.
    pub(super) fn rewind(&mut self, ply: usize) {
        for played in self.log.moves.drain(ply..).rev() {
            self.log.undone.push(played.text);
        }
        self.log.times.truncate(ply);
        self.log.ruling = None;
        self.log.clock = self.clock_at(ply);
        self.log.is_assisted = true;
        self.history.common_mut().rewind(ply);
    }

    /// Plays undone moves again, up to the next time that a person is on turn.
    pub fn redo(&mut self) -> Result<(), MoveError> {
        if self.log.undone.is_empty() {
            bail!("There is no move to redo.");
        }
        while let Some(mv) = self.log.undone.pop() {
            self.add_move(&mv)?;
            if !self.is_program_turn() {
                break;
            }
        }
        Ok(())
    }
}

/// The clock, which runs only while a person is on turn.
impl Match {
    /// The time spent on the match so far.
    pub fn clock(&self) -> Duration {
        self.log.clock
    }

    /// The clock's reading when the position after `ply` moves arose.
    pub fn clock_at(&self, ply: usize) -> Duration {
        if ply == 0 { Duration::ZERO } else { self.log.times[ply - 1] }
    }

    /// The time left in the current round, if it has a limit.
    pub fn time_left(&self) -> Option<Duration> {
        let countdown = self.position().countdown()?;
        let is_in_this_round = |ply: usize| {
            self.position_at(ply).countdown().is_some_and(|then| then.round == countdown.round)
        };
        let mut first_ply = self.plies();
        while first_ply > 0 && is_in_this_round(first_ply - 1) {
            first_ply -= 1;
        }
        let spent = self.clock().saturating_sub(self.clock_at(first_ply));
        Some(countdown.limit.saturating_sub(spent))
    }

    /// Runs the clock. Returns whether a round ran out of time, which is a move like any other.
    pub fn pass_time(&mut self, time: Duration) -> bool {
        if !self.is_human_turn_at(self.plies()) {
            return false;
        }
        let (Some(countdown), Some(left)) = (self.position().countdown(), self.time_left()) else {
            self.log.clock += time;
            return false;
        };
        self.log.clock += time.min(left);
        time >= left && self.play(&countdown.expiry).is_ok()
    }
}
