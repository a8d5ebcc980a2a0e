//! Other ways to play: rebound keys, the mouse, no colour, ASCII and a screen reader's cursor.

use parlour::app::Display;
use parlour::catalog::GAMES;
use parlour::ui::{Depth, Event, Glyphs, Key, Scroll};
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
        .hides("Hint │")
        .press("g")
        .shows("Hint │");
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
        let home = Home::with_config("theme = 'dark'");
        let display = Display { depth: Depth::Monochrome, glyphs: Glyphs::Ascii, ..Arcade::COLOUR };
        let mut arcade = Arcade::with(home.session(GAMES), display, None);
        assert!(arcade.press(keys).screen().is_ascii(), "{name}");
        assert!(arcade.terminal.backend().cursor_visible(), "{name}");
        assert!(
            arcade
                .buffer()
                .content
                .iter()
                .all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset),
            "{name}"
        );
    }
}

#[test]
fn on_the_linux_console_every_screen_uses_only_what_its_fonts_have() {
    const IN_THE_FONTS: &str = "█░▒■▲▶▼◀●♦✗•·…‹›←↑→↓–─│┌┐└┘┬┴├┤┼╭╮╰╯━┃┏┓┗┛╎╿";
    let linux = |name: &str| Some(if name == "TERM" { "linux" } else { "C.UTF-8" }.to_owned());
    let display =
        Display { depth: Depth::Sixteen, glyphs: Glyphs::detect(linux), ..Arcade::COLOUR };
    for (name, keys) in TOUR.into_iter().chain(UNSTEADY) {
        let home = Home::new();
        let mut arcade = Arcade::with(home.session(GAMES), display, None);
        arcade.press(keys);
        for (columns, rows) in [(80, 25), (128, 48), (240, 67)] {
            let screen = arcade.resize(columns, rows).screen();
            let missing = screen.chars().find(|&c| !c.is_ascii() && !IN_THE_FONTS.contains(c));
            assert_eq!(missing, None, "{name} at {columns}x{rows}");
        }
    }
}

#[test]
fn commands_work_on_a_russian_or_greek_keyboard_and_any_other_is_told_why_they_do_not() {
    for [left, undo] in [["р", "г"], ["η", "θ"], ["Р", "Г"]] {
        let mut arcade = Arcade::playing(&Home::new(), "matchsticks", &[]);
        arcade
            .press("Right Right")
            .send(Event::Key(Key::char(left.parse().unwrap())))
            .shows("take 2 and");
        arcade.press("Enter").send(Event::Key(Key::char(undo.parse().unwrap()))).shows("Undone");
    }
    Arcade::open(&Home::new()).press("ש").shows("switch your keyboard's layout");
    Arcade::playing(&Home::new(), "hangman", &[]).press("г").shows("not in this word's alphabet");
}

#[test]
fn the_wheel_and_the_paging_keys_move_through_every_list_the_help_and_the_review() {
    let home = Home::new();
    Arcade::open(&home).press(&"4 Enter Enter Esc 1 Enter 4 4 4 4 1 Esc ".repeat(12));
    for (name, keys) in [
        ("set-up", "3"),
        ("settings", "9"),
        ("saves", "c"),
        ("stats", "8"),
        ("daily", "6"),
        ("review", "8 Enter"),
        // A clock and strict spelling make these rules long enough to scroll on every system.
        ("help", "5 Down Down Right End Up Up Up Up Right Enter ?"),
    ] {
        let mut arcade = Arcade::open(&home);
        arcade.resize(60, 20).rush(keys);
        let [top, next_page, bottom, last_page] =
            ["Home", "PageDown", "End", "PageUp"].map(|key| arcade.press(key).screen());
        assert!(top != bottom && next_page != top && last_page != bottom, "{name}");
        let second = arcade.press("Home Down").screen();
        assert_eq!(arcade.send(Event::Wheel(Scroll::Lines(-1))).screen(), top, "{name}");
        assert_eq!(arcade.send(Event::Wheel(Scroll::Lines(1))).screen(), second, "{name}");
    }
}
