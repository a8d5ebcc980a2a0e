//! What each input does on a set-up screen.

use std::path::{Path, PathBuf};

use super::state::{OwnList, Row, Setup, preset_index};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::app::screens::form::Edit;
use crate::config::resolved;
use crate::game::{Difficulty, FRIEND, Player, Settings, as_text};
use crate::session::Start;
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::WORDS;

impl Setup {
    fn step_preset(&mut self, step: isize, context: &mut Context) {
        let info = self.kind.info;
        let next = match preset_index(self.kind, &self.variant) {
            Some(index) => stepped(index, step, info.presets.len()),
            None => 0,
        };
        self.choose(&info.read(info.presets[next].values), context);
    }

    fn step_strength(&mut self, step: isize, context: &mut Context) {
        let next = self.step_index().map_or(0, |index| stepped(index, step, self.climb.len()));
        let changes = self.climb[next].step.changes.clone();
        self.choose(&changes, context);
    }

    fn step_stand_in(&mut self, step: isize) {
        let next = stepped(self.stand_in() as usize, step, Difficulty::ALL.len());
        self.set_stand_in(Difficulty::ALL[next]);
    }

    /// The arrows on the friend's name go through the other players, and then let a name be typed.
    fn next_friend(&self, input: &Input, context: &Context) -> Option<String> {
        let is_arrow = matches!(input, Input::Action(Action::Left | Action::Right));
        if !is_arrow || self.form.focused().id != Row::Setting(&FRIEND) || self.form.is_typing() {
            return None;
        }
        let mut others = context.session.players().all();
        others.retain(|other| !other.is(&context.session.player));
        let name = &self.variant.players.friend;
        let next = if name.is_empty() {
            0
        } else {
            others.iter().position(|other| other.is_called(name))? + 1
        };
        others.get(next).map(|player| player.name.clone())
    }

    fn is_on_word_list(&self) -> bool {
        self.form.focused().id == Row::Setting(&WORDS) && !self.form.is_typing()
    }

    /// The arrows on the word list go through the built-in words and the kept lists.
    fn step_list(&mut self, step: isize, context: &mut Context) {
        let mut paths = vec![PathBuf::new()];
        paths.extend(self.kept_lists.iter().map(|kept| kept.path.clone()));
        let next = match paths.iter().position(|path| *path == self.list_path()) {
            Some(index) => stepped(index, step, paths.len()),
            None => 0,
        };
        self.choose_list(&paths[next], context);
    }

    /// Takes the player's words to the set-up screen of another game.
    fn open_other_game(&self, id: &str, context: &mut Context) -> Transition {
        let Some(other) = context.session.catalog.find(id) else { return Transition::Stay };
        context.choose_list(other, &self.list_path());
        Transition::Replace(Route::Setup(other))
    }

    /// Enter starts the game from most rows, and on the last row starts a watched one.
    fn start(&mut self, context: &mut Context) -> Transition {
        if let Some(problem) = self.problem() {
            self.form.error = Some(problem);
            context.has_refused_input = true;
            return Transition::Stay;
        }
        let kind = self.kind;
        let given = self.variant.settings.clone();
        let start = if self.form.focused().id == Row::Watch {
            Start::Watch {
                kind,
                given,
                stand_in: Player::Computer(self.stand_in()),
                opponent: None,
            }
        } else {
            Start::New { kind, given }
        };
        Transition::Replace(Route::Play(start))
    }
}

impl Screen for Setup {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if *input == Input::Action(Action::Continue)
            && let Some(save) = &self.save
        {
            return Transition::Replace(Route::Play(Start::Saved(save.name.clone())));
        }
        if let Some(name) = self.next_friend(input, context) {
            self.choose(&Settings::only(&FRIEND, name), context);
            return Transition::Stay;
        }

        if self.is_on_word_list()
            && let Some((step, 0)) = input.direction()
        {
            // With no kept lists there is nothing to go through, so the way to make one opens.
            if self.kept_lists.is_empty() {
                return Transition::Open(Route::Lists(self.kind));
            }
            self.step_list(step, context);
            return Transition::Stay;
        }

        let is_click = matches!(input, Input::Click(_));
        match (self.form.handle(input), self.form.focused().id) {
            (Edit::Back, _) => return Transition::Close,
            (Edit::Choose, Row::Preset) if is_click => self.step_preset(1, context),
            (Edit::Choose, Row::Strength) if is_click => self.step_strength(1, context),
            (Edit::Choose, Row::OtherGame(id)) => return self.open_other_game(id, context),
            (Edit::Choose, _) if self.is_on_word_list() => {
                return Transition::Open(Route::Lists(self.kind));
            }
            (Edit::Choose, _) => return self.start(context),
            (Edit::Set(setting, value), _) if *setting == WORDS => {
                let path = resolved(&WORDS, value, Path::new(""), &context.session.library());
                self.choose_list(Path::new(&as_text(&path)), context);
            }
            (Edit::Set(setting, value), _) => self.choose(&Settings::only(setting, value), context),
            (Edit::Step(step), Row::Preset) => self.step_preset(step, context),
            (Edit::Step(step), Row::Strength) => self.step_strength(step, context),
            (Edit::Step(step), Row::Watch) => self.step_stand_in(step),
            (Edit::Step(_) | Edit::Nothing, _) => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.is_on_word_list() {
            let change = KeyHint::left_right("change");
            return vec![
                KeyHint::choose("your lists"),
                KeyHint::up_down("move"),
                change,
                KeyHint::BACK,
            ];
        }
        let mut keys = self.form.keys(match self.form.focused().id {
            Row::Watch => "watch",
            Row::OtherGame(_) => "open",
            _ => "start",
        });
        if self.save.is_some() {
            keys.insert(1, KeyHint::Does(Action::Continue, "continue last game"));
        }
        keys
    }

    fn help(&self) -> Option<Topic> {
        let rules = self.problem().unwrap_or_else(|| self.variant.rules.clone());
        let mut options = "Options chosen here are remembered for each player.".to_owned();
        if !self.climb.is_empty() {
            options += " A win without help ticks a strength.";
        }
        Some(Topic::of_game(self.kind, format!("{rules}\n\nNumbers can be typed. {options}")))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }

    fn is_busy(&self) -> bool {
        matches!(self.own_list, OwnList::Unread)
    }

    fn work(&mut self, context: &mut Context, stop: &Stop) {
        self.read_own_list(context, stop);
    }

    /// A list may have been made, changed or removed. Once one is chosen, Enter starts the game.
    fn resume(&mut self, context: &mut Context) {
        let list_before = self.list_path();
        self.kept_lists = context.session.library().all();
        self.take_up_choices(context);
        if self.list_path() != list_before {
            self.form.focus_first();
        }
    }
}
