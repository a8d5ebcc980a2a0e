//! The rows of the tables in a Markdown page. The text around them is passed over.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::row::Row;

/// Only the first table's header is among the rows, so that several tables read as one.
pub fn rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut cells: Vec<String> = Vec::new();
    let mut line = 1;
    let mut counted_up_to = 0;

    for (event, place) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                line += text[counted_up_to..place.start].matches('\n').count() as u32;
                counted_up_to = place.start;
                cells.clear();
            }
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::Text(piece) | Event::Code(piece) => add_to_last(&mut cells, &piece),
            Event::InlineHtml(tag) if tag.starts_with("<br") => add_to_last(&mut cells, " "),
            Event::End(TagEnd::TableHead) if rows.is_empty() => {
                rows.push(Row { is_header: true, ..Row::new(line, std::mem::take(&mut cells)) });
            }
            Event::End(TagEnd::TableRow) if cells.iter().any(|cell| !cell.is_empty()) => {
                rows.push(Row::new(line, std::mem::take(&mut cells)));
            }
            _ => {}
        }
    }
    rows
}

fn add_to_last(cells: &mut [String], text: &str) {
    if let Some(cell) = cells.last_mut() {
        cell.push_str(text);
    }
}
