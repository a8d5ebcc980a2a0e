//! A whole match judged: a judgement of each move, and the one move that mattered most.

use super::{Advice, Insight, Match, Narration};
use crate::ai::{Judgement, Reason};
use crate::game::{Lineup, Pin, PinKind, Seat, Value};
use crate::prose::{capitalised, count, uncapitalised};
use crate::stop::{Stop, Stoppable};

/// On the graph, a win that is this many moves away is as low as one whose length is not known.
const FAR_OFF: f32 = 40.0;
const LOWEST_WIN: f32 = 0.25;

/// A review is filled in by [`Review::advance`], a move at a time.
#[derive(Debug)]
pub struct Review {
    /// There is a place for each move.
    pub judgements: Vec<Option<Judgement<String>>>,
    /// The slow work on each move, which is done after the verdict.
    insights: Vec<Option<Insight>>,
    /// A mark for the better move of each mistake.
    pub better_places: Vec<Option<Pin>>,
    /// How the host stood before the first move, from -1 to 1, where that is known.
    pub opening: Option<f32>,
    /// The mistake that decided the game, as the number of moves before it.
    pub turning_point: Option<usize>,
    /// There is a verdict on the whole game once every move has been judged.
    pub verdict: Option<String>,
}

impl Review {
    pub fn new(game: &Match) -> Self {
        Self {
            judgements: vec![None; game.plies()],
            insights: vec![None; game.plies()],
            better_places: vec![None; game.plies()],
            opening: None,
            turning_point: None,
            verdict: None,
        }
    }

    /// The review as far as its verdict.
    pub fn judged(game: &mut Match, stop: &Stop) -> Stoppable<Self> {
        let mut review = Self::new(game);
        while review.verdict.is_none() {
            review.advance(game, stop)?;
        }
        Ok(review)
    }

    pub fn complete(game: &mut Match) -> Stoppable<Self> {
        let mut review = Self::new(game);
        while !review.is_complete() {
            review.advance(game, &Stop::never())?;
        }
        Ok(review)
    }

    pub fn is_complete(&self) -> bool {
        self.verdict.is_some() && self.insights.iter().all(Option::is_some)
    }

    /// Judges one more move, or else sums up, or else looks deeper into one move. It works from the
    /// end, so that each search finds the later ones in the cache.
    pub fn advance(&mut self, game: &mut Match, stop: &Stop) -> Stoppable<()> {
        if let Some(ply) = self.judgements.iter().rposition(Option::is_none) {
            let mut judgement = Advice::on(game).judge(ply, stop)?;
            if game.is_given_move(ply) {
                let note = "This move was given, as part of the opening.".to_owned();
                judgement = Judgement { note, mistake: None, better: None, ..judgement };
            }
            self.judgements[ply] = Some(judgement);
        } else if self.verdict.is_none() {
            self.opening = if game.kind().is_board_game() {
                Advice::on(game).opening_value(stop)?.map(Value::sign)
            } else {
                Some(0.0)
            };
            self.turning_point = self.find_turning_point(game);
            self.verdict = Some(self.sum_up(game));
        } else if let Some(ply) = self.next_to_deepen() {
            self.deepen(ply, game, stop)?;
        }
        Ok(())
    }

    /// The turning point comes first, since the review opens on it.
    fn next_to_deepen(&self) -> Option<usize> {
        match self.turning_point {
            Some(ply) if self.insights[ply].is_none() => Some(ply),
            _ => self.insights.iter().rposition(Option::is_none),
        }
    }

    fn deepen(&mut self, ply: usize, game: &mut Match, stop: &Stop) -> Stoppable<()> {
        let mut insight = Advice::on(game).insight_into_played(ply, stop)?;
        let Some(judgement) = &mut self.judgements[ply] else { return Ok(()) };
        if judgement.mistake.is_none() && !insight.reason.is_decisive {
            insight.reason = Reason::default();
        }
        if let Some(better) = &mut judgement.better
            && let Some(best) = Advice::on(game).best_move_at(ply, stop)?
        {
            let Insight { why, place, .. } = Advice::on(game).insight(ply, &best.mv, stop)?;
            if let Some(why) = why {
                better.why = why;
            }
            self.better_places[ply] = place.map(|place| Pin { place, kind: PinKind::Decisive });
        }
        if let Some(why) = &insight.why
            && !game.is_given_move(ply)
        {
            judgement.note = format!("{}.", capitalised(why));
        }
        self.insights[ply] = Some(insight);
        Ok(())
    }

    pub fn judgement(&self, ply: usize) -> Option<&Judgement<String>> {
        self.judgements.get(ply)?.as_ref()
    }

