//! Draws the records.

use std::time::Duration;

use super::{Stats, TABS};
use crate::app::Context;
use crate::game::Value;
use crate::play::{Catalog, GameKind};
use crate::prose::{count, minutes, wrap};
use crate::storage::{Counts, HighScore, Played};
use crate::ui::widgets::{chart, list_row, page, panel, share_bar, sheet, value_mark};
use crate::ui::{Action, Area, Canvas, Hue, Ink, Input};

/// The heading and the width of each column of the results.
const COLUMNS: [(&str, i32); 6] =
    [("played", 7), ("won", 5), ("drawn", 6), ("lost", 5), ("streak", 7), ("best", 5)];

impl Stats {
    pub(super) fn draw_page(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.session.catalog;
        canvas.accent = self.game(catalog).map_or(Hue::Cyan, |cabinet| cabinet.hue());

        let mut page = sheet(canvas, area, "Stats", "your results, high scores and recent games");
        let tabs = match page.h {
            ..22 => page.cut_top(1),
            22..30 => page.cut_top(2).last_row(),
            30.. => page.cut_top(2).row(0),
        };
        self.draw_tabs(canvas, tabs, catalog);
        let mut left = page.cut_left(if page.w >= 80 { (page.w * 3 / 5).max(55) } else { 42 });
        self.draw_results(canvas, &mut left, catalog);
        let scores =
            panel(canvas, left, if self.tab == 0 { "Personal bests" } else { "High scores" });
        self.draw_scores(canvas, scores, catalog);
        self.draw_recent(canvas, page, catalog);
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Area, catalog: Catalog) {
        let titles: Vec<&str> =
            ["All"].into_iter().chain(catalog.iter().map(|cabinet| cabinet.info().title)).collect();
        let width: i32 = titles.iter().map(|title| Canvas::width(title) + 2).sum();
        if width > area.w {
            let label = canvas.centred(area, &format!("‹ {} ›", titles[self.tab]), Ink::FOCUS);
            return canvas.target(label, Input::Action(Action::Right));
        }
        let mut row = area.centre(width, 1);
        for (tab, title) in titles.into_iter().enumerate() {
            let spot = row.cut_left(Canvas::width(title) + 2);
            if tab == self.tab {
                canvas.left(spot, &format!("‹{title}›"), Ink::FOCUS);
            } else {
                canvas.left(spot, &format!(" {title} "), Ink::TEXT);
            }
            canvas.target(spot, Input::ClickIn(TABS, tab));
        }
    }

    /// A row for each game, or for each opponent of one game.
    fn results(&self, catalog: Catalog) -> Vec<(&str, Hue, Counts)> {
        let Some(cabinet) = self.game(catalog) else {
            let total =
                |c: &dyn GameKind| (c.info().title, c.hue(), self.records.total(c.info().id));
            return catalog.iter().map(total).collect();
        };
        let opponents = self.records.games.get(cabinet.info().id).into_iter().flatten();
        opponents.map(|(name, &counts)| (name.as_str(), cabinet.hue(), counts)).collect()
    }

    /// Draws at the top of `area`, and cuts that off.
    fn draw_results(&self, canvas: &mut Canvas, area: &mut Area, catalog: Catalog) {
        let results = self.results(catalog);
        let spacing = if area.h >= 28 { 2 } else { 1 };
        let height = results.len().max(1) as i32 * spacing + 2 + spacing;
        let mut table = panel(canvas, area.cut_top(height), "Results");
        let columns = &COLUMNS[..if table.w >= 51 { 6 } else { 4 }];
        let draw_cells = |canvas: &mut Canvas, row: &mut Area, cells: [String; 6], ink| {
            for (cell, &(_, width)) in cells.iter().zip(columns).rev() {
                canvas.right(row.cut_right(width), cell, ink);
            }
        };
        let headings = COLUMNS.map(|(heading, _)| heading.to_owned());
        draw_cells(canvas, &mut table.cut_top(spacing).row(0), headings, Ink::QUIET);
        for (label, hue, Counts { played, won, lost, drawn, streak, best_streak }) in results {
            let mut row = table.cut_top(spacing).row(0);
            let cells = [played, won, drawn, lost, streak, best_streak].map(|n| n.to_string());
            draw_cells(canvas, &mut row, cells, Ink::TEXT);
            canvas.left(row.cut_left(row.w.min(16)), label, Ink::hue(hue).bold());
            if row.w >= 8 {
                share_bar(canvas, row.inset(1, 0), [won, drawn, lost]);
            }
        }
    }

