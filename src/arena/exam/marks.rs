//! What a good player earns. A mark is given only for what was tried.

use super::grade::{Grade, WholeGames};
use super::mistakes::Mistakes;
use super::own_games::Defence;
use crate::bot::FaultKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Legal,
    TakesWins,
    Blocks,
    BetterThanRandom,
    NeverLoses,
    Perfect,
}

/// The order is from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Earned {
    No,
    /// Nothing speaks against the mark, but too much went unanswered to give it.
    Unknown,
    Yes,
}

impl Mark {
    pub const ALL: [Self; 6] = [
        Self::Legal,
        Self::TakesWins,
        Self::Blocks,
        Self::BetterThanRandom,
        Self::NeverLoses,
        Self::Perfect,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::TakesWins => "takes wins",
            Self::Blocks => "blocks",
            Self::BetterThanRandom => "better than random",
            Self::NeverLoses => "never loses",
            Self::Perfect => "perfect",
        }
    }

    pub fn earned_by(self, grade: &Grade) -> Earned {
        match self {
            Self::Legal => legal(grade),
            _ if grade.answered == 0 => Earned::Unknown,
            Self::TakesWins => avoids(&grade.missed_wins),
            Self::Blocks => avoids(&grade.missed_blocks),
            Self::BetterThanRandom => better_than_random(grade),
            Self::NeverLoses => never_loses(grade),
            Self::Perfect => legal(grade).min(never_loses(grade)).min(avoids(&grade.blunders)),
        }
    }
}

/// To be slow breaks no rule of the protocol.
fn legal(grade: &Grade) -> Earned {
    match &grade.fault {
        Some(fault) if fault.kind != FaultKind::Slow => Earned::No,
        _ if grade.answered == 0 => Earned::Unknown,
        _ => Earned::Yes,
    }
}

fn avoids(mistakes: &Mistakes) -> Earned {
    if mistakes.positions() > 0 {
        Earned::No
    } else if mistakes.untried > 0 {
        Earned::Unknown
    } else {
        Earned::Yes
    }
}

fn better_than_random(grade: &Grade) -> Earned {
    // The bar is three standard deviations, so that a random player all but never passes.
    let blunders = grade.beside_random;
    let bar = blunders.by_chance - 3.0 * blunders.spread();
    // In a few answers, even no blunder at all is within the reach of luck.
    let can_tell = bar > 0.0 || grade.answered == grade.positions;
    if !can_tell {
        Earned::Unknown
    } else if blunders.made == 0 || (blunders.made as f64) < bar {
        Earned::Yes
    } else {
        Earned::No
    }
}

fn never_loses(grade: &Grade) -> Earned {
    if grade.beaten_by.shortest().is_some() {
        return Earned::No;
    }
    match &grade.whole_games {
        WholeGames::All { defences, .. } if defences.contains(&Defence::Forfeits) => Earned::No,
        WholeGames::All { defences, .. } if defences.contains(&Defence::Untried) => Earned::Unknown,
        WholeGames::Ladder(results) if results.thrown_away > 0 => Earned::No,
        WholeGames::Ladder(results) if results.played < results.planned => Earned::Unknown,
        WholeGames::All { .. } | WholeGames::Ladder(_) => Earned::Yes,
    }
}
