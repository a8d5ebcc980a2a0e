//! The pictures of a Hangman board: the gallows, the lives and the alphabet.

use super::moves::Move;
use super::sheet::Sheet;
use crate::game::Rating;
use crate::prose::count;
use crate::ui::prelude::*;

type Ends = ((f64, f64), (f64, f64));

const WOOD: Color = Color::Yellow;
/// The ground, the post, the beam, the brace and the rope.
const SCAFFOLD: [Ends; 5] = [
    ((0.04, 0.97), (0.6, 0.97)),
    ((0.2, 0.97), (0.2, 0.03)),
    ((0.2, 0.03), (0.7, 0.03)),
    ((0.2, 0.24), (0.4, 0.03)),
    ((0.7, 0.03), (0.7, 0.15)),
];
/// What follows the head: the body, the arms and the legs.
const LIMBS: [Ends; 5] = [
    ((0.7, 0.4), (0.7, 0.65)),
    ((0.7, 0.47), (0.52, 0.56)),
    ((0.7, 0.47), (0.88, 0.56)),
    ((0.7, 0.65), (0.56, 0.84)),
    ((0.7, 0.65), (0.84, 0.84)),
];
/// The same when the figure is free: on the ground, with its arms in the air.
const CHEERING: [Ends; 5] = [
    ((0.72, 0.53), (0.72, 0.77)),
    ((0.72, 0.62), (0.5, 0.46)),
    ((0.72, 0.62), (0.94, 0.46)),
    ((0.72, 0.77), (0.6, 0.95)),
    ((0.72, 0.77), (0.84, 0.95)),
];
/// The hanging figure in characters, by their places in a square of three by three.
const SMALL_FIGURE: [(u16, u16, &str); 6] =
    [(1, 0, "O"), (1, 1, "|"), (0, 1, "/"), (2, 1, "\\"), (0, 2, "/"), (2, 2, "\\")];

const SMALL_CHEERING: [(u16, u16, &str); 6] =
    [(1, 0, "O"), (1, 1, "|"), (0, 0, "\\"), (2, 0, "/"), (0, 2, "/"), (2, 2, "\\")];

pub enum Gallows {
    /// With this share of the figure on it.
    Hanging(f32, Color),
    /// The word is found, and the figure is free.
    Escaped,
}

impl Gallows {
    /// How many parts of the figure show, and their colour.
    fn figure(&self) -> (f64, Color) {
        let (share, color) = match *self {
            Self::Hanging(share, color) => (share, color),
            Self::Escaped => (1.0, Color::Green),
        };
        (f64::from(share) * SMALL_FIGURE.len() as f64, color)
    }
}

impl StatefulWidget for Gallows {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let (parts, color) = self.figure();
        let square = middle(area, area.height * 2, area.width / 2);
        if square.height < if ui.glyphs.has_detail() { 9 } else { 20 } {
            return draw_small_gallows(&self, area, buf);
        }
        let width = f64::from(square.height) / 14.0;
        let (scaffold, centre, limbs) = match self {
            Self::Hanging(..) => (&SCAFFOLD[..], (0.7, 0.285), LIMBS),
            Self::Escaped => (&SCAFFOLD[..4], (0.72, 0.41), CHEERING),
        };
        sketch(square, buf, ui.glyphs, |canvas| {
            for &(from, to) in scaffold {
                canvas.draw(&Stroke { from, to, width, part: 1.0, color: WOOD });
            }
            canvas.draw(&Ring { centre, radius: 0.11, width, part: parts, color });
            for (before, (from, to)) in (1..).zip(limbs) {
                canvas.draw(&Stroke { from, to, width, part: parts - f64::from(before), color });
            }
        });
    }
}

fn draw_small_gallows(gallows: &Gallows, area: Rect, buf: &mut Buffer) {
    let ((parts, color), is_free) = (gallows.figure(), matches!(gallows, Gallows::Escaped));
    let height = area.height.min(area.width.saturating_sub(5)).clamp(4, 7);
    let frame = middle(area, height + 4, height);
    let mut put = |x: u16, y: u16, width: u16, height: u16, glyph: &str, style: Style| {
        let place = Rect::new(frame.x + x, frame.y + y, width, height);
        fill(glyph, style, place.intersection(area), buf);
    };
    let (wood, rope, rope_length) = (TEXT.fg(WOOD), height + 2, u16::from(height >= 6 && !is_free));
    put(1, 0, rope, 1, "─", wood);
    put(0, height - 1, 3, 1, "─", wood);
    put(1, 1, 1, height - 2, "│", wood);
    put(rope, 1, 1, rope_length, "│", wood);
    for (x, y, joint) in [(1, 0, "┌"), (rope, 0, "┐"), (1, height - 1, "┴")] {
        put(x, y, 1, 1, joint, wood);
    }
    // The last part is kept for the last miss, whatever the limit.
    let drawn = if parts > 0.0 { (parts as usize).max(1) } else { 0 };
    let (figure, top) =
        if is_free { (SMALL_CHEERING, height - 3) } else { (SMALL_FIGURE, 1 + rope_length) };
    for &(x, y, glyph) in figure.iter().take(drawn) {
        put(rope - 1 + x, top + y, 1, 1, glyph, TEXT.fg(color).bold());
    }
}

