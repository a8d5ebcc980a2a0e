//! A kind of game: what can be asked of it before anyone sits down.

use std::marker::PhantomData;

use jiff::civil::Date;

use super::table::Seated;
use super::{Table, challenge};
use crate::ai::{self, Analysis, Tally};
use crate::error::Result;
use crate::game::{
    Chance, Dealer, Difficulty, Info, MatchConfig, MoveError, SavedGame, Setting, SettingError,
    Settings,
};
use crate::ui::{Area, Board, Canvas, Hue};

/// The ratings of one position, with its moves as text.
#[derive(Debug)]
pub struct Report {
    pub analysis: Analysis<String>,
    pub diagram: Option<String>,
}

/// Rates positions one after another, and keeps what it learns between them.
pub type Analyst = Box<dyn FnMut(&str) -> Result<Report, MoveError>>;

pub trait GameKind {
    fn info(&self) -> &'static Info;

    fn hue(&self) -> Hue;

    fn picture(&self, canvas: &mut Canvas, area: Area);

    /// See [`crate::game::Game::implied`].
    fn implied(&self, values: &Settings) -> &'static [(&'static str, &'static str)];

    /// Whether the given settings fit together. No file is read.
    fn check(&self, given: &Settings) -> Result<(), SettingError>;

    /// The rules under the given settings, if these fit together. No file is read.
    fn rules(&self, given: &Settings) -> Result<String, SettingError>;

    /// Deals a new game.
    fn open(&self, terms: MatchConfig, dealer: &mut Dealer) -> Result<Box<dyn Table>>;

    fn restore(&self, record: &SavedGame) -> Result<Box<dyn Table>>;

    /// What the first puzzles teach, if the game has puzzles.
    fn lessons(&self) -> Option<&'static [&'static str]>;

    fn puzzle(&self, level: u32, chance: &mut Chance) -> Result<Box<dyn Table>>;

    /// This game's round of a day's challenge. It depends on the date alone.
    fn daily(&self, date: Date) -> Result<Box<dyn Table>>;

    fn position_form(&self) -> &'static str;

    fn position_flags(&self) -> &'static [Setting];

    fn analyst(&self, given: Settings) -> Analyst;

    /// See [`ai::selfplay`].
    fn selfplay(
        &self,
        given: &Settings,
        players: &[Difficulty],
        games: u64,
        dealer: &mut Dealer,
        progress: &mut dyn FnMut(u64),
    ) -> Result<Tally>;

    /// A value for every setting: the one implied, else the one given, else the default.
    fn complete(&self, given: &Settings) -> Settings {
        let values = given.filled(&self.info().all_settings());
        let implied = self.implied(&values);
        values.with(implied)
    }
}

/// The cabinet of a game, for the catalog.
pub const fn cabinet<G: Board>() -> &'static dyn GameKind {
    &Of::<G>(PhantomData)
}

struct Of<G>(PhantomData<fn() -> G>);

impl<G: Board> Of<G> {
    fn options_without_files(&self, given: &Settings) -> Result<G::Options, SettingError> {
        G::options(&self.complete(given).without_files(&G::INFO.all_settings()))
    }
}

impl<G: Board> GameKind for Of<G> {
    fn info(&self) -> &'static Info {
        const { &G::INFO }
    }

    fn hue(&self) -> Hue {
        G::HUE
    }

    fn picture(&self, canvas: &mut Canvas, area: Area) {
        let mut canvas = canvas.within(area);
        canvas.accent = G::HUE;
        G::picture(&mut canvas, area);
    }

    fn implied(&self, values: &Settings) -> &'static [(&'static str, &'static str)] {
        G::implied(values)
    }

    fn check(&self, given: &Settings) -> Result<(), SettingError> {
        self.options_without_files(given).map(drop)
    }

    fn rules(&self, given: &Settings) -> Result<String, SettingError> {
        self.options_without_files(given).map(|options| G::rules(&options))
    }

    fn open(&self, terms: MatchConfig, dealer: &mut Dealer) -> Result<Box<dyn Table>> {
        let options = G::options(&terms.values)?;
        Seated::<G>::deal(terms, options, dealer)
    }

    fn restore(&self, record: &SavedGame) -> Result<Box<dyn Table>> {
        Seated::<G>::restore(record)
    }

    fn lessons(&self) -> Option<&'static [&'static str]> {
        G::PUZZLES.map(|puzzles| puzzles.lessons)
    }

    fn puzzle(&self, level: u32, chance: &mut Chance) -> Result<Box<dyn Table>> {
        challenge::puzzle::<G>(level, chance).map(Seated::boxed)
    }

    fn daily(&self, date: Date) -> Result<Box<dyn Table>> {
        challenge::daily::<G>(date).map(Seated::boxed)
    }

    fn position_form(&self) -> &'static str {
        G::POSITION_FORM
    }

    fn position_flags(&self) -> &'static [Setting] {
        G::POSITION_FLAGS
    }

    fn analyst(&self, given: Settings) -> Analyst {
        let mut cache = G::Cache::default();
        Box::new(move |text| {
            let view = G::position(text, &given)?;
            let analysis = G::rate(&view, &mut cache);
            let diagram = G::diagram(&view, &analysis);
            let Analysis { value, candidates, moves } = analysis;
            let moves = moves.into_iter().map(|rated| rated.renamed(ToString::to_string)).collect();
            Ok(Report { analysis: Analysis { value, candidates, moves }, diagram })
        })
    }

    fn selfplay(
        &self,
        given: &Settings,
        players: &[Difficulty],
        games: u64,
        dealer: &mut Dealer,
        progress: &mut dyn FnMut(u64),
    ) -> Result<Tally> {
        let options = G::options(&self.complete(given))?;
        Ok(ai::selfplay::<G>(&options, players, games, dealer, progress)?)
    }
}
