//! Draws the explored position, beside a table of its moves.

use ratatui::widgets::{Row, Table};

use super::state::{Explore, LIST_GROUP};
use crate::app::screens::caption::{Caption, Entry};
use crate::app::screens::stage;
use crate::game::Weight;
use crate::games::value_mark;
use crate::play::{LabelledMove, Marks, Moment, Narration};
use crate::prose::{capitalised, list};
use crate::ui::prelude::*;

/// When `weighted` likes more moves than this equally well, they are counted rather than named.
const MOST_NAMED: usize = 4;

pub fn render(explore: &mut Explore, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let game = &explore.game;
    ui.accent = game.kind().color;
    let subtitle = format!("{} · {}", game.kind().info.title, game.variant().name);
    let area = header("Explore", &subtitle, area, buf);
    let area = Caption::new(&[story(explore), comment(explore)], area).draw(area, buf);

    explore.label_width = explore.label_width.max(widest_label(&explore.moves));
    // In the smallest window, short labels leave the board a little more.
    let widest_side = (area.width / 2 - 11 + explore.label_width.min(10)).min(46);
    let side_width = (explore.label_width + 24).max(area.width / 3).min(widest_side);
    let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    draw_moves(explore, side, buf, ui);

    let game = &explore.game;
    let shows_cursor = explore.time_to_next_move.is_none() && game.ending().is_none();
    let moment = Moment { shows_cursor, marks: explore.marks, ..Moment::still(game.plies()) };
    stage::draw(game, moment, board, buf, ui);
}

/// What has just happened.
fn story(explore: &Explore) -> Entry {
    if let Some(reason) = &explore.refusal {
        return Entry::new("No", reason, BAD.bold());
    }
    match explore.game.plies() {
        0 => Entry::new("Now", "Play both sides, and see what each move is worth.", TEXT),
        plies => Entry::new("Last", Narration::of(&explore.game).sentence(plies - 1), TEXT),
    }
}

/// What stands out in the position: the result, the move that `weighted` makes, or the best move.
fn comment(explore: &Explore) -> Entry {
    if let Some(headline) = Narration::of(&explore.game).headline() {
        return Entry::new("End", headline, STRONG);
    }
    let text = if explore.marks == Marks::Weights
        && let Some(choice) = choice_of_weighted(&explore.moves)
    {
        choice
    } else if let Some(best) = explore.moves.first() {
        format!("{}: {}.", capitalised(&best.label), best.details.why())
    } else {
        "Thinking…".to_owned()
    };
    Entry::new("Best", text, STRONG)
}

fn choice_of_weighted(moves: &[LabelledMove]) -> Option<String> {
    let is_first_choice =
        |listed: &&LabelledMove| weight_of(listed).is_some_and(|weight| weight.is_first_choice);
    let choices: Vec<&LabelledMove> = moves.iter().filter(is_first_choice).collect();
    let rule = weight_of(choices.first()?)?.rule;
    let names = if choices.len() <= MOST_NAMED {
        list(choices.iter().map(|choice| &choice.label), "or")
    } else {
        format!("any of {} moves", choices.len())
    };
    Some(format!("weighted plays {names} ({rule})."))
}

fn weight_of(listed: &LabelledMove) -> Option<&Weight<String>> {
    listed.details.weight.as_ref()
}

fn widest_label(moves: &[LabelledMove]) -> u16 {
    moves.iter().map(|listed| width(&listed.label)).max().unwrap_or(0)
}

fn draw_moves(explore: &mut Explore, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let shows_weights = explore.marks == Marks::Weights;
    let progress = Line::styled(if explore.has_every_detail { "" } else { " thinking… " }, ACCENT);
    let frame = titled(if shows_weights { "Weights" } else { "Moves" });
    frame.title_bottom(progress.right_aligned()).render(area, buf);

    let legend = if shows_weights { Vec::new() } else { legend(area.width - 4) };
    let rows = Layout::vertical([Fill(1), Length(legend.len() as u16)]);
    let [inside, legend_area] = padded(area, 1, 1).layout(&rows);
    Paragraph::new(legend).render(padded(legend_area, 1, 0), buf);
    // The first row has the headings.
    explore.scroll.fit(explore.moves.len(), inside.height.saturating_sub(1));
    let first = explore.scroll.first;
    let table = if shows_weights {
        weights_table(&explore.moves, first, inside.width)
    } else {
        values_table(&explore.moves[first..])
    };
    Widget::render(table, padded(inside, 1, 0), buf);
    explore.scroll.render(inside, buf);

    for (index, row) in (first..explore.moves.len()).zip(inside.rows().skip(1)) {
        ui.on_click(row, Input::ClickIn(LIST_GROUP, index));
    }
    ui.focus(inside);
}

/// What the columns of the values mean.
fn legend(columns: u16) -> Vec<Line<'static>> {
    let in_full = ["ends: moves until the end", "traps: replies that are wrong"];
    let in_brief = ["ends: moves to go", "traps: bad replies"];
    let lines = if in_full.iter().all(|line| width(line) <= columns) { in_full } else { in_brief };
    lines.map(|line| Line::from(Span::styled(line, QUIET))).into()
}

fn values_table(moves: &[LabelledMove]) -> Table<'static> {
    let rows = moves.iter().map(|LabelledMove { label, details }| {
        Row::new([
            value_mark(details.rating.value) + Span::raw(format!(" {label}")),
            number(details.distance.map(|distance| distance.to_string())),
            number(details.traps.map(|traps| format!("{}/{}", traps.losing, traps.replies))),
        ])
    });
    Table::new(rows, [Fill(1), Length(4), Length(5)]).header(Row::new(["", "ends", "traps"]).dim())
}

/// The columns are as wide as all the moves need, whichever is the `first` that shows.
fn weights_table(moves: &[LabelledMove], first: usize, columns: u16) -> Table<'static> {
    let label_width = widest_label(moves);
    let weights = moves.iter().filter_map(weight_of);
    let number_width = weights.map(|weight| width(&weight.weight.to_string())).fold(4, u16::max);
    let rule_width = columns.saturating_sub(label_width + number_width + 4);

    let mut rows = Vec::new();
    for listed in &moves[first..] {
        let weight = weight_of(listed);
        let is_first_choice = weight.is_some_and(|weight| weight.is_first_choice);
        let style = if is_first_choice { ACCENT.bold() } else { TEXT };
        rows.push(Row::new([
            Line::from(Span::styled(listed.label.clone(), style)),
            number(weight.map(|weight| weight.weight.to_string())),
            Line::from(clipped(weight.map_or("", |weight| weight.rule), rule_width)),
        ]));
    }
    let widths = [Length(label_width), Length(number_width), Fill(1)];
    Table::new(rows, widths).header(Row::new(["", "", "rule"]).dim())
}

/// A number in a table, or a dot while it is unknown.
fn number(text: Option<String>) -> Line<'static> {
    Line::from(text.unwrap_or("·".to_owned())).right_aligned()
}
