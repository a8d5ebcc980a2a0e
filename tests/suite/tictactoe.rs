//! The Tic-Tac-Toe AI against a naive search that shares no code with it.

use std::collections::{BTreeSet, HashMap};

use parlour::ai::Ai;
use parlour::game::{
    Chance, Describe, Difficulty, Game, Outcome, Seat, Seating, Settings, Status, Value,
};
use parlour::games::tictactoe::{Cell, TicTacToe};

use parlour::stop::Stop;

use crate::harness::settings;

type Cache = <TicTacToe as Ai>::Cache;

struct Oracle {
    columns: usize,
    lines: Vec<Vec<usize>>,
    misere: bool,
    settings: Settings,
    known: HashMap<Vec<u8>, i32>,
}

fn mover(board: &[u8]) -> u8 {
    if free(board).len() % 2 == board.len() % 2 { b'x' } else { b'o' }
}

fn rival(mark: u8) -> u8 {
    b'x' + b'o' - mark
}

fn free(board: &[u8]) -> Vec<usize> {
    (0..board.len()).filter(|&cell| board[cell] == b'.').collect()
}

fn with(board: &[u8], cell: usize, mark: u8) -> Vec<u8> {
    let mut board = board.to_vec();
    board[cell] = mark;
    board
}

fn value(score: i32) -> Option<Value> {
    Some([Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize])
}

impl Oracle {
    fn new(columns: i32, rows: i32, line: i32, misere: bool) -> Self {
        let mut lines = Vec::new();
        for start in 0..columns * rows {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let places: Vec<_> = (0..line)
                    .map(|n| (start % columns + n * dx, start / columns + n * dy))
                    .collect();
                if places.iter().all(|&(x, y)| x < columns && (0..rows).contains(&y)) {
                    lines.push(places.iter().map(|(x, y)| (y * columns + x) as usize).collect());
                }
            }
        }
        let settings =
            settings("tictactoe", &[("line", &line.to_string()), ("misere", &misere.to_string())]);
        Self { columns: columns as usize, lines, misere, settings, known: HashMap::new() }
    }

    fn has_line(&self, board: &[u8], mark: u8) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&cell| board[cell] == mark))
    }

    fn moves(&self, board: &[u8]) -> Vec<usize> {
        if self.has_line(board, rival(mover(board))) { Vec::new() } else { free(board) }
    }

    /// For the side to move: 100 less the plies to a win, the same negated for a loss, or 0.
    fn score(&mut self, board: &[u8]) -> i32 {
        if let Some(&score) = self.known.get(board) {
            return score;
        }
        let score = match self.has_line(board, rival(mover(board))) {
            true if self.misere => 100,
            true => -100,
            false => {
                free(board).into_iter().map(|cell| self.score_of(board, cell)).max().unwrap_or(0)
            }
        };
        *self.known.entry(board.to_vec()).or_insert(score)
    }

    fn score_of(&mut self, board: &[u8], cell: usize) -> i32 {
        let reply = self.score(&with(board, cell, mover(board)));
        reply.signum() - reply
    }

    fn threats(&self, board: &[u8], mark: u8) -> Vec<usize> {
        free(board)
            .into_iter()
            .filter(|&cell| self.has_line(&with(board, cell, mark), mark))
            .collect()
    }

    fn can_fork(&self, board: &[u8], mark: u8) -> bool {
        let forks = |next: Vec<u8>| {
            self.threats(&next, mark).len() > 1 && self.threats(&next, rival(mark)).is_empty()
        };
        free(board).into_iter().any(|cell| forks(with(board, cell, mark)))
    }

    fn view(&self, board: &[u8]) -> <TicTacToe as Game>::View {
        let rows: Vec<_> = board.chunks(self.columns).map(String::from_utf8_lossy).collect();
        TicTacToe::position(&rows.join("/"), self.settings.typed(), &self.settings).unwrap()
    }

    fn every_position(&mut self) -> BTreeSet<Vec<u8>> {
        self.score(&[b'.'; 9]);
        self.known.keys().cloned().collect()
    }

    /// Holds every value and reason, and the computer's choice, against the truth.
    fn check(&mut self, board: &[u8], cache: &mut Cache, chance: &mut Chance) {
        let (view, score, name) =
            (self.view(board), self.score(board), String::from_utf8_lossy(board));
        let analysis = TicTacToe::rate(&view, cache, &Stop::never());
        assert_eq!(
            (analysis.value, analysis.moves.len()),
            (value(score), self.moves(board).len()),
            "{name}"
        );
        for rated in &analysis.moves {
            assert_eq!(
                rated.value,
                value(self.score_of(board, rated.mv.index())),
                "{name} {}",
                rated.mv
            );
            self.check_reason(board, rated.mv.index(), &rated.why);
        }
        if !analysis.moves.is_empty() {
            let chosen =
                TicTacToe::choose(&view, Difficulty::Optimal, chance, cache, &Stop::never())
                    .unwrap();
            assert_eq!(
                self.score_of(board, chosen.index()),
                score,
                "{name}: the quickest win, or the longest loss"
            );
        }
    }

    fn check_reason(&mut self, board: &[u8], cell: usize, why: &str) {
        let (me, score) = (mover(board), self.score_of(board, cell));
        let (after, them) = (with(board, cell, me), rival(me));
        let (made, left) = (self.threats(&after, me).len(), self.threats(&after, them).len());
        let plies = 100 - score.abs();
        let within = why
            .split_once("within ")
            .map_or(0, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap());
        let claims = [
            ("completes ", self.has_line(&after, me)),
            ("blocks ", self.threats(board, them).contains(&cell)),
            (" complete the ", left > 0),
            ("makes a fork", made > 1 && score > 0),
            ("threatens ", made == 1),
            ("forces a block", made == 1 && self.can_fork(&after, them) && score < 0),
            (" fork at ", self.can_fork(&after, them) && score < 0),
            ("stops the fork", self.can_fork(board, them) && !self.can_fork(&after, them)),
            ("no time for a fork", self.can_fork(board, them) && score >= 0),
            ("holds the draw", score == 0),
            ("fills the board", free(&after).is_empty()),
            ("only cells that complete", self.threats(&after, them) == free(&after)),
            ("forces a win within", score > 0 && (plies + 1) / 2 == within),
            ("then wins within", score > 0 && (plies - 1) / 2 == within),
            ("force a win within", score < 0 && plies / 2 == within),
        ];
        let board = String::from_utf8_lossy(board);
        assert!(
            claims.iter().all(|&(words, holds)| holds || !why.contains(words)),
            "{board} {cell}: {why}"
        );
        assert!(
            why.starts_with("lets") || claims.iter().any(|(words, _)| why.contains(words)),
            "unchecked: {why}"
        );
    }
}

