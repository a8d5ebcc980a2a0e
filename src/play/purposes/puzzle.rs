//! A lesson or a rated puzzle: a proved position of a board game, with a result to reach against the
//! best defence. `course.rs` chooses the next one, and keeps the player's rating.

use std::rc::Rc;

use super::course::{self, ChosenPuzzle, Try};
use super::purpose::{Demand, Purpose, Sequel};
use super::result::{Ending, GameResult};
use crate::error::{Result, bail};
use crate::game::{Chance, PlayerOptions, Roster, SavedPurpose, Seat, Status, Value, fingerprint};
use crate::play::erased::{FoundPuzzle, PlayedMove};
use crate::play::{GameKind, Match, MatchConfig};
use crate::stop::Stop;
use crate::storage::{Course, Filing, PuzzleId, Records};

/// A puzzle whose rating is this near to the player's will do.
const NEAR_ENOUGH: u32 = 150;
/// No more puzzles than this are made in search of one.
const MOST_CANDIDATES: usize = 4;

/// Where an unfinished puzzle is saved. Each slot holds one puzzle of a game at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// This holds the next puzzle of the player's course, which must be finished before another.
    Course,
    /// A lesson that is played again has a slot of its own, and so leaves the course alone.
    Replay { level: u32 },
}

impl Slot {
    /// The id of the match in this slot.
    pub fn id(self, kind: &GameKind) -> String {
        match self {
            Self::Course => format!("puzzle-{}", kind.info.id),
            Self::Replay { level } => format!("lesson-{}-{}", level + 1, kind.info.id),
        }
    }
}

pub(super) struct Puzzle {
    /// The levels count from 0, and the first few are the lessons.
    pub level: u32,
    /// The player solves the puzzle by reaching this result.
    pub goal: Value,
    /// Where finding the one right move is enough, this is that move's fingerprint.
    pub only_move: Option<u32>,
    /// Without a rating of its own, a puzzle has that of its level.
    pub rating: Option<u32>,
    pub theme: Option<String>,
    /// What each of the game's lessons teaches.
    pub lessons: &'static [&'static str],
    pub slot: Slot,
}

/// Makes the puzzle that has this level and seed, for the player of this name.
pub fn deal(
    kind: &'static GameKind,
    chosen: ChosenPuzzle,
    slot: Slot,
    name: &str,
    stop: &Stop,
) -> Result<Match> {
    set_out(kind, chosen, find(kind, chosen, stop)?, slot, name)
}

/// Makes a new puzzle for the course. A level only says roughly how hard its puzzles are, so a few are
/// tried, and the one that is nearest to the player's rating is taken.
pub fn deal_near_rating(
    kind: &'static GameKind,
    course: &Course,
    name: &str,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<Match> {
    let lesson_count = kind.lessons().len() as u32;
    let wanted = course::rating(course);
    let mut chosen = ChosenPuzzle {
        level: course::level_to_try(course, lesson_count, chance),
        seed: chance.bits(),
    };
    let mut found = find(kind, chosen, stop)?;
    let mut level = chosen.level;
    let mut latest_rating = found.rating;
    for _ in 1..MOST_CANDIDATES {
        if found.rating.abs_diff(wanted) <= NEAR_ENOUGH {
            break;
        }
        level = course::corrected_level(level, latest_rating, wanted, lesson_count);
        let next = ChosenPuzzle { level, seed: chance.bits() };
        let candidate = find(kind, next, stop)?;
        latest_rating = candidate.rating;
        if candidate.rating.abs_diff(wanted) < found.rating.abs_diff(wanted) {
            chosen = next;
            found = candidate;
        }
    }
    set_out(kind, chosen, found, Slot::Course, name)
}

fn find(kind: &GameKind, chosen: ChosenPuzzle, stop: &Stop) -> Result<FoundPuzzle> {
    let Some(board_game) = kind.board_game else { bail!("{} has no puzzles", kind.info.title) };
    board_game.find_puzzle(chosen.level, &mut Chance::new(chosen.seed), stop)
}

fn set_out(
    kind: &'static GameKind,
    ChosenPuzzle { level, seed }: ChosenPuzzle,
    found: FoundPuzzle,
    slot: Slot,
    name: &str,
) -> Result<Match> {
    let is_lesson = (level as usize) < kind.lessons().len();
    let puzzle = Puzzle {
        level,
        goal: found.goal,
        only_move: if found.is_one_move { Some(short_fingerprint(&found.best_move)) } else { None },
        rating: if is_lesson { None } else { Some(found.rating) },
        theme: Some(found.theme.to_owned()),
        lessons: kind.lessons(),
        slot,
    };

    let variant = kind.variant(&found.settings)?;
    let players = PlayerOptions { name: name.to_owned(), ..variant.players.clone() };
    Match::new(MatchConfig {
        kind,
        id: slot.id(kind),
        variant,
        roster: Roster::of(&players, Seat::First),
        purpose: Rc::new(puzzle),
        deal: found.deal,
        seed,
    })
}

/// The same puzzle from its start. It counts as assisted, and does not move the rating.
pub fn try_again(game: &Match) -> Match {
    game.branch(0, game.config().clone())
}

/// The level of a match, if it is a puzzle.
pub fn level_of(game: &Match) -> Option<u32> {
    match game.purpose().saved() {
        SavedPurpose::Puzzle { level, .. } => Some(level),
        _ => None,
    }
}

/// A save holds this in place of the move, so that a glance at the file does not give the answer.
fn short_fingerprint(mv: &str) -> u32 {
    fingerprint(mv) as u32
}

impl Puzzle {
    fn rating(&self) -> u32 {
        self.rating.unwrap_or(course::rating_of_level(self.level))
    }

    fn lesson(&self) -> Option<&'static str> {
        self.lessons.get(self.level as usize).copied()
    }
}

