//! The steps from easy to hard that a match is on: opponents, or the values of a solo game's setting.

use super::{GameKind, Match, Step};
use crate::game::{DIFFICULTY, Difficulty, Lineup, Player, Settings, Steps};

pub struct Ladder {
    /// The steps go from easy to hard.
    steps: Vec<Step>,
    /// The index of the match's own step.
    own: usize,
    /// The index of the step that is offered as easier.
    easier: Option<usize>,
}

impl Ladder {
    /// A match is on no ladder unless one person plays it, with settings that are among the steps.
    pub fn of(game: &Match) -> Option<Self> {
        let settings = &game.variant().settings;
        let steps = match game.roster().lineup() {
            Lineup::Solo => solo_steps(game)?,
            Lineup::Versus if Self::named_step(game.kind(), settings).is_some() => {
                Self::named_steps(game.kind())
            }
            Lineup::Versus => {
                let step = |difficulty: Difficulty| {
                    Step::of_difficulty(difficulty, difficulty.in_plain_words())
                };
                Difficulty::ALL.map(step).into()
            }
            Lineup::TwoPeople | Lineup::Watched => return None,
        };
        let own = index_among(&steps, settings)?;

        // A newcomer begins against perfect play, and is no better off on the step just below it. So
        // the way down from there leads to the step that `weighted` is set to.
        let mut easier = own.checked_sub(1);
        if game.roster().lineup() == Lineup::Versus && own + 1 == steps.len() {
            let weighted = Settings::only(&DIFFICULTY, Difficulty::Weighted.name());
            easier = index_among(&steps, &settings.clone().with(&weighted)).or(easier);
        }
        Some(Self { steps, own, easier })
    }

    /// The computer's strengths from easy to hard, in a game that has names for them.
    pub fn named_steps(kind: &GameKind) -> Vec<Step> {
        let mut named = kind.info.named_steps();
        if named.is_empty() {
            return Vec::new();
        }
        named.sort_by_key(|step| step.difficulty == Difficulty::Optimal);
        let mut steps = vec![Step::of_difficulty(Difficulty::Random, Difficulty::Random.name())];
        for mut step in named {
            let has_own_records = step.difficulty == Difficulty::Weighted;
            if has_own_records {
                step.changes = usual_weighted_settings(kind).with(&step.changes);
            }
            steps.push(Step { name: step.name, changes: step.changes, has_own_records });
        }
        steps
    }

    /// The named step that these settings are on, if any.
    pub fn named_step(kind: &GameKind, settings: &Settings) -> Option<Step> {
        Self::named_steps(kind).into_iter().find(|step| settings.includes(&step.changes))
    }

    /// The named step of a computer that has this difficulty, and these settings otherwise.
    pub fn named_step_at(
        kind: &GameKind,
        settings: &Settings,
        difficulty: Difficulty,
    ) -> Option<Step> {
        let changes = Settings::only(&DIFFICULTY, difficulty.name());
        Self::named_step(kind, &settings.clone().with(&changes))
    }

    /// The named step of the computer that a person is playing, if it has one.
    pub fn named_step_of(game: &Match) -> Option<Step> {
        let roster = game.roster();
        match roster.player(roster.host.other()) {
            Some(Player::Computer(_)) if roster.lineup() == Lineup::Versus => {
                Self::named_step(game.kind(), &game.variant().settings)
            }
            _ => None,
        }
    }

    pub fn own(&self) -> &Step {
        &self.steps[self.own]
    }

    pub fn easier(&self) -> Option<&Step> {
        self.steps.get(self.easier?)
    }

    pub fn harder(&self) -> Option<&Step> {
        self.steps.get(self.own + 1)
    }
}

/// A `weighted` that has been tuned in any other way than a step says is not that step.
fn usual_weighted_settings(kind: &GameKind) -> Settings {
    let defaults = kind.game.fill_in(&Settings::default()).settings;
    let mut usual = Settings::default();
    for setting in kind.weighted_settings {
        if let Some(value) = defaults.get(setting) {
            usual.set(setting, value.clone());
        }
    }
    usual
}

fn index_among(steps: &[Step], settings: &Settings) -> Option<usize> {
    steps.iter().position(|step| settings.includes(&step.changes))
}

fn solo_steps(game: &Match) -> Option<Vec<Step>> {
    let Steps { setting, values } = game.variant().steps?;
    let step = |&value| Step {
        name: format!("{}: {value}", setting.label.to_lowercase()),
        changes: game.kind().info.read(&[(setting.key, value)]),
        has_own_records: false,
    };
    Some(values.iter().map(step).collect())
}
