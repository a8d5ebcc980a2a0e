//! Draws a set-up screen: the options, and beside them the rules or the player's own words.

use super::state::{ClimbedStep, OwnList, Setup};
use crate::app::screens::lists::preview;
use crate::game::Opponent;
use crate::ui::prelude::*;
use crate::words::{Doubt, WORDS};

pub fn render(setup: &mut Setup, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = setup.kind.color;
    let page = page(setup.kind.info.title, setup.kind.info.blurb, area, buf, ui);
    let [body, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
    setup.form.note(padded(note, 1, 0)).render(note, buf);

    let has_own_list = !matches!(setup.own_list, OwnList::NoneChosen);
    let shows_climb =
        !setup.climb.is_empty() && setup.variant.players.opponent == Opponent::Computer;
    let climb_height = if shows_climb { setup.climb.len() as u16 + 2 } else { 0 };
    let [options, side] = if body.width >= 70 {
        let options_width = (body.width * 2 / 5).max(44);
        body.layout(&Layout::horizontal([Length(options_width), Fill(1)]))
    } else {
        // A narrow window does without the rules, but has the list or the climb under the options.
        let list_height = if has_own_list { 7 } else { climb_height };
        body.layout(&Layout::vertical([Fill(1), Length(list_height)]))
    };
    if has_own_list {
        draw_own_list(setup, side, buf);
    } else {
        let [climb, rules] = side.layout(&Layout::vertical([Length(climb_height), Fill(1)]));
        if !climb.is_empty() {
            draw_climb(setup, padded(panel("Your climb", climb, buf), 1, 0), buf);
        }
        if !rules.is_empty() {
            draw_rules(setup, panel("Rules", rules, buf), buf, ui);
        }
    }
    setup.form.render(panel("Options", options, buf), buf, ui);
}

/// Draws the steps with the hardest on top, and ticks those that the player has beaten without help.
fn draw_climb(setup: &Setup, area: Rect, buf: &mut Buffer) {
    let area = area.centered_horizontally(Length(44));
    let mut lines = Vec::new();
    for (index, ClimbedStep { step, results }) in setup.climb.iter().enumerate().rev() {
        let is_chosen = setup.step_index() == Some(index);
        let tick = if results.has_own_win() {
            Span::styled("✓ ", GOOD.bold())
        } else {
            Span::styled("○ ", QUIET)
        };
        let name = if is_chosen {
            Span::styled(format!("{} ◀", step.name), ACCENT.bold())
        } else {
            Span::styled(step.name.clone(), TEXT)
        };
        let record = if results.played == 0 {
            String::new()
        } else {
            format!("won {} of {}", results.won, results.played)
        };
        let mut line = Line::from(tick);
        line.extend(spread(name, &record, area.width.saturating_sub(2)));
        lines.push(line);
    }
    Paragraph::new(lines).render(area, buf);
}

/// Draws the rules, or what is wrong with the options, under the game's picture if there is room.
fn draw_rules(setup: &Setup, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let area = padded(area, 1, 0).centered_horizontally(Length(80));
    let lines = match setup.problem() {
        Some(problem) => wrapped(&problem, BAD.bold(), area.width),
        None => wrapped(&setup.variant.rules, TEXT, area.width),
    };
    let text_height = lines.len() as u16;
    let margin = 1 + area.height / 24;
    let picture_height =
        area.height.saturating_sub(text_height + 3 * margin).min(area.width / 2 - 1);
    let heights = if picture_height >= 5 {
        [picture_height, margin, text_height]
    } else {
        [0, 0, text_height]
    };
    let [picture, _, text] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
    if !picture.is_empty() {
        (setup.kind.picture)(square(picture), buf, ui);
    }
    Paragraph::new(lines).centered().render(text, buf);
}

fn draw_own_list(setup: &Setup, area: Rect, buf: &mut Buffer) {
    match &setup.own_list {
        OwnList::NoneChosen | OwnList::Unread => {
            preview::draw_message("Reading…", QUIET, area, buf)
        }
        OwnList::Unusable(problem) => preview::draw_message(problem, BAD.bold(), area, buf),
        OwnList::Read(list) => {
            let mut warnings = Vec::from_iter(setup.variant.objection.clone());
            for Doubt { cause, remedy, .. } in &list.doubts {
                warnings.push(format!("{cause}. To {remedy}, open {}.", WORDS.label));
            }
            preview::draw(list, &warnings, area, buf);
        }
    }
}
