//! What each input does on the daily challenge's screen.

use jiff::ToSpan;

use super::state::Daily;
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::session::Start;
use crate::ui::prelude::*;

const HELP: &str = "Everyone gets the same rounds on the same date, and each can be won. You have one \
    scored try at each, which you can leave and continue. Finish all but the bonus to add a day to \
    your streak. A day that you have begun stays open after midnight.\n\nIn the total, each move, \
    miss or turn off par counts 1, and so do 20 points; a round that is not won counts 10.";

impl Daily {
    /// Shows an earlier or a later day, but none that has not come yet.
    fn go_by_days(&mut self, days: i32, context: &mut Context) {
        let date = self.date.saturating_add(days.days()).min(context.session.storage.today());
        *self = Self::new(date, context);
    }
}

impl Screen for Daily {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let rounds = self.catalog.0;
        if let Some(index) = input.pick(self.selection.index, rounds.len()) {
            self.selection.index = index;
            let start = Start::Daily { kind: &rounds[index], date: self.date };
            return Transition::Open(Route::Play(start));
        }
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Left) => self.go_by_days(-1, context),
            Input::Action(Action::Right) => self.go_by_days(1, context),
            _ => _ = self.selection.handle(input, rounds.len()),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::choose("play"),
            KeyHint::up_down("round"),
            KeyHint::left_right("day"),
            KeyHint::BACK,
        ]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Daily challenge", HELP))
    }

    /// After a round that has been scored, the focus moves on to the next that is open.
    fn resume(&mut self, context: &mut Context) {
        let focus = self.selection.index;
        *self = Self::new(self.date, context);
        let is_scored = self.scored_round(self.catalog.0[focus].info).is_some();
        self.selection.index = match self.next_open_round() {
            Some(next) if is_scored => next,
            _ => focus,
        };
    }
}
