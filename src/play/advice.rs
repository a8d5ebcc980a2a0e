//! What the AI can tell a player about a match: hints, the coach, remarks and best moves.

use super::Match;
use super::any_game::Hint;
use crate::ai::{Remark, Study};
use crate::game::{Difficulty, Lineup, Purpose, Rating, Value};
use crate::stop::{Stop, Stoppable};

const DEAD: &str = "Nobody can win any more.";

impl Match {
    /// The first call in a position nudges, and the next gives the move. Both count as help.
    pub fn hint(&mut self, stop: &Stop) -> Stoppable<String> {
        let text = match self.game.hint(self.nudged, stop)? {
            Hint::Say(_) if self.is_dead() && !self.nudged => {
                format!("{DEAD} Every way to play on is a draw.")
            }
            Hint::Say(text) if self.is_dead() => format!("{DEAD} {text}"),
            Hint::Say(text) => text,
            Hint::Buy(mv) => match self.play(&mv) {
                Ok(()) => format!("You {}.", self.played(self.plies() - 1).narration),
                Err(refusal) => refusal.0,
            },
        };
        (self.config.assisted, self.touched, self.nudged) = (true, true, true);
        Ok(text)
    }

    /// Rates more of this position's moves for the board to show, which counts as help. Returns
    /// whether all are rated.
    pub fn coach(&mut self, stop: &Stop) -> Stoppable<bool> {
        self.config.assisted = true;
        // A set game may be the same when it is opened again, so the help must not be forgotten.
        self.touched |=
            matches!(self.config.purpose, Purpose::Daily { .. } | Purpose::Puzzle { .. });
        self.game.coach(stop)
    }

    /// The same in sentences, all at once.
    pub fn coaching(&mut self) -> Stoppable<String> {
        while !self.coach(&Stop::never())? {}
        Ok(self.game.coaching())
    }

    /// Whether a coach that is on should be on here. It would give a puzzle away, or spoil a daily round unasked.
    pub fn takes_coach(&self) -> bool {
        matches!(self.config.purpose, Purpose::Regular | Purpose::Practice)
    }

    /// The judgement of the move made after `ply` others.
    pub fn remark(&mut self, ply: usize, stop: &Stop) -> Stoppable<Remark<String>> {
        self.game.remark(ply, stop)
    }

    /// What the host gets from the opening position if both sides play perfectly.
    pub fn opening_value(&mut self, stop: &Stop) -> Stoppable<Option<Value>> {
        let host_opens = self.is_host_turn_at(0);
        let value = self.game.best(0, stop)?.and_then(|best| best.value);
        Ok(value.map(|value| if host_opens { value } else { value.reversed() }))
    }

    /// The best move of a game that is not over.
    pub fn best(&mut self, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        if self.result().is_some() { Ok(None) } else { self.game.best(self.plies(), stop) }
    }

    /// Finds out more about a board game's moves. Returns whether there is no more to find.
    pub fn study(&mut self, stop: &Stop) -> Stoppable<bool> {
        self.game.study(stop)
    }

    /// What [`Match::study`] has found of each move, best first, with its label.
    pub fn studies(&self) -> Vec<(String, Study<String>)> {
        self.game.studies()
    }

    /// Whether the player is about to make a first move against a computer that makes no mistakes.
    pub fn faces_perfect_play(&self) -> bool {
        let config = &self.config;
        (config.lineup(), config.purpose, config.difficulty())
            == (Lineup::Versus, Purpose::Regular, Difficulty::Optimal)
            && self.kind.is_board_game
            && (0..=self.plies()).position(|ply| self.is_human_turn_at(ply)) == Some(self.plies())
    }

    /// The most that the host gets against perfect play, if that is proved to be short of a win.
    pub fn ceiling(&self, stop: &Stop) -> Stoppable<Option<Value>> {
        // A copy does the work, so that no later hint depends on whether this was finished.
        Ok(self.clone().opening_value(stop)?.filter(|&value| value < Value::Win))
    }

    /// Whether the game is on, but nobody can win it any more.
    pub fn is_dead(&self) -> bool {
        self.result().is_none() && self.game.is_dead()
    }

    /// Fills the board of a game that nobody can win.
    pub fn end_in_draw(&mut self) {
        while self.is_dead() && self.play_as(Difficulty::Random, &Stop::never()).is_ok() {}
    }
}
