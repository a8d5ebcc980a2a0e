//! Seeded property tests: whatever comes in, a result or an error comes out, and never a panic.

use std::path::Path;
use std::time::Duration;

use parlour::catalog::GAMES;
use parlour::config::{Config, STARTER};
use parlour::files::Text;
use parlour::game::{Difficulty, SavedGame, Settings, hide, unhide};
use parlour::ui::{Event, Key};
use parlour::words::{Entry, letters};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::conformance::matches;
use crate::harness::{Arcade, Home, all_games, deal, finish, review, step};
use crate::shortcuts::Shortcuts;
use crate::tour::{TOUR, UNSTEADY};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Debug)]
enum Step {
    Event(Event),
    Resize(u16, u16),
    Wait(u64),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let named = "up down left right enter enter enter enter space tab backspace esc del ctrl-u ctrl-r ctrl-o home end pageup pagedown".split(' ');
    // Not x, which would export into the folder that the tests run in.
    let keys: Vec<Key> = named
        .map(|name| Key::named(name).unwrap())
        .chain("01234567891235aeiorstuc/>?é語".chars().map(Key::char))
        .collect();
    let step = prop_oneof![
        30 => select(keys).prop_map(|key| Step::Event(Event::Key(key))),
        5 => (0..90_u16, 0..26_u16).prop_map(|place| Step::Event(Event::Click(place.into()))),
        1 => "(?s).{0,30}".prop_map(|text| Step::Event(Event::Paste(text))),
        1 => (55..130_u16, 18..45_u16).prop_map(|(w, h)| Step::Resize(w, h)),
        4 => (0..900_u64).prop_map(Step::Wait),
    ];
    prop::collection::vec(step, 100)
}

fn run(arcade: &mut Arcade, steps: Vec<Step>) {
    for step in steps {
        match step {
            Step::Event(event) => _ = arcade.send(event),
            Step::Resize(w, h) => _ = arcade.resize(w, h),
            Step::Wait(millis) => _ = arcade.wait(Duration::from_millis(millis)),
        }
        assert!(!arcade.screen().contains(|c: char| c.is_control() && c != '\n'));
    }
}

type Edits = Vec<(Index, u8)>;

fn edits() -> impl Strategy<Value = Edits> {
    prop::collection::vec(
        (any::<Index>(), prop_oneof![any::<u8>(), select(&b"0129az\"[],=\n-"[..])]),
        0..4,
    )
}

/// A sound file with a few bytes changed gets much further than noise does.
fn damaged(text: &str, edits: &Edits) -> String {
    let mut bytes = text.as_bytes().to_vec();
    edits.iter().for_each(|(at, byte)| bytes[at.index(text.len())] = *byte);
    Text::decode(&bytes).map(|text| text.body).unwrap_or_default()
}

