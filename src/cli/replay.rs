//! `parlour replay`: opens a recorded game in the review, or prints it move by move.

use std::path::Path;

use super::console::say;
use super::play::full_screen;
use super::request::Request;
use crate::app::Route;
use crate::error::Result;
use crate::files::{Limit, read_text};
use crate::game::SavedGame;
use crate::play::{Match, Review};
use crate::prose::capitalised;
use crate::session::Start;

pub fn run(request: &Request, path: &Path, is_plain: bool) -> Result<()> {
    let session = request.session()?;
    let remedy = "Give a game that was exported from a review";
    let unusable = |why: String| format!("{}: {why}. {remedy}", path.display());
    let text = read_text(path, Limit::GAME)?.body;
    let saved = SavedGame::parse(&text).map_err(|why| unusable(why.to_string()))?;
    let restore =
        |saved: &SavedGame| request.catalog.restore(saved).map_err(|why| unusable(why.to_string()));
    // A game from someone else must not be able to make the arcade read a file.
    let game = restore(&restore(&saved)?.exported())?;
    if is_plain {
        print(game)
    } else {
        full_screen(session, Some(Route::Review(Start::Ready(game.into()))))
    }
}

fn print(mut game: Match) -> Result<()> {
    let review = Review::complete(&mut game)?;
    say(format!("{}: {}\n\n{}", game.kind.info.title, game.variant.name, game.text(0).board))?;
    for (ply, remark) in review.remarks.iter().flatten().enumerate() {
        let mut lines = vec![format!("{}. {}", ply + 1, game.sentence(ply)), remark.note.clone()];
        let label = capitalised(&game.played(ply).label);
        lines.extend(remark.fault.as_ref().map(|fault| format!("{label} {fault}.")));
        lines.extend(review.better(ply));
        lines.push(game.text(ply + 1).board);
        lines.retain(|line| !line.is_empty());
        say(format!("\n{}", lines.join("\n")))?;
    }
    let headline = game.headline().unwrap_or_else(|| "The game is unfinished.".into());
    say(format!("\n{headline}\n{}", review.summary.unwrap_or_default()))
}
