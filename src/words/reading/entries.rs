//! The fixed rules that find the words in a cell, as teachers write them.

use crate::words::letters;

/// What may open an item of a list. Any other sign does too, if a space follows it.
const BULLETS: [char; 9] = ['-', '–', '—', '*', '•', '◦', '▪', '·', '\u{f0b7}'];

/// A note needs this many letters to serve as a clue. A shorter one is grammar, as in `run (v)`.
const SHORTEST_CLUE: usize = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct CellWords {
    /// There is at least one, though it may be empty or unplayable.
    pub words: Vec<String>,
    /// The note in `otter (animal)`, which is the clue if the row has no other.
    pub note: String,
}

/// Notes are no part of a word, and `grey/gray` and `quick(ly)` are two words each.
pub fn words_in(cell: &str) -> CellWords {
    if cell.chars().all(letters::is_plain) {
        return CellWords { words: vec![cell.to_owned()], note: String::new() };
    }
    let without_square_notes = without_notes(without_comment(cell), '[', ']').text;
    let Stripped { text, last_note } = without_notes(&without_square_notes, '(', ')');
    let text = without_emphasis(without_ending(without_bullet(text.trim())));

    let words = alternatives(text).into_iter().flat_map(with_and_without_ending).collect();
    let is_clue = last_note.chars().count() >= SHORTEST_CLUE && !last_note.ends_with('.');
    CellWords { words, note: if is_clue { last_note } else { String::new() } }
}

struct Stripped {
    text: String,
    last_note: String,
}

/// Takes out what is in brackets. Round ones stay if they touch a word, as in `quick(ly)`.
fn without_notes(cell: &str, open: char, close: char) -> Stripped {
    let mut stripped = Stripped { text: String::new(), last_note: String::new() };
    let mut rest = cell;
    while let Some((before, after_open)) = rest.split_once(open)
        && let Some((inside, after)) = after_open.split_once(close)
    {
        stripped.text.push_str(before);
        let touches_word =
            before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic);
        let is_part_of_word =
            open == '(' && touches_word && inside.chars().all(char::is_alphabetic);
        if is_part_of_word {
            stripped.text.push_str(&format!("({inside})"));
        } else {
            stripped.last_note = inside.trim().to_owned();
        }
        rest = after;
    }
    stripped.text.push_str(rest);
    stripped
}

fn without_comment(cell: &str) -> &str {
    cell.split(" #").next().unwrap_or(cell)
}

/// The cell without the number or the bullet that an item of a typed list begins with.
fn without_bullet(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < cell.len() {
        after_number.strip_prefix(['.', ')'])
    } else if cell.starts_with(BULLETS) {
        cell.strip_prefix(BULLETS)
    } else {
        let after_sign = cell.strip_prefix(|c: char| !c.is_alphanumeric());
        after_sign.filter(|rest| rest.starts_with(char::is_whitespace))
    };
    rest.unwrap_or(cell).trim_start()
}

/// The word in `die Lampe, -n` or `acteur/-trice`.
fn without_ending(cell: &str) -> &str {
    let starts = [", -", ", –", ", ¨", ", \"-", "/-"].iter().filter_map(|mark| cell.find(mark));
    &cell[..starts.min().unwrap_or(cell.len())]
}

/// The word in `**apple**`, `apple*` or `'apple'`.
fn without_emphasis(cell: &str) -> &str {
    let word = cell.trim_matches(['*', ' ']);
    word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(word)
}

/// The parts between slashes or semicolons. In `der/die Lehrer` nothing tells where the first part ends, so such a
/// cell stays whole, and is listed as unplayable.
fn alternatives(cell: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = cell.split(['/', ';']).map(str::trim).collect();
    // The `a` of `rojo/a` is only an ending.
    if let [_, ending] = parts[..]
        && ending.len() == 1
    {
        parts.pop();
    }
    let word_count = |part: &str| part.split_whitespace().count();
    let are_alike = parts.iter().all(|part| word_count(part) == word_count(parts[0]));
    if are_alike || cell.contains(" / ") || !cell.contains('/') { parts } else { vec![cell] }
}

/// `colo(u)r` gives `color` and `colour`.
fn with_and_without_ending(word: &str) -> Vec<String> {
    let mut short = String::new();
    let mut long = String::new();
    let mut rest = word;
    while let Some((before, after_open)) = rest.split_once('(')
        && let Some((inside, after)) = after_open.split_once(')')
    {
        short.push_str(before);
        // The feminine of `amigo(a)` has the a in place of the o.
        let is_feminine = matches!(inside, "a" | "as");
        long.push_str(if is_feminine { before.trim_end_matches('o') } else { before });
        long.push_str(inside);
        rest = after;
    }
    if long.is_empty() { vec![word.to_owned()] } else { vec![short + rest, long + rest] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_gives_its_words_without_its_notes() {
        for (cell, words) in [
            ("grey/gray", &["grey", "gray"][..]),
            ("der Mann/die Frau", &["der Mann", "die Frau"]),
            ("fall / the autumn", &["fall", "the autumn"]),
            ("der/die Lehrer", &["der/die Lehrer"]),
            ("sofa; the couch", &["sofa", "the couch"]),
            ("rojo/a", &["rojo"]),
            ("quick(ly)", &["quick", "quickly"]),
            ("(un)happy", &["happy", "unhappy"]),
            ("amigo(a)", &["amigo", "amiga"]),
            ("prêter [qch]", &["prêter"]),
            ("(to) run (v.)", &["run"]),
            ("pera [sound:pera (1).mp3]", &["pera"]),
            ("die Lampe, -n", &["die Lampe"]),
            ("12. **apple**", &["apple"]),
            ("☐ yo-yo # a toy", &["yo-yo"]),
            ("- [ ] plum*", &["plum"]),
            ("¿qué tal?", &["¿qué tal?"]),
        ] {
            assert_eq!(words_in(cell).words, words, "{cell}");
        }
        assert_eq!(words_in("otter (animal)").note, "animal");
        assert_eq!(words_in("run (v)").note, "");
    }
}
