//! The built-in words of the languages other than English.

use super::language::{Language, LanguageChoice};
use super::list::WordList;
use super::spelling::Spelling;

/// What a game wants as the clue of such a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInClue {
    /// The name of the word's category, in the same language.
    Category,
    EnglishMeaning,
}

/// One line of a language's file: `category=its name: word=meaning, word=meaning`.
struct Group {
    category: &'static str,
    own_name: &'static str,
    words: &'static str,
}

fn text_of(language: &Language) -> &'static str {
    match language.code {
        "es" => include_str!("../../assets/words/languages/es.txt"),
        "fr" => include_str!("../../assets/words/languages/fr.txt"),
        "de" => include_str!("../../assets/words/languages/de.txt"),
        "it" => include_str!("../../assets/words/languages/it.txt"),
        "pt" => include_str!("../../assets/words/languages/pt.txt"),
        "nl" => include_str!("../../assets/words/languages/nl.txt"),
        "sv" => include_str!("../../assets/words/languages/sv.txt"),
        "fi" => include_str!("../../assets/words/languages/fi.txt"),
        "da" => include_str!("../../assets/words/languages/da.txt"),
        "pl" => include_str!("../../assets/words/languages/pl.txt"),
        "tr" => include_str!("../../assets/words/languages/tr.txt"),
        "el" => include_str!("../../assets/words/languages/el.txt"),
        "ru" => include_str!("../../assets/words/languages/ru.txt"),
        "uk" => include_str!("../../assets/words/languages/uk.txt"),
        "he" => include_str!("../../assets/words/languages/he.txt"),
        _ => "",
    }
}

fn groups(language: &Language) -> Vec<Group> {
    let mut groups = Vec::new();
    for line in text_of(language).lines() {
        if let Some((names, words)) = line.split_once(": ")
            && let Some((category, own_name)) = names.split_once('=')
        {
            groups.push(Group { category, own_name, words });
        }
    }
    groups
}

pub fn list(language: &'static Language, clue: BuiltInClue) -> WordList {
    let spelling = Spelling::loose(LanguageChoice(Some(language)));
    let mut list = WordList::new(spelling.language);
    for group in groups(language) {
        for (word, meaning) in group.words.split(", ").filter_map(|pair| pair.split_once('=')) {
            let clue = match clue {
                BuiltInClue::Category => group.own_name,
                BuiltInClue::EnglishMeaning => meaning,
            };
            list.push(&spelling.lower_case(word), word, clue);
        }
    }
    list.count_letters();
    list
}

/// What a language calls a category.
pub fn category_name(language: &Language, category: &str) -> Option<&'static str> {
    let group = groups(language).into_iter().find(|group| group.category == category)?;
    Some(group.own_name)
}
