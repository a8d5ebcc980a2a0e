//! What the first release printed for seeded games of every kind, which later ones may only add to.

use serde_json::Value as Json;

use crate::harness::Home;

/// Each entry is a command, a line of input with one word for each answer, and what came out.
const TRANSCRIPTS: &str = include_str!("../fixtures/released/transcripts.txt");

/// Whether `now` has every field of `then`. Moves may change their order, and reasons may go on.
fn has_fields(now: &Json, then: &Json) -> bool {
    match (now, then) {
        (_, Json::Object(fields)) => fields.iter().all(|(key, then)| match key.as_str() {
            "why" => now[key].as_str().unwrap().starts_with(then.as_str().unwrap()),
            _ => has_fields(&now[key], then),
        }),
        (Json::Array(now), Json::Array(then)) => {
            now.len() == then.len()
                && then.iter().all(|then| now.iter().any(|now| has_fields(now, then)))
        }
        _ => now == then,
    }
}

fn has_lines(now: &str, then: &str) -> bool {
    then.lines().all(|then| {
        now.lines().any(|now| match (serde_json::from_str(now), serde_json::from_str(then)) {
            (Ok(now), Ok(then)) => has_fields(&now, &then),
            _ => now.starts_with(then),
        })
    })
}

/// Whether `now` is `then` with, at most, more commands on offer and some lines of advice.
fn is_same_play(now: &str, then: &str) -> bool {
    let is_advice = |line: &&str| line.contains("Type /");
    let lines = now.lines().filter(|line| !is_advice(line));
    lines.map(|line| line.split(" /board").next().unwrap()).eq(then.lines())
}

#[test]
fn plain_and_json_output_are_what_the_first_release_gave() {
    let entries: Vec<&str> = TRANSCRIPTS.split("$ parlour ").skip(1).collect();
    assert!(entries.len() > 40);
    for entry in entries {
        let (arguments, rest) = entry.split_once("\n<").unwrap();
        let (answers, expected) = rest.split_once('\n').unwrap();
        let input: String = answers.split_whitespace().flat_map(|word| [word, "\n"]).collect();
        let run = Home::new().run(arguments, &input);
        let printed = format!("{}{}[exit {}]\n", run.out, run.err, run.status);
        let has_grown =
            ["analyze matchsticks", "analyze tictactoe", "config show", "stats", "daily"]
                .iter()
                .any(|start| arguments.starts_with(start));
        assert!(
            is_same_play(&printed, expected) || has_grown && has_lines(&printed, expected),
            "parlour {arguments}\n{printed}\nwas\n{expected}"
        );
    }
}
