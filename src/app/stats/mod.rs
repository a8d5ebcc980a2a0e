//! The player's records, for all games or for one, and the recent games to review.

mod view;

use crate::app::Context;
use crate::app::review::ReviewScreen;
use crate::app::screen::{Screen, Topic, Transition};
use crate::play::{Catalog, GameKind};
use crate::storage::{Played, Records};
use crate::ui::widgets::stepped;
use crate::ui::{Action, Area, Canvas, Input, KeyHint};

/// The group of the tabs, for clicks.
const TABS: usize = 0;

pub struct Stats {
    records: Records,
    /// 0 is all games; then one for each.
    tab: usize,
    focus: usize,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        Self { records: context.session.store.records(), tab: 0, focus: 0 }
    }

    fn game(&self, catalog: Catalog) -> Option<&'static dyn GameKind> {
        catalog.iter().nth(self.tab.checked_sub(1)?)
    }

    fn shows(&self, game: &str, catalog: Catalog) -> bool {
        self.game(catalog).is_none_or(|cabinet| cabinet.info().id == game)
    }

    fn recent(&self, catalog: Catalog) -> Vec<&Played> {
        self.records.recent.iter().filter(|played| self.shows(&played.game, catalog)).collect()
    }
}

impl Screen for Stats {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        self.draw_page(canvas, area, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let catalog = context.session.catalog;
        let tabs = context.session.catalog.0.len() + 1;
        match (input, input.direction()) {
            (Input::Action(Action::Back), _) => return Transition::Close,
            (_, Some((0, down))) => {
                self.focus = stepped(self.focus, down, self.recent(catalog).len());
            }
            (_, Some((across, _))) => (self.tab, self.focus) = (stepped(self.tab, across, tabs), 0),
            (&Input::ClickIn(TABS, tab), _) => (self.tab, self.focus) = (tab, 0),
            (Input::Action(Action::Choose | Action::Review) | Input::Click(_), _) => {
                self.focus = if let &Input::Click(index) = input { index } else { self.focus };
                let Some(&played) = self.recent(catalog).get(self.focus) else {
                    return Transition::Stay;
                };
                match context.session.store.past_game(&played.game, &played.id, catalog) {
                    Some(table) => return Transition::open(ReviewScreen::new(table)),
                    None => context.notices.push("That game's moves were not kept.".into()),
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::left_right("game"),
            KeyHint::up_down("recent"),
            KeyHint::choose("review"),
            KeyHint::BACK,
        ]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "A game's own page splits its results by opponent. A streak is wins in a row. \
                    A game with a hint, the coach or an undo (marked *) counts as played, but sets no record. The last 100 \
                    games can be reviewed.";
        Some(Topic::general("Stats", text))
    }
}
