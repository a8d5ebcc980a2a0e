//! Writes the difference between two frames in as few bytes as it can.
//!
//! ratatui's crossterm backend spells each colour in its long form and resets all of them after
//! every frame. That doubles the cost of a cursor move, and under `NO_COLOR` it wipes reverse
//! video too.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::Frame;

const MODIFIERS: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

/// The first of the codes that set each colour.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// The colours and attributes in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Style {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Style {
    fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    /// Whether a space shows nothing but the background.
    fn leaves_spaces_blank(self) -> bool {
        !self.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
    }
}

/// What the terminal is known to show. A default one knows nothing, and starts by clearing.
#[derive(Debug, Default)]
pub struct Painter {
    shown: Vec<Cell>,
    style: Style,
    at: Option<(usize, usize)>,
    cursor_visible: bool,
}

impl Painter {
    pub fn paint(&mut self, frame: &Frame, out: &mut Vec<u8>) -> io::Result<()> {
        let cells = frame.buffer.content();
        if self.shown.len() != cells.len() {
            *self = Self::default();
            out.extend(b"\x1b[0m\x1b[2J\x1b[?25l");
        }
        let width = usize::from(frame.buffer.area.width).max(1);
        // A wide character also covers the next cell, and uncovers it when it goes.
        let mut covered_until = 0;
        let mut stale_until = 0;
        let blank = Cell::EMPTY;
        for (index, cell) in cells.iter().enumerate() {
            let old = self.shown.get(index).unwrap_or(&blank);
            if index < covered_until || (index >= stale_until && is_same(cell, old)) {
                continue;
            }
            let x = index % width;
            let y = index / width;
            let columns = columns_of(cell);
            covered_until = index + columns;
            stale_until = index + columns_of(old);
            self.move_to(x, y, out)?;
            self.restyle(cell, out)?;
            out.extend(cell.symbol().as_bytes());
            // Terminals disagree about wide characters, and about the last column.
            self.at = (columns == 1 && x + 1 < width).then_some((x + 1, y));
        }
        if let Some((x, y)) = frame.cursor {
            self.move_to(x.into(), y.into(), out)?;
        }
        if self.cursor_visible != frame.cursor.is_some() {
            self.cursor_visible = frame.cursor.is_some();
            out.extend(if self.cursor_visible { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
        Ok(())
    }

    /// Notes that a painted frame is on the screen. Call it after the write, to keep it off the
    /// path from a key to its echo.
    pub fn remember(&mut self, frame: &Frame) {
        self.shown.clone_from(&frame.buffer.content);
    }

    fn move_to(&mut self, x: usize, y: usize, out: &mut Vec<u8>) -> io::Result<()> {
        match self.at.replace((x, y)) {
            Some(at) if at == (x, y) => Ok(()),
            Some((from, row)) if row == y && from + 1 == x => out.write_all(b"\x1b[C"),
            Some((from, row)) if row == y && from < x => write!(out, "\x1b[{}C", x - from),
            _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
        }
    }

    fn restyle(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let wanted = Style::of(cell);
        let looks_the_same = cell.symbol() == " "
            && self.style.bg == wanted.bg
            && self.style.leaves_spaces_blank()
            && wanted.leaves_spaces_blank();
        if self.style == wanted || looks_the_same {
            return Ok(());
        }
        let Style { fg, bg, mut modifier } = std::mem::replace(&mut self.style, wanted);
        out.extend(b"\x1b[");
        let weights = Modifier::BOLD | Modifier::DIM;
        for (group, off) in [(weights, 22), (Modifier::UNDERLINED, 24), (Modifier::REVERSED, 27)] {
            if (modifier - cell.modifier).intersects(group) {
                write!(out, "{off};")?;
                modifier -= group;
            }
        }
        for (_, on) in MODIFIERS.iter().filter(|(m, _)| (cell.modifier - modifier).contains(*m)) {
            write!(out, "{on};")?;
        }
        if fg != wanted.fg {
            write_colour(wanted.fg, FOREGROUND, out)?;
        }
        if bg != wanted.bg {
            write_colour(wanted.bg, BACKGROUND, out)?;
        }
        out.pop();
        out.write_all(b"m")
    }
}

fn is_same(a: &Cell, b: &Cell) -> bool {
    Style::of(a) == Style::of(b) && a.symbol().bytes().eq(b.symbol().bytes())
}

fn columns_of(cell: &Cell) -> usize {
    match cell.symbol().as_bytes() {
        // ASCII, and the lines and blocks of U+2500 to U+25BF, are most of any frame.
        [_] | [0xe2, 0x94..=0x96, _] => 1,
        _ => cell.symbol().width().max(1),
    }
}

fn write_colour(colour: Color, base: u8, out: &mut Vec<u8>) -> io::Result<()> {
    match colour {
        Color::Indexed(index @ 0..8) => write!(out, "{};", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "{};", base + 52 + index),
        Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", base + 8),
        _ => write!(out, "{};", base + 9),
    }
}
