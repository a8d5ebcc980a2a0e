//! What the AI can tell a player about a match: hints, the coach, judgements and best moves.

use super::Match;
use super::erased::{GameHistory, Insight, LabelledMove, Told};
use crate::ai::Judgement;
use crate::game::{Pin, Rating, Value};
use crate::stop::{Stop, Stoppable};

const DEAD_DRAW: &str = "Nobody can win any more.";

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: String,
    pub pins: Vec<Pin>,
    /// This is what [`Advice::deepen`] goes on from.
    given_move: Option<GivenMove>,
}

#[derive(Clone, Debug)]
struct GivenMove {
    best: Rating<String>,
    /// The words that come before the move's clause.
    lead: String,
}

impl Hint {
    pub fn saying(text: String) -> Self {
        Self { text, pins: Vec::new(), given_move: None }
    }
}

/// Advice borrows its match mutably, since it fills the match's cache, and some of it counts as help.
pub struct Advice<'a> {
    game: &'a mut Match,
}

impl<'a> Advice<'a> {
    pub fn on(game: &'a mut Match) -> Self {
        Self { game }
    }

    /// The first hint in a position says where to look.
    pub fn nudge(&mut self, stop: &Stop) -> Stoppable<String> {
        let nudge = if self.game.position().is_dead() {
            format!("{DEAD_DRAW} Every way to play on is a draw.")
        } else {
            self.game.history.common_mut().nudge(stop)?
        };
        self.note_hint();
        Ok(nudge)
    }

    /// The second hint gives the move. In a game that sells its hints, it makes the move that buys one.
    pub fn tell(&mut self, stop: &Stop) -> Stoppable<Hint> {
        let hint = match self.game.history.common_mut().tell(stop)? {
            Told::Words(text) => Hint::saying(text),
            Told::Move { best, lead } if self.game.position().is_dead() => {
                Hint::saying(format!("{DEAD_DRAW} {lead}: {}.", best.why))
            }
            Told::Move { best, lead } => Hint {
                text: format!("{lead}: {}.", best.why),
                pins: Vec::new(),
                given_move: Some(GivenMove { best, lead }),
            },
            Told::Buy(mv) => Hint::saying(match self.game.play(&mv) {
                Ok(()) => format!("You {}.", self.game.played(self.game.plies() - 1).narration),
                Err(refusal) => refusal.to_string(),
            }),
        };
        self.note_hint();
        Ok(hint)
    }

    /// The same hint with the length of the win and what decides the game, if that adds anything.
    pub fn deepen(&mut self, hint: &Hint, stop: &Stop) -> Stoppable<Option<Hint>> {
        let Some(GivenMove { best, lead }) = &hint.given_move else { return Ok(None) };
        let Insight { why, reason, .. } = self.insight(self.game.plies(), &best.mv, stop)?;
        let mut deeper = Hint::saying(format!("{lead}: {}.", why.as_ref().unwrap_or(&best.why)));
        if reason.is_decisive {
            deeper.text += &format!(" {}", reason.text);
            deeper.pins = reason.pins;
        }
        Ok(if deeper.text == hint.text { None } else { Some(deeper) })
    }

    /// What slow work can say of a move in the position after `ply` others. Only a board game has any.
    pub fn insight(&mut self, ply: usize, mv: &str, stop: &Stop) -> Stoppable<Insight> {
        match &mut self.game.history {
            GameHistory::Board(history) => history.insight(ply, mv, stop),
            GameHistory::Word(_) | GameHistory::Other(_) => Ok(Insight::default()),
        }
    }

    /// The same for the move that was made there.
    pub fn insight_into_played(&mut self, ply: usize, stop: &Stop) -> Stoppable<Insight> {
        let mv = self.game.played(ply).text.clone();
        self.insight(ply, &mv, stop)
    }

    /// In a board game, the quickest win or the slowest loss after `ply` moves.
    pub fn quickest(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        match &mut self.game.history {
            GameHistory::Board(history) => history.quickest(ply, stop),
            GameHistory::Word(_) | GameHistory::Other(_) => Ok(None),
        }
    }

    fn note_hint(&mut self) {
        self.game.log.is_assisted = true;
        self.game.log.has_begun = true;
    }

    /// Counts the match as one that was played with help.
    pub fn note_help(&mut self) {
        self.game.log.is_assisted = true;
        // A challenge may be the same when it is opened again, so the help must not be forgotten.
        if self.game.purpose().is_challenge() {
            self.game.log.has_begun = true;
        }
    }

    /// Rates more of this position's moves for the board to show. Returns whether all are rated.
    pub fn coach(&mut self, stop: &Stop) -> Stoppable<bool> {
        self.note_help();
        if let GameHistory::Board(history) = &mut self.game.history {
            return history.rate_next_move(stop);
        }
        self.game.history.common_mut().rate_every_move(stop)?;
        Ok(true)
    }

    /// What the coach has found, in sentences.
    pub fn coaching(&self) -> String {
        self.game.history.common().ratings_in_words()
    }

    /// Judges the move that was made after `ply` others.
    pub fn judge(&mut self, ply: usize, stop: &Stop) -> Stoppable<Judgement<String>> {
        self.game.history.common_mut().judge(ply, stop)
    }

    /// The best move, unless the match is over.
    pub fn best_move(&mut self, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        if self.game.ending().is_some() {
            return Ok(None);
        }
        self.best_move_at(self.game.plies(), stop)
    }

    /// The best move after `ply` others. It is the one that a judgement gives as better.
    pub fn best_move_at(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        self.game.history.common_mut().best_move(ply, stop)
    }

    /// What the host gets from the opening position if both sides play perfectly, where that is proved.
    pub fn opening_value(&mut self, stop: &Stop) -> Stoppable<Option<Value>> {
        let best = self.game.history.common_mut().best_move(0, stop)?;
        let value_for_opener = best.and_then(|best| best.value);
        if self.game.turn_at(0) == Some(self.game.roster().host) {
            Ok(value_for_opener)
        } else {
            Ok(value_for_opener.map(Value::reversed))
        }
    }

    /// The most that the host gets against perfect play, if that is proved to be short of a win.
    pub fn best_possible(&self, stop: &Stop) -> Stoppable<Option<Value>> {
        // A copy does the work, so that no later hint depends on whether this was finished.
        let mut copy = self.game.clone();
        let value = Advice::on(&mut copy).opening_value(stop)?;
        Ok(value.filter(|&value| value < Value::Win))
    }

    /// Finds out more about a board game's moves. Returns whether there is no more to find.
    pub fn add_details(&mut self, stop: &Stop) -> Stoppable<bool> {
        match &mut self.game.history {
            GameHistory::Board(history) => history.add_details(stop),
            GameHistory::Word(_) | GameHistory::Other(_) => Ok(true),
        }
    }

    /// What [`Advice::add_details`] has found so far, with the best move first.
    pub fn details(&self) -> Vec<LabelledMove> {
        match &self.game.history {
            GameHistory::Board(history) => history.details(),
            GameHistory::Word(_) | GameHistory::Other(_) => Vec::new(),
        }
    }
}
