//! The pictures of a Hangman board: the gallows, the lives and the alphabet.

use super::moves::Move;
use super::sheet::Sheet;
use super::text::shout;
use crate::ai::Analysis;
use crate::prose::count;
use crate::ui::widgets::LetterTiles;
use crate::ui::{Area, Canvas, Hue, Ink, Input, Pen};

type Stroke = ((f32, f32), (f32, f32));

const WOOD: Ink = Ink::hue(Hue::Gold);
/// The ground, the post, the beam, the brace and the rope.
const SCAFFOLD: [Stroke; 5] = [
    ((0.04, 0.97), (0.6, 0.97)),
    ((0.2, 0.97), (0.2, 0.03)),
    ((0.2, 0.03), (0.7, 0.03)),
    ((0.2, 0.24), (0.4, 0.03)),
    ((0.7, 0.03), (0.7, 0.15)),
];
/// What follows the head: the body, the arms and the legs.
const LIMBS: [Stroke; 5] = [
    ((0.7, 0.4), (0.7, 0.65)),
    ((0.7, 0.47), (0.52, 0.56)),
    ((0.7, 0.47), (0.88, 0.56)),
    ((0.7, 0.65), (0.56, 0.84)),
    ((0.7, 0.65), (0.84, 0.84)),
];
/// The same figure in characters, by their places from the head.
const SMALL_FIGURE: [(i32, i32, char); 6] =
    [(0, 0, 'O'), (0, 1, '|'), (-1, 1, '/'), (1, 1, '\\'), (-1, 2, '/'), (1, 2, '\\')];

/// Draws the gallows with the share `doom` of the figure on it.
pub fn draw_gallows(canvas: &mut Canvas, area: Area, doom: f32, ink: Ink) {
    let parts = doom * SMALL_FIGURE.len() as f32;
    let square = area.at_most(area.h * 2, area.w / 2);
    if square.h < 9 || canvas.is_ascii() {
        return draw_small_gallows(canvas, area, parts, ink);
    }
    let mut pen = Pen::new(square, (square.h as f32 / 14.0).max(1.01));
    for (from, to) in SCAFFOLD {
        pen.line(from, to, 1.0, WOOD);
    }
    pen.ring((0.7, 0.285), 0.11, parts, ink);
    for (part, (from, to)) in (1..).zip(LIMBS) {
        pen.line(from, to, parts - part as f32, ink);
    }
    pen.finish(canvas);
}

fn draw_small_gallows(canvas: &mut Canvas, area: Area, parts: f32, ink: Ink) {
    let height = area.h.clamp(4, 7);
    let frame = area.centre(height + 3, height);
    let rope_x = frame.right() - 2;
    let rope_length = i32::from(height >= 6);
    canvas.fill(Area { w: frame.w - 1, h: 1, ..frame }, '─', WOOD);
    canvas.fill(Area { w: 1, ..frame }, '│', WOOD);
    canvas.fill(Area::new(rope_x, frame.y + 1, 1, rope_length), '│', WOOD);
    canvas.put(frame.x, frame.y, '┌', WOOD);
    canvas.put(rope_x, frame.y, '┐', WOOD);
    canvas.text(frame.x - 1, frame.bottom() - 1, "─┴─", WOOD);
    // The last part is kept for the last miss, whatever the limit.
    let drawn = if parts > 0.0 { (parts as usize).max(1) } else { 0 };
    for &(dx, dy, glyph) in SMALL_FIGURE.iter().take(drawn) {
        canvas.put(rope_x + dx, frame.y + 1 + rope_length + dy, glyph, ink.bold());
    }
}

/// A heart for each miss that is left, if there is room, and their number.
pub fn draw_lives(canvas: &mut Canvas, row: Area, sheet: &Sheet) {
    let left = sheet.misses_left() as usize;
    let words = format!("{} left", count(left, "miss"));
    let shown = usize::from(sheet.limit <= 10 && 2 * sheet.limit as i32 + 14 <= row.w);
    let hearts = "♥ ".repeat(shown * left);
    let lost = "· ".repeat(shown * sheet.misses() as usize);
    let ink = if left <= 1 { Ink::BAD.bold() } else { Ink::TEXT };
    let line = canvas.centred(row, &format!("{hearts}{lost} {words}"), ink);
    canvas.left(line, &hearts, Ink::hue(Hue::Red));
}

