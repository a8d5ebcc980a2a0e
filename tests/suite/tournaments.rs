//! `parlour tournament` is fair and honest, and loses nothing.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use parlour::arena::Contestant;
use parlour::arena::tournament::{GameRecord, Pairing, Plan, PlanOptions, Standings};
use parlour::bot::Bot;
use parlour::game::{Outcome, Player, SavedGame, Seat};
use serde_json::{Value as Json, json};

use crate::bots::write_bot;
use crate::harness::{Home, kind, variant};

/// A plan between names that have no programs.
fn plan_between(game: &str, names: &[&str], rounds: usize) -> Plan {
    let as_contestant = |name: &&str| Contestant::from(Player::Bot(Bot::from(name.to_string())));
    let contestants = names.iter().map(as_contestant).collect();
    let referee = kind(game).board_game.unwrap().referee();
    Plan::new(referee, contestants, variant(game, &[]).settings, PlanOptions { rounds, seed: 1 })
        .unwrap()
}

fn standing<'a>(results: &'a Json, name: &str) -> &'a Json {
    results["standings"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
}

/// The games in `out`, by the names of their files.
fn kept_games(home: &Home) -> BTreeMap<String, SavedGame> {
    let mut games = BTreeMap::new();
    for entry in fs::read_dir(home.path("out")).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.extension().is_some() {
            let game = SavedGame::parse(&fs::read_to_string(&path).unwrap()).unwrap();
            games.insert(path.file_name().unwrap().to_string_lossy().into_owned(), game);
        }
    }
    games
}

/// A bot that notes each start in `starts.log`, which is neither its file nor one that it imports.
fn write_noting_bot(home: &Home, name: &str, body: &str) {
    let source = fs::read_to_string(write_bot(home, name, body)).unwrap();
    home.write(
        name,
        format!("print('{name}', file=open('starts.log', 'a'), flush=True)\n{source}"),
    );
}

/// The bots that have been started since this was last asked.
fn take_starts(home: &Home) -> Vec<String> {
    let log = fs::read_to_string(home.path("starts.log")).unwrap_or_default();
    home.write("starts.log", "");
    let mut names: Vec<String> = log.lines().map(String::from).collect();
    names.sort();
    names.dedup();
    names
}

#[test]
fn each_pair_plays_the_same_drawn_openings_from_both_seats() {
    let home = Home::new();
    let results = home.json("tournament four random beginner optimal --games 6 --out out");
    assert_eq!(
        (&results["games"], &results["standings"][0]["name"]),
        (&json!(18), &json!("optimal"))
    );

    let mut seatings_by_opening: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for game in kept_games(&home).into_values() {
        let opening = game.moves[..game.refereeing.unwrap().opening].concat();
        let seating = format!("{} {}", game.players[0].name(), game.players[1].name());
        seatings_by_opening.entry(opening).or_default().push(seating);
    }
    assert_eq!(seatings_by_opening.len(), 3);
    for (opening, mut seatings) in seatings_by_opening {
        assert_eq!(home.json(&format!("analyze four {opening} --best"))["value"], "draw");
        seatings.sort();
        seatings.dedup();
        assert_eq!(seatings.len(), 6);
    }
}

#[test]
fn a_fault_forfeits_its_game_with_the_reason_and_the_rest_go_on() {
    let home = Home::new();
    write_bot(&home, "shaky.py", "if 'turn=o' in words: 1 / 0");
    let results = home.json("tournament tictactoe shaky.py gone.py =1.py optimal --out out");
    assert_eq!(results["games"], 60);
    let shaky = standing(&results, "shaky.py");
    assert_eq!(shaky["fault"], "crashed: ZeroDivisionError: division by zero");
    assert!(shaky["won"] != 0 && shaky["forfeits"].as_u64() >= Some(5), "{shaky}");
    assert_eq!(standing(&results, "gone.py")["rating"], standing(&results, "=1.py")["rating"]);

    let file =
        kept_games(&home).into_keys().find(|name| name.starts_with("optimal v shaky")).unwrap();
    let mut replay = home.command("replay --plain");
    let printed = replay.arg(home.path("out").join(file)).assert().success().get_output().clone();
    let printed = String::from_utf8(printed.stdout).unwrap();
    assert!(printed.contains("shaky.py forfeited: it crashed"), "{printed}");
    assert!(printed.contains("This move was given"), "{printed}");

    let csv =
        home.run("tournament tictactoe shaky.py gone.py =1.py optimal --out out --csv", "").out;
    assert!(csv.starts_with("name,rating,margin,won,drawn,lost,forfeits,"), "{csv}");
    assert!(csv.contains("\n\"'=1.py\","), "{csv}");
}

