//! The integration tests, in one program so that they link once.
#![allow(clippy::unwrap_used)]

use parlour::{ai, error, game, games, stop, ui};

mod access;
mod bot_faults;
mod bots;
mod choices;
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
mod grading;
mod hangman;
mod harness;
mod history;
mod home;
mod illegal_moves;
#[cfg(target_os = "linux")]
mod job_control;
mod kept_lists;
mod languages;
mod layering;
mod matchsticks;
mod mistakes;
mod plain;
mod platforms;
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
mod tournament_screen;
mod tournaments;
mod two_windows;
mod typing;
mod verdicts;
mod welcome;
#[cfg(target_os = "linux")]
mod window;
mod words;
