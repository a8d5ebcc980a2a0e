//! The day that is shown, and how far the player has come in it.

use jiff::civil::Date;

use crate::app::context::Context;
use crate::game::{Info, file_name};
use crate::play::Catalog;
use crate::play::purposes::card::ScoredRound;
use crate::play::purposes::daily;
use crate::storage::{Calendar, Save};
use crate::ui::prelude::Selection;

pub struct Daily {
    pub catalog: Catalog,
    /// The day that is shown. It does not change at midnight.
    pub date: Date,
    pub today: Date,
    /// This has at least the week on either side of the day that is shown.
    pub calendar: Calendar,
    pub streak: usize,
    saves: Vec<Save>,
    pub selection: Selection,
}

impl Daily {
    pub fn new(date: Date, context: &mut Context) -> Self {
        context.leave_card(date);
        let session = &mut context.session;
        let records = session.storage.records_around(date);
        let mut daily = Self {
            catalog: session.catalog,
            date,
            today: session.storage.today(),
            streak: session.daily_streak(&records),
            calendar: records.daily,
            saves: session.saves(),
            selection: Selection::default(),
        };
        daily.selection.index = daily.next_open_round().unwrap_or(0);
        daily
    }

    pub fn scored_round(&self, game: &Info) -> Option<ScoredRound> {
        ScoredRound::of(&self.calendar, self.date, game)
    }

    /// Whether a game's round would be scored.
    pub fn is_open(&self, game: &Info) -> bool {
        self.calendar.is_open(self.date, game.id, self.today)
    }

    pub fn is_under_way(&self, game: &Info) -> bool {
        let name = file_name(game.id, &daily::id(game.id, self.date));
        self.saves.iter().any(|save| save.name == name)
    }

    pub fn next_open_round(&self) -> Option<usize> {
        self.catalog.iter().position(|kind| self.is_open(kind.info))
    }

    pub fn is_complete(&self, date: Date) -> bool {
        self.calendar.is_complete(date, &self.catalog.main_games())
    }
}
