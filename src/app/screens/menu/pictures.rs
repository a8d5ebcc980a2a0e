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
        // There is a bulb in every other column, so the width must be odd to have one at each end.
        let odd_width = (49 * self.scale) / 2 * 2 + 1;
        let sign = middle(area, odd_width, area.height);
        let inside = padded(sign, 1, 1);
        for place in sign.positions() {
            if !inside.contains(place) && (place.x - sign.x).is_multiple_of(2) {
                buf[place].set_char('•').set_style(TEXT.yellow());
            }
        }
        BigText::new("PARLOUR", self.scale, TEXT, ui).rainbow().render(sign, buf);
    }
}

/// A game's number, picture and name.
pub struct Card {
    pub kind: &'static GameKind,
    pub digit: Option<usize>,
    /// Whether the player has an unfinished game of this kind.
    pub is_paused: bool,
    pub is_chosen: bool,
    pub is_focused: bool,
    /// Where names are too wide for their cards, every other one stands a row lower.
    pub is_name_low: bool,
}

impl Card {
    /// The smallest picture and a gap need this many columns.
    pub const NARROWEST: u16 = 10;
    /// A card of fewer columns than this has no frame.
    const NARROWEST_FRAMED: u16 = 13;
    /// In fewer columns than this, a name would run into its neighbour's.
    const NARROWEST_NAMED: u16 = 11;

    fn draw_picture(&self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let card = if area.width >= 23 { padded(area, 1, 0) } else { area };
        let digit = self.digit.map(|digit| format!(" {digit} ")).unwrap_or_default();
        let block = Block::new().title(centered(digit, STRONG));
        if area.width < Self::NARROWEST_FRAMED {
            block.render(card, buf);
            (self.kind.picture)(padded(card, 0, 1), buf, ui);
            return;
        }

        let style = TEXT.fg(self.kind.color);
        let paused = centered(if self.is_paused { " paused " } else { "" }, style);
        let frame = block.borders(Borders::ALL).border_type(BorderType::Rounded);
        frame.border_style(style).title_bottom(paused).render(card, buf);
        let margin = if card.width >= 24 { 2 } else { 1 };
        (self.kind.picture)(padded(card, margin, margin), buf, ui);
    }

    fn draw_name(&self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let info = self.kind.info;
        let title =
            if width(info.title) + 2 > area.width { info.short_title() } else { info.title };
        let style = if self.is_focused {
            TEXT.fg(self.kind.color).bold().reversed()
        } else if self.is_chosen {
            TEXT.fg(self.kind.color).bold()
        } else {
            TEXT
        };
        let place = label(title, style, area, buf);
        if self.is_focused {
            let gap = if place.width + 2 < area.width { 1 } else { 0 };
            pointers(place.outer(Margin::new(gap, 0)), self.kind.color, buf);
            ui.focus(place);
        }
    }
}

impl StatefulWidget for Card {
    type State = Ui;

    fn render(self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        self.draw_picture(Rect { height: area.height - 1, ..area }, buf, ui);
        let mut name = row(area, area.height - 1);
        if area.width < Self::NARROWEST_NAMED {
            if !self.is_name_low {
                name = row_above(name);
            }
            // The name takes room from its neighbours, but keeps a column for a pointer at each edge.
            name = name.outer(Margin::new(1, 0)).clamp(padded(buf.area, 1, 0));
        }
        self.draw_name(name, buf, ui);
    }
}
