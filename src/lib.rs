//! Parlour, a terminal arcade. `docs/architecture.md` is the guide to this source.
//!
//! The product is the `parlour` program. The modules are public only so that its own tests,
//! benchmarks and example can reach them: they are not an interface, and may change in any release.

pub mod ai;
pub mod app;
pub mod arena;
pub mod bot;
pub mod catalog;
pub mod cli;
pub mod config;
pub mod error;
pub mod files;
pub mod game;
pub mod games;
pub mod play;
pub mod prose;
pub mod session;
pub mod stop;
pub mod storage;
pub mod ui;
pub mod words;
