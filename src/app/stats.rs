//! The player's records, for all games or for one, and the recent games to review.

use std::time::Duration;

use super::Context;
use super::review::ReviewScreen;
use super::screen::{Screen, Topic, Transition};
use crate::arcade::{Cabinet, Catalog};
use crate::engine::Value;
use crate::prose::{count, minutes, wrap};
use crate::store::{Counts, HighScore, Played, Records};
use crate::tui::widgets::{chart, list_row, page, panel, sheet, stepped, value_mark};
use crate::tui::{Action, Area, Canvas, Hue, Ink, Input, KeyHint};

/// The group of the tabs, for clicks.
const TABS: usize = 0;

pub struct Stats {
    records: Records,
    /// 0 is all games; then one for each.
    tab: usize,
    focus: usize,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        Self { records: context.sitting.store.records(), tab: 0, focus: 0 }
    }

    fn game(&self, catalog: Catalog) -> Option<&'static dyn Cabinet> {
        catalog.iter().nth(self.tab.checked_sub(1)?)
    }

    fn shows(&self, game: &str, catalog: Catalog) -> bool {
        self.game(catalog).is_none_or(|cabinet| cabinet.info().id == game)
    }

    fn recent(&self, catalog: Catalog) -> Vec<&Played> {
        self.records.recent.iter().filter(|played| self.shows(&played.game, catalog)).collect()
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
            canvas.left(
                spot,
                &if tab == self.tab { format!("‹{title}›") } else { format!(" {title} ") },
                if tab == self.tab { Ink::FOCUS } else { Ink::TEXT },
            );
            canvas.target(spot, Input::ClickIn(TABS, tab));
        }
    }

    fn draw_results(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let rows: Vec<(&str, Counts)> = match self.game(catalog) {
            None => catalog
                .iter()
                .map(|cabinet| (cabinet.info().title, self.records.total(cabinet.info().id)))
                .collect(),
            Some(cabinet) => {
                let opponents = self.records.games.get(cabinet.info().id).into_iter().flatten();
                opponents.map(|(name, &counts)| (name.as_str(), counts)).collect()
            }
        };
        let wide = area.w >= 51;
        let mut draw_row = |label: &str, cells: [String; 6], ink: Ink| {
            let mut row = area.cut_top(1);
            for (cell, width) in
                cells.iter().zip([7, 5, 6, 5, 8, 5]).take(if wide { 6 } else { 4 }).rev()
            {
                canvas.right(row.cut_right(width), cell, ink);
            }
            canvas.left(row, label, ink);
        };
        draw_row(
            "",
            ["played", "won", "drawn", "lost", "streak", "best"].map(String::from),
            Ink::QUIET,
        );
        for (label, Counts { played, won, lost, drawn, streak, best_streak }) in rows {
            draw_row(
                label,
                [played, won, drawn, lost, streak, best_streak].map(|number| number.to_string()),
                Ink::TEXT,
            );
        }
    }

    /// For all games, each variant's best; for one game, its whole lists.
    fn draw_scores(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let tables =
            self.records.score_tables().filter(|table| self.shows(&table[0].game, catalog));
        let tables: Vec<_> =
            tables.filter_map(|table| Some((table, catalog.find(&table[0].game)?))).collect();
        if tables.is_empty() {
            canvas.paragraph(
                &mut area,
                "\nWin without a hint or an undo to set a record.",
                Ink::QUIET,
            );
        }
        let mut canvas = canvas.within(area);
        for (table, cabinet) in tables {
            let (info, all) = (cabinet.info(), self.tab == 0);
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
        }
    }

    fn draw_recent(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let recent = self.recent(catalog);
        let graph = panel(canvas, area.cut_top(if area.h >= 28 { 7 } else { 5 }), "Form");
        let height =
            |played: &&Played| Some(f32::from(played.result as u8) - f32::from(Value::Draw as u8));
        let results: Vec<_> = recent.iter().take(graph.w as usize / 2).rev().map(height).collect();
        chart(canvas, graph, &results, results.len().checked_sub(self.focus + 1));

        let mut list = panel(canvas, area, "Recent games").inset(-1, 0);
        if recent.is_empty() {
            canvas.paragraph(&mut list, "\nNone yet.", Ink::QUIET);
        }
        for index in page(recent.len(), self.focus, list.h) {
            let (played, focused) = (recent[index], index == self.focus);
            let mut row = list_row(canvas, list.cut_top(1), index, focused);
            let (mark, ink) = value_mark(Some(played.result));
            canvas.left(row.cut_left(2), mark, ink);
            if row.w >= 22 {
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

impl Screen for Stats {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.sitting.catalog;
        canvas.accent = self.game(catalog).map_or(Hue::Cyan, |cabinet| cabinet.hue());

        let mut page =
            sheet(canvas, area, ["Stats", "your results, high scores and recent games"], (116, 31));
        self.draw_tabs(canvas, page.cut_top(1), catalog);
        let mut left = page.cut_left(if page.w >= 80 { (page.w / 2).max(55) } else { 40 });
        let results = panel(canvas, left.cut_top(catalog.0.len().max(6) as i32 + 3), "Results");
        self.draw_results(canvas, results, catalog);
        let scores =
            panel(canvas, left, if self.tab == 0 { "Personal bests" } else { "High scores" });
        self.draw_scores(canvas, scores, catalog);
        self.draw_recent(canvas, page, catalog);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (catalog, tabs) = (context.sitting.catalog, context.sitting.catalog.0.len() + 1);
        match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (_, Some((0, down))) => {
                self.focus = stepped(self.focus, down, self.recent(catalog).len())
            }
            (_, Some((across, _))) => (self.tab, self.focus) = (stepped(self.tab, across, tabs), 0),
            (&Input::ClickIn(TABS, tab), _) => (self.tab, self.focus) = (tab, 0),
            (Input::Action(Action::Choose | Action::Review) | Input::Click(_), _) => {
                self.focus = if let &Input::Click(index) = input { index } else { self.focus };
                let Some(&played) = self.recent(catalog).get(self.focus) else {
                    return Transition::Stay;
                };
                match context.sitting.store.past_game(&played.game, &played.id, catalog) {
                    Some(table) => return Transition::open(ReviewScreen::new(table)),
                    None => context.notices.push("That game's moves were not kept.".into()),
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let arrows = [
            KeyHint::Bound(KeyHint::LEFT_RIGHT, "game"),
            KeyHint::Bound(KeyHint::UP_DOWN, "recent"),
        ];
        vec![arrows[0], arrows[1], KeyHint::choose("review"), KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "A game's own page splits its results by opponent. A streak is wins in a row. \
                    A game with a hint, the coach or an undo (marked *) counts as played, but sets no record. The last 100 \
                    games can be reviewed.";
        Some(Topic { title: "Stats", hue: Hue::Cyan, text: text.to_owned() })
    }
}
