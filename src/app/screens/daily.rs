//! The daily challenge: one round of each game, and how each went against par.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{Info, file_name};
use crate::play::Catalog;
use crate::play::challenge::daily_id;
use crate::prose::{capitalised, count};
use crate::session::Start;
use crate::storage::{Calendar, Grade, Save, against_par};
use crate::ui::prelude::*;

pub struct Daily {
    catalog: Catalog,
    /// The day that is shown. It does not change at midnight.
    date: Date,
    now: ZonedDateTime,
    calendar: Calendar,
    saves: Vec<Save>,
    selection: Selection,
}

impl Daily {
    pub fn new(date: Date, context: &mut Context) -> Self {
        context.leave_card(date);
        let session = &mut context.session;
        let (catalog, saves) = (session.catalog, session.saves());
        let (now, calendar) = ((session.storage.now)(), session.storage.records().daily);
        let mut daily = Self { catalog, date, now, calendar, saves, selection: Selection::at(0) };
        daily.selection.index = daily.next_round().unwrap_or(0);
        daily
    }

    fn is_open(&self, info: &Info) -> bool {
        self.calendar.is_open(self.date, info.id, self.now.date())
    }

    fn next_round(&self) -> Option<usize> {
        self.catalog.iter().position(|kind| self.is_open(kind.info))
    }

    fn status(&self, info: &Info) -> Span<'static> {
        let name = file_name(info.id, &daily_id(info.id, self.date));
        let is_saved = self.saves.iter().any(|save| save.name == name);
        let style = |grade: Grade| [GOOD, GOOD, TEXT, BAD][grade as usize];
        match self.calendar.round(self.date, info.id) {
            Some(round) => {
                Span::styled(round.verdict(info.measure), style(round.grade(info.measure)))
            }
            None if is_saved => Span::styled("under way", STRONG),
            None if self.is_open(info) => Span::styled("to play", TEXT),
            None => Span::styled("for practice", QUIET),
        }
    }

    fn note(&self) -> &'static str {
        if self.calendar.is_complete(self.date, &self.catalog.main_games()) {
            "Done! When you quit, a card stays behind, ready to paste."
        } else if self.next_round().is_some() {
            "One scored try at each. Par is the optimal computer's score."
        } else {
            "An earlier day is for practice, and is not scored."
        }
    }

    fn draw_streak(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let streak = self.calendar.streak(&self.now, &self.catalog.main_games());
        let [number, words] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        BigText::new(&streak.to_string(), number.height / 3, ACCENT, ui).render(number, buf);
        centered(format!("Streak: {}", count(streak, "day")), STRONG).render(words, buf);
    }

    /// A leaf of a calendar for each of seven days: the last seven, or the earlier week that is shown.
    fn draw_week(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let days_ago = self.now.date().duration_since(self.date).as_hours() / 24;
        let days = std::iter::successors(Some(self.now.date()), |day| day.yesterday().ok());
        let gap = if area.width >= 7 * 16 { 2 } else { 0 };
        let leaves = Grid::row(area, 7, Size::new(area.width / 7 - gap, area.height), gap);
        for (place, day) in (0..7).rev().zip(days.skip(days_ago.max(0) as usize / 7 * 7)) {
            let is_done = self.calendar.is_complete(day, &self.catalog.main_games());
            let style = if is_done { GOOD.bold() } else { QUIET };
            let (leaf, tick) = (leaves.cell(place), if is_done { " ✓ " } else { "" });
            let frame = match day == self.date {
                true => framed(ACCENT).border_type(BorderType::Thick),
                false => framed(style),
            };
            frame.title_bottom(centered(tick, style)).render(leaf, buf);
            let [name, number] = padded(leaf, 1, 1).layout(&Layout::vertical([Length(1), Fill(1)]));
            centered(day.strftime("%a").to_string(), TEXT).render(name, buf);
            let digits = day.day().to_string();
            let big = BigText::fitted(&digits, 1, number, style, ui);
            match big.filter(|_| number.width >= 13) {
                Some(big) => big.render(number, buf),
                None => centered(&digits, style).render(middle_row(number), buf),
            }
        }
    }

    /// The total against par, and a square for each round, as on the card.
    fn draw_result(&self, area: Rect, buf: &mut Buffer, ui: &Ui) {
        let games = self.catalog.main_games();
        let title = if self.calendar.is_complete(self.date, &games) { "Result" } else { "So far" };
        let (inside, total) = (panel(title, area, buf), self.calendar.total(self.date, &games));
        let scale = (inside.height / 6).min(3);
        let side = (inside.width.saturating_sub(2) / games.len() as u16 / 2).min(scale + 1).max(1);
        let heights = [if scale > 0 { 3 * scale } else { 0 }, 1, if scale > 0 { side } else { 1 }];
        let [number, words, squares] =
            inside.layout(&Layout::vertical(heights).spacing(scale.min(1)).flex(Flex::Center));
        let figure = if total == 0 { "PAR".to_owned() } else { format!("{total:+}") };
        BigText::fitted(&figure, scale, number, ACCENT, ui).render(number, buf);
        centered(capitalised(&against_par(total)), STRONG).render(words, buf);
        let cell = Size::new((2 * side - 1).max(3), squares.height);
        for (index, square) in Grid::row(squares, games.len(), cell, 1).cells() {
            let Some(round) = self.calendar.round(self.date, games[index].id) else {
                fill("░", QUIET, square, buf);
                continue;
            };
            let grade = round.grade(games[index].measure);
            let color = [Color::Blue, Color::Green, Color::Yellow, Color::Red][grade as usize];
            let sign = if grade == Grade::NotWon { '✗' } else { grade.sign() };
            let sign = if round.assisted { format!("({sign})") } else { sign.into() };
            fill(" ", FOCUS.fg(color), square, buf);
            label(&sign, FOCUS.fg(color), middle_row(square), buf);
        }
    }

    fn draw_rounds(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let room = panel(&self.date.strftime("%A %-d %B %Y").to_string(), area, buf);
        let rounds = self.catalog.0.len() as u16;
        let pitch = if room.height >= 2 * rounds { ((room.height + 1) / rounds).min(6) } else { 1 };
        let (each, gap) = (pitch.min(2), pitch.saturating_sub(2));
        let list = indented(room, 1).centered_vertically(Length(rounds * pitch - gap));
        let mut selection = self.selection;
        let entry = |index: usize, _| {
            let (kind, status) = (&self.catalog.0[index], self.status(self.catalog.0[index].info));
            let name = if each == 2 { kind.info.title } else { kind.info.short_title() };
            let title = entry_title(name, kind.color, index == self.selection.index);
            let bonus = if self.catalog.is_bonus(kind) { " bonus" } else { "" };
            let mut title = title + Span::styled(bonus, QUIET);
            if each == 2 {
                return Text::from_iter([title, Span::raw(" ") + status]);
            }
            title.extend([" ".repeat(14_usize.saturating_sub(title.width())).into(), status]);
            title.into()
        };
        ScrollList::new(rounds.into(), &mut selection, entry).rows(each, gap).render(list, buf, ui);
        self.selection = selection;
    }
}

