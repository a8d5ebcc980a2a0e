//! Work as students hand it in: a course site's download, and files written for other referees.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value as Json;

use crate::bots::has_tool;
use crate::harness::Home;

/// Perfect play at the usual Matchsticks, in each language.
const PYTHON: &str = "import random, sys
for line in sys.stdin:
    print((int(line.split()[1]) - 1) % 5 or random.choice([1]), flush=True)
";
const C: &str = r#"#include <stdio.h>
int take(int sticks);
int main(void) {
    int sticks;
    while (scanf("%*s %d %*[^\n]", &sticks) == 1) { printf("%d\n", take(sticks)); fflush(stdout); }
}
"#;
const C_HELPER: &str = "int take(int sticks) { return (sticks - 1) % 5 ? (sticks - 1) % 5 : 1; }";
const JAVA: &str = r#"public class Player {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNextLine()) System.out.println(Rule.take(in.nextLine().split(" ")[1]));
    }
}
"#;
const JAVA_HELPER: &str = "class Rule {
    static int take(String sticks) { return Math.max(1, (Integer.parseInt(sticks) - 1) % 5); }
}";

fn grade_class(home: &Home, options: &str) -> BTreeMap<String, Json> {
    let run = home.run(&format!("grade matchsticks --class class --json {options}"), "");
    assert_eq!(run.status, 0, "{run:?}");
    let mut grades = BTreeMap::new();
    for line in run.out.lines() {
        let grade: Json = serde_json::from_str(line).unwrap();
        let name = grade["bot"].as_str().unwrap().to_owned();
        assert!(grades.insert(name, grade).is_none(), "a student has two rows");
    }
    grades
}

fn files_under(home: &Home) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(home.path("")).sort_by_file_name();
    entries.into_iter().map(|entry| entry.unwrap().into_path()).collect()
}

#[test]
fn each_student_has_one_row_and_runs_in_a_copy_of_their_own_folder() {
    let home = Home::new();
    let ann = "class/Ann Lee_1027_assignsubmission_file_";
    let with_helper = "import rule, sys
open('log.txt', 'w')
for line in sys.stdin: print(rule.take(int(line.split()[1])), flush=True)";
    let helper = "def take(sticks): return (sticks - 1) % int(open('data/n.txt').read()) or 1";
    home.write(format!("{ann}/my player.py"), with_helper);
    home.write(format!("{ann}/rule.py"), helper);
    home.write(format!("{ann}/try it.py"), "import rule\nprint(rule.take(int(input())))");
    home.write(format!("{ann}/data/n.txt"), "5");
    home.write("class/Bo Chen.PY", PYTHON);
    home.write("class/random.py", PYTHON);
    home.write("class/deep/project/src/bot.py", PYTHON);
    home.write("class/essay.docx", "PK");
    home.write("class/typo.c", "int main(void) { return }");
    home.write("class/.DS_Store", "");
    home.write("class/__MACOSX/._typo.c", "");
    fs::create_dir(home.path("class/nothing")).unwrap();
    let mut perfect = vec!["Ann Lee", "Bo Chen", "random", "deep"];
    let has_compiler = has_tool("cc") || has_tool("gcc");
    if has_compiler {
        home.write("class/diaz_1031_55012_bot.c", C);
        home.write("class/diaz_1031_55013_take.c", C_HELPER);
        perfect.push("diaz");
    }
    let typo = if has_compiler { "does not compile" } else { "cannot be compiled" };
    if has_tool("javac") {
        home.write("class/Eve Kim/Player.java", JAVA);
        home.write("class/Eve Kim/Rule.java", JAVA_HELPER);
        perfect.push("Eve Kim");
    }

    let files_before = files_under(&home);
    // Compiling takes longer than this, and is not held against the first move.
    let mut grades = grade_class(&home, "--move-time 0.5");
    assert_eq!(files_under(&home), files_before);
    for student in perfect {
        let grade = grades.remove(student).unwrap();
        assert_eq!(grade["score"], 100, "{grade}");
    }
    for (student, cause) in
        [("essay", "has no program"), ("nothing", "has no files"), ("typo", typo)]
    {
        let grade = grades.remove(student).unwrap();
        assert!(
            grade["score"] == 0 && grade["detail"].as_str().unwrap().contains(cause),
            "{grade}"
        );
    }
    assert_eq!(grades, BTreeMap::new());
}

