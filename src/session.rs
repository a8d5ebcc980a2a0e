//! One run of the arcade: the settings, the storage and the dealer that both front ends share.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use jiff::civil::Date;

use crate::bot::Bot;
use crate::config::Config;
use crate::error::{Error, Result};
use crate::game::{
    Chance, Dealer, Difficulty, Lineup, MatchConfig, OPPONENT, Occasion, Opponent, Player,
    PlayerOptions, Purpose, SavedGame, Settings, Value, file_name,
};
use crate::play::challenge::{self, daily_id, puzzle_id};
use crate::play::{Catalog, GameKind, Match};
use crate::stop::Stop;
use crate::storage::{Kept, Save, Storage};
use crate::words::{CATEGORY, ListChoice, WORDS};

/// Where a match comes from.
pub enum Start {
    /// With a stand-in, a computer takes the player's seat, and the match is only watched.
    New(&'static GameKind, Settings, Option<Difficulty>),
    /// A bot against the player, or watched against the computer.
    Bot(&'static GameKind, Settings, Rc<RefCell<Bot>>, Lineup),
    /// Words that were missed, of the list that these settings name.
    Revision(&'static GameKind, Settings),
    /// The one under way at that level, or a new one.
    Puzzle(&'static GameKind, u32),
    /// The scored try if it is still open, and practice otherwise.
    Daily(&'static GameKind, Date),
    /// An unfinished game, by the name of its file.
    Saved(String),
    /// A counted game, by the name of its file.
    Past(String),
    Ready(Box<Match>),
}

impl Start {
    /// The next match after this one, with `changes` to who plays.
    pub fn again(game: &Match, changes: &Settings) -> Self {
        if let Some(bot) = game.bot.clone() {
            return Self::Bot(game.kind, game.config.settings.clone(), bot, game.config.lineup());
        }
        let stand_in = match game.config.player(game.config.host) {
            Some(&Player::Computer(difficulty)) => Some(difficulty),
            _ => None,
        };
        Self::New(game.kind, game.config.settings.clone().with(changes), stand_in)
    }
}

/// The running score of one kind of match, from the host's side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

pub struct Session {
    pub catalog: Catalog,
    pub config: Config,
    pub storage: Storage,
    dealer: Dealer,
    /// With a seed, the words dealt in earlier sessions are ignored, so that it always gives the
    /// same game.
    seeded: bool,
    /// The games whose dealt words have been read from storage.
    recalled: BTreeSet<&'static str>,
    /// The game whose dealt words have changed since they were stored.
    unremembered: Option<&'static str>,
    scores: HashMap<(&'static str, Lineup), Score>,
}

impl Session {
    pub fn new(catalog: Catalog, config: Config, mut storage: Storage, seed: Option<u64>) -> Self {
        let now = storage.now;
        let result_of = |saved: &_| catalog.restore(saved).ok()?.game_result(now().date());
        storage.recover(&|saved| catalog.check(saved), result_of);
        let (dealer, seeded) =
            (Dealer::new(seed.unwrap_or_else(Chance::fresh_seed)), seed.is_some());
        let (recalled, unremembered, scores) = Default::default();
        Self { catalog, config, storage, dealer, seeded, recalled, unremembered, scores }
    }

    /// If it is stopped, nothing has changed, so a seed gives the same match at the next try.
    pub fn start(&mut self, start: &Start, stop: &Stop) -> Result<Match> {
        let before = self.dealer.chance.clone();
        let started = match *start {
            Start::New(kind, ref given, stand_in) => self.deal(kind, given, stand_in, stop),
            Start::Bot(kind, ref given, ref bot, lineup) => {
                self.seat_bot(kind, given, bot, lineup, stop)
            }
            Start::Revision(kind, ref given) => self.revise(kind, given, stop),
            Start::Puzzle(kind, level) => self.puzzle(kind, level, stop),
            Start::Daily(kind, date) => self.daily(kind, date, stop),
            Start::Saved(ref name) => {
                self.open(name, stop)?.ok_or_else(|| Error::input("that game is no longer there."))
            }
            Start::Past(ref name) => {
                let saved = self.storage.past_game(name, &|saved| self.catalog.check(saved));
                let saved =
                    saved.ok_or_else(|| Error::input("that game's moves were not kept."))?;
                self.restore(&saved, stop)
            }
            Start::Ready(ref game) => Ok(Match::clone(game)),
        };
        started.inspect_err(|_| self.dealer.chance = before)
    }

    fn deal(
        &mut self,
        kind: &'static GameKind,
        given: &Settings,
        stand_in: Option<Difficulty>,
        stop: &Stop,
    ) -> Result<Match> {
        let (game, settings) = (kind.info.id, kind.complete(given)?);
        let lineup = match settings.typed::<PlayerOptions>().opponent {
            Opponent::None => Lineup::Solo,
            Opponent::Computer => Lineup::Versus,
            Opponent::Human => Lineup::TwoPeople,
        };
        let Score { won, drawn, lost } =
            self.scores.get(&(game, lineup)).copied().unwrap_or_default();
        let mut config =
            MatchConfig::arrange(kind.info, settings, won + drawn + lost, &mut self.dealer.chance);
        if let Some(stand_in) = stand_in {
            config.players = vec![Player::Computer(config.difficulty()); 2];
            config.players[config.host.index()] = Player::Computer(stand_in);
            config.purpose = Purpose::Practice;
        }
        if !self.seeded && self.recalled.insert(game) {
            self.dealer.dealt.extend(self.storage.dealt(game));
        }
        let is_recalling = !self.seeded || self.dealer.occasion == Occasion::Revision;
        let deals_words = is_recalling && stand_in.is_none() && kind.info.settings.contains(&WORDS);
        self.dealer.missed =
            if deals_words { self.missed(&config.settings).into() } else { [].into() };
        let before = self.dealer.dealt.clone();
        let dealt = Match::deal(kind, config, &mut self.dealer, stop)?;
        self.unremembered = (!self.seeded && self.dealer.dealt != before).then_some(game);
        Ok(dealt)
    }

    /// The words that the player has missed, of the list that these settings name.
    pub fn missed(&mut self, settings: &Settings) -> Vec<String> {
        self.storage
            .records()
            .missed
            .remove(&settings.typed::<ListChoice>().name())
            .unwrap_or_default()
    }

    fn revise(&mut self, kind: &'static GameKind, given: &Settings, stop: &Stop) -> Result<Match> {
        let mut given = given.clone().with(&Settings::only(&OPPONENT, "none"));
        given.remove(&CATEGORY);
        self.dealer.occasion = Occasion::Revision;
        let game = self.deal(kind, &given, None, stop);
        self.dealer.occasion = Occasion::Play;
        game.map(|mut game| {
            game.config.purpose = Purpose::Revision;
            game
        })
    }

    fn seat_bot(
        &mut self,
        kind: &'static GameKind,
        given: &Settings,
        bot: &Rc<RefCell<Bot>>,
        lineup: Lineup,
        stop: &Stop,
    ) -> Result<Match> {
        let given = given.clone().with(&Settings::only(&OPPONENT, "computer"));
        let mut game = self.deal(kind, &given, None, stop)?;
        let seat =
            if lineup == Lineup::Watched { game.config.host } else { game.config.host.other() };
        game.config.players[seat.index()] = Player::Bot(bot.borrow().name.clone());
        (game.config.purpose, game.bot) = (Purpose::Practice, Some(Rc::clone(bot)));
        Ok(game)
    }

    fn puzzle(&mut self, kind: &'static GameKind, level: u32, stop: &Stop) -> Result<Match> {
        let game = kind.info.id;
        let is_it = |purpose| matches!(purpose, Purpose::Puzzle { level: at, .. } if at == level);
        match self.open(&file_name(game, &puzzle_id(game)), stop)? {
            Some(saved) if is_it(saved.config.purpose) => Ok(saved),
            _ => challenge::puzzle(kind, level, &mut self.dealer.chance, stop),
        }
    }

    fn daily(&mut self, kind: &'static GameKind, date: Date, stop: &Stop) -> Result<Match> {
        let (game, today) = (kind.info.id, self.storage.today());
        if !self.storage.records().daily.is_open(date, game, today) {
            return challenge::daily(kind, date, stop);
        }
        if let Some(saved) = self.open(&file_name(game, &daily_id(game, date)), stop)? {
            return Ok(saved);
        }
        let mut round = challenge::daily(kind, date, stop)?;
        if date == today {
            self.storage.begin_day();
        }
        round.config.id = daily_id(game, date);
        if let Purpose::Daily { scored, .. } = &mut round.config.purpose {
            *scored = true;
        }
        let name = self.config.general().name;
        if !name.is_empty() {
            round.config.players[0] = Player::Human(name);
        }
        Ok(round)
    }

    /// An unfinished game, to be played on in this window.
    pub fn open(&mut self, name: &str, stop: &Stop) -> Result<Option<Match>> {
        let saved = self.storage.unfinished(name, &|saved| self.catalog.check(saved));
        let game = saved.as_ref().map(|saved| self.restore(saved, stop)).transpose()?;
        self.storage.adopt(name, saved.as_ref());
        Ok(game)
    }

    /// An unfinished game, only to be looked at. Its word list is not read.
    pub fn preview(&mut self, name: &str) -> Option<Match> {
        let saved = self.storage.unfinished(name, &|saved| self.catalog.check(saved))?;
        self.catalog.restore(&saved).ok()
    }

    fn restore(&self, saved: &SavedGame, stop: &Stop) -> Result<Match> {
        let game = self.catalog.restore(saved)?;
        // The deal is in the save, so the game outlives a word list that has since moved.
        _ = stop.finished((game.kind.load)(&game.config.settings, stop))?;
        self.catalog.restore(saved)
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self) -> Vec<Save> {
        let is_known = |save: &Save| self.catalog.find(&save.game).is_some();
        self.storage.saves().into_iter().filter(is_known).collect()
    }

    /// A day's result card, once all its rounds have been played.
    pub fn card(&mut self, date: Date) -> Option<String> {
        let (calendar, main_games) = (self.storage.records().daily, self.catalog.main_games());
        let streak = calendar.streak(&(self.storage.now)(), &main_games);
        let card = || calendar.card(date, streak, &self.catalog.infos());
        calendar.is_complete(date, &main_games).then(card)
    }

    /// Stores a match as it stands. One that has ended is counted, so it is kept only once.
    pub fn keep(&mut self, game: &Match) -> Kept {
        if let Some(id) = self.unremembered.filter(|_| game.has_begun()) {
            self.unremembered =
                (!self.storage.remember_dealt(id, &self.dealer.dealt)).then_some(id);
        }
        let kept = match game.has_begun() {
            true => self.storage.keep(game.saved(), game.game_result(self.storage.today())),
            false => Kept::Stored(None),
        };
        if let (Kept::Stored(_), Some(key), Some(result)) = (&kept, score_key(game), game.result())
        {
            let score = self.scores.entry(key).or_default();
            match result {
                Value::Win => score.won += 1,
                Value::Draw => score.drawn += 1,
                Value::Loss => score.lost += 1,
            }
        }
        kept
    }

    /// The running score that a match belongs to, if it belongs to one.
    pub fn score(&self, game: &Match) -> Option<Score> {
        Some(self.scores.get(&score_key(game)?).copied().unwrap_or_default())
    }
}

fn score_key(game: &Match) -> Option<(&'static str, Lineup)> {
    let lineup = game.config.lineup();
    (lineup == Lineup::Watched || game.bot.is_some() || game.config.purpose == Purpose::Regular)
        .then_some((game.kind.info.id, lineup))
}
