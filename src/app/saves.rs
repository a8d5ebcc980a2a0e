//! The list of unfinished games, beside the board of the one in focus.

use jiff::Timestamp;

use super::screen::{Screen, Topic, Transition};
use super::{Context, stage};
use crate::game::Purpose;
use crate::play::{Moment, Table};
use crate::prose::count;
use crate::storage::Save;
use crate::ui::widgets::{list_entry, more_below, page, panel, sheet, stepped};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint};

struct Entry {
    table: Box<dyn Table>,
    /// When it was last played, in local time.
    when: String,
}

struct Saves {
    entries: Vec<Entry>,
    focus: usize,
    /// Whether the delete key has been pressed once.
    doomed: bool,
}

/// Lists the unfinished games. In a `hurry`, an only one is opened at once.
pub fn open(context: &mut Context, hurry: bool) -> Transition {
    let session = &mut context.session;
    let zone = (session.store.now)().time_zone().clone();
    let saves = session.store.saves(session.catalog).into_iter();
    let entry = |save: Save| {
        let table = session.store.unfinished(&save.game, &save.id, session.catalog)?;
        let when = Timestamp::try_from(save.written).ok()?.to_zoned_datetime(zone.clone());
        Some(Entry { table, when: when.strftime("%-d %b %H:%M").to_string() })
    };
    let mut entries: Vec<Entry> = saves.filter_map(entry).collect();
    match entries.len() {
        1 if hurry => context.play(Ok(entries.remove(0).table), Transition::Open),
        _ => Transition::open(Saves { entries, focus: 0, doomed: false }),
    }
}

impl Saves {
    fn delete(&mut self, confirmed: bool, context: &mut Context) {
        let Some(Entry { table, .. }) = self.entries.get(self.focus) else { return };
        if matches!(table.terms().purpose, Purpose::Daily { scored: true, .. }) {
            context
                .notices
                .push("A daily round has one scored try, so it cannot be deleted.".into());
        } else if confirmed {
            context.session.store.discard(table.cabinet().info().id, &table.terms().id);
            self.entries.remove(self.focus);
            self.focus = self.focus.min(self.entries.len().saturating_sub(1));
        } else {
            self.doomed = true;
        }
    }
}

impl Entry {
    const ROWS: i32 = 4;

    fn draw(&self, canvas: &mut Canvas, area: Area, index: usize, focused: bool) {
        let table = self.table.as_ref();
        canvas.accent = table.cabinet().hue();
        canvas.right(area, &self.when, Ink::QUIET);
        let rows = list_entry(canvas, area, index, focused, table.cabinet().info().title);
        let occasion = table.occasion().map(|name| format!("; {name}")).unwrap_or_default();
        canvas.left(rows.row(0), &table.variant(), Ink::TEXT);
        canvas.left(
            rows.row(1),
            &format!("{} made{occasion}", count(table.plies(), "move")),
            Ink::QUIET,
        );
    }

    /// A board stays hidden if it is private, or if looking at it should cost time.
    fn draw_preview(&self, canvas: &mut Canvas, area: Area) {
        let table = self.table.as_ref();
        canvas.accent = table.cabinet().hue();
        if table.is_private() || table.time_left().is_some() {
            let room = panel(canvas, area, "");
            stage::curtain(canvas, room, "Hidden until you go on.", 0);
        } else {
            stage::draw(canvas, area, table, Moment::still(table.plies()));
        }
    }
}

impl Screen for Saves {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let mut body =
            sheet(canvas, area, "Continue", &count(self.entries.len(), "unfinished game"));
        let note = body.cut_bottom(1);
        if self.doomed {
            let warning =
                format!("Press {} again to delete this game.", context.key(Action::Delete));
            canvas.centred(note, &warning, Ink::BAD.bold());
        }
        let Some(entry) = self.entries.get(self.focus) else {
            let room = panel(canvas, body, "");
            let line =
                canvas.centred(room.middle_row(), "There is nothing to continue.", Ink::TEXT);
            return canvas.focus(line.x, line.y);
        };
        if body.w >= 80 {
            let preview = body.cut_right(body.w - (body.w / 4).max(42));
            entry.draw_preview(canvas, preview);
            // A click on the board means the game, and not a move in it.
            canvas.target(preview, Input::CHOOSE);
        }
        let mut list = panel(canvas, body, "");
        list.cut_top(1);
        let shown = page(self.entries.len(), self.focus, (list.h + 1) / Entry::ROWS);
        if shown.end < self.entries.len() {
            more_below(canvas, list);
        }
        for index in shown {
            let area = Area { h: Entry::ROWS - 1, ..list.cut_top(Entry::ROWS) };
            self.entries[index].draw(canvas, area, index, index == self.focus);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let confirmed = std::mem::take(&mut self.doomed);
        let input = if *input == Input::Action(Action::Continue) { &Input::CHOOSE } else { input };
        if let Some(index) = input.pick(self.focus, self.entries.len()) {
            return context.play(Ok(self.entries.remove(index).table), Transition::Replace);
        }
        match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (Input::Action(Action::Delete), _) => self.delete(confirmed, context),
            (_, Some((_, down))) => self.focus = stepped(self.focus, down, self.entries.len()),
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let delete = KeyHint::Bound(&[Action::Delete], "delete");
        vec![KeyHint::choose("continue"), KeyHint::up_down("move"), delete, KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Every move is saved. A game stays here, with its history and its clock, until you finish or delete it.";
        Some(Topic::general("Continue", text))
    }
}