#[test]
fn a_bot_that_keeps_timing_out_is_no_longer_asked() {
    let home = Home::new();
    let body = "if len(moves) < 5: open('hangs.log', 'a').write('x'); time.sleep(600)";
    write_bot(&home, "stuck.py", body);
    let arguments = "tournament tictactoe stuck.py optimal --games 100 --move-time 0.5 --out out";
    let results = home.json(arguments);
    let stuck = standing(&results, "stuck.py");
    assert!(stuck["forfeits"].as_u64() > Some(90), "{stuck}");
    assert_eq!(stuck["fault"], "was still thinking after 0.5 s");
    assert_eq!(fs::read_to_string(home.path("hangs.log")).unwrap(), "xxx");

    home.json(&format!("{arguments} random"));
    assert_eq!(fs::read_to_string(home.path("hangs.log")).unwrap(), "xxx");
}

#[test]
fn which_games_a_bot_forfeits_for_its_timeouts_does_not_depend_on_the_jobs() {
    let home = Home::new();
    write_bot(&home, "stuck.py", "if len(moves) < 3: time.sleep(600)");
    let command = "tournament tictactoe stuck.py optimal random weighted --move-time 0.3 --jobs";
    assert_eq!(home.json(&format!("{command} 1")), home.json(&format!("{command} 2")));
}

#[test]
fn a_rare_slip_weighs_no_more_for_being_the_only_new_game() {
    let home = Home::new();
    let body = "import random; answer = (int(words[1]) - 1) % 5 or 1
if 'seeded' not in globals(): seeded = random.seed(1)
if random.random() < 0.03: answer = random.choice(moves)";
    write_bot(&home, "near.py", body);
    let results = home.json("tournament matchsticks near.py optimal --sticks 9 --games 2000");
    assert!(standing(&results, "near.py")["rating"].as_i64() > Some(1480), "{results}");
}

#[test]
fn copies_of_a_bot_come_out_level_and_the_result_is_the_same_for_any_number_of_jobs() {
    let home = Home::new();
    for (name, choice) in [("a", 0), ("b", 0), ("c", -1), ("d", -1)] {
        write_bot(&home, &format!("class/{name}.py"), &format!("answer = moves[{choice}]"));
    }
    let [one_job, two_jobs] = ["1", "2"].map(|jobs| {
        home.json(&format!("tournament four random casual --class class --jobs {jobs}"))
    });
    assert_eq!(one_job, two_jobs);
    for [one, other] in [["a", "b"], ["c", "d"]] {
        for key in ["rating", "place", "won", "lost"] {
            assert_eq!(standing(&one_job, one)[key], standing(&one_job, other)[key]);
        }
    }
    assert_eq!(one_job["verdict"], "casual is clearly ahead of everyone else.");
}

#[test]
fn repeated_games_make_no_margin_narrower() {
    let home = Home::new();
    write_bot(&home, "first.py", "pass");
    write_bot(&home, "last.py", "answer = moves[-1]");
    let [fewer, more] = [100, 1000].map(|games| {
        home.json(&format!("tournament matchsticks first.py last.py --games {games}"))
    });
    assert!(more["games"] == 1000 && more["distinct_games"].as_u64() < Some(40), "{more}");
    for key in ["rating", "margin"] {
        assert_eq!(fewer["standings"][0][key], more["standings"][0][key]);
    }
}

