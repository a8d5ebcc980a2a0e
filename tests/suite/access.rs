//! Other ways to play: rebound keys, the mouse, no colour, ASCII and a screen reader's cursor.

use parlour::app::{Display, Opening};
use parlour::catalog::GAMES;
use parlour::ui::Depth;
use ratatui::style::Color;

use crate::harness::{Arcade, Home};
use crate::tour::{TOUR, UNSTEADY};

#[test]
fn rebound_keys_work_and_the_key_bar_follows() {
    let home = Home::with_config("[keys]\nhint = 'g'\nright = ['m']");
    Arcade::playing(&home, "matchsticks", &[])
        .shows("g hint")
        .shows("←m mark")
        .press("Tab Right m")
        .shows("take 2 and")
        .hides("Hint ·")
        .press("g")
        .shows("Hint ·");
}

#[test]
fn the_mouse_clicks_menus_cells_tiles_and_sticks_unless_it_is_off() {
    let home = Home::new();
    Arcade::open(&home)
        .click("Tic-Tac-Toe")
        .click("Start")
        .click("7")
        .shows("You played the bottom left");
    Arcade::playing(&home, "tiles", &[]).click("11").shows("You turned tile 11");
    Arcade::playing(&home, "matchsticks", &[])
        .click("┃")
        .shows("You took 1")
        .click("Esc back")
        .shows("Difficulty");
    Arcade::open(&Home::with_config("mouse = false")).click("Tic-Tac-Toe").hides("Start");
}

#[test]
fn without_colour_or_unicode_every_screen_is_plain_and_has_the_real_cursor_on_it() {
    for (name, keys) in TOUR.into_iter().chain(UNSTEADY) {
        let (home, display) = (
            Home::with_config("theme = 'dark'"),
            Display { depth: Depth::Monochrome, unicode: false },
        );
        let mut arcade = Arcade::with(home.session(GAMES), display, Opening::Menu);
        assert!(arcade.press(keys).screen().is_ascii(), "{name}");
        let frame = arcade.app.draw();
        assert!(
            frame.cursor.is_some()
                && frame
                    .buffer
                    .content
                    .iter()
                    .all(|c| (c.fg, c.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    }
}
