//! The commands, their JSON and their exit statuses. [`Home::run`] checks that none sends a control code.

use serde_json::json;

use crate::harness::{Arcade, Home};

#[test]
fn every_game_is_played_to_its_end_line_by_line_and_counts_in_the_stats() {
    let home = Home::new();
    let lines = |moves: Vec<String>| moves.join("\n");
    let every_pair =
        (1..=4).flat_map(|a| (1..=4).flat_map(move |b| [a.to_string(), b.to_string()]));
    for (game, input) in [
        ("matchsticks", "1\n".repeat(5)),
        ("tictactoe", lines((1..=9).map(|cell| cell.to_string()).collect())),
        ("hangman", lines(('a'..='z').map(String::from).collect())),
        ("tiles --pairs 2", lines(every_pair.collect())),
        ("scramble", "skip\n".repeat(5)),
    ] {
        let run = home.run(&format!("play {game} --plain --seed 1"), &format!("%%\n\n{input}"));
        assert!(
            run.status == 0 && run.out.is_ascii() && run.out.contains("\"%%\" is not"),
            "{run:?}"
        );
        assert_eq!(
            home.json("stats")["games"][game.split(' ').next().unwrap()]["played"],
            1,
            "{run:?}"
        );
    }
    home.json("selfplay tictactoe --games 5");
    assert_eq!(home.json("stats")["games"]["tictactoe"]["played"], 1);
}

#[test]
fn the_end_of_input_ends_a_plain_game_cleanly_and_it_can_be_continued() {
    let home = Home::new();
    assert_eq!(home.run("play matchsticks --plain", "3\n/undo\n/redo\nhint\n").status, 0);
    assert!(home.run("play matchsticks --plain --continue", "").out.contains("16 sticks left"));
}

#[test]
fn a_seed_reproduces_a_game() {
    let home = Home::new();
    let game =
        |seed: u32| home.run(&format!("play scramble --plain --seed {seed}"), "/skip\n/skip\n").out;
    assert!(game(7) == game(7) && game(7) != game(8));
}

#[test]
fn analyze_gives_the_json_of_each_kind_of_game() {
    let home = Home::new();
    let marks = home.json("analyze tictactoe xx./oo./...");
    assert_eq!(
        [&marks["value"], &marks["exact"], &marks["moves"][0]["move"]],
        [&json!("win"), &json!(true), &json!("3")]
    );
    assert_eq!(marks["moves"][0]["why"], "completes the top row");
    assert_eq!(home.json("analyze tictactoe xxx/oo./...")["moves"], json!([]));
    assert_eq!(home.json("analyze tictactoe --misere .../.../...")["moves"][0]["move"], "5");
    assert_eq!(home.json("analyze matchsticks 1,3,5 --max-take any")["moves"][0]["move"], "3:3");

    home.write("list", "banana\ncanals\nbazaar\ncasual\nbanjax");
    let word = home.json("analyze hangman _a__a_ --missed eis --words list");
    assert_eq!(
        (&word["candidates"], &word["moves"][0]["why"]),
        (&json!(1), &json!("in the only word that fits"))
    );
    let moves = home.json("analyze scramble lacidem")["moves"].clone();
    assert!(
        ["medical", "decimal"].iter().all(|word| moves
            .as_array()
            .unwrap()
            .iter()
            .any(|mv| mv["move"] == *word))
    );
}

#[test]
fn analyze_draws_the_values_on_the_board_and_reads_many_positions() {
    let run = Home::new().run("analyze tictactoe -", "x../.../...\r\n\nxxx\nxo./.../...\n");
    assert!(
        run.out.contains(" 2  loss  draw  loss") && run.out.matches("With best play").count() == 2,
        "{run:?}"
    );
    assert!(run.status == 2 && run.err.contains("line 3"));
}

