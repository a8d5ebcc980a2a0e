//! The textbook engines: their counts, their play, and the record of their steps.

use parlour::ai::engines::{Method, Step};
use parlour::game::{Chance, Engine, Matchboxes, Settings, TO_THE_END};
use parlour::play::search::{Root, SearchSettings, Training};
use parlour::stop::Stop;
use serde_json::json;

use crate::harness::{Home, kind};

pub fn root(game: &str, position: &str) -> Root {
    Root::at(kind(game), &Settings::default(), Some(position)).unwrap()
}

/// Positions from seeded random games, each with a depth at which it is quick to search.
fn some_roots() -> Vec<(Root, u32)> {
    let chance = &mut Chance::new(1);
    let mut roots = Vec::new();
    for (game, start, depth) in
        [("tictactoe", "x../.../...", TO_THE_END), ("four", "44", 4), ("matchsticks", "2,3,4", 5)]
    {
        for _ in 0..12 {
            let start = root(game, start);
            let mut line = Vec::new();
            for _ in 0..=chance.below(3) {
                line.extend(chance.pick_any(0..start.line_end(&line).moves.len()));
            }
            roots.extend(Root::of(&start.after(&line)).ok().map(|root| (root, depth)));
        }
    }
    roots
}

#[test]
fn the_counts_are_those_that_the_manual_gives_students_to_match() {
    let home = Home::new();
    let manual = include_str!("../../docs/your-own-ai.md");
    let rows: Vec<&str> =
        manual.lines().filter(|line| line.starts_with("| `parlour search ")).collect();
    assert_eq!(rows.len(), 7);
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let found = home.json(
            cells[1].trim_matches('`').trim_start_matches("parlour ").trim_end_matches(" --json"),
        );
        let expected =
            [cells[2], cells[3]].map(|cell| json!(cell.replace(',', "").parse::<u64>().unwrap()));
        assert_eq!([&found["nodes"], &found["leaves"]], expected.each_ref(), "{row}");
    }
    let whole_game = home.json("search tictactoe --with alphabeta");
    assert_eq!(whole_game, json!({"move": "1", "value": "draw", "nodes": 18297, "leaves": 7330}));
}

#[test]
fn alpha_beta_finds_what_minimax_does_and_its_skipped_positions_make_up_the_difference() {
    for (root, depth) in some_roots() {
        let record = |method| root.searcher().record_tree(method, depth, &Stop::never()).unwrap();
        let [whole, cut, ordered] =
            [Method::Minimax, Method::AlphaBeta, Method::BestFirst].map(record);
        for tree in [&cut, &ordered] {
            assert_eq!((tree.choice, tree.nodes[0].score), (whole.choice, whole.nodes[0].score));
            assert_eq!(tree.nodes.len() + tree.saved(tree.last_step()) as usize, whole.nodes.len());
        }
    }
    let empty_board = root("tictactoe", ".../.../...");
    let size = |method| {
        empty_board.searcher().record_tree(method, TO_THE_END, &Stop::never()).unwrap().nodes.len()
    };
    assert!(2 * size(Method::BestFirst) < size(Method::AlphaBeta));
}

#[test]
fn each_value_that_alpha_beta_shows_is_the_true_one_or_a_true_bound() {
    use parlour::ai::engines::Side;
    for (root, depth) in some_roots() {
        let record = |method| root.searcher().record_tree(method, depth, &Stop::never()).unwrap();
        let (whole, cut) = (record(Method::Minimax), record(Method::AlphaBeta));
        for node in 0..cut.nodes.len() {
            let truth = whole.nodes[whole.node_at(&cut.line_to(node)).unwrap()].score;
            let shown = cut.nodes[node].score;
            match cut.bound(node) {
                None => assert_eq!(truth, shown),
                Some(Side::Max) => assert!(truth >= shown),
                Some(Side::Min) => assert!(truth <= shown),
            }
        }
    }
}

#[test]
fn stepping_back_undoes_stepping_forward() {
    let root = root("tictactoe", "xo./.x./o..");
    let tree = root.searcher().record_tree(Method::AlphaBeta, TO_THE_END, &Stop::never()).unwrap();
    let steps: Vec<Step> =
        std::iter::successors(Some(Step::Enter(0)), |&step| tree.step_after(step)).collect();
    assert!(steps.windows(2).all(|pair| tree.step_before(pair[1]) == Some(pair[0])));

    for engine in [Engine::AlphaBeta { depth: 3 }, Engine::MonteCarlo { playouts: 40 }] {
        let mut walk = SearchSettings::usual(&root, 1)
            .with_engine(engine)
            .record(&root, &Stop::never())
            .unwrap();
        let mut told = vec![(walk.sentence(&root), walk.count_in_words())];
        while walk.forward() {
            told.push((walk.sentence(&root), walk.count_in_words()));
        }
        while let Some(earlier) = told.pop() {
            assert_eq!((walk.sentence(&root), walk.count_in_words()), earlier);
            walk.back();
        }
    }
}

