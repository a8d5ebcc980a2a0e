//! Hangman's help, which goes by the clue, and its levels.

use std::collections::BTreeSet;

use parlour::game::Difficulty::{Optimal, Weighted};
use parlour::game::{Chance, Value};
use parlour::play::{Advice, Match};
use parlour::stop::Stop;
use parlour::words::{DealKind, WordDealer};

use crate::harness::{deal_from, play, review, selfplay};
use crate::shortcuts::Shortcuts;

/// A game of each word of a level.
fn every_game(level: &str, category: &str) -> Vec<Match> {
    let (mut chance, mut words) = (Chance::new(1), WordDealer::new(DealKind::Selfplay));
    let texts = [("level", level), ("category", category)];
    let games = std::iter::repeat_with(|| deal_from("hangman", &texts, &mut chance, &mut words));
    let mut deals = BTreeSet::new();
    games.take_while(|game| deals.insert(game.saved().deal)).collect()
}

fn obey_every_hint(mut game: Match) -> Match {
    while let Some(best) = Advice::on(&mut game).best_move(&Stop::never()).unwrap() {
        game.play(&best.mv).unwrap();
    }
    game
}

#[test]
fn obeying_the_hints_finds_nearly_every_word_of_every_level() {
    for level in ["easy", "medium", "hard"] {
        let games = every_game(level, "mixed");
        let all = games.len();
        let won = games
            .into_iter()
            .map(obey_every_hint)
            .filter(|game| game.result() == Some(Value::Win))
            .count();
        println!("{level}: {won} of {all}");
        assert!(all >= 400 && won * 100 >= all * 98, "{level}: {won} of {all}");
    }
}

#[test]
fn the_hint_and_the_review_go_by_the_clue() {
    let clothes =
        ["easy", "medium", "hard"].into_iter().flat_map(|level| every_game(level, "clothes"));
    let is_shorts =
        |game: &Match| obey_every_hint(game.clone()).narration().facts()[0].contains("SHORTS");
    let shorts = clothes.into_iter().find(is_shorts).unwrap();
    let mut game = shorts.clone();
    play(&mut game, "s o r t");
    assert_eq!(game.tell(), "H: in the only word that fits the clue.");

    // The arcade has neither skirts nor shirts among its clothes, but a player may think of them.
    let mut game = shorts;
    play(&mut game, "s r t k i z shorts");
    let is_fault =
        review(game).judgements.into_iter().flatten().map(|remark| remark.mistake.is_some());
    assert!(is_fault.eq([false, false, false, false, false, true, false]));
}

#[test]
fn each_level_is_harder_than_the_last_for_both_computers_that_think() {
    for difficulty in [Weighted, Optimal] {
        let solved = ["easy", "medium", "hard"]
            .map(|level| selfplay("hangman", &[("level", level)], &[difficulty], 500).first_wins);
        assert!(
            solved[0] > solved[1] + 10 && solved[1] > solved[2] + 10,
            "{difficulty}: {solved:?}"
        );
    }
}

#[test]
fn self_play_keeps_to_its_level_however_long_it_runs() {
    let fruit = |level| {
        every_game(level, "fruit")
            .into_iter()
            .map(|game| game.saved().deal)
            .collect::<BTreeSet<_>>()
    };
    assert!(fruit("easy").len() >= 16 && fruit("easy").is_disjoint(&fruit("medium")));
}
