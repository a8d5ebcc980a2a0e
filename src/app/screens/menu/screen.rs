//! What each input does on the menu.

use super::state::{Extra, Menu, MenuEntry, Row};
use super::view;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{DIFFICULTY, Difficulty, Settings};
use crate::session::Start;
use crate::ui::prelude::*;

const HELP: &str = "Choose a game with the arrows and Enter, or by its number. The difficulty is how \
    well the computer plays.\n\nEvery move is saved, so you can leave at any time and continue later. \
    After a game, the review shows where it turned. If several people play here, each can have their \
    own saves and records.";

impl Menu {
    /// The chosen place in the row that has the focus.
    fn place(&self, context: &Context) -> usize {
        match self.row {
            Row::Games => self.game,
            Row::Difficulty => self.difficulty(context) as usize,
            Row::Extras => self.extra_index(),
        }
    }

    /// How many places the row that has the focus has.
    fn places(&self) -> usize {
        match self.row {
            Row::Games => self.catalog.0.len(),
            Row::Difficulty => Difficulty::ALL.len(),
            Row::Extras => self.extras().len(),
        }
    }

    /// Chooses a place in the row that has the focus.
    fn go_to(&mut self, place: usize, context: &mut Context) {
        match self.row {
            Row::Games => self.game = place,
            Row::Difficulty => set_difficulty(Difficulty::ALL[place], context),
            Row::Extras => self.extra = self.extras()[place],
        }
    }

    fn step(&mut self, step: isize, context: &mut Context) {
        self.go_to(stepped(self.place(context), step, self.places()), context);
    }

    fn click(&mut self, row: Row, place: usize, context: &mut Context) -> Transition {
        match row {
            Row::Games => return self.open(MenuEntry::Game(place), context),
            Row::Difficulty => set_difficulty(Difficulty::ALL[place], context),
            Row::Extras => {
                if let Some(&extra) = self.extras().get(place) {
                    return self.open(MenuEntry::Extra(extra), context);
                }
            }
        }
        Transition::Stay
    }

    /// Moves the focus to an entry, and opens it.
    fn open(&mut self, entry: MenuEntry, context: &Context) -> Transition {
        match entry {
            MenuEntry::Game(index) => {
                self.row = Row::Games;
                self.game = index;
                Transition::Open(Route::Setup(self.chosen_game()))
            }
            MenuEntry::Extra(extra) => {
                self.row = Row::Extras;
                self.extra = extra;
                self.route_of(extra, context).map_or(Transition::Stay, Transition::Open)
            }
        }
    }

    fn route_of(&self, extra: Extra, context: &Context) -> Option<Route> {
        Some(match extra {
            Extra::Continue => Route::Saves,
            Extra::Daily => Route::Daily(context.session.storage.today()),
            Extra::Puzzles => Route::Puzzles,
            Extra::Stats => Route::Stats,
            Extra::Settings => Route::Settings,
            Extra::Explore => {
                // It opens the chosen game if that is a board game, or else the next one that is.
                let mut from_chosen =
                    self.catalog.iter().skip(self.game).chain(self.catalog.iter());
                Route::ExploreMenu(from_chosen.find(|kind| kind.is_board_game())?)
            }
        })
    }

    /// The continue key goes straight into the only unfinished game, if there is only one.
    fn continue_game(&self) -> Transition {
        match self.saves.as_slice() {
            [] => Transition::Stay,
            [only] => Transition::Open(Route::Play(Start::Saved(only.name.clone()))),
            _ => Transition::Open(Route::Saves),
        }
    }
}

/// The menu's difficulty holds for every game, until the arcade is closed.
fn set_difficulty(difficulty: Difficulty, context: &mut Context) {
    context.session.config.add_overrides(&Settings::only(&DIFFICULTY, difficulty.name()));
    context.forget_choice(&DIFFICULTY);
}

impl Screen for Menu {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        view::render(self, area, buf, ui, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let row_at = |step| Row::ALL[stepped(self.row as usize, step, Row::ALL.len())];
        match *input {
            Input::Action(Action::Up) => self.row = row_at(-1),
            Input::Action(Action::Down) => self.row = row_at(1),
            Input::Action(Action::Left) => self.step(-1, context),
            Input::Action(Action::Right) => self.step(1, context),
            Input::Scroll(scroll) => {
                self.go_to(
                    scroll.apply(self.place(context), self.places(), self.places()),
                    context,
                );
            }
            Input::CHOOSE => match self.row {
                Row::Games => return self.open(MenuEntry::Game(self.game), context),
                Row::Difficulty => self.step(1, context),
                Row::Extras => return self.open(MenuEntry::Extra(self.extra), context),
            },
            Input::ClickIn(row, place) => return self.click(Row::ALL[row], place, context),
            Input::Action(Action::Continue) => return self.continue_game(),
            Input::Action(Action::Players) => return Transition::Open(Route::Players),
            Input::Action(Action::Explore) => {
                return self.open(MenuEntry::Extra(Extra::Explore), context);
            }
            _ => {
                if let Some(entry) = input.digit().and_then(|digit| self.entry_with_digit(digit)) {
                    return self.open(entry, context);
                }
            }
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::arrows("move"), KeyHint::choose("choose")];
        if !self.saves.is_empty() {
            keys.push(KeyHint::Does(Action::Continue, "continue"));
        }
        keys.push(KeyHint::Does(Action::Quit, "quit"));
        keys.push(KeyHint::Does(Action::Players, "players"));
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Parlour", HELP))
    }

    /// The saves or the player may have changed. The focus stays, unless Continue had it and has gone.
    fn resume(&mut self, context: &mut Context) {
        let fresh = Self { game: self.game, ..Self::new(context) };
        *self = if fresh.extras().contains(&self.extra) {
            Self { row: self.row, extra: self.extra, ..fresh }
        } else {
            fresh
        };
    }
}
