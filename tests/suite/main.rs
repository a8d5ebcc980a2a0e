//! The integration tests, in one program so that they link once.
#![allow(clippy::unwrap_used)]

use parlour::{ai, error, game, games, stop, ui};

mod access;
#[cfg(unix)]
mod bot_faults;
#[cfg(unix)]
mod bots;
mod choices;
#[cfg(unix)]
mod classes;
mod cli;
mod climbing;
mod config;
mod conformance;
mod course;
mod daily;
#[cfg(unix)]
mod disk;
#[path = "../../examples/new_game/doubler/mod.rs"]
mod doubler;
mod engines;
mod formats;
mod four;
mod four_reasons;
mod four_solver;
#[cfg(unix)]
mod grading;
mod hangman;
mod harness;
mod history;
mod illegal_moves;
#[cfg(target_os = "linux")]
mod job_control;
mod kept_lists;
mod languages;
mod layering;
mod matchsticks;
mod mistakes;
mod plain;
mod play;
mod players;
mod properties;
#[cfg(target_os = "linux")]
mod pty;
mod puzzles;
mod released;
mod responsiveness;
mod rules;
mod screens;
mod search_screen;
mod shortcuts;
mod spelling;
mod storage;
mod strength;
mod teaching;
mod thinking;
mod tictactoe;
mod tour;
#[cfg(unix)]
mod tournament_screen;
#[cfg(unix)]
mod tournaments;
mod two_windows;
mod typing;
#[cfg(unix)]
mod verdicts;
mod welcome;
#[cfg(target_os = "linux")]
mod window;
mod words;
