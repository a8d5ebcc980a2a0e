//! Draws one frame: the top screen, its key bar, any notices over it, and last the theme.

use super::context::Context;
use super::screen::Screen;
use crate::ui::prelude::*;
use crate::ui::{Glyphs, Palette};

/// Every screen is laid out for a window as small as this.
const SMALLEST: Size = Size::new(60, 20);
/// In a larger window the screens stay in the middle, so that no layout's sums can overflow.
const LARGEST: Size = Size::new(500, 200);

/// What the app needs to remember of the frame that the player is looking at.
#[derive(Default)]
pub struct DrawnFrame {
    /// This knows what a click at each place means.
    pub ui: Ui,
    pub is_too_small: bool,
    /// How many of the context's notices were shown. The next key dismisses those.
    pub notices_shown: usize,
}

pub fn draw(
    frame: &mut Frame,
    screen: &mut dyn Screen,
    is_opening: bool,
    context: &mut Context,
) -> DrawnFrame {
    let area = frame.area();
    let buf = frame.buffer_mut();
    let is_ascii = context.session.config.general().ascii;
    let mut ui = Ui::new(if is_ascii { Glyphs::Ascii } else { context.display.glyphs });
    let is_too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
    let mut notices_shown = 0;

    if is_too_small {
        notice(&format!("Too small: needs {SMALLEST}. Your game is kept."), STRONG, area, buf);
    } else {
        let rows = Layout::vertical([Fill(1), Length(1)]);
        let [body, key_bar] = middle(area, LARGEST.width, LARGEST.height).layout(&rows);
        screen.render(body, buf, &mut ui, context);

        let hints = &screen.keys();
        let keymap = &context.session.config.keymap;
        KeyBar { hints, keymap, mode: screen.mode() }.render(padded(key_bar, 1, 0), buf, &mut ui);

        context.collect_notices();
        notices_shown = context.notices.len();
        let mut notices = context.notices.clone();
        if is_opening {
            notices.push(format!("Setting up the game… {} cancels.", context.key(Action::Back)));
        }
        draw_notices(&notices, body, buf);
    }

    // Screens draw in plain colours and in Unicode. These three turn that into what can be shown.
    let theme = context.session.config.general().theme;
    Palette::new(theme, context.display.depth, ui.accent).render(area, buf);
    context.display.text_order.render(area, buf);
    ui.glyphs.render(area, buf);

    if let Some(position) = ui.cursor
        && area.contains(position)
    {
        frame.set_cursor_position(position);
    }
    DrawnFrame { ui, is_too_small, notices_shown }
}

/// Notices are in a box over the top of the screen, which takes no key away from the screen under it.
fn draw_notices(notices: &[String], area: Rect, buf: &mut Buffer) {
    if notices.is_empty() {
        return;
    }
    let area = padded(area, 2, 1).centered_horizontally(Length(100));
    let lines = wrapped(&notices.join("\n"), STRONG, area.width - 4);
    let height = (lines.len() + 2).min(usize::from(area.height / 2 + 1)) as u16;
    let place = Rect { height, ..area };
    Clear.render(place, buf);
    Paragraph::new(lines).centered().block(titled("Notice")).render(place, buf);
}
