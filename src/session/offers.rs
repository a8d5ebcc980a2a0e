//! The other games that a player is offered, before a match and after it.

use super::{Session, Start};
use crate::game::{FIRST, Lineup, Seat, Settings, Value};
use crate::play::purposes::{Ending, Sequel, daily};
use crate::play::{Ladder, Match, Summary, saving};
use crate::storage::{Played, Records};

/// So many like results in a row show that a game is too easy, or too hard.
const RESULTS_IN_A_RUN: usize = 3;

/// Each front end has its own key or command for each kind of offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    OtherSeat,
    Easier,
    Harder,
    Practice,
    AnotherPuzzle,
}

impl OfferKind {
    pub const ALL: [Self; 5] =
        [Self::OtherSeat, Self::Easier, Self::Harder, Self::Practice, Self::AnotherPuzzle];
}

pub struct Offer {
    pub kind: OfferKind,
    /// What is offered, to follow the name of its key: `for another puzzle`.
    pub words: String,
    pub start: Start,
}

/// The recent results that decide whether to offer a harder or easier game, or practice.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentResults {
    /// The result of the last game, if the player has had it several times in a row.
    pub repeated: Option<Value>,
    /// How many words of the game's list are still to be got right.
    pub missed_words: usize,
}

impl RecentResults {
    /// The results as they stand, once a finished game is in the records.
    pub fn after(game: &Match, session: &mut Session) -> Self {
        let host = game.roster().host;
        let records = session.storage.records();
        let missed_words = match saving::words_met(game, host) {
            Some(met) => records.missed.get(&met.list.name()).map_or(0, Vec::len),
            None => 0,
        };
        let result = game.ending().map(|ending| ending.value_for(host));
        let repeated = repeated_result(&records, game.kind().info.id);
        Self { repeated: if repeated == result { repeated } else { None }, missed_words }
    }
}

/// The result that a game has had several times in a row, at one step. A win with help breaks the run.
fn repeated_result(records: &Records, game: &str) -> Option<Value> {
    let is_chosen = |played: &&Played| played.game == game && played.opponent != daily::OPPONENT;
    let run: Vec<&Played> =
        records.recent.iter().filter(is_chosen).take(RESULTS_IN_A_RUN).collect();
    let latest = run.first()?;
    let is_like_latest = |played: &&Played| {
        let is_assisted_win = played.assisted && played.result == Value::Win;
        played.step == latest.step && played.result == latest.result && !is_assisted_win
    };
    if run.len() == RESULTS_IN_A_RUN && run.iter().all(is_like_latest) {
        Some(latest.result)
    } else {
        None
    }
}

/// `best_possible` is the most that the player gets against perfect play, if that is short of a win.
pub fn offers(game: &Match, best_possible: Option<Value>, recent: RecentResults) -> Vec<Offer> {
    let mut offers = Vec::new();
    if best_possible == Some(Value::Loss) {
        offers.push(other_seat(game));
    }
    if game.purpose().is_regular() {
        offers.extend(other_steps(game, best_possible, recent));
    }

    let Some(ending) = game.ending() else { return offers };
    let sequel = game.purpose().sequel(ending, recent.missed_words);
    if recent.missed_words > 0 && sequel != Some(Sequel::MoreMissedWords) {
        offers.push(Offer {
            kind: OfferKind::Practice,
            words: format!("to practise the missed ones ({})", recent.missed_words),
            start: Start::sequel(game, Sequel::MoreMissedWords),
        });
    }
    if ending == (Ending::Puzzle { is_solved: false }) {
        offers.push(Offer {
            kind: OfferKind::AnotherPuzzle,
            words: "for another puzzle".to_owned(),
            start: Start::sequel(game, Sequel::NextPuzzle),
        });
    }
    offers
}

/// The mistake that cost a board game can be tried again at once, as a puzzle.
pub fn mistake_to_practise(game: &Match, summary: &Summary) -> Option<Offer> {
    let kind = game.kind();
    if !kind.is_board_game() || !game.purpose().is_regular() || summary.blamed_ply.is_none() {
        return None;
    }
    let words = "to practise your mistake".to_owned();
    Some(Offer { kind: OfferKind::Practice, words, start: Start::OwnMistake { kind } })
}

fn other_seat(game: &Match) -> Offer {
    let first = if game.roster().host == Seat::First { "computer" } else { "you" };
    Offer {
        kind: OfferKind::OtherSeat,
        words: "to swap who starts".to_owned(),
        start: Start::again(game, &Settings::only(&FIRST, first)),
    }
}

/// One loss to the computer brings the offer of an easier opponent. Alone, it takes a run of losses.
fn other_steps(game: &Match, best_possible: Option<Value>, recent: RecentResults) -> Vec<Offer> {
    let Some(ladder) = Ladder::of(game) else { return Vec::new() };
    let is_solo = game.roster().lineup() == Lineup::Solo;
    let what = if is_solo { "game" } else { "opponent" };
    let result = game.position().status().value_for(game.roster().host);
    let is_losing = if is_solo { recent.repeated } else { result } == Some(Value::Loss);

    let mut offers = Vec::new();
    if (is_losing || best_possible.is_some())
        && let Some(step) = ladder.easier()
    {
        offers.push(Offer {
            kind: OfferKind::Easier,
            words: format!("for an easier {what} ({})", step.name),
            start: Start::again(game, &step.changes),
        });
    }
    // Named steps are there to be climbed, so one win of the player's own is enough.
    let has_climbed =
        result == Some(Value::Win) && !game.is_assisted() && Ladder::named_step_of(game).is_some();
    if (has_climbed || recent.repeated == Some(Value::Win))
        && let Some(step) = ladder.harder()
    {
        offers.push(Offer {
            kind: OfferKind::Harder,
            words: format!("for a harder {what} ({})", step.name),
            start: Start::again(game, &step.changes),
        });
    }
    offers
}
