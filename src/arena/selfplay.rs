//! Programs play one another, in bounded memory.

use std::collections::HashSet;
use std::fmt::Write;

use super::Tally;
use crate::ai::{Ai, ChooseMove};
use crate::error::{Error, Result};
use crate::game::{Chance, Outcome, Player, Seat, Seating, Status, fingerprint};
use crate::stop::Stop;

/// Past this many distinct games, a repeat of a later one is not noticed.
const MOST_GAMES_REMEMBERED: usize = 500_000;

/// Who plays, and under which options.
pub struct Entry<G: Ai> {
    /// There is one player for each seat.
    pub players: Vec<Player>,
    /// There is one set of options for both seats, or one for each. Options can tune the computer,
    /// so in the second case each seat has its own copy of the game, in which the same moves are made.
    pub options: Vec<G::Options>,
    pub choose_move: ChooseMove<G>,
}

/// Plays `games` games, or as many as are finished before `stop`. After each, `progress` is told how
/// many are done.
pub fn selfplay<G: Ai>(
    entry: &Entry<G>,
    games: u64,
    chance: &mut Chance,
    deal: &mut dyn FnMut() -> Result<G::Deal>,
    progress: &mut dyn FnMut(u64),
    stop: &Stop,
) -> Result<Tally> {
    let mut cache = G::Cache::default();
    let mut tally = Tally::default();
    let mut seen = HashSet::new();
    while tally.games < games {
        let game = play(entry, &deal()?, chance, &mut cache, stop);
        // An interruption can reach a bot too, and is then no fault of the bot's.
        if stop.is_due() {
            break;
        }
        let game = game?;
        tally.add(game.outcome, game.first_seats_score);
        if !seen.contains(&game.fingerprint) {
            tally.distinct_games += 1;
        }
        if seen.len() < MOST_GAMES_REMEMBERED {
            seen.insert(game.fingerprint);
        }
        progress(tally.games);
    }
    Ok(tally)
}

struct FinishedGame {
    outcome: Outcome,
    first_seats_score: u32,
    /// Two games with the same deal and the same moves have the same fingerprint.
    fingerprint: u64,
}

fn play<G: Ai>(
    entry: &Entry<G>,
    deal: &G::Deal,
    chance: &mut Chance,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Result<FinishedGame> {
    let seating =
        if entry.players.len() == 1 { Seating::Solo } else { Seating::Duel { host: Seat::First } };
    let mut copies = Vec::new();
    for options in &entry.options {
        copies.push(G::start(options, deal, seating)?);
    }
    let mut record = serde_json::to_string(deal).map_err(Error::input)?;
    let outcome = loop {
        let seat = match copies[0].status() {
            Status::Turn(seat) => seat,
            Status::Over(outcome) => break outcome,
        };
        let player = &entry.players[seat.index()];
        let view = copies.get(seat.index()).unwrap_or(&copies[0]).view();
        let mv = (entry.choose_move)(player, &view, chance, cache, stop)?;
        for position in &mut copies {
            *position = position.play(&mv).map_err(Error::input)?;
        }
        write!(record, " {mv}").map_err(Error::input)?;
    };
    Ok(FinishedGame {
        outcome,
        first_seats_score: copies[0].score(Seat::First).unwrap_or(0),
        fingerprint: fingerprint(&record),
    })
}
