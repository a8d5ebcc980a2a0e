//! One file or folder for each screen, and what several of them share.

mod caption;
mod daily;
mod explore;
mod form;
mod help;
mod menu;
mod pace;
mod play;
mod players;
mod puzzles;
mod review;
mod saves;
mod settings;
mod setup;
mod stage;
mod stats;
mod tournament;

pub use help::Help;
pub use menu::Menu;

use std::sync::Arc;

use super::context::Context;
use super::screen::{Route, Screen};
use crate::error::Result;
use crate::stop::Stop;

/// The screen that a route leads to. Only a match can take long to start, or fail to.
pub fn open(route: &Route, context: &mut Context, stop: &Stop) -> Result<Box<dyn Screen>> {
    Ok(match route {
        Route::Setup(kind) => Box::new(setup::Setup::new(kind, context)),
        Route::Play(start) => {
            let game = context.session.start(start, stop)?;
            Box::new(play::Play::new(game, context))
        }
        Route::Review(start) => {
            let game = context.session.start(start, stop)?;
            Box::new(review::ReviewScreen::new(game))
        }
        Route::Explore { start, plays_out } => {
            let game = context.session.start(start, stop)?;
            Box::new(explore::Explore::new(&game, *plays_out))
        }
        Route::Tournament { kind, running } => {
            Box::new(tournament::Tournament::start(kind, Arc::clone(running))?)
        }
        Route::Saves => Box::new(saves::Saves::new(context)),
        Route::Daily(date) => Box::new(daily::Daily::new(*date, context)),
        Route::Players => Box::new(players::Players::new(context)),
        Route::Puzzles => Box::new(puzzles::Puzzles::new(context)),
        Route::Stats => Box::new(stats::Stats::new(context)),
        Route::Settings => Box::new(settings::SettingsScreen::new(context)),
    })
}
