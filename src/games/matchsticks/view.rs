//! Matchsticks on the screen. Sticks keep their places: they are taken from the left, and burn.

use super::art::{Matchstick, Rack, flame};
use super::rules::{Matchsticks, Take};
use crate::games::{Board, Scene};
use crate::prose::count;
use crate::ui::prelude::*;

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
        heap: usize,
        rack: Rack,
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let left = self.pile.heaps[heap] as i32;
        let gone = self.full[heap] as i32 - left;
        let cursor = scene.cursor.filter(|cursor| cursor.heap == heap);
        let marked = cursor.map_or(0, |cursor| cursor.count as i32);
        let taking = scene.in_motion().filter(|(_, take)| take.heap() == heap);
        let burning = taking.map_or(0, |(_, take)| take.count as i32);
        let (first, last) =
            if rack.cut_short { (1, left.min(rack.per_line.into())) } else { (1 - gone, left) };
        let margin = |least_rows: u16| Length((rack.rows >= least_rows).into());
        let parts = Layout::vertical([margin(5), Fill(1), margin(3)]);
        let parts: [Rect; 3] = Rect::new(0, 0, rack.width, rack.rows).layout(&parts);
        // `nth` is the take that reaches this stick: those already gone have none above 0.
        for (place, nth) in (0..).zip(first..=last) {
            let x = area.x + rack.offset(place % rack.per_line);
            let y = area.y + place / rack.per_line * rack.rows;
            let [above, stick, _] =
                parts.map(|part| Rect { x, y: y + part.y, ..part }.intersection(area));
            if nth <= 0 {
                let burnt = if nth > -burning { scene.progress.max(0.01) } else { 1.0 };
                Matchstick(burnt).render(stick, buf);
                continue;
            }
            Matchstick(0.0).render(stick, buf);
            ui.on_click(Rect::new(x, y, rack.pitch, rack.rows), Input::ClickIn(heap, nth as usize));
            let foot = Rect::new(x, y + rack.rows - 1, rack.width, 1).intersection(area);
            if nth <= marked {
                flame(rack.width).render(above, buf);
                Span::styled("^^^^", STRONG.reversed()).render(foot, buf);
                ui.focus(foot);
            }
            if let Some(mark) = scene.mark(&self.pile.take(heap, nth as u32), rack.width) {
                if nth <= marked { mark.reversed() } else { mark }.render(foot, buf);
            }
        }
        if last < left {
            let after = Rect { x: area.x + rack.offset(last as u16), ..row(area, rack.rows / 2) };
            Span::styled(format!("+{}", left - last), TEXT).render(after.intersection(area), buf);
        }
    }

    /// Says how many sticks are left of a single heap. Returns the room under that.
    fn draw_count(&self, area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
        let total = self.pile.heaps.total();
        let scale = 1 + u16::from(area.height >= 24) + u16::from(area.height >= 44);
        let number = total.to_string();
        match BigText::fitted(&number, scale, area, TEXT, ui) {
            Some(number) if area.height >= 13 && total <= 60 => {
                let rows =
                    Layout::vertical([Length(scale - 1), Length(3 * scale), Length(1), Fill(1)]);
                let [_, digits, words, rest] = area.centered_vertically(Length(46)).layout(&rows);
                number.render(digits, buf);
                let caption = if total == 1 { "stick left" } else { "sticks left" };
                centered(caption, QUIET).render(words, buf);
                rest
            }
            _ => {
                let [words, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
                centered(format!("{} left", count(total, "stick")), STRONG).render(words, buf);
                rest
            }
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

    const COLOR: Color = Color::Red;

    fn picture(area: Rect, buf: &mut Buffer, _: &mut Ui) {
        let (width, gap) = match area.width {
            ..19 => (1, 1),
            19..44 => (2, 3),
            44.. => (4, 5),
        };
        let sticks = if area.width >= 5 * (width + gap) { 5 } else { 4 };
        let below = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let grid = Grid::row(below, sticks, Size::new(width, below.height), gap);
        flame(width).render(Rect { x: grid.area.x, width, ..row(area, 0) }, buf);
        grid.cells().for_each(|(_, cell)| Matchstick(0.0).render(cell, buf));
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let several = self.full.len() > 1;
        let (area, label_width) =
            if several { (area, 14) } else { (self.draw_count(area, buf, ui), 0) };
        let rack =
            Rack::fit(Rect { width: area.width.saturating_sub(label_width), ..area }, &self.full);
        let longest =
            self.full.iter().map(|&size| rack.per_line.min(size as u16)).max().unwrap_or(1);
        let rest = if rack.cut_short { 7 } else { 0 };
        let width = label_width + rack.offset(longest - 1) + rack.width + rest;
        let heights: Vec<u16> =
            self.full.iter().map(|&size| rack.lines(size) * rack.rows).collect();
        let shelves =
            middle(area, width, heights.iter().sum()).layout_vec(&Layout::vertical(heights));
        for (heap, shelf) in shelves.into_iter().enumerate() {
            let [label, sticks] = shelf.layout(&Layout::horizontal([Length(label_width), Fill(1)]));
            let chosen = scene.cursor.is_some_and(|cursor| cursor.heap == heap);
            let name =
                Span::styled(format!("heap {}", heap + 1), if chosen { FOCUS } else { QUIET });
            let size = Span::styled(format!("{:>4}", self.pile.heaps[heap]), STRONG);
            (name + size).render(row(label, (rack.rows - 1) / 2), buf);
            self.draw_heap(scene, heap, rack, sticks, buf, ui);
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
            let count = cursor.count.saturating_add_signed(more as i32);
            cursor.count = count.min(self.pile.most(cursor.heap)).max(1);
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
