//! The session: its settings, storage and dealer, and the starting and keeping of matches.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::rc::Rc;

use jiff::civil::Date;

use super::start::Start;
use crate::bot::Bot;
use crate::config::Config;
use crate::error::{Error, Result, bail};
use crate::game::{
    Chance, Dealer, Difficulty, Lineup, MatchConfig, NAME, OPPONENT, Occasion, Opponent, Player,
    PlayerOptions, Purpose, SavedGame, Settings, Value, file_name,
};
use crate::play::challenge::{self, daily_id, puzzle_id};
use crate::play::{Catalog, GameKind, Match};
use crate::stop::Stop;
use crate::storage::{Counts, GameResult, Kept, Players, Profile, Save, Storage};
use crate::ui::Glyphs;
use crate::words::{CATEGORY, ListChoice, WORDS};

pub struct Session {
    pub catalog: Catalog,
    pub config: Config,
    /// That of the player.
    pub storage: Storage,
    pub player: Profile,
    pub(super) data_folder: Option<PathBuf>,
    /// Those of other players that this window has written to, which may have writes waiting.
    pub(super) others: Vec<Storage>,
    dealer: Dealer,
    /// With a seed, the words dealt in earlier sessions are ignored, so that it always gives the
    /// same game.
    seeded: bool,
    /// The games whose dealt words have been read from storage.
    recalled: BTreeSet<&'static str>,
    /// The game whose dealt words have changed since they were stored.
    unremembered: Option<&'static str>,
    /// The running score of each kind of match, from the host's side.
    scores: HashMap<(&'static str, Lineup), Counts>,
}

impl Session {
    /// It begins with the first player, whose `storage` is the data folder itself.
    pub fn new(catalog: Catalog, config: Config, storage: Storage, seed: Option<u64>) -> Self {
        let dealer = Dealer::new(seed.unwrap_or_else(Chance::fresh_seed));
        let seeded = seed.is_some();
        let (others, recalled, unremembered, scores) = Default::default();
        let data_folder = storage.root();
        let player = Players::new(data_folder.clone(), config.table(None).text(&NAME)).first();
        let mut session = Self {
            catalog,
            config,
            storage,
            player,
            data_folder,
            others,
            dealer,
            seeded,
            recalled,
            unremembered,
            scores,
        };
        session.begin();
        session
    }

    /// Takes up the player's storage, and forgets what belonged to anyone else.
    pub(super) fn begin(&mut self) {
        (self.dealer.dealt, self.recalled, self.unremembered, self.scores) = Default::default();
        // The date is only asked for when it is needed, since finding the time zone is slow.
        let (catalog, player, now) = (self.catalog, &self.player, self.storage.now);
        let name = player.is_named.then(|| Settings::only(&NAME, player.name.as_str()));
        self.config.player = name.unwrap_or_default();
        self.storage.recover(&|saved| catalog.check(saved), |saved| {
            let game = catalog.restore(saved).ok()?;
            let is_in =
                |seat| player.answers_to(&game.config.name(seat)) && game.config.is_human(seat);
            let (host, guest) = (game.config.host, game.config.host.other());
            game.game_result(if is_in(guest) && !is_in(host) { guest } else { host }, now().date())
        });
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
                let Some(saved) = saved else { bail!("that game's moves were not kept.") };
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
        let played = self.scores.get(&(game, lineup)).map_or(0, |score| score.played);
        let mut config = MatchConfig::arrange(kind.info, settings, played, &mut self.dealer.chance);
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
        let list = settings.typed::<ListChoice>().name();
        self.storage.records().missed.remove(&list).unwrap_or_default()
    }

