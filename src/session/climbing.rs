//! Remembers how far up a game's named steps the player was.

use super::Session;
use crate::game::{DIFFICULTY, Difficulty};
use crate::play::{GameKind, Ladder, Step};

impl Session {
    /// The named step of the player's latest game of this kind against the computer, finished or not.
    /// There is none if a difficulty has been asked for since the arcade started.
    pub fn last_step(&mut self, kind: &GameKind) -> Option<Step> {
        let steps = Ladder::named_steps(kind);
        if steps.is_empty() || self.config.is_overridden(&DIFFICULTY) {
            return None;
        }

        let recent = self.storage.records().recent;
        let finished = recent.iter().find(|played| {
            played.game == kind.info.id && Difficulty::named(&played.opponent).is_some()
        });
        for save in self.saves().iter().filter(|save| save.game == kind.info.id) {
            // An id begins with the time at which its game began.
            if let Some(game) = self.preview(&save.name)
                && game.purpose().is_regular()
                && finished.is_none_or(|played| played.id < game.config().id)
                && let Some(step) = Ladder::named_step_of(&game)
            {
                return Some(step);
            }
        }
        let name = &finished?.step;
        steps.into_iter().find(|step| step.name == *name)
    }
}
