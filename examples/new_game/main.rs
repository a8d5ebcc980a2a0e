//! The arcade with one more game: `cargo run --example new_game`.
//!
//! The folder `doubler` is all there is to the game. Copied to `src/games`, it needs the same two
//! lines that it has here: one `mod` line, and one line in the catalog.

use parlour::play::{Catalog, GameKind};
use parlour::{ai, error, game, games, stop, ui};

mod doubler;

fn main() -> std::process::ExitCode {
    let games = [parlour::catalog::GAMES.0, &[GameKind::of::<doubler::Doubler>()]].concat();
    parlour::cli::run(Catalog(games.leak()))
}