#[test]
fn grades_are_the_same_for_any_number_of_jobs() {
    let home = Home::new();
    for divisor in 2..8 {
        home.write(format!("class/{divisor}.py"), PYTHON.replace("% 5", &format!("% {divisor}")));
    }
    let [one_job, two_jobs] = ["--jobs 1", "--jobs 2"].map(|jobs| {
        let mut grades = grade_class(&home, jobs);
        grades.values_mut().for_each(|grade| grade["seconds_per_move"] = Json::Null);
        grades
    });
    assert_eq!((one_job.len(), &one_job), (6, &two_jobs));
}

#[test]
fn feedback_is_one_file_for_each_student_and_never_inside_the_class() {
    let home = Home::new();
    home.write("class/Ann Lee_1_assignsubmission_file_bot.py", PYTHON);
    home.write("class/Ann Lee_2_assignsubmission_file_bot.py", "1 / 0");
    home.write("class/con_3_assignsubmission_file_bot.py", PYTHON);
    let run = home.run("grade matchsticks --class class --feedback notes", "");
    assert!(
        run.out.contains("3 graded") && run.out.contains("crashed: ZeroDivisionError"),
        "{run:?}"
    );
    let report = |name: &str| fs::read_to_string(home.path("notes").join(name)).unwrap();
    assert!(report("Ann Lee (1).txt").contains("Score: 100/100"));
    assert!(report("Ann Lee (2).txt").contains("ZeroDivisionError"));
    assert!(report("_con.txt").starts_with("con at Matchsticks"));

    let run = home.run("grade matchsticks --class class --feedback class/notes", "");
    assert!(run.status == 2 && run.err.contains("outside it"), "{run:?}");
}

#[test]
fn a_folder_is_a_bot_and_two_bots_of_one_name_are_told_apart() {
    let home = Home::new();
    home.write("ann/mine.py", PYTHON);
    home.write("bo/mine.py", PYTHON);
    assert_eq!(home.json("grade matchsticks ann")["score"], 100);
    let out = home.run("selfplay matchsticks --bot ann/mine.py --bot bo/mine.py --games 2", "").out;
    assert!(out.contains("ann/mine.py (first)") && out.contains("bo/mine.py (second)"), "{out}");
}

#[test]
fn a_file_for_cs50_runs_unchanged_with_its_prints() {
    let home = Home::new();
    let source = "print('loading')
def minimax(board):
    print('thinking about', board)
    assert sum(row.count('X') - row.count('O') for row in board) in (0, 1)
    return max((i, j) for i in range(3) for j in range(3) if board[i][j] is None)
";
    home.write("tictactoe.py", source);
    let play = home.run("play tictactoe --plain --api cs50 --bot tictactoe.py", "9\n");
    assert!(play.out.contains("tictactoe.py played the bottom edge"), "{play:?}");
    let grade = home.json("grade tictactoe tictactoe.py --api cs50");
    assert!(grade["answered"] == 4520 && grade["fault"].is_null(), "{grade}");

    home.write("work/tictactoe.py", source);
    home.write("work/runner.py", "import pygame, tictactoe");
    assert!(home.run("grade tictactoe work", "").out.contains("seems to need --api cs50"));
    let wrong_game = home.run("grade four tictactoe.py --api cs50", "");
    assert!(wrong_game.status == 2 && wrong_game.err.contains("only for tictactoe"));
}

#[test]
fn a_file_for_connectx_has_its_last_function_called_with_the_board_from_the_top() {
    let home = Home::new();
    let source = "def helper(): pass
def act(observation, configuration):
    print('step', observation.step)
    assert (configuration.rows, configuration['columns'], configuration.inarow) == (6, 7, 4)
    assert (observation.mark, observation['step']) == (2, 1)
    return observation.board.index(1) - 35
";
    home.write("submission.py", source);
    let play = home.run("play four --plain --api connectx --bot submission.py", "6\n");
    assert!(play.out.contains("# returned 5"), "{play:?}");

    home.write("submission.py", format!("{source}class Search: pass\n"));
    let play = home.run("play four --plain --api connectx --bot submission.py", "6\n");
    assert!(play.err.contains("must come last in the file, but Search does"), "{play:?}");
}
