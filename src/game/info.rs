//! What the arcade needs to know about a game without playing it.

use super::{
    DIFFICULTY, Difficulty, FIRST, FRIEND, NAME, OPPONENT, Opponent, Setting, SettingKind,
    Settings, Texts,
};

#[derive(Debug)]
pub struct Info {
    /// The name in commands, the config and saved files.
    pub id: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub seats: Seats,
    pub measure: Measure,
    /// There is one setting for each field of the game's options.
    pub settings: &'static [Setting],
    pub presets: &'static [Preset],
}

impl Info {
    /// The title's longest word.
    pub fn short_title(&self) -> &'static str {
        self.title.split(' ').max_by_key(|word| word.len()).unwrap_or(self.title)
    }

    /// The settings of the game's table in the config.
    pub fn table_settings(&self) -> Vec<&'static Setting> {
        const OPTIONAL_OPPONENT: Setting =
            Setting { kind: SettingKind::Choice(&["none", "computer", "human"]), ..OPPONENT };
        let opponent = if self.seats == Seats::Two { &OPPONENT } else { &OPTIONAL_OPPONENT };
        self.settings.iter().chain([opponent, &FIRST]).collect()
    }

    /// Every setting that bears on a match.
    pub fn all_settings(&self) -> Vec<&'static Setting> {
        let mut settings = self.table_settings();
        settings.extend([&DIFFICULTY, &NAME, &FRIEND]);
        settings
    }

    /// The presets that choose how well the computer plays.
    pub fn named_steps(&self) -> Vec<NamedStep> {
        let mut steps = Vec::new();
        for preset in self.presets {
            let changes = self.read(preset.values);
            if let Some(difficulty) = Difficulty::named(&changes.text(&DIFFICULTY)) {
                steps.push(NamedStep { name: preset.name.to_lowercase(), difficulty, changes });
            }
        }
        steps
    }

    /// Reads settings that are written in the source, such as a preset's.
    ///
    /// # Panics
    /// If one has a value that its setting refuses.
    pub fn read(&self, texts: Texts) -> Settings {
        Settings::read(&self.all_settings(), texts.iter().copied()).expect("valid settings")
    }
}

/// The ways in which players can sit down to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Two,
    OneOrTwo,
    /// One plays alone; or two play the same deal in turn, the second without watching the first.
    OneAtATime,
}

impl Seats {
    pub fn usual_opponent(self) -> Opponent {
        if self == Self::Two { Opponent::Computer } else { Opponent::None }
    }

    /// Whether there is a choice of who starts.
    pub fn has_order(self, opponent: Opponent) -> bool {
        match opponent {
            Opponent::None => false,
            // Watching the computer play the same deal first would give it away.
            Opponent::Computer => self != Self::OneAtATime,
            Opponent::Human => true,
        }
    }
}

/// What a game's score counts.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub unit: &'static str,
    pub better: Better,
    /// How many of the unit count as one over par, when the daily rounds are added up.
    pub worth_one: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Fewer,
    More,
}

impl Measure {
    /// A key by which the best score sorts first.
    pub fn rank(self, score: u32) -> i64 {
        match self.better {
            Better::Fewer => i64::from(score),
            Better::More => -i64::from(score),
        }
    }
}

/// A ready-made way to play, for the set-up screen.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub values: Texts<'static>,
}

/// A strength of the computer that has a name of its own, such as `club`.
#[derive(Clone, Debug)]
pub struct NamedStep {
    pub name: String,
    pub difficulty: Difficulty,
    /// The settings that make the computer play so.
    pub changes: Settings,
}

/// The setting that makes a solo game easier or harder.
#[derive(Clone, Copy, Debug)]
pub struct Steps {
    pub setting: &'static Setting,
    /// The values go from easy to hard.
    pub values: &'static [&'static str],
}
