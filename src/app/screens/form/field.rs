//! One row of a form.

use crate::game::{DIFFICULTY, Difficulty, Setting, SettingKind, Settings};

/// `Id` is whatever the form's screen knows its fields by.
pub struct Field<Id> {
    pub id: Id,
    /// The group's name is shown before the label of its first field.
    pub group: &'static str,
    /// Whether a blank row comes before the field, where there is room.
    pub is_set_apart: bool,
    pub label: &'static str,
    pub value: String,
    pub help: String,
    /// A field without a setting is stepped and chosen by its screen.
    pub setting: Option<&'static Setting>,
}

impl<Id> Field<Id> {
    pub fn of_setting(id: Id, setting: &'static Setting, values: &Settings) -> Self {
        let field = Self::other(id, setting.label, values.text(setting), setting.help);
        Self { setting: Some(setting), ..field }
    }

    /// A field that is no setting. Without a value, it is a button.
    pub fn other(id: Id, label: &'static str, value: String, help: &str) -> Self {
        let help = help.to_owned();
        Self { id, group: "", is_set_apart: false, label, value, help, setting: None }
    }

    pub(super) fn is_text(&self) -> bool {
        self.setting.is_some_and(|setting| setting.kind.is_text())
    }

    /// Whether a value can be typed that begins with a digit.
    pub(super) fn takes_digits(&self) -> bool {
        match self.setting.map(|setting| &setting.kind) {
            None | Some(SettingKind::Choice(_) | SettingKind::Switch) => false,
            Some(_) => true,
        }
    }

    pub(super) fn is_button(&self) -> bool {
        self.setting.is_none() && self.value.is_empty()
    }

    /// The value as the form shows it.
    pub(super) fn shown_value(&self) -> String {
        let value = self.value.as_str();
        let Some(setting) = self.setting else { return value.to_owned() };
        if *setting == DIFFICULTY
            && let Some(difficulty) = Difficulty::named(value)
        {
            return difficulty.label();
        }
        let shown = match setting.kind {
            SettingKind::Switch if value == "true" => "on",
            SettingKind::Switch => "off",
            _ if value.is_empty() => "(none)",
            SettingKind::File => value.rsplit(['/', '\\']).next().unwrap_or(value),
            _ => value,
        };
        shown.to_owned()
    }
}
