//! The next step up or down from a match: another opponent, or another setting for a solo game.

use super::Match;
use crate::game::{DIFFICULTY, Difficulty, Lineup, Settings};

#[derive(Clone, Debug)]
pub struct Step {
    pub name: String,
    pub changes: Settings,
}

impl Match {
    /// The steps that this match is on, from easy to hard, and its own place among them.
    fn steps(&self) -> Option<(Vec<Step>, usize)> {
        let steps: Vec<Step> = match self.config.lineup() {
            Lineup::Solo => {
                let (setting, values) = self.variant.steps?;
                let step = |&value| Step {
                    name: format!("{}: {value}", setting.label.to_lowercase()),
                    changes: self.kind.info.read(&[(setting.key, value)]),
                };
                values.iter().map(step).collect()
            }
            Lineup::Versus => self.opponents(),
            Lineup::TwoPeople | Lineup::Watched => return None,
        };
        let place = steps.iter().position(|step| self.is_at(step))?;
        Some((steps, place))
    }

    fn is_at(&self, step: &Step) -> bool {
        self.config.settings.clone().with(&step.changes) == self.config.settings
    }

    /// The three difficulties. A match at one of `weighted`'s named steps has those in its place.
    fn opponents(&self) -> Vec<Step> {
        let step = |level: Difficulty| Step {
            name: level.in_plain_words().into(),
            changes: Settings::only(&DIFFICULTY, level.name()),
        };
        let named = self.kind.info.named_players().map(|(name, changes)| Step { name, changes });
        let is_weighted =
            |step: &Step| step.changes.text(&DIFFICULTY) == Difficulty::Weighted.name();
        let mut middle: Vec<Step> = named.filter(is_weighted).collect();
        if !middle.iter().any(|step| self.is_at(step)) {
            middle = vec![step(Difficulty::Weighted)];
        }
        [vec![step(Difficulty::Random)], middle, vec![step(Difficulty::Optimal)]].concat()
    }

    /// The step that is so many `up` from this match's; 0 is its own.
    pub fn step(&self, up: isize) -> Option<Step> {
        let (steps, place) = self.steps()?;
        steps.into_iter().nth(place.checked_add_signed(up)?)
    }
}
