//! What is on the menu, and which of it has the focus.

use crate::app::context::Context;
use crate::game::Difficulty;
use crate::play::{Catalog, GameKind};
use crate::storage::Save;
use crate::ui::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Games,
    Difficulty,
    Extras,
}

impl Row {
    /// The rows from top to bottom. A row's index here is also its group for clicks.
    pub const ALL: [Self; 3] = [Self::Games, Self::Difficulty, Self::Extras];
}

/// An entry of the bottom row, which leads to something other than a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Continue,
    Daily,
    Puzzles,
    Stats,
    Settings,
    Explore,
}

impl Extra {
    pub fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Daily => "Daily",
            Self::Puzzles => "Puzzles",
            Self::Stats => "Stats",
            Self::Settings => "Settings",
            Self::Explore => "Explore",
        }
    }

    /// The action whose key opens this entry. The others are opened by a digit.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Continue => Some(Action::Continue),
            Self::Explore => Some(Action::Explore),
            Self::Daily | Self::Puzzles | Self::Stats | Self::Settings => None,
        }
    }
}

/// Something on the menu that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    /// The game that has this index in the catalog.
    Game(usize),
    Extra(Extra),
}

/// The digits in the order of a keyboard's top row.
const DIGITS: [usize; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

pub struct Menu {
    pub catalog: Catalog,
    pub row: Row,
    /// The index of the game that is chosen, whether or not its row has the focus.
    pub game: usize,
    pub extra: Extra,
    pub saves: Vec<Save>,
    /// Whether the player has yet to open a lesson.
    pub is_newcomer: bool,
    pub has_several_players: bool,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let session = &mut context.session;
        let saves = session.saves();
        Self {
            catalog: session.catalog,
            row: Row::Games,
            game: 0,
            extra: if saves.is_empty() { Extra::Daily } else { Extra::Continue },
            is_newcomer: !session.has_opened_a_lesson(),
            has_several_players: session.players().all().len() > 1,
            saves,
        }
    }

    pub fn chosen_game(&self) -> &'static GameKind {
        &self.catalog.0[self.game]
    }

    /// Continue is only there while there is something to continue.
    pub fn extras(&self) -> Vec<Extra> {
        let mut extras =
            vec![Extra::Daily, Extra::Puzzles, Extra::Stats, Extra::Settings, Extra::Explore];
        if !self.saves.is_empty() {
            extras.insert(0, Extra::Continue);
        }
        extras
    }

    /// The place of the chosen extra in its row.
    pub fn extra_index(&self) -> usize {
        self.extras().iter().position(|&extra| extra == self.extra).unwrap_or(0)
    }

    /// The entries that have digits, in order: the main games, the extras, and then any later games.
    fn numbered_entries(&self) -> Vec<MenuEntry> {
        let games = (0..self.catalog.0.len()).map(MenuEntry::Game);
        let extras = self.extras().into_iter().filter(|extra| extra.action().is_none());
        let mut entries: Vec<MenuEntry> = games.clone().take(Catalog::MAIN_GAMES).collect();
        entries.extend(extras.map(MenuEntry::Extra));
        entries.extend(games.skip(Catalog::MAIN_GAMES));
        entries
    }

    pub fn digit_of(&self, entry: MenuEntry) -> Option<usize> {
        let index = self.numbered_entries().iter().position(|&other| other == entry)?;
        DIGITS.get(index).copied()
    }

    pub fn entry_with_digit(&self, digit: usize) -> Option<MenuEntry> {
        let index = DIGITS.iter().position(|&other| other == digit)?;
        self.numbered_entries().get(index).copied()
    }

    /// The difficulty that the chosen game would have.
    pub fn difficulty(&self, context: &Context) -> Difficulty {
        let kind = self.chosen_game();
        kind.game
            .fill_in(&context.session.config.given(kind.info).with(&context.chosen(kind)))
            .players
            .difficulty
    }
}
