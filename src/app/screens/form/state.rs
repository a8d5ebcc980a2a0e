//! A form's fields, its focus and what is being typed, and what each input does to them.

use super::field::Field;
use crate::game::Setting;
use crate::ui::prelude::*;
use crate::words::WORDS;

const LONGEST_DRAFT: usize = 1000;

/// What an input did to the field that has the focus.
pub enum Edit {
    Nothing,
    /// The field has a new value, which its setting has accepted.
    Set(&'static Setting, toml::Value),
    /// An arrow was pressed on a field that has no setting: -1 is left, and 1 is right.
    Step(isize),
    Choose,
    Back,
}

pub struct Form<Id> {
    pub(super) fields: Vec<Field<Id>>,
    /// The index of the field that has the focus.
    pub(super) focus: usize,
    /// A form does not have the focus while another part of its screen does.
    pub has_focus: bool,
    /// Why the last value was refused, if it was.
    pub error: Option<String>,
    /// What is being typed into the field that has the focus.
    pub(super) draft: Option<TextField>,
    /// The index of the field on each row of the list, as it was last drawn. A blank row has none.
    pub(super) rows: Vec<Option<usize>>,
    pub(super) selection: Selection,
}

impl<Id: PartialEq> Form<Id> {
    pub fn new(fields: Vec<Field<Id>>) -> Self {
        let selection = Selection::default();
        Self {
            fields,
            focus: 0,
            has_focus: true,
            error: None,
            draft: None,
            rows: Vec::new(),
            selection,
        }
    }

    /// Replaces the fields. Some may have come or gone, so the focus follows its field's id.
    pub fn set_fields(&mut self, fields: Vec<Field<Id>>) {
        self.focus = fields.iter().position(|field| field.id == self.focused().id).unwrap_or(0);
        self.fields = fields;
    }
}

impl<Id> Form<Id> {
    pub fn focused(&self) -> &Field<Id> {
        &self.fields[self.focus]
    }

    /// Whether an arrow would take the focus off the top or the bottom of the form.
    pub fn is_left_by(&self, input: &Input) -> bool {
        let is_at_end = match input {
            Input::Action(Action::Up) => self.focus == 0,
            Input::Action(Action::Down) => self.focus + 1 == self.fields.len(),
            _ => false,
        };
        is_at_end && !self.is_typing()
    }

    pub fn focus_first(&mut self) {
        self.has_focus = true;
        self.focus = 0;
    }

    pub fn focus_last(&mut self) {
        self.has_focus = true;
        self.focus = self.fields.len() - 1;
    }

    pub fn is_typing(&self) -> bool {
        self.draft.is_some()
    }

    /// As soon as a text field has the focus, letters are typed into it, and are never commands.
    pub fn mode(&self) -> Mode {
        if self.is_typing() || self.focused().is_text() { Mode::Text } else { Mode::Commands }
    }

    /// `choose_label` says what Enter does on the screen.
    pub fn keys(&self, choose_label: &'static str) -> Vec<KeyHint> {
        let choose = KeyHint::choose(choose_label);
        let up_down = KeyHint::up_down("move");
        if self.is_typing() {
            vec![KeyHint::choose("done"), KeyHint::Does(Action::Back, "cancel")]
        } else if self.focused().is_text() {
            vec![KeyHint::left_right("edit"), choose, up_down, KeyHint::BACK]
        } else {
            vec![choose, up_down, KeyHint::left_right("change"), KeyHint::BACK]
        }
    }

    pub fn handle(&mut self, input: &Input) -> Edit {
        self.error = None;
        if self.is_typing() {
            return self.go_on_typing(input);
        }
        match *input {
            Input::CHOOSE => return Edit::Choose,
            Input::BACK => return Edit::Back,
            Input::Action(Action::Left) => return self.step(-1),
            Input::Action(Action::Right) => return self.step(1),
            Input::Click(row) => return self.click(row),
            // As in a spreadsheet, typing replaces the old value, and erasing edits it.
            Input::Char(_) | Input::Paste(_) if self.focused().is_text() => {
                self.type_over("", input)
            }
            Input::Erase if self.focused().is_text() => {
                self.type_over(&self.focused().value.clone(), input);
            }
            Input::Char('0'..='9') if self.focused().takes_digits() => self.type_over("", input),
            _ => self.move_focus(input),
        }
        Edit::Nothing
    }

    fn move_focus(&mut self, input: &Input) {
        // The selection counts the blank rows when it is drawn, but here it counts only fields.
        self.selection.index = self.focus;
        self.selection.handle(input, self.fields.len());
        self.focus = self.selection.index;
    }

    fn click(&mut self, row: usize) -> Edit {
        match self.rows.get(row) {
            Some(&Some(index)) if index < self.fields.len() => self.focus = index,
            _ => return Edit::Nothing,
        }
        let is_word_list = self.focused().setting == Some(&WORDS);
        if self.focused().is_text() && !is_word_list {
            self.step(1)
        } else if self.focused().setting.is_none() || is_word_list {
            Edit::Choose
        } else {
            Edit::Nothing
        }
    }

    /// Moves the focused field to its next value, or begins to edit one that has no next.
    pub fn step(&mut self, step: isize) -> Edit {
        let field = self.focused();
        let Some(setting) = field.setting else { return Edit::Step(step) };
        match setting.kind.neighbour(&field.value, step) {
            Some(text) => self.accept(setting, &text),
            None => {
                self.draft = Some(TextField::new(field.value.clone()));
                Edit::Nothing
            }
        }
    }

    /// Begins a draft with some text, and applies its first input.
    fn type_over(&mut self, text: &str, input: &Input) {
        let mut draft = TextField::new(text);
        draft.edit(input, LONGEST_DRAFT);
        self.draft = Some(draft);
    }

    fn go_on_typing(&mut self, input: &Input) -> Edit {
        let (Some(setting), Some(draft)) = (self.focused().setting, &mut self.draft) else {
            return Edit::Nothing;
        };
        match input {
            &Input::BACK => self.draft = None,
            Input::Action(Action::Choose | Action::Up | Action::Down) | Input::Click(_) => {
                let text = draft.text().to_owned();
                return self.accept(setting, &text);
            }
            _ => draft.edit(input, LONGEST_DRAFT),
        }
        Edit::Nothing
    }

    /// A draft that its setting refuses stays, so that it can be mended.
    fn accept(&mut self, setting: &'static Setting, text: &str) -> Edit {
        match setting.read(text) {
            Ok(value) => {
                self.draft = None;
                Edit::Set(setting, value)
            }
            Err(error) => {
                self.error = Some(format!("{} {}.", setting.label, error.problem));
                Edit::Nothing
            }
        }
    }
}
