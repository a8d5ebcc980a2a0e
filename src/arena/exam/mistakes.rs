//! Counts a player's mistakes of one kind, and explains the one that it can learn most from.

use super::question::{Mistake, Reply, Response};
use crate::ai::BoardGame;
use crate::game::Rating;
use crate::stop::Stop;

#[derive(Debug, Default)]
pub struct Mistakes {
    /// How many of the first answers to the counted positions are this kind of mistake.
    pub count: usize,
    /// How many of those lowered the result. The others put a win off, or end a game that was lost.
    pub harmful: usize,
    /// The other positions in which such a mistake did harm: when asked again, or in further questions.
    pub found_later: usize,
    /// The positions that have no answer, though such a mistake could do harm in them.
    pub untried: usize,
    pub simplest: Option<Example>,
}

/// A position in which a mistake did harm.
#[derive(Debug)]
pub struct Example {
    pub position: String,
    /// The move that was played is marked.
    pub diagram: String,
    pub played: ExplainedMove,
    pub right: ExplainedMove,
    pub remarks: Vec<String>,
    pub is_in_own_games: bool,
}

#[derive(Debug)]
pub struct ExplainedMove {
    /// The move as the diagram names it.
    pub name: String,
    /// What the move does: `completes the top row`.
    pub why: String,
}

impl Mistakes {
    pub fn among<G: BoardGame>(
        kind: Mistake,
        counted: &[Response<G>],
        further: &[Response<G>],
        cache: &mut G::Cache,
    ) -> Self {
        let first_choices = || counted.iter().filter_map(Response::first_choice);
        let harmful = first_choices().filter(|choice| choice.is_harmful(kind)).count();

        let mut wrong = Vec::new();
        let mut untried = 0;
        for response in counted.iter().chain(further) {
            if let Some(reply) = response.harmful_reply(kind) {
                wrong.push((response, reply));
            } else if response.replies.is_empty() && response.question.allows(kind) {
                untried += 1;
            }
        }
        let simplest = wrong.iter().min_by_key(|(response, _)| {
            let question = response.question;
            let depth = question.depth.unwrap_or(u32::MAX);
            (!response.is_in_own_games, depth, G::pieces(&question.view))
        });
        Self {
            count: first_choices().filter(|choice| choice.is(kind)).count(),
            harmful,
            found_later: wrong.len() - harmful,
            untried,
            simplest: simplest.and_then(|(response, reply)| example(response, reply, cache)),
        }
    }

    /// In how many positions such a mistake did harm.
    pub fn positions(&self) -> usize {
        self.harmful + self.found_later
    }
}

/// Sets the move that was played beside the best one.
fn example<G: BoardGame>(
    response: &Response<G>,
    played: &Reply<G>,
    cache: &mut G::Cache,
) -> Option<Example> {
    let question = response.question;
    let view = &question.view;
    let analysis = G::rate(view, cache, &Stop::never());
    let win_at_once = analysis.moves.iter().find(|rating| question.choice(&rating.mv).wins_at_once);
    let explain = |rating: &Rating<G::Move>| ExplainedMove {
        name: G::name_on_diagram(view, &rating.mv),
        why: rating.why.clone(),
    };
    Some(Example {
        position: G::notation(view),
        diagram: G::diagram(view, &analysis, Some(&played.mv)),
        played: explain(analysis.of(&played.mv)?),
        right: explain(win_at_once.or(analysis.moves.first())?),
        remarks: played.remarks.clone(),
        is_in_own_games: response.is_in_own_games,
    })
}
