//! Doubler on the screen.

use super::{Doubler, Step};
use crate::game::Rating;
use crate::games::{Board, Scene, value_mark};
use crate::ui::prelude::*;

impl Board for Doubler {
    type Cursor = ();

    const COLOR: Color = Color::Blue;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        BigText::new("X2", 1, TEXT.fg(Self::COLOR), ui).render(area, buf);
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let [number, marks] = area.layout(&Layout::vertical([Fill(1), Length(2)]));
        BigText::new(&self.number.to_string(), number.height / 6, ACCENT, ui).render(number, buf);
        let mark = |rating: &Rating<Step>| {
            value_mark(rating.value) + Span::raw(format!("  {:<6}", rating.mv.to_string()))
        };
        Text::from_iter(scene.coach.iter().map(mark)).centered().render(marks, buf);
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
