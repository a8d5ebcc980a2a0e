//! A game's review, move by move.

use crate::cli::console::say;
use crate::error::Result;
use crate::play::{Match, Review};
use crate::prose::capitalised;

/// `board` gives what to show of the position after so many moves.
pub fn review(game: &mut Match, board: impl Fn(&Match, usize) -> String) -> Result<()> {
    let review = Review::complete(game)?;
    for (ply, remark) in review.remarks.iter().flatten().enumerate() {
        let mut lines = vec![format!("{}. {}", ply + 1, game.sentence(ply)), remark.note.clone()];
        let label = capitalised(&game.played(ply).label);
        lines.extend(remark.fault.as_ref().map(|fault| format!("{label} {fault}.")));
        lines.extend(review.better(ply));
        lines.push(board(game, ply + 1));
        lines.retain(|line| !line.is_empty());
        say(format!("\n{}", lines.join("\n")))?;
    }
    let headline = game.headline().unwrap_or_else(|| "The game is unfinished.".into());
    say(format!("\n{headline}\n{}", review.summary.unwrap_or_default()))
}