    /// For all games, each variant's best; for one game, its whole lists.
    fn draw_scores(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let tables =
            self.records.score_tables().filter(|table| self.shows(&table[0].game, catalog));
        let tables: Vec<_> =
            tables.filter_map(|table| Some((table, catalog.find(&table[0].game)?))).collect();
        if tables.is_empty() {
            draw_absence(canvas, area, "Win without a hint or an undo to set a record.");
        }
        let gap = i32::from(area.h >= 14);
        let mut canvas = canvas.within(area);
        for (table, cabinet) in tables {
            let info = cabinet.info();
            let all = self.tab == 0;
            let title = if all {
                format!("{}: {}", info.title, table[0].variant)
            } else {
                table[0].variant.clone()
            };
            for line in wrap(&title, area.w as usize) {
                canvas.left(area.cut_top(1), &line, Ink::hue(cabinet.hue()).bold());
            }
            for HighScore { score, millis, name, date, .. } in
                &table[..if all { 1 } else { table.len() }]
            {
                let mut row = area.cut_top(1);
                canvas.right(row.cut_right(11), &date.to_string(), Ink::QUIET);
                let time = minutes(Duration::from_millis(*millis));
                canvas.left(
                    row,
                    &format!(" {:<11}{time:>5}  {name}", count(*score, info.measure.unit)),
                    Ink::TEXT,
                );
            }
            area.cut_top(gap);
        }
    }

    fn draw_recent(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let recent = self.recent(catalog);
        let graph = panel(canvas, area.cut_top((area.h / 4).max(5) | 1), "Form");
        let height =
            |played: &&Played| Some(f32::from(played.result as u8) - f32::from(Value::Draw as u8));
        let results: Vec<_> = recent.iter().take(graph.w as usize / 2).rev().map(height).collect();
        if results.is_empty() {
            draw_absence(canvas, graph, "No results yet.");
        } else {
            chart(canvas, graph, &results, results.len().checked_sub(self.focus + 1));
        }

        let mut list = panel(canvas, area, "Recent games").inset(-1, 0);
        if recent.is_empty() {
            draw_absence(canvas, list, "None yet.");
        }
        for index in page(recent.len(), self.focus, list.h) {
            let played = recent[index];
            let focused = index == self.focus;
            let mut row = list_row(canvas, list.cut_top(1), index, focused);
            let (mark, ink) = value_mark(Some(played.result));
            canvas.left(row.cut_left(2), mark, ink);
            if row.w >= 22 {
                row.cut_right(1);
                canvas.right(
                    row.cut_right(7),
                    &played.date.strftime("%-d %b").to_string(),
                    Ink::QUIET,
                );
            }
            let title = catalog.title(&played.game);
            let name = if self.tab > 0 {
                played.opponent.clone()
            } else if row.w >= 26 {
                format!("{title}, {}", played.opponent)
            } else {
                title.to_owned()
            };
            canvas.left(
                row,
                &(name + if played.assisted { "*" } else { "" }),
                if focused { Ink::FOCUS } else { Ink::TEXT },
            );
        }
    }
}

/// Says in the middle of an empty panel what will be there.
fn draw_absence(canvas: &mut Canvas, area: Area, text: &str) {
    let lines = wrap(text, area.w.max(1) as usize).len() as i32;
    canvas.paragraph(&mut area.at_most(area.w, lines), text, Ink::QUIET);
}
