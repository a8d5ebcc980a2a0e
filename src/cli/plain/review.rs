//! A game's review, move by move.

use crate::cli::console::say;
use crate::error::Result;
use crate::play::{Match, Narration, Review};
use crate::prose::capitalised;

/// `board` gives what is to be shown of the position after so many moves, which may be nothing.
pub fn print_review(game: &Match, review: &Review, board: impl Fn(usize) -> String) -> Result<()> {
    let narration = Narration::of(game);
    for (ply, judgement) in review.judgements.iter().flatten().enumerate() {
        let mut lines = vec![format!("{}. {}", ply + 1, narration.sentence(ply))];
        lines.push(judgement.note.clone());
        if let Some(mistake) = &judgement.mistake {
            lines.push(format!("{} {mistake}.", capitalised(&game.played(ply).label)));
        }
        if let Some(reason) = review.reason(ply) {
            lines.push(reason.text.clone());
        }
        if let Some(better_move) = review.better(ply) {
            lines.push(better_move);
        }
        lines.push(board(ply + 1));
        lines.retain(|line| !line.is_empty());
        say(format!("\n{}", lines.join("\n")))?;
    }
    let headline = narration.headline().unwrap_or("The game is unfinished.".to_owned());
    say(format!("\n{headline}\n{}", review.verdict.as_deref().unwrap_or_default()))?;
    match review.report_card(game) {
        Some(card) => say(card),
        None => Ok(()),
    }
}
