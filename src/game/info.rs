//! What the arcade needs to know about a game without playing it.

use super::{
    DIFFICULTY, FIRST, FRIEND, NAME, OPPONENT, Opponent, Setting, SettingKind, Settings, Texts,
};

#[derive(Debug)]
pub struct Info {
    /// The name in commands, the config and saved files.
    pub id: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub seats: Seats,
    pub measure: Measure,
    /// One for each field of the game's options.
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
        const OPTIONAL: Setting =
            Setting { kind: SettingKind::Choice(&["none", "computer", "human"]), ..OPPONENT };
        let opponent = if self.seats == Seats::Two { &OPPONENT } else { &OPTIONAL };
        self.settings.iter().chain([opponent, &FIRST]).collect()
    }

    /// Every setting that bears on a match.
    pub fn all_settings(&self) -> Vec<&'static Setting> {
        [self.table_settings(), vec![&DIFFICULTY, &NAME, &FRIEND]].concat()
    }

    /// The presets that choose a computer player, each with its name as self-play takes it.
    pub fn named_players(&self) -> impl Iterator<Item = (String, Settings)> {
        let read = |preset: &Preset| (preset.name.to_lowercase(), self.read(preset.values));
        self.presets.iter().map(read).filter(|(_, settings)| settings.get(&DIFFICULTY).is_some())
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
    /// One, or two who play the same deal in turn, the second without watching the first.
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

/// The setting that makes a solo game easier or harder, and its values from easy to hard.
pub type Steps = (&'static Setting, &'static [&'static str]);
