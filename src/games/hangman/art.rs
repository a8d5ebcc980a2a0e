//! The two pictures of a Hangman board: the gallows and the alphabet.

use super::moves::Move;
use super::sheet::Sheet;
use super::text::shout;
use crate::ai::Analysis;
use crate::tui::{Area, Canvas, Hue, Ink, Input, Pen};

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
    SCAFFOLD.iter().for_each(|&(from, to)| pen.line(from, to, 1.0, WOOD));
    pen.ring((0.7, 0.285), 0.11, parts, ink);
    (1..).zip(LIMBS).for_each(|(part, (from, to))| pen.line(from, to, parts - part as f32, ink));
    pen.finish(canvas);
}

fn draw_small_gallows(canvas: &mut Canvas, area: Area, parts: f32, ink: Ink) {
    let height = area.h.clamp(4, 7);
    let frame = area.centre(height + 3, height);
    let (rope_x, rope_length) = (frame.right() - 2, i32::from(height >= 6));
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

/// Every letter, marked as a hit or a miss; with the coach, each open one has its odds.
pub fn draw_alphabet(
    canvas: &mut Canvas,
    area: Area,
    sheet: &Sheet,
    coach: Option<&Analysis<Move>>,
) {
    let count = sheet.alphabet.len() as i32;
    let framed = area.w >= 54 && area.h >= (count + 8) / 9 * 3;
    let (pitch, most_columns) = if framed { (6, 9) } else { ((area.w / 13).clamp(3, 6), 13) };
    let rows = (count - 1) / (area.w / pitch).clamp(1, most_columns) + 1;
    let (columns, spacing) =
        ((count + rows - 1) / rows, if framed { 3 } else { (area.h / rows).clamp(1, 2) });
    let block = area.centre(columns * pitch, rows * spacing);
    for (index, &letter) in (0..).zip(sheet.alphabet.iter()) {
        let key = Area::new(
            block.x + index % columns * pitch,
            block.y + index / columns * spacing,
            pitch.min(5),
            spacing,
        );
        let (mark, ink) = match (sheet.tried.contains(&letter), sheet.pattern.contains(&letter)) {
            (true, true) => ("✓", Ink::GOOD.bold()),
            (true, false) => ("✗", Ink::BAD),
            (false, _) => ("", Ink::TEXT),
        };
        if framed {
            canvas.frame(key, if mark.is_empty() { Ink::QUIET } else { ink });
        }
        let (x, y) = (key.x + 1 + i32::from(framed), key.y + i32::from(framed));
        canvas.text(x, y, &(shout(letter) + mark), ink);
        canvas.target(key, Input::Click(index as usize));
        if let Some(odds) = coach.and_then(|coach| coach.of(&Move::Letter(letter))?.odds) {
            let ink = if odds >= 0.5 { Ink::GOOD.bold() } else { Ink::QUIET };
            match spacing {
                1 => canvas.text(x + 1, y, &(odds * 9.0).round().to_string(), ink),
                _ if odds < 1.0 => {
                    canvas.text(x - 1, y + 1, &format!("{:>2}%", (odds * 99.0).ceil()), ink)
                }
                _ => canvas.text(x - 1, y + 1, "all", ink),
            };
        }
    }
}
