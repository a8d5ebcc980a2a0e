//! A list of settings that arrows change and typing fills in, for the set-up and settings screens.

mod field;
mod state;
mod view;

pub use field::Field;
pub use state::{Edit, Form};
