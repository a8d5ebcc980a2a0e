//! Wins, draws and losses as letters, bars and charts. Their shapes differ as well as their colours.

use crate::game::Value;
use crate::ui::{Area, Canvas, Ink};

/// The letter and the ink that stand for a move's value.
pub fn value_mark(value: Option<Value>) -> (&'static str, Ink) {
    match value {
        Some(Value::Win) => ("W", Ink::GOOD.bold()),
        Some(Value::Draw) => ("D", Ink::STRONG),
        Some(Value::Loss) => ("L", Ink::BAD.bold()),
        None => ("?", Ink::QUIET),
    }
}

/// A bar in three parts, as long as the shares of games won, drawn and lost.
pub fn share_bar(canvas: &mut Canvas, mut row: Area, counts: [u64; 3]) {
    canvas.fill(row, '·', Ink::QUIET);
    let mut left: f64 = counts.iter().map(|&count| count as f64).sum();
    let parts = [('█', Ink::GOOD), ('━', Ink::TEXT), ('░', Ink::BAD)];
    for (count, (glyph, ink)) in counts.into_iter().zip(parts).filter(|&(count, _)| count > 0) {
        let width = (f64::from(row.w) * count as f64 / left).round() as i32;
        canvas.fill(row.cut_left(width), glyph, ink);
        left -= count as f64;
    }
}

/// Columns that rise above a middle line for a positive value and hang below it for a negative
/// one. The `marked` column stands out.
pub fn chart(canvas: &mut Canvas, area: Area, values: &[Option<f32>], marked: Option<usize>) {
    let axis = area.middle_row();
    let reach = axis.y - area.y;
    let count = values.len().max(1) as i32;
    let pitch = (area.w / count).clamp(1, 6);
    let foot_of = |index: usize| {
        let index = index as i32;
        let offset = if count > area.w { index * area.w / count } else { index * pitch };
        Area { x: axis.x + offset, w: (pitch - 1).max(1), ..axis }
    };
    canvas.fill(axis, '─', Ink::QUIET);
    for (index, value) in values.iter().enumerate() {
        let Some(value) = *value else { continue };
        let half_rows = (value.abs().min(1.0) * reach as f32 * 2.0).round() as i32;
        let (way, tip, ink) =
            if value > 0.0 { (-1, '▄', Ink::GOOD) } else { (1, '▀', Ink::BAD) };
        let foot = foot_of(index);
        canvas.fill(foot, '━', if half_rows == 0 { Ink::TEXT } else { ink });
        for row in 1..=(half_rows + 1) / 2 {
            canvas.fill(foot.row(way * row), if row * 2 <= half_rows { '█' } else { tip }, ink);
        }
    }
    if let Some(index) = marked {
        canvas.centred(foot_of(index), "◆", Ink::STRONG);
    }
}
