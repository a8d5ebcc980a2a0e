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
        let is_utf8 = match locale {
            Some(name) => name.to_lowercase().replace('-', "").contains("utf8"),
            // Windows shows Unicode without setting any of these variables.
            None => cfg!(windows),
        };
        if !is_utf8 {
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

    /// The glyph to show in place of `glyph`, or `None` if it needs no stand-in. The letters of
    /// the player's own words never do.
    fn stand_in(self, glyph: char) -> Option<char> {
        if glyph.is_ascii() || glyph.is_alphanumeric() {
            return None;
        }
        match self {
            Self::Unicode => None,
            Self::Console => console_stand_in(glyph),
            Self::Ascii => Some(ascii_stand_in(glyph)),
        }
    }
}

fn console_stand_in(glyph: char) -> Option<char> {
    match glyph {
        '░' | '▒' => None,
        '▖' | '▗' | '▘' | '▝' => Some(' '),
        '▓' => Some('▒'),
        // Every other block element becomes a full block.
        '▀'..='▟' => Some('█'),
        '▪' => Some('■'),
        '◆' | '♥' => Some('♦'),
        '✓' | '○' | '≤' | '≥' => Some(ascii_stand_in(glyph)),
        _ => None,
    }
}

fn ascii_stand_in(glyph: char) -> char {
    match glyph {
        '─' | '╌' | '–' | '—' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '╎' => '|',
        '╿' => 'i',
        // The rest of the box-drawing characters are mostly corners and crossings.
        '─'..='╿' | '✓' | '±' => '+',
        '▘' | '▝' | '’' | '‘' => '\'',
        '▖' | '▗' | '·' | '…' => '.',
        '▀' => '"',
        '▄' => '_',
        '░' => ':',
        '▀'..='▟' => '#',
        '←' | '◀' | '‹' | '≤' => '<',
        '→' | '▶' | '›' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✗' => 'x',
        '○' => 'o',
        _ => '*',
    }
}

impl Widget for Glyphs {
    fn render(self, _: Rect, buf: &mut Buffer) {
        for cell in &mut buf.content {
            let symbol = cell.symbol();
            if symbol.is_ascii() {
                continue;
            }
            // ratatui drops control codes, but not those that turn the direction of text.
            let has_control = symbol.contains(is_control);
            let glyph = symbol.chars().find(|&c| !is_control(c)).unwrap_or(' ');
            if let Some(stand_in) = self.stand_in(glyph) {
                cell.set_char(stand_in);
            } else if has_control {
                cell.set_char(glyph);
            }
        }
    }
}
