//! What the play screen says: the last moves, whose turn it is, any advice, and the result.

use super::state::{Message, Play, action_for};
use crate::app::context::Context;
use crate::app::screens::caption::Entry;
use crate::play::{Match, Narration};
use crate::prose::list;
use crate::session::{Conclusion, Task};
use crate::ui::prelude::*;

/// The last move, after the one before it if that was the other seat's.
pub fn latest_moves(game: &Match) -> String {
    let Some(last) = game.plies().checked_sub(1) else { return String::new() };
    let narration = Narration::of(game);
    let mover = game.turn_at(last);
    if game.is_private() {
        // One player must learn nothing of the other's moves until the game is over.
        let may_be_seen = game.turn() == mover || game.ending().is_some();
        return if may_be_seen { narration.sentence(last) } else { String::new() };
    }
    if last > 0 && game.turn_at(last - 1) != mover {
        format!("{} {}", narration.sentence(last - 1), narration.sentence(last))
    } else {
        narration.sentence(last)
    }
}

/// Whose turn it is, and what to do. For a watched game, how fast it goes.
pub fn now(play: &Play) -> Entry {
    let game = play.game();
    let (text, style) = match game.turn() {
        Some(seat) if !play.is_watched() => {
            let whose_turn = play.narration().whose_turn(seat);
            if game.is_program_turn() {
                (format!("{whose_turn}…"), QUIET)
            } else {
                (format!("{whose_turn}: {}", game.board().controls().instruction), STRONG)
            }
        }
        _ if play.pace.is_paused => ("Paused.".to_owned(), STRONG),
        _ => (format!("Speed x{}", play.pace.speed()), QUIET),
    };
    Entry::new("Now", text, style)
}

/// The one piece of advice that matters most just now, if there is any.
pub fn advice(play: &Play, context: &Context) -> Option<Entry> {
    if play.next_task() == Some(Task::Hint) {
        return Some(Entry::new("Hint", "Thinking…", ADVICE));
    }
    if let Some(message) = &play.message {
        return Some(match message {
            Message::Hint(hint) => Entry::new("Hint", &hint.text, ADVICE),
            Message::Refusal(text) => Entry::new("No", text, BAD.bold()),
            Message::Note(text) => Entry::new("Note", text, ADVICE),
        });
    }
    if let Some(best_possible) = play.controller.best_possible() {
        let warning = play.narration().warning(best_possible);
        let offers = offers(play, play.game().board().controls().mode, context);
        return Some(Entry::new("Note", format!("{warning} {offers}"), ADVICE));
    }
    if play.controller.offers_draw() {
        let key = context.key(Action::Skip);
        let text = format!("Nobody can win now. Press {key} to end the game as a draw.");
        return Some(Entry::new("Note", text, ADVICE));
    }
    None
}

/// `Press o to swap who starts.`
fn offers(play: &Play, mode: Mode, context: &Context) -> String {
    let keymap = &context.session.config.keymap;
    let mut choices = Vec::new();
    for offer in play.controller.offers() {
        choices.push(format!("{} {}", keymap.name(action_for(offer.kind), mode), offer.words));
    }
    if choices.is_empty() { String::new() } else { format!("Press {}.", list(choices, "or")) }
}

/// What is said of a finished game.
pub struct ResultEntries {
    pub facts: Entry,
    pub summary: Entry,
    pub achievement: Entry,
    pub offers: Entry,
}

impl ResultEntries {
    pub fn of(play: &Play, conclusion: &Conclusion, context: &Context) -> Self {
        let game = play.game();
        let position = game.position();
        let mut facts = play.narration().facts();
        // Where the game has nothing to reveal and no feat to tell, its last move says how it ended.
        let has_own_words =
            position.feat(game.roster().host).is_some() || position.epilogue().is_some();
        // A move that is blamed is named in the summary.
        let blamed_ply = conclusion.summary.as_ref().and_then(|summary| summary.blamed_ply);
        if !has_own_words && game.plies() > 0 && blamed_ply != Some(game.plies() - 1) {
            facts.insert(0, play.narration().sentence(game.plies() - 1));
        }

        let summary = conclusion.summary.clone().unwrap_or_default().sentences();
        let achievement = conclusion.achievement.clone().unwrap_or_default();
        let achievement_style = if play.narration().is_triumph() { GOOD.bold() } else { STRONG };
        Self {
            facts: Entry::new("End", facts.join(" "), TEXT),
            summary: Entry::new("Note", summary.join(" "), TEXT),
            achievement: Entry::new("News", achievement, achievement_style),
            offers: Entry::new("Next", offers(play, Mode::Commands, context), ADVICE),
        }
    }

    pub fn in_full(&self) -> Vec<Entry> {
        [&self.facts, &self.summary, &self.achievement, &self.offers].map(Entry::clone).into()
    }

    /// The summary runs on from the facts, which may save a row.
    pub fn in_fewer_rows(self) -> Vec<Entry> {
        let text = format!("{} {}", self.facts.text, self.summary.text).trim().to_owned();
        vec![Entry { text, ..self.facts }, self.achievement, self.offers]
    }
}
