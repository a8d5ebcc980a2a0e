//! The Four in a Row solver and its reasons, against a search that knows only the rules.

use std::collections::HashMap;

use parlour::ai::{Ai, Analysis, BoardGame};
use parlour::game::{Chance, Difficulty, Settings, Value};
use parlour::games::four::book::Book;
use parlour::games::four::discs::Discs;
use parlour::games::four::score::Bounds;
use parlour::games::four::solver::Solver;
use parlour::games::four::{Column, Four};
use parlour::stop::Stop;

/// Each column from the bottom, with true for the first player's discs.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Naive(pub [Vec<bool>; 7]);

pub type Memory = HashMap<Naive, i32>;

impl Naive {
    pub fn first_to_move(&self) -> bool {
        self.0.iter().map(Vec::len).sum::<usize>() % 2 == 0
    }

    pub fn moves(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.0[column].len() < 6).collect()
    }

    pub fn after(&self, column: usize) -> Self {
        let mut next = self.clone();
        next.0[column].push(self.first_to_move());
        next
    }

    pub fn completes(&self, column: usize, row: usize, side: bool) -> bool {
        let run = |dx: isize, dy: isize| {
            let disc = |n: isize| {
                self.0.get(column.checked_add_signed(n * dx)?)?.get(row.checked_add_signed(n * dy)?)
            };
            (1..4).take_while(|&n| disc(n) == Some(&side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
    }

    pub fn wins(&self, side: bool) -> Vec<usize> {
        self.moves().into_iter().filter(|&at| self.completes(at, self.0[at].len(), side)).collect()
    }

    /// 100 for a win with this move, and 1 less for each disc later; negated for a loss.
    pub fn score(&self, column: usize, memory: &mut Memory) -> i32 {
        if self.completes(column, self.0[column].len(), self.first_to_move()) {
            return 100;
        }
        let next = self.after(column);
        let reply = memory.get(&next).copied().unwrap_or_else(|| {
            let best = match next.wins(next.first_to_move())[..] {
                [] => next.moves().into_iter().map(|at| next.score(at, memory)).max(),
                _ => Some(100),
            };
            *memory.entry(next).or_insert(best.unwrap_or(0))
        });
        reply.signum() - reply
    }
}

/// A game of `discs` moves in which nobody has passed up a win.
pub fn late_position(discs: usize, chance: &mut Chance) -> (Naive, String) {
    loop {
        let (mut naive, mut text) = (Naive::default(), String::new());
        while text.len() < discs && naive.wins(naive.first_to_move()).is_empty() {
            let is_safe = |&at: &usize| naive.after(at).wins(!naive.first_to_move()).is_empty();
            let is_last = text.len() + 1 == discs && chance.percent(20);
            let moves = naive.moves().into_iter().filter(|at| is_last || is_safe(at));
            let Some(column) = chance.pick_any(moves) else { break };
            (naive, text) = (naive.after(column), format!("{text}{}", column + 1));
        }
        if text.len() == discs {
            return (naive, text);
        }
    }
}

pub fn view(text: &str) -> <Four as parlour::game::Game>::View {
    Four::position(text, Default::default(), &Settings::default()).unwrap()
}

fn rate(text: &str) -> Analysis<Column> {
    Four::rate(&view(text), &mut 0, &Stop::never())
}

fn value_of(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

/// Panics unless every part of the reason is true, and returns which parts it had.
fn check_reason(why: &str, naive: &Naive, column: usize, score: i32) -> Vec<&'static str> {
    let (me, next) = (naive.first_to_move(), naive.after(column));
    let rival = if me { "Yellow" } else { "Red" };
    let why = why.replace(rival, "RIVAL");
    let (moves, row) = ((100 - score.abs()) as usize / 2 + 1, naive.0[column].len());
    let mut found = Vec::new();
    for clause in why.split(", and ").flat_map(|part| part.split(", but ")) {
        let numbers: Vec<usize> =
            clause.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let (n, m) = (numbers.first().copied().unwrap_or(1), numbers.get(1).copied().unwrap_or(1));
        let stacked = |of: &Naive, side| {
            of.wins(side).iter().any(|&at| of.after(at).wins(side).contains(&at))
        };
        let waits = || next.0[n - 1].len() < m - 1 && next.completes(n - 1, m - 1, me);
        let claims: [(&str, &dyn Fn() -> bool); 20] = [
            ("completes", &|| score == 100),
            ("blocks RIVAL", &|| naive.wins(!me).contains(&column)),
            ("takes the centre", &|| column == 3),
            ("gives up the threat above", &|| row < 5 && naive.completes(column, row + 1, me)),
            ("threatens to win in", &|| next.wins(me).contains(&(n - 1))),
            ("sets an odd threat", &|| waits() && m % 2 == 1 && me),
            ("sets an even threat", &|| waits() && m % 2 == 0 && !me),
            ("makes a double threat, in", &|| {
                score == 98 && next.wins(me).iter().map(|at| at + 1).eq(numbers.clone())
            }),
            ("makes a double threat, one above", &|| {
                score == 98 && next.wins(me) == [n - 1] && stacked(&next, me)
            }),
            ("leaves RIVAL only cells under", &|| score == 98 && next.wins(me).is_empty()),
            ("forces a win within", &|| score > 0 && moves == n),
            ("forces a win in the long run", &|| score > 0 && moves > 6),
            ("holds the draw", &|| score == 0),
            ("fills the board", &|| score == 0 && next.moves().is_empty()),
            ("lets RIVAL win on top", &|| next.wins(!me).contains(&column)),
            ("lets RIVAL win in column", &|| next.wins(!me).contains(&(n - 1))),
            ("lets RIVAL make a double threat", &|| {
                let then = next.after(n - 1);
                score == -97 && (then.wins(!me).len() > 1 || stacked(&then, !me))
            }),
            ("lets RIVAL force a win within", &|| score < 0 && moves == n),
            ("lets RIVAL force a win in the long", &|| score < 0 && moves > 6),
            ("", &|| false),
        ];
        let (kind, holds) = claims.iter().find(|(start, _)| clause.starts_with(start)).unwrap();
        assert!(holds(), "{clause:?} of {why:?}, with a score of {score}");
        found.push(*kind);
    }
    found
}

#[test]
fn every_value_and_every_reason_is_true_of_late_positions() {
    let (mut chance, mut kinds) = (Chance::new(1), Vec::new());
    for sample in 0..480 {
        let ((naive, text), mut memory) =
            (late_position(26 + sample % 16, &mut chance), Memory::new());
        let ratings = rate(&text).moves;
        assert_eq!(ratings.len(), naive.moves().len());
        for rating in ratings {
            let score = naive.score(rating.mv.0, &mut memory);
            assert_eq!(rating.value, Some(value_of(score)), "{text} {}", rating.mv);
            kinds.extend(check_reason(&rating.why, &naive, rating.mv.0, score));
        }
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds.len(), 19, "each kind of clause is met: {kinds:?}");
}

#[test]
fn optimal_wins_soonest_and_when_lost_leaves_the_fewest_answers() {
    let mut chance = Chance::new(2);
    for sample in 0..200 {
        let ((naive, text), memory) =
            (late_position(30 + sample % 6, &mut chance), &mut Memory::new());
        let choice =
            Four::choose(&view(&text), Difficulty::Optimal, &mut chance, &mut 0, &Stop::never());
        let mut merit = |column: usize| {
            let (score, next) = (naive.score(column, memory), naive.after(column));
            let answers =
                next.moves().into_iter().filter(|&at| score < 0 && next.score(at, memory) > 0);
            (score, -(answers.count() as i32))
        };
        let best = naive.moves().into_iter().map(&mut merit).max();
        assert_eq!(Some(merit(choice.unwrap().0)), best, "{text}");
    }
}

#[test]
fn the_first_player_wins_only_by_the_centre_and_its_neighbours_draw() {
    let values: String =
        (0..7).map(|at| &rate(".").of(&Column(at)).unwrap().value.unwrap().name()[..1]).collect();
    assert_eq!(values, "lldwdll");
}

#[test]
fn a_sample_of_the_book_is_what_the_search_finds_without_it() {
    assert!(Book::WHOLE.0.len() <= 4_000_000);
    let (mut chance, mut solver, mut values) =
        (Chance::new(3), Solver::new(Book::EMPTY), Vec::new());
    for count in [[12; 300].as_slice(), &[10; 30], &[8; 4]].concat() {
        let step = |discs: Discs, _| Some(discs.after(chance.pick_any(discs.safe_moves())?));
        let Some(discs) = (0..count).try_fold(Discs::default(), step) else { continue };
        let value = solver.value(&discs, &Stop::never()).unwrap();
        let known = if count == 12 {
            value.into()
        } else {
            Bounds::exactly(solver.score(&discs, &Stop::never()).unwrap())
        };
        assert_eq!(Book::WHOLE.bounds(&discs), Some(known), "{discs:?}");
        values.push(value);
    }
    assert!([Value::Win, Value::Draw, Value::Loss].iter().all(|value| values.contains(value)));
}

#[test]
fn an_interrupted_search_gives_no_answer_and_spoils_no_later_one() {
    let position = view("4443352267176");
    assert!(Four::best(&position, &mut 0, &Stop::when(&|| true)).is_none());
    let best = |position| Four::best(position, &mut 0, &Stop::never()).unwrap().why;
    let afresh = std::thread::spawn(|| {
        Four::best(&view("4443352267176"), &mut 0, &Stop::never()).unwrap().why
    });
    assert_eq!(best(&position), afresh.join().unwrap());
}

#[test]
fn every_distance_is_what_a_plain_search_finds() {
    let mut chance = Chance::new(4);
    for sample in 0..300 {
        let ((naive, text), mut memory) =
            (late_position(26 + sample % 15, &mut chance), Memory::new());
        let mut scores = Vec::new();
        for column in naive.moves() {
            let score = naive.score(column, &mut memory);
            let discs = if score == 0 { 42 - text.len() } else { (101 - score.abs()) as usize };
            let measured = Four::measure(&view(&text), &Column(column), &mut 0, &Stop::never())
                .unwrap()
                .unwrap();
            assert_eq!(measured.distance.if_exact(), Some(discs), "{text} {column}");
            scores.push(score);
        }
        let quickest = Four::quickest(&view(&text), &mut 0, &Stop::never()).unwrap();
        assert_eq!(
            Some(naive.score(quickest.mv.0, &mut memory)),
            scores.into_iter().max(),
            "{text}"
        );
    }
}