#[test]
fn every_3x3_position_has_the_right_values_and_true_reasons_under_both_rules() {
    for misere in [false, true] {
        let (mut oracle, mut cache, mut chance) =
            (Oracle::new(3, 3, 3, misere), Cache::default(), Chance::new(1));
        let positions = oracle.every_position();
        assert_eq!(positions.len(), 5478);
        positions.iter().for_each(|board| oracle.check(board, &mut cache, &mut chance));
    }
}

#[test]
fn seeded_positions_on_larger_boards_agree_with_the_naive_search() {
    let (mut cache, mut chance) = (Cache::default(), Chance::new(2));
    for (columns, rows, line) in [
        (4, 3, 3),
        (3, 5, 3),
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 4),
        (5, 5, 4),
        (5, 5, 5),
        (6, 6, 5),
        (8, 8, 6),
    ] {
        for misere in [false, true] {
            let mut oracle = Oracle::new(columns, rows, line, misere);
            for _ in 0..6 {
                let mut board = vec![b'.'; (columns * rows) as usize];
                for _ in 9..board.len() {
                    let (mark, threats) = (mover(&board), oracle.threats(&board, mover(&board)));
                    let Some(cell) =
                        chance.pick_any(free(&board).into_iter().filter(|c| !threats.contains(c)))
                    else {
                        break;
                    };
                    board[cell] = mark;
                }
                oracle.check(&board, &mut cache, &mut chance);
            }
        }
    }
}

#[test]
fn weighted_never_misses_a_win_or_a_block_and_prefers_corners_then_the_centre() {
    let (mut oracle, mut cache, mut chance) =
        (Oracle::new(3, 3, 3, false), Cache::default(), Chance::new(3));
    for board in oracle.every_position().iter().filter(|board| !oracle.moves(board).is_empty()) {
        let open =
            |cells: &[usize]| cells.iter().copied().filter(|&cell| board[cell] == b'.').collect();
        let (wins, blocks) =
            (oracle.threats(board, mover(board)), oracle.threats(board, rival(mover(board))));
        let wanted = [wins, blocks, open(&[0, 2, 6, 8]), open(&[4]), free(board)]
            .into_iter()
            .find(|cells| !cells.is_empty());
        let chosen = TicTacToe::choose(
            &oracle.view(board),
            Difficulty::Weighted,
            &mut chance,
            &mut cache,
            &Stop::never(),
        )
        .unwrap();
        assert!(wanted.unwrap().contains(&chosen.index()));
    }
}

