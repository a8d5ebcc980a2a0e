//! What each input does in a review.

use super::state::ReviewScreen;
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::files::create_numbered;
use crate::play::purposes::practice;
use crate::play::saving;
use crate::stop::Stop;
use crate::ui::prelude::*;

const HELP: &str = "Step through the game. A mistake is marked ✗; bad luck never is. On the board, \
    digits are the moves to come, and ! is what decides the game. The graph shows who stood better \
    after each move, and how near the win was. The last move has your accuracy. A retry is practice, and changes no record. Export writes the \
    game to the current folder.";

impl ReviewScreen {
    /// Shows the position after so many moves, or the last one.
    fn go_to(&mut self, plies: usize) {
        self.selection.index = plies.min(self.game.plies());
        self.is_better_move_wanted = false;
        self.has_stepped = true;
    }

    fn export(&self, context: &mut Context) {
        let text = saving::export(&self.game).to_string();
        context.notices.push(match create_numbered(self.game.kind().info.id, text.as_bytes()) {
            Ok(path) => format!("Saved as {}. `parlour replay FILE` opens it.", path.display()),
            Err(error) => format!("Cannot write in the current folder: {error}."),
        });
    }
}

impl Screen for ReviewScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        view::render(self, area, buf, ui, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let shown = self.selection.index;
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Left | Action::Up) => self.go_to(shown.saturating_sub(1)),
            Input::Action(Action::Right | Action::Down) => self.go_to(shown + 1),
            Input::Click(row) => self.go_to(row),
            Input::Scroll(_) => {
                self.selection.handle(input, self.game.plies() + 1);
                self.go_to(self.selection.index);
            }
            Input::CHOOSE => match self.retry_ply() {
                Some(ply) => {
                    self.is_retrying = true;
                    return Transition::Open(Route::Play(practice::retry(&self.game, ply).into()));
                }
                None => self.go_to(shown + 1),
            },
            Input::Action(Action::Explore) if self.game.kind().is_board_game() => {
                let start = practice::both_sides(&self.game, self.ply_on_board()).into();
                return Transition::Open(Route::Explore {
                    start,
                    plays_out: self.tells_of_a_line(),
                });
            }
            Input::Action(Action::Search) if self.game.kind().is_board_game() => {
                // The search is of the position in which the move under discussion was chosen.
                let game = practice::both_sides(&self.game, self.ply().unwrap_or(0));
                return Transition::open_or_tell(Route::search(&game), context);
            }
            Input::Action(Action::Hint) => self.is_better_move_wanted = !self.is_better_move_wanted,
            Input::Action(Action::Export) => self.export(context),
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::left_right("step")];
        if self.retry_ply().is_some() {
            keys.push(KeyHint::choose("retry"));
        }
        if self.better_move().is_some() {
            keys.push(KeyHint::Does(Action::Hint, "better move"));
        }
        if self.game.kind().is_board_game() {
            let label = if self.tells_of_a_line() { "play out" } else { "explore" };
            keys.push(KeyHint::Does(Action::Explore, label));
        }
        keys.push(KeyHint::BACK);
        keys
    }

    fn rare_keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::Does(Action::Export, "export")];
        if self.game.kind().is_board_game() {
            keys.push(KeyHint::Does(Action::Search, "search"));
        }
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic { title: "Review", game: Some(self.game.kind()), text: HELP.to_owned() })
    }

    fn is_busy(&self) -> bool {
        !self.review.is_complete()
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        // A judgement that is stopped is simply begun again.
        _ = self.review.advance(&mut self.game, stop);
        if !self.has_stepped
            && let Some(ply) = self.review.turning_point
        {
            self.selection.index = ply + 1;
        }
    }

    /// After a retry, the better move is no longer held back.
    fn resume(&mut self, _: &mut Context) {
        if self.is_retrying {
            self.is_retrying = false;
            self.is_better_move_wanted = true;
        }
    }
}
