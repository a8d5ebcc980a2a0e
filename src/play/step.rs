//! One step on the way from easy to hard.

use crate::game::{DIFFICULTY, Difficulty, Settings};
use crate::storage::{Counts, Records};

#[derive(Clone, Debug)]
pub struct Step {
    pub name: String,
    /// The settings that put a match on this step.
    pub changes: Settings,
    /// Whether the step shares its difficulty with others, so that the records must tell them apart.
    pub has_own_records: bool,
}

impl Step {
    pub(super) fn of_difficulty(difficulty: Difficulty, name: &str) -> Self {
        let changes = Settings::only(&DIFFICULTY, difficulty.name());
        Self { name: name.to_owned(), changes, has_own_records: false }
    }

    /// The player's results against this step of a game.
    pub fn results(&self, records: &Records, game: &str) -> Counts {
        let counts = if self.has_own_records {
            records.steps.get(game).and_then(|steps| steps.get(&self.name))
        } else {
            records.games.get(game).and_then(|against| against.get(&self.changes.text(&DIFFICULTY)))
        };
        counts.copied().unwrap_or_default()
    }
}