fn opening() -> TicTacToe {
    let options = Default::default();
    TicTacToe::start(&options, &None, Seating::Duel { host: Seat::First }).unwrap()
}

/// Counts the first seat's wins, the second's and the draws, over every move that `allowed` lets by.
fn endings(game: &TicTacToe, allowed: &mut dyn FnMut(&TicTacToe) -> Option<Cell>) -> [u32; 3] {
    match game.status() {
        Status::Over(outcome) => {
            [Outcome::Won(Seat::First), Outcome::Won(Seat::Second), Outcome::Drawn]
                .map(|o| u32::from(o == outcome))
        }
        Status::Turn(_) => {
            let cells = allowed(game).map_or(0..=8, |only| only.0..=only.0);
            let counts = cells
                .filter_map(|cell| game.play(&Cell(cell)).ok())
                .map(|next| endings(&next, allowed));
            counts.fold([0; 3], |sum, more| [0, 1, 2].map(|kind| sum[kind] + more[kind]))
        }
    }
}

#[test]
fn the_rules_give_the_known_255_168_games() {
    assert_eq!(endings(&opening(), &mut |_| None), [131_184, 77_904, 46_080]);
}

#[test]
fn an_exhaustive_opponent_never_beats_optimal_but_does_beat_weighted() {
    let (mut cache, mut chance) = (Cache::default(), Chance::new(4));
    let mut losses = |difficulty, seat: Seat| {
        let mut computer = |game: &TicTacToe| {
            TicTacToe::choose(&game.view(), difficulty, &mut chance, &mut cache, &Stop::never())
                .filter(|_| game.status() == Status::Turn(seat))
        };
        (0..20).map(|_| endings(&opening(), &mut computer)[seat.other().index()]).sum::<u32>()
    };
    assert_eq!(Seat::BOTH.map(|seat| losses(Difficulty::Optimal, seat)), [0, 0]);
    assert!(losses(Difficulty::Weighted, Seat::Second) > 0);
}

#[test]
fn a_move_is_called_a_mistake_exactly_when_it_lowers_the_value() {
    let (mut oracle, mut cache) = (Oracle::new(3, 3, 3, false), Cache::default());
    let options = Default::default();
    for board in oracle.every_position() {
        let text = board.chunks(3).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/");
        let game =
            TicTacToe::start(&options, &Some(text), Seating::Duel { host: Seat::First }).unwrap();
        for cell in oracle.moves(&board) {
            let (mv, offered) = (Cell(cell as u8), value(oracle.score(&board)));
            let remark = game.judge(&mv, &game.play(&mv).unwrap(), &mut cache, &Stop::never());
            let lowered = value(oracle.score_of(&board, cell)) < offered;
            assert_eq!(
                remark.mistake,
                lowered.then(|| format!("threw away the {}", offered.unwrap().name())),
                "{}",
                game.describe()
            );
            assert!(
                remark.better.is_none_or(|better| value(
                    oracle.score_of(&board, better.mv.index())
                ) == offered)
            );
        }
    }
}

#[test]
fn a_large_board_admits_having_no_proof_but_finds_short_wins_and_defences() {
    let rate = |top: &str| {
        let view = TicTacToe::position(
            &format!("{top}{}", "/........".repeat(5)),
            settings("tictactoe", &[("line", "5")]).typed(),
            &Settings::default(),
        )
        .unwrap();
        let chosen = TicTacToe::choose(
            &view,
            Difficulty::Optimal,
            &mut Chance::new(5),
            &mut Cache::default(),
            &Stop::never(),
        )
        .unwrap();
        (
            TicTacToe::rate_move(&view, &chosen, &mut Cache::default(), &Stop::never())
                .unwrap()
                .value,
            chosen.to_string(),
        )
    };
    assert_eq!(rate("......../......../........").0, None);
    assert_eq!(rate("o......o/.xxx..../.......o"), (Some(Value::Win), "13".into()));
    assert!(["9", "13", "14"].contains(&rate("x......x/.ooo..../.......x").1.as_str()));
}
