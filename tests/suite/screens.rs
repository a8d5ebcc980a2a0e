//! A picture of every screen, and what must fit on it. After a change of looks: `cargo insta review`.

use std::fmt::Write;

use parlour::app::Display;
use parlour::catalog::GAMES;
use parlour::ui::Depth;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::harness::{Arcade, Home};
use crate::tour::{TOUR, UNSTEADY};

/// A letter for the style of each cell that shows one, and then what each letter stands for.
fn styles(buffer: &Buffer) -> String {
    let (mut map, mut seen) = (String::new(), Vec::new());
    let mut letter = |cell: &Cell| {
        let style = (cell.fg, cell.modifier);
        if cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED) {
            return ' ';
        }
        seen.extend((!seen.contains(&style)).then_some(style));
        ('a'..='z').zip(&seen).find(|&(_, other)| *other == style).unwrap().0
    };
    for row in buffer.content.chunks(buffer.area.width.into()) {
        writeln!(map, "{}", row.iter().map(&mut letter).collect::<String>().trim_end()).unwrap();
    }
    ('a'..).zip(seen).for_each(|(letter, (color, modifier))| {
        writeln!(map, "{letter}: {color} {modifier:?}").unwrap()
    });
    map
}

#[test]
fn every_screen_at_80x24_with_its_colours_and_attributes() {
    for (name, keys) in TOUR {
        let mut arcade = Arcade::open(&Home::new());
        // Windows has no key that suspends.
        let name = if name == "help" && cfg!(windows) { "help_on_windows" } else { name };
        insta::assert_snapshot!(
            name,
            format!("{}\n\n{}", arcade.press(keys).screen(), styles(arcade.buffer()))
        );
    }
}

#[test]
fn a_theme_paints_every_cell_and_keeps_the_focus_in_reverse_at_every_depth() {
    for (depth, paper) in [
        (Depth::True, Color::Rgb(0xfb, 0xf6, 0xea)),
        (Depth::Indexed, Color::Indexed(255)),
        (Depth::Sixteen, Color::Indexed(15)),
        (Depth::Monochrome, Color::Reset),
    ] {
        for (name, keys) in TOUR {
            let home = Home::with_config("theme = 'light'");
            let mut arcade =
                Arcade::with(home.session(GAMES), Display { depth, ..Arcade::COLOUR }, None);
            let cells = &arcade.press(keys).buffer().content;
            let is_inked =
                |cell: &Cell| cell.bg == paper && (cell.fg != paper || depth == Depth::Monochrome);
            assert!(cells.iter().all(is_inked), "{name} {depth:?}");
            assert!(
                cells.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED)),
                "{name} {depth:?}"
            );
        }
    }
}

#[test]
fn long_or_wide_names_give_way_to_the_score_in_the_smallest_window() {
    for name in ["Wolfeschlegelsteinha", &"名".repeat(20)] {
        let names = [("opponent", "human"), ("name", name), ("friend", name)];
        let mut arcade = Arcade::playing(&Home::new(), "tiles", &names);
        let screen = arcade.resize(60, 20).shows("Match the Tiles").shows(" 0–0 ").screen();
        assert_eq!(screen.matches("… · 0 pairs").count(), 2, "{screen}");
    }
}

#[test]
fn the_menu_and_the_default_games_at_60x20() {
    let screen = |keys: &str| {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.resize(60, 20);
        arcade.press(keys).screen()
    };
    insta::assert_snapshot!(
        "smallest",
        ["", "1 Enter", "2 Enter 1", "3 Enter z", "4 Enter", "5 Enter"].map(screen).join("\n\n")
    );
}

#[test]
fn each_game_is_introduced_in_full_in_the_smallest_window() {
    for (number, kind) in [1, 2, 3, 4, 5, 0].into_iter().zip(GAMES.iter()) {
        let mut arcade = Arcade::open(&Home::new());
        arcade.resize(60, 20);
        arcade.press(&format!("{number}")).shows("Options").shows(kind.info.blurb);
    }
}

#[test]
fn all_of_the_help_can_be_read_in_the_smallest_window() {
    for (name, keys) in TOUR.into_iter().chain(UNSTEADY).filter(|(name, _)| *name != "help") {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.rush(keys).press("F1");
        let mut words_at = |columns, rows| {
            arcade.resize(columns, rows);
            let pages = ["Home", "PageDown", "End"].map(|key| arcade.press(key).screen());
            let panels = pages
                .iter()
                .map(|page| page.split_once("How it works").unwrap().1.rsplit_once('╯').unwrap().0);
            let words = panels.flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
            words.map(String::from).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(words_at(60, 20), words_at(120, 40), "{name}");
    }
}

#[test]
fn a_list_that_does_not_fit_says_so() {
    let home = Home::new();
    Arcade::playing(&home, "scramble", &[("rounds", "40")])
        .rush(&"> ".repeat(40))
        .shows("7 more in the review");
    let mut arcade = Arcade::open(&home);
    arcade.press(&"4 Enter Enter Esc ".repeat(4)).press("c").hides("▼");
    arcade.press("Esc 4 Enter Enter Esc c").shows("▼");
}

#[test]
fn the_largest_board_is_readable_in_the_list_of_saves() {
    let home = Home::new();
    let mut arcade =
        Arcade::playing(&home, "tictactoe", &[("board", "8x8"), ("opponent", "human")]);
    arcade.press("Enter Esc Up Left Enter").shows("1 unfinished game").shows("│X").hides("…│");
}

#[test]
fn the_calendar_follows_the_day_that_is_shown() {
    Arcade::open(&Home::new()).press("6").press(&"Left ".repeat(8)).shows("┃  17  ┃");
}

#[test]
fn the_coach_gives_whole_percentages_even_where_a_long_alphabet_leaves_no_row_for_them() {
    let home = Home::new();
    let words = home.write("words.txt", "кошка\nмышка\nпушка\nмошка\n");
    let mut arcade = Arcade::playing(&home, "hangman", &[("words", words.to_str().unwrap())]);
    arcade.resize(60, 20);
    arcade.press("ctrl-o").shows("О50").shows("У25").shows("Я0").shows("letters guess");
}
