//! Draws the menu.

use super::{Extra, Menu, Row};
use crate::app::Context;
use crate::game::Difficulty;
use crate::play::GameKind;
use crate::prose::joined;
use crate::ui::widgets::pointers;
use crate::ui::{Action, Area, Canvas, Hue, Ink, big_text, big_width};

const TITLE: &str = "PARLOUR";

impl Menu {
    pub(super) fn draw_page(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (scale, sign_height) = match (area.w, area.h) {
            (150.., 52..) => (3, 14),
            (102.., 34..) => (2, 9),
            _ => (1, 5),
        };
        // The blank rows between one part and the next.
        let gap = i32::from(area.h >= 23) + scale / 3;
        let blurb_height = 2 + scale / 2 + scale / 3;
        let others = sign_height + scale / 2 + 1 + blurb_height + 2 * (1 + gap) + gap;
        let width = area.w.min(200);
        let card_height =
            (width / context.session.catalog.0.len() as i32 / 2 + 2).min(area.h - others - 1);
        let mut page = area.at_most(width, others + card_height);

        draw_sign(canvas, page.cut_top(sign_height), scale);
        page.cut_top(gap + scale / 2);
        self.draw_cards(canvas, page.cut_top(card_height), context);
        page.cut_top(1);
        canvas.centred(page.cut_top(blurb_height), &self.blurb(context), Ink::QUIET);
        self.draw_difficulty(canvas, page.cut_top(1 + gap), context);
        self.draw_extras(canvas, page, context);
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.session.catalog;
        let pitch = area.w / catalog.0.len() as i32;
        let mut row = area.centre(pitch * catalog.0.len() as i32, area.h);
        for (index, cabinet) in catalog.iter().enumerate() {
            let slot = row.cut_left(pitch);
            canvas.target(slot, Row::Games.click(index));
            canvas.accent = cabinet.hue();
            self.draw_card(canvas, Area { w: pitch - 1, ..slot }, index, cabinet);
        }
        canvas.accent = Hue::Cyan;
    }

    /// A game's number, picture and name. A narrow card has no frame.
    fn draw_card(&self, canvas: &mut Canvas, mut slot: Area, index: usize, cabinet: &dyn GameKind) {
        let framed = slot.w >= 15;
        let row = slot.cut_bottom(1);
        let card = slot.inset(i32::from(slot.w >= 23), 0);
        if framed {
            let margin = 1 + i32::from(card.w >= 24);
            canvas.frame(card, Ink::ACCENT);
            cabinet.picture(canvas, card.inset(margin, margin));
        } else {
            cabinet.picture(canvas, Area { y: card.y + 1, h: card.h - 2, ..card });
        }
        canvas.centred(card, &format!(" {} ", index + 1), Ink::STRONG);
        if framed && self.saves.iter().any(|save| save.game == cabinet.info().id) {
            canvas.centred(card.last_row(), " paused ", Ink::ACCENT);
        }

        let focused = index == self.game && self.row == Row::Games;
        let ink = if index == self.game { Ink::ACCENT.bold() } else { Ink::TEXT };
        // A title that is too long goes by its last word.
        let title = cabinet.info().title;
        let name = title
            .rsplit_once(' ')
            .filter(|_| Canvas::width(title) > row.w)
            .map_or(title, |(_, last)| last);
        let label = canvas.centred(row, name, if focused { Ink::FOCUS } else { ink });
        if focused {
            pointers(canvas, label.inset(-i32::from(label.w + 2 < row.w), 0));
            canvas.focus(label.x, label.y);
        }
    }

    /// One row of labels, of which `chosen` is marked.
    fn draw_choices(
        &self,
        canvas: &mut Canvas,
        area: Area,
        row: Row,
        labels: &[String],
        chosen: Option<usize>,
    ) {
        let gap = if labels.len() < 5 || area.w >= 70 { 4 } else { 2 };
        let mut line = area
            .centre(labels.iter().map(|label| Canvas::width(label) + gap).sum::<i32>() - gap, 1);
        for (place, label) in labels.iter().enumerate() {
            let spot = line.cut_left(Canvas::width(label));
            line.cut_left(gap);
            canvas.target(spot, row.click(place));
            if chosen != Some(place) {
                canvas.left(spot, label, Ink::TEXT);
            } else if self.row == row {
                canvas.left(spot, label, Ink::FOCUS);
                pointers(canvas, spot);
                canvas.focus(spot.x, spot.y);
            } else {
                canvas.left(spot, label, Ink::STRONG);
            }
        }
    }

    fn draw_difficulty(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let difficulty = self.difficulty(context);
        let labels = Difficulty::ALL
            .map(|other| format!("{} {other}", if other == difficulty { '●' } else { '○' }));
        let mut line = area.row(0).centre(52, 1);
        canvas.left(line.cut_left(12), "Difficulty", Ink::QUIET);
        self.draw_choices(canvas, line, Row::Difficulty, &labels, Some(difficulty as usize));
    }

    fn draw_extras(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let label = |(place, extra): (usize, &Extra)| match self
            .numbered(context)
            .find(|&(_, spot)| spot == (Row::Extras, place))
        {
            Some((digit, _)) => format!("{digit} {}", extra.name()),
            None => format!("{} {}", context.key(Action::Continue), extra.name()),
        };
        let labels: Vec<String> = self.extras().iter().enumerate().map(label).collect();
        let chosen = (self.row == Row::Extras).then_some(self.extra);
        self.draw_choices(canvas, area.row(0), Row::Extras, &labels, chosen);
    }
}

/// The name in large letters, ringed with bulbs like a fairground sign.
fn draw_sign(canvas: &mut Canvas, area: Area, scale: i32) {
    let sign = area.centre((big_width(TITLE, scale).unwrap_or(0) + 8 * scale) | 1, area.h);
    let bulb = Ink::hue(Hue::Gold);
    for x in (sign.x..sign.right()).step_by(2) {
        canvas.put(x, sign.y, '•', bulb);
        canvas.put(x, sign.bottom() - 1, '•', bulb);
    }
    canvas.fill(Area { w: 1, ..sign }, '•', bulb);
    canvas.fill(Area { x: sign.right() - 1, w: 1, ..sign }, '•', bulb);
    if canvas.is_ascii() && scale == 1 {
        canvas.centred(sign.middle_row(), &joined(TITLE.chars(), "   "), Ink::STRONG);
    } else {
        big_text(canvas, sign, TITLE, scale, |letter| Ink::hue(Hue::ALL[letter % Hue::ALL.len()]));
    }
}
