//! The integration tests, in one program so that they link once.
#![allow(clippy::unwrap_used)]

use parlour::{ai, game, ui};

mod access;
mod cli;
mod config;
mod conformance;
mod daily;
#[path = "../../examples/sixth/doubler/mod.rs"]
mod doubler;
mod harness;
mod layering;
mod matchsticks;
mod painting;
mod play;
mod properties;
#[cfg(target_os = "linux")]
mod pty;
mod released;
mod rules;
mod screens;
mod store;
mod strength;
mod teaching;
mod tictactoe;
mod tour;
mod words;
