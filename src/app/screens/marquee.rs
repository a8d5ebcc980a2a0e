//! The menu's pictures: the sign with the arcade's name, and a card for each game.

use ratatui::widgets::Borders;

use crate::play::GameKind;
use crate::ui::prelude::*;

/// The name in large letters, ringed with bulbs like a fairground sign.
pub struct Sign {
    pub scale: u16,
}

impl StatefulWidget for Sign {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let sign = middle(area, (49 * self.scale) | 1, area.height);
        let inside = padded(sign, 1, 1);
        let is_bulb = |at: &Position| !inside.contains(*at) && (at.x - sign.x).is_multiple_of(2);
        for bulb in sign.positions().filter(is_bulb) {
            buf[bulb].set_char('•').set_style(TEXT.yellow());
        }
        BigText::new("PARLOUR", self.scale, TEXT, ui).rainbow().render(sign, buf);
    }
}

/// A game's number, picture and name. A narrow card has no frame.
pub struct Card {
    pub kind: &'static GameKind,
    pub digit: Option<usize>,
    pub is_paused: bool,
    pub is_chosen: bool,
    pub is_focused: bool,
}

impl Card {
    /// The smallest picture, and a gap.
    pub const NARROWEST: u16 = 12;
}

impl StatefulWidget for Card {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let style = TEXT.fg(self.kind.color);
        let (card, name) = (Rect { height: area.height - 1, ..area }, row(area, area.height - 1));
        let card = padded(card, (area.width >= 23).into(), 0);
        let digit = self.digit.map(|digit| format!(" {digit} ")).unwrap_or_default();
        let frame = Block::new().title(centered(digit, STRONG));
        if area.width > Self::NARROWEST {
            let paused = centered(if self.is_paused { " paused " } else { "" }, style);
            let frame = frame.borders(Borders::ALL).border_type(BorderType::Rounded);
            frame.border_style(style).title_bottom(paused).render(card, buf);
            let margin = 1 + u16::from(card.width >= 24);
            (self.kind.picture)(padded(card, margin, margin), buf, ui);
        } else {
            frame.render(card, buf);
            (self.kind.picture)(padded(card, 0, 1), buf, ui);
        }

        let info = self.kind.info;
        let title =
            if width(info.title) + 2 > name.width { info.short_title() } else { info.title };
        let style = match (self.is_focused, self.is_chosen) {
            (true, _) => style.bold().reversed(),
            (_, true) => style.bold(),
            _ => TEXT,
        };
        let place = label(title, style, name, buf);
        if self.is_focused {
            let margin = Margin::new((place.width + 2 < name.width).into(), 0);
            pointers(place.outer(margin), self.kind.color, buf);
            ui.focus(place);
        }
    }
}
