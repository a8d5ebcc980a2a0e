//! How the computer's thinking is shown: in `analyze`, in the settings of `weighted`, and in Explore.

use serde_json::{Value as Json, json};

use crate::harness::{Arcade, Home};

fn column(analysis: &Json, key: &str) -> Json {
    analysis["moves"].as_array().unwrap().iter().map(|mv| mv[key].clone()).collect()
}

#[test]
fn on_the_empty_board_the_corner_is_best_because_seven_of_eight_replies_lose() {
    let home = Home::new();
    let empty = home.json("analyze tictactoe .../.../...");
    assert_eq!(column(&empty, "move"), json!(["1", "3", "7", "9", "5", "2", "4", "6", "8"]));
    assert_eq!(column(&empty, "losing_replies"), json!([7, 7, 7, 7, 4, 4, 4, 4, 4]));
    assert!(empty["moves"][0]["replies"] == 8 && empty["nodes"].as_u64() > Some(100));
    let line = empty["line"].as_array().unwrap();
    assert_eq!((line.len(), &line[..2]), (9, &[json!("1"), json!("5")][..]));
    assert!(
        home.run("analyze tictactoe .../.../...", "")
            .out
            .contains("holds the draw; 7 of 8 replies lose")
    );

    let sticks = home.json("analyze matchsticks 8");
    assert_eq!(
        (column(&sticks, "losing_replies"), &sticks["line"]),
        (json!([0, 3, 3, 3]), &json!(["2", "1", "4", "1"]))
    );
}

#[test]
fn best_gives_the_value_and_one_move() {
    let home = Home::new();
    for (position, value, moves) in
        [("xo./.../...", "win", 1), ("x../.../...", "draw", 1), ("xxx/oo./...", "loss", 0)]
    {
        let best = home.json(&format!("analyze tictactoe {position} --best"));
        assert!(best["value"] == value && best.get("line").is_none(), "{best}");
        assert_eq!(column(&best, "value"), json!(vec![value; moves]));
    }
}

#[test]
fn weighted_shows_each_cells_weight_and_the_rule_behind_it() {
    let home = Home::with_config("[tictactoe]\nweights = [[1, 2, 3], [4, 5, 6], [7, 8, -9]]");
    let weights = |flags: &str| {
        let analysis = home.json(&format!("analyze tictactoe xx./o../... {flags}"));
        let of = |cell: &str| {
            analysis["moves"]
                .as_array()
                .unwrap()
                .iter()
                .find(|mv| mv["move"] == cell)
                .map(|mv| json!([mv["weight"], mv["rule"]]))
        };
        json!(["3", "5", "9"].map(of))
    };
    assert_eq!(
        weights("--difficulty weighted"),
        json!([[3, "blocks a line"], [5, "matrix, threat"], [-9, "matrix"]])
    );
    assert_eq!(
        weights("--difficulty weighted --weights 4,0,4/0,2,0/4,0,4")[2],
        json!([4, "matrix"])
    );
    assert_eq!(weights("")[0], json!([null, null]));
    assert!(
        home.run("play tictactoe --plain --board 4x4", "").err.contains("give 4 rows of 4 numbers")
    );
}

#[test]
fn the_weights_and_the_look_ahead_change_how_weighted_plays() {
    let home = Home::new();
    let opening = home.run("play tictactoe --plain --difficulty weighted --first computer --weights 0,0,0/0,0,1/0,0,0", "").out;
    assert!(opening.contains("played the right edge"), "{opening}");
    let blunders = |depth: u32| {
        home.json(&format!("grade tictactoe weighted --lookahead {depth}"))["blunders"]
            .as_u64()
            .unwrap()
    };
    let [none, one, four] = [0, 1, 4].map(blunders);
    assert!(none > one && one > 0 && four == 0, "{none} {one} {four}");
}

#[test]
fn a_matrix_typed_on_the_settings_screen_is_written_as_rows() {
    let home = Home::new();
    Arcade::open(&home).resize(80, 40).press("9").click("Weights").press("1,2,3/4,5,6/7,8,9 Enter");
    assert_eq!(
        home.json("config show")["tictactoe"]["weights"],
        json!([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    );
}

/// The words of the row of the list that begins with `start`.
fn row(arcade: &Arcade, start: &str) -> String {
    let screen = arcade.screen();
    let rest = screen.split_once(&format!("│ {start}")).unwrap_or_else(|| panic!("{screen}")).1;
    rest.split('│').next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn explore_plays_both_sides_steps_back_and_forth_and_shows_values_distances_traps_and_weights() {
    let home = Home::new();
    let mut arcade = Arcade::open(&home);
    assert_eq!(row(arcade.press("Right p p"), "D top left"), "9 7/8");
    assert_eq!(row(arcade.press("1 2").shows("Second played the top edge"), "W centre"), "5 0/6");
    assert_eq!(row(arcade.press("u"), "L top edge"), "6 4/7");
    arcade
        .press("ctrl-r")
        .shows("Second played")
        .click("W centre")
        .shows("First played the centre");
    assert_eq!(
        row(arcade.press("u u u Tab").shows("▓▓ 4 ▓▓").shows("▒▒ 2 ▒▒"), "top left"),
        "4 matrix"
    );
    arcade
        .press("Tab > >")
        .shows("21 sticks")
        .shows("L take 4")
        .press("Esc Esc")
        .shows("Difficulty");
    assert!(!home.data("").exists());
}

#[test]
fn in_a_small_window_no_weight_rule_or_side_is_cut_into_something_else() {
    let weights = format!("[[987{}]{}]", ",5".repeat(7), ",[5,5,5,42,5,5,5,5]".repeat(7));
    let home = Home::with_config(&format!("[tictactoe]\nboard = '8x8'\nweights = {weights}"));
    let mut arcade = Arcade::open(&home);
    let screen = arcade.resize(60, 20).press("Right p p Tab").shows("Second · O").screen();
    assert_eq!((screen.matches("987").count(), screen.matches("98").count()), (1, 1), "{screen}");
    arcade.resize(80, 24).shows("▶42◀").resize(60, 20).shows("▶42◀");
    arcade.press("> Tab").shows("○ Yellow").shows("1   2   3   4").shows("▶7◀");
    arcade.press("4").shows("▶…◀");
    arcade.press("> Tab").shows("loses; tak…");
}

#[test]
fn one_key_plays_out_the_line_of_a_hint_or_of_the_review() {
    let home = Home::new();
    let mut arcade = Arcade::playing(&home, "tictactoe", &[("opponent", "human")]);
    arcade
        .press("1 2")
        .hides("play out")
        .press("Tab")
        .shows("force a win within 3 moves")
        .shows("p play out");
    arcade.press("p").shows("First won!").press("u u u u u").shows("Second played the top edge");
    arcade.press("Esc").shows("Player 1's turn").press("5 3 9 r Home Right").shows("p explore");
    arcade
        .press("Right")
        .shows("force a win within 3 moves")
        .shows("p play out")
        .press("p")
        .shows("First won!");
}

#[test]
fn a_config_that_binds_the_explore_key_to_something_else_keeps_working() {
    let home = Home::with_config("[keys]\nhint = 'p'");
    Arcade::playing(&home, "tictactoe", &[]).press("p").shows("Hint │").hides("play out");
    home.write(".config/parlour/config.toml", home.run("config show", "").out);
    assert_eq!(home.json("config show")["keys"]["hint"], json!(["p"]));
}
