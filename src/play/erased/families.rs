//! The three families of games. They differ in how they are dealt, and in who can play them.

use std::marker::PhantomData;

use serde::Serialize;

use super::board_game::{AnyBoardGame, Examiner, FoundPuzzle};
use super::game::{Analyst, AnyGame, Selfplay};
use super::game_history::GameHistory;
use super::history::{History, Playable};
use crate::ai::course::Lesson;
use crate::ai::{
    BoardGame, ChooseMove, ProvedPuzzle, Wanted, board_game_move, board_game_report, computer_move,
    find_puzzle, report,
};
use crate::arena::exam::{Exam, ExamOptions};
use crate::arena::tournament::{Referee, RefereeOf};
use crate::arena::{self, Entry, Progress, Tally};
use crate::bot::Api;
use crate::error::{Error, Result, bail};
use crate::game::{Chance, OtherGame, Seating, SettingError, Settings};
use crate::play::variant::Variant;
use crate::prose::quoted;
use crate::stop::Stop;
use crate::words::{DealKind, ListCache, ListChoice, WordDealer, WordGame, WordList};

/// A board game deals nothing, and takes bots.
pub struct BoardFamily<G>(pub PhantomData<fn() -> G>);

impl<G: Playable + BoardGame> AnyGame for BoardFamily<G> {
    fn check(&self, given: &Settings) -> Result<(), SettingError> {
        G::check(&given.typed())
    }

    fn fill_in(&self, given: &Settings) -> Variant {
        Variant::of::<G>(given)
    }

    fn deal(&self, _: &Variant, _: &mut Chance, _: &mut WordDealer) -> Result<String> {
        as_json(&G::Deal::default())
    }

    fn start(&self, variant: &Variant, deal: &str, seating: Seating) -> Result<GameHistory> {
        let opening = opening::<G>(&variant.settings.typed(), deal, seating)?;
        Ok(GameHistory::Board(Box::new(History::new(opening, board_game_move::<G>))))
    }

    fn analyst(&self, _: &Variant, given: Settings, wanted: Wanted) -> Analyst {
        let mut cache = G::Cache::default();
        Box::new(move |text| {
            let view = G::position(text, given.typed(), &given)?;
            Ok(board_game_report::<G>(&view, wanted, &mut cache))
        })
    }

    fn selfplay(&self, selfplay: Selfplay) -> Result<Tally> {
        let options = selfplay.variants.iter().map(|variant| variant.settings.typed()).collect();
        run_selfplay::<G>(selfplay, options, board_game_move::<G>, |_, _| Ok(G::Deal::default()))
    }
}

impl<G: Playable + BoardGame> AnyBoardGame for BoardFamily<G> {
    fn lessons(&self) -> &'static [&'static str] {
        G::LESSONS
    }

    fn daily_level(&self) -> u32 {
        G::DAILY_LEVEL
    }

    fn find_puzzle(&self, level: u32, chance: &mut Chance, stop: &Stop) -> Result<FoundPuzzle> {
        let ProvedPuzzle { puzzle, best_move, rating, theme } =
            find_puzzle::<G>(level, chance, stop)?;
        Ok(FoundPuzzle {
            settings: Settings::of(&puzzle.options),
            deal: as_json(&puzzle.deal)?,
            goal: puzzle.goal,
            is_one_move: puzzle.is_one_move,
            best_move: best_move.to_string(),
            rating,
            theme,
        })
    }

    fn api(&self, variant: &Variant) -> Option<Api> {
        G::api(&variant.settings.typed())
    }

    fn course(&self) -> &'static [Lesson] {
        G::COURSE
    }

    fn beginning_at(&self, position: &str, given: &Settings) -> Result<(Settings, String)> {
        let view = G::position(position, given.typed(), given)?;
        if G::is_over(&view) {
            bail!("the game is over in {}; give a position with a move to make", quoted(position));
        }
        let (options, deal) = G::beginning_at(&view, given.typed());
        Ok((given.clone().with(&Settings::of(&options)), as_json(&deal)?))
    }

    fn referee(&self) -> &'static dyn Referee {
        const { &RefereeOf::<G>(PhantomData) }
    }

    fn examiner(
        &self,
        variant: &Variant,
        options: ExamOptions,
        progress: Progress,
    ) -> Result<Box<dyn Examiner>> {
        Ok(Box::new(Exam::<G>::new(&variant.settings.typed(), options, progress)?))
    }
}

/// A word game is handed the player's list, and a dealer that remembers words.
pub struct WordFamily<G>(pub PhantomData<fn() -> G>);

impl<G: Playable + WordGame> WordFamily<G> {
    /// The options that the settings give, holding the list that has been read.
    fn options(settings: &Settings, list: Option<&ListChoice>) -> G::Options {
        let mut options = settings.typed();
        if let Some(list) = list {
            *G::list_choice(&mut options) = list.clone();
        }
        options
    }

    fn options_of(variant: &Variant) -> G::Options {
        Self::options(&variant.settings, variant.list.as_ref())
    }
}

