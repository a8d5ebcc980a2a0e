//! Lays out the play screen's sentences: in rows under the stage, or in panels beside it.

use super::sentences::{self, ResultEntries};
use super::state::Play;
use crate::app::context::Context;
use crate::app::screens::caption::{Caption, Entry, side_panels};
use crate::play::{Match, Narration};
use crate::session::Phase;
use crate::ui::prelude::*;

/// Draws the sentences in rows under the stage. Returns the room for the stage.
pub fn draw_below(play: &Play, area: Rect, buf: &mut Buffer, context: &Context) -> Rect {
    let caption = match play.controller.phase() {
        Phase::Over(conclusion) => {
            result_caption(ResultEntries::of(play, conclusion, context), area)
        }
        _ => turn_caption(play, area, context),
    };
    let above = caption.draw(area, buf);
    if !has_running_bot(play.game()) {
        return above;
    }
    let columns = Layout::horizontal([Fill(1), Length(above.width * 3 / 10)]);
    let [stage, side] = above.layout(&columns);
    draw_remarks(play.game(), side, buf);
    stage
}

fn result_caption(result: ResultEntries, area: Rect) -> Caption {
    let in_full = Caption::new(&result.in_full(), area);
    if in_full.overflows() { Caption::new(&result.in_fewer_rows(), area) } else { in_full }
}

/// Where there is too much to say, the story of the last moves is cut short, and then gives way to advice.
fn turn_caption(play: &Play, area: Rect, context: &Context) -> Caption {
    let now = sentences::now(play);
    let goal = play.game().purpose().task().map(|task| Entry::new("Goal", task, ADVICE));
    let advice = sentences::advice(play, context).or(goal);
    let caption_with = |story: Option<&Entry>| {
        Caption::new([Some(&now), story, advice.as_ref()].into_iter().flatten(), area)
    };

    let stories = stories(play.game());
    for story in &stories {
        let caption = caption_with(Some(story));
        if !caption.overflows() {
            return caption;
        }
    }
    if advice.is_some() { caption_with(None) } else { caption_with(stories.last()) }
}

/// The ways of saying how the position came about, the longest first.
fn stories(game: &Match) -> Vec<Entry> {
    if game.plies() == 0 {
        return Vec::new();
    }
    let mut stories = vec![Entry::new("Last", sentences::latest_moves(game), TEXT)];
    if !game.is_private() {
        stories.push(Entry::new("Last", Narration::of(game).sentence(game.plies() - 1), TEXT));
    }
    stories
}

/// Draws the sentences in panels beside the stage. Returns the room for the stage.
pub fn draw_beside(play: &Play, area: Rect, buf: &mut Buffer, context: &Context) -> Rect {
    let game = play.game();
    let side_width = (area.width * 3 / 10).min(48);
    let [stage, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let mut entries = match play.controller.phase() {
        Phase::Over(conclusion) => ResultEntries::of(play, conclusion, context).in_full(),
        _ => turn_entries(play, context),
    };
    if !play.is_over() && !has_running_bot(game) {
        // The rules come first, so that they stay still while the other panels grow and shrink.
        entries.insert(0, Entry::new("Rules", &game.variant().rules, QUIET));
    }

    let rest = side_panels(&entries, side, buf);
    if rest.height < 3 {
        return stage;
    }
    // In a game that is not a board game, a list of the moves would do a player's remembering for them.
    if has_running_bot(game) {
        draw_remarks(game, rest, buf);
    } else if game.kind().is_board_game() && game.plies() > 0 {
        draw_moves(game, rest, buf);
    }
    stage
}

fn turn_entries(play: &Play, context: &Context) -> Vec<Entry> {
    let game = play.game();
    let task = game.purpose().task().unwrap_or_default();
    let mut entries = vec![Entry::new("Goal", task, TEXT), sentences::now(play)];
    if !game.kind().is_board_game() {
        entries.push(Entry::new("Last", sentences::latest_moves(game), TEXT));
    }
    if let Some(advice) = sentences::advice(play, context) {
        entries.push(advice);
    } else if !play.is_watched() {
        let key = |action| context.session.config.keymap.name(action, game.board().controls().mode);
        let text = format!(
            "{} nudges, and then tells. {} turns the coach on or off.",
            key(Action::Hint),
            key(Action::Coach)
        );
        entries.push(Entry::new("Hint", text, QUIET));
    }
    entries
}

fn has_running_bot(game: &Match) -> bool {
    game.roster().bots().any(|bot| bot.has_program())
}

/// Draws as many of the last `lines` as fit.
fn draw_tail(mut lines: Vec<Line>, area: Rect, buf: &mut Buffer) {
    let excess = lines.len().saturating_sub(area.height.into());
    lines.drain(..excess);
    Paragraph::new(lines).render(area, buf);
}

/// The panel grows with the game, for as long as there is room.
fn draw_moves(game: &Match, area: Rect, buf: &mut Buffer) {
    let first_ply = game.plies().saturating_sub(area.height.into());
    let mut lines = Vec::new();
    for ply in first_ply..game.plies() {
        let is_among_last_two = ply + 2 >= game.plies();
        let style = if is_among_last_two { TEXT } else { QUIET };
        lines.extend(wrapped(
            &Narration::of(game).sentence(ply),
            style,
            area.width.saturating_sub(4),
        ));
    }
    let height = area.height.min(lines.len() as u16 + 2);
    draw_tail(lines, padded(panel("Moves", Rect { height, ..area }, buf), 1, 0), buf);
}

/// Draws the bots' latest remarks, each under the number of its move.
fn draw_remarks(game: &Match, area: Rect, buf: &mut Buffer) {
    let inside = padded(panel("Remarks", area, buf), 1, 0);
    let has_two_bots = game.roster().bots().count() == 2;
    let mut lines = Vec::new();
    for ply in 0..game.plies() {
        let played = game.played(ply);
        if !played.remarks.is_empty() {
            let heading = match game.turn_at(ply) {
                Some(seat) if has_two_bots => {
                    format!("{}. {}: {}", ply + 1, game.roster().name(seat), played.label)
                }
                _ => format!("{}. {}", ply + 1, played.label),
            };
            lines.extend(wrapped(&heading, ACCENT.bold(), inside.width));
            lines.extend(wrapped(&played.remarks.join("\n"), TEXT, inside.width));
        }
    }
    if lines.is_empty() {
        notice("Lines that the bot starts with # show here.", QUIET, inside, buf);
    }
    draw_tail(lines, inside, buf);
}
