//! What only a board game can do: puzzles, exams, and the details of each move.

use super::adviser::AnyAdviser;
use super::history::{History, Playable};
use crate::ai::course::Lesson;
use crate::ai::{BoardGame, DetailedAnalysis, Distance, MOST_DETAILED, MoveDetails, Reason};
use crate::arena::exam::{Exam, ExamOptions, Grade};
use crate::arena::tournament::Referee;
use crate::arena::{Cores, Progress};
use crate::bot::Api;
use crate::error::Result;
use crate::game::{Chance, Player, Rating, Settings, Value};
use crate::play::variant::Variant;
use crate::stop::{Stop, Stoppable};

/// A position with more moves than this has them rated all at once. Such moves are quick to rate,
/// and slow to list again and again.
const MOST_RATED_SINGLY: usize = 64;

/// A board game, before anyone sits down to it.
pub trait AnyBoardGame: Sync {
    /// What each of the first puzzles teaches.
    fn lessons(&self) -> &'static [&'static str];

    /// The level of the puzzle that is the game's daily round.
    fn daily_level(&self) -> u32;

    fn find_puzzle(&self, level: u32, chance: &mut Chance, stop: &Stop) -> Result<FoundPuzzle>;

    /// The other referee whose bots can play this variant.
    fn api(&self, variant: &Variant) -> Option<Api>;

    /// The lessons of the course that are taught on this game.
    fn course(&self) -> &'static [Lesson];

    /// The settings and the deal of a game that begins in a written position, which is not the end.
    fn beginning_at(&self, position: &str, given: &Settings) -> Result<(Settings, String)>;

    /// What plays the games of a tournament.
    fn referee(&self) -> &'static dyn Referee;

    /// Proves the positions in which players are to be graded.
    fn examiner(
        &self,
        variant: &Variant,
        options: ExamOptions,
        progress: Progress,
    ) -> Result<Box<dyn Examiner>>;
}

/// A puzzle that the solver has proved.
pub struct FoundPuzzle {
    pub settings: Settings,
    pub deal: String,
    pub goal: Value,
    pub is_one_move: bool,
    pub best_move: String,
    pub rating: u32,
    pub theme: &'static str,
}

/// An examiner grades one player after another, in the same positions.
pub trait Examiner {
    fn grade(&mut self, player: &Player, cores: &Cores, progress: Progress) -> Grade;
}

impl<G: BoardGame> Examiner for Exam<G> {
    fn grade(&mut self, player: &Player, cores: &Cores, progress: Progress) -> Grade {
        Exam::grade(self, player, cores, progress)
    }
}

/// What is known of a move, with the short name that a list gives it.
pub struct LabelledMove {
    pub label: String,
    pub details: MoveDetails<String>,
}

/// All that slow work can add to a move's rating.
#[derive(Clone, Debug, Default)]
pub struct Insight {
    /// The rating's clause, with the exact length of a win. It is `None` where that is not proved.
    pub why: Option<String>,
    pub distance: Option<Distance>,
    pub reason: Reason,
    /// Where on the board the move is made.
    pub place: Option<usize>,
}

/// The work on a board game's last position, a little at a time, so that the screen can show each part.
pub trait AnyBoardAdviser {
    /// Rates one more move. Returns whether all are now rated.
    fn rate_next_move(&mut self, stop: &Stop) -> Stoppable<bool>;

    /// Finds out more about the moves. Returns whether there is no more to find.
    fn add_details(&mut self, stop: &Stop) -> Stoppable<bool>;

    /// The details that have been found so far, with the best move first.
    fn details(&self) -> Vec<LabelledMove>;

    /// See [`BoardGame::quickest`]. This is about the position after `ply` moves.
    fn quickest(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>>;

    /// Looks deeply into a move, in its written form, in the position after `ply` others.
    fn insight(&mut self, ply: usize, mv: &str, stop: &Stop) -> Stoppable<Insight>;

    /// The position after `ply` moves, as `analyze` reads it.
    fn notation(&self, ply: usize) -> String;
}

impl<G: Playable + BoardGame> AnyBoardAdviser for History<G> {
    fn rate_next_move(&mut self, stop: &Stop) -> Stoppable<bool> {
        let view = self.now().view();
        let moves = G::moves(&view);
        if moves.len() > MOST_RATED_SINGLY {
            self.rate_every_move(stop)?;
            return Ok(true);
        }

        let ratings = &mut self.findings.ratings;
        let Some(mv) = moves.get(ratings.len()) else { return Ok(true) };
        let rating = stop.unless_stopped(G::rate_move(&view, mv, &mut self.advice_cache, stop))?;
        let Some(rating) = rating else { return Ok(true) };
        ratings.push(rating);
        Ok(ratings.len() == moves.len())
    }

    fn add_details(&mut self, stop: &Stop) -> Stoppable<bool> {
        let view = self.now().view();
        let cache = &mut self.advice_cache;
        if let Some(details) = &mut self.findings.details {
            // The distances come last, since they can take the longest.
            if !details.has_all_traps() {
                details.add_traps::<G>(&view, cache, stop)?;
            } else if !details.has_all_distances() {
                details.add_distance::<G>(&view, cache, stop)?;
            } else {
                details.put_traps_first();
                details.put_quickest_first();
                return Ok(true);
            }
            return Ok(false);
        }

        // The values and the weights come first, since the board shows them.
        let weights = G::weights(&view, cache, stop);
        let analysis = stop.unless_stopped(G::rate(&view, cache, stop))?;
        self.findings.details = Some(DetailedAnalysis::new(&analysis, &weights));
        self.findings.weights = weights;
        self.findings.ratings = analysis.moves;
        Ok(false)
    }

    fn details(&self) -> Vec<LabelledMove> {
        let Some(analysis) = &self.findings.details else { return Vec::new() };
        let with_label = |details: &MoveDetails<G::Move>| LabelledMove {
            label: self.now().label(&details.rating.mv),
            details: details.as_text(),
        };
        analysis.moves.iter().take(MOST_DETAILED).map(with_label).collect()
    }

    fn quickest(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        let view = self.positions[ply].view();
        let best = stop.unless_stopped(G::quickest(&view, &mut self.advice_cache, stop))?;
        Ok(best.map(|rating| rating.renamed(ToString::to_string)))
    }

    fn insight(&mut self, ply: usize, mv: &str, stop: &Stop) -> Stoppable<Insight> {
        let before = &self.positions[ply];
        let Ok(mv) = before.read(mv) else { return Ok(Insight::default()) };
        let Ok(after) = before.play(&mv) else { return Ok(Insight::default()) };
        let measured = G::measure(&before.view(), &mv, &mut self.advice_cache, stop)?;
        Ok(Insight {
            distance: measured.as_ref().map(|measured| measured.distance),
            why: measured.map(|measured| measured.rating.why),
            place: G::place_of(&before.view(), &mv),
            reason: after.reason(&mut self.advice_cache, stop)?,
        })
    }

    fn notation(&self, ply: usize) -> String {
        G::notation(&self.positions[ply].view())
    }
}
