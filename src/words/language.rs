//! The languages that a list can be in. Each is a few lines of data.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::files::USUAL_COUNTRY;

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    /// The language's name for itself, in lower case.
    pub own_name: &'static str,
    /// The letters of the alphabet, in its order, with those that only loan words have.
    pub alphabet: &'static str,
    /// Letters with accents, which are the same as those without unless spelling is strict.
    pub accented: &'static str,
    /// Each letter that is written as two in capitals or in a crossword, with those two.
    pub ligatures: &'static [(char, &'static str)],
    /// The form that a letter has at the end of a word, and its ordinary form.
    pub finals: &'static [(char, char)],
    /// Whether the capital of i is İ, and the capital of ı is I.
    pub keeps_dot: bool,
    /// The internet domain of a country that speaks it, which guides the guess at a file's encoding.
    pub country: &'static str,
    /// What a spreadsheet in this language calls its column of words.
    pub word_heading: &'static str,
    /// What a spreadsheet in this language calls its column of clues.
    pub clue_heading: &'static str,
}

/// What a language has unless its entry in [`LANGUAGES`] says otherwise.
const DEFAULTS: Language = Language {
    code: "",
    name: "",
    own_name: "",
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    accented: "",
    ligatures: &[],
    finals: &[],
    keeps_dot: false,
    country: USUAL_COUNTRY,
    word_heading: "",
    clue_heading: "",
};

pub static LANGUAGES: [Language; 16] = [
    Language {
        code: "en",
        name: "English",
        own_name: "english",
        accented: "é",
        word_heading: "word",
        clue_heading: "clue",
        ..DEFAULTS
    },
    Language {
        code: "es",
        name: "Spanish",
        own_name: "español",
        alphabet: "abcdefghijklmnñopqrstuvwxyz",
        accented: "áéíóúü",
        word_heading: "palabra",
        clue_heading: "pista",
        ..DEFAULTS
    },
    Language {
        code: "fr",
        name: "French",
        own_name: "français",
        accented: "àâçéèêëîïôùûüÿ",
        ligatures: &[('œ', "oe"), ('æ', "ae")],
        word_heading: "mot",
        clue_heading: "indice",
        ..DEFAULTS
    },
    Language {
        code: "de",
        name: "German",
        own_name: "deutsch",
        alphabet: "abcdefghijklmnopqrstuvwxyzäöü",
        ligatures: &[('ß', "ss")],
        word_heading: "wort",
        clue_heading: "hinweis",
        ..DEFAULTS
    },
    Language {
        code: "it",
        name: "Italian",
        own_name: "italiano",
        accented: "àèéìòù",
        word_heading: "parola",
        clue_heading: "indizio",
        ..DEFAULTS
    },
    Language {
        code: "pt",
        name: "Portuguese",
        own_name: "português",
        accented: "áàâãçéêíóôõú",
        word_heading: "palavra",
        clue_heading: "dica",
        ..DEFAULTS
    },
    Language {
        code: "nl",
        name: "Dutch",
        own_name: "nederlands",
        accented: "éèëïöü",
        ligatures: &[('ĳ', "ij")],
        word_heading: "woord",
        clue_heading: "aanwijzing",
        ..DEFAULTS
    },
    Language {
        code: "sv",
        name: "Swedish",
        own_name: "svenska",
        alphabet: "abcdefghijklmnopqrstuvwxyzåäö",
        accented: "é",
        word_heading: "ord",
        clue_heading: "ledtråd",
        ..DEFAULTS
    },
    Language {
        code: "fi",
        name: "Finnish",
        own_name: "suomi",
        alphabet: "abcdefghijklmnopqrstuvwxyzåäö",
        accented: "šž",
        word_heading: "sana",
        clue_heading: "vihje",
        ..DEFAULTS
    },
    Language {
        code: "da",
        name: "Danish",
        own_name: "dansk",
        alphabet: "abcdefghijklmnopqrstuvwxyzæøå",
        accented: "é",
        word_heading: "ord",
        clue_heading: "ledetråd",
        ..DEFAULTS
    },
    Language {
        code: "pl",
        name: "Polish",
        own_name: "polski",
        country: "pl",
        alphabet: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
        word_heading: "słowo",
        clue_heading: "podpowiedź",
        ..DEFAULTS
    },
    Language {
        code: "tr",
        name: "Turkish",
        own_name: "türkçe",
        country: "tr",
        alphabet: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
        accented: "âîû",
        keeps_dot: true,
        word_heading: "kelime",
        clue_heading: "ipucu",
        ..DEFAULTS
    },
    Language {
        code: "el",
        name: "Greek",
        own_name: "ελληνικά",
        country: "gr",
        alphabet: "αβγδεζηθικλμνξοπρστυφχψω",
        accented: "άέήίόύώϊϋΐΰ",
        word_heading: "λέξη",
        clue_heading: "ορισμός",
        ..DEFAULTS
    },
    Language {
        code: "ru",
        name: "Russian",
        own_name: "русский",
        country: "ru",
        alphabet: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        word_heading: "слово",
        clue_heading: "подсказка",
        ..DEFAULTS
    },
    Language {
        code: "uk",
        name: "Ukrainian",
        own_name: "українська",
        country: "ua",
        alphabet: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        word_heading: "слово",
        clue_heading: "підказка",
        ..DEFAULTS
    },
    Language {
        code: "he",
        name: "Hebrew",
        own_name: "עברית",
        country: "il",
        alphabet: "אבגדהוזחטיכלמנסעפצקרשת",
        finals: &[('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')],
        word_heading: "מילה",
        clue_heading: "רמז",
        ..DEFAULTS
    },
];

