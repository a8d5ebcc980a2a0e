//! Keyboards whose letters are not Latin, on which commands go by the place of the key.

struct KeyboardLayout {
    letters: &'static str,
    /// The letters of the same keys on an English keyboard, in the same order.
    latin: &'static str,
}

const RUSSIAN: KeyboardLayout = KeyboardLayout {
    letters: "йцукенгшщзфывапролдячсмить",
    latin: "qwertyuiopasdfghjklzxcvbnm",
};

/// Only the keys in which these two differ from Russian are listed.
const UKRAINIAN_AND_BELARUSIAN: KeyboardLayout = KeyboardLayout { letters: "іў", latin: "so" };

const GREEK: KeyboardLayout = KeyboardLayout {
    letters: "ςερτυθιοπασδφγηξκλζχψωβνμ",
    latin: "wertyuiopasdfghjklzxcvbnm",
};

/// The Latin letter on the same key as a lower-case Cyrillic or Greek one.
pub fn latin_on_same_key(letter: char) -> Option<char> {
    for layout in [RUSSIAN, UKRAINIAN_AND_BELARUSIAN, GREEK] {
        if let Some(index) = layout.letters.chars().position(|other| other == letter) {
            return layout.latin.chars().nth(index);
        }
    }
    None
}
