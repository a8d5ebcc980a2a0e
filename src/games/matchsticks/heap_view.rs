//! Draws one heap. Its sticks keep their places: they are taken from the left, and burn.

use super::art::{Matchstick, flame};
use super::layout::StickLayout;
use super::rules::Matchsticks;
use crate::games::Scene;
use crate::ui::prelude::*;

/// A heap, which is drawn from the top left of its area.
pub struct HeapView<'a> {
    pub game: &'a Matchsticks,
    pub scene: &'a Scene<'a, Matchsticks>,
    pub heap: usize,
    pub layout: StickLayout,
}

/// Where the parts of one stick are drawn.
struct StickAreas {
    flame: Rect,
    stick: Rect,
    /// The bottom row, which shows the cursor and the coach's mark.
    foot: Rect,
    clickable: Rect,
}

impl StatefulWidget for HeapView<'_> {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let left = self.game.pile.heaps[self.heap];
        let mut shown_taken = self.game.starting_heaps[self.heap] - left;
        let mut shown_left = left;
        if self.layout.is_cut_short {
            shown_taken = 0;
            shown_left = left.min(self.layout.sticks_per_line.into());
        }

        let first_burning = shown_taken.saturating_sub(self.burning_count());
        for index in 0..shown_taken + shown_left {
            let areas = self.areas_of_stick(index as u16, area);
            if index < first_burning {
                Matchstick::Burnt.render(areas.stick, buf);
            } else if index < shown_taken {
                Matchstick::Burning { progress: self.scene.progress }.render(areas.stick, buf);
            } else {
                let count = index - shown_taken + 1;
                self.draw_unlit_stick(count, &areas, buf, ui);
            }
        }

        if shown_left < left {
            let x = area.x + self.layout.offset(shown_left as u16);
            let after_sticks = Rect { x, ..row(area, self.layout.line_height / 2) };
            let hidden_count = Span::styled(format!("+{}", left - shown_left), TEXT);
            hidden_count.render(after_sticks.intersection(area), buf);
        }
    }
}

impl HeapView<'_> {
    /// How many sticks of this heap the last move took, while that move is being animated.
    fn burning_count(&self) -> u32 {
        match self.scene.in_motion() {
            Some((_, take)) if take.heap() == self.heap => take.count,
            _ => 0,
        }
    }

    /// How many sticks of this heap the cursor has marked.
    fn marked_count(&self) -> u32 {
        match self.scene.cursor {
            Some(cursor) if cursor.heap == self.heap => cursor.count,
            _ => 0,
        }
    }

    /// Finds where a stick is drawn, if `index` sticks come before it in the heap.
    fn areas_of_stick(&self, index: u16, heap_area: Rect) -> StickAreas {
        let StickLayout { stick_width, pitch, line_height, sticks_per_line, .. } = self.layout;
        let x = heap_area.x + self.layout.offset(index % sticks_per_line);
        let y = heap_area.y + index / sticks_per_line * line_height;

        // A low line has no row for the flame, and on a lower one the foot is drawn over the stick.
        let flame_height = if line_height >= 5 { 1 } else { 0 };
        let foot_height = if line_height >= 3 { 1 } else { 0 };
        let stick_height = line_height - flame_height - foot_height;

        StickAreas {
            flame: Rect::new(x, y, stick_width, flame_height).intersection(heap_area),
            stick: Rect::new(x, y + flame_height, stick_width, stick_height)
                .intersection(heap_area),
            foot: Rect::new(x, y + line_height - 1, stick_width, 1).intersection(heap_area),
            clickable: Rect::new(x, y, pitch, line_height),
        }
    }

    /// Draws the stick that would be the last to go in a take of `count`.
    fn draw_unlit_stick(&self, count: u32, areas: &StickAreas, buf: &mut Buffer, ui: &mut Ui) {
        Matchstick::Unlit.render(areas.stick, buf);
        ui.on_click(areas.clickable, Input::ClickIn(self.heap, count as usize));

        let take = self.game.pile.take(self.heap, count);
        // Where there is no row for a flame, the shade stands beside the stick.
        let beside = Rect { x: areas.stick.right(), width: 1, ..areas.stick };
        if !areas.flame.is_empty() {
            self.scene.shade(&take, areas.flame, buf);
        } else if self.layout.pitch > self.layout.stick_width {
            self.scene.shade(&take, beside, buf);
        }
        let is_marked = count <= self.marked_count();
        if is_marked {
            flame(self.layout.stick_width).render(areas.flame, buf);
            Span::styled("^^^^", STRONG.reversed()).render(areas.foot, buf);
            ui.focus(areas.foot);
        }

        // A number may use the room up to the next stick.
        let room = self.layout.stick_width.max(self.layout.pitch - 1);
        if let Some(rating) = self.scene.mark(&take, room) {
            let rating = if is_marked { rating.reversed() } else { rating };
            rating.render(Rect { width: room, ..areas.foot }, buf);
        }
    }
}
