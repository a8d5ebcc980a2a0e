//! How well each difficulty plays, by seeded self-play.

use std::collections::BTreeSet;

use parlour::arena::{Estimate, Tally};
use parlour::catalog::GAMES;
use parlour::game::Difficulty::{self, Optimal, Random, Weighted};

use crate::harness::{deal, finish, selfplay};
use crate::shortcuts::Shortcuts;

fn wins(tally: Tally) -> [u64; 2] {
    [tally.first_wins, tally.second_wins]
}

#[test]
fn in_every_game_optimal_beats_weighted_which_beats_random_by_more_than_the_margin() {
    for id in GAMES.iter().map(|kind| kind.info.id) {
        for (strong, weak) in [(Optimal, Weighted), (Weighted, Random)] {
            let (first, second) =
                (selfplay(id, &[], &[strong, weak], 100), selfplay(id, &[], &[weak, strong], 100));
            let mut both = first;
            both.games += second.games;
            let (won, lost) = (
                both.share(first.first_wins + second.second_wins),
                both.share(first.second_wins + second.first_wins),
            );
            assert!(
                won.measured - won.margin > lost.measured + lost.margin,
                "{id}: {strong} v {weak}: {won:?} {lost:?}"
            );
        }
    }
}

#[test]
fn optimal_wins_every_classic_game_of_matchsticks_from_the_second_seat() {
    for rival in Difficulty::ALL {
        assert_eq!(wins(selfplay("matchsticks", &[], &[rival, Optimal], 2000)), [0, 2000]);
    }
}

#[test]
fn optimal_sets_traps_for_random_on_3x3_and_still_varies_its_play() {
    let (first, second) = (
        selfplay("tictactoe", &[], &[Optimal, Random], 50_000),
        selfplay("tictactoe", &[], &[Random, Optimal], 50_000),
    );
    assert!(first.first_wins >= 49_500 && second.second_wins >= 45_500, "{first:?} {second:?}");
    assert_eq!((first.second_wins, second.first_wins), (0, 0));
    let games: BTreeSet<_> =
        (0..50).map(|seed| finish(deal("tictactoe", &[], seed), Optimal).saved().moves).collect();
    let openings: BTreeSet<_> = games.iter().map(|moves| moves[0].as_str()).collect();
    assert!(openings.iter().eq(&["1", "3", "5", "7", "9"]) && games.len() >= 15, "{games:?}");
}

#[test]
fn optimal_needs_the_proven_minimum_of_turns_at_tiles() {
    let Estimate { measured: mean, margin, .. } =
        selfplay("tiles", &[], &[Optimal], 20_000).mean_score();
    assert!((mean - 12.393).abs() < 2.0 * margin, "{mean}");
}

#[test]
fn in_a_tiles_duel_optimal_sometimes_turns_a_known_tile_second_but_never_passes() {
    let mut held_back = 0;
    for seed in 0..50 {
        let game = finish(deal("tiles", &[("opponent", "computer")], seed), Optimal);
        let moves = game.saved().moves;
        for turn in (0..moves.len())
            .step_by(2)
            .filter(|&ply| game.played(ply + 1).narration.starts_with("turned"))
        {
            assert!(
                !moves[..turn].contains(&moves[turn]),
                "a turn that finds no pair begins with a new tile"
            );
            held_back += usize::from(moves[..turn].contains(&moves[turn + 1]));
        }
    }
    assert!(held_back > 0);
}

#[test]
fn the_hangman_look_ahead_solves_more_words_than_the_commonest_letter() {
    // The words of four letters are the hard ones, and few enough to play them all.
    let words: Vec<&str> = parlour::words::dictionary::of_length(4).step_by(4).collect();
    let greedy =
        words.iter().filter(|word| commonest_letter_solves(word, words.clone())).count() as u64;
    let home = crate::harness::Home::new();
    let list = home.write("list", words.join("\n"));
    let texts = [("words", list.to_str().unwrap())];
    let tally = selfplay("hangman", &texts, &[Optimal], words.len() as u64);
    assert!(tally.first_wins > greedy + 10, "{} against {greedy}", tally.first_wins);
}

fn commonest_letter_solves(word: &str, mut candidates: Vec<&str>) -> bool {
    let (mut open, mut misses) = (('a'..='z').collect::<Vec<_>>(), 0);
    while candidates.len() > 1 && misses < 6 {
        let letter = *open
            .iter()
            .max_by_key(|&&letter| candidates.iter().filter(|w| w.contains(letter)).count())
            .unwrap();
        open.retain(|&other| other != letter);
        candidates.retain(|other| {
            other.chars().map(|c| c == letter).eq(word.chars().map(|c| c == letter))
        });
        misses += usize::from(!word.contains(letter));
    }
    misses < 6
}