impl Purpose for Puzzle {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Puzzle {
            level: self.level,
            goal: self.goal,
            only_move: self.only_move,
            rating: self.rating,
            theme: self.theme.clone(),
        }
    }

    fn filing(&self) -> Option<Filing> {
        Some(Filing::SharedFile)
    }

    /// A second try stays the same match, since [`course::enter`] sees that it is the same puzzle.
    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        None
    }

    fn occasion(&self) -> Option<String> {
        Some(match self.lesson() {
            Some(_) => format!("lesson {}", self.level + 1),
            None => format!("puzzle, rated {}", self.rating()),
        })
    }

    fn is_challenge(&self) -> bool {
        true
    }

    fn task(&self) -> Option<String> {
        let task = match self.goal {
            Value::Win if self.only_move.is_some() => "Find the only move that wins.",
            Value::Win => "Win from here.",
            Value::Draw | Value::Loss => "Find the only move that saves the game.",
        };
        Some(match self.lesson() {
            Some(lesson) => format!("{task} {lesson}"),
            None => task.to_owned(),
        })
    }

    fn demand(&self) -> Option<Demand> {
        let teaches_a_win = self.lesson().is_some() && self.goal == Value::Win;
        Some(if teaches_a_win { Demand::QuickestWin } else { Demand::Keep(self.goal) })
    }

    fn ending(&self, status: Status, moves: &[PlayedMove]) -> Option<Ending> {
        // A puzzle that asks for the only right move is solved as soon as that is played.
        if let [first_move] = moves
            && self.only_move == Some(short_fingerprint(&first_move.text))
        {
            return Some(Ending::Puzzle { is_solved: true });
        }
        // Otherwise it is judged when its game is over. The player always has the first seat.
        let result = status.value_for(Seat::First)?;
        Some(Ending::Puzzle { is_solved: result >= self.goal })
    }

    fn enter(&self, result: &GameResult, records: &mut Records) -> Option<String> {
        let game = result.info.id;
        let puzzle = PuzzleId { level: self.level, seed: format!("{:x}", result.seed) };
        // A lesson that is only played again counts for nothing.
        if self.lesson().is_some() && course::has_passed(&course::of(records, game), &puzzle) {
            return None;
        }
        let is_solved = result.ending == Ending::Puzzle { is_solved: true };
        course::enter(
            records,
            game,
            Try {
                puzzle,
                rating: self.rating(),
                theme: self.theme.clone(),
                is_solved,
                is_assisted: result.is_assisted,
            },
        )
    }

    fn sequel(&self, ending: Ending, _missed_words: usize) -> Option<Sequel> {
        let is_solved = ending == Ending::Puzzle { is_solved: true };
        let next_level = self.level.saturating_add(1);
        if !is_solved {
            Some(Sequel::SamePuzzle)
        } else if (next_level as usize) < self.lessons.len() {
            Some(Sequel::Lesson { level: next_level })
        } else {
            Some(Sequel::NextPuzzle)
        }
    }

    fn refusal_to_delete(&self, is_assisted: bool) -> Option<&'static str> {
        if self.slot == Slot::Course && !is_assisted {
            Some(
                "This puzzle counts towards your rating, so it cannot be deleted. Play it to its end.",
            )
        } else {
            None
        }
    }
}
