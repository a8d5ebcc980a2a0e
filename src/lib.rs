//! Parlour, a terminal arcade. `docs/architecture.md` is the guide to this source.
//!
//! The product is the `parlour` program. The modules are public only so that its own tests,
//! benchmarks and example can reach them: they are not an interface, and may change in any release.
#![doc(hidden)]

pub mod ai;
pub mod app;
pub mod arcade;
pub mod catalog;
pub mod cli;
pub mod config;
pub mod engine;
pub mod error;
pub mod files;
pub mod games;
pub mod prose;
pub mod sitting;
pub mod store;
pub mod tui;
pub mod words;
