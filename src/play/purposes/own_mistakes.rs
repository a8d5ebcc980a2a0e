//! A position from one of the player's own games, in which they went wrong. It comes back as a
//! puzzle until they find a good move there without help.

use std::rc::Rc;

use super::course;
use super::daily;
use super::purpose::{Demand, Purpose, Sequel};
use super::result::{Ending, GameResult};
use crate::error::Result;
use crate::game::{
    DIFFICULTY, Difficulty, OPPONENT, Roster, SavedPurpose, Seat, Settings, Status, Value,
    fingerprint,
};
use crate::play::erased::{GameHistory, PlayedMove};
use crate::play::{GameKind, Match, MatchConfig, Review};
use crate::stop::Stop;
use crate::storage::{Filing, Played, Records};

pub(super) struct OwnMistake;

/// The id of the one such match that a game can have under way.
pub fn id(kind: &GameKind) -> String {
    format!("mistake-{}", kind.info.id)
}

/// The recent games that may hold a mistake which is still to be put right, the latest first.
pub fn games_to_mend(records: &Records, game: &str) -> Vec<Played> {
    let course = course::of(records, game);
    let is_waiting = |played: &&Played| {
        played.game == game
            && played.opponent != daily::OPPONENT
            && played.result != Value::Win
            && !course::is_mended(&course, fingerprint(&played.id))
    };
    records.recent.iter().filter(is_waiting).cloned().collect()
}

pub fn is_from(puzzle: &Match, played: &Played) -> bool {
    puzzle.config().seed == fingerprint(&played.id)
}

/// The puzzle that a past game gives the player who sat in `seat`, if a better move of theirs is proved.
pub fn deal(mut past: Match, seat: Seat, stop: &Stop) -> Result<Option<Match>> {
    let review = Review::judged(&mut past, stop)?;
    let is_own_mistake = |&ply: &usize| {
        let better = review.judgement(ply).and_then(|judgement| judgement.better.as_ref());
        past.turn_at(ply) == Some(seat) && better.is_some_and(|better| better.value.is_some())
    };
    let ply =
        review.turning_point.filter(is_own_mistake).or((0..past.plies()).rfind(is_own_mistake));
    let kind = past.kind();
    let (Some(ply), Some(board_game), GameHistory::Board(history)) =
        (ply, kind.board_game, &past.history)
    else {
        return Ok(None);
    };

    let given = past.variant().settings.clone();
    let given = given.with(&Settings::only(&OPPONENT, "computer"));
    let given = given.with(&Settings::only(&DIFFICULTY, Difficulty::Optimal.name()));
    let (settings, deal) = board_game.beginning_at(&history.notation(ply), &given)?;
    let variant = kind.variant(&settings)?;
    let mut roster = Roster::of(&variant.players, Seat::First);
    if let Some(player) = past.roster().player(seat) {
        roster = roster.with_player(Seat::First, player.clone());
    }
    // The seed tells the records which game the mistake came from.
    let seed = fingerprint(&past.config().id);
    let purpose = Rc::new(OwnMistake);
    Match::new(MatchConfig { kind, id: id(kind), variant, roster, purpose, deal, seed }).map(Some)
}

impl Purpose for OwnMistake {
    fn saved(&self) -> SavedPurpose {
        SavedPurpose::Mistake
    }

    fn filing(&self) -> Option<Filing> {
        Some(Filing::SharedFile)
    }

    fn another_go(&self) -> Option<Rc<dyn Purpose>> {
        None
    }

    fn occasion(&self) -> Option<String> {
        Some("from your own game".to_owned())
    }

    fn is_challenge(&self) -> bool {
        true
    }

    fn task(&self) -> Option<String> {
        Some("You went wrong here. Find a better move.".to_owned())
    }

    fn demand(&self) -> Option<Demand> {
        Some(Demand::OneGoodMove)
    }

    /// A move that ends the game is never checked. It is good unless it loses.
    fn ending(&self, status: Status, _: &[PlayedMove]) -> Option<Ending> {
        let result = status.value_for(Seat::First)?;
        Some(Ending::Puzzle { is_solved: result != Value::Loss })
    }

    fn enter(&self, result: &GameResult, records: &mut Records) -> Option<String> {
        let is_mended = result.ending == Ending::Puzzle { is_solved: true } && !result.is_assisted;
        course::enter_own_mistake(records, result.info.id, result.seed, is_mended);
        let news =
            if is_mended { "That mistake is put right." } else { "This one will come back." };
        Some(news.to_owned())
    }

    fn sequel(&self, ending: Ending, _missed_words: usize) -> Option<Sequel> {
        let is_solved = ending == Ending::Puzzle { is_solved: true };
        Some(if is_solved { Sequel::NextPuzzle } else { Sequel::SamePuzzle })
    }
}
