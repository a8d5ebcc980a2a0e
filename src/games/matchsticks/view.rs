//! Matchsticks on the screen.

use super::art::{Matchstick, flame};
use super::heap_view::HeapView;
use super::layout::{Room, StickLayout};
use super::pile::Take;
use super::rules::Matchsticks;
use crate::games::{Board, Scene};
use crate::prose::count;
use crate::ui::prelude::*;

/// The columns for a heap's name and size, in a game of several heaps.
const HEAP_LABEL_WIDTH: u16 = 14;

/// The count of a single heap is drawn in large digits only if it leaves room for the sticks.
const LEAST_HEIGHT_FOR_BIG_COUNT: u16 = 13;
const MOST_STICKS_FOR_BIG_COUNT: u32 = 60;
/// On a tall screen, the large count and its sticks keep together within this many rows.
const MOST_HEIGHT_WITH_BIG_COUNT: u16 = 46;

/// The names of the digit keys, for a largest take of 1, of 2, and so on.
const DIGIT_KEYS: [&str; 9] = ["1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9"];

#[derive(Debug, Default)]
pub struct Cursor {
    pub(super) heap: usize,
    /// How many sticks are marked.
    pub(super) count: u32,
    /// Whether the count is being typed, so that the next digit adds to it.
    is_typing: bool,
}

impl Cursor {
    /// A count has at most three digits, so a fourth begins a new one.
    fn type_digit(&mut self, digit: u32) {
        if self.is_typing && self.count < 100 {
            self.count = self.count * 10 + digit;
        } else {
            self.count = digit;
        }
        self.is_typing = true;
    }

    fn erase_digit(&mut self) {
        self.count /= 10;
        self.is_typing = true;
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
        let below_flame = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let grid = Grid::row(below_flame, sticks, Size::new(width, below_flame.height), gap);

        let above_first_stick = Rect { x: grid.area.x, width, ..row(area, 0) };
        flame(width).render(above_first_stick, buf);
        for (_, stick) in grid.cells() {
            Matchstick::Unlit.render(stick, buf);
        }
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        if self.pile.has_several_heaps() {
            self.draw_heaps(scene, HEAP_LABEL_WIDTH, area, buf, ui);
        } else {
            let below_count = self.draw_count(area, buf, ui);
            self.draw_heaps(scene, 0, below_count, buf, ui);
        }
    }

    fn input(&self, cursor: &mut Cursor, input: &Input) -> Option<Take> {
        if let Some(digit) = input.digit() {
            return self.press_digit(cursor, digit as u32);
        }

        cursor.is_typing = false;
        if let Some((right, down)) = input.direction() {
            self.move_cursor(cursor, right, down);
            return None;
        }

        match *input {
            Input::CHOOSE => Some(self.pile.take(cursor.heap, cursor.count)),
            Input::ClickIn(heap, count) => Some(self.pile.take(heap, count as u32)),
            Input::Erase => {
                cursor.erase_digit();
                None
            }
            _ => None,
        }
    }

    fn keys(&self, cursor: &Cursor) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::left_right("mark"), KeyHint::choose("take")];
        if self.pile.has_several_heaps() {
            keys.insert(0, KeyHint::up_down("heap"));
        } else if self.one_digit_is_a_move(cursor) {
            let largest_take = self.pile.largest_take(0).max(1) as usize;
            keys.push(KeyHint::Fixed(DIGIT_KEYS[largest_take - 1], "take"));
        }
        keys
    }

    fn instruction(&self, cursor: &Cursor) -> String {
        let Cursor { heap, count, .. } = *cursor;
        if self.pile.has_several_heaps() {
            return format!("take {count} from heap {}?", heap + 1);
        }
        match self.pile.heaps[heap].checked_sub(count) {
            Some(left) => format!("take {count} and leave {left}?"),
            None => format!("take {count}?"),
        }
    }

    fn settle(&self, cursor: &mut Cursor) {
        if self.pile.heaps[cursor.heap] == 0 {
            self.step_heap(cursor, 1);
        }
        cursor.count = 1;
        cursor.is_typing = false;
    }

    fn point(&self, cursor: &mut Cursor, take: &Take) {
        *cursor = Cursor { heap: take.heap(), count: take.count, is_typing: false };
    }
}

