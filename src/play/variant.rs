//! One way of playing a game: its settings with every gap filled, and what they come to.

use crate::game::{Describe, Opponent, PlayerOptions, Setting, Settings, Steps};
use crate::words::{ListChoice, WordList};

#[derive(Clone, Debug)]
pub struct Variant {
    /// Every setting has a value here: the one implied, else the one given, else the default.
    pub settings: Settings,
    /// These are the values as they would be if nothing were implied.
    pub unimplied: Settings,
    /// These are the settings that the others leave no choice about.
    pub implied: Settings,
    pub players: PlayerOptions,
    /// A word game has a choice of list. [`super::AnyGame::read_list`] reads the file that it names.
    pub list: Option<ListChoice>,
    /// Why the game does not suit that list and which games do, if it does not.
    pub objection: Option<String>,
    /// The options in a few words: `21 sticks, take 1-4`.
    pub name: String,
    pub score_key: String,
    pub rules: String,
    pub steps: Option<Steps>,
}

impl Variant {
    pub(super) fn of<G: Describe>(given: &Settings) -> Self {
        let usual_players =
            PlayerOptions { opponent: G::INFO.seats.usual_opponent(), ..PlayerOptions::default() };
        let players: PlayerOptions = Settings::of(&usual_players).with(given).typed();
        let mut options: G::Options = given.typed();
        G::complete(&mut options);

        let unimplied = Settings::of(&options).with(&Settings::of(&players));
        let implied = G::INFO.read(G::implied(&options));
        let settings = unimplied.clone().with(&implied);

        // What is implied can change both the game's options and who plays.
        let options: G::Options = settings.typed();
        Self {
            players: settings.typed(),
            settings,
            unimplied,
            implied,
            list: None,
            objection: None,
            name: G::variant(&options),
            score_key: G::score_key(&options),
            rules: G::rules(&options),
            steps: G::steps(&options),
        }
    }

    /// The player's own word list, if it has been read.
    pub fn own_words(&self) -> Option<&WordList> {
        self.list.as_ref()?.loaded.as_deref()
    }

    /// The setting that makes the game easier, if it is played alone.
    pub fn solo_setting(&self) -> Option<&'static Setting> {
        if self.players.opponent != Opponent::None {
            return None;
        }
        self.steps.map(|steps| steps.setting)
    }
}
