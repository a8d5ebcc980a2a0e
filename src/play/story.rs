//! The sentences that both front ends say about a table, whatever its game.

use super::Table;
use crate::game::{Outcome, Purpose, Seat, Seats, Status, Value};
use crate::prose::{count, minutes};

impl dyn Table {
    /// The move made after `ply` others: `Computer took 3, leaving 18.`
    pub fn sentence(&self, ply: usize) -> String {
        let seat = self.status_at(ply).turn().unwrap_or(Seat::First);
        format!("{} {}.", self.terms().name(seat), self.narrate(ply))
    }

    /// Names a mistake: `Move 3 (take 1) threw away the win.`
    pub fn blame(&self, ply: usize, fault: &str) -> String {
        let mover = self.status_at(ply).turn().filter(|_| self.terms().humans() != 1);
        let by = mover.map(|seat| format!(" by {}", self.terms().name(seat))).unwrap_or_default();
        format!("Move {}{by} ({}) {fault}.", ply + 1, self.label(ply))
    }

    /// `Your turn` or `Ann's turn`.
    pub fn whose_turn(&self, seat: Seat) -> String {
        match self.terms().humans() {
            1 if self.terms().is_human(seat) => "Your turn".to_owned(),
            _ => format!("{}'s turn", self.terms().name(seat)),
        }
    }

    /// Whether two people take turns at one deal, so that one must not see the other's play.
    pub fn is_private(&self) -> bool {
        self.cabinet().info().seats == Seats::OneAtATime && self.terms().humans() == 2
    }

    /// What to say before a private turn begins, if one is about to.
    pub fn handover(&self) -> Option<String> {
        let seat = self.status().turn().filter(|_| self.is_private())?;
        let name = self.terms().name(seat);
        let other = self.terms().name(seat.other());
        match self.plies().checked_sub(1).map(|ply| self.status_at(ply)) {
            None => Some(format!("{name} goes first. {other}, please look away.")),
            Some(before) => {
                (before != Status::Turn(seat)).then(|| format!("{other} is done. Over to {name}."))
            }
        }
    }

    /// The host's result, once the game is over.
    pub fn result(&self) -> Option<Value> {
        Some(self.status().outcome()?.value_for(self.terms().host))
    }

    /// Whether the game is over, and a person has something to be glad of.
    pub fn is_triumph(&self) -> bool {
        match (self.terms().purpose, self.status().outcome()) {
            (Purpose::Puzzle { goal, .. }, _) => self.result() >= Some(goal),
            (_, Some(Outcome::Won(seat))) => self.terms().is_human(seat),
            _ => false,
        }
    }

    /// What a set game asks of the player.
    pub fn brief(&self) -> Option<String> {
        match self.terms().purpose {
            Purpose::Puzzle { level, goal } => {
                let task = if goal == Value::Win {
                    "Win from here."
                } else {
                    "Find the only move that saves the game."
                };
                let lesson =
                    self.cabinet().lessons().and_then(|lessons| lessons.get(level as usize));
                Some(lesson.map_or(task.to_owned(), |lesson| format!("{task} {lesson}")))
            }
            Purpose::Daily { par, .. } => Some(format!(
                "This round can be won. Par is {}.",
                count(par, self.cabinet().info().measure.unit)
            )),
            Purpose::Regular | Purpose::Practice => None,
        }
    }

    /// What kind of game this is, if it is not a regular one: `puzzle 3`.
    pub fn occasion(&self) -> Option<String> {
        match self.terms().purpose {
            Purpose::Regular => None,
            Purpose::Practice if self.terms().humans() == 0 => Some("watching".into()),
            Purpose::Practice => Some("practice".into()),
            Purpose::Daily { date, scored: true, .. } => Some(format!("daily {date}")),
            Purpose::Daily { date, .. } => Some(format!("practice {date}")),
            Purpose::Puzzle { level, .. } => Some(format!("puzzle {}", u64::from(level) + 1)),
        }
    }

    /// The result in a few words.
    pub fn headline(&self) -> Option<String> {
        let terms = self.terms();
        Some(match (terms.purpose, self.status().outcome()?) {
            (Purpose::Puzzle { .. }, _) if self.is_triumph() => "Solved!".to_owned(),
            (Purpose::Puzzle { .. }, _) => "Not solved.".to_owned(),
            (_, Outcome::Won(seat)) => {
                format!("{} won{}", terms.name(seat), if terms.is_human(seat) { '!' } else { '.' })
            }
            (_, Outcome::Drawn) => "A draw.".to_owned(),
            (_, Outcome::Failed) => format!("{} lost.", terms.name(Seat::First)),
        })
    }

    /// What there is to say about a finished game after its headline.
    pub fn aftermath(&mut self) -> Vec<String> {
        let terms = self.terms().clone();
        let mut lines: Vec<String> = self.epilogue().into_iter().collect();
        let time = if self.is_timed() {
            format!(", in {}", minutes(self.clock(None)))
        } else {
            String::new()
        };
        for &seat in terms.seating().seats() {
            lines.extend(self.feat(seat).map(|feat| format!("{} {feat}{time}.", terms.name(seat))));
        }
        if let Purpose::Daily { par, .. } = terms.purpose {
            lines.push(format!("Par was {}.", count(par, self.cabinet().info().measure.unit)));
        } else if terms.players.len() == 1 {
            let feat = self.computer_feat();
            lines.extend(feat.map(|feat| format!("The computer ({}) {feat}.", terms.difficulty())));
        }
        let side = if terms.host == Seat::First { "first" } else { "second" };
        lines.extend(match self.ceiling() {
            Some(Value::Loss) => Some(format!(
                "Going {side}, you cannot win against perfect play; from the other seat you can."
            )),
            ceiling => {
                self.cause_of_defeat().or(ceiling
                    .map(|_| "Against perfect play, a draw is the best there is.".to_owned()))
            }
        });
        lines
    }

    /// The move that lost a game of pure skill. It looks back from the end, where proofs are quick.
    fn cause_of_defeat(&mut self) -> Option<String> {
        let terms = self.terms().clone();
        let end = self.plies();
        let missed = self.result() == Some(Value::Loss)
            || matches!(terms.purpose, Purpose::Puzzle { .. }) && !self.is_triumph();
        if !missed || terms.humans() != 1 || self.cabinet().info().seats != Seats::Two {
            return None;
        }
        let own: Vec<usize> =
            (0..end).rev().filter(|&ply| self.status_at(ply) == Status::Turn(terms.host)).collect();
        let mut remarks = own
            .into_iter()
            .map(|ply| (ply, self.remark(ply)))
            .take_while(|(_, remark)| remark.standing.is_some());
        let (ply, fault) = remarks.find_map(|(ply, remark)| Some((ply, remark.fault?)))?;
        Some(self.blame(ply, &fault))
    }

    /// The most that the player's seat gets against perfect play, if that is short of a win and
    /// the player did not win.
    pub fn ceiling(&mut self) -> Option<Value> {
        let terms = self.terms();
        let against_computer = terms.humans() == 1 && terms.players.len() == 2;
        let applies = against_computer && terms.purpose == Purpose::Regular;
        let host = terms.host;
        self.result().filter(|&result| applies && result < Value::Win)?;
        self.opening_value(host).filter(|&value| value < Value::Win)
    }
}
