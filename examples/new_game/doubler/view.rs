//! Draws Doubler on the screen, and turns keys into its moves.

use super::{Doubler, Step};
use crate::games::{Board, Scene, value_mark};
use crate::ui::prelude::*;

/// The number is drawn one size larger for every so many rows of the board.
const ROWS_PER_SCALE: u16 = 6;

impl Board for Doubler {
    type Cursor = ();

    const COLOR: Color = Color::Blue;

    fn picture(area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        BigText::new("X2", 1, TEXT.fg(Self::COLOR), ui).render(area, buf);
    }

    fn render(&self, scene: &Scene<Self>, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let [number, marks] = area.layout(&Layout::vertical([Fill(1), Length(2)]));

        let scale = number.height / ROWS_PER_SCALE;
        BigText::new(&self.number.to_string(), scale, ACCENT, ui).render(number, buf);

        let mut lines = Vec::new();
        for rating in scene.coach {
            let step = rating.mv.to_string();
            lines.push(value_mark(rating.value) + Span::raw(format!("  {step:<6}")));
        }
        Text::from(lines).centered().render(marks, buf);
    }

    fn input(&self, _: &mut (), input: &Input) -> Option<Step> {
        match input {
            Input::Char('1') => Some(Step::Add),
            Input::Char('2') => Some(Step::Double),
            _ => None,
        }
    }

    fn keys(&self, _: &()) -> Vec<KeyHint> {
        vec![KeyHint::Fixed("1", "add one"), KeyHint::Fixed("2", "double")]
    }

    fn instruction(&self, _: &()) -> String {
        format!("add one or double, to reach {}.", self.target)
    }
}
