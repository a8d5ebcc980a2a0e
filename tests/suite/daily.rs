//! The daily challenge: the same for everyone, scored once, and a streak that survives clocks.

use jiff::ZonedDateTime;
use jiff::civil::{Date, date};
use parlour::app::Opening;
use parlour::catalog::GAMES;
use parlour::game::{Difficulty, Purpose, Seat, unhide};
use parlour::session::Session;
use parlour::storage::{Calendar, Round};

use crate::harness::{Arcade, Home, finish, game};

const CHRISTMAS: Date = date(2026, 12, 25);

fn at(time: &str) -> ZonedDateTime {
    format!("2026-12-{time}").parse().unwrap()
}

fn play_round(session: &mut Session, id: &str, player: Difficulty) {
    let table = finish(session.daily(game(id), CHRISTMAS).unwrap(), player);
    session.keep(table.as_ref());
}

/// If this fails, players of two releases no longer get the same challenge.
#[test]
fn the_deals_of_fixed_dates_never_change() {
    let mut deals = String::new();
    for day in [CHRISTMAS, date(2027, 1, 1), date(2032, 2, 29)] {
        for table in GAMES.iter().map(|cabinet| cabinet.daily(day).unwrap()) {
            let record = table.record();
            deals += &format!(
                "{:?} {} {}\n  {}\n",
                record.purpose,
                table.variant(),
                record.seed,
                unhide(&record.deal).unwrap()
            );
        }
    }
    insta::assert_snapshot!(deals);
}

#[test]
fn every_round_can_be_won_in_par() {
    for day in std::iter::successors(Some(CHRISTMAS), |day| day.tomorrow().ok()).take(20) {
        for cabinet in GAMES.iter() {
            let table = finish(cabinet.daily(day).unwrap(), Difficulty::Optimal);
            let Purpose::Daily { par, .. } = table.terms().purpose else {
                panic!("not a daily round")
            };
            assert!(
                table.is_triumph() && table.score(Seat::First) == Some(par),
                "{day} {}",
                cabinet.info().id
            );
        }
    }
}

#[test]
fn the_config_does_not_change_the_challenge() {
    let odd = Home::with_config(
        "difficulty = 'random'\n[hangman]\nlevel = 'hard'\nmisses = 2\n[tiles]\npairs = 3",
    );
    for cabinet in GAMES.iter() {
        let [ours, theirs] = [&odd, &Home::new()]
            .map(|home| home.session(GAMES).daily(cabinet, CHRISTMAS).unwrap().record());
        assert_eq!(ours, theirs);
    }
}

#[test]
fn only_the_first_try_is_scored_and_it_can_be_resumed() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    let mut round = session.daily(game("scramble"), CHRISTMAS).unwrap();
    round.play("/skip").unwrap();
    session.keep(round.as_ref());
    assert_eq!(
        home.session(GAMES).daily(game("scramble"), CHRISTMAS).unwrap().record(),
        round.record()
    );

    play_round(&mut session, "scramble", Difficulty::Random);
    play_round(&mut session, "scramble", Difficulty::Optimal);
    assert!(!session.store.records().daily.round(CHRISTMAS, "scramble").unwrap().won);
    let earlier = session.daily(game("tiles"), date(2026, 12, 1)).unwrap();
    assert!(matches!(earlier.terms().purpose, Purpose::Daily { scored: false, .. }));
}

#[test]
fn a_challenge_begun_before_midnight_is_scored_after_it_and_leaves_a_card() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    for cabinet in GAMES.iter() {
        play_round(&mut session, cabinet.info().id, Difficulty::Optimal);
        session.store.now = || at("26T00:05+00:00[UTC]");
    }
    let card =
        Arcade::with(session, Arcade::COLOUR, Opening::Daily(CHRISTMAS)).app.finish().card.unwrap();
    let rounds = GAMES.iter().map(|cabinet| format!("{:<16} [*] par\n", cabinet.info().title));
    assert_eq!(
        card,
        format!("Parlour daily 2026-12-25\n{}Streak: 1 day", rounds.collect::<String>())
    );
}

fn streak(played: &[&str], now: &str) -> usize {
    let mut calendar = Calendar::default();
    for time in played.iter().map(|time| at(time)) {
        calendar.begin(&time);
        let round = Round { won: true, score: 1, par: 1, assisted: false };
        GAMES.iter().for_each(|cabinet| calendar.enter(time.date(), cabinet.info().id, round));
    }
    calendar.streak(&at(now), GAMES)
}

#[test]
fn a_streak_ends_with_a_missed_day_but_not_with_a_journey_or_a_wrong_clock() {
    let days = ["20T12:00+00:00[UTC]", "21T12:00+00:00[UTC]", "22T12:00-10:00[-10:00]"];
    assert_eq!(streak(&days, "23T23:00-10:00[-10:00]"), 3);
    assert_eq!(streak(&days, "24T01:00-10:00[-10:00]"), 0);
    assert_eq!(streak(&days, "24T01:00+13:00[+13:00]"), 3, "across the date line");
    assert_eq!(
        streak(&[&days[..], &["24T09:00+13:00[+13:00]"]].concat(), "24T10:00+13:00[+13:00]"),
        4
    );
    assert_eq!(streak(&days, "05T12:00+00:00[UTC]"), 3, "a clock set back");
    assert_eq!(
        streak(&[&days[..], &["31T12:00+00:00[UTC]"]].concat(), "22T13:00-10:00[-10:00]"),
        3,
        "a clock that ran ahead"
    );
}

#[test]
fn leaving_a_round_forgets_neither_a_hint_nor_the_place_in_the_list() {
    Arcade::open(&Home::new())
        .press("6 Down Enter Tab Esc Enter")
        .shows("Tic-Tac-Toe")
        .shows("assisted");
}
