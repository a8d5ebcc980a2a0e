//! The first screen: a card for each game, the difficulty, and the way to everything else.

mod view;

use crate::app::screen::{Screen, Topic, Transition};
use crate::app::{Context, daily, puzzles, saves, settings, setup, stats};
use crate::game::Difficulty;
use crate::game::match_config::{self, DIFFICULTY};
use crate::play::GameKind;
use crate::prose::count;
use crate::storage::Save;
use crate::ui::widgets::stepped;
use crate::ui::{Action, Area, Canvas, Input, KeyHint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Continue,
    Daily,
    Puzzles,
    Stats,
    Settings,
}

impl Extra {
    const ALL: [Self; 5] =
        [Self::Continue, Self::Daily, Self::Puzzles, Self::Stats, Self::Settings];

    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Daily => "Daily",
            Self::Puzzles => "Puzzles",
            Self::Stats => "Stats",
            Self::Settings => "Settings",
        }
    }
}

const ROWS: [Row; 3] = [Row::Games, Row::Difficulty, Row::Extras];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Difficulty,
    Extras,
}

impl Row {
    fn click(self, place: usize) -> Input {
        Input::ClickIn(self as usize, place)
    }
}

pub struct Menu {
    row: Row,
    game: usize,
    /// An index into [`Menu::extras`].
    extra: usize,
    saves: Vec<Save>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let saves = context.session.store.saves(context.session.catalog);
        Self { row: Row::Games, game: 0, extra: 0, saves }
    }

    /// Continue is only there while there is something to continue.
    fn extras(&self) -> &'static [Extra] {
        &Extra::ALL[usize::from(self.saves.is_empty())..]
    }

    /// The entries that a digit opens, each with its digit, row and place.
    fn numbered(&self, context: &Context) -> impl Iterator<Item = (usize, (Row, usize))> {
        let games = (0..context.session.catalog.0.len()).map(|place| (Row::Games, place));
        let extras =
            (0..self.extras().len()).filter(|&place| self.extras()[place] != Extra::Continue);
        (1..=9).chain([0]).zip(games.chain(extras.map(|place| (Row::Extras, place))))
    }

    fn cabinet(&self, context: &Context) -> &'static dyn GameKind {
        context.session.catalog.0[self.game]
    }

    fn difficulty(&self, context: &Context) -> Difficulty {
        match_config::difficulty(&context.session.config.given(self.cabinet(context).info()))
    }

    fn set_difficulty(context: &mut Context, index: usize) {
        context
            .session
            .config
            .overrides
            .set(DIFFICULTY.key, Difficulty::ALL[index % Difficulty::ALL.len()]);
        context.forget_choice(&DIFFICULTY);
    }

    fn step(&mut self, step: isize, context: &mut Context) {
        match self.row {
            Row::Games => self.game = stepped(self.game, step, context.session.catalog.0.len()),
            Row::Difficulty => {
                Self::set_difficulty(context, stepped(self.difficulty(context) as usize, step, 3));
            }
            Row::Extras => self.extra = stepped(self.extra, step, self.extras().len()),
        }
    }

    /// Acts on one place of one row, if there is such a place.
    fn choose(&mut self, row: Row, place: usize, context: &mut Context) -> Transition {
        match row {
            Row::Games if place < context.session.catalog.0.len() => {
                self.row = row;
                self.game = place;
                Transition::open(setup::Setup::new(self.cabinet(context), context))
            }
            Row::Extras if place < self.extras().len() => {
                self.row = row;
                self.extra = place;
                match self.extras()[place] {
                    Extra::Continue => saves::open(context, false),
                    Extra::Daily => Transition::open(daily::Daily::new(None, context)),
                    Extra::Puzzles => Transition::open(puzzles::Puzzles::new(context)),
                    Extra::Stats => Transition::open(stats::Stats::new(context)),
                    Extra::Settings => Transition::open(settings::SettingsScreen::default()),
                }
            }
            Row::Difficulty => {
                Self::set_difficulty(context, place);
                Transition::Stay
            }
            Row::Games | Row::Extras => Transition::Stay,
        }
    }

    fn blurb(&self, context: &Context) -> String {
        let blurb = match self.row {
            Row::Games => self.cabinet(context).info().blurb,
            Row::Difficulty => match self.difficulty(context) {
                Difficulty::Random => "Easy: the computer plays by chance.",
                Difficulty::Weighted => "Medium: it plays well, and can be beaten.",
                Difficulty::Optimal => "Hard: it plays as well as it can.",
            },
            Row::Extras => match self.extras()[self.extra] {
                Extra::Continue => match self.saves.as_slice() {
                    [save] => &format!("Go on with {}.", context.session.catalog.title(&save.game)),
                    saves => &format!("Go on with one of {}.", count(saves.len(), "game")),
                },
                Extra::Daily => "One round of each game, the same for everyone.",
                Extra::Puzzles => "Short lessons, then ever harder positions.",
                Extra::Stats => "Your results, high scores and recent games.",
                Extra::Settings => "Themes, names and each game's options.",
            },
        };
        blurb.to_owned()
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        self.draw_page(canvas, area, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((across, down)) = input.direction() {
            self.row = ROWS[stepped(self.row as usize, down, ROWS.len())];
            if across != 0 {
                self.step(across, context);
            }
            return Transition::Stay;
        }
        let spot = match (input, self.row) {
            (&Input::CHOOSE, Row::Games) => Some((self.row, self.game)),
            (&Input::CHOOSE, Row::Difficulty) => {
                Some((self.row, self.difficulty(context) as usize + 1))
            }
            (&Input::CHOOSE, Row::Extras) => Some((self.row, self.extra)),
            (Input::Action(Action::Continue), _) if !self.saves.is_empty() => {
                return saves::open(context, true);
            }
            (&Input::ClickIn(row, place), _) => Some((ROWS[row], place)),
            _ => self
                .numbered(context)
                .find(|&(digit, _)| Some(digit) == input.digit())
                .map(|(_, spot)| spot),
        };
        spot.map_or(Transition::Stay, |(row, place)| self.choose(row, place, context))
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
        self.saves = context.session.store.saves(context.session.catalog);
        match self.extras().iter().position(|&other| other == extra) {
            Some(place) => self.extra = place,
            None => (self.row, self.extra) = (Row::Games, 0),
        }
    }
}