    /// What was wrong with the move that was made after `ply` others, if anything was.
    pub fn mistake(&self, ply: usize) -> Option<&str> {
        self.judgement(ply)?.mistake.as_deref()
    }

    /// What decides the game after that move, once it is known. Its text may be empty.
    pub fn reason(&self, ply: usize) -> Option<&Reason> {
        Some(&self.insights.get(ply)?.as_ref()?.reason)
    }

    /// The move that should have been made after `ply` others, as a sentence.
    pub fn better(&self, ply: usize) -> Option<String> {
        let better = self.judgement(ply)?.better.as_ref()?;
        Some(format!("Better was {}: {}.", better.mv, better.why))
    }

    /// How the host stood at the start and after each move, from -1 to 1. In a board game, a win
    /// counts for more the nearer it is.
    pub fn outlook(&self, game: &Match) -> Vec<Option<f32>> {
        let nearness = |ply: usize| {
            if !game.kind().is_board_game() {
                return 1.0;
            }
            let distance = self.insights.get(ply).and_then(|insight| insight.as_ref()?.distance);
            let moves = distance.map_or(FAR_OFF, |distance| distance.moves as f32);
            (1.0 - moves / FAR_OFF).max(LOWEST_WIN)
        };
        // A judgement gives the first seat's standing.
        let sign = if game.roster().host == Seat::First { 1.0 } else { -1.0 };
        let mut values = vec![self.opening.map(|standing| standing * nearness(0))];
        for ply in 0..game.plies() {
            let standing = self.judgement(ply).and_then(|judgement| judgement.standing);
            values.push(standing.map(|standing| standing * sign * nearness(ply)));
        }
        values
    }

    /// How accurately the host played a board game, and one thing to work on.
    pub fn report_card(&self, game: &Match) -> Option<String> {
        if self.verdict.is_none() || !game.kind().is_board_game() {
            return None;
        }
        let host = game.roster().host;
        let is_chosen = |&ply: &usize| game.turn_at(ply) == Some(host) && !game.is_given_move(ply);
        let is_proved =
            |&ply: &usize| self.judgement(ply).is_some_and(|judged| judged.standing.is_some());
        let own: Vec<usize> = (0..game.plies()).filter(is_chosen).filter(is_proved).collect();
        let mut mistakes = own.clone();
        mistakes.retain(|&ply| self.mistake(ply).is_some());
        let sound = own.len() - mistakes.len();
        let percent = (100 * sound).checked_div(own.len())?;

        let name = game.roster().name_in_sentence(host);
        let moves = count(own.len(), "move");
        let mut card =
            format!("Accuracy for {name}: {percent}%, with no mistake in {sound} of {moves}.");
        let own_turning_point = self.turning_point.filter(is_chosen);
        if let Some(ply) = own_turning_point.or(mistakes.last().copied())
            && let Some(habit) = self.judgement(ply)?.habit
        {
            card += &format!(" To work on: {}", uncapitalised(habit));
        }
        Some(card)
    }

    /// In a solved game, the loser's last mistake that changed the result gave it away for good. If only
    /// a solver could have seen that one, a plainer mistake teaches more. Elsewhere mistakes add up, and
    /// the first is the place to begin.
    fn find_turning_point(&self, game: &Match) -> Option<usize> {
        let is_watched = game.roster().lineup() == Lineup::Watched;
        let mistakes: Vec<usize> = (0..game.plies())
            .filter(|&ply| is_watched || game.is_human_turn_at(ply))
            .filter(|&ply| self.mistake(ply).is_some())
            .collect();
        let mut costly = mistakes.clone();
        costly.retain(|&ply| self.is_proved_wrong(ply) && !is_by_winner(game, ply));

        let decisive = costly.iter().rposition(|&ply| self.changed_the_result(ply)).unwrap_or(0);
        let (earlier, from_decisive) = costly.split_at(decisive);
        let is_plain = |&ply: &usize| self.judgement(ply).is_some_and(|judged| !judged.is_obscure);
        if let Some(ply) = from_decisive.iter().copied().find(is_plain) {
            return Some(ply);
        }
        if let Some(ply) = earlier.iter().copied().rfind(is_plain) {
            return Some(ply);
        }
        from_decisive.first().or(mistakes.first()).copied()
    }

    /// Whether the position was not lost already, when this mistake was made.
    fn changed_the_result(&self, ply: usize) -> bool {
        let better = self.judgement(ply).and_then(|judgement| judgement.better.as_ref());
        better.is_some_and(|better| better.value != Some(Value::Loss))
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
