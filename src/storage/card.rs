//! A day of the daily challenge against par: each round's grade, their total, and a card to paste.

use jiff::civil::Date;

use super::calendar::{Calendar, Round};
use crate::game::{Info, Measure};
use crate::prose::{count, joined};

/// What a round that is not won adds to the total. One that is won adds less.
const LOST_ROUND: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    BetterThanPar,
    Par,
    OffPar,
    NotWon,
}

impl Grade {
    /// What stands for it where there is no colour.
    pub fn sign(self) -> char {
        ['!', '*', '+', ' '][self as usize]
    }
}

impl Round {
    fn over_par(self, measure: Measure) -> i64 {
        let gap = i64::from(self.score.abs_diff(self.par).div_ceil(measure.worth_one));
        let gap = gap * (measure.rank(self.score) - measure.rank(self.par)).signum();
        if self.won { gap.min(LOST_ROUND - 1) } else { LOST_ROUND }
    }

    pub fn grade(self, measure: Measure) -> Grade {
        match self.over_par(measure) {
            ..0 => Grade::BetterThanPar,
            0 => Grade::Par,
            1..LOST_ROUND => Grade::OffPar,
            LOST_ROUND.. => Grade::NotWon,
        }
    }

    /// The result against par, which gives nothing of the deal away.
    pub fn in_words(self, measure: Measure) -> String {
        let grade = self.grade(measure);
        let gap = count(self.score.abs_diff(self.par), measure.unit);
        let words = match grade {
            Grade::BetterThanPar => &format!("{gap} better than par"),
            Grade::Par => "par",
            Grade::OffPar => &format!("{gap} off par"),
            Grade::NotWon => "not won",
        };
        format!("{words}{}", if self.assisted { ", assisted" } else { "" })
    }

    /// The same after its sign: `[+] 2 turns off par`.
    pub fn verdict(self, measure: Measure) -> String {
        format!("[{}] {}", self.grade(measure).sign(), self.in_words(measure))
    }

    /// A square, or a circle if there was help.
    fn square(self, measure: Measure, is_ascii: bool) -> String {
        let grade = self.grade(measure);
        match (is_ascii, self.assisted) {
            (true, false) => format!("[{}]", grade.sign()),
            (true, true) => format!("({})", grade.sign()),
            (false, false) => ["🟦", "🟩", "🟨", "🟥"][grade as usize].to_owned(),
            (false, true) => ["🔵", "🟢", "🟡", "🔴"][grade as usize].to_owned(),
        }
    }
}

/// `3 over par`.
pub fn against_par(total: i64) -> String {
    match total {
        ..0 => format!("{} under par", -total),
        0 => "level with par".to_owned(),
        1.. => format!("{total} over par"),
    }
}

impl Calendar {
    /// How far over par the rounds of these games are, as far as they have been played.
    pub fn total(&self, date: Date, games: &[&Info]) -> i64 {
        // Help cannot bring the total down.
        let counted = |info: &&Info| {
            let round = self.round(date, info.id)?;
            Some(round.over_par(info.measure).max(if round.assisted { 0 } else { i64::MIN }))
        };
        games.iter().filter_map(counted).sum()
    }

    /// A square for each of the main games, their total, and then any bonus game that was played.
    pub fn card(&self, date: Date, streak: usize, games: [&[&Info]; 2], is_ascii: bool) -> String {
        let square = |info: &&Info| Some(self.round(date, info.id)?.square(info.measure, is_ascii));
        let [squares, bonus] = games.map(|games| joined(games.iter().filter_map(square), ""));
        let bonus = if bonus.is_empty() { bonus } else { format!(", bonus {bonus}") };
        let total = against_par(self.total(date, games[0]));
        format!("Parlour daily {date}\n{squares} {total}{bonus}\nStreak: {}", count(streak, "day"))
    }
}