thread_local! {
    static RECORDS: Vec<SavedGame> = matches(1).into_iter().filter(|t| !t.variant().name.contains("4 in a row")).map(|mut game| {
        (0..3).for_each(|_| step(&mut game, Difficulty::Random));
        game.saved()
    }).collect();
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_keys_clicks_and_resizes_never_panic_from_any_screen((_, start) in select(&TOUR[..]), steps in steps()) {
        let home = Home::new();
        run(Arcade::open(&home).press(start), steps);
    }

    #[test]
    fn random_keys_never_panic_in_the_largest_games(game in 0..7_usize, steps in steps()) {
        let home = Home::new();
        let list = home.write("list", format!("{}\n漢字語 テスト\nab-c", "αβγδ".repeat(8)));
        let words = ("words", list.to_str().unwrap());
        let (id, pairs) = [
            ("matchsticks", [("sticks", "999,1,30,2,500,3,4,12"), ("max_take", "any")]),
            ("matchsticks", [("sticks", "150"), ("max_take", "12")]),
            ("tiles", [("pairs", "31"), ("opponent", "computer")]),
            ("hangman", [words, ("misses", "26")]),
            ("hangman", [("mode", "secret"), ("misses", "1")]),
            ("scramble", [words, ("seconds", "1")]),
            ("scramble", [("rounds", "100"), ("opponent", "human")]),
        ][game];
        run(&mut Arcade::playing(&home, id, &pairs), steps);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_as_a_config_word_list_or_save_give_a_result_or_an_error(bytes in any::<Vec<u8>>(), edits in edits()) {
        let noise = Text::decode(&bytes).map(|text| text.body).unwrap_or_default();
        for text in [&noise, &damaged(STARTER, &edits)] {
            if let Err(error) = Config::parse(text, Path::new("f"), GAMES, &Default::default()) {
                prop_assert!(error.to_string().starts_with("f, line "));
            }
        }
        for text in [&noise, &damaged("Title:\nword;clue\n\"é-a\";\"b\"\"\"\n1. ab,c", &edits)] {
            let list = crate::words::parse(text);
            // A single character is kept only for pairing with its clue.
            let is_sound = |entry: &Entry| letters::is_playable(&entry.word) || (!entry.clue.is_empty() && letters::is_playable(&format!("a{}", entry.word)));
            prop_assert!(list.entries().iter().all(is_sound));
        }
        prop_assert!(SavedGame::parse(&noise).is_err());
    }

    #[test]
    fn a_damaged_save_is_refused_or_is_a_game_that_can_be_finished(which in any::<Index>(), edits in edits(), in_deal: bool) {
        let mut record = RECORDS.with(|records| which.get(records).clone());
        if in_deal {
            record.deal = hide(&damaged(&unhide(&record.deal).unwrap(), &edits));
        }
        let text = if in_deal { record.to_string() } else { damaged(&record.to_string(), &edits) };
        if let Some(game) = SavedGame::parse(&text).ok().and_then(|record| all_games().restore(&record).ok()) {
            prop_assert_eq!(review(game.clone()).judgements.len(), game.plies());
            prop_assert!(!finish(game, Difficulty::Random).narration().headline().unwrap().is_empty());
        }
    }

    #[test]
    fn any_text_as_a_position_or_a_move_gives_a_result_or_a_reason(text in "[xo./]{0,14}|[0-9,: ]{0,6}|[a-e_ é-]{0,7}|(?s).{0,9}") {
        for kind in GAMES.iter() {
            let refusals = [kind.game.analyst(&kind.game.fill_in(&Default::default()), Settings::default(), parlour::ai::Wanted { detail: parlour::ai::Detail::EveryMove, has_distances: false })(&text).err().map(|why| why.to_string()), deal(kind.info.id, &[], 1).play(&text).err().map(|why| why.0)];
            prop_assert!(refusals.into_iter().flatten().all(|refusal| refusal.len() > 10));
        }
    }
}

#[test]
fn at_any_size_a_screen_shows_its_heading_its_keys_and_its_focus_or_says_what_size_it_needs() {
    for (name, keys) in TOUR.into_iter().chain(UNSTEADY) {
        let home = Home::new();
        let mut arcade = Arcade::open(&home);
        let usual = arcade.press(keys).screen();
        let heading =
            if name == "menu" { "(hard)" } else { usual.split_whitespace().next().unwrap() };
        let odd_sizes = (0..25).map(|step| (60 + step * 37 % 170, 20 + step * 11 % 50));
        for (columns, rows) in odd_sizes.chain([(60, 500), (1000, 20), (1000, 500)]) {
            let screen = arcade.resize(columns, rows).shows(heading).screen();
            let key_bar = screen.lines().rfind(|line| !line.is_empty()).unwrap();
            assert!(key_bar.ends_with("help"), "{name} at {columns}x{rows}\n{screen}");
            assert!(
                arcade.terminal.backend().cursor_visible(),
                "{name} at {columns}x{rows}\n{screen}"
            );
        }
        for (columns, rows) in [(59, 20), (60, 19), (1000, 1)] {
            arcade.resize(columns, rows).shows("needs 60x20").hides("help");
        }
        assert_eq!(arcade.resize(1, 1).screen(), "T");
        assert_eq!(arcade.resize(80, 24).screen(), usual, "{name}");
    }
}
