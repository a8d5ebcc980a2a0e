//! The ASCII stand-in for each glyph that the arcade draws.

/// `None` for what needs no stand-in: ASCII itself, and the letters of the player's own words.
pub fn ascii_for(glyph: char) -> Option<char> {
    if glyph.is_ascii() || glyph.is_alphanumeric() {
        return None;
    }
    Some(match glyph {
        '─' | '╌' | '–' | '—' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '╎' => '|',
        '╿' => 'i',
        '─'..='╿' => '+',
        '▘' | '▝' => '\'',
        '▖' | '▗' | '·' | '…' | '▁' | '▂' => '.',
        '▀' => '"',
        '▄' | '▃' => '_',
        '░' => ':',
        '▀'..='▟' => '#',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' => '+',
        '✗' => 'x',
        '○' => 'o',
        '’' | '‘' => '\'',
        _ => '*',
    })
}
