//! Names in letters that can be read from the back of a room.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::ui::prelude::*;

/// A name in the font's capitals: without a file's extension, accents or punctuation.
pub fn in_capitals(name: &str) -> String {
    let mut words = Vec::new();
    for word in name.split_whitespace() {
        let stem = word.split('.').next().unwrap_or_default();
        let letters: String = stem.nfd().filter(|&c| !is_combining_mark(c) && c != '\'').collect();
        let parts = letters.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        words.extend(parts.map(str::to_uppercase));
    }
    words.join(" ")
}

/// Draws the first of the `wordings` that fits in large letters, or else `plain` in ordinary ones.
pub fn draw(wordings: &[String], plain: &str, area: Rect, buf: &mut Buffer, ui: &Ui) {
    match wordings.iter().find_map(|text| BigText::fitted(text, 2, area, ACCENT, ui)) {
        Some(big_text) => big_text.render(area, buf),
        None => _ = label(plain, ACCENT.bold(), middle_row(area), buf),
    }
}
