//! Hangman's help, which goes by the clue, and its levels.

use std::collections::BTreeSet;

use parlour::ai::Contestant;
use parlour::game::Difficulty::{Optimal, Weighted};
use parlour::game::{Dealer, MatchConfig, Occasion, Value};
use parlour::play::Match;
use parlour::stop::Stop;

use crate::harness::{kind, play, review, settings};

/// A game of each word of a level.
fn every_game(level: &str, category: &str) -> Vec<Match> {
    let (kind, mut dealer) = (kind("hangman"), Dealer::new(1));
    dealer.occasion = Occasion::Trial;
    let settings = kind.complete(&settings("hangman", &[("level", level), ("category", category)]));
    let config = MatchConfig::arrange(kind.info, settings.unwrap(), 0, &mut dealer.chance);
    let games = std::iter::repeat_with(|| {
        Match::deal(kind, config.clone(), &mut dealer, &Stop::never()).unwrap()
    });
    let mut deals = BTreeSet::new();
    games.take_while(|game| deals.insert(game.saved().deal)).collect()
}

fn obey_every_hint(mut game: Match) -> Match {
    while let Some(best) = game.best(&Stop::never()).unwrap() {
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
    let is_shorts = |game: &Match| obey_every_hint(game.clone()).facts()[0].contains("SHORTS");
    let shorts = clothes.into_iter().find(is_shorts).unwrap();
    let mut game = shorts.clone();
    play(&mut game, "s o r t");
    game.hint(&Stop::never()).unwrap();
    assert_eq!(game.hint(&Stop::never()).unwrap(), "H: in the only word that fits the clue.");

    // The arcade has neither skirts nor shirts among its clothes, but a player may think of them.
    let mut game = shorts;
    play(&mut game, "s r t k i z shorts");
    let is_fault = review(game).remarks.into_iter().flatten().map(|remark| remark.fault.is_some());
    assert!(is_fault.eq([false, false, false, false, false, true, false]));
}

#[test]
fn each_level_is_harder_than_the_last_for_both_computers_that_think() {
    for difficulty in [Weighted, Optimal] {
        let solved = ["easy", "medium", "hard"].map(|level| {
            let (options, players) = (
                &[settings("hangman", &[("level", level)])],
                &mut [Contestant::Computer(difficulty)],
            );
            (kind("hangman").selfplay)(options, players, 500, &mut Dealer::new(1), &mut |_| {})
                .unwrap()
                .wins[0]
        });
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
