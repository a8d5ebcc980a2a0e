//! Pieces that several screens and boards draw, so that they look the same everywhere.

use super::{Action, Area, Canvas, Hue, Ink, Input, KeyHint, Keymap, Mode, big_text, big_width};
use crate::engine::{Chance, Value};

/// The keys along the bottom. The last ones are dropped if there is no room, but never back or help.
pub fn key_bar(canvas: &mut Canvas, area: Area, hints: &[KeyHint], keymap: &Keymap, mode: Mode) {
    let spell = |&hint: &KeyHint| Some((hint, keymap.spell(hint, mode)?));
    let width =
        |(hint, keys): &(KeyHint, String)| Canvas::width(keys) + Canvas::width(hint.label()) + 3;
    let help = spell(&KeyHint::Bound(&[Action::Help], "help"));
    let mut room = area.w + 2 - help.as_ref().map_or(0, width);
    let mut shown: Vec<_> = hints.iter().filter_map(spell).collect();
    room -= shown.iter().map(width).sum::<i32>();
    while room < 0
        && let Some(least) = shown.iter().rposition(|(hint, _)| *hint != KeyHint::BACK)
    {
        room += width(&shown.remove(least));
    }
    let mut x = area.x + room / 2;
    for (hint, keys) in shown.into_iter().chain(help) {
        let gap = canvas.text(x, area.y, &keys, Ink::STRONG);
        let end = canvas.text(gap + 1, area.y, hint.label(), Ink::QUIET);
        if let KeyHint::Bound(&[action], _) = hint {
            canvas.target(Area::new(x, area.y, end - x, 1), Input::Action(action));
        }
        x = end + 2;
    }
}

/// The top row of every screen but the menu: its title as a tab, then a quiet line.
pub fn header(canvas: &mut Canvas, area: Area, title: &str, subtitle: &str) {
    let mut row = area.inset(1, 0);
    let end = canvas.left(row, &format!(" {title} "), Ink::FOCUS);
    row.cut_left(end - row.x + 2);
    canvas.left(row, subtitle, Ink::QUIET);
}

/// Starts a screen that is not a board: draws its header, and returns a page of at most `w` by
/// `h` in the middle. In a large window, the title stands over the page in large letters.
pub fn sheet(
    canvas: &mut Canvas,
    mut area: Area,
    [title, subtitle]: [&str; 2],
    (w, h): (i32, i32),
) -> Area {
    header(canvas, area.cut_top(1), title, subtitle);
    let title = title.to_uppercase();
    let fits = |&scale: &i32| {
        area.h >= h + 3 * scale + 3 && big_width(&title, scale).is_some_and(|width| width < area.w)
    };
    let Some(scale) = [2, 1].into_iter().find(fits).filter(|_| area.h >= 30) else {
        return area.at_most(w, h);
    };
    let mut block = area.at_most(area.w, h + 3 * scale + 1);
    big_text(canvas, block.cut_top(3 * scale + 1).inset(0, scale - 1), &title, scale, |_| {
        Ink::ACCENT
    });
    block.at_most(w, h)
}

/// Writes a word in large letters in the tallest empty band of an area, if there is one for it.
pub fn banner(canvas: &mut Canvas, area: Area, text: &str, ink: Ink) {
    let (mut band, mut tallest) = (Area { h: 0, ..area }, Area::default());
    for y in area.y..area.bottom() {
        let empty = (area.x..area.right()).all(|x| canvas.symbol(x, y) == " ");
        band = if empty { Area { h: band.h + 1, ..band } } else { Area { y: y + 1, h: 0, ..band } };
        tallest = if band.h > tallest.h { band } else { tallest };
    }
    let fits = |&scale: &i32| {
        tallest.h > 3 * scale && big_width(text, scale).is_some_and(|width| width < area.w)
    };
    if let Some(scale) = [3, 2, 1].into_iter().find(fits) {
        big_text(canvas, tallest, text, scale, |_| ink);
    }
}

/// A frame with a title on its top edge. Returns the room inside.
pub fn panel(canvas: &mut Canvas, area: Area, title: &str) -> Area {
    canvas.frame(area, Ink::QUIET);
    if !title.is_empty() {
        canvas.left(area.inset(2, 0), &format!(" {title} "), Ink::STRONG);
    }
    area.inset(2, 1)
}

/// Marks the item in `area` as the one that the keys act on, with an arrow on either side.
pub fn pointers(canvas: &mut Canvas, area: Area) {
    let y = area.middle_row().y;
    canvas.put(area.x - 1, y, '▶', Ink::STRONG);
    canvas.put(area.right(), y, '◀', Ink::STRONG);
}

/// Starts one row of a list: marks it if it has the focus, and makes it clickable. Returns the
/// room after the mark.
pub fn list_row(canvas: &mut Canvas, mut row: Area, index: usize, focused: bool) -> Area {
    canvas.target(row, Input::Click(index));
    let margin = row.cut_left(2);
    if focused {
        canvas.put(margin.x, margin.y, '▶', Ink::ACCENT);
        canvas.focus(row.x, row.y);
    }
    row
}

