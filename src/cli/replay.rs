//! `parlour replay`: opens a recorded game in the review, or prints it move by move.

use std::path::Path;

use super::console::say;
use super::plain;
use super::play::full_screen;
use super::request::Request;
use crate::app::Route;
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::SavedGame;

pub fn run(request: &Request, path: &Path) -> Result<()> {
    let session = if request.is_plain { request.session_to_read()? } else { request.session()? };
    let remedy = "Give a game that was exported from a review";
    let unusable = |why: String| format!("{}: {why}. {remedy}", path.display());
    let text = read_text(path, Limit::GAME)?.body;
    let saved = SavedGame::parse(&text).map_err(|why| unusable(why.to_string()))?;
    let restore =
        |saved: &SavedGame| request.catalog.restore(saved).map_err(|why| unusable(why.to_string()));
    // A game from someone else must not be able to make the arcade read a file.
    let mut game = restore(&restore(&saved)?.exported())?;
    if request.is_plain {
        let in_sentences = session.config.general().sentences;
        let board = game.board(0, in_sentences);
        say(format!("{}: {}\n\n{board}", game.kind.info.title, game.variant.name))?;
        plain::review(&mut game, |game, ply| game.board(ply, in_sentences))
    } else {
        full_screen(session, Some(Route::Review(game.into())))
    }
}
