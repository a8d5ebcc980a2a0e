//! Draws the end of a tournament: the verdict, the best three, and the standings.

use super::scoreboard::Scoreboard;
use super::{banner, standings_panel};
use crate::arena::tournament::{Standing, Standings, verdict};
use crate::ui::prelude::*;

/// From this height, the headline's letters are twice as large.
const TALL: u16 = 30;
/// From this width, large names on the podium leave room for the standings.
const WIDTH_FOR_BOTH: u16 = 170;
/// The indices of the standings that are on the podium, from left to right.
const STEPS: [usize; 3] = [1, 0, 2];
const STEP_COLORS: [Color; 3] = [Color::Yellow, Color::Cyan, Color::Magenta];
/// A name and a rating stand above each step.
const ROWS_ABOVE_A_STEP: u16 = 3;

/// `celebration` is how far the confetti has fallen, while it falls.
pub fn render(
    scoreboard: &Scoreboard,
    celebration: Option<f32>,
    area: Rect,
    buf: &mut Buffer,
    ui: &Ui,
) {
    let standings = &scoreboard.standings;
    let sentences = wrapped(&verdict(standings), STRONG, area.width.min(100) - 2);
    let headline_rows = if area.height >= TALL { 7 } else { 5 };
    let [top, words, body] = area.layout(&Layout::vertical([
        Length(headline_rows),
        Length(sentences.len() as u16),
        Fill(1),
    ]));
    draw_headline(standings, top, buf, ui);
    Paragraph::new(sentences).centered().render(words, buf);

    // On a projector the podium takes the whole width, so that the names on it can be large.
    let is_projector = area.height >= TALL && area.width < WIDTH_FOR_BOTH;
    let side_width = if is_projector { 0 } else { standings_panel::width_in(area) };
    let [podium, side] = body.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    standings_panel::draw(scoreboard, &[], side, buf);
    let rows: Vec<&Standing> =
        STEPS.iter().filter_map(|&index| standings.rows.get(index)).collect();
    let layout = Layout::horizontal(vec![Fill(1); rows.len()]).spacing(1);
    for (row, &place) in rows.into_iter().zip(layout.split(padded(podium, 1, 0)).iter()) {
        draw_step(row, standings, place, buf, ui);
    }
    if let Some(progress) = celebration {
        Confetti(progress).render(podium, buf);
    }
}

/// The leader is called the winner only if it is clearly ahead.
fn draw_headline(standings: &Standings, area: Rect, buf: &mut Buffer, ui: &Ui) {
    if let [winner] = standings.contenders()[..] {
        let name = banner::in_capitals(&winner.name);
        banner::draw(
            &[format!("{name} WINS"), name],
            &format!("{} wins", winner.name),
            area,
            buf,
            ui,
        );
    } else {
        let wordings = ["TOO CLOSE TO CALL", "TOO CLOSE"].map(String::from);
        banner::draw(&wordings, "Too close to call", area, buf, ui);
    }
}

/// Contestants that share a place have steps of one height.
fn draw_step(row: &Standing, standings: &Standings, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let tallest = area.height.saturating_sub(ROWS_ABOVE_A_STEP + area.height / 7);
    let steps_down = row.place as u16 - 1;
    let height = tallest - tallest / 4 * steps_down;
    let rows = [Fill(1), Length(1), Length(1), Length(height)];
    let [above, name, rating, step] = area.layout(&Layout::vertical(rows));

    let style = TEXT.fg(STEP_COLORS[row.place - 1]);
    let first_word =
        banner::in_capitals(&row.name).split(' ').next().unwrap_or_default().to_owned();
    let [_, room_for_letters] = above.layout(&Layout::vertical([Fill(1), Length(3)]));
    if let Some(big_name) = BigText::fitted(&first_word, 1, room_for_letters, style, ui) {
        big_name.render(room_for_letters, buf);
    }
    label(&row.name, STRONG, name, buf);
    label(&format!("{} ±{}", row.rating, row.margin), TEXT, rating, buf);

    framed(style).border_type(BorderType::Thick).render(step, buf);
    let left_out = standings.rows.iter().skip(STEPS.len()).filter(|other| other.place == row.place);
    let left_out = left_out.count();
    if left_out > 0 {
        let note = format!(" {left_out} more level ");
        label(&note, STRONG, step.rows().next_back().unwrap_or_default(), buf);
    }
    let place = row.place.to_string();
    match BigText::fitted(&place, 2, padded(step, 1, 1), style, ui) {
        Some(big_place) => big_place.render(step, buf),
        None => _ = label(&place, STRONG, middle_row(step), buf),
    }
}