#[test]
fn perfect_play_that_only_draws_is_not_clearly_behind_a_trickier_bot_that_can_be_beaten() {
    let plan = plan_between("tictactoe", &["perfect", "tricky", "a", "b", "c"], 200);
    let mut games = Vec::new();
    for round in 0..200 {
        for seats in (0..25).map(|index| [index / 5, index % 5]).filter(|[a, b]| a != b) {
            let outcome = match seats {
                [0, 1] if round == 0 => Outcome::Won(Seat::First),
                [1, 2..=4] => Outcome::Won(Seat::First),
                _ => Outcome::Drawn,
            };
            let moves = format!("{round} {seats:?}");
            games.push(Arc::new(GameRecord {
                pairing: Pairing { seats, round },
                moves,
                outcome,
                forfeit: None,
            }));
        }
    }
    let standings = Standings::of(&plan, &games);
    let [tricky, perfect, weak, ..] = &standings.rows[..] else { panic!() };
    assert_eq!([&tricky.name, &perfect.name], ["tricky", "perfect"]);
    assert!(
        standings.is_clearly_ahead(tricky, weak) && !standings.is_clearly_ahead(tricky, perfect)
    );
    assert!(perfect.rating + perfect.margin >= tricky.rating);
}

#[test]
fn the_same_command_plays_only_what_is_missing_and_a_late_entry_only_its_own_games() {
    let home = Home::new();
    write_noting_bot(&home, "a.py", "pass");
    write_noting_bot(&home, "b.py", "answer = moves[-1]");
    let command = "tournament tictactoe --out out a.py b.py random";
    let results = home.json(command);
    let games = kept_games(&home);
    assert_eq!((take_starts(&home).len(), games.len()), (2, 30));
    assert_eq!((&home.json(command), take_starts(&home).len()), (&results, 0));

    let mut names = games.keys().filter(|name| name.starts_with("a.py v random"));
    fs::remove_file(home.path("out").join(names.next().unwrap())).unwrap();
    home.write(format!("out/{}", names.next().unwrap()), "format = 2\ngame = \"tic");
    assert_eq!((&home.json(command), take_starts(&home)), (&results, vec!["a.py".to_owned()]));
    assert_eq!(kept_games(&home), games);

    let modified =
        |name: &String| home.path("out").join(name).metadata().unwrap().modified().unwrap();
    let times_before: Vec<_> = games.keys().map(modified).collect();
    assert_eq!(home.json(&format!("{command} optimal"))["games"], 60);
    assert_eq!(games.keys().map(modified).collect::<Vec<_>>(), times_before);
}

#[test]
fn the_old_games_of_a_changed_bot_or_of_other_rules_are_kept_but_not_counted() {
    let home = Home::new();
    write_noting_bot(&home, "a.py", "import os, helper; answer = moves[helper.CHOICE]");
    write_noting_bot(&home, "b.py", "pass");
    home.write("helper.py", "CHOICE = 0");
    let command = "tournament tictactoe a.py b.py optimal";
    home.json(&format!("{command} --out out"));

    home.write("helper.py", "CHOICE = -1");
    let run = home.run(&format!("{command} --out out --json"), "");
    assert!(
        run.err.contains("the 10 games") && run.err.contains("passing over 20 files"),
        "{run:?}"
    );
    assert_eq!(serde_json::from_str::<Json>(&run.out).unwrap(), home.json(command));
    assert_eq!(kept_games(&home).len(), 50);

    for other in ["--misere", "--seed 2"] {
        let err = home.run(&format!("{command} --out out {other}"), "").err;
        assert!(err.contains("passing over") && !err.contains("going on"), "{err}");
    }
    take_starts(&home);
    home.json("tournament tictactoe random optimal --out out");
    assert_eq!(take_starts(&home), [""; 0], "a results folder starts no program");
}

#[test]
fn in_a_large_field_each_meets_a_bounded_number_of_opponents() {
    let home = Home::new();
    let results =
        home.json(&format!("tournament tictactoe --games 2 optimal {}", "random ".repeat(99)));
    let standings = results["standings"].as_array().unwrap();
    assert_eq!(standings.len(), 100);
    for row in standings {
        let games: u64 =
            ["won", "drawn", "lost"].map(|key| row[key].as_u64().unwrap()).iter().sum();
        assert!((30..=48).contains(&games), "{row}");
    }
}

