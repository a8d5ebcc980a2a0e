//! A kind of game: what can be asked of it before anyone sits down.

use ratatui::prelude::*;

use super::any_game::{AnyGame, Positions};
use crate::ai::{
    self, Ai, Analysis, Contestant, Detail, Exam, Grade, Progress, Puzzle, Report, Tally,
};
use crate::error::{Error, Result};
use crate::game::{
    Chance, Dealer, Info, Opponent, PlayerOptions, Seat, Seating, Setting, SettingError, Settings,
    Steps, Value,
};
use crate::games::Board;
use crate::stop::Stop;
use crate::ui::Ui;

/// A type that has all of a game's traits.
pub trait Playable: Ai + Board {}

impl<G: Ai + Board> Playable for G {}

/// A game's constants, and its generic functions with the type filled in.
#[derive(Clone, Copy)]
pub struct GameKind {
    pub info: &'static Info,
    pub color: Color,
    /// See [`Board::COACH`].
    pub coach: &'static str,
    pub is_timed: bool,
    /// Whether it takes bots, and can be graded and explored.
    pub is_board_game: bool,
    pub picture: fn(Rect, &mut Buffer, &mut Ui),
    /// What the first puzzles teach, and the level of the daily one, if the game has puzzles.
    pub puzzles: Option<(&'static [&'static str], u32)>,
    pub position_form: &'static str,
    pub position_flags: &'static [Setting],
    /// What the given settings come to. No file is read.
    pub variant: fn(&Settings) -> Variant,
    /// Refuses given settings that do not fit together.
    pub check: fn(&Settings) -> Result<(), SettingError>,
    pub load: fn(&Settings, &Stop) -> Result<()>,
    pub analyst: fn(Settings, Detail) -> Analyst,
    /// From the settings and a seed.
    pub examiner: fn(&Settings, u64, Progress) -> Result<Examiner>,
    pub selfplay: SelfPlay,
    /// A deal, as JSON.
    pub(super) deal: fn(&Settings, &mut Dealer) -> Result<String>,
    pub(super) start: fn(&Settings, &str, Seating) -> Result<Box<dyn AnyGame>>,
    pub(super) puzzle: fn(u32, &mut Chance, &Stop) -> Result<ProvedPuzzle>,
}

/// See [`ai::selfplay`].
type SelfPlay =
    fn(&[Settings], &mut [Contestant], u64, &mut Dealer, &mut dyn FnMut(u64)) -> Result<Tally>;

/// One way of playing a game.
#[derive(Clone, Debug)]
pub struct Variant {
    /// A value for every setting: the one implied, else the one given, else the default.
    pub settings: Settings,
    /// The same, as it would be with nothing implied.
    pub unimplied: Settings,
    /// Those that the others leave no choice about.
    pub implied: Settings,
    pub name: String,
    pub score_key: String,
    pub rules: String,
    pub steps: Option<Steps>,
}

impl Variant {
    /// What makes the game easier, if it is played alone.
    pub fn solo_setting(&self) -> Option<&'static Setting> {
        let is_solo = self.settings.typed::<PlayerOptions>().opponent == Opponent::None;
        self.steps.filter(|_| is_solo).map(|(setting, _)| setting)
    }
}

/// Grades one contestant after another, in the same positions.
pub type Examiner = Box<dyn FnMut(&mut Contestant, Progress) -> Grade>;

/// Rates positions one after another, and keeps what it learns between them.
pub type Analyst = Box<dyn FnMut(&str) -> Result<Report>>;

pub(super) struct ProvedPuzzle {
    pub settings: Settings,
    pub deal: String,
    pub goal: Value,
    pub best_move: String,
}

