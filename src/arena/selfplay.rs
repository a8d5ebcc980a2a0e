//! Programs play one another, in constant memory.

use super::Tally;
use crate::ai::{Ai, ChooseMove};
use crate::error::{Error, Result};
use crate::game::{Chance, Player, Seat, Seating, Status};
use crate::stop::Stop;

/// Who plays, and under which options.
pub struct Entry<G: Ai> {
    /// There is one player for each seat.
    pub players: Vec<Player>,
    /// There is one set of options for both seats, or one for each. Options can tune the computer,
    /// so in the second case each seat has its own copy of the game, in which the same moves are made.
    pub options: Vec<G::Options>,
    pub choose_move: ChooseMove<G>,
}

/// Plays `games` games, and after each tells `progress` how many are done.
pub fn selfplay<G: Ai>(
    entry: &Entry<G>,
    games: u64,
    chance: &mut Chance,
    deal: &mut dyn FnMut() -> Result<G::Deal>,
    progress: &mut dyn FnMut(u64),
) -> Result<Tally> {
    let seating =
        if entry.players.len() == 1 { Seating::Solo } else { Seating::Duel { host: Seat::First } };
    let mut cache = G::Cache::default();
    let mut tally = Tally::default();
    while tally.games < games {
        let deal = deal()?;
        let mut copies = Vec::new();
        for options in &entry.options {
            copies.push(G::start(options, &deal, seating)?);
        }
        let outcome = loop {
            let seat = match copies[0].status() {
                Status::Turn(seat) => seat,
                Status::Over(outcome) => break outcome,
            };
            let player = &entry.players[seat.index()];
            let view = copies.get(seat.index()).unwrap_or(&copies[0]).view();
            let mv = (entry.choose_move)(player, &view, chance, &mut cache, &Stop::never())?;
            for position in &mut copies {
                *position = position.play(&mv).map_err(Error::input)?;
            }
        };
        tally.add(outcome, copies[0].score(Seat::First).unwrap_or(0));
        progress(tally.games);
    }
    Ok(tally)
}
