//! Lays out the play screen's words: in rows under the stage, or in panels beside it.

use super::state::Play;
use super::words;
use crate::app::context::Context;
use crate::app::screens::caption::{Caption, Entry, side_panels};
use crate::play::Match;
use crate::ui::prelude::*;

/// The words in rows under the stage. Returns the room for the stage.
pub fn draw_below(play: &Play, area: Rect, buf: &mut Buffer, context: &Context) -> Rect {
    let game = &play.game;
    let caption = if let Some(ending) = &play.turn.ending {
        let mut entries = words::result(play, ending, context);
        if Caption::new(&entries, area).overflows() {
            let note = entries.remove(1);
            entries[0].text += &format!(" {}", note.text);
        }
        Caption::new(&entries, area)
    } else {
        let (call, advice) = (words::call(play), words::advice(play, context));
        let last = game.plies().checked_sub(1).filter(|_| !game.is_private());
        let lasts =
            [words::latest_moves(game)].into_iter().chain(last.map(|ply| game.sentence(ply)));
        let stories = match game.brief().filter(|_| game.plies() == 0) {
            Some(brief) => vec![Entry::new("Goal", brief, ADVICE)],
            None => lasts.map(|text| Entry::new("Last", text, TEXT)).collect(),
        };
        // Where there is too much to say, the story is cut short, and then gives way to any advice.
        let with = |story: Option<&Entry>| {
            Caption::new([&call].into_iter().chain(story).chain(&advice), area)
        };
        let fitting =
            stories.iter().map(|story| with(Some(story))).find(|caption| !caption.overflows());
        fitting.unwrap_or_else(|| with(stories.last().filter(|_| advice.is_none())))
    };
    let mut area = caption.draw(area, buf);
    if game.bot.is_some() {
        let side;
        [area, side] = area.layout(&Layout::horizontal([Fill(1), Length(area.width * 3 / 10)]));
        draw_remarks(game, side, buf);
    }
    area
}

/// The words in panels beside the stage. Returns the room for the stage.
pub fn draw_side(play: &Play, area: Rect, buf: &mut Buffer, context: &Context) -> Rect {
    let game = &play.game;
    let [stage, side] =
        area.layout(&Layout::horizontal([Fill(1), Length((area.width * 3 / 10).min(48))]));
    let entries = match &play.turn.ending {
        Some(ending) => words::result(play, ending, context),
        None => {
            let key = context.session.config.keymap.name(Action::Hint, game.controls().mode);
            let offer =
                if play.is_watched() { "" } else { &format!("{key} nudges, and then tells.") };
            let last = if game.kind.is_board_game {
                ""
            } else {
                &format!("{:1}", words::latest_moves(game))
            };
            vec![
                Entry::new("Goal", game.brief().unwrap_or_default(), TEXT),
                words::call(play),
                Entry::new("Last", last, TEXT),
                words::advice(play, context).unwrap_or(Entry::new("Hint", offer, QUIET)),
            ]
        }
    };
    let rest = side_panels(&entries, side, buf);
    match (&game.bot, game.kind.is_board_game) {
        _ if rest.height < 3 => {}
        (Some(_), _) => draw_remarks(game, rest, buf),
        (None, true) if game.plies() > 0 => draw_moves(game, rest, buf),
        // In other games, a list of the moves would do a player's remembering for them.
        (None, _) => {
            let inside = padded(panel("Rules", rest, buf), 1, 0);
            Paragraph::new(wrapped(&game.variant.rules, QUIET, inside.width)).render(inside, buf);
        }
    }
    stage
}

/// As many of the last `lines` as fit.
fn draw_tail(mut lines: Vec<Line>, area: Rect, buf: &mut Buffer) {
    lines.drain(..lines.len().saturating_sub(area.height.into()));
    Paragraph::new(lines).render(area, buf);
}

fn draw_moves(game: &Match, area: Rect, buf: &mut Buffer) {
    let area = padded(panel("Moves", area, buf), 1, 0);
    let first = game.plies().saturating_sub(area.height.into());
    let style = |ply| if ply + 2 >= game.plies() { TEXT } else { QUIET };
    let lines = |ply| wrapped(&game.sentence(ply), style(ply), area.width);
    draw_tail((first..game.plies()).flat_map(lines).collect(), area, buf);
}

/// The bot's latest remarks, under the number of their move.
fn draw_remarks(game: &Match, area: Rect, buf: &mut Buffer) {
    let (area, mut lines) = (padded(panel("Remarks", area, buf), 1, 0), Vec::new());
    for ply in (0..game.plies()).filter(|&ply| !game.played(ply).remarks.is_empty()) {
        let played = game.played(ply);
        lines.extend(wrapped(&format!("{}. {}", ply + 1, played.label), ACCENT.bold(), area.width));
        lines.extend(wrapped(&played.remarks.join("\n"), TEXT, area.width));
    }
    if lines.is_empty() {
        notice("Lines that the bot starts with # show here.", QUIET, area, buf);
    }
    draw_tail(lines, area, buf);
}
