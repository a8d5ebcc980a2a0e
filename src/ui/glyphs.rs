//! Which glyphs a terminal can show, and a stand-in for each that it cannot.

use ratatui::prelude::*;

use crate::prose::is_control;

/// Rendered over a finished screen, it replaces what the terminal would garble or obey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    /// The Linux console, whose fonts have lines and full blocks, but no parts of blocks.
    Console,
    Ascii,
}

impl Glyphs {
    /// Reads the locale and `TERM` through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        let is_utf8 = |name: String| name.to_lowercase().replace('-', "").contains("utf8");
        if !locale.map_or(cfg!(windows), is_utf8) {
            Self::Ascii
        } else if variable("TERM").is_some_and(|term| term.contains("linux")) {
            Self::Console
        } else {
            Self::Unicode
        }
    }

    /// Whether pictures can use halves and quarters of a cell, and symbols such as a star.
    pub fn has_detail(self) -> bool {
        self == Self::Unicode
    }

    /// `None` for what needs no stand-in, as the letters of the player's own words never do.
    fn stand_in(self, glyph: char) -> Option<char> {
        match self {
            Self::Unicode => None,
            _ if glyph.is_alphanumeric() => None,
            Self::Console => for_console(glyph),
            Self::Ascii => Some(in_ascii(glyph)),
        }
    }
}

fn for_console(glyph: char) -> Option<char> {
    Some(match glyph {
        '░' | '▒' => return None,
        '▖' | '▗' | '▘' | '▝' => ' ',
        '▓' => '▒',
        '▀'..='▟' => '█',
        '▪' => '■',
        '◆' | '♥' => '♦',
        '✓' | '○' => in_ascii(glyph),
        _ => return None,
    })
}

fn in_ascii(glyph: char) -> char {
    match glyph {
        '─' | '╌' | '–' | '—' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '╎' => '|',
        '╿' => 'i',
        '─'..='╿' | '✓' => '+',
        '▘' | '▝' | '’' | '‘' => '\'',
        '▖' | '▗' | '·' | '…' => '.',
        '▀' => '"',
        '▄' => '_',
        '░' => ':',
        '▀'..='▟' => '#',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✗' => 'x',
        '○' => 'o',
        _ => '*',
    }
}

impl Widget for Glyphs {
    fn render(self, _: Rect, buf: &mut Buffer) {
        for cell in buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            // ratatui drops control codes, but not those that turn the direction of text.
            let glyph = cell.symbol().chars().find(|&c| !is_control(c)).unwrap_or(' ');
            let stand_in = if glyph.is_ascii() { None } else { self.stand_in(glyph) };
            if stand_in.is_some() || cell.symbol().contains(is_control) {
                cell.set_char(stand_in.unwrap_or(glyph));
            }
        }
    }
}
