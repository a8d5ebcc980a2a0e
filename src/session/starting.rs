//! Turns a [`Start`] into a match, by dealing a new one or opening a stored one.

use jiff::civil::Date;

use super::keeping::seat_of;
use super::{Session, Start};
use crate::error::{Error, Result, bail};
use crate::game::{Lineup, Roster, SavedGame, Seat, Settings, file_name};
use crate::play::purposes::course::{self, ChosenPuzzle, Next};
use crate::play::purposes::puzzle::{self, Slot};
use crate::play::purposes::{
    NewMatch, against_bot, daily, missed_words, own_mistakes, regular, watched,
};
use crate::play::{GameKind, Match, Variant};
use crate::stop::Stop;
use crate::words::DealKind;

/// This is noted among the finished lessons, once any lesson of the puzzles has been opened.
const FIRST_LESSON_OPENED: &str = "puzzles";

impl Session {
    /// Whether the player has found the lessons. Earlier releases only noted those that were finished.
    pub fn has_opened_a_lesson(&mut self) -> bool {
        if self.storage.has_finished_lesson(FIRST_LESSON_OPENED) {
            return true;
        }
        let records = self.storage.records();
        self.catalog.infos().iter().any(|info| course::has_begun(&course::of(&records, info.id)))
    }

    /// If this is stopped, nothing has changed, so a seed gives the same match at the next try.
    pub fn start(&mut self, start: &Start, stop: &Stop) -> Result<Match> {
        let chance_before = self.dealer.chance.clone();
        let started = self.make_match(start, stop);
        match &started {
            Ok(game) if puzzle::level_of(game).is_some() => {
                self.storage.finish_lesson(FIRST_LESSON_OPENED)
            }
            Ok(_) => {}
            Err(_) => self.dealer.chance = chance_before,
        }
        started
    }

    fn make_match(&mut self, start: &Start, stop: &Stop) -> Result<Match> {
        match *start {
            Start::New { kind, ref given } => {
                let variant = self.variant(kind, given, stop)?;
                let lineup = Roster::of(&variant.players, Seat::First).lineup();
                let guest_number = self.number_of_friend(&variant.players);
                self.deal(kind, variant, lineup, DealKind::Play, |new| {
                    regular::deal(new, guest_number)
                })
            }
            Start::AgainstBot { kind, ref given, ref bot } => {
                let variant = self.variant(kind, &against_bot::settings(given), stop)?;
                self.deal(kind, variant, Lineup::Versus, DealKind::Play, |new| {
                    against_bot::deal(new, bot.clone())
                })
            }
            Start::Watch { kind, ref given, ref stand_in, ref opponent } => {
                let variant = self.variant(kind, given, stop)?;
                self.deal(kind, variant, Lineup::Watched, DealKind::Play, |new| {
                    watched::deal(new, stand_in.clone(), opponent.clone())
                })
            }
            Start::MissedWords { kind, ref given } => {
                let variant = self.variant(kind, &missed_words::settings(given), stop)?;
                self.deal(kind, variant, Lineup::Solo, DealKind::MissedWords, missed_words::deal)
            }
            Start::Puzzle { kind } => self.next_puzzle(kind, stop),
            Start::OwnMistake { kind } => match self.own_mistake(kind, stop)? {
                Some(puzzle) => Ok(puzzle),
                None => self.next_puzzle(kind, stop),
            },
            Start::Lesson { kind, level } => self.lesson(kind, level, stop),
            Start::Daily { kind, date } => self.daily_round(kind, date, stop),
            Start::Saved(ref name) => {
                self.open(name, stop)?.ok_or_else(|| Error::input("that game is no longer there."))
            }
            Start::Past(ref name) => self.past_game(name, stop),
            Start::Ready(ref game) => Ok(Match::clone(game)),
        }
    }

    /// Checks the settings, and reads any word list that they name.
    fn variant(&mut self, kind: &GameKind, given: &Settings, stop: &Stop) -> Result<Variant> {
        let mut variant = kind.variant(given)?;
        self.read_list(kind, &mut variant, stop)?;
        Ok(variant)
    }

    /// Tells the dealer what the player has seen and missed, and has one purpose `build` the match.
    fn deal(
        &mut self,
        kind: &'static GameKind,
        variant: Variant,
        lineup: Lineup,
        deal_kind: DealKind,
        build: impl FnOnce(NewMatch) -> Result<Match>,
    ) -> Result<Match> {
        let game_id = kind.info.id;
        self.dealer.recall_words(game_id, &mut self.storage);
        let brings_back_missed_words = deal_kind == DealKind::MissedWords
            || (!self.dealer.is_seeded && lineup != Lineup::Watched);
        let missed = match &variant.list {
            Some(list) if brings_back_missed_words => self.missed_words(list),
            _ => Vec::new(),
        };
        self.dealer.words.kind = deal_kind;
        self.dealer.words.missed = missed.into();

        let dealt_before = self.dealer.words.dealt.clone();
        let objection = variant.objection.clone();
        let built = build(NewMatch {
            kind,
            variant,
            played_before: self.score_of(game_id, lineup).played,
            chance: &mut self.dealer.chance,
            words: &mut self.dealer.words,
        });
        let game = match (built, objection) {
            // The objection is the better message, since it names a game that can be played.
            (Err(Error::Input(_)), Some(objection)) => return Err(Error::Input(objection)),
            (built, _) => built?,
        };
        self.dealer.note_deal(game_id, self.dealer.words.dealt != dealt_before);
        Ok(game)
    }

