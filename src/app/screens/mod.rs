//! One file or folder for each screen, and what several of them share.

mod caption;
mod daily;
mod explore;
mod explore_menu;
mod form;
mod help;
mod learner;
mod lesson;
mod lists;
mod menu;
mod pace;
mod play;
mod players;
mod puzzles;
mod review;
mod saves;
mod search;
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
use crate::game::Chance;
use crate::play::search::Root;
use crate::stop::Stop;

/// The screen that a route leads to. Only a match or the learner can take long to start.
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
        Route::ExploreMenu(kind) => Box::new(explore_menu::ExploreMenu::new(kind, context)),
        Route::Search { root, engine } => {
            let seed = context.session.seed.unwrap_or(Chance::USUAL_SEED);
            Box::new(search::Search::new(Root::clone(root), *engine, seed))
        }
        Route::Learner { root, training_games } => {
            let seed = context.session.seed.unwrap_or_else(Chance::fresh_seed);
            Box::new(learner::Learner::new(Root::clone(root), *training_games, seed, stop)?)
        }
        Route::Lesson(lesson) => Box::new(lesson::LessonScreen::new(*lesson)?),
        Route::Lists(kind) => Box::new(lists::Lists::new(kind, context)),
        Route::EditList { kind, kept: None } => Box::new(lists::Editor::of_new_list(kind, context)),
        Route::EditList { kind, kept: Some(kept) } => Box::new(lists::Editor::open(kind, kept)?),
        Route::Browse { kind, folder } => Box::new(lists::Browser::new(kind, folder)),
        Route::Import { kind, file } => Box::new(lists::Import::of_file(kind, file, context)?),
        Route::ImportPasted { kind, text, list } => {
            Box::new(lists::Import::of_pasted(kind, text, list))
        }
        Route::Saves => Box::new(saves::Saves::new(context)),
        Route::Daily(date) => Box::new(daily::Daily::new(*date, context)),
        Route::Players => Box::new(players::Players::new(context)),
        Route::Puzzles => Box::new(puzzles::Puzzles::new(context)),
        Route::Stats => Box::new(stats::Stats::new(context)),
        Route::Settings => Box::new(settings::SettingsScreen::new(context)),
    })
}
