//! The first screen: a card for each game, the difficulty, and the way to everything else.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::marquee::{Card, Sign};
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{DIFFICULTY, Difficulty, PlayerOptions};
use crate::play::Catalog;
use crate::prose::count;
use crate::session::Start;
use crate::storage::Save;
use crate::ui::style::{ACCENT_COLOR, FOCUS, QUIET, STRONG, TEXT};
use crate::ui::widgets::{Grid, centered, pointers, stepped};
use crate::ui::{Action, Input, KeyHint, Ui, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Continue,
    Daily,
    Puzzles,
    Stats,
    Settings,
}

const EXTRAS: [(Extra, &str); 5] = [
    (Extra::Continue, "Continue"),
    (Extra::Daily, "Daily"),
    (Extra::Puzzles, "Puzzles"),
    (Extra::Stats, "Stats"),
    (Extra::Settings, "Settings"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Difficulty,
    Extras,
}

const ROWS: [Row; 3] = [Row::Games, Row::Difficulty, Row::Extras];

pub struct Menu {
    catalog: Catalog,
    row: Row,
    game: usize,
    /// An index into [`Menu::extras`].
    extra: usize,
    saves: Vec<Save>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        Self {
            catalog: context.session.catalog,
            row: Row::Games,
            game: 0,
            extra: 0,
            saves: context.session.saves(),
        }
    }

    /// Continue is only there while there is something to continue.
    fn extras(&self) -> &'static [(Extra, &'static str)] {
        &EXTRAS[usize::from(self.saves.is_empty())..]
    }

    /// The entries that a digit opens, each with its digit, row and place.
    fn numbered(&self) -> impl Iterator<Item = (usize, (Row, usize))> {
        let games = (0..self.catalog.0.len()).map(|place| (Row::Games, place));
        let extras =
            (0..self.extras().len()).filter(|&place| self.extras()[place].0 != Extra::Continue);
        (1..=9).chain([0]).zip(games.chain(extras.map(|place| (Row::Extras, place))))
    }

    fn difficulty(&self, context: &Context) -> Difficulty {
        context
            .session
            .config
            .given(self.catalog.0[self.game].info)
            .typed::<PlayerOptions>()
            .difficulty
    }

    /// The place in the focused row that has the focus, and how many places that row has.
    fn place(&self, context: &Context) -> (usize, usize) {
        match self.row {
            Row::Games => (self.game, self.catalog.0.len()),
            Row::Difficulty => (self.difficulty(context) as usize, Difficulty::ALL.len()),
            Row::Extras => (self.extra, self.extras().len()),
        }
    }

    fn go_to(&mut self, row: Row, place: usize, context: &mut Context) {
        match row {
            Row::Games => (self.row, self.game) = (row, place),
            Row::Extras => (self.row, self.extra) = (row, place.min(self.extras().len() - 1)),
            Row::Difficulty => {
                context
                    .session
                    .config
                    .overrides
                    .set(&DIFFICULTY, Difficulty::ALL[place % Difficulty::ALL.len()].name());
                context.forget_choice(&DIFFICULTY);
            }
        }
    }

    fn choose(&mut self, row: Row, place: usize, context: &mut Context) -> Transition {
        self.go_to(row, place, context);
        Transition::Open(match (row, self.extras()[self.extra].0) {
            (Row::Difficulty, _) => return Transition::Stay,
            (Row::Games, _) => Route::Setup(&self.catalog.0[place]),
            (_, Extra::Continue) => Route::Saves,
            (_, Extra::Daily) => Route::Daily(context.session.storage.today()),
            (_, Extra::Puzzles) => Route::Puzzles,
            (_, Extra::Stats) => Route::Stats,
            (_, Extra::Settings) => Route::Settings,
        })
    }

    fn blurb(&self, context: &Context) -> String {
        let blurb = match (self.row, self.difficulty(context), self.extras()[self.extra].0) {
            (Row::Games, ..) => self.catalog.0[self.game].info.blurb,
            (Row::Difficulty, Difficulty::Random, _) => "Easy: the computer plays by chance.",
            (Row::Difficulty, Difficulty::Weighted, _) => {
                "Medium: it plays well, and can be beaten."
            }
            (Row::Difficulty, Difficulty::Optimal, _) => "Hard: it plays as well as it can.",
            (.., Extra::Continue) => match self.saves.as_slice() {
                [save] => &format!("Go on with {}.", self.catalog.title(&save.game)),
                saves => &format!("Go on with one of {}.", count(saves.len(), "game")),
            },
            (.., Extra::Daily) => "One round of each game, the same for everyone.",
            (.., Extra::Puzzles) => "Short lessons, then ever harder positions.",
            (.., Extra::Stats) => "Your results, high scores and recent games.",
            (.., Extra::Settings) => "Themes, names and each game's options.",
        };
        blurb.to_owned()
    }

    /// One row of labels, of which `chosen` is marked.
    fn draw_choices(
        &self,
        (row, chosen): (Row, Option<usize>),
        labels: &[String],
        area: Rect,
        buf: &mut Buffer,
        ui: &mut Ui,
    ) {
        let gap = if labels.len() < 5 || area.width >= 70 { 4 } else { 2 };
        let layout = Layout::horizontal(labels.iter().map(|label| width(label)))
            .spacing(gap)
            .flex(Flex::Center);
        for (place, (label, spot)) in labels.iter().zip(area.layout_vec(&layout)).enumerate() {
            ui.on_click(spot, Input::ClickIn(row as usize, place));
            let is_focused = chosen == Some(place) && self.row == row;
            let style = if chosen == Some(place) { STRONG } else { TEXT };
            Span::styled(label, if is_focused { FOCUS } else { style }).render(spot, buf);
            if is_focused {
                pointers(spot, ACCENT_COLOR, buf);
                ui.focus(spot);
            }
        }
    }
}

