//! What the first release printed for seeded games of every kind, which no later one may change.

use crate::harness::Home;

/// Each entry is a command, a line of input with one word for each answer, and what came out.
const TRANSCRIPTS: &str = include_str!("../fixtures/released/transcripts.txt");

#[test]
fn plain_and_json_output_are_what_the_first_release_gave() {
    let entries: Vec<&str> = TRANSCRIPTS.split("$ parlour ").skip(1).collect();
    assert!(entries.len() > 50);
    for entry in entries {
        let (arguments, rest) = entry.split_once("\n<").unwrap();
        let (answers, expected) = rest.split_once('\n').unwrap();
        let input: String = answers.split_whitespace().flat_map(|word| [word, "\n"]).collect();
        let run = Home::new().run(arguments, &input);
        let printed = format!("{}{}[exit {}]\n", run.out, run.err, run.status);
        assert!(printed == expected, "parlour {arguments}\n{printed}\nwas\n{expected}");
    }
}