#[test]
fn a_search_to_the_end_is_perfect_and_more_playouts_are_better() {
    let home = Home::new();
    let score =
        |arguments: &str| home.json(&format!("grade {arguments}"))["score"].as_u64().unwrap();
    for arguments in
        ["tictactoe alphabeta", "tictactoe alphabeta --misere", "matchsticks minimax --sticks 12"]
    {
        assert_eq!(score(arguments), 100, "{arguments}");
    }
    assert!(score("tictactoe mcts:10") + 10 < score("tictactoe mcts:100"));
    let results = home.json("tournament four alphabeta:1 alphabeta:5 mcts:20 random --games 20");
    assert_eq!(results["standings"][0]["name"], "alphabeta:5");
}

#[test]
fn at_the_depth_limit_the_weights_decide() {
    let home = Home::new();
    let found = |weights: &str| {
        home.json(&format!("search tictactoe --with minimax:1 --weights {weights}"))
    };
    assert_eq!(
        found("0,0,0/0,0,7/0,0,0"),
        json!({"move": "6", "value": "unknown", "nodes": 10, "leaves": 9, "estimate": 7})
    );
    assert_eq!(found("0,0,0/0,0,0/0,1,0")["move"], "8");
}

#[test]
fn after_20000_games_the_learner_beats_optimal_at_matchsticks_from_the_second_seat() {
    let home = Home::new();
    let wins = |games: u32, seed: u64| {
        let arguments = format!(
            "selfplay matchsticks --players optimal,learner:{games} --games 500 --seed {seed}"
        );
        home.json(&arguments)["second_wins"].as_u64().unwrap()
    };
    assert!(wins(0, 1) < 25);
    assert!((1..=5).all(|seed| wins(20_000, seed) >= 400));
}

#[test]
fn the_chart_begins_at_the_share_of_right_moves_and_rises() {
    // From 2 to 5 sticks exactly one take is right, and from 1 no take is wrong.
    let root = root("matchsticks", "5");
    let mut training = Training::new(&root, 1, &Stop::never()).unwrap();
    assert_eq!(training.matchboxes, Matchboxes::default());
    assert!(
        (training.percent_right() - 100.0 * (1.0 / 2.0 + 1.0 / 3.0 + 0.25 + 0.25) / 4.0).abs()
            < 1e-9
    );
    training.train_until(500, &root, &Stop::never());
    assert!(training.percent_right() > 90.0);
}

#[test]
fn a_lopsided_tree_is_counted_or_else_its_estimate_is_given_as_too_low() {
    use parlour::ai::engines::Size;
    let any_take = crate::harness::settings("matchsticks", &[("max_take", "any")]);
    let size = |sticks| {
        Root::at(kind("matchsticks"), &any_take, Some(sticks)).unwrap().searcher().size(TO_THE_END)
    };
    assert_eq!(size("40"), Size::Exactly(2_f64.powi(40)));
    assert!(matches!(size("999,999"), Size::ProbablyOver(_)));
    assert_eq!(root("tictactoe", ".../.../...").searcher().size(TO_THE_END).to_string(), "549,946");
    assert_eq!(root("four", ".").searcher().size(6).to_string(), "about 140,000");
}

#[test]
fn what_is_too_large_says_so() {
    let home = Home::new();
    let run = home.run("selfplay four --players minimax,random --move-time 0.05", "");
    assert!(run.err.contains("The whole tree has") && run.err.contains("smaller depth"), "{run:?}");
    for (arguments, cause) in [
        ("play four --plain --bot learner:100", "too large for the learner"),
        ("search four --with mcts:0 --json", "give playouts from 1"),
        ("search four --with negamax --json", "use minimax, alphabeta:4"),
        ("search four 1212121 --json", "the game is over"),
        ("search matchsticks 0 --json", "over"),
    ] {
        let run = home.run(arguments, "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn an_engine_can_be_played_and_a_search_told_in_sentences() {
    let home = Home::new();
    let out = home.run("play tictactoe --plain --bot alphabeta", "1\n/again\n").out;
    assert!(out.contains("alphabeta played the centre."), "{out}");
    assert!(!home.data("").exists());

    let out = home.run("search tictactoe xox/oo./.x. --with alphabeta --sentences", "").out;
    let cut = "X already has a draw elsewhere, and here O can get a win, so X will never come here: 1 move is skipped.";
    assert!(
        out.starts_with("X has ") && out.contains(cut) && out.contains("Right: the solver"),
        "{out}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_plain_search_is_stepped_by_hand_and_a_long_one_can_be_interrupted() {
    use nix::sys::signal::Signal::SIGINT;

    use crate::window::{Ending, Window};

    let home = Home::new();
    let mut window = Window::parlour(&home, "search tictactoe xox/oo./.x. --plain");
    window.shows("Enter takes a step").send("\n").shows("After 6: X tries");
    window.send("skip\n").shows("worth that too").send("end\n").shows("Nodes: 14.");

    let mut window = Window::parlour(&home, "search four --with minimax --json");
    window.shows("the whole tree has").send("\x03").shows("interrupted after");
    assert_eq!(window.process.ending(), Ending::Signal(SIGINT));
}