impl Matchsticks {
    /// Whether no legal take has two digits, so that a digit need not wait for another.
    fn one_digit_is_a_move(&self, cursor: &Cursor) -> bool {
        self.pile.largest_take(cursor.heap) <= 9
    }

    fn press_digit(&self, cursor: &mut Cursor, digit: u32) -> Option<Take> {
        if self.one_digit_is_a_move(cursor) {
            cursor.is_typing = false;
            Some(self.pile.take(cursor.heap, digit))
        } else {
            cursor.type_digit(digit);
            None
        }
    }

    /// Left and right change the count. Up and down choose the heap, or with only one heap they
    /// change the count too.
    fn move_cursor(&self, cursor: &mut Cursor, right: isize, down: isize) {
        if down != 0 {
            self.step_heap(cursor, down);
        }
        let change = if self.pile.has_several_heaps() { right } else { right - down };
        let count = cursor.count.saturating_add_signed(change as i32);
        cursor.count = count.min(self.pile.largest_take(cursor.heap)).max(1);
    }

    /// Moves the cursor to the next heap, up or down, that still has sticks.
    fn step_heap(&self, cursor: &mut Cursor, step: isize) {
        let heaps = &self.pile.heaps;
        for _ in 0..heaps.len() {
            cursor.heap = stepped(cursor.heap, step, heaps.len());
            if heaps[cursor.heap] > 0 {
                break;
            }
        }
    }

    /// Says how many sticks are left of a single heap, and returns the room under that.
    fn draw_count(&self, area: Rect, buf: &mut Buffer, ui: &Ui) -> Rect {
        let total = self.pile.heaps.total();
        let number = total.to_string();
        let scale = match area.height {
            ..24 => 1,
            24..44 => 2,
            44.. => 3,
        };

        let has_room =
            area.height >= LEAST_HEIGHT_FOR_BIG_COUNT && total <= MOST_STICKS_FOR_BIG_COUNT;
        if has_room && let Some(big_number) = BigText::fitted(&number, scale, area, TEXT, ui) {
            let area = area.centered_vertically(Length(MOST_HEIGHT_WITH_BIG_COUNT));
            let rows = Layout::vertical([Length(scale - 1), Length(3 * scale), Length(1), Fill(1)]);
            let [_, digits, words, rest] = area.layout(&rows);

            let caption = if total == 1 { "stick left" } else { "sticks left" };
            big_number.render(digits, buf);
            centered(caption, QUIET).render(words, buf);
            return rest;
        }

        let [words, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        centered(format!("{} left", count(total, "stick")), STRONG).render(words, buf);
        rest
    }

    /// Draws the heaps one under another, each with a label in the `label_width` columns before it.
    fn draw_heaps(
        &self,
        scene: &Scene<Self>,
        label_width: u16,
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        // The layout goes by the heaps at the start, so that no stick moves during the game.
        let heaps = &self.starting_heaps;
        let room = Room { width: area.width.saturating_sub(label_width), height: area.height };
        let layout = StickLayout::fit(room, heaps);

        let heights: Vec<u16> = heaps.iter().map(|&size| layout.heap_height(size)).collect();
        let table = middle(area, label_width + layout.width(heaps), heights.iter().sum());
        let heap_areas = table.layout_vec(&Layout::vertical(heights));

        let columns = Layout::horizontal([Length(label_width), Fill(1)]);
        for (heap, heap_area) in heap_areas.into_iter().enumerate() {
            let [label, sticks] = heap_area.layout(&columns);
            let label_row = row(label, (layout.line_height - 1) / 2);
            self.heap_label(scene, heap).render(label_row, buf);
            HeapView { game: self, scene, heap, layout }.render(sticks, buf, ui);
        }
    }

    fn heap_label(&self, scene: &Scene<Self>, heap: usize) -> Line<'static> {
        let has_cursor = scene.cursor.is_some_and(|cursor| cursor.heap == heap);
        let name_style = if has_cursor { FOCUS } else { QUIET };
        let name = Span::styled(format!("heap {}", heap + 1), name_style);
        let size = Span::styled(format!("{:>4}", self.pile.heaps[heap]), STRONG);
        name + size
    }
}
