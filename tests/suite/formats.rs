//! What earlier releases stored. The fixtures are what they really wrote, and must never be edited.

use std::fs;
use std::path::Path;

use parlour::catalog::GAMES;
use parlour::game::{Difficulty, Seat};
use parlour::play::Match;
use parlour::play::saving::{self, Keeper};
use parlour::session::Start;
use parlour::stop::Stop;
use parlour::storage::{HighScore, Records};

use crate::conformance::matches;
use crate::harness::{Home, christmas, deal, finish, play};
use crate::shortcuts::Shortcuts;

fn home_with(fixture: &str) -> Home {
    let home = Home::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    copy_folder(&fixtures.join(fixture), &home.data(""));
    home
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn format_3_opens_whole_with_its_archive_and_its_numbered_guest() {
    let home = home_with("format-3");
    let mut session = home.session(GAMES);
    session.storage.now = || "2026-11-19T12:00+00:00[UTC]".parse().unwrap();
    let first_day = jiff::civil::date(2026, 10, 20);
    let records = session.storage.records_around(first_day);
    assert_eq!(records.daily.round(first_day, "tiles").unwrap().score, 1);
    assert_eq!((session.daily_streak(&records), records.total("matchsticks").won), (30, 2));

    let saves = session.saves();
    let games: Vec<Match> = saves.iter().map(|save| session.preview(&save.name).unwrap()).collect();
    assert_eq!(games.iter().filter_map(|game| game.roster().guest_number).collect::<Vec<_>>(), [2]);
    assert_eq!((games.len(), session.take_notices()), (3, vec![]));
}

/// These were saved when ʼ was a letter, vowel signs did not count, and every language dealt English.
#[test]
fn games_in_other_scripts_open_under_the_rules_that_they_were_played_by() {
    let home = home_with("format-3-scripts");
    let mut session = home.session(GAMES);
    let saves = session.saves();
    for save in &saves {
        let game = session.open(&save.name, &Stop::never()).unwrap().unwrap();
        assert_eq!(game.plies(), 1);
        finish(game, Difficulty::Optimal);
    }
    assert_eq!((saves.len(), session.take_notices()), (5, vec![]));
}

#[test]
fn a_kept_list_and_the_set_up_choices_open_whole() {
    let home = home_with("format-3-lists");
    assert_eq!(home.json("words check woche3")["clues"]["die straße"], "street");
    assert!(home.run("play scramble --plain --words woche3", "").out.contains("strict"));
    let choices = home.session(GAMES).recall_choices();
    assert_eq!(
        choices["hangman"],
        crate::harness::settings("hangman", &[("misses", "7"), ("language", "de")])
    );
}

#[test]
fn everything_stored_in_each_format_opens_whole() {
    for fixture in ["format-1", "format-2", "format-2-puzzles"] {
        let home = home_with(fixture);
        let mut session = home.session(GAMES);
        let records = session.storage.records();
        let mut names: Vec<String> = session.saves().into_iter().map(|save| save.name).collect();
        names.sort();
        let past = records.recent.iter().map(|played| Start::Past(played.file_name()));
        let story = |start: Start| {
            let game = session.start(&start, &Stop::never()).unwrap();
            format!("{:?} {:?}\n{}\n", game.roster().players, game.status(), game.described())
        };
        insta::assert_snapshot!(
            fixture,
            names.into_iter().map(Start::Saved).chain(past).map(story).collect::<String>()
        );

        let without_news = |text: String| -> Vec<String> {
            text.lines()
                .skip(1)
                .filter(|line| !line.starts_with("key = "))
                .map(String::from)
                .collect()
        };
        let stored = fs::read_to_string(home.data("records.toml")).unwrap();
        assert_eq!(without_news(toml::to_string(&records).unwrap()), without_news(stored));
        assert_eq!(
            (session.storage.dealt("hangman").len(), session.storage.take_notices()),
            (1, vec![])
        );
    }
}

#[test]
fn a_new_score_is_ranked_among_the_old_ones_however_they_were_worded() {
    for (fixture, wording) in [("format-1", "5 sticks"), ("format-2", "Five matches")] {
        let home = home_with(fixture);
        let records = fs::read_to_string(home.data("records.toml")).unwrap();
        home.write(home.data("records.toml"), records.replace("5 sticks", wording));
        let mut game = deal("matchsticks", &[("sticks", "5")], 1);
        play(&mut game, "4");
        home.keep(&game);
        let records = home.storage().records();
        let tables: Vec<_> = records.score_tables().collect();
        assert_eq!(
            (tables.len(), tables[0].len(), tables[0][0].key.as_str()),
            (1, 2, "5/4/loses/optimal")
        );
    }
}

#[test]
fn each_sentence_of_format_1_becomes_the_key_of_its_variant() {
    let home = Home::new();
    let list = home.write("list", "apple");
    let words = ("words", list.to_str().unwrap());
    let others = [
        ("matchsticks", [("sticks", "1"), ("last_stick", "wins")]),
        ("tictactoe", [("board", "4x3"), ("difficulty", "random")]),
        ("hangman", [("category", "animals"), ("misses", "26")]),
        ("hangman", [words, ("misses", "1")]),
        ("scramble", [("seconds", "30"), ("rounds", "1")]),
        ("scramble", [words, ("level", "hard")]),
    ];
    let games = matches(3).into_iter().chain(others.map(|(id, texts)| deal(id, &texts, 1)));
    let score = |game: Match| {
        let keeper = Keeper { seat: Seat::First, opponent_has_records: false };
        let kept =
            saving::to_keep(&finish(game, Difficulty::Optimal), keeper, || christmas().date());
        let mut records = Records::default();
        kept?.entry?.enter(&mut records);
        records.scores.pop()
    };
    let mut records = home.storage().records();
    records.scores = games
        .filter(|game| !["doubler", "four"].contains(&game.kind().info.id))
        .filter_map(score)
        .collect();
    let keys =
        |scores: &[HighScore]| scores.iter().map(|score| score.key.clone()).collect::<Vec<_>>();
    assert!(keys(&records.scores).iter().collect::<std::collections::BTreeSet<_>>().len() > 12);

    let text = toml::to_string(&records).unwrap().replace("format = 2", "format = 1");
    home.write(
        home.data("records.toml"),
        text.split_inclusive('\n').filter(|line| !line.starts_with("key = ")).collect::<String>(),
    );
    assert_eq!(keys(&home.storage().records().scores), keys(&records.scores));
}

#[test]
fn format_3_opens_whole_with_its_steps_themes_and_own_mistakes() {
    let home = home_with("format-3-steps");
    let four = &home.json("stats")["games"]["four"];
    assert_eq!(
        [&four["steps"]["club"]["lost"], &four["themes"]["winning at once"]["tried"]],
        [2, 1]
    );
    let mut session = home.session(GAMES);
    assert_eq!(session.storage.records().courses["four"].mended.len(), 1);
    let under_way = session.preview("four.mistake-four.toml").unwrap();
    assert_eq!(under_way.purpose().occasion().unwrap(), "from your own game");
    assert!(session.has_opened_a_lesson() && session.take_notices().is_empty());
}
