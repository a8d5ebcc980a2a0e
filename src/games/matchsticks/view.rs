//! Matchsticks on the screen. Sticks keep their places: they are taken from the left, and burn.

use super::art::{Rack, draw_flame, draw_match};
use super::rules::{Matchsticks, Take};
use crate::prose::count;
use crate::ui::widgets::{stepped, value_mark};
use crate::ui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Scene, big_text};

#[derive(Debug, Default)]
pub struct Cursor {
    heap: usize,
    /// How many sticks are marked.
    count: u32,
    /// Whether the count is being typed, so that the next digit adds to it.
    typing: bool,
}

impl Matchsticks {
    /// Draws one heap from the top left of `area`.
    fn draw_heap(
        &self,
        scene: &Scene<Self>,
        canvas: &mut Canvas,
        area: Area,
        rack: Rack,
        heap: usize,
    ) {
        let left = self.pile.heaps[heap] as i32;
        let gone = (self.full[heap] - self.pile.heaps[heap]) as i32;
        let cursor = scene.cursor.filter(|cursor| cursor.heap == heap);
        let burning = scene
            .in_motion()
            .filter(|(_, take)| take.heap() == heap)
            .map_or(0, |(_, take)| take.count as i32);
        let (first, last) =
            if rack.cut_short { (1, left.min(rack.per_line)) } else { (1 - gone, left) };
        // `nth` is the take that reaches this stick: those already gone have none above 0.
        for (place, nth) in (0..).zip(first..=last) {
            let x = area.x + rack.offset(place % rack.per_line);
            let y = area.y + place / rack.per_line * rack.rows;
            let slot = Area::new(x, y, rack.width, rack.rows);
            let mut stick = slot;
            let above = stick.cut_top(i32::from(rack.rows >= 5));
            let below = stick.cut_bottom(i32::from(rack.rows >= 3));
            let burnt = if nth > 0 {
                0.0
            } else if nth > -burning {
                scene.progress.max(0.01)
            } else {
                1.0
            };
            draw_match(canvas, stick, burnt);
            if nth <= 0 {
                continue;
            }
            canvas.target(Area { w: rack.pitch, ..slot }, Input::ClickIn(heap, nth as usize));
            let marked = cursor.is_some_and(|cursor| nth <= cursor.count as i32);
            if marked {
                draw_flame(canvas, above);
                canvas.fill(
                    if below.h > 0 { below } else { stick.row(0) },
                    '^',
                    Ink::STRONG.reversed(),
                );
                canvas.focus(slot.x, slot.bottom() - 1);
            }
            if let Some(rated) =
                scene.coach.and_then(|coach| coach.of(&self.pile.take(heap, nth as u32)))
            {
                let (mark, ink) = value_mark(rated.value);
                canvas.text(
                    slot.x,
                    slot.bottom() - 1,
                    mark,
                    if marked { ink.reversed() } else { ink },
                );
            }
        }
        if last < left {
            let more = format!("+{}", left - last);
            canvas.text(area.x + rack.offset(last), area.y + rack.rows / 2, &more, Ink::TEXT);
        }
    }

    /// Whether takes can have two digits, so that one digit is not yet a move.
    fn takes_many(&self, cursor: &Cursor) -> bool {
        self.pile.most(cursor.heap) > 9
    }

    /// Moves the cursor to the next heap, up or down, that still has sticks.
    fn step_heap(&self, cursor: &mut Cursor, step: isize) {
        for _ in 0..self.full.len() {
            cursor.heap = stepped(cursor.heap, step, self.full.len());
            if self.pile.heaps[cursor.heap] > 0 {
                break;
            }
        }
    }
}

impl Board for Matchsticks {
    type Cursor = Cursor;

    const HUE: Hue = Hue::Red;

