//! What each release printed, line for line. The transcripts are never edited: every line that is
//! printed differently today stands in `differences.txt`, under the name of its reason.
//!
//! An entry of a transcript is a command, a line of input, and what came out. The input has one word
//! for each answer, with `+` for a space. It follows `<` in a new home folder, and `<<` in the home
//! folder of the entry before.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use crate::harness::Home;

const FORMAT_1: &str = include_str!("../fixtures/released/transcripts.txt");
const FORMAT_2: &str = include_str!("../fixtures/released/transcripts-format-2.txt");

/// Under each command, `@ LINE NAME` begins a difference at that line of its transcript. The lines
/// that are gone follow with `-`, and those in their place with `+`.
const DIFFERENCES: &str = include_str!("../fixtures/released/differences.txt");

/// In a line that a difference adds, this stands for a time that is measured anew in each run.
const MEASURED_TIME: &str = "<seconds>";

/// The name of each intended difference, and its reason.
const REASONS: [(&str, &str); 20] = [
    ("more-commands", "Plain play has /board, /review, /coach and /menu, and says so."),
    ("warning-before-play", "A player who cannot beat perfect play is told before the first move."),
    ("plain-words", "A warning says who wins, and no longer speaks of \"this seat\"."),
    ("cell-names", "A cell is named in a sentence as it is on the board, with a small letter."),
    ("hints-use-the-clue", "Hangman's hints and review count only the words that fit the clue."),
    (
        "other-words",
        "The built-in words were added to, and Hangman has levels of its own, so a seed deals \
         another word. Only the daily challenge promises the same words in every release.",
    ),
    ("round-titles", "Each daily round says whether it is scored or is practice."),
    (
        "traps-and-lines",
        "analyze gives each move's traps, the best line and the nodes searched. Of two draws, the \
         one with more traps comes first, and a large board's cells go by their names.",
    ),
    ("more-settings", "config show lists the settings and keys that have been added."),
    ("more-records", "stats and daily list Four in a Row, puzzle ratings and the day's total."),
    (
        "clearer-grades",
        "A report has a score, the likely bug and what to do next, and tells a slow win from a \
         mistake. Its examples come from the bot's own games, with the move marked and named as on \
         the board. The smallest position is asked first.",
    ),
    ("more-grade-fields", "grade's JSON and CSV have more fields, after the released ones."),
    (
        "distinct-games",
        "selfplay says how many games were distinct, and a few that are played over and over no \
         longer pass for a large sample.",
    ),
    (
        "numbered-rows",
        "Four in a Row numbers its rows, and says on which a disc lands, since its reasons speak of them.",
    ),
    (
        "deeper-reasons",
        "A mistake comes with the reply that punishes it, and a long win with its exact length. The \
         mistake that is named is one that a person could have seen, and a review ends with an accuracy.",
    ),
    ("named-steps", "Four in a Row names the step that the computer plays at."),
    ("everyday-words", "Who starts is no longer called a seat."),
    ("pointer-to-lessons", "The menu points to the lessons until one has been opened."),
    (
        "checked-puzzles",
        "A wrong move ends a puzzle at once, and so does one that misses a lesson's point. stats names \
         the themes that are solved least often.",
    ),
    ("exact-book", "The opening book has exact scores, so analyze searches fewer nodes."),
];

struct Entry {
    arguments: &'static str,
    /// What the differences call the entry: its arguments, with `(again)` if an earlier one has them too.
    heading: String,
    input: String,
    is_in_new_home: bool,
    output: &'static str,
}

#[derive(Default)]
struct Difference {
    name: &'static str,
    /// Counted from 0.
    line: usize,
    removed: Vec<&'static str>,
    added: Vec<&'static str>,
}

fn entries(transcripts: &'static str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for text in transcripts.split("$ parlour ").skip(1) {
        let (arguments, rest) = text.split_once("\n<").unwrap();
        let (answers, output) = rest.split_once('\n').unwrap();
        let mut input = String::new();
        for answer in answers.trim_start_matches('<').split_whitespace() {
            input += &answer.replace('+', " ");
            input += "\n";
        }
        let is_repeat = entries.iter().any(|earlier| earlier.arguments == arguments);
        let heading = if is_repeat { format!("{arguments} (again)") } else { arguments.to_owned() };
        entries.push(Entry {
            arguments,
            heading,
            input,
            is_in_new_home: !answers.starts_with('<'),
            output,
        });
    }
    entries
}

