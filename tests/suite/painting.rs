//! The bytes that reach the terminal: that they are right, and few.

use parlour::app::Opening;
use parlour::catalog::GAMES;
use parlour::ui::{Event, Key, Painter, THEMES};

use crate::harness::{Arcade, Home, emulator, table};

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

#[test]
fn a_cursor_move_writes_under_200_bytes_in_every_theme_and_window() {
    let keys = [
        [Key::Right; 5].as_slice(),
        &[Key::Left; 5],
        &[Key::Down, Key::Left],
        &[Key::Down],
        &[Key::Right; 4],
        &[Key::Down; 3],
        &[Key::Up; 4],
    ]
    .concat();
    let mut too_long = Vec::new();
    for theme in THEMES {
        let home = Home::with_config(&format!("theme = '{theme}'"));
        for size in [(60, 20), (80, 24), (120, 40), (200, 60)] {
            for game in [None, Some("matchsticks"), Some("tictactoe"), Some("tiles")] {
                let opening = game.map_or(Opening::Menu, |id| Opening::Play(table(id, &[], 1)));
                let mut arcade = Arcade::with(home.session(GAMES), Arcade::COLOUR, opening);
                arcade.app.resize(size);
                let mut painter = Painter::default();
                let mut bytes_for = |event: Event| {
                    let (frame, mut bytes) = (arcade.send(&event).app.draw(), Vec::new());
                    painter.paint(frame, &mut bytes).unwrap();
                    painter.remember(frame);
                    bytes.len()
                };
                bytes_for(Event::Resized);
                let most = keys.iter().map(|&key| bytes_for(Event::Key(key))).max().unwrap();
                if most >= 200 {
                    too_long.push(format!("{most} in {theme}, {size:?}, {game:?}"));
                }
            }
        }
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}