/// The items of a list that show in `rows` rows, a page at a time, with `focus` among them.
pub fn page(count: usize, focus: usize, rows: i32) -> std::ops::Range<usize> {
    let rows = rows.max(1) as usize;
    let first = (focus / rows * rows).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

/// An index moved by `step`, round the ends of a list of `count`.
pub fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// A cursor on a grid of `count` cells, moved by an arrow, round the edges.
pub fn grid_step(at: usize, (dx, dy): (isize, isize), columns: usize, count: usize) -> usize {
    let (column, row) = (at % columns, at / columns);
    let column = stepped(column, dx, columns.min(count - row * columns));
    stepped(row, dy, (count - column).div_ceil(columns)) * columns + column
}

/// The letter and the ink that stand for a move's value.
pub fn value_mark(value: Option<Value>) -> (&'static str, Ink) {
    match value {
        Some(Value::Win) => ("W", Ink::GOOD.bold()),
        Some(Value::Draw) => ("D", Ink::STRONG),
        Some(Value::Loss) => ("L", Ink::BAD.bold()),
        None => ("?", Ink::QUIET),
    }
}

/// Columns that rise above a middle line for a positive value and hang below it for a negative
/// one. The `marked` column stands out.
pub fn chart(canvas: &mut Canvas, area: Area, values: &[Option<f32>], marked: Option<usize>) {
    let (count, half) = (values.len().max(1) as i32, (area.h - 1) / 2);
    let pitch = (area.w / count).clamp(1, 3);
    let axis = area.y + half;
    canvas.fill(Area { y: axis, h: 1, ..area }, '─', Ink::QUIET);
    let column_of =
        |index: i32| area.x + if count > area.w { index * area.w / count } else { index * pitch };
    for (index, value) in (0..).zip(values) {
        let column = |y: i32| Area::new(column_of(index), y, (pitch - 1).max(1), 1);
        let Some(value) = value else { continue };
        let halves = (value.abs().min(1.0) * half as f32 * 2.0).round() as i32;
        let (way, tip, ink) =
            if *value > 0.0 { (-1, '▄', Ink::GOOD) } else { (1, '▀', Ink::BAD) };
        canvas.fill(column(axis), '━', Ink::TEXT);
        for row in 0..(halves + 1) / 2 {
            canvas.fill(
                column(axis + way * (row + 1)),
                if row * 2 + 1 < halves { '█' } else { tip },
                ink,
            );
        }
    }
    if let Some(index) = marked {
        canvas.put(column_of(index as i32), axis, '◆', Ink::ACCENT);
    }
}

/// A row of letter tiles, at the largest size that fits.
#[derive(Clone, Copy, Debug)]
pub struct LetterTiles {
    first: Area,
    pitch: i32,
}

impl LetterTiles {
    /// Room for `count` tiles in the middle of `area`.
    pub fn fit(area: Area, count: usize) -> Self {
        let count = count.max(1) as i32;
        let sizes = [
            (21, 10, 22),
            (16, 7, 17),
            (9, 5, 10),
            (9, 5, 9),
            (7, 3, 8),
            (5, 3, 6),
            (5, 3, 5),
            (3, 3, 3),
            (1, 1, 2),
        ];
        let fits =
            |&(w, h, pitch): &(i32, i32, i32)| pitch * (count - 1) + w <= area.w && h <= area.h;
        let (w, h, pitch) = sizes.into_iter().find(fits).unwrap_or((1, 1, 1));
        Self { first: Area { w, ..area.centre(pitch * (count - 1) + w, h) }, pitch }
    }

    pub fn height(self) -> i32 {
        self.first.h
    }

    /// The same tiles, with their top at row `y`.
    pub fn at_row(self, y: i32) -> Self {
        Self { first: Area { y, ..self.first }, ..self }
    }

    /// Where a tile goes. A fraction lies between two places, for a tile that is sliding.
    pub fn place(self, index: f32) -> Area {
        Area { x: self.first.x + (index * self.pitch as f32).round() as i32, ..self.first }
    }

    /// Draws a tile. One with no letter is an empty slot.
    pub fn draw(canvas: &mut Canvas, tile: Area, letter: &str, ink: Ink, edge: Ink) {
        canvas.fill(tile, ' ', Ink::TEXT);
        if tile.h > 1 {
            canvas.frame(tile, edge);
        }
        let scale = (tile.h - 3) / 2;
        if letter.is_empty() {
            canvas.centred(tile.middle_row(), if tile.h > 1 { "" } else { "_" }, edge);
        } else if scale > 0 && big_width(letter, scale).is_some() && !canvas.is_ascii() {
            big_text(canvas, tile, letter, scale, |_| ink);
        } else {
            let row = tile.middle_row();
            canvas.text(row.centre(Canvas::width(letter), 1).x, row.y, letter, ink.bold());
        }
    }
}

/// A word's category or clue, if it has one.
pub fn clue(canvas: &mut Canvas, mut area: Area, clue: &str) {
    if !clue.is_empty() {
        canvas.paragraph(&mut area, &format!("Clue: {clue}"), Ink::ACCENT.bold());
    }
}

/// Confetti falling through the empty parts of an area, `progress` of the way down.
pub fn confetti(canvas: &mut Canvas, area: Area, progress: f32) {
    let mut chance = Chance::new(0);
    for piece in 0..area.w {
        let (start, speed) =
            (chance.below(100) as f32 / -100.0, 2.1 + chance.below(100) as f32 / 100.0);
        let y = area.y + ((start + speed * progress) * area.h as f32).floor() as i32;
        let x = area.x + piece + (y + piece) / 2 % 2;
        if area.contains(x, y) && canvas.symbol(x, y) == " " {
            let ink = Ink::hue(Hue::ALL[piece as usize % Hue::ALL.len()]);
            canvas.put(x, y, ['▪', '•', '*', '◆', '+'][piece as usize % 5], ink);
        }
    }
}
