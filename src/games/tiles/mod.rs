//! Match the Tiles: turn two tiles at a time, and find the pairs.

mod ai;
mod art;
mod deal;
mod duel;
mod face;
mod reasons;
mod rules;
mod strategy;
mod table;
mod text;
mod view;

pub use rules::Tiles;
