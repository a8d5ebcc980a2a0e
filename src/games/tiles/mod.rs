//! Match the Tiles: turn two tiles at a time, and find the pairs.

mod ai;
mod duel;
mod face;
mod rules;
mod screen;
mod text;

pub use rules::Tiles;
