//! What each input does while a word list is edited.

use super::state::{Column, Editor, Property, WORD_ROWS};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{AfterSaving, Route, Screen, Topic, Transition};
use crate::app::screens::form::Edit;
use crate::game::as_text;
use crate::prose::capitalised;
use crate::storage::Notice;
use crate::ui::prelude::*;
use crate::words::Strictness;

const HELP: &str = "Type a word, and press Enter. Press Enter again when you have typed them all. A clue \
    goes in the second column, or after a comma. You can paste many lines at once, from a letter or a \
    spreadsheet.\n\ngrey/gray and quick(ly) give two words each, and what is in [brackets] is left out. \
    A row that cannot be played has a cross. The list is saved as you go.";

impl Editor {
    fn handle_form(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.form.is_left_by(input) {
            let is_upwards = *input == Input::Action(Action::Up);
            self.go_to_row(if is_upwards { self.row_count() - 1 } else { 0 });
            return Transition::Stay;
        }
        let is_click = matches!(input, Input::Click(_));
        match (self.form.handle(input), self.form.focused().id) {
            (Edit::Back, _) => {
                return self.finish(Transition::Replace(Route::Lists(self.kind)), context);
            }
            (Edit::Choose, _) if !is_click => return self.choose(context),
            (Edit::Set(_, name), _) => self.rename(as_text(&name), context),
            (Edit::Step(step), Property::Language) => {
                self.list.language = self.list.language.stepped(step);
                self.note_change();
            }
            (Edit::Step(_), Property::Spelling) => {
                let is_strict = self.list.strictness == Strictness::Strict;
                self.list.strictness =
                    if is_strict { Strictness::Loose } else { Strictness::Strict };
                self.note_change();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn rename(&mut self, name: String, context: &mut Context) {
        if let Err(refusal) = context.session.library().check_name(&name, self.path()) {
            self.form.error = Some(format!("{refusal}."));
            context.has_refused_input = true;
            return;
        }
        self.list.name = name;
        self.note_change();
    }

    fn handle_rows(&mut self, input: &Input, context: &mut Context) -> Transition {
        let index = self.selection.index;
        match *input {
            Input::BACK => {
                return self.finish(Transition::Replace(Route::Lists(self.kind)), context);
            }
            Input::CHOOSE if self.is_on_empty_new_row() => return self.choose(context),
            Input::CHOOSE | Input::Action(Action::Down) if self.is_on_new_row() => {
                self.finish_new_row()
            }
            Input::CHOOSE => {
                self.column = Column::Word;
                self.go_to_row(index + 1);
            }
            Input::Action(Action::Down) => self.go_to_row(index + 1),
            Input::Action(Action::Up) if index > 0 => self.go_to_row(index - 1),
            Input::Action(Action::Up) => {
                self.go_to_row(0);
                self.form.focus_last();
            }
            Input::Action(Action::Left) => self.column = Column::Word,
            Input::Action(Action::Right) => self.column = Column::Clue,
            Input::Action(Action::Hint) => {
                self.column = if self.column == Column::Word { Column::Clue } else { Column::Word };
            }
            Input::Action(Action::Delete) => self.remove_row(),
            Input::Action(Action::Undo) => self.undo_removal(),
            Input::Scroll(_) => {
                let mut scrolled = self.selection;
                scrolled.handle(input, self.row_count());
                self.go_to_row(scrolled.index);
            }
            Input::Char(_) | Input::Paste(_) | Input::Erase => self.edit_cell(input),
            _ => {}
        }
        Transition::Stay
    }

    /// Leaving a row completes any change to it.
    fn go_to_row(&mut self, index: usize) {
        self.finish_new_row();
        self.is_save_due = true;
        self.form.has_focus = false;
        self.selection.index = index.min(self.row_count() - 1);
    }

    /// A whole list whose shape is in doubt goes to the import screen, where that can be corrected.
    fn paste_lines(&mut self, text: &str, context: &mut Context) -> Transition {
        self.form.has_focus = false;
        self.finish_new_row();
        if self.stored.is_none() && self.list.entries.is_empty() && self.is_in_doubt(text) {
            let list = self.list.clone();
            return Transition::Replace(Route::ImportPasted {
                kind: self.kind,
                text: text.to_owned(),
                list,
            });
        }
        match self.add_pasted(text) {
            Ok(doubts) => context.notices.extend(doubts),
            Err(problem) => context.notices.push(format!("Nothing was added, since {problem}.")),
        }
        Transition::Stay
    }

    /// Saves the list, and gives it to the game.
    fn choose(&mut self, context: &mut Context) -> Transition {
        let transition = self.finish(Transition::Close, context);
        if let (Transition::Close, Some(path)) = (&transition, self.path()) {
            context.choose_list(self.kind, path);
        }
        transition
    }

    /// Saves the list and leaves. If it cannot be saved, the player must ask twice.
    fn finish(&mut self, way_out: Transition, context: &mut Context) -> Transition {
        self.finish_new_row();
        self.save(context);
        if self.save_failure.is_some() && !self.has_been_warned_of_loss {
            self.has_been_warned_of_loss = true;
            context.has_refused_input = true;
            context.notices.push(
                "The list is not saved. Press that key again to leave all the same.".to_owned(),
            );
            return Transition::Stay;
        }
        way_out
    }
}

impl Screen for Editor {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        view::render(self, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_typing_name = self.form.is_typing();
        match input {
            Input::Paste(text) if text.trim().contains(['\n', '\t']) && !is_typing_name => {
                return self.paste_lines(text, context);
            }
            &Input::ClickIn(WORD_ROWS, index) if !is_typing_name => self.go_to_row(index),
            Input::Click(_) => {
                self.finish_new_row();
                self.form.has_focus = true;
                return self.handle_form(input, context);
            }
            _ if self.form.has_focus => return self.handle_form(input, context),
            _ => return self.handle_rows(input, context),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.form.has_focus {
            return self.form.keys("done");
        }
        let mut keys =
            vec![KeyHint::choose(if self.is_on_empty_new_row() { "done" } else { "next word" })];
        keys.push(KeyHint::Does(
            Action::Hint,
            if self.column == Column::Word { "clue" } else { "word" },
        ));
        if !self.is_on_new_row() {
            keys.push(KeyHint::Does(Action::Delete, "remove"));
        }
        if self.can_undo() {
            keys.push(KeyHint::Does(Action::Undo, "put back"));
        }
        keys.extend([KeyHint::up_down("move"), KeyHint::BACK]);
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Word list", HELP))
    }

    fn mode(&self) -> Mode {
        Mode::Text
    }

    fn persist(&mut self, context: &mut Context) -> AfterSaving {
        if !self.is_save_due {
            return AfterSaving::Unchanged;
        }
        self.save(context);
        AfterSaving::Redraw
    }

    /// A word that is half typed is kept too.
    fn leave(&mut self, context: &mut Context) {
        self.finish_new_row();
        self.save(context);
        if let Some(failure) = &self.save_failure {
            context.exit_messages.notices.push(Notice::News(format!("{}.", capitalised(failure))));
        }
    }
}
