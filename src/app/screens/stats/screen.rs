//! What each input does on the stats screen.

use super::state::{Stats, TABS_GROUP};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::session::Start;
use crate::ui::prelude::*;

const HELP: &str = "A game's own page splits its results by opponent. A streak is wins in a row. A \
    game with a hint, the coach or an undo (marked *) counts as played, but sets no record. The last \
    100 games can be reviewed.";

impl Stats {
    fn open_tab(&mut self, tab: usize) {
        self.tab = tab;
        self.selection = Selection::default();
    }

    fn step_tab(&mut self, step: isize) {
        self.open_tab(stepped(self.tab, step, self.catalog.0.len() + 1));
    }

    fn review(&mut self, index: usize) -> Transition {
        let Some(played) = self.recent_games().into_iter().nth(index) else {
            return Transition::Stay;
        };
        self.selection.index = index;
        Transition::Open(Route::Review(Start::Past(played.file_name())))
    }
}

impl Screen for Stats {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Left) => self.step_tab(-1),
            Input::Action(Action::Right) => self.step_tab(1),
            Input::ClickIn(TABS_GROUP, tab) => self.open_tab(tab),
            Input::Action(Action::Choose | Action::Review) => {
                return self.review(self.selection.index);
            }
            Input::Click(index) => return self.review(index),
            _ => _ = self.selection.handle(input, self.recent_games().len()),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::left_right("game"),
            KeyHint::up_down("recent"),
            KeyHint::choose("review"),
            KeyHint::BACK,
        ]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Stats", HELP))
    }
}
