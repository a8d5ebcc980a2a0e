//! The `parlour` program.

fn main() -> std::process::ExitCode {
    parlour::cli::run(parlour::catalog::GAMES)
}
