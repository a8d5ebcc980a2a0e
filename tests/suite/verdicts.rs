//! What `parlour grade` says of a bot is true of it: its marks, its score and its likely bug.

use serde_json::{Value as Json, json};

use crate::bots::write_bot;
use crate::harness::Home;

fn home_with_bots() -> Home {
    let home = Home::new();
    home.write("noughts.py", include_str!("../fixtures/bots/noughts.py"));
    home.write("discs.py", include_str!("../fixtures/bots/discs.py"));
    home
}

/// Grades each bot, which is a Python file with its arguments, and returns what was printed.
fn printed(arguments: &str, bots: &[impl AsRef<str>]) -> String {
    let home = home_with_bots();
    let mut command = home.command(&format!("grade {arguments}"));
    command.args(bots.iter().map(|bot| format!("python3 {}", bot.as_ref())));
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn grades(arguments: &str, bots: &[impl AsRef<str>]) -> Vec<Json> {
    let lines = printed(&format!("{arguments} --json"), bots);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn has_mark(grade: &Json, mark: &str) -> bool {
    grade["verdict"].as_array().unwrap().contains(&json!(mark))
}

/// The words before the colon of each pattern.
fn headlines(grade: &Json) -> Vec<&str> {
    let patterns = grade["patterns"].as_array().unwrap().iter();
    patterns.map(|pattern| pattern.as_str().unwrap().split_once(':').unwrap().0).collect()
}

#[test]
fn correct_minimax_has_every_mark_and_its_slow_wins_are_only_advised_against() {
    let grade = &grades("tictactoe", &["noughts.py"])[0];
    let counts = ["score", "missed_wins", "slow_wins", "missed_blocks", "blunders"];
    assert_eq!(counts.map(|key| grade[key].clone()), [100, 392, 392, 85, 0]);
    assert_eq!(grade["verdict"].as_array().unwrap().len(), 6);

    let report = printed("tictactoe", &["noughts.py"]);
    assert!(report.contains("prefer quicker wins"), "{report}");
    assert!(!report.contains("NO") && !report.contains("Right is"), "{report}");
}

#[test]
fn each_bug_is_named_in_the_bot_that_has_it_and_in_no_other() {
    let cases = [
        ("blocks-first", Some("It blocks when it could win")),
        ("diagonal", Some("It misses the rising diagonal")),
        ("default-cell", Some("It plays a1 (move 1) whenever it finds nothing better")),
        ("one-loop", Some("It blocks when it could win")),
        ("columns", Some("It misses the left column, the middle column and the right column")),
        ("eight-cells", Some("It overlooks c3 (move 9)")),
        ("centre-first", None),
        ("x-only", Some("It is right for x only")),
        ("sign", Some("It has the sign reversed")),
        ("no-move-when-lost", Some("It has no move when every move loses")),
        ("none", None),
        ("random", None),
        ("rules-then-chance", None),
        ("rare-slip", None),
        ("any-best-move", None),
    ];
    let grades = grades("tictactoe", &cases.map(|(bug, _)| format!("noughts.py {bug}")));
    for ((bug, headline), grade) in cases.into_iter().zip(&grades) {
        assert_eq!(headlines(grade), Vec::from_iter(headline), "{bug}");
        let is_perfect = ["none", "any-best-move"].contains(&bug);
        assert_eq!(grade["score"] == 100, is_perfect, "{bug}");
    }
}

#[test]
fn a_bot_that_can_lose_by_chance_is_caught_and_one_that_cannot_is_not_accused() {
    let mut bots = vec!["noughts.py any-best-move".to_owned()];
    for seed in 0..10 {
        bots.push(format!("noughts.py rules-then-chance {seed}"));
        bots.push(format!("noughts.py rare-slip {seed}"));
    }
    let grades = grades("tictactoe", &bots);
    assert!(grades.iter().all(|grade| grade["uses_chance"] == true));
    assert!(has_mark(&grades[0], "never loses"));
    assert!(!grades[1..].iter().any(|grade| has_mark(grade, "never loses")));
}

#[test]
fn an_example_marks_the_move_under_its_name_on_the_board_and_shows_the_remarks() {
    let report = printed("tictactoe", &["noughts.py default-cell"]);
    let (_, example) = report.split_once("The simplest blunder in its own games").unwrap();
    assert!(example.contains(" 1  [loss]"), "{report}");
    assert!(example.contains("# cell 0 feels right\nIt played a1 (move 1)"), "{report}");
}

#[test]
fn in_four_in_a_row_a_deeper_search_sees_further_and_has_the_better_rating_and_score() {
    let bots = ["discs.py 1", "discs.py 2", "discs.py 4", "discs.py 3 diagonal"];
    let grades = grades("four --games 48", &bots);
    let figures = |key: &str| [0, 1, 2].map(|index| grades[index][key].as_i64().unwrap());
    assert_eq!(figures("sees_ahead"), [1, 2, 4]);
    for key in ["rating", "score"] {
        assert!(figures(key).is_sorted_by(|a, b| a < b), "{key}: {:?}", figures(key));
    }
    assert!(grades[1..3].iter().all(|grade| headlines(grade).is_empty()), "{grades:?}");
    assert_eq!(headlines(&grades[3]), ["It misses the rising diagonals"]);
}

#[test]
fn a_bot_that_never_answers_scores_nothing_and_falls_short_of_a_least_score() {
    let home = home_with_bots();
    home.write("broken.py", "def choose(:\n");
    assert_eq!(home.json("grade tictactoe broken.py")["score"], 0);

    let run = home.run("grade tictactoe noughts.py broken.py --min-score 1 --csv", "");
    assert_eq!((run.status, run.out.lines().count()), (1, 3), "{run:?}");
    assert!(run.err.contains("broken.py (0) scored less than 1"), "{run:?}");
    assert_eq!(home.run("grade tictactoe noughts.py --min-score 100", "").status, 0);
}

#[test]
fn a_search_that_is_slow_only_in_the_largest_position_is_legal_and_is_asked_all_the_others() {
    let home = Home::new();
    let body = "while words[1] == '21': pass\nanswer = (int(words[1]) - 1) % 5 or 1";
    write_bot(&home, "mine.py", body);
    let grade = home.json("grade matchsticks mine.py --move-time 1");
    assert_eq!((&grade["answered"], &grade["fault"]), (&json!(20), &json!("timeout")));
    let detail = grade["detail"].as_str().unwrap();
    assert!(detail.contains("still thinking") && !detail.contains("flush"), "{detail}");
    assert!(has_mark(&grade, "legal") && has_mark(&grade, "never loses"), "{grade}");
}

#[test]
fn gradescopes_tests_add_up_to_the_score() {
    let results = printed("tictactoe --gradescope", &["noughts.py diagonal"]);
    let results: Json = serde_json::from_str(&results).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let sum = |key: &str| tests.iter().map(|test| test[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!((json!(sum("score")), sum("max_score")), (results["score"].clone(), 100));
    assert_eq!(results["leaderboard"][0], json!({"name": "Score", "value": results["score"]}));
    assert!(results["output"].as_str().unwrap().contains("Likely bug"));
}