impl<G: Playable + WordGame> AnyGame for WordFamily<G> {
    fn check(&self, given: &Settings) -> Result<(), SettingError> {
        G::check(&given.typed())
    }

    fn fill_in(&self, given: &Settings) -> Variant {
        let variant = Variant::of::<G>(given);
        let list = G::list_choice(&mut variant.settings.typed()).clone();
        Variant { list: Some(list), ..variant }
    }

    fn read_list(&self, variant: &mut Variant, lists: &mut ListCache, stop: &Stop) -> Result<()> {
        if let Some(choice) = &mut variant.list {
            choice.loaded = lists.load(choice, G::BUILT_IN_CLUE, stop)?;
        }
        // A list can declare its own language, which bears on the rules.
        variant.rules = G::rules(&Self::options_of(variant));
        Ok(())
    }

    fn suits(&self, list: &WordList) -> Result<(), &'static str> {
        match G::objection(list) {
            Some(objection) => Err(objection),
            None => Ok(()),
        }
    }

    fn deal(
        &self,
        variant: &Variant,
        chance: &mut Chance,
        words: &mut WordDealer,
    ) -> Result<String> {
        as_json(&G::deal(&Self::options_of(variant), chance, words)?)
    }

    fn start(&self, variant: &Variant, deal: &str, seating: Seating) -> Result<GameHistory> {
        let opening = opening::<G>(&Self::options_of(variant), deal, seating)?;
        Ok(GameHistory::Word(Box::new(History::new(opening, computer_move::<G>))))
    }

    fn analyst(&self, variant: &Variant, given: Settings, wanted: Wanted) -> Analyst {
        let list = variant.list.clone();
        let mut cache = G::Cache::default();
        Box::new(move |text| {
            let view = G::position(text, Self::options(&given, list.as_ref()), &given)?;
            Ok(report::<G>(&view, wanted.detail, &mut cache))
        })
    }

    fn selfplay(&self, selfplay: Selfplay) -> Result<Tally> {
        let options = selfplay.variants.iter().map(Self::options_of).collect();
        let mut words = WordDealer::new(DealKind::Selfplay);
        let deal = |options: &G::Options, chance: &mut Chance| G::deal(options, chance, &mut words);
        run_selfplay::<G>(selfplay, options, computer_move::<G>, deal)
    }
}

/// Any other game is dealt by chance alone.
pub struct OtherFamily<G>(pub PhantomData<fn() -> G>);

impl<G: Playable + OtherGame> AnyGame for OtherFamily<G> {
    fn check(&self, given: &Settings) -> Result<(), SettingError> {
        G::check(&given.typed())
    }

    fn fill_in(&self, given: &Settings) -> Variant {
        Variant::of::<G>(given)
    }

    fn deal(&self, variant: &Variant, chance: &mut Chance, _: &mut WordDealer) -> Result<String> {
        as_json(&G::deal(&variant.settings.typed(), chance)?)
    }

    fn start(&self, variant: &Variant, deal: &str, seating: Seating) -> Result<GameHistory> {
        let opening = opening::<G>(&variant.settings.typed(), deal, seating)?;
        Ok(GameHistory::Other(Box::new(History::new(opening, computer_move::<G>))))
    }

    fn analyst(&self, _: &Variant, given: Settings, wanted: Wanted) -> Analyst {
        let mut cache = G::Cache::default();
        Box::new(move |text| {
            let view = G::position(text, given.typed(), &given)?;
            Ok(report::<G>(&view, wanted.detail, &mut cache))
        })
    }

    fn selfplay(&self, selfplay: Selfplay) -> Result<Tally> {
        let options = selfplay.variants.iter().map(|variant| variant.settings.typed()).collect();
        run_selfplay::<G>(selfplay, options, computer_move::<G>, G::deal)
    }
}

fn as_json(deal: &impl Serialize) -> Result<String> {
    serde_json::to_string(deal).map_err(Error::input)
}

fn opening<G: Playable>(options: &G::Options, deal: &str, seating: Seating) -> Result<G> {
    let deal = serde_json::from_str(deal).map_err(|_| Error::input("the deal cannot be read"))?;
    G::start(options, &deal, seating)
}

fn run_selfplay<G: Playable>(
    selfplay: Selfplay,
    options: Vec<G::Options>,
    choose_move: ChooseMove<G>,
    mut deal: impl FnMut(&G::Options, &mut Chance) -> Result<G::Deal>,
) -> Result<Tally> {
    let Selfplay { players, games, seed, progress, stop, .. } = selfplay;
    // The players have chance of their own, so that a seed deals the same games whoever plays them.
    let mut dealers_chance = Chance::new(seed);
    let mut players_chance = Chance::new(dealers_chance.bits());
    let entry = Entry::<G> { players, options, choose_move };
    let mut next_deal = || deal(&entry.options[0], &mut dealers_chance);
    arena::selfplay(&entry, games, &mut players_chance, &mut next_deal, progress, stop)
}
