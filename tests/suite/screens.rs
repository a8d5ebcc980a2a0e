//! A picture of every screen. After a change of looks: `cargo insta review`.

use parlour::tui::Painter;

use crate::harness::{Arcade, Home, emulator};
use crate::play::TOUR;

#[test]
fn every_screen_at_80x24() {
    for (name, keys) in TOUR {
        insta::assert_snapshot!(name, Arcade::open(&Home::new()).press(keys).screen());
    }
}

#[test]
fn the_menu_and_the_default_games_at_60x20() {
    let screen = |keys: &str| {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        arcade.app.resize((60, 20));
        arcade.press(keys).screen()
    };
    insta::assert_snapshot!(
        "smallest",
        ["", "1 Enter", "2 Enter 1", "3 Enter z", "4 Enter", "5 Enter"].map(screen).join("\n\n")
    );
}

#[test]
fn a_terminal_that_is_sent_only_the_differences_shows_each_frame_exactly() {
    let home = Home::with_config("theme = 'light'\nname = '名前 Zoë'");
    let (mut arcade, mut painter, mut terminal) =
        (Arcade::open(&home), Painter::default(), emulator());
    for key in "Right Enter Enter 5 1 Esc 1 Enter 3 Esc 4 Enter Enter Esc 9 Down Right Right Right"
        .split(' ')
    {
        let (frame, mut bytes) = (arcade.press(key).app.draw(), Vec::new());
        painter.paint(frame, &mut bytes).unwrap();
        painter.remember(frame);
        terminal.process(&bytes);
        for (index, cell) in (0..).zip(&frame.buffer.content) {
            let shown = terminal.screen().cell(index / 80, index % 80).unwrap();
            let paper = match cell.bg {
                ratatui::style::Color::Rgb(r, g, b) => vt100::Color::Rgb(r, g, b),
                _ => vt100::Color::Default,
            };
            let reversed = cell.modifier.contains(ratatui::style::Modifier::REVERSED);
            let same = (shown.contents().trim(), shown.inverse(), shown.bgcolor())
                == (cell.symbol().trim(), reversed, paper);
            assert!(same || shown.is_wide_continuation(), "after {key}, cell {index}");
        }
    }
}
