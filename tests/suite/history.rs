//! The records over the years: a file that is cut short is noticed, and none grows with the days.

use std::fs;

use jiff::ToSpan;
use jiff::civil::Date;
use parlour::catalog::GAMES;
use parlour::game::Difficulty;
use parlour::session::Start;
use parlour::stop::Stop;

use crate::harness::{Arcade, Home, christmas, finish, kind};
use crate::storage::win;

/// The text up to the end of each of its lines but the last, and with no lines at all.
fn cuts(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices('\n').map(|(index, _)| index + 1);
    [0].into_iter().chain(ends).map(|end| &text[..end]).filter(move |cut| cut.trim() != text.trim())
}

#[test]
fn records_that_are_cut_at_any_line_give_way_to_the_last_good_copy() {
    let original = Home::new();
    original.keep(&win());
    original.keep(&win());
    let whole = original.storage().records();
    let text = fs::read_to_string(original.data("records.toml")).unwrap();
    for cut in cuts(&text) {
        let home = Home::new();
        home.write(home.data("records.toml"), cut);
        home.write(
            home.data("backups/records.toml"),
            fs::read(original.data("backups/records.toml")).unwrap(),
        );
        let mut storage = home.storage();
        assert_eq!(storage.records(), whole, "{cut}");
        assert!(storage.take_notices()[0].to_string().contains("An earlier copy takes its place"));

        home.keep(&win());
        assert_eq!(home.storage().records().total("matchsticks").won, 3);
    }
}

#[test]
fn records_that_are_cut_again_after_a_recovery_are_recovered_again() {
    let home = Home::new();
    home.keep(&win());
    for _ in 0..2 {
        home.write(home.data("records.toml"), "format = 2\n");
        let mut storage = home.storage();
        assert_eq!(storage.records().total("matchsticks").won, 1);
        assert!(storage.take_notices()[0].to_string().starts_with("records.toml was set aside"));
    }
}

#[test]
fn an_earlier_releases_records_that_are_cut_are_noticed_and_kept_as_they_were_found() {
    let text = include_str!("../fixtures/format-2/records.toml");
    for cut in cuts(text) {
        let home = Home::new();
        home.write(home.data("records.toml"), cut);
        let mut storage = home.storage();
        storage.records();
        assert_eq!(storage.take_notices().len(), 1, "{cut}");
        home.keep(&win());
        let is_the_copy = |path: &_| fs::read_to_string(path).is_ok_and(|copy| copy == cut);
        assert!(home.stored("").iter().any(is_the_copy), "{cut}");
    }
}

/// Records as format 2 kept them, after every round of so many days up to yesterday.
fn home_after(days: i32) -> Home {
    let mut text = "format = 2\n".to_owned();
    for days_ago in (1..=days).rev() {
        let date = day(days_ago);
        text += &format!("[daily.{date}]\noffset = 0\n");
        for info in GAMES.infos() {
            let round = format!("won = true\nscore = {days_ago}\npar = 3\nassisted = false");
            text += &format!("[daily.{date}.rounds.{}]\n{round}\n", info.id);
        }
    }
    let home = Home::new();
    home.write(home.data("records.toml"), text);
    home
}

fn day(days_ago: i32) -> Date {
    christmas().date() - days_ago.days()
}

#[test]
fn years_of_dailies_are_all_kept_and_leave_no_more_to_read_after_a_game() {
    let sizes = [100, 1100].map(|days| {
        let home = home_after(days);
        home.keep(&win());
        let mut session = home.session(GAMES);
        for days_ago in (1..=days).step_by(9).chain([days]) {
            let records = session.storage.records_around(day(days_ago));
            assert_eq!(records.daily.round(day(days_ago), "tiles").unwrap().score, days_ago as u32);
            assert_eq!(session.daily_streak(&records), days as usize);
        }
        let records = session.storage.records();
        assert_eq!(session.daily_streak(&records), days as usize);
        assert!(session.take_notices().is_empty());
        fs::metadata(home.data("records.toml")).unwrap().len()
    });
    assert!(sizes[1] < sizes[0] + 10, "{sizes:?}");
}

#[test]
fn a_day_in_the_archive_still_has_its_card_and_cannot_be_scored_again() {
    let home = home_after(60);
    home.keep(&win());
    assert!(!fs::read_to_string(home.data("records.toml")).unwrap().contains("2026-11-05"));
    let mut session = home.session(GAMES);
    let start = Start::Daily { kind: kind("tiles"), date: day(50) };
    let round = finish(session.start(&start, &Stop::never()).unwrap(), Difficulty::Optimal);
    session.keep(&round);
    assert_eq!(session.storage.records().total("tiles").played, 0);
    Arcade::open(&home).press("6").rush(&"Left ".repeat(50)).shows("5 November").shows("Done!");
}
