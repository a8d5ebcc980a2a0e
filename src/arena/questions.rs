//! The positions of an exam: every position of a board game, or a sample of proved ones.

use std::collections::HashSet;

use super::Mistake;
use crate::ai::BoardGame;
use crate::game::{Chance, Value};
use crate::stop::Stop;

/// A game with more positions than this is sampled.
const MOST_POSITIONS: usize = 10_000;
const SAMPLE_SIZE: usize = 200;
/// How many random games are played in search of the sample.
const SAMPLE_GAMES: usize = 600;

/// A function that is told how much of some work is done, and how much there is in all.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// A position in which every move is proved.
pub struct Question<G: BoardGame> {
    pub view: G::View,
    pub answers: Vec<Answer<G>>,
}

/// A legal move, and each kind of mistake that it would be.
pub struct Answer<G: BoardGame> {
    pub mv: G::Move,
    pub mistakes: Vec<Mistake>,
}

impl<G: BoardGame> Answer<G> {
    pub fn is(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }
}

impl<G: BoardGame> Question<G> {
    /// A position makes no question unless every move of it is proved.
    fn new(view: G::View, cache: &mut G::Cache) -> Option<Self> {
        let moves = G::moves(&view);
        let mut values = Vec::new();
        let mut winning_moves = Vec::new();
        for mv in &moves {
            let value = G::rate_move(&view, mv, cache, &Stop::never())?.value?;
            if value == Value::Win && G::is_over(&G::after(&view, mv)) {
                winning_moves.push(mv.clone());
            }
            values.push(value);
        }
        let best = *values.iter().max()?;
        let threats = G::threats(&view);

        let mut answers = Vec::new();
        for (mv, value) in moves.into_iter().zip(values) {
            let mut mistakes = Vec::new();
            if winning_moves.is_empty() {
                if threats.len() == 1 && threats[0] != mv {
                    mistakes.push(Mistake::MissedBlock);
                }
            } else if !winning_moves.contains(&mv) {
                mistakes.push(Mistake::MissedWin);
            }
            if value < best {
                mistakes.push(Mistake::Blunder);
            }
            answers.push(Answer { mv, mistakes });
        }
        Some(Self { view, answers })
    }

    pub fn answer(&self, mv: &G::Move) -> Option<&Answer<G>> {
        self.answers.iter().find(|answer| answer.mv == *mv)
    }

    /// How likely a random move is to be a blunder.
    pub fn share_of_blunders(&self) -> f64 {
        let blunders = self.answers.iter().filter(|answer| answer.is(Mistake::Blunder)).count();
        blunders as f64 / self.answers.len() as f64
    }
}

pub struct Questions<G: BoardGame> {
    pub all: Vec<Question<G>>,
    /// Whether every position of the game is among them.
    pub is_exhaustive: bool,
}

impl<G: BoardGame> Questions<G> {
    pub fn new(start: &G, seed: u64, cache: &mut G::Cache, progress: Progress) -> Self {
        let Some(views) = every_position(start) else {
            return Self { all: sample(start, seed, cache, progress), is_exhaustive: false };
        };
        let positions = views.len();
        let all: Vec<_> = views.into_iter().filter_map(|view| Question::new(view, cache)).collect();
        Self { is_exhaustive: all.len() == positions, all }
    }
}

/// Every position that has a move to make, the earliest first, unless there are too many.
fn every_position<G: BoardGame>(start: &G) -> Option<Vec<G::View>> {
    let mut views = vec![start.view()];
    let mut seen = HashSet::new();
    let mut next = 0;
    while next < views.len() {
        for mv in G::moves(&views[next]) {
            let child = G::after(&views[next], &mv);
            if seen.insert(G::notation(&child)) {
                views.push(child);
            }
        }
        if views.len() > MOST_POSITIONS {
            return None;
        }
        next += 1;
    }
    views.retain(|view| !G::is_over(view));
    Some(views)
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
