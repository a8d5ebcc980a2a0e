//! The positions of an exam: every position of a board game, or a sample of proved ones.

use std::collections::HashSet;

use super::question::Question;
use crate::ai::{BoardGame, every_position};
use crate::arena::jobs::Progress;
use crate::game::Chance;

const SAMPLE_SIZE: usize = 200;
/// How many random games are played in search of the sample.
const SAMPLE_GAMES: usize = 600;

pub struct Questions<G: BoardGame> {
    pub all: Vec<Question<G>>,
    /// Whether every position of the game is among them.
    pub is_exhaustive: bool,
}

impl<G: BoardGame> Questions<G> {
    pub fn new(start: &G, seed: u64, cache: &mut G::Cache, progress: Progress) -> Self {
        let Some(views) = every_position::<G>(start.view()) else {
            return Self { all: sample(start, seed, cache, progress), is_exhaustive: false };
        };
        let positions = views.len();
        let all: Vec<_> = views.into_iter().filter_map(|view| Question::new(view, cache)).collect();
        Self { is_exhaustive: all.len() == positions, all }
    }
}

/// Takes one position from each of many random games.
fn sample<G: BoardGame>(
    start: &G,
    seed: u64,
    cache: &mut G::Cache,
    progress: Progress,
) -> Vec<Question<G>> {
    let mut chance = Chance::new(seed);
    let mut seen = HashSet::new();
    let mut questions = Vec::new();
    for games in 0..SAMPLE_GAMES {
        let mut views = random_game(start, &mut chance);
        let view = views.swap_remove(chance.below(views.len()));
        if seen.insert(G::notation(&view)) {
            questions.extend(Question::new(view, cache));
        }
        if questions.len() == SAMPLE_SIZE {
            break;
        }
        progress(games, SAMPLE_GAMES);
    }
    questions
}

/// The positions of a game of random moves, without the last, in which there is no move to make.
fn random_game<G: BoardGame>(start: &G, chance: &mut Chance) -> Vec<G::View> {
    let mut views = Vec::new();
    let mut view = start.view();
    while let Some(mv) = chance.pick(&G::moves(&view)) {
        let next = G::after(&view, mv);
        views.push(view);
        view = next;
    }
    views
}
