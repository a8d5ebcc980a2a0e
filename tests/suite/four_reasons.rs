//! What Four in a Row says decides a game, against a search that knows only the rules.

use std::collections::{BTreeSet, HashMap};

use parlour::ai::{BoardGame, Reason};
use parlour::game::{Chance, Difficulty, Game, PinKind, Seat, Seating};
use parlour::games::four::Four;
use parlour::stop::Stop;

use crate::four_solver::{Memory, Naive, late_position, view};
use crate::harness::{deal, play, review};

/// A column and a row, both from 0.
type Cell = (usize, usize);

fn reason_after(columns: &str) -> Reason {
    let seating = Seating::Duel { host: Seat::First };
    let game = Four::start(&Default::default(), &Some(columns.to_owned()), seating).unwrap();
    game.reason(&mut 0, &Stop::never()).unwrap()
}

fn best_score(naive: &Naive, memory: &mut Memory) -> i32 {
    naive.moves().into_iter().map(|column| naive.score(column, memory)).max().unwrap_or(0)
}

fn is_safe(naive: &Naive, column: usize) -> bool {
    naive.after(column).wins(!naive.first_to_move()).is_empty()
}

/// Whether the side that is not to move wins, without ever letting the other have one of `cells`.
fn wins_keeping(naive: &Naive, cells: &[Cell], seen: &mut HashMap<Naive, bool>) -> bool {
    if let Some(&known) = seen.get(naive) {
        return known;
    }
    let mover = naive.first_to_move();
    let mut is_answered = |column: usize| {
        let next = naive.after(column);
        !cells.contains(&(column, naive.0[column].len()))
            && (!next.wins(!mover).is_empty()
                || next
                    .moves()
                    .into_iter()
                    .any(|reply| wins_keeping(&next.after(reply), cells, seen)))
    };
    let wins = !naive.moves().is_empty()
        && naive.wins(mover).is_empty()
        && naive.moves().into_iter().all(&mut is_answered);
    seen.insert(naive.clone(), wins);
    wins
}

/// Whether some line of best play ends with the loser out of safe moves, and `threat` next to be played.
fn best_play_ends_at(
    naive: &Naive,
    threat: Cell,
    is_by_waiting: bool,
    memory: &mut Memory,
) -> bool {
    let best = best_score(naive, memory);
    if best == -99 {
        let is_waiting = naive.wins(!naive.first_to_move()).is_empty();
        let is_next = (0..=1).any(|under| naive.0[threat.0].len() + under == threat.1);
        return is_waiting == is_by_waiting && is_next;
    }
    naive.moves().into_iter().any(|column| {
        naive.score(column, memory) == best
            && best_play_ends_at(&naive.after(column), threat, is_by_waiting, memory)
    })
}

/// Panics unless the reason is true of the position, and returns its kind.
fn check(reason: &Reason, start: &Naive, memory: &mut Memory) -> &'static str {
    let Reason { text, pins, .. } = reason;
    let mut naive = start.clone();
    let mut cells: Vec<Cell> = Vec::new();
    for pin in pins {
        let (column, row) = (pin.place / 8, pin.place % 8);
        if pin.kind == PinKind::Decisive {
            assert!(
                text.contains(&format!("column {}, row {}", column + 1, row + 1))
                    || text.contains("on top of that")
            );
            cells.push((column, row));
            continue;
        }
        let (score, best) = (naive.score(column, memory), best_score(&naive, memory));
        assert!(score.signum() == best.signum() && (score >= 0 || score == best), "{text}");
        assert_eq!(naive.0[column].len(), row);
        naive = naive.after(column);
    }

    let (held, best) = (naive.first_to_move(), best_score(&naive, memory));
    let (name, rival) = if held { ("Red", "Yellow") } else { ("Yellow", "Red") };
    let says = |words: &str| text.contains(&words.replace("HELD", name).replace("RIVAL", rival));
    let is_threat = |&(column, row): &Cell, side| {
        row >= naive.0[column].len() && naive.completes(column, row, side)
    };
    let are_threats = !cells.is_empty() && cells.iter().all(|cell| is_threat(cell, !held));
    let height = |&(column, row): &Cell| row - naive.0[column].len();

    let (kind, holds) = if says("no short reason") {
        let line: Vec<usize> = text
            .rsplit(": ")
            .next()
            .unwrap()
            .split([' ', '.'])
            .filter_map(|word| word.parse().ok())
            .collect();
        let (mut naive, score) = (start.clone(), best_score(start, memory));
        for &column in &line {
            assert_eq!(naive.score(column - 1, memory), best_score(&naive, memory), "{text}");
            naive = naive.after(column - 1);
        }
        let moves = (102 - score.abs()) / 2;
        (
            "none",
            if score == 0 {
                naive.moves().is_empty()
            } else {
                says(&format!("wins in {moves} move"))
            },
        )
    } else if says("HELD can complete") {
        ("at once", is_threat(&cells[0], held) && height(&cells[0]) == 0)
    } else if says("HELD can block only one") {
        (
            "two",
            are_threats
                && best == -99
                && cells.len() > 1
                && cells.iter().all(|cell| height(cell) == 0),
        )
    } else if says("RIVAL wins on top of that") {
        (
            "stacked",
            are_threats
                && best == -99
                && cells.iter().map(height).eq([0, 1])
                && cells[0].0 == cells[1].0,
        )
    } else if says("HELD has no safe move") {
        ("no move", are_threats && naive.moves().into_iter().all(|column| !is_safe(&naive, column)))
    } else if says("RIVAL has a threat at") {
        let is_by_waiting = says("HELD runs out of safe moves");
        let parity = says(if cells[0].1.is_multiple_of(2) { "an odd row" } else { "an even row" });
        let ends_so = best < 0 && best_play_ends_at(&naive, cells[0], is_by_waiting, memory);
        (
            if is_by_waiting { "runs out" } else { "joined" },
            are_threats && parity && height(&cells[0]) > 0 && ends_so,
        )
    } else if says("RIVAL can answer every disc, mostly on top of it, and so gets") {
        ("answers win", !cells.is_empty() && wins_keeping(&naive, &cells, &mut HashMap::new()))
    } else if says("HELD gets no four") {
        ("answers hold", best == 0)
    } else if says("HELD's threat at") {
        let (column, row) = cells[0];
        ("taken", best == 0 && naive.0[column][row] != held && naive.completes(column, row, held))
    } else {
        ("unknown", false)
    };
    assert!(holds, "{text}");
    kind
}

