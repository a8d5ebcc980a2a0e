//! The menu, line by line. Its numbers and letters are those of the full screen.

mod games;
mod main_menu;
mod options;
mod players;
mod question;

pub use main_menu::run;
