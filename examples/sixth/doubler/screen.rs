//! Doubler on the screen.

use super::{Doubler, Step};
use crate::tui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Scene, big_text};

impl Board for Doubler {
    type Cursor = ();

    const HUE: Hue = Hue::Blue;

    fn picture(canvas: &mut Canvas, area: Area) {
        big_text(canvas, area, "X2", 1, |_| Ink::ACCENT);
    }

    fn draw(&self, _: &Scene<Self>, canvas: &mut Canvas, area: Area) {
        big_text(canvas, area, &self.number.to_string(), area.h / 6, |_| Ink::ACCENT);
    }

    fn input(&self, (): &mut (), input: &Input) -> Option<Step> {
        [Step::Add, Step::Double].get(input.digit()?.checked_sub(1)?).copied()
    }

    fn keys(&self, (): &()) -> Vec<KeyHint> {
        vec![KeyHint::Fixed("1", "add one"), KeyHint::Fixed("2", "double")]
    }

    fn instruction(&self, (): &()) -> String {
        format!("add one or double, to reach {}.", self.target)
    }
}
