//! How far ahead a player sees, from questions that are sorted by how far one must.

use std::collections::{HashMap, HashSet};

use super::question::{Choice, Question, Response};
use crate::ai::BoardGame;
use crate::game::Chance;

const QUESTIONS_AT_EACH_DEPTH: usize = 20;
/// A win or a block is asked this often for each kind of line, so that a blind spot shows.
const QUESTIONS_ON_EACH_LINE: usize = 10;
/// How many games are played in search of the questions.
const GAMES: usize = 300;
/// With fewer wrong moves than this share, a guess is right too often to tell anything.
const LEAST_SHARE_OF_BLUNDERS: f64 = 0.5;

/// The questions that need so many plies of sight, and how many of them were answered rightly.
#[derive(Clone, Copy, Debug)]
pub struct SightLevel {
    pub depth: u32,
    pub questions: usize,
    pub answered: usize,
    pub right: usize,
}

#[derive(Debug)]
pub struct Sight {
    /// The shallowest level comes first.
    pub levels: Vec<SightLevel>,
}

impl Sight {
    /// There is nothing to say without any question.
    pub fn of<G: BoardGame>(responses: &[Response<G>]) -> Option<Self> {
        let mut levels = Vec::new();
        for depth in 1..=G::FARTHEST_SIGHT {
            let mut level = SightLevel { depth, questions: 0, answered: 0, right: 0 };
            for response in responses.iter().filter(|each| each.question.depth == Some(depth)) {
                level.questions += 1;
                level.answered += usize::from(!response.replies.is_empty());
                level.right += usize::from(response.is_right());
            }
            if level.questions > 0 {
                levels.push(level);
            }
        }
        if levels.is_empty() { None } else { Some(Self { levels }) }
    }

    /// The depth up to which the player made no mistake, and answered most questions.
    pub fn plies(&self) -> u32 {
        let is_passed = |level: &&SightLevel| {
            level.right == level.answered && 2 * level.right > level.questions
        };
        self.levels.iter().take_while(is_passed).last().map_or(0, |level| level.depth)
    }

    /// Whether the player passed even the deepest level.
    pub fn is_beyond_the_exam(&self) -> bool {
        self.levels.last().is_some_and(|deepest| deepest.depth == self.plies())
    }
}

/// Finds positions of each depth in which the move matters.
pub fn questions<G: BoardGame>(
    start: &G,
    chance: &mut Chance,
    cache: &mut G::Cache,
) -> Vec<Question<G>> {
    let mut questions = Vec::new();
    if G::FARTHEST_SIGHT == 0 {
        return questions;
    }
    // The first third of a game is slow to prove, and has few short tactics.
    let most_moves_left = G::moves_left(&start.view()) * 2 / 3;
    let mut found: HashMap<(u32, Option<String>), usize> = HashMap::new();
    for _ in 0..GAMES {
        // Two positions of one game are often the same question twice.
        let mut depths_from_this_game = HashSet::new();
        for view in watchful_game(start, chance) {
            if G::moves_left(&view) <= most_moves_left
                && let Some(question) = Question::<G>::new(view, cache)
                && let Some(depth) = question.depth
                && depth <= G::FARTHEST_SIGHT
                && question.share(Choice::is_blunder) >= LEAST_SHARE_OF_BLUNDERS
                && !depths_from_this_game.contains(&depth)
            {
                let line = question.urgent_move().and_then(|mv| G::line_at(&question.view, mv));
                let wanted = match line {
                    Some(_) => QUESTIONS_ON_EACH_LINE,
                    None if depth <= 2 => 0,
                    None => QUESTIONS_AT_EACH_DEPTH,
                };
                let count = found.entry((depth, line)).or_default();
                if *count < wanted {
                    *count += 1;
                    depths_from_this_game.insert(depth);
                    questions.push(question);
                }
            }
        }
    }
    questions
}

/// The positions of a random game in which both sides block, and neither takes a win, so that it lasts.
fn watchful_game<G: BoardGame>(start: &G, chance: &mut Chance) -> Vec<G::View> {
    let mut views = Vec::new();
    let mut view = start.view();
    loop {
        let threats = G::threats(&view);
        let moves = if threats.is_empty() { G::moves(&view) } else { threats };
        let later_views = moves.iter().map(|mv| G::after(&view, mv));
        let next = chance.pick_any(later_views.filter(|next| !G::is_over(next)));
        views.push(view);
        match next {
            Some(next) => view = next,
            None => return views,
        }
    }
}
