//! `parlour replay`: opens a recorded game in the review, or prints it move by move.

use std::path::Path;

use super::console::say;
use super::invocation::Invocation;
use super::plain;
use super::play::full_screen;
use crate::app::Route;
use crate::error::{Error, Result, bail};
use crate::files::{Limit, read_text};
use crate::game::SavedGame;
use crate::play::{Catalog, Match, Narration, Review, saving};

pub fn run(invocation: &Invocation, path: &Path) -> Result<()> {
    let session =
        if invocation.is_plain { invocation.session_to_read()? } else { invocation.session()? };
    let text = read_text(path, Limit::GAME)?.body;
    let mut game = match read_game(&text, invocation.catalog) {
        Ok(game) => game,
        Err(why) => bail!("{}: {why}. Give a game that was exported from a review", path.display()),
    };
    if !invocation.is_plain {
        return full_screen(session, Some(Route::Review(game.into())));
    }

    let in_sentences = session.config.general().sentences;
    let opening = Narration::of(&game).board(0, in_sentences);
    say(format!("{}: {}\n\n{opening}", game.kind().info.title, game.variant().name))?;
    let review = Review::complete(&mut game)?;
    plain::print_review(&game, &review, |ply| Narration::of(&game).board(ply, in_sentences))
}

/// A game from someone else must never make the arcade read a file, not even when it is played again.
/// So it is opened as it would be exported, which names none.
fn read_game(text: &str, catalog: Catalog) -> Result<Match> {
    let saved = SavedGame::parse(text).map_err(Error::input)?;
    let game = catalog.restore(&saved)?;
    catalog.restore(&saving::export(&game))
}
