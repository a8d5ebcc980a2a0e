//! The settings in force: the config file, with flags laid over it.

mod edit;
mod general;
mod in_force;
mod locate;
mod parse;
mod paths;
mod spelling;

pub use edit::STARTER;
pub use general::{COACH, GENERAL, General, SENTENCES};
pub use in_force::Config;
pub use locate::{Location, locate};
pub use paths::{absolute_path, resolved};
