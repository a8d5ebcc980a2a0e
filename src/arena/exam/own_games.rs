//! In a game that is asked in full: every game that can arise from a player's answers.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use super::asking::ask;
use super::candidate::Candidate;
use super::question::Response;
use crate::ai::BoardGame;
use crate::arena::participant::ComputerState;
use crate::bot::FaultKind;
use crate::game::{Seat, Status, Value};

/// How often each position of a player's own games is asked again, until the player is beaten. In 60
/// tries, a move that is chosen one time in twenty turns up 19 times in 20.
const ROUNDS_WITH_CHANCE: usize = 60;
/// The same, for a player that has given the same answer every time so far.
const ROUNDS_WITHOUT_CHANCE: usize = 12;
/// Asking again may always take this long. A slower player is asked for about as long again as its
/// first answers took, or for a quarter of that if it shows no chance.
const LEAST_TIME_TO_ASK_AGAIN: Duration = Duration::from_secs(10);

/// How a player does in one seat, whatever its opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    Unbeaten,
    Beaten,
    /// A game can reach a position in which the player crashes, or gives no legal move.
    Forfeits,
    /// No answer loses, but a game can reach a position that has none, and in which a move matters.
    Untried,
}

/// The games that a player's answers allow in one seat.
pub struct OwnGames {
    /// The index of each response that such a game calls for.
    pub positions: Vec<usize>,
    pub shortest_loss: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WithoutAnswer {
    GameStops,
    AnyMove,
}

pub struct GameTree<'a, G: BoardGame> {
    start: &'a G,
    /// The index of each position's response, by its notation.
    indices: HashMap<String, usize>,
}

impl<'a, G: BoardGame> GameTree<'a, G> {
    pub fn new(start: &'a G, responses: &[Response<G>]) -> Self {
        let notations = responses.iter().map(|response| G::notation(&response.question.view));
        Self { start, indices: notations.zip(0..).collect() }
    }

    pub fn own_games(&self, seat: Seat, responses: &[Response<G>]) -> OwnGames {
        self.follow(seat, responses, WithoutAnswer::GameStops)
    }

    pub fn defence(&self, seat: Seat, responses: &[Response<G>]) -> Defence {
        let games = self.own_games(seat, responses);
        let is_forfeit =
            |&index: &usize| responses[index].fault.is_some_and(|kind| kind != FaultKind::Slow);
        if games.shortest_loss.is_some() {
            Defence::Beaten
        } else if games.positions.iter().any(is_forfeit) {
            Defence::Forfeits
        } else if self.follow(seat, responses, WithoutAnswer::AnyMove).shortest_loss.is_some() {
            Defence::Untried
        } else {
            Defence::Unbeaten
        }
    }

    /// Tries every way of playing against the player's answers, the shortest games first.
    fn follow(&self, seat: Seat, responses: &[Response<G>], unanswered: WithoutAnswer) -> OwnGames {
        let mut own_games = OwnGames { positions: Vec::new(), shortest_loss: None };
        let mut games = VecDeque::from([(self.start.clone(), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((position, played)) = games.pop_front() {
            let Status::Turn(turn) = position.status() else {
                if position.status().value_for(seat) == Some(Value::Loss) {
                    own_games.shortest_loss.get_or_insert(played);
                }
                continue;
            };
            let view = position.view();
            let mut moves = G::moves(&view);
            if turn == seat {
                let index = self.indices[&G::notation(&view)];
                own_games.positions.push(index);
                let replies = &responses[index].replies;
                if !replies.is_empty() || unanswered == WithoutAnswer::GameStops {
                    moves = replies.iter().map(|reply| reply.mv.clone()).collect();
                }
            }
            for mv in moves {
                let next = position.play(&mv).expect("the move is one of the legal ones");
                // In some games, either seat can be on turn in the same position.
                if seen.insert((G::notation(&next.view()), turn.index())) {
                    let mut longer = played.clone();
                    longer.push(mv.to_string());
                    games.push_back((next, longer));
                }
            }
        }
        own_games
    }

    /// Asks again in the positions of the player's own games, in each seat where it is unbeaten, since
    /// one answer says little of a player that uses chance. Returns how many rounds were completed.
    pub fn ask_again(
        &self,
        seats: &[Seat],
        candidate: &mut Candidate,
        responses: &mut [Response<G>],
        state: &mut ComputerState<G>,
    ) -> usize {
        let time_before = candidate.time_taken;
        let mut rounds = 0;
        loop {
            let (most_rounds, time_allowed) = if uses_chance(responses) {
                (ROUNDS_WITH_CHANCE, time_before)
            } else {
                (ROUNDS_WITHOUT_CHANCE, time_before / 4)
            };
            let mut indices = Vec::new();
            for &seat in seats {
                let games = self.own_games(seat, responses);
                // One round is asked even of a player that is beaten, to learn whether it uses chance.
                if games.shortest_loss.is_none() || rounds == 0 {
                    indices.extend(games.positions);
                }
            }
            indices.retain(|&index| {
                let Response { question, replies, fault, .. } = &responses[index];
                let has_an_unseen_move = replies.len() < question.choices.len();
                fault.is_none() && !replies.is_empty() && has_an_unseen_move
            });
            if rounds >= most_rounds || indices.is_empty() {
                return rounds;
            }
            // The small positions come first, in case the time runs out.
            for &index in indices.iter().rev() {
                let time_spent = candidate.time_taken - time_before;
                if time_spent > time_allowed.max(LEAST_TIME_TO_ASK_AGAIN) || candidate.is_given_up()
                {
                    return rounds;
                }
                ask(candidate, &mut responses[index], state);
            }
            rounds += 1;
        }
    }
}

/// Whether the player has chosen two different moves in one position.
pub fn uses_chance<G: BoardGame>(responses: &[Response<G>]) -> bool {
    responses.iter().any(|response| response.replies.len() > 1)
}
