//! The languages that a list can be in. Each is a few lines of data.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    /// In lower case.
    pub own_name: &'static str,
    /// The letters of the alphabet, in its order, with those that only loan words have.
    pub alphabet: &'static str,
    /// Letters with accents, which are the same as those without unless spelling is strict.
    pub accented: &'static str,
    /// What is written as two letters in capitals, or in a crossword.
    pub ligatures: &'static [(char, &'static str)],
    /// The form that a letter has at the end of a word, and its ordinary form.
    pub finals: &'static [(char, char)],
    /// Whether the capital of i is İ, and I is that of ı.
    pub keeps_dot: bool,
    /// What a spreadsheet calls its columns of words and of clues.
    pub headings: [&'static str; 2],
}

const fn language(
    [code, name, own_name]: [&'static str; 3],
    [alphabet, accented]: [&'static str; 2],
    headings: [&'static str; 2],
) -> Language {
    let (ligatures, finals, keeps_dot) = (&[], &[], false);
    Language { code, name, own_name, alphabet, accented, ligatures, finals, keeps_dot, headings }
}

const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";

#[rustfmt::skip]
pub static LANGUAGES: [Language; 16] = [
    language(["en", "English", "english"], [A_TO_Z, "é"], ["word", "clue"]),
    language(["es", "Spanish", "español"], ["abcdefghijklmnñopqrstuvwxyz", "áéíóúü"], ["palabra", "pista"]),
    Language { ligatures: &[('œ', "oe"), ('æ', "ae")],
        ..language(["fr", "French", "français"], [A_TO_Z, "àâçéèêëîïôùûüÿ"], ["mot", "indice"]) },
    Language { ligatures: &[('ß', "ss")],
        ..language(["de", "German", "deutsch"], ["abcdefghijklmnopqrstuvwxyzäöü", ""], ["wort", "hinweis"]) },
    language(["it", "Italian", "italiano"], [A_TO_Z, "àèéìòù"], ["parola", "indizio"]),
    language(["pt", "Portuguese", "português"], [A_TO_Z, "áàâãçéêíóôõú"], ["palavra", "dica"]),
    Language { ligatures: &[('ĳ', "ij")],
        ..language(["nl", "Dutch", "nederlands"], [A_TO_Z, "éèëïöü"], ["woord", "aanwijzing"]) },
    language(["sv", "Swedish", "svenska"], ["abcdefghijklmnopqrstuvwxyzåäö", "é"], ["ord", "ledtråd"]),
    language(["fi", "Finnish", "suomi"], ["abcdefghijklmnopqrstuvwxyzåäö", "šž"], ["sana", "vihje"]),
    language(["da", "Danish", "dansk"], ["abcdefghijklmnopqrstuvwxyzæøå", "é"], ["ord", "ledetråd"]),
    language(["pl", "Polish", "polski"], ["aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", ""], ["słowo", "podpowiedź"]),
    Language { keeps_dot: true,
        ..language(["tr", "Turkish", "türkçe"], ["abcçdefgğhıijklmnoöpqrsştuüvwxyz", "âîû"], ["kelime", "ipucu"]) },
    language(["el", "Greek", "ελληνικά"], ["αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰ"], ["λέξη", "ορισμός"]),
    language(["ru", "Russian", "русский"], ["абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""], ["слово", "подсказка"]),
    language(["uk", "Ukrainian", "українська"], ["абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""], ["слово", "підказка"]),
    Language { finals: &[('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')],
        ..language(["he", "Hebrew", "עברית"], ["אבגדהוזחטיכלמנסעפצקרשת", ""], ["מילה", "רמז"]) },
];

/// The codes, after the empty one that stands for no language.
pub static CODES: [&str; LANGUAGES.len() + 1] = {
    let (mut codes, mut at) = ([""; LANGUAGES.len() + 1], 0);
    while at < LANGUAGES.len() {
        codes[at + 1] = LANGUAGES[at].code;
        at += 1;
    }
    codes
};

impl Language {
    /// By its code, with or without a country, or by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().split(['-', '_']).next()?;
        let is_it = |known: &&Self| {
            [known.code, known.name, known.own_name].iter().any(|n| n.eq_ignore_ascii_case(name))
        };
        LANGUAGES.iter().find(is_it)
    }

    pub fn uses(&self, letter: char) -> bool {
        self.alphabet.contains(letter) || self.accented.contains(letter) || self.respells(letter)
    }

    pub fn respells(&self, letter: char) -> bool {
        self.ligatures.iter().any(|&(c, _)| c == letter)
            || self.finals.iter().any(|&(c, _)| c == letter)
    }
}

/// A language or none, which a setting or a deal stores as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageChoice(pub Option<&'static Language>);

impl LanguageChoice {
    pub fn code(self) -> &'static str {
        self.0.map_or("", |language| language.code)
    }

    pub fn is_none(&self) -> bool {
        self.0.is_none()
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
        Ok(Self(Language::named(&String::deserialize(deserializer)?)))
    }
}
