//! The way to every screen, for the tests that visit them all.

/// Keys that lead from the menu to each screen.
pub const TOUR: [(&str, &str); 31] = [
    ("menu", ""),
    ("set_up", "2"),
    ("matchsticks", "1 Enter 3 Right"),
    ("heaps", "1 Down Right Enter Down ctrl-o"),
    ("tictactoe", "2 Enter 2"),
    ("large_board", "2 Down Right Right Enter Enter"),
    ("hangman", "3 Enter e a z q"),
    ("think", "3 Down Right Right Enter Enter 2"),
    ("tiles", "4 Enter Enter Right Enter Down"),
    ("scramble", "5 Enter e"),
    ("scramble_result", "5 Enter > > > > >"),
    ("four", "0 Enter 4 4 3 ctrl-o"),
    ("four_result", "0 Enter 1 1 7 7 2 2 6 6"),
    ("result", "1 Enter 4 4 4 4 1"),
    ("review", "2 Enter 2 4 6 8 9 7 r"),
    ("stats", "1 Enter 4 4 4 4 1 o 4 4 4 4 Esc 8"),
    ("curtain", "3 Down Right Right Right Enter"),
    ("daily", "6"),
    ("puzzles", "7"),
    ("explore", "Right p p 1"),
    ("explore_menu", "Right p"),
    ("search", "Right p p 1 2 3 4 5 t Tab Right Right Right Right"),
    ("learner", "p Down Down Enter 1"),
    ("lesson", "p 3 Enter Right"),
    ("weights", "Right p p 2 Tab"),
    ("players", "n Enter Ann Enter n"),
    ("win", "7 Enter Tab Tab Enter"),
    ("rating", "7 Enter 1 1 1 Esc Esc 8 Right"),
    ("lists", "5 End Up Up Up Up Up Up Enter"),
    ("list_editor", "5 End Up Up Up Up Up Up Enter Enter there Tab not Enter r2d2 Enter the"),
    ("help", "3 Enter ?"),
];

/// The other screens, which have no snapshot since they show a path or the time.
pub const UNSTEADY: [(&str, &str); 2] =
    [("settings", "9"), ("saves", "4 Enter Enter Esc 2 Enter 1 Esc c")];