#[test]
fn bad_usage_and_bad_input_exit_with_2_and_name_the_cause() {
    let home = Home::new();
    home.write("big", vec![b'#'; (1 << 20) + 1]);
    home.write("esc.toml", "difficulty = \"\\u001b[2J\"");
    for (arguments, cause) in [
        ("analyze tictactoe xxx/.../...", "x moves first"),
        ("analyze tictactoe xxx/ooo/...", "Both sides have a line"),
        ("analyze tictactoe xxx/oo./o..", "O has moved after X made a line"),
        ("analyze tictactoe xx/ooo/...", "rows differ"),
        ("analyze hangman _a_ --missed a", "both in the pattern"),
        ("analyze matchsticks 1000", "1 to 999"),
        ("analyze tiles 1", "no positions"),
        (
            "play tiles --plain --pairs 33",
            "--pairs cannot be \"33\"; use a whole number from 2 to 32",
        ),
        ("play hangmen", "hangman"),
        ("hangman", "parlour play hangman"),
        ("play \u{1b}[2J", "unrecognized"),
        ("play tiles", "--plain"),
        ("selfplay tictactoe --players optimal", "two players"),
        ("daily --date 9999-01-01", "has not come yet"),
        ("stats --config big", "at most 1 MiB"),
        ("stats --config esc.toml", "line 1"),
        ("replay big --plain", "at most 1 MiB"),
        ("replay esc.toml --plain", "damaged"),
        ("words check gone", "no such file"),
    ] {
        let run = home.run(arguments, "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {run:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_and_a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    assert!(home.run("words check /dev/zero", "").err.contains("at most 64 MiB"));
    let script = "yes 21 | (\"$PARLOUR\" analyze matchsticks -; echo $? >&2) | head -n 1";
    let output = home.process("sh").args(["-c", script]).output();
    assert_eq!(String::from_utf8_lossy(&output.unwrap().stderr), "0\n");
}

#[test]
fn selfplay_and_words_check_give_their_json() {
    let home = Home::new();
    let duel = home.json("selfplay tictactoe --players optimal,hard --games 100");
    assert_eq!(
        ["games", "first_wins", "second_wins", "draws"].map(|key| duel[key].as_u64().unwrap()),
        [100, 0, 0, 100]
    );
    assert!(
        home.json("selfplay tiles --players optimal --pairs 2")["mean_turns"].as_f64().unwrap()
            < 3.0
    );
    assert!(
        home.run("selfplay four --players optimal,random --games 10 --seed 1", "")
            .out
            .contains("100.00%  (72.25 to 100.00)")
    );

    home.write("list", "Apple\npear\nr2d2");
    let solo = home.json("selfplay hangman --words list --players optimal --games 10");
    assert_eq!((&solo["solved"], &solo["mean_misses"]), (&json!(10), &json!(0.0)));
    assert_eq!(
        ["words", "skipped"].map(|key| home.json("words check list")[key].take()),
        [
            json!(["apple", "pear"]),
            json!([{"line": 3, "reason": "contains a digit", "character": "2"}])
        ]
    );
}

#[test]
fn a_finished_game_is_a_file_that_replay_opens() {
    let home = Home::new();
    Arcade::playing(&home, "matchsticks", &[("sticks", "7")]).press("2 1");
    let run = home.run(&format!("replay {} --plain", home.stored("games")[0].display()), "");
    assert!(
        run.out.contains("1. You took 2, leaving 5.")
            && run.out.contains("Move 1 (take 2) threw away the win.\nAccuracy for you: 50%"),
        "{run:?}"
    );
}

#[test]
fn help_has_examples_and_there_are_completions_and_a_manual_page() {
    let home = Home::new();
    assert!(home.run("--help", "").out.contains("Examples:\n  parlour "));
    for (arguments, expected) in [
        ("completions bash", "--max-take"),
        ("completions elvish", "parlour;help;play;matchsticks"),
        ("man", ".TH parlour 1"),
    ] {
        let output = home.command(arguments).output().unwrap().stdout;
        assert!(String::from_utf8(output).unwrap().contains(expected), "{arguments}");
    }
}

#[test]
fn a_word_is_a_word_even_if_it_spells_a_command_or_a_switch() {
    let home = Home::new();
    home.write("list", "settler");
    let run =
        home.run("play scramble --plain --words list --rounds 1", "letter\n/letter\nsettler\n");
    assert!(run.out.contains("Use all 7 letters") && run.out.contains("for 50 points"), "{run:?}");
    assert_eq!(home.json("stats")["high_scores"], json!([]), "a bought letter is help");
    assert!(home.run("analyze scramble --json true", "").out.contains(r#""move":"true""#));
    assert!(home.run("play tictactoe --plain --misere true", "").out.contains("in a row loses"));
}

#[test]
fn the_program_carries_the_licences_that_its_manifest_names() {
    let licences = Home::new().run("licences", "").out;
    assert_eq!(Home::new().run("licenses --ascii", "").out, licences);
    assert!(
        licences.starts_with("MIT License")
            && licences.contains("Copyright 2000-2018 by Kevin Atkinson")
    );
    assert_eq!(env!("CARGO_PKG_LICENSE"), "MIT AND Unicode-DFS-2016 AND LicenseRef-SCOWL");
    assert!(licences.contains("Unicode, Inc."));
}
