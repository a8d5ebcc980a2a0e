//! Puts questions to the candidate, in an order that lets one fault hide as little as it can.

use std::collections::VecDeque;

use super::candidate::{Candidate, NoReply};
use super::question::{Question, Response};
use crate::ai::BoardGame;
use crate::arena::participant::ComputerState;
use crate::game::Value;

/// Asks one question, and notes the answer beside any earlier ones.
pub fn ask<G: BoardGame>(
    candidate: &mut Candidate,
    response: &mut Response<G>,
    state: &mut ComputerState<G>,
) {
    match candidate.ask(&response.question.view, state) {
        Ok(reply) if response.replies.iter().any(|earlier| earlier.mv == reply.mv) => {}
        Ok(reply) => response.replies.push(reply),
        Err(NoReply::Fault(kind)) => response.fault = Some(kind),
        Err(NoReply::GivenUp) => {}
    }
}

/// Asks each question once, and calls `step` after each. A bot is asked the small positions first,
/// since a slow search still answers those. Positions like those that crash it are left to the end.
pub fn ask_all<G: BoardGame>(
    candidate: &mut Candidate,
    responses: &mut [Response<G>],
    state: &mut ComputerState<G>,
    step: &mut dyn FnMut(),
) {
    let features: Vec<Features> =
        responses.iter().map(|each| Features::of(each.question)).collect();
    let mut queue: VecDeque<usize> = (0..responses.len()).collect();
    if candidate.is_timed() {
        queue.make_contiguous().sort_by_key(|&index| features[index].moves_left);
    }

    let mut crashes = Vec::new();
    while let Some(index) = queue.pop_front() {
        let restarts_before = candidate.restarts;
        ask(candidate, &mut responses[index], state);
        step();
        if candidate.restarts == restarts_before {
            continue;
        }
        crashes.push(features[index]);
        // One crash says nothing of which feature is to blame.
        if crashes.len() > 1 {
            queue.make_contiguous().sort_by_key(|&index| {
                (features[index].shared_with_all(&crashes), features[index].moves_left)
            });
        }
    }
}

/// What the positions that trip a bot up tend to have in common.
#[derive(Clone, Copy)]
struct Features {
    moves_left: u32,
    side: Option<&'static str>,
    is_lost: bool,
}

impl Features {
    fn of<G: BoardGame>(question: &Question<G>) -> Self {
        Self {
            moves_left: G::moves_left(&question.view),
            side: G::side(&question.view),
            is_lost: question.value == Value::Loss,
        }
    }

    /// How many of these features all the others have too.
    fn shared_with_all(&self, others: &[Self]) -> usize {
        let shared = [
            others.iter().all(|other| other.moves_left == self.moves_left),
            others.iter().all(|other| other.side == self.side),
            others.iter().all(|other| other.is_lost == self.is_lost),
        ];
        shared.into_iter().filter(|&is_shared| is_shared).count()
    }
}