    /// A puzzle that has been begun must be finished first, so that its result cannot be dodged.
    fn next_puzzle(&mut self, kind: &'static GameKind, stop: &Stop) -> Result<Match> {
        if let Some(under_way) = self.open_puzzle(kind, Slot::Course, stop)? {
            return Ok(under_way);
        }
        let course = course::of(&self.storage.records(), kind.info.id);
        let lesson_count = kind.lessons().len() as u32;
        let name = self.config.general().name.clone();
        match course::next(&course, lesson_count, &mut self.dealer.chance) {
            Next::Set(chosen) => return puzzle::deal(kind, chosen, Slot::Course, &name, stop),
            Next::OwnMistake => {
                if let Some(own_mistake) = self.own_mistake(kind, stop)? {
                    return Ok(own_mistake);
                }
            }
            Next::New => {}
        }
        puzzle::deal_near_rating(kind, &course, &name, &mut self.dealer.chance, stop)
    }

    /// The latest of the player's mistakes that is still to be put right, if there is one.
    fn own_mistake(&mut self, kind: &'static GameKind, stop: &Stop) -> Result<Option<Match>> {
        let mut under_way = self.open(&file_name(kind.info.id, &own_mistakes::id(kind)), stop)?;
        for played in own_mistakes::games_to_mend(&self.storage.records(), kind.info.id) {
            // One that was left unfinished gives way to a later game's, and comes back afresh.
            if let Some(puzzle) = under_way.take_if(|puzzle| own_mistakes::is_from(puzzle, &played))
            {
                return Ok(Some(puzzle));
            }
            let check = |saved: &SavedGame| self.catalog.check(saved);
            let Some(saved) = self.storage.past_game(&played.file_name(), &check) else { continue };
            let past = self.catalog.restore(&saved)?;
            let seat = seat_of(&self.player, &past);
            if let Some(puzzle) = own_mistakes::deal(past, seat, stop)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// A new lesson takes the course's slot if that is free. Any other lesson has a slot of its own.
    fn lesson(&mut self, kind: &'static GameKind, level: u32, stop: &Stop) -> Result<Match> {
        let reached = course::of(&self.storage.records(), kind.info.id).reached;
        let slot = match self.open_puzzle(kind, Slot::Course, stop)? {
            Some(under_way) if puzzle::level_of(&under_way) == Some(level) => return Ok(under_way),
            None if level >= reached => Slot::Course,
            _ => Slot::Replay { level },
        };
        if let Some(under_way) = self.open_puzzle(kind, slot, stop)? {
            return Ok(under_way);
        }
        let lesson = ChosenPuzzle { level, seed: self.dealer.chance.bits() };
        puzzle::deal(kind, lesson, slot, &self.config.general().name, stop)
    }

    /// The unfinished puzzle that is saved in a slot, if there is one.
    fn open_puzzle(&mut self, kind: &GameKind, slot: Slot, stop: &Stop) -> Result<Option<Match>> {
        self.open(&file_name(kind.info.id, &slot.id(kind)), stop)
    }

    /// The start of the lesson with this number, which counts from 1, if the player has come so far.
    pub fn numbered_lesson(&mut self, kind: &'static GameKind, number: u32) -> Result<Start> {
        let reached = course::of(&self.storage.records(), kind.info.id).reached;
        let last_open = reached.saturating_add(1).min(kind.lessons().len() as u32);
        if !(1..=last_open).contains(&number) {
            bail!("lesson {number} is not open; choose from 1 to {last_open}");
        }
        Ok(Start::Lesson { kind, level: number - 1 })
    }

    fn daily_round(&mut self, kind: &'static GameKind, date: Date, stop: &Stop) -> Result<Match> {
        let game_id = kind.info.id;
        let today = self.storage.today();
        if !self.storage.records_around(date).daily.is_open(date, game_id, today) {
            return daily::practice_round(kind, date, stop);
        }
        if let Some(under_way) = self.open(&file_name(game_id, &daily::id(game_id, date)), stop)? {
            return Ok(under_way);
        }
        let round = daily::scored_round(kind, date, &self.config.general().name, stop)?;
        if date == today {
            self.storage.begin_day();
        }
        Ok(round)
    }

    /// The unfinished game in a file, to be played on in this window.
    pub fn open(&mut self, name: &str, stop: &Stop) -> Result<Option<Match>> {
        let Some(saved) = self.storage.unfinished(name, &|saved| self.catalog.check(saved)) else {
            self.storage.note_opened(name, None);
            return Ok(None);
        };
        let game = self.catalog.restore_with_list(&saved, &mut self.lists, stop)?;
        self.storage.note_opened(name, Some(&saved));
        Ok(Some(game))
    }

    /// The unfinished game in a file, only to be looked at. Its word list is not read.
    pub fn preview(&mut self, name: &str) -> Option<Match> {
        let saved = self.storage.unfinished(name, &|saved| self.catalog.check(saved))?;
        self.catalog.restore(&saved).ok()
    }

    fn past_game(&mut self, name: &str, stop: &Stop) -> Result<Match> {
        let Some(saved) = self.storage.past_game(name, &|saved| self.catalog.check(saved)) else {
            bail!("that game's moves were not kept.");
        };
        self.catalog.restore_with_list(&saved, &mut self.lists, stop)
    }
}
