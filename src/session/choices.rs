//! Remembers what a player has chosen on the set-up screens, from one run to the next.

use std::collections::BTreeMap;

use super::Session;
use crate::game::{Setting, Settings, as_text};
use crate::play::GameKind;
use crate::storage::{ChangedChoice, Choice};

impl Session {
    /// Each game's choices that still hold, by the game's id.
    pub fn recall_choices(&mut self) -> BTreeMap<&'static str, Settings> {
        let mut recalled = BTreeMap::new();
        let stored = self.storage.choices();
        for kind in self.catalog.iter() {
            let Some(choices) = stored.get(kind.info.id) else { continue };
            let mut settings = Settings::default();
            for setting in kind.info.all_settings() {
                if let Some(choice) = choices.get(setting.key)
                    && let Some(value) = self.bring_up_to_date(kind, setting, choice)
                {
                    settings.set(setting, value);
                }
            }
            recalled.insert(kind.info.id, settings);
        }
        recalled
    }

    /// The value that a choice has now. It gives way to a flag for this run, and is replaced by a config
    /// value that has been edited since.
    fn bring_up_to_date(
        &mut self,
        kind: &GameKind,
        setting: &'static Setting,
        choice: &Choice,
    ) -> Option<toml::Value> {
        let in_config = self.config.in_file(kind.info);
        let mut value = setting.read(&choice.value).ok();
        if in_config.text(setting) != choice.config {
            value = in_config.get(setting).cloned();
            self.remember_choice(kind, setting, value.as_ref());
        }
        if self.config.is_decided_above_file(setting) {
            return None;
        }
        value.filter(|value| setting.missing_file(value).is_none())
    }

    /// Without a value, the choice is forgotten.
    pub fn remember_choice(
        &mut self,
        kind: &GameKind,
        setting: &'static Setting,
        value: Option<&toml::Value>,
    ) {
        let config = self.config.in_file(kind.info).text(setting);
        let choice = value.map(|value| Choice { value: as_text(value), config });
        self.storage.change_choice(ChangedChoice { game: kind.info.id, key: setting.key, choice });
    }
}
