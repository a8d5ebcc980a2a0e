//! The play screen as the app sees it: it passes time, work and saving on to the controller.

use std::time::Duration;

use super::state::Play;
use super::{input, keys, view};
use crate::app::context::Context;
use crate::app::screen::{AfterSaving, Screen, Topic, Transition};
use crate::session::Phase;
use crate::stop::{Stop, Stopped};
use crate::ui::prelude::*;

impl Screen for Play {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        view::render(self, area, buf, ui, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        input::handle(self, input, context)
    }

    fn keys(&self) -> Vec<KeyHint> {
        keys::keys(self)
    }

    fn rare_keys(&self) -> Vec<KeyHint> {
        keys::rare_keys(self)
    }

    fn help(&self) -> Option<Topic> {
        let kind = self.game().kind();
        let rules = &self.game().variant().rules;
        let help = format!("A hint nudges, then tells. The coach {}.", kind.coach);
        Some(Topic::of_game(kind, format!("{rules}\n\n{help} Help or an undo sets no record.")))
    }

    fn mode(&self) -> Mode {
        let boards_mode = self.game().board().controls().mode;
        match self.controller.phase() {
            _ if self.is_watched() => Mode::Commands,
            Phase::Over(_) => Mode::Commands,
            // Nothing can be typed during a handover, so the space bar goes on, as Enter does.
            Phase::Handover(_) if boards_mode == Mode::Text => Mode::Letters,
            _ => boards_mode,
        }
    }

    fn advance(&mut self, time: Duration, context: &mut Context) {
        self.pace.advance(time);
        self.controller.pass_time(time);
        self.follow_notices(context);
    }

    fn next_change(&self) -> Option<Duration> {
        // A countdown is drawn again just after each whole second has gone.
        let next_tick = self.countdown().map(|left| {
            Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1)
        });
        [self.pace.next_change(), next_tick].into_iter().flatten().min()
    }

    fn is_busy(&self) -> bool {
        self.next_task().is_some()
    }

    fn work(&mut self, context: &mut Context, stop: &Stop) {
        let Some(task) = self.next_task() else { return };
        if let Err(Stopped) = self.controller.perform(task, stop) {
            self.is_work_slow = true;
        }
        self.follow_notices(context);
    }

    fn persist(&mut self, context: &mut Context) -> AfterSaving {
        self.controller.save_changes(&mut context.session);
        let has_news = self.follow_notices(context);
        match self.controller.phase() {
            Phase::EndedElsewhere => AfterSaving::Close,
            _ if has_news => AfterSaving::Redraw,
            _ => AfterSaving::Unchanged,
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.controller.save_on_leaving(&mut context.session);
        self.follow_notices(context);
    }
}
