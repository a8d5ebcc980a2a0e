//! The sentences that both front ends say about a match, whatever its game.

use super::Match;
use crate::game::{Lineup, Outcome, Purpose, Seat, Status, Value};
use crate::prose::{count, minutes};
use crate::storage::rating_of;

impl Match {
    /// The move made after `ply` others: `Computer took 3, leaving 18.`
    pub fn sentence(&self, ply: usize) -> String {
        let seat = self.status_at(ply).turn().unwrap_or(Seat::First);
        format!("{} {}.", self.config.name(seat), self.played(ply).narration)
    }

    /// Names a mistake: `Move 3 (take 1) threw away the win.`
    pub fn blame(&self, ply: usize, fault: &str) -> String {
        let by = match (self.config.lineup(), self.status_at(ply).turn()) {
            (Lineup::TwoPeople | Lineup::Watched, Some(seat)) => {
                format!(" by {}", self.config.name(seat))
            }
            _ => String::new(),
        };
        format!("Move {}{by} ({}) {fault}.", ply + 1, self.played(ply).label)
    }

    /// `Your turn` or `Ann's turn`.
    pub fn whose_turn(&self, seat: Seat) -> String {
        if self.config.is_human(seat) && self.config.lineup() != Lineup::TwoPeople {
            return "Your turn".to_owned();
        }
        format!("{}'s turn", self.config.name(seat))
    }

    /// What to say before a private turn begins, if one is about to.
    pub fn handover(&self) -> Option<String> {
        let seat = self.status().turn().filter(|_| self.is_private())?;
        let (name, other) = (self.config.name(seat), self.config.name(seat.other()));
        match self.plies().checked_sub(1).map(|ply| self.status_at(ply)) {
            None => Some(format!("{name} goes first. {other}, please look away.")),
            Some(before) => {
                (before != Status::Turn(seat)).then(|| format!("{other} is done. Over to {name}."))
            }
        }
    }

    /// Whether the game is over, and a person has something to be glad of.
    pub fn is_triumph(&self) -> bool {
        match (self.config.purpose, self.status().outcome()) {
            (Purpose::Puzzle { goal, .. }, _) => self.result() >= Some(goal),
            (_, Some(Outcome::Won(seat))) => self.config.is_human(seat),
            _ => false,
        }
    }

    pub fn is_failed_puzzle(&self) -> bool {
        let Purpose::Puzzle { goal, .. } = self.config.purpose else { return false };
        self.result().is_some_and(|result| result < goal)
    }

    /// Whether the player is shown the time taken.
    pub fn is_timed(&self) -> bool {
        self.kind.is_timed && self.config.lineup() == Lineup::Solo
    }

    /// What a set game asks of the player.
    pub fn brief(&self) -> Option<String> {
        let unit = self.kind.info.measure.unit;
        match self.config.purpose {
            Purpose::Puzzle { level, goal, .. } => {
                let save = "Find the only move that saves the game.";
                let task = if goal == Value::Win { "Win from here." } else { save };
                let lesson = self.kind.lessons().get(level as usize);
                Some(lesson.map_or(task.to_owned(), |lesson| format!("{task} {lesson}")))
            }
            Purpose::Daily { par, .. } => {
                Some(format!("This round can be won. Par is {}.", count(par, unit)))
            }
            Purpose::Revision => Some("This is a word that you missed before.".to_owned()),
            Purpose::Regular | Purpose::Practice => None,
        }
    }

    /// What to tell the player beforehand of a seat whose best result is short of a win.
    pub fn warning(&self, ceiling: Value) -> String {
        let side = self.config.host.name();
        match ceiling {
            Value::Loss => format!("Going {side}, this seat loses to perfect play."),
            _ => "Against perfect play, a draw is the best there is.".to_owned(),
        }
    }

    /// What kind of match this is, if it is not a regular one: `lesson 3`.
    pub fn occasion(&self) -> Option<String> {
        match self.config.purpose {
            Purpose::Regular => None,
            Purpose::Practice if self.config.lineup() == Lineup::Watched => Some("watching".into()),
            Purpose::Practice => Some("practice".into()),
            Purpose::Revision => Some("missed words".into()),
            Purpose::Daily { date, scored: true, .. } => Some(format!("daily {date}")),
            Purpose::Daily { date, .. } => Some(format!("practice {date}")),
            Purpose::Puzzle { level, .. } if self.kind.has_lesson(level) => {
                Some(format!("lesson {}", level + 1))
            }
            Purpose::Puzzle { level, .. } => Some(format!("puzzle, rated {}", rating_of(level))),
        }
    }

    /// The result in a few words.
    pub fn headline(&self) -> Option<String> {
        let config = &self.config;
        Some(match (config.purpose, self.status().outcome()?) {
            (Purpose::Puzzle { .. }, _) if self.is_triumph() => "Solved!".to_owned(),
            (Purpose::Puzzle { .. }, _) => "Not solved.".to_owned(),
            (_, Outcome::Won(seat)) if config.is_human(seat) => config.name(seat) + " won!",
            (_, Outcome::Won(seat)) => config.name(seat) + " won.",
            (_, Outcome::Drawn) => "A draw.".to_owned(),
            (_, Outcome::Failed) => format!("{} lost.", config.name(Seat::First)),
        })
    }

    /// What a finished game reveals, what each seat achieved, and par.
    pub fn facts(&self) -> Vec<String> {
        let text = self.text(self.plies());
        let time =
            if self.is_timed() { format!(", in {}", minutes(self.clock())) } else { String::new() };
        let feat = |&seat: &Seat| {
            let feat = text.feats[seat.index()].as_ref()?;
            Some(format!("{} {feat}{time}.", self.config.name(seat)))
        };
        let feats = self.config.seating().seats().iter().filter_map(feat);
        let mut lines: Vec<String> = text.epilogue.clone().into_iter().chain(feats).collect();
        if let Purpose::Daily { par, .. } = self.config.purpose {
            lines.push(format!("Par was {}.", count(par, self.kind.info.measure.unit)));
        }
        lines
    }
}
