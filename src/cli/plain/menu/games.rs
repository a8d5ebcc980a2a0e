//! Choosing a game by its digit or name, a puzzle, or an unfinished game.

use std::cmp::Ordering;

use super::question::{ask, given_or_asked};
use crate::cli::console::say;
use crate::error::{Result, bail};
use crate::play::purposes::course;
use crate::play::{Catalog, GameKind, Match};
use crate::prose::{count, quoted};
use crate::session::{Session, Start};

/// The digit of the game at this place in the catalog. The first bonus game has 0, and later ones none.
pub fn digit(index: usize) -> String {
    match index.cmp(&Catalog::MAIN_GAMES) {
        Ordering::Less => (index + 1).to_string(),
        Ordering::Equal => "0".to_owned(),
        Ordering::Greater => String::new(),
    }
}

/// The game whose digit, id or title a word is.
pub fn named(word: &str, catalog: Catalog) -> Option<&'static GameKind> {
    for (index, kind) in catalog.iter().enumerate() {
        let names = [&digit(index), kind.info.id, kind.info.title];
        if names.iter().any(|name| name.eq_ignore_ascii_case(word)) {
            return Some(kind);
        }
    }
    None
}

/// The words are a game, and perhaps the number of one of its lessons.
pub fn choose_puzzle(words: &[String], session: &mut Session) -> Result<Option<Start>> {
    let question = "Type a game's number, and after it a lesson's to play that again:";
    let words = given_or_asked(words, question, || list_courses(session))?;
    let Some(game) = words.first() else { return Ok(None) };
    let Some(kind) = named(game, session.catalog).filter(|kind| kind.is_board_game()) else {
        bail!("{} has no puzzles. Type 7 to hear which games have.", quoted(game));
    };
    match words.get(1) {
        // No lesson has the number 0, so a word that is no number is told which are open.
        Some(number) => session.numbered_lesson(kind, number.parse().unwrap_or(0)).map(Some),
        None => Ok(Some(Start::Puzzle { kind })),
    }
}

fn list_courses(session: &mut Session) -> Result<()> {
    let records = session.storage.records();
    for (index, kind) in session.catalog.iter().enumerate() {
        if kind.is_board_game() {
            let course = course::of(&records, kind.info.id);
            let lessons = kind.lessons().len();
            let done = lessons.min(course.reached as usize);
            let progress =
                format!("{done} of {lessons} lessons done, rated {}", course::rating(&course));
            say(format!("{} {}: {progress}.", digit(index), kind.info.title))?;
        }
    }
    Ok(())
}

fn about(game: &Match) -> String {
    let mut parts = vec![game.variant().name.clone()];
    parts.extend(game.purpose().occasion());
    parts.push(format!("{} made", count(game.plies(), "move")));
    parts.join(", ")
}

/// If there are several unfinished games, all are listed, and the player is asked which.
pub fn choose_unfinished(session: &mut Session) -> Result<Option<Start>> {
    let saves = session.saves();
    match saves.as_slice() {
        [] => bail!("there is nothing to continue."),
        [only] => return Ok(Some(Start::Saved(only.name.clone()))),
        _ => {}
    }
    for (index, save) in saves.iter().enumerate() {
        let about = match session.preview(&save.name) {
            Some(game) => about(&game),
            None => "it cannot be opened".to_owned(),
        };
        say(format!("{} {}: {about}.", index + 1, session.catalog.title(&save.game)))?;
    }

    let answer = ask("Type a game's number, or nothing to go back:")?.unwrap_or_default().join(" ");
    if answer.is_empty() {
        return Ok(None);
    }
    match answer.parse::<usize>() {
        Ok(number) if (1..=saves.len()).contains(&number) => {
            Ok(Some(Start::Saved(saves[number - 1].name.clone())))
        }
        _ => bail!(
            "{} is not a number from 1 to {}. Type c to hear them again.",
            quoted(&answer),
            saves.len()
        ),
    }
}
