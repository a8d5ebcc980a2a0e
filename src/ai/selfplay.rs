//! Computer against computer, in constant memory.

use super::Ai;
use crate::game::{Chance, Dealer, Difficulty, MoveError, Outcome, Seat, Seating, Status};

/// Plays a game to its end with `players` in the seats.
pub fn play_out<G: Ai>(
    mut position: G,
    players: &[Difficulty],
    cache: &mut G::Cache,
    chance: &mut Chance,
) -> Result<(G, Outcome), MoveError> {
    loop {
        match position.status() {
            Status::Over(outcome) => return Ok((position, outcome)),
            Status::Turn(seat) => {
                let mv = G::choose(&position.view(), players[seat.index()], cache, chance);
                position = position.play(&mv.ok_or_else(|| MoveError::new("No move is left."))?)?;
            }
        }
    }
}

/// The results of a run. In a solo game, a success is a win for the first seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    score_sums: [f64; 2],
    square_sums: [f64; 2],
}

/// The normal deviate that covers 95% of runs.
const Z: f64 = 1.96;

impl Tally {
    /// The share of games that `count` is, and its 95% margin. The margin is Wilson's, which is
    /// honest at 0% and 100% too.
    pub fn rate(&self, count: u64) -> (f64, f64) {
        let games = self.games as f64;
        let share = count as f64 / games;
        let spread = (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        (share, Z * spread / (1.0 + Z * Z / games))
    }

    /// A seat's mean score, and its 95% margin.
    pub fn mean_score(&self, seat: Seat) -> (f64, f64) {
        let games = self.games as f64;
        let mean = self.score_sums[seat.index()] / games;
        let variance = (self.square_sums[seat.index()] / games - mean * mean).max(0.0);
        (mean, Z * (variance / games).sqrt())
    }
}

/// Plays `games` games, and tells `progress` after each how many are done.
pub fn selfplay<G: Ai>(
    options: &G::Options,
    players: &[Difficulty],
    games: u64,
    dealer: &mut Dealer,
    progress: &mut dyn FnMut(u64),
) -> Result<Tally, MoveError> {
    let seating =
        if players.len() == 1 { Seating::Solo } else { Seating::Duel { host: Seat::First } };
    let mut cache = G::Cache::default();
    let mut chance = Chance::new(dealer.chance.bits());
    let mut tally = Tally::default();
    while tally.games < games {
        let opening = G::start(options, &G::deal(options, dealer)?, seating)?;
        let (end, outcome) = play_out(opening, players, &mut cache, &mut chance)?;
        match outcome {
            Outcome::Won(seat) => tally.wins[seat.index()] += 1,
            Outcome::Drawn => tally.draws += 1,
            Outcome::Failed => {}
        }
        for &seat in seating.seats() {
            let score = f64::from(end.score(seat).unwrap_or(0));
            tally.score_sums[seat.index()] += score;
            tally.square_sums[seat.index()] += score * score;
        }
        tally.games += 1;
        progress(tally.games);
    }
    Ok(tally)
}