impl Screen for Daily {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let page = page("Daily challenge", "the same for everyone", area, buf, ui);
        let (margin, week_height, note_height) = match page.height {
            ..31 => (1, 4, 1),
            31..42 => (0, 6, 2),
            42.. => (0, 8, 2),
        };
        let rows = [Length(margin), Length(week_height), Fill(1), Length(note_height)];
        let [_, top, body, note] = page.layout(&Layout::vertical(rows));
        let streak_width = (top.width / 5).max(18);
        let [streak, week] = top.layout(&Layout::horizontal([Length(streak_width), Fill(1)]));
        self.draw_streak(streak, buf, ui);
        self.draw_week(week, buf, ui);
        centered(self.note(), QUIET).render(note, buf);

        let list_width = if body.width >= 76 { (body.width / 3).max(48) } else { body.width };
        let [mut list, mut side] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        let kind = &self.catalog.0[self.selection.index];
        if self.catalog.iter().any(|kind| self.calendar.round(self.date, kind.info.id).is_some()) {
            if side.is_empty() {
                [list, side] = body.layout(&Layout::vertical([Fill(1), Length(4)]));
            }
            self.draw_result(side, buf, ui);
        } else if !side.is_empty() {
            (kind.picture)(square(padded(panel(kind.info.title, side, buf), 1, 1)), buf, ui);
        }
        self.draw_rounds(list, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(index) = input.pick(self.selection.index, self.catalog.0.len()) {
            self.selection.index = index;
            let kind = &self.catalog.0[index];
            return Transition::Open(Route::Play(Start::Daily(kind, self.date)));
        }
        match (input, input.direction()) {
            (&Input::BACK, _) => return Transition::Close,
            (_, Some((across, 0))) => {
                let date = if across < 0 { self.date.yesterday() } else { self.date.tomorrow() };
                let date = date.unwrap_or(self.date).min(context.session.storage.today());
                *self = Self::new(date, context);
            }
            _ => _ = self.selection.handle(input, self.catalog.0.len()),
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let (round, day) = (KeyHint::up_down("round"), KeyHint::left_right("day"));
        vec![KeyHint::choose("play"), round, day, KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        let text = "Everyone gets the same rounds on the same date, and each can be won. You have one scored try at each, \
                    which you can leave and continue. Finish all but the bonus to add a day to your streak. A day that you have \
                    begun stays open after midnight.\n\nIn the total, each move, miss or turn off par counts 1, and so do 20 points; a round that is not won counts 10.";
        Some(Topic::general("Daily challenge", text))
    }

    fn resume(&mut self, context: &mut Context) {
        let focus = self.selection.index;
        *self = Self::new(self.date, context);
        let is_played = self.calendar.round(self.date, self.catalog.0[focus].info.id).is_some();
        self.selection.index = self.next_round().filter(|_| is_played).unwrap_or(focus);
    }
}