#[test]
fn bad_usage_is_refused_with_its_remedy() {
    let home = Home::new();
    write_bot(&home, "class/a.py", "pass");
    home.write("file", "");
    for (arguments, remedy) in [
        ("four optimal", "two contestants or more"),
        ("hangman optimal random", "takes no bots"),
        ("tictactoe optimal club", "use random, weighted, optimal, or a bot's file"),
        ("four random optiml", "beginner, casual"),
        ("four optimal random --games 5", "an even number"),
        ("four optimal --class class --out class/out", "a folder outside it"),
        ("four optimal class --out class/out", "a folder outside it"),
        ("four optimal random --out file", "Give --out another"),
        (&format!("four {}", "random ".repeat(1001)), "at most 1000 contestants"),
        (&format!("four --games 2000 {}", "random ".repeat(40)), "a smaller --games"),
    ] {
        let run = home.run(&format!("tournament {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(remedy), "{run:?}");
    }
}

#[test]
fn self_play_gives_no_interval_for_one_game_that_is_played_over_and_over() {
    let home = Home::new();
    write_bot(&home, "first.py", "pass");
    let command = "selfplay four --bot first.py --bot first.py --games 100";
    let results = home.json(command);
    assert!(results["distinct_games"] == 1 && results["margin"].as_f64() > Some(0.39), "{results}");
    let out = home.run(command, "").out;
    assert!(out.contains("100 games, 1 distinct") && out.contains("parlour tournament"), "{out}");
    assert!(!out.contains("confidence") && !out.contains(" to "), "{out}");
    assert_eq!(
        home.json("selfplay four --players random,random --games 100 --seed 1")["distinct_games"],
        100
    );
}

#[test]
fn two_bots_can_be_watched_and_stay_for_another_game() {
    let home = Home::new();
    write_bot(&home, "first.py", "pass");
    write_bot(&home, "last.py", "answer = moves[-1]");
    let command = "play matchsticks --plain --watch --bot first.py --bot last.py";
    let out = home.run(command, "/again\n").out;
    assert_eq!(out.matches("first.py took 1, leaving 20.").count(), 2, "{out}");
    assert_eq!(out.matches("last.py took 4, leaving 16.").count(), 2, "{out}");
    assert!(home.run(&format!("{command} --bot random"), "").err.contains("one --bot or two"));
    assert!(
        home.run("play matchsticks --plain --bot optimal", "1\n").out.contains("Computer took 4")
    );
}

#[cfg(target_os = "linux")]
mod interrupted {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Output, Stdio};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::window::eventually;

    /// Sends a signal once the bot has played a few games. The bot waits from then on, unless the file
    /// that says so is already there.
    fn run_until(home: &Home, arguments: &str, signal: Signal) -> Output {
        let body = "asked = globals().get('asked', 0) + 1
if asked == 20 and not os.path.exists('waiting'): open('waiting', 'w'); time.sleep(600)";
        write_bot(home, "mine.py", body);
        let mut command = home.parlour(arguments);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| home.path("waiting").exists().then_some(()));
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal as i32));
        output
    }

    #[test]
    fn a_tournament_prints_what_it_has_and_the_same_command_goes_on() {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
            let home = Home::new();
            let command = "tournament tictactoe mine.py optimal --games 40";
            let output = run_until(&home, &format!("{command} --out out --json"), signal);
            let kept = kept_games(&home).len();
            assert!((4..40).contains(&kept));
            if signal != Signal::SIGKILL {
                let results: Json = serde_json::from_slice(&output.stdout).unwrap();
                assert!(results["games"] == kept && results["planned_games"] == 40, "{results}");
            }
            assert_eq!(home.json(&format!("{command} --out out")), home.json(command));
        }
    }

    #[test]
    fn self_play_prints_what_it_has() {
        let home = Home::new();
        let output = run_until(&home, "selfplay tictactoe --bot mine.py --json", Signal::SIGINT);
        let results: Json = serde_json::from_slice(&output.stdout).unwrap();
        assert!((3..10).contains(&results["games"].as_u64().unwrap()), "{results}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted after"));
    }
}
