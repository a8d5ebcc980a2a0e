//! A whole match judged: a judgement of each move, and the one move that mattered most.

use super::{Advice, Match, Narration};
use crate::ai::Judgement;
use crate::game::{Lineup, Value};
use crate::stop::{Stop, Stoppable};

/// A review is filled in by [`Review::advance`], a move at a time.
#[derive(Debug)]
pub struct Review {
    /// There is a place for each move.
    pub judgements: Vec<Option<Judgement<String>>>,
    /// How the host stood before the first move, from -1 to 1, where that is known.
    pub opening: Option<f32>,
    /// The mistake that decided the game, as the number of moves before it.
    pub turning_point: Option<usize>,
    /// The review is complete once it has a verdict on the whole game.
    pub verdict: Option<String>,
}

impl Review {
    pub fn new(game: &Match) -> Self {
        let judgements = vec![None; game.plies()];
        Self { judgements, opening: None, turning_point: None, verdict: None }
    }

    pub fn complete(game: &mut Match) -> Stoppable<Self> {
        let mut review = Self::new(game);
        while review.verdict.is_none() {
            review.advance(game, &Stop::never())?;
        }
        Ok(review)
    }

    /// Judges one more move, or else sums up. It works from the end, so that each search finds the
    /// later ones in the cache.
    pub fn advance(&mut self, game: &mut Match, stop: &Stop) -> Stoppable<()> {
        if let Some(ply) = self.judgements.iter().rposition(Option::is_none) {
            let mut judgement = Advice::on(game).judge(ply, stop)?;
            if game.is_given_move(ply) {
                let note = "This move was given, as part of the opening.".to_owned();
                judgement = Judgement { note, mistake: None, better: None, ..judgement };
            }
            self.judgements[ply] = Some(judgement);
            return Ok(());
        }
        self.opening = if game.kind().is_board_game() {
            Advice::on(game).opening_value(stop)?.map(Value::sign)
        } else {
            Some(0.0)
        };
        self.turning_point = self.find_turning_point(game);
        self.verdict = Some(self.sum_up(game));
        Ok(())
    }

    pub fn judgement(&self, ply: usize) -> Option<&Judgement<String>> {
        self.judgements.get(ply)?.as_ref()
    }

    /// What was wrong with the move that was made after `ply` others, if anything was.
    pub fn mistake(&self, ply: usize) -> Option<&str> {
        self.judgement(ply)?.mistake.as_deref()
    }

    /// The move that should have been made after `ply` others, as a sentence.
    pub fn better(&self, ply: usize) -> Option<String> {
        let better = self.judgement(ply)?.better.as_ref()?;
        Some(format!("Better was {}: {}.", better.mv, better.why))
    }

    /// In a solved game, the loser's last mistake gave the result away for good. Elsewhere mistakes
    /// add up, and the first is the place to begin.
    fn find_turning_point(&self, game: &Match) -> Option<usize> {
        let is_watched = game.roster().lineup() == Lineup::Watched;
        let mistakes: Vec<usize> = (0..game.plies())
            .filter(|&ply| is_watched || game.is_human_turn_at(ply))
            .filter(|&ply| self.mistake(ply).is_some())
            .collect();
        let last_proved =
            mistakes.iter().rfind(|&&ply| self.is_proved_wrong(ply) && !is_by_winner(game, ply));
        last_proved.or(mistakes.first()).copied()
    }

    /// Whether another move was certainly better, rather than only more likely to succeed.
    fn is_proved_wrong(&self, ply: usize) -> bool {
        let better = self.judgement(ply).and_then(|judgement| judgement.better.as_ref());
        better.is_some_and(|better| better.odds.is_none())
    }

    fn sum_up(&self, game: &Match) -> String {
        if let Some(ply) = self.turning_point
            && let Some(mistake) = self.mistake(ply)
        {
            let mut verdict = Narration::of(game).blame(ply, mistake);
            if is_by_winner(game, ply) && game.roster().lineup() != Lineup::Solo {
                verdict += " The game was won anyway.";
            }
            return verdict;
        }

        let has_unproved = self.judgements.iter().flatten().any(|judged| judged.standing.is_none());
        let has_lost = game.position().status().value_for(game.roster().host) == Some(Value::Loss);
        let is_forfeited = game.refereeing().is_some_and(|notes| notes.forfeit.is_some());
        let verdict = if is_forfeited {
            "The game was lost by a fault, and not by a move."
        } else if has_unproved {
            "No mistake was found, but some positions were too large to prove."
        } else if has_lost && self.opening == Some(Value::Loss.sign()) {
            "No move was wrong: the game was lost from the start."
        } else {
            "No move was wrong."
        };
        verdict.to_owned()
    }
}

/// Whether the player who made this move went on to win.
fn is_by_winner(game: &Match, ply: usize) -> bool {
    let Some(mover) = game.turn_at(ply) else { return false };
    game.position().status().value_for(mover) == Some(Value::Win)
}
