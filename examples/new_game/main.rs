//! The arcade with one more game: `cargo run --example new_game`.
//!
//! The folder `doubler` is all there is to the game. Copied to `src/games`, it needs the same two
//! lines that it has here: one `mod` line, and one line in the catalog.

use parlour::play::{Catalog, GameKind};
// The game imports these as `crate::ai` and so on, just as it would in `src/games`.
use parlour::{ai, error, game, games, stop, ui};

mod doubler;

fn main() -> std::process::ExitCode {
    let mut games = parlour::catalog::GAMES.0.to_vec();
    games.push(GameKind::other_game::<doubler::Doubler>());

    // A catalog lasts as long as the program, so its list is never freed.
    parlour::cli::run(Catalog(games.leak()))
}
