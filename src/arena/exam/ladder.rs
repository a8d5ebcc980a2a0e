//! In a game that is too large to ask in full: whole games against the computer.

use super::candidate::Candidate;
use super::question::Reply;
use crate::ai::{BoardGame, Rung};
use crate::arena::contestant::Contestant;
use crate::arena::elo::{self, Pair};
use crate::arena::openings::{Opening, openings};
use crate::arena::participant::ComputerState;
use crate::arena::tally::Estimate;
use crate::error::Result;
use crate::game::{Chance, Difficulty, Player, Seat, Seating, Settings, Status, Value};
use crate::stop::Stop;

/// This many games are played in each seat, from the very start, in search of a loss to `optimal`.
const GAMES_AGAINST_OPTIMAL: usize = 5;

/// The computer, with its own copy of the game, since options can tune it.
struct Opponent<G> {
    player: Player,
    start: G,
}

pub struct Ladder<G: BoardGame> {
    start: G,
    /// There is one opponent for each rung of the game's ladder.
    opponents: Vec<Opponent<G>>,
    openings: Vec<Opening<G>>,
    pairs_on_each_rung: usize,
}

#[derive(Debug)]
pub struct RungResults {
    pub rung: Rung,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Debug, Default)]
pub struct LadderResults {
    pub rungs: Vec<RungResults>,
    /// How many games were to be played. Fewer are, if a bot has too many faults.
    pub planned: usize,
    pub played: usize,
    /// The games that ended at least as well as best play would have made them. An opening that is
    /// not proved counts as a draw.
    pub held: usize,
    /// The games that were lost from an opening which is proved not to be.
    pub thrown_away: usize,
    /// There is a rating only if every game was played.
    pub rating: Option<Estimate>,
}

/// A game that the candidate has played.
pub struct PlayedGame<G: BoardGame> {
    /// The candidate's result. A fault loses the game.
    pub result: Value,
    is_forfeit: bool,
    moves: Vec<String>,
    /// Each position in which the candidate moved, with its move.
    pub turns: Vec<(G::View, Reply<G>)>,
}

impl<G: BoardGame> Ladder<G> {
    /// The number of games is rounded up, so that each opponent is met as often in each seat.
    pub fn new(
        start: &G,
        options: &G::Options,
        games: usize,
        chance: &mut Chance,
        cache: &mut G::Cache,
    ) -> Result<Self> {
        let mut untuned = Settings::of(options);
        for setting in G::TUNING {
            untuned.remove(setting);
        }
        let mut opponents = Vec::new();
        for rung in G::LADDER {
            let Contestant { player, changes, .. } =
                Contestant::built_in(rung.name, &G::INFO).expect("a rung is a built-in player");
            let options = untuned.clone().with(&changes).typed();
            let seating = Seating::Duel { host: Seat::First };
            opponents.push(Opponent {
                player,
                start: G::start(&options, &Default::default(), seating)?,
            });
        }
        let pairs_on_each_rung = games.div_ceil(2 * opponents.len());
        let openings = openings(start, pairs_on_each_rung * opponents.len(), chance, cache);
        Ok(Self { start: start.clone(), opponents, openings, pairs_on_each_rung })
    }

    pub fn games(&self) -> usize {
        2 * self.pairs_on_each_rung * self.opponents.len()
    }

    /// Plays each opponent from varied openings in both seats, and shows each game to `on_game`.
    pub fn climb(
        &self,
        candidate: &mut Candidate,
        state: &mut ComputerState<G>,
        on_game: &mut dyn FnMut(PlayedGame<G>),
    ) -> LadderResults {
        let rungs = G::LADDER.iter().map(|&rung| RungResults { rung, won: 0, drawn: 0, lost: 0 });
        let mut results =
            LadderResults { rungs: rungs.collect(), planned: self.games(), ..Default::default() };
        let mut pairs = Vec::new();
        for (number, opening) in self.openings.iter().cycle().take(self.games() / 2).enumerate() {
            let rung = number % self.opponents.len();
            let mut pair = Pair { opponents_rating: G::LADDER[rung].rating.into(), points: 0.0 };
            for seat in Seat::BOTH {
                if candidate.is_given_up() {
                    return results;
                }
                let game = self.play(&self.opponents[rung], &opening.moves, seat, candidate, state);
                results.add(rung, game.result, opening.value_for(seat), game.is_forfeit);
                pair.points += f64::from(game.result.sign() + 1.0) / 2.0;
                on_game(game);
            }
            pairs.push(pair);
        }
        results.rating = Some(elo::fit(&pairs));
        results
    }

    /// The shortest of a few games from the very start that the candidate loses to `optimal`.
    pub fn loss_to_optimal(
        &self,
        seat: Seat,
        candidate: &mut Candidate,
        state: &mut ComputerState<G>,
    ) -> Option<Vec<String>> {
        let player = Player::Computer(Difficulty::Optimal);
        let optimal = Opponent { player, start: self.start.clone() };
        let mut losses = Vec::new();
        for _ in 0..GAMES_AGAINST_OPTIMAL {
            let game = self.play(&optimal, &[], seat, candidate, state);
            if game.is_forfeit {
                break;
            }
            if game.result == Value::Loss {
                losses.push(game.moves);
            }
        }
        losses.into_iter().min_by_key(Vec::len)
    }

    fn play(
        &self,
        opponent: &Opponent<G>,
        opening: &[G::Move],
        seat: Seat,
        candidate: &mut Candidate,
        state: &mut ComputerState<G>,
    ) -> PlayedGame<G> {
        let mut game =
            PlayedGame { result: Value::Loss, is_forfeit: false, moves: vec![], turns: vec![] };
        let mut position = self.start.clone();
        let mut opponents_copy = opponent.start.clone();
        loop {
            let turn = match position.status() {
                Status::Turn(turn) => turn,
                Status::Over(outcome) => {
                    return PlayedGame { result: outcome.value_for(seat), ..game };
                }
            };
            let mv = if let Some(mv) = opening.get(game.moves.len()) {
                mv.clone()
            } else if turn == seat {
                let view = position.view();
                let Ok(reply) = candidate.ask(&view, state) else {
                    return PlayedGame { is_forfeit: true, ..game };
                };
                let mv = reply.mv.clone();
                game.turns.push((view, reply));
                mv
            } else {
                let view = opponents_copy.view();
                let ask = || state.ask(&opponent.player, &view, &Stop::never());
                let mv = candidate.cores().beside_others(ask);
                mv.expect("the computer has a move while the game is on")
            };
            for copy in [&mut position, &mut opponents_copy] {
                *copy = copy.play(&mv).expect("a player chooses among the legal moves");
            }
            game.moves.push(mv.to_string());
        }
    }
}

impl LadderResults {
    fn add(&mut self, rung: usize, result: Value, best_result: Option<Value>, is_forfeit: bool) {
        let rung = &mut self.rungs[rung];
        match result {
            Value::Win => rung.won += 1,
            Value::Draw => rung.drawn += 1,
            Value::Loss => rung.lost += 1,
        }
        self.played += 1;
        if !is_forfeit && result >= best_result.unwrap_or(Value::Draw) {
            self.held += 1;
        }
        if result == Value::Loss && best_result > Some(Value::Loss) {
            self.thrown_away += 1;
        }
    }
}
