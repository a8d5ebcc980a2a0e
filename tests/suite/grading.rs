//! `parlour grade`, with flawed bots, against a naive count that shares no code with it.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value as Json, json};

use crate::bots::write_bot;
use crate::harness::Home;

type Board = [u8; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn has_line(board: Board, mark: u8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| board[cell] == mark))
}

/// The mark of the side to move, and the other.
fn marks(board: Board) -> [u8; 2] {
    if board.iter().filter(|&&cell| cell == b'.').count() % 2 == 1 { *b"xo" } else { *b"ox" }
}

fn with(mut board: Board, cell: usize, mark: u8) -> Board {
    board[cell] = mark;
    board
}

fn moves(board: Board) -> Vec<usize> {
    (0..9).filter(|&cell| board[cell] == b'.' && !has_line(board, marks(board)[1])).collect()
}

fn wins_for(board: Board, mark: u8) -> Vec<usize> {
    moves(board).into_iter().filter(|&cell| has_line(with(board, cell, mark), mark)).collect()
}

fn value(board: Board, known: &mut HashMap<Board, i32>) -> i32 {
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let [mover, other] = marks(board);
    let best = moves(board).into_iter().map(|cell| -value(with(board, cell, mover), known)).max();
    *known.entry(board).or_insert(best.unwrap_or(-i32::from(has_line(board, other))))
}

/// The fewest moves in which `bot`, with the mark `own`, can be made to lose.
fn quickest_loss(board: Board, own: u8, bot: fn(Board) -> usize) -> Option<usize> {
    let [mover, other] = marks(board);
    let cells =
        if mover == own && !moves(board).is_empty() { vec![bot(board)] } else { moves(board) };
    let later = cells
        .into_iter()
        .filter_map(|cell| Some(1 + quickest_loss(with(board, cell, mover), own, bot)?));
    if other != own && has_line(board, other) { Some(0) } else { later.min() }
}

fn first_of(board: Board, turns: [usize; 2]) -> usize {
    let urgent = turns.into_iter().flat_map(|turn| wins_for(board, marks(board)[turn]));
    urgent.chain(moves(board)).next().unwrap()
}

/// The bot answers from a table of what `bot` does in every position.
fn check(bot: fn(Board) -> usize) -> (Home, Json) {
    let (home, mut known) = (Home::new(), HashMap::new());
    value([b'.'; 9], &mut known);
    let open: BTreeSet<Board> =
        known.keys().copied().filter(|&board| !moves(board).is_empty()).collect();
    let table: HashMap<_, _> = open
        .iter()
        .map(|&board| (String::from_utf8(board.into()).unwrap(), bot(board) + 1))
        .collect();
    let source = write_bot(&home, "mine.py", "answer = TABLE[words[1].replace('/', '')]");
    home.write(
        "mine.py",
        format!("TABLE = {}\n{}", json!(table), std::fs::read_to_string(source).unwrap()),
    );

    let (mut missed_wins, mut missed_blocks, mut blunders) = (0, 0, 0);
    for &board in &open {
        let (cell, [wins, threats]) = (bot(board), marks(board).map(|mark| wins_for(board, mark)));
        missed_wins += u32::from(!wins.is_empty() && !wins.contains(&cell));
        missed_blocks += u32::from(wins.is_empty() && threats.len() == 1 && threats[0] != cell);
        blunders += u32::from(-known[&with(board, cell, marks(board)[0])] < known[&board]);
    }
    let grade = home.json("grade tictactoe mine.py");
    let counts = ["positions", "answered", "missed_wins", "missed_blocks", "blunders"]
        .map(|key| grade[key].clone());
    assert_eq!(counts, [4520, 4520, missed_wins, missed_blocks, blunders]);

    for (seat, own) in [("first", b'x'), ("second", b'o')] {
        let game: Option<Vec<String>> =
            serde_json::from_value(grade["beaten_by"][seat].clone()).unwrap();
        assert_eq!(game.as_ref().map(Vec::len), quickest_loss([b'.'; 9], own, bot));
        let step = |board: Board, mv: &String| {
            let cell = mv.parse::<usize>().unwrap() - 1;
            assert!(moves(board).contains(&cell) && (marks(board)[0] != own || bot(board) == cell));
            with(board, cell, marks(board)[0])
        };
        assert!(
            game.is_none_or(|game| has_line(game.iter().fold([b'.'; 9], step), b'x' + b'o' - own))
        );
    }
    (home, grade)
}

