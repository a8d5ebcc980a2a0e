//! Draws a review: the board, the list of moves, the graph, and the words about one move.

use super::state::ReviewScreen;
use crate::app::context::Context;
use crate::app::screens::caption::{Caption, Entry};
use crate::app::screens::stage;
use crate::play::{Match, Moment, Narration, Review};
use crate::prose::capitalised;
use crate::ui::prelude::*;

pub fn render(
    screen: &mut ReviewScreen,
    area: Rect,
    buf: &mut Buffer,
    ui: &mut Ui,
    context: &Context,
) {
    let game = &screen.game;
    ui.accent = game.kind().color;
    let result = Narration::of(game).headline().unwrap_or("Unfinished.".to_owned());
    let area = header("Review", &format!("{} · {result}", game.kind().info.title), area, buf);
    let area = Caption::new(&caption_entries(screen, context), area).draw(area, buf);

    let extra_width = if area.width >= 76 { 4 } else { 0 };
    let side_width = (area.width / 4).clamp(20, 46) + extra_width;
    let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    // The graph's height is odd, so that a draw has the middle row.
    let graph_height = (side.height * 2 / 5 - 1).max(5) / 2 * 2 + 1;
    let [moves, graph] = side.layout(&Layout::vertical([Fill(1), Length(graph_height)]));

    // A click on the board is no move here, so the board's clickable places are thrown away.
    let pins = screen.pins();
    let moment = Moment { pins, ..Moment::still(screen.ply_on_board()) };
    stage::draw(game, moment, board, buf, &mut Ui::new(ui.glyphs));
    if screen.reason().is_some_and(|reason| reason.is_decisive && reason.pins.len() > 1) {
        let legend = " 1 2 3: next moves  !: decisive ";
        label(legend, QUIET, row(padded(board, 1, 0), board.height - 1), buf);
    }
    draw_graph(screen, graph, buf);
    draw_moves(screen, panel("Moves", moves, buf), buf, ui);
}

fn caption_entries(screen: &ReviewScreen, context: &Context) -> Vec<Entry> {
    let ReviewScreen { game, review, .. } = screen;
    let verdict = review.verdict.clone().unwrap_or_else(|| {
        let judged = review.judgements.iter().flatten().count();
        format!("Judging the moves: {judged} of {}…", game.plies())
    });
    let Some(ply) = screen.ply() else {
        let rules = Entry::new("Rule", &game.variant().rules, QUIET);
        return vec![Entry::new("Game", verdict, STRONG), rules];
    };

    let is_turning_point = review.turning_point == Some(ply);
    let mut entries = vec![match review.mistake(ply) {
        Some(_) if is_turning_point => Entry::new("Move", &verdict, BAD.bold()),
        Some(mistake) => {
            let label = capitalised(&game.played(ply).label);
            Entry::new("Move", format!("{label} {mistake}."), BAD.bold())
        }
        None => Entry::new("Move", Narration::of(game).sentence(ply), STRONG),
    }];
    if let Some(judgement) = review.judgement(ply) {
        let reason = screen.reason().map_or("", |reason| &reason.text);
        entries.push(Entry::new("Why", format!("{} {reason}", judgement.note).trim(), TEXT));
    }
    let is_last_move = ply + 1 == game.plies();
    let card = if is_last_move { review.report_card(game) } else { None };
    match screen.better_move() {
        Some(better) if screen.is_better_move_wanted => {
            entries.push(Entry::new("Best", better, GOOD.bold()));
        }
        Some(_) if screen.retry_ply().is_some() => {
            let retry = context.key(Action::Choose);
            let show = context.key(Action::Hint);
            let text = format!("{retry} tries again from here; {show} shows the better move.");
            entries.push(Entry::new("Next", text, ADVICE));
        }
        // At the turning point, the verdict has been given already.
        _ if is_turning_point || card.is_some() => {}
        _ => entries.push(Entry::new("Game", verdict, ADVICE)),
    }
    entries.push(Entry::new("End", card.unwrap_or_default(), ADVICE));
    entries
}

fn draw_moves(screen: &mut ReviewScreen, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let ReviewScreen { game, review, selection, .. } = screen;
    let focus = selection.index;
    let item = |row: usize, columns: u16| match row.checked_sub(1) {
        Some(ply) => Text::from(move_line(game, review, ply, row == focus, columns)),
        None => Text::from(Span::styled("start", if row == focus { FOCUS } else { QUIET })),
    };
    let row_count = game.plies() + 1;
    let gap = if usize::from(area.height) >= 2 * row_count { 1 } else { 0 };
    let [_, list] = area.layout(&Layout::vertical([Length(gap), Fill(1)]));
    ScrollList::new(row_count, selection, item).rows(1, gap).render(list, buf, ui);
}

/// The move's number, its label and its mark. The opponent's moves are indented.
fn move_line(
    game: &Match,
    review: &Review,
    ply: usize,
    is_focused: bool,
    columns: u16,
) -> Line<'static> {
    let is_own = game.turn_at(ply) == Some(game.roster().host);
    let number = format!("{:<1$}", ply + 1, if is_own { 4 } else { 6 });
    let room = columns.saturating_sub(width(&number) + 2);
    let label = clipped(&game.played(ply).label, room);
    let padding = " ".repeat((room + 1 - width(&label)).into());
    let style = if is_focused {
        FOCUS
    } else if is_own {
        STRONG
    } else {
        TEXT
    };
    let mark = match review.judgement(ply) {
        None => Span::styled("·", QUIET),
        Some(judgement) if judgement.mistake.is_some() => Span::styled("✗", BAD.bold()),
        Some(_) => Span::default(),
    };
    Line::from(vec![
        Span::styled(number, QUIET),
        Span::styled(label, style),
        Span::raw(padding),
        mark,
    ])
}

/// Draws how the host stood at the start, and after each move.
fn draw_graph(screen: &ReviewScreen, area: Rect, buf: &mut Buffer) {
    let ReviewScreen { game, review, selection, .. } = screen;
    let host = game.roster().host;
    let title = format!("Outlook for {}", game.roster().name_in_sentence(host));
    let inside = panel(&clipped(&title, area.width - 5), area, buf);

    let values = review.outlook(game);
    let is_exact = game.kind().is_board_game();
    let scale = if is_exact { ["win", "draw", "loss"] } else { ["good", "even", "bad"] };
    SwingChart { values: &values, marked: Some(selection.index), scale }.render(inside, buf);
}