/// The codes, after the empty one that stands for no language.
pub static CODES: [&str; LANGUAGES.len() + 1] = {
    let mut codes = [""; LANGUAGES.len() + 1];
    // A `for` loop cannot be run at compile time.
    let mut index = 0;
    while index < LANGUAGES.len() {
        codes[index + 1] = LANGUAGES[index].code;
        index += 1;
    }
    codes
};

impl Language {
    /// Finds a language by its code, with or without a country as in `pt-BR`, or by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let without_country = name.trim().split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.is_called(without_country))
    }

    fn is_called(&self, name: &str) -> bool {
        let is_own_name = self.own_name == name.to_lowercase();
        is_own_name || self.code.eq_ignore_ascii_case(name) || self.name.eq_ignore_ascii_case(name)
    }

    /// Whether a lower-case letter can occur in the language's words.
    pub fn uses(&self, letter: char) -> bool {
        self.alphabet.contains(letter) || self.accented.contains(letter) || self.respells(letter)
    }

    /// Whether a letter is played as something else, as a ligature or a final form is.
    pub fn respells(&self, letter: char) -> bool {
        let is_ligature = self.ligatures.iter().any(|&(ligature, _)| ligature == letter);
        is_ligature || self.ordinary_form(letter).is_some()
    }

    /// The ordinary form of a letter, if it is a form that only ends a word.
    pub fn ordinary_form(&self, letter: char) -> Option<char> {
        let &(_, ordinary) = self.finals.iter().find(|&&(final_form, _)| final_form == letter)?;
        Some(ordinary)
    }
}

/// A language or none, which a setting or a deal stores as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageChoice(pub Option<&'static Language>);

impl LanguageChoice {
    /// The language's code, which is empty for no language.
    pub fn code(self) -> &'static str {
        match self.0 {
            Some(language) => language.code,
            None => "",
        }
    }

    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    pub fn name(self) -> &'static str {
        self.0.map_or("(none)", |language| language.name)
    }

    /// The next language or the one before, round the ends. No language comes before the first.
    pub fn stepped(self, step: isize) -> Self {
        let index = CODES.iter().position(|&code| code == self.code()).unwrap_or(0);
        let next = (index as isize + step).rem_euclid(CODES.len() as isize);
        Self(Language::named(CODES[next as usize]))
    }

    /// Whether the English dictionary and blocklist apply.
    pub fn is_english(self) -> bool {
        matches!(self.code(), "" | "en")
    }
}

impl Serialize for LanguageChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for LanguageChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Ok(Self(Language::named(&code)))
    }
}