/// Every letter, marked as a hit or a miss; with the coach, each open one has its odds.
pub fn draw_alphabet(
    canvas: &mut Canvas,
    area: Area,
    sheet: &Sheet,
    coach: Option<&Analysis<Move>>,
) {
    let keyboard = Keyboard::fit(area, sheet.alphabet.len() as i32);
    for (index, &letter) in sheet.alphabet.iter().enumerate() {
        let key = keyboard.key(index as i32);
        canvas.target(key, Input::Click(index));
        let (mark, ink) = match (sheet.tried.contains(&letter), sheet.pattern.contains(&letter)) {
            (true, true) => ("✓", Ink::GOOD.bold()),
            (true, false) => ("✗", Ink::BAD),
            (false, _) => ("", Ink::TEXT),
        };
        let edge = if mark.is_empty() { Ink::QUIET } else { ink };
        let label = shout(letter) + mark;
        if key.h >= 3 {
            LetterTiles::draw(canvas, key, &label, ink, edge);
        } else {
            canvas.text(key.x + i32::from(key.h == 2), key.y, &label, ink);
        }
        if let Some(odds) = coach.and_then(|coach| coach.of(&Move::Letter(letter))?.odds) {
            draw_odds(canvas, key, odds);
        }
    }
}

/// A percentage under a key; or, with no row for that, beside its letter.
fn draw_odds(canvas: &mut Canvas, key: Area, odds: f32) {
    let ink = if odds >= 0.5 { Ink::GOOD.bold() } else { Ink::QUIET };
    let percent = ((odds * 100.0).ceil() as u32).min(99);
    let label = match (key.w, key.h) {
        (_, 1) => percent.to_string(),
        (..4, _) => format!("{percent:>2}"),
        _ if odds < 1.0 => format!("{percent:>2}%"),
        _ => "all".to_owned(),
    };
    match key.h {
        1 => canvas.text(key.x + 1, key.y, &label, ink),
        2 => canvas.text(key.x, key.y + 1, &label, ink),
        _ => canvas.text(key.centre(3, 1).x, key.last_row().y, &label, ink),
    };
}

/// Where the keys of the alphabet lie.
struct Keyboard {
    first: Area,
    pitch: i32,
    columns: i32,
}

impl Keyboard {
    fn fit(area: Area, count: i32) -> Self {
        let rows_of_nine = (count + 8) / 9;
        let fits = |&(pitch, h): &(i32, i32)| 9 * pitch <= area.w && rows_of_nine * h <= area.h;
        let framed = [(10, 5), (6, 3)].into_iter().find(fits);
        let most_columns = if framed.is_some() { 9 } else { 13 };
        let rows_at = |pitch: i32| (count - 1) / (area.w / pitch).clamp(1, most_columns) + 1;
        // With no row for the odds under each key, they need a column more beside it.
        let narrowest = if 2 * rows_at(3) > area.h && rows_at(4) <= area.h { 4 } else { 3 };
        let pitch = framed.map_or((area.w / 13).clamp(narrowest, 6), |(pitch, _)| pitch);
        let rows = rows_at(pitch);
        let columns = (count + rows - 1) / rows;
        let h = framed.map_or((area.h / rows).clamp(1, 2), |(_, h)| h);
        let w = if framed.is_some() { pitch - 1 } else { pitch };
        Self { first: Area { w, h, ..area.centre(columns * pitch, rows * h) }, pitch, columns }
    }

    fn key(&self, index: i32) -> Area {
        let Area { x, y, w, h } = self.first;
        Area::new(x + index % self.columns * self.pitch, y + index / self.columns * h, w, h)
    }
}