/// Panics unless the last move threw away a win, for the reason that one of the winning moves has.
fn check_missed_win(
    reason: &Reason,
    naive: &Naive,
    columns: &str,
    memory: &mut Memory,
) -> &'static str {
    let (earlier, last) = columns.split_at(columns.len() - 1);
    let mut before = naive.clone();
    before.0[last.parse::<usize>().unwrap() - 1].pop();
    assert_eq!((best_score(naive, memory), naive.score(reason.pins[0].place / 8, memory)), (0, 0));

    let Some((_, claim)) = reason.text.split_once("a better move, ") else {
        assert!(before.wins(before.first_to_move()).contains(&(reason.pins[1].place / 8)));
        return "missed win";
    };
    let is_shown_by = |&column: &usize| {
        before.score(column, &mut Memory::new()) > 0
            && reason_after(&format!("{earlier}{}", column + 1)).text.ends_with(claim)
    };
    let better = before.moves().into_iter().find(is_shown_by).expect(&reason.text);
    check(&reason_after(&format!("{earlier}{}", better + 1)), &before.after(better), memory);
    "missed win"
}

#[test]
fn every_kind_of_reason_is_true_of_late_positions() {
    let (mut chance, mut kinds) = (Chance::new(5), BTreeSet::new());
    for sample in 0..900 {
        let (naive, text) = late_position(26 + sample % 11, &mut chance);
        let (reason, memory) = (reason_after(&text), &mut Memory::new());
        if reason.text.contains("and holds the draw") {
            kinds.insert(check_missed_win(&reason, &naive, &text, memory));
        } else if !Four::is_over(&view(&text)) {
            kinds.insert(check(&reason, &naive, memory));
        }
    }
    assert_eq!(kinds.len(), 11, "each kind is met: {kinds:?}");
}

#[test]
fn nine_in_ten_mistakes_after_the_eighth_disc_have_a_short_reason() {
    let steps = ["0", "1", "3", "6"];
    let (mut mistakes, mut explained) = (0, 0);
    for seed in 0..64 {
        let mut seats = [seed % 4, seed / 4 % 4].map(|step| {
            deal("four", &[("opponent", "human"), ("lookahead", steps[step as usize])], seed)
        });
        while seats[0].ending().is_none() {
            let (ply, mover) = (seats[0].plies(), seats[0].plies() % 2);
            seats[mover].play_as(Difficulty::Weighted, &Stop::never()).unwrap();
            let mv = seats[mover].played(ply).text.clone();
            play(&mut seats[1 - mover], &mv);
        }
        let (plies, review) = (seats[0].plies(), review(seats[0].clone()));
        for ply in (8..plies).filter(|&ply| review.mistake(ply).is_some()) {
            mistakes += 1;
            explained += usize::from(review.reason(ply).unwrap().is_decisive);
        }
    }
    println!("{explained} of {mistakes} mistakes have a short reason");
    assert!(mistakes > 100 && explained * 10 >= mistakes * 9, "{explained} of {mistakes}");
}