/// The differences of each command, from its first line to its last.
fn differences() -> HashMap<&'static str, Vec<Difference>> {
    let mut by_command = HashMap::new();
    for text in DIFFERENCES.split("$ parlour ").skip(1) {
        let (arguments, lines) = text.split_once('\n').unwrap();
        let mut differences: Vec<Difference> = Vec::new();
        for line in lines.lines() {
            match line.split_at(1) {
                ("-", removed) => differences.last_mut().unwrap().removed.push(removed),
                ("+", added) => differences.last_mut().unwrap().added.push(added),
                (_, heading) => {
                    let (number, name) = heading.trim().split_once(' ').unwrap();
                    let line = number.parse::<usize>().unwrap() - 1;
                    differences.push(Difference { name, line, ..Difference::default() });
                }
            }
        }
        by_command.insert(arguments, differences);
    }
    by_command
}

fn expected_today(entry: &Entry, differences: &[Difference]) -> String {
    let mut lines: Vec<&str> = entry.output.lines().collect();
    for Difference { line, removed, added, .. } in differences.iter().rev() {
        let place = *line..line + removed.len();
        let was: Vec<&str> = lines.splice(place, added.iter().copied()).collect();
        assert_eq!(&was, removed, "a difference does not fit parlour {}", entry.arguments);
    }
    lines.join("\n") + "\n"
}

/// A home folder with the bots and word lists that the transcripts name.
fn home_with_files() -> Home {
    let home = Home::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/files");
    for file in fs::read_dir(folder).unwrap() {
        let file = file.unwrap();
        home.write(file.file_name(), fs::read(file.path()).unwrap());
    }
    home
}

/// Whether the texts are the same, with a number for each [`MEASURED_TIME`] of the expected one.
fn is_as_expected(printed: &str, expected: &str) -> bool {
    let Some((before, after)) = expected.split_once(MEASURED_TIME) else {
        return printed == expected;
    };
    let Some(rest) = printed.strip_prefix(before) else { return false };
    let past_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    past_number.len() < rest.len() && is_as_expected(past_number, after)
}

/// The transcripts have a path in the home folder as Unix writes it.
fn with_slashes_in_paths(printed: &str) -> String {
    let in_unix_form = |word: &str| {
        if word.starts_with('~') { word.replace(MAIN_SEPARATOR, "/") } else { word.to_owned() }
    };
    printed.split_inclusive([' ', '\n']).map(in_unix_form).collect()
}

fn assert_is_printed_today(entries: &[Entry]) {
    let differences = differences();
    let mut home = home_with_files();
    for entry in entries {
        if entry.is_in_new_home {
            home = home_with_files();
        }
        let run = home.run(entry.arguments, &entry.input);
        let folder = home.path("").components().as_path().display().to_string();
        let printed =
            format!("{}{}[exit {}]\n", run.out, run.err, run.status).replace(&folder, "~");
        let printed = with_slashes_in_paths(&printed);
        let own_differences =
            differences.get(entry.heading.as_str()).map_or(&[][..], Vec::as_slice);
        let expected = expected_today(entry, own_differences);
        assert!(
            is_as_expected(&printed, &expected),
            "parlour {}\n{printed}\nshould be\n{expected}",
            entry.arguments
        );
    }
}

#[test]
fn output_is_what_the_release_of_format_1_printed() {
    let entries = entries(FORMAT_1);
    assert_eq!(entries.len(), 58);
    assert_is_printed_today(&entries);
}

#[test]
fn output_is_what_the_release_of_format_2_printed() {
    let entries = entries(FORMAT_2);
    assert_eq!(entries.len(), 65);
    assert_is_printed_today(&entries);
}

#[test]
fn every_difference_has_a_reason_and_belongs_to_one_transcript() {
    let all = [entries(FORMAT_1), entries(FORMAT_2)];
    let mut names = BTreeSet::new();
    for (arguments, differences) in differences() {
        let owners = all.iter().flatten().filter(|entry| entry.heading == arguments);
        assert_eq!(owners.count(), 1, "parlour {arguments}");
        names.extend(differences.iter().map(|difference| difference.name));
    }
    assert_eq!(names, BTreeSet::from(REASONS.map(|(name, _)| name)));
}
