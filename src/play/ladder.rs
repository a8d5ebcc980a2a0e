//! The steps from easy to hard that a match is on: opponents, or the values of a solo game's setting.

use super::Match;
use crate::game::{DIFFICULTY, Difficulty, Lineup, Settings, Steps};

#[derive(Clone, Debug)]
pub struct Step {
    pub name: String,
    /// The settings that put a match on this step.
    pub changes: Settings,
}

pub struct Ladder {
    /// The steps go from easy to hard.
    steps: Vec<Step>,
    /// The index of the match's own step.
    own: usize,
}

impl Ladder {
    /// A match is on no ladder unless one person plays it, with settings that are among the steps.
    pub fn of(game: &Match) -> Option<Self> {
        let steps = match game.roster().lineup() {
            Lineup::Solo => solo_steps(game)?,
            Lineup::Versus => opponents(game),
            Lineup::TwoPeople | Lineup::Watched => return None,
        };
        let own = steps.iter().position(|step| is_on(game, step))?;
        Some(Self { steps, own })
    }

    pub fn own(&self) -> &Step {
        &self.steps[self.own]
    }

    pub fn easier(&self) -> Option<&Step> {
        self.steps.get(self.own.checked_sub(1)?)
    }

    pub fn harder(&self) -> Option<&Step> {
        self.steps.get(self.own + 1)
    }
}

fn is_on(game: &Match, step: &Step) -> bool {
    game.variant().settings.includes(&step.changes)
}

fn solo_steps(game: &Match) -> Option<Vec<Step>> {
    let Steps { setting, values } = game.variant().steps?;
    let step = |&value| Step {
        name: format!("{}: {value}", setting.label.to_lowercase()),
        changes: game.kind().info.read(&[(setting.key, value)]),
    };
    Some(values.iter().map(step).collect())
}

/// The three difficulties. A match at one of `weighted`'s named steps has all of those in its place.
fn opponents(game: &Match) -> Vec<Step> {
    let step_of = |difficulty: Difficulty| Step {
        name: difficulty.in_plain_words().to_owned(),
        changes: Settings::only(&DIFFICULTY, difficulty.name()),
    };
    let mut named = Vec::new();
    for step in game.kind().info.named_steps() {
        if step.difficulty == Difficulty::Weighted {
            named.push(Step { name: step.name, changes: step.changes });
        }
    }

    let mut steps = vec![step_of(Difficulty::Random)];
    if named.iter().any(|step| is_on(game, step)) {
        steps.extend(named);
    } else {
        steps.push(step_of(Difficulty::Weighted));
    }
    steps.push(step_of(Difficulty::Optimal));
    steps
}
