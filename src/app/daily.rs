//! The daily challenge: one round of each game, and how each went against par.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::arcade::{Catalog, daily_id};
use crate::prose::count;
use crate::store::{Calendar, Save};
use crate::tui::widgets::{list_row, panel, sheet, stepped};
use crate::tui::{Action, Area, Canvas, Hue, Ink, Input, KeyHint, big_text};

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
        let sitting = &mut context.sitting;
        let now = (sitting.store.now)();
        let (calendar, saves) =
            (sitting.store.records().daily, sitting.store.saves(sitting.catalog));
        let mut daily = Self { date: date.unwrap_or(now.date()), now, calendar, saves, focus: 0 };
        daily.focus = daily.next_round(sitting.catalog).unwrap_or(0);
        context.leave_card(daily.date);
        daily
    }

    fn next_round(&self, catalog: Catalog) -> Option<usize> {
        catalog.iter().position(|cabinet| {
            self.calendar.is_open(self.date, cabinet.info().id, self.now.date())
        })
    }

    fn draw_streak(&self, canvas: &mut Canvas, mut area: Area, catalog: Catalog) {
        let streak = self.calendar.streak(&self.now, catalog);
        let scale = if area.h >= 8 { 2 } else { 1 };
        area.cut_top(1);
        big_text(canvas, area.cut_top(3 * scale), &streak.to_string(), scale, |_| Ink::ACCENT);
        canvas.centred(area.cut_top(1), &format!("Streak: {}", count(streak, "day")), Ink::STRONG);
        let days = std::iter::successors(Some(self.now.date()), |day| day.yesterday().ok()).take(7);
        let week = area.row(0).centre(7 * 6 - 2, 1);
        for (ago, day) in (0..).zip(days) {
            let done = self.calendar.is_complete(day, catalog);
            let ink = if done { Ink::GOOD.bold() } else { Ink::QUIET };
            let text = format!("{}{}", day.strftime("%a"), if done { '✓' } else { '·' });
            canvas.text(
                week.x + (6 - ago) * 6,
                week.y,
                &text,
                if day == self.date { ink.underlined() } else { ink },
            );
        }
    }
}

impl Screen for Daily {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.sitting.catalog;

        let (spacing, top) = (if area.h >= 22 { 2 } else { 1 }, if area.h >= 31 { 10 } else { 7 });
        let list_height = catalog.0.len() as i32 * spacing + 5 - spacing;

        let mut page = sheet(
            canvas,
            area,
            ["Daily challenge", "the same for everyone"],
            (68, top + list_height + 1),
        );
        self.draw_streak(canvas, page.cut_top(top), catalog);

        let mut list = panel(
            canvas,
            page.cut_top(list_height),
            &self.date.strftime("%A %-d %B %Y").to_string(),
        );
        list.cut_top(1);
        for (index, cabinet) in catalog.iter().enumerate() {
            let (info, focused) = (cabinet.info(), index == self.focus);
            canvas.accent = cabinet.hue();
            let mut row = list_row(canvas, list.cut_top(spacing).row(0), index, focused);
            canvas.left(
                row.cut_left(20),
                &format!(" {} ", info.title),
                if focused { Ink::FOCUS } else { Ink::ACCENT.bold() },
            );
            let (status, ink) = match self.calendar.round(self.date, info.id) {
                Some(round) => {
                    (round.verdict(info.measure), if round.won { Ink::GOOD } else { Ink::BAD })
                }
                None if self.saves.iter().any(|save| save.id == daily_id(info.id, self.date)) => {
                    ("under way".into(), Ink::STRONG)
                }
                None if self.calendar.is_open(self.date, info.id, self.now.date()) => {
                    ("to play".into(), Ink::TEXT)
                }
                None => ("for practice".into(), Ink::QUIET),
            };
            canvas.left(row, &status, ink);
        }
        let note = match self.next_round(catalog) {
            _ if self.calendar.is_complete(self.date, catalog) => {
                "Done! When you quit, a card stays behind, ready to paste."
            }
            Some(_) => "One scored try at each. Par is the optimal computer's score.",
            None => "An earlier day is for practice, and is not scored.",
        };
        canvas.paragraph(&mut page, note, Ink::QUIET);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let catalog = context.sitting.catalog;
        let chosen = match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (&Input::CHOOSE, _) => Some(self.focus),
            (&Input::Click(index), _) => Some(index),
            (_, Some((0, down))) => {
                self.focus = stepped(self.focus, down, catalog.0.len());
                None
            }
            (_, Some((across, _))) => {
                let date = if across < 0 { self.date.yesterday() } else { self.date.tomorrow() };
                *self = Self::new(
                    Some(date.unwrap_or(self.date).min((context.sitting.store.now)().date())),
                    context,
                );
                None
            }
            _ => input.digit().and_then(|digit| digit.checked_sub(1)),
        };
        let Some(&cabinet) = chosen.and_then(|index| catalog.0.get(index)) else {
            return Transition::Stay;
        };
        self.focus = chosen.unwrap_or(0);
        let table = context.sitting.daily(cabinet, self.date);
        context.play(table, Transition::Open)
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let arrows =
            [KeyHint::Bound(KeyHint::UP_DOWN, "round"), KeyHint::Bound(KeyHint::LEFT_RIGHT, "day")];
        vec![KeyHint::choose("play"), arrows[0], arrows[1], KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Everyone gets the same rounds on the same date, and each can be won. You have one scored try at each, \
                    which you can leave and continue. Finish them all to add a day to your streak. A day that you have \
                    begun stays open after midnight.";
        Some(Topic { title: "Daily challenge", hue: Hue::Cyan, text: text.to_owned() })
    }

    fn resume(&mut self, context: &mut Context) {
        let (focus, catalog) = (self.focus, context.sitting.catalog);
        *self = Self::new(Some(self.date), context);
        let played = self.calendar.round(self.date, catalog.0[focus].info().id).is_some();
        self.focus = self.next_round(catalog).filter(|_| played).unwrap_or(focus);
    }
}
