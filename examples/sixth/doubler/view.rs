//! Doubler on the screen.

use super::{Doubler, Step};
use crate::ui::widgets::value_mark;
use crate::ui::{Area, Board, Canvas, Hue, Ink, Input, KeyHint, Scene, big_text};

impl Board for Doubler {
    type Cursor = ();

    const HUE: Hue = Hue::Blue;

    fn picture(canvas: &mut Canvas, area: Area) {
        big_text(canvas, area, "X2", 1, |_| Ink::ACCENT);
    }

    fn draw(&self, scene: &Scene<Self>, canvas: &mut Canvas, mut area: Area) {
        let mut marks = area.cut_bottom(2);
        for rated in scene.coach.iter().flat_map(|coach| &coach.moves) {
            let (mark, ink) = value_mark(rated.value);
            canvas.centred(marks.cut_top(1), &format!("{mark}  {:<6}", rated.mv.to_string()), ink);
        }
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