    fn picture(canvas: &mut Canvas, area: Area) {
        let (width, pitch) = match area.w {
            ..19 => (1, 2),
            19..44 => (2, 5),
            44.. => (4, 9),
        };
        let sticks = if area.w >= 5 * pitch { 5 } else { 4 };
        let mut row = area.centre(pitch * (sticks - 1) + width, area.h);
        draw_flame(canvas, Area { w: width, ..row.cut_top(1) });
        for stick in 0..sticks {
            draw_match(canvas, Area { x: row.x + stick * pitch, w: width, ..row }, 0.0);
        }
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, mut area: Area) {
        let several = self.full.len() > 1;
        let total = self.pile.heaps.total();
        if !several && area.h >= 13 && total <= 60 {
            area = area.at_most(area.w, 46);
            let scale = 1 + i32::from(area.h >= 24) + i32::from(area.h >= 44);
            area.cut_top(scale - 1);
            let mut counter = area.cut_top(3 * scale + 1);
            canvas.centred(
                counter.cut_bottom(1),
                if total == 1 { "stick left" } else { "sticks left" },
                Ink::QUIET,
            );
            big_text(canvas, counter, &total.to_string(), scale, |_| Ink::TEXT);
        } else if !several {
            canvas.centred(
                area.cut_top(1),
                &format!("{} left", count(total, "stick")),
                Ink::STRONG,
            );
        }
        let label_width = if several { 14 } else { 0 };
        let rack = Rack::fit(Area { w: area.w - label_width, ..area }, &self.full);
        let longest =
            self.full.iter().map(|&size| (size as i32).min(rack.per_line)).max().unwrap_or(1);
        let width = label_width
            + rack.offset(longest - 1)
            + rack.width
            + if rack.cut_short { 6 } else { 0 };
        let mut shelves =
            area.centre(width, self.full.iter().map(|&size| rack.lines(size) * rack.rows).sum());
        for (heap, &size) in self.full.iter().enumerate() {
            let mut shelf = shelves.cut_top(rack.lines(size) * rack.rows);
            let label = shelf.cut_left(label_width).row((rack.rows - 1) / 2);
            if several {
                let chosen = scene.cursor.is_some_and(|cursor| cursor.heap == heap);
                let end = canvas.left(
                    label,
                    &format!("heap {}", heap + 1),
                    if chosen { Ink::FOCUS } else { Ink::QUIET },
                );
                canvas.text(end, label.y, &format!("{:>4}", self.pile.heaps[heap]), Ink::STRONG);
            }
            self.draw_heap(scene, canvas, shelf, rack, heap);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Take> {
        let typing = std::mem::take(&mut cursor.typing);
        if let Some(digit) = input.digit().map(|digit| digit as u32) {
            if !self.takes_many(cursor) {
                return Some(self.pile.take(cursor.heap, digit));
            }
            cursor.count =
                if typing && cursor.count < 100 { cursor.count * 10 + digit } else { digit };
            cursor.typing = true;
        } else if let Some((dx, dy)) = input.direction() {
            let more = if self.full.len() > 1 { dx } else { dx - dy };
            if dy != 0 {
                self.step_heap(cursor, dy);
            }
            cursor.count = cursor
                .count
                .saturating_add_signed(more as i32)
                .min(self.pile.most(cursor.heap))
                .max(1);
        }
        match *input {
            Input::CHOOSE => return Some(self.pile.take(cursor.heap, cursor.count)),
            Input::ClickIn(heap, count) => return Some(self.pile.take(heap, count as u32)),
            Input::Erase => (cursor.count, cursor.typing) = (cursor.count / 10, true),
            _ => {}
        }
        None
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::left_right("mark"), KeyHint::choose("take")];
        if self.full.len() > 1 {
            keys.insert(0, KeyHint::up_down("heap"));
        } else if !self.takes_many(cursor) {
            let digits = ["1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9"];
            keys.push(KeyHint::Fixed(digits[self.pile.most(0).max(1) as usize - 1], "take"));
        }
        keys
    }

    fn instruction(&self, cursor: &Cursor) -> String {
        let left = self.pile.heaps[cursor.heap].checked_sub(cursor.count);
        match left {
            _ if self.full.len() > 1 => {
                format!("take {} from heap {}?", cursor.count, cursor.heap + 1)
            }
            Some(left) => format!("take {} and leave {left}?", cursor.count),
            None => format!("take {}?", cursor.count),
        }
    }

    fn settle(&self, cursor: &mut Cursor) {
        if self.pile.heaps[cursor.heap] == 0 {
            self.step_heap(cursor, 1);
        }
        cursor.count = 1;
        cursor.typing = false;
    }

    fn point(&self, cursor: &mut Cursor, take: &Take) {
        *cursor = Cursor { heap: take.heap(), count: take.count, typing: false };
    }
}