#[test]
fn a_bot_that_blocks_before_it_wins_is_caught_and_shown_the_simplest_case() {
    let (home, grade) = check(|board| first_of(board, [1, 0]));
    assert_eq!(grade["verdict"], json!(["legal", "blocks", "better than random"]));
    let report = home.run("grade tictactoe mine.py", "").out;
    let position = report
        .split_once("The simplest missed win in its own games: ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    assert_eq!(position.matches(['x', 'o']).count(), 4, "{report}");
    assert!(
        report.contains("NO   takes wins") && report.contains(", which completes the"),
        "{report}"
    );
}

#[test]
fn a_bot_that_cannot_see_a_fork_takes_wins_and_blocks_but_is_beaten() {
    let (_, grade) = check(|board| first_of(board, [0, 1]));
    assert_eq!(grade["verdict"], json!(["legal", "takes wins", "blocks", "better than random"]));
}

#[test]
fn a_bot_that_takes_the_last_free_cell_makes_every_kind_of_mistake() {
    let (_, grade) = check(|board| moves(board).pop().unwrap());
    assert_eq!(grade["verdict"], json!(["legal"]));
}

#[test]
fn a_difficulty_is_graded_too_and_a_large_game_by_a_sample() {
    let home = Home::new();
    for (arguments, marks, positions) in [
        ("tictactoe optimal", 6, 4520),
        ("tictactoe random", 1, 4520),
        ("tictactoe optimal --misere", 6, 4520),
        ("matchsticks optimal", 6, 21),
        ("matchsticks optimal --sticks 1,3,5,7 --max-take any", 6, 383),
        ("tictactoe optimal --board 4x4 --line 3", 6, 200),
    ] {
        let grade = home.json(&format!("grade {arguments}"));
        let found =
            (grade["verdict"].as_array().unwrap().len(), &grade["positions"], &grade["exhaustive"]);
        assert_eq!(found, (marks, &json!(positions), &json!(positions != 200)), "{arguments}");
    }
    let sticks = home.json("grade matchsticks random")["beaten_by"].clone();
    assert!(
        sticks["first"].is_null() && sticks["second"].is_array(),
        "the first seat is lost anyway"
    );
    let report = home.run("grade tictactoe random --board 4x4 --line 3", "").out;
    assert!(
        report.contains("a seeded sample of 200") && report.contains("Going first, it loses"),
        "{report}"
    );
}

#[test]
fn a_class_gets_one_row_each_whatever_its_bots_do_and_no_cell_is_a_formula() {
    let home = Home::new();
    write_bot(&home, "=1+1.py", "answer = '=2+2'");
    write_bot(&home, "@late.py", "if words[1] == '9': 1 / 0");
    write_bot(&home, "fine.py", "pass");
    let run = home.run("grade matchsticks =1+1.py @late.py gone.py fine.py --csv", "");
    let mut reader = csv::Reader::from_reader(run.out.as_bytes());
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("bot"), ["'=1+1.py", "'@late.py", "gone.py", "fine.py"]);
    assert_eq!(
        (column("fault"), column("answered")),
        (vec!["illegal", "crash", "start", ""], vec!["0", "20", "0", "21"])
    );
    assert!(
        run.status == 0
            && !rows.iter().flat_map(HashMap::values).any(|cell| cell.starts_with(['=', '@']))
    );
}

#[test]
fn the_full_width_forms_of_a_formulas_signs_are_guarded_too() {
    let home = Home::new();
    let out = home.run("grade matchsticks ＝1 ＋1 －1 ＠1 --csv", "").out;
    let guarded = out.lines().filter(|row| row.starts_with("\"'"));
    assert_eq!(guarded.count(), 4, "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_shortest_game_that_beats_a_bot_opens_in_the_review() {
    let home = Home::new();
    let mut window = crate::window::Window::parlour(&home, "grade tictactoe weighted --review");
    window.shows("by weighted").shows("threw away the draw").shows("Challenger won");
}