/// The places of a word of `count` letters, as large as `room` allows. Each is a letter over a line.
pub fn word_row(room: Rect, count: usize, scales: &[u16]) -> Grid {
    let sizes =
        |&scale: &u16| [2, 1].map(|gap| (5 * scale, (5 * scale).div_ceil(2) + 1, gap * scale));
    let large = scales.iter().flat_map(sizes);
    let fits = |&(width, height, gap): &(u16, u16, u16)| {
        (width + gap) * count as u16 <= room.width + gap && height <= room.height
    };
    let (width, height, gap) = large.chain([(3, 2, 1), (1, 2, 1)]).find(fits).unwrap_or((1, 2, 0));
    Grid::row(room, count, Size::new(width, height), gap)
}

/// One place of the word.
pub struct Slot<'a> {
    pub letter: &'a str,
    pub style: Style,
    pub line: Style,
}

impl StatefulWidget for Slot<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let [letter, line] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        fill("━", self.line, line, buf);
        match BigText::fitted(self.letter, 3, letter, self.style, ui) {
            Some(big) => big.render(letter, buf),
            None => centered(self.letter, self.style.bold()).render(middle_row(letter), buf),
        }
    }
}

/// A heart for each miss that is left, if there is room in `columns`, and their number.
pub fn lives(sheet: &Sheet, columns: u16) -> Line<'static> {
    let left = sheet.misses_left() as usize;
    let shown = usize::from(sheet.limit <= 10 && 2 * sheet.limit + 14 <= columns.into());
    let words =
        format!("{} {} left", "· ".repeat(shown * sheet.misses() as usize), count(left, "miss"));
    let words = Span::styled(words, if left <= 1 { BAD.bold() } else { TEXT });
    (Span::styled("♥ ".repeat(shown * left), BAD) + words).centered()
}

/// Every letter, marked as a hit or a miss; with the coach, each open one has its odds.
pub struct Alphabet<'a> {
    pub sheet: &'a Sheet,
    pub coach: &'a [Rating<Move>],
    /// The letter that the arrows have reached.
    pub pointed: Option<usize>,
}

impl StatefulWidget for Alphabet<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let sheet = self.sheet;
        let keyboard = keyboard(area, sheet.alphabet.len() as u16);
        keyboard.clickable(ui);
        for ((at, key), &letter) in keyboard.cells().zip(sheet.alphabet.iter()) {
            let (mark, style) = match sheet.tried.contains(&letter) {
                true if sheet.pattern.contains(&letter) => ("✓", GOOD.bold()),
                true => ("✗", BAD),
                false => ("", TEXT),
            };
            let is_pointed = self.pointed == Some(at);
            let label = sheet.spelling.capital(letter) + mark;
            if key.height >= 3 {
                let edge = if mark.is_empty() { QUIET } else { style };
                LetterTile { letter: &label, style, edge }.render(key, buf, ui);
            } else {
                let indent = if key.height == 2 { " " } else { "" };
                (Span::raw(indent) + Span::styled(label, style)).render(key, buf);
            }
            if is_pointed {
                let bare = Rect { width: key.height + 1, ..row(key, 0) };
                let place = if key.height >= 3 { padded(key, 1, 1) } else { bare };
                buf.set_style(place, FOCUS);
                ui.focus(middle(place, 1, 1));
            }
            let rating = self.coach.iter().find(|rating| rating.mv == Move::Letter(letter));
            if let Some(odds) = rating.and_then(|rating| rating.odds) {
                draw_odds(odds, key, buf);
            }
        }
    }
}

/// A percentage under a key; or, with no row for that, beside its letter.
fn draw_odds(odds: f32, key: Rect, buf: &mut Buffer) {
    let style = if odds >= 0.5 { GOOD.bold() } else { QUIET };
    let percent = ((odds * 100.0).ceil() as u32).min(99);
    let label = match (key.width, key.height) {
        (_, 1) => percent.to_string(),
        (..4, _) => format!("{percent:>2}"),
        _ if odds < 1.0 => format!("{percent:>2}%"),
        _ => "all".to_owned(),
    };
    match key.height {
        ..=1 => Span::styled(label, style).render(indented(key, 1), buf),
        2 => Span::styled(label, style).render(row(key, 1), buf),
        _ => centered(label, style).render(padded(row(key, key.height - 1), 1, 0), buf),
    }
}

/// Where the keys of the alphabet lie: in frames if there is room.
fn keyboard(area: Rect, count: u16) -> Grid {
    let fits = |&(pitch, height): &(u16, u16)| {
        9 * pitch <= area.width && count.div_ceil(9) * height <= area.height
    };
    let framed = [(10, 5), (6, 3)].into_iter().find(fits);
    let most_columns = if framed.is_some() { 9 } else { 13 };
    let rows_at = |pitch: u16| count.div_ceil((area.width / pitch).clamp(1, most_columns)).max(1);
    // With no row for the odds under each key, they need a column more beside it.
    let narrowest = if 2 * rows_at(3) > area.height && rows_at(4) <= area.height { 4 } else { 3 };
    let pitch = framed.map_or((area.width / 13).clamp(narrowest, 6), |(pitch, _)| pitch);
    let rows = rows_at(pitch);
    let height = framed.map_or((area.height / rows).clamp(1, 2), |(_, height)| height);
    let (gap, columns) = (u16::from(framed.is_some()), count.div_ceil(rows).into());
    Grid::new(area, count.into(), columns, Size::new(pitch - gap, height), Size::new(gap, 0))
}
