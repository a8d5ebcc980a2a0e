//! What the AI of any game can say about the positions of a match.

use super::history::{History, Playable};
use crate::ai::Judgement;
use crate::game::{Rating, Value};
use crate::prose::capitalised;
use crate::stop::{Stop, Stoppable};

/// A function that takes no `ply` is about the last position.
pub trait AnyAdviser {
    /// Says where to look, without giving the move.
    fn nudge(&mut self, stop: &Stop) -> Stoppable<String>;

    /// Gives the best move, and puts the cursor on it.
    fn tell(&mut self, stop: &Stop) -> Stoppable<Told>;

    /// Rates every move, for the board to show.
    fn rate_every_move(&mut self, stop: &Stop) -> Stoppable<()>;

    /// The ratings that the board shows, in sentences.
    fn ratings_in_words(&self) -> String;

    /// Judges the move that was made after `ply` others. A better move is given by its label.
    fn judge(&mut self, ply: usize, stop: &Stop) -> Stoppable<Judgement<String>>;

    /// The best move after `ply` moves, in its written form.
    fn best_move(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>>;
}

/// What the second hint in a position comes to.
pub enum Told {
    /// There is no move to give, only these words.
    Words(String),
    /// The best move is given in its written form, with the words that lead up to its clause.
    Move { best: Rating<String>, lead: String },
    /// This move buys information, and is to be played.
    Buy(String),
}

impl<G: Playable> AnyAdviser for History<G> {
    fn nudge(&mut self, stop: &Stop) -> Stoppable<String> {
        let view = self.now().view();
        stop.unless_stopped(G::nudge(&view, &mut self.advice_cache, stop))
    }

    fn tell(&mut self, stop: &Stop) -> Stoppable<Told> {
        if let Some(mv) = G::PAID_HINT {
            return Ok(Told::Buy(mv.to_string()));
        }
        let view = self.now().view();
        let Some(best) = stop.unless_stopped(G::best(&view, &mut self.advice_cache, stop))? else {
            return self.nudge(stop).map(Told::Words);
        };

        let position = &self.positions[self.moves.len()];
        position.point(&mut self.cursor, &best.mv);
        let warning = if best.value == Some(Value::Loss) { "No move is safe. " } else { "" };
        let label = capitalised(&position.label(&best.mv));
        Ok(Told::Move {
            best: best.renamed(ToString::to_string),
            lead: format!("{warning}{label}"),
        })
    }

    fn rate_every_move(&mut self, stop: &Stop) -> Stoppable<()> {
        let view = self.now().view();
        let analysis = stop.unless_stopped(G::rate(&view, &mut self.advice_cache, stop))?;
        self.findings.ratings = analysis.moves;
        Ok(())
    }

    fn ratings_in_words(&self) -> String {
        self.now().coaching(&self.findings.ratings)
    }

    fn judge(&mut self, ply: usize, stop: &Stop) -> Stoppable<Judgement<String>> {
        let before = &self.positions[ply];
        let after = &self.positions[ply + 1];
        let judgement = before.judge(&self.moves[ply], after, &mut self.advice_cache, stop);
        let Judgement { note, mistake, better, habit, is_obscure, standing } =
            stop.unless_stopped(judgement)?;
        let better = better.map(|rating| rating.renamed(|mv| before.label(mv)));
        Ok(Judgement { note, mistake, better, habit, is_obscure, standing })
    }

    fn best_move(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        let view = self.positions[ply].view();
        let best = stop.unless_stopped(G::best(&view, &mut self.advice_cache, stop))?;
        Ok(best.map(|rating| rating.renamed(ToString::to_string)))
    }
}
