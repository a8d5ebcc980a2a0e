//! The sentences that both front ends say about a match, whatever its game.

use super::Match;
use super::purposes::Ending;
use crate::game::{Lineup, Outcome, Seat, Value};
use crate::prose::minutes;

#[derive(Clone, Copy)]
pub struct Narration<'a> {
    game: &'a Match,
}

impl<'a> Narration<'a> {
    pub fn of(game: &'a Match) -> Self {
        Self { game }
    }

    fn name(self, seat: Seat) -> String {
        self.game.roster().name(seat)
    }

    /// The position after `ply` moves as plain play gives it: with any grid, or in sentences alone.
    pub fn board(self, ply: usize, in_sentences: bool) -> String {
        let position = self.game.position_at(ply);
        if in_sentences { position.spoken() } else { position.describe() }
    }

    /// The move that was made after `ply` others: `Computer took 3, leaving 18.`
    pub fn sentence(self, ply: usize) -> String {
        let mover = self.game.turn_at(ply).unwrap_or(Seat::First);
        format!("{} {}.", self.name(mover), self.game.played(ply).narration)
    }

    /// Names a mistake: `Move 3 (take 1) threw away the win.`
    pub fn blame(self, ply: usize, mistake: &str) -> String {
        let by = match (self.game.roster().lineup(), self.game.turn_at(ply)) {
            (Lineup::TwoPeople | Lineup::Watched, Some(mover)) => {
                format!(" by {}", self.name(mover))
            }
            _ => String::new(),
        };
        format!("Move {}{by} ({}) {mistake}.", ply + 1, self.game.played(ply).label)
    }

    /// `Your turn` or `Ann's turn`.
    pub fn whose_turn(self, seat: Seat) -> String {
        let roster = self.game.roster();
        if roster.is_human(seat) && roster.lineup() != Lineup::TwoPeople {
            return "Your turn".to_owned();
        }
        format!("{}'s turn", self.name(seat))
    }

    /// What to say as the keyboard is handed to the person in a seat, for a private turn.
    pub fn handover(self, seat: Seat) -> String {
        let name = self.name(seat);
        let other = self.name(seat.other());
        if self.game.plies() == 0 {
            format!("{name} goes first. {other}, please look away.")
        } else {
            format!("{other} is done. Over to {name}.")
        }
    }

    /// What to tell a player who gets no more than `best_possible` against perfect play.
    pub fn warning(self, best_possible: Value) -> String {
        let warning = match (best_possible, self.game.roster().host) {
            (Value::Loss, Seat::First) => "The computer wins if you start.",
            (Value::Loss, Seat::Second) => "The computer wins if it starts.",
            (Value::Draw | Value::Win, _) => "Against perfect play, a draw is the best there is.",
        };
        warning.to_owned()
    }

    /// Whether the match is over, and a person has something to be glad of.
    pub fn is_triumph(self) -> bool {
        match self.game.ending() {
            Some(Ending::Puzzle { is_solved }) => is_solved,
            Some(Ending::Game(Outcome::Won(winner))) => self.game.roster().is_human(winner),
            Some(Ending::Game(Outcome::Drawn | Outcome::Failed)) | None => false,
        }
    }

    /// Whether the player is shown the time taken.
    pub fn is_timed(self) -> bool {
        self.game.kind().is_timed && self.game.roster().lineup() == Lineup::Solo
    }

    /// The result in a few words, with no full stop: `Ann won`.
    pub fn result(self) -> Option<String> {
        Some(match self.game.ending()? {
            Ending::Puzzle { is_solved: true } => "Solved".to_owned(),
            Ending::Puzzle { is_solved: false } => "Not solved".to_owned(),
            Ending::Game(Outcome::Won(winner)) => format!("{} won", self.name(winner)),
            Ending::Game(Outcome::Drawn) => "A draw".to_owned(),
            Ending::Game(Outcome::Failed) => format!("{} lost", self.name(Seat::First)),
        })
    }

    /// The result as a sentence.
    pub fn headline(self) -> Option<String> {
        if let Some(forfeit) = self.game.refereeing().and_then(|notes| notes.forfeit.as_ref()) {
            return Some(format!("{} forfeited: it {}.", self.name(forfeit.seat), forfeit.reason));
        }
        let mark = if self.is_triumph() { "!" } else { "." };
        Some(self.result()? + mark)
    }

    /// What a finished game reveals, what each seat achieved, and whatever its purpose adds.
    pub fn facts(self) -> Vec<String> {
        let position = self.game.position();
        let mut facts = Vec::new();
        if let Some(epilogue) = position.epilogue() {
            facts.push(epilogue);
        }
        for &seat in self.game.roster().seating().seats() {
            let Some(feat) = position.feat(seat) else { continue };
            let name = self.name(seat);
            if self.is_timed() {
                facts.push(format!("{name} {feat}, in {}.", minutes(self.game.clock())));
            } else {
                facts.push(format!("{name} {feat}."));
            }
        }
        if let Some(benchmark) = self.game.purpose().benchmark() {
            facts.push(benchmark);
        }
        facts
    }
}
