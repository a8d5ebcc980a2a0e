//! Keyboards whose letters are not Latin, on which commands go by the place of the key.

/// Each layout's letters, and those of the same keys on an English keyboard.
const LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"),
    // Ukrainian and Belarusian differ from Russian in these.
    ("іў", "so"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// The Latin letter on the same key as a lower-case Cyrillic or Greek one.
pub fn latin_twin(letter: char) -> Option<char> {
    let mut keys = LAYOUTS.iter().flat_map(|(letters, latin)| letters.chars().zip(latin.chars()));
    keys.find(|&(other, _)| other == letter).map(|(_, latin)| latin)
}
