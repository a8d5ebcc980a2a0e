//! Draws a word list that is being edited: its name and language, and a table of its words.

use super::state::{Column, Editor, WORD_ROWS};
use crate::prose::{capitalised, count};
use crate::ui::prelude::*;
use crate::words::reading::why_unplayable;
use crate::words::{Entry, Skipped};

const WIDEST: u16 = 100;
/// The columns at the left of a row, for its number and any cross.
const NUMBER_WIDTH: u16 = 6;

pub fn render(editor: &mut Editor, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = editor.kind.color;
    let page = page("Word list", "it is saved as you go", area, buf, ui);
    let rows = Layout::vertical([Length(5), Fill(1), Length(2)]);
    let [form, table, note] = page.centered_horizontally(Length(WIDEST)).layout(&rows);

    draw_note(editor, padded(note, 1, 0), buf);
    editor.form.render(panel("", form, buf), buf, ui);
    let title = count(editor.list.entries.len(), "word");
    draw_table(editor, indented(panel(&title, table, buf), 1), buf, ui);
}

/// Why an entry cannot be played, if it cannot.
fn problem_of(editor: &Editor, index: usize) -> Option<Skipped> {
    let entry = editor.list.entries.get(index).filter(|entry| **entry != Entry::default())?;
    why_unplayable(entry, editor.list.language)
}

fn draw_note(editor: &Editor, area: Rect, buf: &mut Buffer) {
    let index = editor.selection.index;
    // The word that has just been added is in the row above the new one.
    let judged = if editor.is_on_new_row() { index.saturating_sub(1) } else { index };

    let note = if let Some(failure) = &editor.save_failure {
        paragraph(&format!("✗ {}.", capitalised(failure)), BAD.bold(), area)
    } else if editor.form.has_focus {
        editor.form.note(area)
    } else if let Some(problem) = problem_of(editor, judged) {
        let text = format!("Row {} {problem}, so it will not be played.", judged + 1);
        paragraph(&text, if problem.reason.is_a_loss() { BAD.bold() } else { QUIET }, area)
    } else if editor.list.entries.is_empty() {
        paragraph(
            "Type a word and press Enter, or paste a whole list. A clue is optional.",
            QUIET,
            area,
        )
    } else if editor.is_on_new_row() {
        paragraph("Type the next word, or press Enter if that is all.", QUIET, area)
    } else {
        paragraph("Type or erase to change this row.", QUIET, area)
    };
    note.render(area, buf);
}

fn draw_table(editor: &mut Editor, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let [headings, rows] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let word_width = (area.width / 3).min(34);
    let cells = Layout::horizontal([Length(NUMBER_WIDTH), Length(word_width), Fill(1)]);

    let [_, word_heading, clue_heading] = indented(headings, 2).layout(&cells);
    Span::styled("Word", ACCENT.bold()).render(word_heading, buf);
    Span::styled("Clue", ACCENT.bold()).render(clue_heading, buf);

    let has_focus = !editor.form.has_focus;
    let mut selection = editor.selection;
    let line = |index: usize, columns: u16| {
        let Entry { word, clue } = editor.entry(index);
        let number = if index < editor.list.entries.len() {
            (index + 1).to_string()
        } else {
            "+".to_owned()
        };
        let (mark, style) = match problem_of(editor, index) {
            Some(problem) if problem.reason.is_a_loss() => ("✗", BAD),
            Some(_) => (" ", QUIET),
            None => (" ", STRONG),
        };
        let word = clipped(word, word_width - 2);
        let padding = " ".repeat(usize::from(word_width - width(&word)));
        Text::from(Line::from(vec![
            Span::styled(format!("{:>3} ", &number[number.len().saturating_sub(3)..]), QUIET),
            Span::styled(format!("{mark} {word}"), style),
            Span::raw(padding + &clipped(clue, columns.saturating_sub(NUMBER_WIDTH + word_width))),
        ]))
    };
    let list = ScrollList::new(editor.row_count(), &mut selection, line);
    list.in_group(WORD_ROWS).focused(has_focus).render(rows, buf, ui);
    editor.selection = selection;

    if has_focus {
        let [_, word_cell, clue_cell] = selection.area.layout(&cells);
        let entry = editor.entry(selection.index);
        let (text, cell) = match editor.column {
            Column::Word => (&entry.word, word_cell),
            Column::Clue => (&entry.clue, clue_cell),
        };
        let cell = Rect { width: cell.width.saturating_sub(1), ..cell };
        fill(" ", QUIET.underlined(), cell, buf);
        TextField::new(text.as_str()).render(cell, buf, ui);
    }
}
