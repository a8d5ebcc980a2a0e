//! What each input does while a file is imported.

use std::path::Path;

use super::fields::Part;
use super::state::{Import, PROBLEM_ROWS};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::app::screens::form::Edit;
use crate::error::{Result, bail};
use crate::game::as_text;
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::ListFile;
use crate::words::reading::Separator;

const LONGEST_DRAFT: usize = 200;

const HELP: &str = "The table shows how the file has been cut into columns, and beside the options are \
    the words that this gives. All of it is a guess. Change any option with the arrows, and the words change \
    at once.\n\nAn entry that cannot be played is listed with its reason. Go down to it, and mend it by \
    typing; otherwise it is left out. The file itself is never changed.";

impl Import {
    fn handle_form(&mut self, input: &Input, context: &mut Context) -> Result<Transition> {
        let is_leaving_confirmed = std::mem::take(&mut self.is_leaving_pending);
        let part = self.form.focused().id;
        if self.form.is_left_by(input) && !self.problems().is_empty() {
            self.form.has_focus = false;
            self.selection.index = 0;
            return Ok(Transition::Stay);
        }
        // The separator can be typed, but its arrows go through the usual ones.
        if part == Part::Separator
            && !self.form.is_typing()
            && let Some((step, 0)) = input.direction()
        {
            self.step(part, step);
            return Ok(Transition::Stay);
        }

        let is_click = matches!(input, Input::Click(_));
        match (self.form.handle(input), self.form.focused().id) {
            (Edit::Back, _) => return Ok(self.go_back(is_leaving_confirmed, context)),
            (Edit::Choose, Part::Keep | Part::Name) => return self.keep(context),
            (Edit::Choose, part) if !is_click => self.step(part, 1),
            (Edit::Step(step), part) => self.step(part, step),
            (Edit::Set(_, text), Part::Separator) => {
                self.set_separator(Separator::read(&as_text(&text))?)
            }
            (Edit::Set(_, name), _) => {
                context.session.library().check_name(&as_text(&name), None)?;
                self.name = as_text(&name);
                self.update_fields();
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn handle_problems(&mut self, input: &Input) -> Transition {
        let count = self.problems().len();
        let index = self.selection.index;
        match input {
            &Input::BACK => self.form.focus_first(),
            Input::Action(Action::Up) if index == 0 => self.form.focus_last(),
            Input::Action(Action::Down) if index + 1 == count => self.form.focus_first(),
            Input::Action(Action::Delete) => self.mend(""),
            // As in a form, typing replaces the old word, and erasing edits it.
            Input::Char(_) | Input::Paste(_) => self.edit_draft(TextField::default(), input),
            Input::Erase | Input::Action(Action::Choose | Action::Left | Action::Right) => {
                self.edit_draft(TextField::new(self.focused_word()), input);
            }
            _ => _ = self.selection.handle(input, count),
        }
        Transition::Stay
    }

    fn edit_draft(&mut self, mut draft: TextField, input: &Input) {
        draft.edit(input, LONGEST_DRAFT);
        self.draft = Some(draft);
    }

    fn go_back(&mut self, is_confirmed: bool, context: &mut Context) -> Transition {
        if !is_confirmed && !self.corrections.mendings.is_empty() {
            self.is_leaving_pending = true;
            let key = context.key(Action::Back);
            context
                .notices
                .push(format!("What you have mended is not kept yet. Press {key} again to leave."));
            return Transition::Stay;
        }
        let kind = self.kind;
        Transition::Replace(match self.file.as_deref().and_then(Path::parent) {
            Some(folder) => Route::Browse { kind, folder: folder.to_owned() },
            None => Route::Lists(kind),
        })
    }

    /// Keeps the words as a list, and gives that to the game.
    fn keep(&self, context: &mut Context) -> Result<Transition> {
        let list = &self.reading.list;
        if list.is_empty() {
            bail!("there are no words to keep; try another word column, separator or encoding");
        }
        let kept = context.session.library().add(&ListFile::of(self.name.clone(), list))?;
        context.choose_list(self.kind, &kept.path);

        let left_out = self.problems().len();
        if left_out > 0 {
            let rows = count(left_out, "row");
            context.notices.push(format!(
                "{} is kept, without the {rows} that cannot be played.",
                quoted(&kept.name)
            ));
        }
        Ok(Transition::Close)
    }
}

impl Screen for Import {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        // Each input goes on from what the one before it gave.
        if self.is_stale && *input != Input::BACK {
            return Transition::Later;
        }
        if let Some(draft) = self.draft.take() {
            match input {
                &Input::BACK => {}
                Input::Action(Action::Choose | Action::Up | Action::Down) => {
                    self.mend(draft.text())
                }
                _ => self.edit_draft(draft, input),
            }
            return Transition::Stay;
        }

        match *input {
            Input::ClickIn(PROBLEM_ROWS, index) if !self.form.is_typing() => {
                self.form.has_focus = false;
                self.selection.index = index;
            }
            Input::Click(_) => self.form.has_focus = true,
            _ => {}
        }
        if !self.form.has_focus {
            return self.handle_problems(input);
        }
        self.handle_form(input, context).unwrap_or_else(|error| {
            self.form.error = Some(format!("{error}."));
            context.has_refused_input = true;
            Transition::Stay
        })
    }

    fn keys(&self) -> Vec<KeyHint> {
        let up_down = KeyHint::up_down("move");
        if self.draft.is_some() {
            vec![KeyHint::choose("done"), KeyHint::Does(Action::Back, "cancel")]
        } else if !self.form.has_focus {
            vec![
                KeyHint::choose("mend"),
                KeyHint::Does(Action::Delete, "leave out"),
                up_down,
                KeyHint::BACK,
            ]
        } else if self.form.is_typing() || self.form.focused().id == Part::Name {
            self.form.keys("keep")
        } else if self.form.focused().id == Part::Keep {
            vec![KeyHint::choose("keep"), up_down, KeyHint::BACK]
        } else {
            vec![KeyHint::left_right("change"), up_down, KeyHint::BACK]
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Import", HELP))
    }

    fn mode(&self) -> Mode {
        if self.form.has_focus { self.form.mode() } else { Mode::Text }
    }

    fn is_busy(&self) -> bool {
        self.is_stale
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        self.read_again(stop);
    }
}
