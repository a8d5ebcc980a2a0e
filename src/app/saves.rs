//! The list of unfinished games.

use jiff::Timestamp;

use super::Context;
use super::screen::{Screen, Topic, Transition};
use crate::arcade::Table;
use crate::engine::Purpose;
use crate::prose::count;
use crate::tui::widgets::{list_row, page, panel, sheet, stepped};
use crate::tui::{Action, Area, Canvas, Hue, Ink, Input, KeyHint};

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
    let sitting = &mut context.sitting;
    let zone = (sitting.store.now)().time_zone().clone();
    let saves = sitting.store.saves(sitting.catalog).into_iter();
    let entry = |save: crate::store::Save| {
        let table = sitting.store.unfinished(&save.game, &save.id, sitting.catalog)?;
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
            context.sitting.store.discard(table.cabinet().info().id, &table.terms().id);
            self.entries.remove(self.focus);
            self.focus = self.focus.min(self.entries.len().saturating_sub(1));
        } else {
            self.doomed = true;
        }
    }
}

impl Screen for Saves {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (subtitle, height) = (
            count(self.entries.len(), "unfinished game"),
            3 * self.entries.len().max(1) as i32 + 4,
        );
        let mut body = sheet(canvas, area, ["Continue", &subtitle], (76, height));
        let note = body.cut_bottom(1);
        if self.doomed {
            canvas.centred(
                note,
                &format!("Press {} again to delete this game.", context.key(Action::Delete)),
                Ink::BAD.bold(),
            );
        }
        let mut list = panel(canvas, body, "");
        list.cut_top(1);
        if self.entries.is_empty() {
            canvas.centred(list, "There is nothing to continue.", Ink::TEXT);
        }
        for index in page(self.entries.len(), self.focus, (list.h + 1) / 3) {
            let (Entry { table, when }, focused) = (&self.entries[index], index == self.focus);
            canvas.accent = table.cabinet().hue();
            let row = list_row(canvas, Area { h: 2, ..list.cut_top(3) }, index, focused);
            let title = format!(" {} ", table.cabinet().info().title);
            let end =
                canvas.left(row, &title, if focused { Ink::FOCUS } else { Ink::ACCENT.bold() });
            canvas.text(end + 1, row.y, &table.occasion().unwrap_or_default(), Ink::TEXT);
            canvas.right(row, when, Ink::QUIET);
            canvas.left(
                row.row(1),
                &format!(" {}; {} made", table.variant(), count(table.plies(), "move")),
                Ink::QUIET,
            );
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let confirmed = std::mem::take(&mut self.doomed);
        let chosen = match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (Input::Action(Action::Choose | Action::Continue), _) => Some(self.focus),
            (&Input::Click(index), _) => Some(index),
            (Input::Action(Action::Delete), _) => {
                self.delete(confirmed, context);
                None
            }
            (_, Some((_, down))) => {
                self.focus = stepped(self.focus, down, self.entries.len());
                None
            }
            _ => input.digit().and_then(|digit| digit.checked_sub(1)),
        };
        match chosen.filter(|&index| index < self.entries.len()) {
            Some(index) => context.play(Ok(self.entries.remove(index).table), Transition::Replace),
            None => Transition::Stay,
        }
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let delete = KeyHint::Bound(&[Action::Delete], "delete");
        vec![
            KeyHint::choose("continue"),
            KeyHint::Bound(KeyHint::UP_DOWN, "move"),
            delete,
            KeyHint::BACK,
        ]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Every move is saved. A game stays here, with its history and its clock, until you finish or delete it.";
        Some(Topic { title: "Continue", hue: Hue::Cyan, text: text.to_owned() })
    }
}