impl GameKind {
    pub const fn of<G: Playable>() -> Self {
        Self {
            info: const { &G::INFO },
            color: G::COLOR,
            coach: G::COACH,
            is_timed: G::TIMED,
            is_board_game: G::BOARD_GAME.is_some(),
            picture: G::picture,
            puzzles: match G::PUZZLES {
                Some(puzzles) => Some((puzzles.lessons, puzzles.daily_level)),
                None => None,
            },
            position_form: G::POSITION_FORM,
            position_flags: G::POSITION_FLAGS,
            variant: variant::<G>,
            check: |given| G::check(&given.typed()),
            load: |settings, stop| G::load(&settings.typed(), stop),
            analyst: |given, detail| {
                let mut cache = G::Cache::default();
                Box::new(move |text| {
                    Ok(ai::report::<G>(&G::position(text, &given)?, detail, &mut cache))
                })
            },
            examiner: |settings, seed, progress| {
                let mut exam = Exam::<G>::new(&settings.typed(), seed, progress)?;
                Ok(Box::new(move |contestant, progress| exam.grade(contestant, progress)))
            },
            selfplay: |settings, players, games, dealer, progress| {
                let options: Vec<G::Options> = settings.iter().map(Settings::typed).collect();
                ai::selfplay::<G>(&options, players, games, dealer, progress)
            },
            deal: |settings, dealer| {
                serde_json::to_string(&G::deal(&settings.typed(), dealer)?).map_err(Error::input)
            },
            start: |settings, deal, seating| {
                let deal = serde_json::from_str(deal)
                    .map_err(|_| Error::input("the deal cannot be read"))?;
                Ok(Positions::boxed(vec![G::start(&settings.typed(), &deal, seating)?], Vec::new()))
            },
            puzzle: puzzle::<G>,
        }
    }

    /// What each of the first puzzles teaches.
    pub fn lessons(&self) -> &'static [&'static str] {
        self.puzzles.map_or(&[], |(lessons, _)| lessons)
    }

    pub fn has_lesson(&self, level: u32) -> bool {
        (level as usize) < self.lessons().len()
    }

    /// The given settings with every gap filled, if they fit together.
    pub fn complete(&self, given: &Settings) -> Result<Settings, SettingError> {
        (self.check)(given).map(|()| (self.variant)(given).settings)
    }
}

fn variant<G: Playable>(given: &Settings) -> Variant {
    let usual =
        PlayerOptions { opponent: G::INFO.seats.usual_opponent(), ..PlayerOptions::default() };
    let players: PlayerOptions = Settings::of(&usual).with(given).typed();
    let mut options = given.typed();
    G::complete(&mut options);
    let unimplied = Settings::of(&options).with(&Settings::of(&players));
    let implied = G::INFO.read(G::implied(&options));
    let settings = unimplied.clone().with(&implied);
    let options = settings.typed();
    Variant {
        settings,
        unimplied,
        implied,
        name: G::variant(&options),
        score_key: G::score_key(&options),
        rules: G::rules(&options),
        steps: G::steps(&options),
    }
}

/// Sketches until the solver proves a puzzle: the goal can be reached and no more, some move
/// misses it, and at most a third of the moves keep it. A draw must have a single saving move.
fn puzzle<G: Playable>(level: u32, chance: &mut Chance, stop: &Stop) -> Result<ProvedPuzzle> {
    let mut cache = G::Cache::default();
    let sketches = G::PUZZLES.map(|puzzles| std::iter::repeat_n(puzzles.sketch, 100_000));
    for sketch in sketches.into_iter().flatten() {
        stop.go_on()?;
        let Some(Puzzle { options, deal, goal }) = sketch(level, chance, stop) else { continue };
        let position = G::start(&options, &deal, Seating::Duel { host: Seat::First })?;
        let Analysis { value, moves, .. } =
            stop.finished(G::rate(&position.view(), &mut cache, stop))?;
        let good = moves.iter().filter(|rating| rating.value == Some(goal)).count();
        let most = if goal == Value::Win { moves.len().div_ceil(3) } else { 1 };
        let all_proved = moves.iter().all(|rating| rating.value.is_some());
        if value == Some(goal) && all_proved && good <= most && good < moves.len() {
            let deal = serde_json::to_string(&deal).map_err(Error::input)?;
            let (settings, best_move) = (Settings::of(&options), moves[0].mv.to_string());
            return Ok(ProvedPuzzle { settings, deal, goal, best_move });
        }
    }
    Err(Error::input("No puzzle was found."))
}
