//! Warnings about words and clues that were lost, or may not be played as they were meant.

use std::collections::BTreeSet;

use super::{LONGEST_CLUE, Reading};
use crate::prose::{count, list, quoted};
use crate::words::language::{LANGUAGES, Language};
use crate::words::letters::{is_separator, without_accent};
use crate::words::skipped::Reason;

pub fn skipped_lines(reading: &Reading) -> Option<String> {
    let first = reading.skipped.iter().find(|skipped| skipped.reason.is_a_loss())?;
    let lost_count = reading.skipped.iter().filter(|skipped| skipped.reason.is_a_loss()).count();
    let is_most_lost = lost_count > reading.word_count;

    let problem = if is_most_lost {
        "Most lines were skipped".to_owned()
    } else {
        let verb = if lost_count == 1 { "was" } else { "were" };
        format!("{} {verb} skipped", count(lost_count, "line"))
    };
    let remedy = if first.reason == Reason::Blocked && !reading.has_language {
        "If the list is not English, begin it with #language: and its code"
    } else if is_most_lost {
        "Put one word on each line, with any clue after a comma"
    } else {
        "Mend it, or leave it out"
    };
    Some(format!("{problem}: line {} {first}. {remedy}.", first.line))
}

pub fn cut_clue(reading: &Reading) -> Option<String> {
    let line = reading.suspect_lines.cut_clue?;
    Some(format!(
        "The clue on line {line} was cut short, or is on the blocklist. Reword it, in at most \
         {LONGEST_CLUE} characters."
    ))
}

/// A spelling checker's list has forms such as `apple's` beside `apple`.
pub fn possessive(reading: &Reading) -> Option<String> {
    for word in reading.words {
        if let Some(base) = word.strip_suffix("'s")
            && reading.words.contains(&base)
        {
            let remedy = "Leave such forms out, if that is not meant";
            return Some(format!("{} will be set as a word of its own. {remedy}.", quoted(word)));
        }
    }
    None
}

/// A program that cannot save a letter writes a question mark, so that `café` becomes `caf?`.
pub fn lost_letter(reading: &Reading) -> Option<String> {
    let word = reading.words.iter().find(|word| word.ends_with('?') && !is_question(word))?;
    let word = quoted(word);
    Some(format!("{word} may have lost a letter when the file was saved. Save it as UTF-8."))
}

fn is_question(text: &str) -> bool {
    text.contains([' ', '¿'])
}

/// The list names no language, but its letters fit some in which that makes a difference.
pub fn missing_language(reading: &Reading) -> Option<String> {
    if reading.has_language {
        return None;
    }
    let characters = reading.words.iter().flat_map(|word| word.chars());
    let letters: BTreeSet<char> = characters.filter(|&c| !is_separator(c)).collect();

    let mut codes = Vec::new();
    let mut examples = Vec::new();
    for language in &LANGUAGES {
        if letters.iter().all(|&letter| language.uses(letter))
            && let Some(letter) = letters.iter().find(|&&letter| is_special_in(language, letter))
        {
            codes.push(language.code);
            examples.push(letter);
        }
    }

    let letter = examples.first()?;
    let remedy = format!("Begin the list with #language: {}", list(codes, "or"));
    Some(format!("With no language, {letter} is not played as its language has it. {remedy}."))
}

/// Whether a language plays a letter differently from a list that has no language.
fn is_special_in(language: &Language, letter: char) -> bool {
    let keeps_accent = language.alphabet.contains(letter) && without_accent(letter) != letter;
    keeps_accent || language.respells(letter)
}