    fn revise(&mut self, kind: &'static GameKind, given: &Settings, stop: &Stop) -> Result<Match> {
        let mut given = given.clone().with(&Settings::only(&OPPONENT, "none"));
        given.remove(&CATEGORY);
        self.dealer.occasion = Occasion::Revision;
        let game = self.deal(kind, &given, None, stop);
        self.dealer.occasion = Occasion::Play;
        let mut game = game?;
        game.config.purpose = Purpose::Revision;
        Ok(game)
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

    fn puzzle(
        &mut self,
        kind: &'static GameKind,
        level: Option<u32>,
        stop: &Stop,
    ) -> Result<Match> {
        let (game, lessons) = (kind.info.id, kind.lessons().len() as u32);
        if let Some(saved) = self.open(&file_name(game, &puzzle_id(game)), stop)?
            && let Purpose::Puzzle { level: under_way, .. } = saved.config.purpose
            && level.is_none_or(|wanted| wanted == under_way)
        {
            return Ok(saved);
        }
        let (level, seed) = match level {
            Some(level) => (level, self.dealer.chance.bits()),
            None => self.storage.records().course(game).next(lessons, &mut self.dealer.chance),
        };
        let mut puzzle = challenge::puzzle(kind, level, &mut Chance::new(seed), stop)?;
        puzzle.config.seed = seed;
        Ok(self.with_name(puzzle))
    }

    /// The level of the lesson with this number, if the player has come so far.
    pub fn lesson(&mut self, kind: &GameKind, number: u32) -> Result<u32> {
        let reached = self.storage.records().course(kind.info.id).reached;
        let last = reached.saturating_add(1).min(kind.lessons().len() as u32);
        let level = number.checked_sub(1).filter(|&level| level < last);
        Ok(level.ok_or_else(|| format!("lesson {number} is not open; choose from 1 to {last}"))?)
    }

    /// A set game has the default settings, but for the player's name.
    fn with_name(&self, mut game: Match) -> Match {
        let name = self.config.general().name;
        if !name.is_empty() {
            game.config.players[0] = Player::Human(name);
        }
        game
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
        Ok(self.with_name(round))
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
    pub fn card(&mut self, date: Date, glyphs: Glyphs) -> Option<String> {
        let (calendar, main_games) = (self.storage.records().daily, self.catalog.main_games());
        let streak = calendar.streak(&(self.storage.now)(), &main_games);
        let is_ascii = self.config.general().ascii || glyphs != Glyphs::Unicode;
        let card =
            || calendar.card(date, streak, [&main_games, &self.catalog.bonus_games()], is_ascii);
        calendar.is_complete(date, &main_games).then(card)
    }

    /// Stores a match as it stands. One that has ended is counted, so it is kept only once.
    pub fn keep(&mut self, game: &Match) -> Kept {
        if let Some(id) = self.unremembered.filter(|_| game.has_begun()) {
            self.unremembered =
                (!self.storage.remember_dealt(id, &self.dealer.dealt)).then_some(id);
        }
        let friend = self.friend_in(game);
        let result = game.result().and_then(|_| self.result_of(game, friend.is_some()));
        let mut kept = if game.has_begun() {
            self.storage.keep(game.saved(), result)
        } else {
            Kept::Stored(None)
        };
        if let (Kept::Stored(honour), Some(key), Some(result)) =
            (&mut kept, score_key(game), game.result())
        {
            let their_honour = friend.and_then(|friend| self.count_for(&friend, game));
            *honour = honour.take().or(their_honour);
            self.scores.entry(key).or_default().add(result, game.config.assisted);
        }
        kept
    }

    /// What the player's records are told of a finished game.
    fn result_of(&mut self, game: &Match, is_friend_a_player: bool) -> Option<GameResult> {
        let mut result = game.game_result(game.config.host, self.storage.today())?;
        // A friend who has records of their own keeps their high score there.
        result.high_score.take_if(|_| is_friend_a_player && result.result != Value::Win);
        if game.word_list().is_some() {
            // A word that has left the list could never be got right.
            let list = game.config.settings.typed::<ListChoice>();
            result.struck_off = self.missed(&game.config.settings);
            result.struck_off.retain(|word| list.lacks(word));
        }
        Some(result)
    }

    /// The running score that a match belongs to, if it belongs to one.
    pub fn score(&self, game: &Match) -> Option<Counts> {
        Some(self.scores.get(&score_key(game)?).copied().unwrap_or_default())
    }
}

fn score_key(game: &Match) -> Option<(&'static str, Lineup)> {
    let lineup = game.config.lineup();
    (lineup == Lineup::Watched || game.bot.is_some() || game.config.purpose == Purpose::Regular)
        .then_some((game.kind.info.id, lineup))
}
