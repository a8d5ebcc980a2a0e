//! The records, and which game's are shown.

use crate::app::context::Context;
use crate::play::{Catalog, GameKind};
use crate::storage::{Played, Records};
use crate::ui::prelude::Selection;

/// The group of the tabs, for clicks.
pub const TABS_GROUP: usize = 0;

pub struct Stats {
    pub catalog: Catalog,
    pub records: Records,
    /// The first tab shows all the games, and then there is one for each.
    pub tab: usize,
    /// The recent game that has the focus.
    pub selection: Selection,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        Self {
            catalog: context.session.catalog,
            records: context.session.storage.records(),
            tab: 0,
            selection: Selection::default(),
        }
    }

    /// The one game that is shown, unless all are.
    pub fn game(&self) -> Option<&'static GameKind> {
        self.catalog.0.get(self.tab.checked_sub(1)?)
    }

    pub fn shows(&self, game: &str) -> bool {
        self.game().is_none_or(|kind| kind.info.id == game)
    }

    pub fn recent_games(&self) -> Vec<Played> {
        self.records.recent.iter().filter(|played| self.shows(&played.game)).cloned().collect()
    }
}