impl Screen for Menu {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let (scale, sign_height) = match (area.width, area.height) {
            (150.., 52..) => (3, 14),
            (102.., 34..) => (2, 9),
            _ => (1, 5),
        };
        let area = area.centered_horizontally(Length(200));
        let games = self.catalog.0.len();
        let pitch = area.width / games as u16;
        // The blank rows between one part and the next.
        let gap = u16::from(area.height >= 23) + scale / 3;
        let mut heights =
            [sign_height, gap + scale / 2, 0, 1, 2 + scale / 2 + scale / 3, 1, gap, 1, gap];
        heights[2] = (pitch / 2 + 2).min(area.height - heights.iter().sum::<u16>() - 1);
        let [sign, _, cards, _, blurb, difficulty, _, extras, _] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));

        Sign { scale }.render(sign, buf, ui);
        for (index, slot) in
            Grid::new(cards, games, games, Size::new(pitch - 1, cards.height), Size::new(1, 0))
                .cells()
        {
            let (kind, is_chosen) = (&self.catalog.0[index], index == self.game);
            let is_paused = self.saves.iter().any(|save| save.game == kind.info.id);
            Card {
                kind,
                number: index + 1,
                is_paused,
                is_chosen,
                is_focused: is_chosen && self.row == Row::Games,
            }
            .render(slot, buf, ui);
            ui.on_click(slot, Input::ClickIn(Row::Games as usize, index));
        }
        centered(self.blurb(context), QUIET).render(blurb, buf);

        let chosen = self.difficulty(context);
        let [title, choices] = difficulty
            .centered_horizontally(Length(52))
            .layout(&Layout::horizontal([Length(12), Fill(1)]));
        Span::styled("Difficulty", QUIET).render(title, buf);
        let labels = Difficulty::ALL
            .map(|other| format!("{} {other}", if other == chosen { '●' } else { '○' }));
        self.draw_choices((Row::Difficulty, Some(chosen as usize)), &labels, choices, buf, ui);

        let label = |(place, (_, name)): (usize, &(Extra, &str))| {
            let digit = self.numbered().find(|&(_, spot)| spot == (Row::Extras, place));
            format!(
                "{} {name}",
                digit.map_or_else(|| context.key(Action::Continue), |(digit, _)| digit.to_string())
            )
        };
        let labels: Vec<String> = self.extras().iter().enumerate().map(label).collect();
        self.draw_choices(
            (Row::Extras, (self.row == Row::Extras).then_some(self.extra)),
            &labels,
            extras,
            buf,
            ui,
        );
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (place, count) = self.place(context);
        match (input, input.direction()) {
            (_, Some((0, down))) => self.row = ROWS[stepped(self.row as usize, down, ROWS.len())],
            (_, Some((across, _))) => self.go_to(self.row, stepped(place, across, count), context),
            (Input::Scroll(scroll), _) => {
                self.go_to(self.row, scroll.apply(place, count, count), context)
            }
            (&Input::CHOOSE, _) => {
                return self.choose(
                    self.row,
                    place + usize::from(self.row == Row::Difficulty),
                    context,
                );
            }
            (&Input::ClickIn(row, place), _) => return self.choose(ROWS[row], place, context),
            (Input::Action(Action::Continue), _) => match self.saves.as_slice() {
                [] => {}
                [only] => return Transition::Open(Route::Play(Start::Saved(only.name.clone()))),
                _ => return Transition::Open(Route::Saves),
            },
            _ => {
                let entry = self.numbered().find(|&(digit, _)| Some(digit) == input.digit());
                return entry.map_or(Transition::Stay, |(_, (row, place))| {
                    self.choose(row, place, context)
                });
            }
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let resume =
            (!self.saves.is_empty()).then_some(KeyHint::Bound(&[Action::Continue], "continue"));
        let keys = [KeyHint::arrows("move"), KeyHint::choose("choose")];
        keys.into_iter().chain(resume).chain([KeyHint::Bound(&[Action::Quit], "quit")]).collect()
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Choose a game with the arrows and Enter, or by its number. The difficulty is how well the \
                    computer plays.\n\nEvery move is saved, so you can leave at any time and continue later. \
                    After a game, the review shows where it turned.";
        Some(Topic::general("Parlour", text))
    }

    fn resume(&mut self, context: &mut Context) {
        let extra = self.extras()[self.extra];
        self.saves = context.session.saves();
        match self.extras().iter().position(|&other| other == extra) {
            Some(place) => self.extra = place,
            None => (self.row, self.extra) = (Row::Games, 0),
        }
    }
}
