//! Draws an import: the file's first rows as a table, the options, and the words that they give.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::Path;

use ratatui::widgets::{Row as TableRow, Table};

use super::fields::Part;
use super::state::{Import, PROBLEM_ROWS};
use crate::app::screens::lists::preview;
use crate::ui::prelude::*;
use crate::words::reading::{ClueColumn, Reading, Shape, WordColumns};

/// The options need this many rows, with their frame.
const OPTIONS_HEIGHT: u16 = 10;
const NARROWEST_COLUMN: u16 = 9;
const COLUMN_GAP: u16 = 2;

pub fn render(import: &mut Import, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = import.kind.color;
    let page = page("Import", "check the words, and correct the guess", area, buf, ui);
    let [body, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
    let lower_height = (body.height * 3 / 5).max(OPTIONS_HEIGHT);
    let [table, lower] = body.layout(&Layout::vertical([Fill(1), Length(lower_height)]));
    let options_width = (lower.width * 2 / 5).max(if lower.width >= 76 { 42 } else { 37 });
    let [options, results] = lower.layout(&Layout::horizontal([Length(options_width), Fill(1)]));

    let file_name = import.file.as_deref().and_then(Path::file_name);
    let file_name = file_name.map_or("What you pasted".into(), OsStr::to_string_lossy);
    let inside = padded(panel(&clipped(&file_name, table.width - 6), table, buf), 1, 0);
    match &import.failure {
        Some(failure) => notice(failure, BAD.bold(), inside, buf),
        None if import.is_stale && import.reading.first_rows.is_empty() => {
            notice("Reading…", QUIET, inside, buf)
        }
        None => draw_table(&import.reading, inside, buf),
    }

    draw_note(import, padded(note, 1, 0), buf);
    import.form.render(panel("Options", options, buf), buf, ui);

    let problem_count = import.problems().len();
    let most_rows = usize::from(results.height / 2);
    let problems_height =
        if problem_count == 0 { 0 } else { (problem_count + 2).min(most_rows) as u16 };
    let [words, problems] = results.layout(&Layout::vertical([Fill(1), Length(problems_height)]));
    preview::draw(&import.reading.list, &[], words, buf);
    if problem_count > 0 {
        let title = format!("{problem_count} cannot be played");
        draw_problems(import, panel(&title, problems, buf), buf, ui);
    }
}

/// Draws why an entry cannot be played, or a doubt about the guess, or the help for an option.
fn draw_note(import: &Import, area: Rect, buf: &mut Buffer) {
    let problem = import.problems().get(import.selection.index).map(|problem| problem.why);
    let doubts = &import.reading.list.doubts;
    let doubt = doubts.iter().find(|doubt| doubt.is_about_shape).or(doubts.first());
    let is_on_keep = import.form.focused().id == Part::Keep && import.form.error.is_none();

    let note = match (problem, doubt) {
        (Some(why), _) if !import.form.has_focus => paragraph(
            &format!("Line {} {why}. Type what it should be.", why.line),
            BAD.bold(),
            area,
        ),
        (_, Some(doubt)) if is_on_keep => paragraph(
            &format!("! {}. If the words look wrong, change the options.", doubt.cause),
            ADVICE,
            area,
        ),
        _ => import.form.note(area),
    };
    note.render(area, buf);
}

fn draw_table(reading: &Reading, area: Rect, buf: &mut Buffer) {
    let shape = &reading.shape;
    // The last row of the header stays in view, however many there are.
    let first_row = shape.header_rows.saturating_sub(2);
    let rows: Vec<_> =
        reading.first_rows.iter().enumerate().skip(first_row).take(area.height.into()).collect();
    let columns = visible_columns(shape, reading.column_count(), area.width);

    let mut widths: Vec<u16> = Vec::new();
    for column in columns.clone() {
        let widest = rows.iter().map(|(_, row)| width(row.cell(column))).max().unwrap_or(0);
        widths.push(widest.max(width(&heading_of(shape, column))).min(area.width));
    }
    narrow_to_fit(&mut widths, area.width);

    let mut table_rows = Vec::new();
    for (index, row) in rows {
        let cells = columns.clone().zip(&widths).map(|(column, &width)| {
            let style = if index < shape.header_rows {
                QUIET.crossed_out()
            } else {
                style_of(shape, column)
            };
            Span::styled(clipped(row.cell(column), width), style)
        });
        table_rows.push(TableRow::new(cells));
    }
    let headings = columns.map(|column| {
        let is_used = style_of(shape, column) != QUIET;
        Span::styled(heading_of(shape, column), if is_used { FOCUS } else { QUIET })
    });
    let table =
        Table::new(table_rows, widths).header(TableRow::new(headings)).column_spacing(COLUMN_GAP);
    Widget::render(table, area, buf);
}

/// As many columns as fit, with the word's among them, and the clue's if it is near.
fn visible_columns(shape: &Shape, count: usize, width: u16) -> Range<usize> {
    let room = usize::from(width / (NARROWEST_COLUMN + COLUMN_GAP)).max(1);
    let word = match &shape.words {
        WordColumns::These(columns) => columns.first().copied().unwrap_or(0),
        WordColumns::All => 0,
    };
    let last_wanted = match shape.clue {
        ClueColumn::At(clue) if clue < count => word.max(clue),
        _ => word,
    };
    let first = (last_wanted + 1).saturating_sub(room);
    first..count.min(first + room)
}

/// Takes from the widest column until they all fit.
fn narrow_to_fit(widths: &mut [u16], room: u16) {
    let total =
        |widths: &[u16]| widths.iter().map(|&width| u32::from(width + COLUMN_GAP)).sum::<u32>();
    while total(widths) > u32::from(room + COLUMN_GAP)
        && let Some(widest) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
}

fn heading_of(shape: &Shape, column: usize) -> String {
    let number = column + 1;
    if shape.words.has(column) {
        format!(" {number} word ")
    } else if shape.clue == ClueColumn::At(column) {
        format!(" {number} clue ")
    } else {
        number.to_string()
    }
}

fn style_of(shape: &Shape, column: usize) -> Style {
    if shape.words.has(column) {
        STRONG
    } else if shape.clue == ClueColumn::At(column) {
        TEXT
    } else {
        QUIET
    }
}

fn draw_problems(import: &mut Import, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let mut selection = import.selection;
    let problems = import.problems();
    let line = |index: usize, columns: u16| {
        let problem = problems[index];
        let word = clipped(&problem.entry.word, columns);
        let reason = clipped(&format!("  {}", problem.why.reason), columns - width(&word));
        Text::from(Span::styled(word, BAD) + Span::styled(reason, QUIET))
    };
    let list = ScrollList::new(problems.len(), &mut selection, line);
    list.in_group(PROBLEM_ROWS).focused(!import.form.has_focus).render(area, buf, ui);
    import.selection = selection;

    if let Some(draft) = &import.draft {
        Clear.render(selection.area, buf);
        draft.render(selection.area, buf, ui);
    }
}
