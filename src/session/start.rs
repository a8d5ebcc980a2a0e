//! The ways in which a match can begin.

use jiff::civil::Date;

use crate::game::{Lineup, Player, Settings};
use crate::play::purposes::{Sequel, puzzle};
use crate::play::{GameKind, Match};

/// Where a match comes from. [`super::Session::start`] makes the match.
pub enum Start {
    /// A regular game.
    New { kind: &'static GameKind, given: Settings },
    /// A game against a bot or an engine, which takes the computer's seat.
    AgainstBot { kind: &'static GameKind, given: Settings, bot: Player },
    /// A game in which a program takes the player's seat. With no `opponent`, it plays the computer
    /// that the settings ask for.
    Watch { kind: &'static GameKind, given: Settings, stand_in: Player, opponent: Option<Player> },
    /// A game of the words that were missed, from the list that the settings name.
    MissedWords { kind: &'static GameKind, given: Settings },
    /// The next puzzle of the player's course, or the one that is under way.
    Puzzle { kind: &'static GameKind },
    /// The latest mistake of the player's own that is still to be put right.
    OwnMistake { kind: &'static GameKind },
    /// One lesson, whose level counts from 0.
    Lesson { kind: &'static GameKind, level: u32 },
    /// The scored try at a daily round if that is still open, and practice otherwise.
    Daily { kind: &'static GameKind, date: Date },
    /// An unfinished game, by the name of its file.
    Saved(String),
    /// A counted game, by the name of its file.
    Past(String),
    /// A match that has been made already.
    Ready(Box<Match>),
}

impl Start {
    /// A new deal for the same players, with `changes` to the settings.
    pub fn again(game: &Match, changes: &Settings) -> Self {
        let kind = game.kind();
        let given = game.variant().settings.clone().with(changes);
        let roster = game.roster();
        match (roster.player(roster.host), roster.player(roster.host.other())) {
            (Some(host), guest) if roster.lineup() == Lineup::Watched => {
                Self::Watch { kind, given, stand_in: host.clone(), opponent: guest.cloned() }
            }
            (_, Some(bot @ (Player::Bot(_) | Player::Engine(_)))) => {
                Self::AgainstBot { kind, given, bot: bot.clone() }
            }
            _ => Self::New { kind, given },
        }
    }

    /// The start of what follows a finished match.
    pub fn sequel(game: &Match, sequel: Sequel) -> Self {
        let kind = game.kind();
        match sequel {
            Sequel::PlayAgain => Self::again(game, &Settings::default()),
            Sequel::MoreMissedWords => {
                Self::MissedWords { kind, given: game.variant().settings.clone() }
            }
            Sequel::SamePuzzle => puzzle::try_again(game).into(),
            Sequel::NextPuzzle => Self::Puzzle { kind },
            Sequel::Lesson { level } => Self::Lesson { kind, level },
        }
    }
}

impl From<Match> for Start {
    fn from(game: Match) -> Self {
        Self::Ready(Box::new(game))
    }
}
