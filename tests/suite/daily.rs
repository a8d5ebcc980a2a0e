//! The daily challenge: the same for everyone, scored once, and a streak that survives clocks.

use jiff::ZonedDateTime;
use jiff::civil::{Date, date};
use parlour::app::Route;
use parlour::catalog::GAMES;
use parlour::game::{Difficulty, SavedPurpose, Seat, unhide};
use parlour::play::purposes::card::Card;
use parlour::play::purposes::daily;
use parlour::play::{GameKind, Match};
use parlour::session::{Session, Start};
use parlour::stop::Stop;
use parlour::storage::{Calendar, Records, Round};

use crate::harness::{Arcade, Home, finish, kind};
use crate::shortcuts::Shortcuts;

const CHRISTMAS: Date = date(2026, 12, 25);

fn at(time: &str) -> ZonedDateTime {
    format!("2026-12-{time}").parse().unwrap()
}

fn start(session: &mut Session, kind: &'static GameKind, date: Date) -> Match {
    session.start(&Start::Daily { kind, date }, &Stop::never()).unwrap()
}

fn play_round(session: &mut Session, id: &str, player: Difficulty) {
    let game = finish(start(session, kind(id), CHRISTMAS), player);
    session.keep(&game);
}

/// If this fails, players of two releases no longer get the same challenge.
#[test]
fn the_deals_of_fixed_dates_never_change() {
    let mut deals = String::new();
    for day in [CHRISTMAS, date(2027, 1, 1), date(2032, 2, 29)] {
        for game in
            GAMES.iter().map(|kind| daily::practice_round(kind, day, &Stop::never()).unwrap())
        {
            let record = game.saved();
            deals += &format!(
                "{:?} {} {}\n  {}\n",
                record.purpose,
                game.variant().name,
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
        for kind in GAMES.iter() {
            let game = finish(
                daily::practice_round(kind, day, &Stop::never()).unwrap(),
                Difficulty::Optimal,
            );
            let SavedPurpose::Daily { par, .. } = game.purpose().saved() else {
                panic!("not a daily round")
            };
            assert!(
                game.narration().is_triumph() && game.score(Seat::First) == Some(par),
                "{day} {}",
                kind.info.id
            );
        }
    }
}

#[test]
fn the_config_does_not_change_the_challenge() {
    let odd = Home::with_config(
        "difficulty = 'random'\n[hangman]\nlevel = 'hard'\nmisses = 2\n[tiles]\npairs = 3",
    );
    for kind in GAMES.iter() {
        let [ours, theirs] = [&odd, &Home::new()]
            .map(|home| start(&mut home.session(GAMES), kind, CHRISTMAS).saved());
        assert_eq!(ours, theirs);
    }
}

#[test]
fn only_the_first_try_is_scored_and_it_can_be_resumed() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    let mut round = start(&mut session, kind("scramble"), CHRISTMAS);
    round.play("/skip").unwrap();
    session.keep(&round);
    assert_eq!(start(&mut home.session(GAMES), kind("scramble"), CHRISTMAS).saved(), round.saved());

    play_round(&mut session, "scramble", Difficulty::Random);
    play_round(&mut session, "scramble", Difficulty::Optimal);
    assert!(!session.storage.records().daily.round(CHRISTMAS, "scramble").unwrap().won);
    let earlier = start(&mut session, kind("tiles"), date(2026, 12, 1));
    assert!(matches!(earlier.purpose().saved(), SavedPurpose::Daily { scored: false, .. }));
}

#[test]
fn a_challenge_begun_before_midnight_is_scored_after_it_and_leaves_a_card() {
    let home = Home::new();
    let mut session = home.session(GAMES);
    for kind in GAMES.iter() {
        play_round(&mut session, kind.info.id, Difficulty::Optimal);
        session.storage.now = || at("26T00:05+00:00[UTC]");
    }
    let card = Arcade::with(session, Arcade::COLOUR, Some(Route::Daily(CHRISTMAS)))
        .app
        .finish()
        .card
        .unwrap();
    assert_eq!(
        card,
        "Parlour daily 2026-12-25\n🟩🟩🟩🟩🟩 level with par, bonus 🟩\nStreak: 1 day"
    );
    Arcade::open(&home)
        .press("6")
        .shows("Result")
        .shows("Level with par")
        .press("Esc 8")
        .hides("Win without");
}

#[test]
fn the_total_adds_up_the_main_rounds_and_the_card_has_an_ascii_form() {
    let (mut calendar, games) = (Calendar::default(), GAMES.main_games());
    let rounds = [
        (true, 5, 5, false),
        (false, 2, 3, false),
        (true, 0, 2, false),
        (true, 16, 13, true),
        (true, 290, 330, false),
    ];
    for (info, (won, score, par, assisted)) in games.iter().zip(rounds) {
        calendar.enter(CHRISTMAS, info.id, Round { won, score, par, assisted });
    }
    let row = |is_ascii| {
        let card = Card {
            calendar: &calendar,
            date: CHRISTMAS,
            main_games: &games,
            bonus_games: &[],
            streak: 1,
            is_ascii,
        };
        card.text().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!([row(false), row(true)], ["🟩🟥🟦🟡🟨 13 over par", "[*][ ][!](+)[+] 13 over par"]);
}

fn streak(played: &[&str], now: &str) -> usize {
    let mut calendar = Calendar::default();
    for time in played.iter().map(|time| at(time)) {
        calendar.begin(&time);
        let round = Round { won: true, score: 1, par: 1, assisted: false };
        GAMES.iter().for_each(|kind| calendar.enter(time.date(), kind.info.id, round));
    }
    let mut records = Records::default();
    records.daily = calendar;
    records.daily_streak(&at(now), &GAMES.main_games())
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
    for now in ["24T12:00+00:00[UTC]", "24T12:00+01:00[+01:00]", "24T12:00+12:00[+12:00]"] {
        assert_eq!(streak(&days, now), 0, "a journey east that skips no date");
    }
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
        .shows("with help");
}
