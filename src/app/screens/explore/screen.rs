//! What each input does while exploring.

use std::time::Duration;

use super::state::{Explore, LIST_GROUP};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::play::Marks;
use crate::stop::Stop;
use crate::ui::prelude::*;

const HELP: &str = "W, D or L is a move's result with best play (? if unproved), and \"ends\" is how \
    many moves the game then lasts (~ if only roughly). Traps of 7/8 mean that seven of eight replies \
    lower the opponent's result. The weights are what the weighted computer goes by, unless a rule \
    such as a block comes first.";

impl Explore {
    fn play(&mut self, mv: &str) {
        let result = self.game.play(mv);
        self.follow(result);
    }

    fn next_game(&self, context: &Context) -> Route {
        Route::explore_opening(context.session.catalog.board_game_after(self.game.kind()), context)
    }

    fn is_next_move_due(&self) -> bool {
        self.time_to_next_move == Some(Duration::ZERO)
    }
}

impl Screen for Explore {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        // Any input stops a line that is being played out.
        let was_playing_out = self.time_to_next_move.take().is_some();
        self.refusal = None;
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Skip) => return Transition::Replace(self.next_game(context)),
            Input::Action(Action::Undo) => {
                let result = self.game.undo();
                self.follow(result);
            }
            Input::Action(Action::Redo) => {
                let result = self.game.redo();
                self.follow(result);
            }
            Input::Action(Action::Explore) => {
                if !was_playing_out && self.game.ending().is_none() {
                    self.time_to_next_move = Some(Duration::ZERO);
                }
            }
            Input::Action(Action::Search) => {
                return Transition::open_or_tell(Route::search(&self.game), context);
            }
            Input::Action(Action::Hint) => self.switch_marks(),
            Input::Scroll(scroll) => self.scroll.scroll(scroll),
            Input::ClickIn(LIST_GROUP, index) => {
                if let Some(listed) = self.moves.get(index) {
                    self.play(&listed.details.rating.mv.clone());
                }
            }
            _ => {
                if let Some(mv) = self.game.board_mut().input(input) {
                    self.play(&mv);
                }
            }
        }
        if self.refusal.is_some() {
            context.has_refused_input = true;
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let is_playing_out = self.time_to_next_move.is_some();
        let other_marks = if self.marks == Marks::Values { "weights" } else { "values" };
        let mut keys = vec![
            KeyHint::Bound(&[Action::Undo, Action::Redo], "step"),
            KeyHint::Does(Action::Explore, if is_playing_out { "stop" } else { "play out" }),
            KeyHint::Does(Action::Hint, other_marks),
            KeyHint::Does(Action::Search, "search"),
            KeyHint::BACK,
            KeyHint::Does(Action::Skip, "next game"),
        ];
        keys.extend(self.game.board().controls().keys);
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic { title: "Explore", game: Some(self.game.kind()), text: HELP.to_owned() })
    }

    fn mode(&self) -> Mode {
        self.game.board().controls().mode
    }

    fn advance(&mut self, time: Duration, _: &mut Context) {
        self.time_to_next_move = self.time_to_next_move.map(|left| left.saturating_sub(time));
    }

    fn next_change(&self) -> Option<Duration> {
        if self.is_next_move_due() { None } else { self.time_to_next_move }
    }

    fn is_busy(&self) -> bool {
        self.is_next_move_due() || !self.has_every_detail
    }

    /// Work that is stopped has changed nothing, and so is simply begun again.
    fn work(&mut self, _: &mut Context, stop: &Stop) {
        _ = if self.is_next_move_due() {
            self.play_next_of_line(stop)
        } else {
            self.add_details(stop)
        };
    }
}
