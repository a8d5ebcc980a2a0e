//! `parlour replay`: opens a recorded game in the review, or prints it move by move.

use super::console::say;
use super::{Request, full_screen};
use crate::app::Opening;
use crate::error::{Error, Result};
use crate::files::{Limit, read_text};
use crate::game::SavedGame;
use crate::play::{Review, Table};
use crate::prose::capitalised;

pub fn run(request: &Request) -> Result<()> {
    let session = request.session()?;
    let path = request.arguments.path("FILE").unwrap_or_default();
    let unusable = |why: String| {
        Error::Input(format!(
            "{}: {why}. Give a game that was exported from a review",
            path.display()
        ))
    };
    let record = SavedGame::parse(&read_text(&path, Limit::GAME)?.body)
        .map_err(|why| unusable(why.to_string()))?;
    // A game from someone else must not be able to make the arcade read a file.
    let table = request
        .catalog
        .restore(&request.catalog.shareable(record))
        .map_err(|why| unusable(why.to_string()))?;
    if request.wants_plain() { print(table) } else { full_screen(session, Opening::Review(table)) }
}

fn print(mut table: Box<dyn Table>) -> Result<()> {
    let review = Review::of(table.as_mut());
    say(format!("{}: {}\n\n{}", table.cabinet().info().title, table.variant(), table.describe(0)))?;
    for (ply, remark) in review.remarks.iter().enumerate() {
        let mut lines = vec![format!("{}. {}", ply + 1, table.sentence(ply)), remark.note.clone()];
        lines.extend(
            remark
                .fault
                .as_ref()
                .map(|fault| format!("{} {fault}.", capitalised(&table.label(ply)))),
        );
        lines.extend(review.better(ply));
        lines.push(table.describe(ply + 1));
        lines.retain(|line| !line.is_empty());
        say(format!("\n{}", lines.join("\n")))?;
    }
    say(format!(
        "\n{}\n{}",
        table.headline().unwrap_or_else(|| "The game is unfinished.".into()),
        review.summary
    ))
}
