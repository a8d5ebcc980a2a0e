//! The daily challenge: one round of each game, and how each went against par.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::game::Info;
use crate::play::{Catalog, daily_id};
use crate::prose::count;
use crate::storage::{Calendar, Save};
use crate::ui::widgets::{list_entry, page, panel, sheet, stepped};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint, big_text};

pub struct Daily {
    /// The day that is shown. It does not change at midnight.
    date: Date,
    now: ZonedDateTime,
    calendar: Calendar,
    saves: Vec<Save>,
    focus: usize,
}

impl Daily {
    /// Opens on a date, or today.
    pub fn new(date: Option<Date>, context: &mut Context) -> Self {
        let session = &mut context.session;
        let now = (session.store.now)();
        let calendar = session.store.records().daily;
        let saves = session.store.saves(session.catalog);
        let mut daily = Self { date: date.unwrap_or(now.date()), now, calendar, saves, focus: 0 };
        daily.focus = daily.next_round(session.catalog).unwrap_or(0);
        context.leave_card(daily.date);
        daily
    }

    fn next_round(&self, catalog: Catalog) -> Option<usize> {
        catalog.iter().position(|cabinet| {
            self.calendar.is_open(self.date, cabinet.info().id, self.now.date())
        })
    }

    fn status(&self, info: &Info) -> (String, Ink) {
        let is_saved = self.saves.iter().any(|save| save.id == daily_id(info.id, self.date));
        let is_open = self.calendar.is_open(self.date, info.id, self.now.date());
        match self.calendar.round(self.date, info.id) {
            Some(round) if round.won => (round.verdict(info.measure), Ink::GOOD),
            Some(round) => (round.verdict(info.measure), Ink::BAD),
            None if is_saved => ("under way".into(), Ink::STRONG),
            None if is_open => ("to play".into(), Ink::TEXT),
            None => ("for practice".into(), Ink::QUIET),
        }
    }

    fn note(&self, catalog: Catalog) -> &'static str {
        if self.calendar.is_complete(self.date, catalog) {
            "Done! When you quit, a card stays behind, ready to paste."
        } else if self.next_round(catalog).is_some() {
            "One scored try at each. Par is the optimal computer's score."
        } else {
            "An earlier day is for practice, and is not scored."
        }
    }

    fn draw_streak(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let streak = self.calendar.streak(&self.now, catalog);
        canvas.centred(
            area.cut_bottom(1),
            &format!("Streak: {}", count(streak, "day")),
            Ink::STRONG,
        );
        big_text(canvas, area, &streak.to_string(), area.h / 3, |_| Ink::ACCENT);
    }

    /// A leaf of a calendar for each of seven days: the last seven, or the earlier week that is shown.
    fn draw_week(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let pitch = area.w / 7;
        let days_ago = self.now.date().duration_since(self.date).as_hours() / 24;
        let days = std::iter::successors(Some(self.now.date()), |day| day.yesterday().ok());
        for day in days.skip(days_ago.max(0) as usize / 7 * 7).take(7) {
            let leaf = area.cut_right(pitch).inset(i32::from(pitch >= 16), 0);
            let done = self.calendar.is_complete(day, catalog);
            let ink = if done { Ink::GOOD.bold() } else { Ink::QUIET };
            if day == self.date {
                canvas.thick_frame(leaf, Ink::ACCENT);
            } else {
                canvas.frame(leaf, ink);
            }
            let mut inside = leaf.inset(1, 1);
            canvas.centred(inside.cut_top(1), &day.strftime("%a").to_string(), Ink::TEXT);
            if inside.h >= 3 && inside.w >= 13 {
                big_text(canvas, inside, &day.day().to_string(), 1, |_| ink);
            } else {
                canvas.centred(inside.middle_row(), &day.day().to_string(), ink);
            }
            if done {
                canvas.centred(leaf.last_row(), " ✓ ", ink);
            }
        }
    }

    fn draw_rounds(&self, canvas: &mut Canvas, area: Area, catalog: Catalog) {
        let room = panel(canvas, area, &self.date.strftime("%A %-d %B %Y").to_string());
        let rounds = catalog.0.len() as i32;
        let pitch = ((room.h + 1) / rounds).clamp(2, 6);
        let mut list = room.at_most(room.w, (rounds - 1) * pitch + 2);
        for index in page(catalog.0.len(), self.focus, (list.h - 2) / pitch + 1) {
            let cabinet = catalog.0[index];
            canvas.accent = cabinet.hue();
            let entry = Area { h: 2, ..list.cut_top(pitch) };
            let row = list_entry(canvas, entry, index, index == self.focus, cabinet.info().title);
            let (status, ink) = self.status(cabinet.info());
            canvas.left(row, &status, ink);
        }
    }
}

impl Screen for Daily {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.session.catalog;
        let mut page = sheet(canvas, area, "Daily challenge", "the same for everyone");
        canvas.centred(
            page.cut_bottom(if page.h >= 30 { 2 } else { 1 }),
            self.note(catalog),
            Ink::QUIET,
        );

        let mut top = page.cut_top(if page.h >= 40 { 8 } else { 5 + i32::from(page.h >= 30) });
        top.cut_top(i32::from(top.h < 6));
        self.draw_streak(canvas, top.cut_left((top.w / 5).max(18)), catalog);
        self.draw_week(canvas, top, catalog);

        if page.w >= 76 {
            let cabinet = catalog.0[self.focus];
            let preview = page.cut_right(page.w - (page.w / 3).max(48));
            let inside = panel(canvas, preview, cabinet.info().title);
            cabinet.picture(canvas, inside.inset(0, 1).square());
        }
        self.draw_rounds(canvas, page, catalog);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let catalog = context.session.catalog;
        if let Some(index) = input.pick(self.focus, catalog.0.len()) {
            self.focus = index;
            let table = context.session.daily(catalog.0[index], self.date);
            return context.play(table, Transition::Open);
        }
        match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (_, Some((0, down))) => self.focus = stepped(self.focus, down, catalog.0.len()),
            (_, Some((across, _))) => {
                let today = (context.session.store.now)().date();
                let date = if across < 0 { self.date.yesterday() } else { self.date.tomorrow() };
                *self = Self::new(Some(date.unwrap_or(self.date).min(today)), context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::choose("play"),
            KeyHint::up_down("round"),
            KeyHint::left_right("day"),
            KeyHint::BACK,
        ]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Everyone gets the same rounds on the same date, and each can be won. You have one scored try at each, \
                    which you can leave and continue. Finish them all to add a day to your streak. A day that you have \
                    begun stays open after midnight.";
        Some(Topic::general("Daily challenge", text))
    }

    fn resume(&mut self, context: &mut Context) {
        let focus = self.focus;
        let catalog = context.session.catalog;
        *self = Self::new(Some(self.date), context);
        let played = self.calendar.round(self.date, catalog.0[focus].info().id).is_some();
        self.focus = self.next_round(catalog).filter(|_| played).unwrap_or(focus);
    }
}
