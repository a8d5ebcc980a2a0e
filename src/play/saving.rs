//! A match as the plain data that storage takes, and back again.

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;

use super::erased::GameHistory;
use super::purposes::{self, Ending, GameResult, Purpose, WordsMet};
use super::{GameKind, Ladder, Match, MatchConfig, Variant};
use crate::error::{Result, bail};
use crate::game::{
    NAME, Outcome, Player, Roster, SavedGame, SavedPurpose, Seat, Settings, hide, unhide,
};
use crate::prose::quoted;
use crate::storage::{GameToKeep, HighScore, Records, RecordsEntry};

/// A stored clock beyond ten years is cut back, so that it can go on running.
const LONGEST_GAME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

pub fn save(game: &Match) -> SavedGame {
    save_with_settings(game, &game.variant().settings)
}

/// The match as it is shared. It names no file on anyone's machine, and no player's number.
pub fn export(game: &Match) -> SavedGame {
    let known = game.kind().info.all_settings();
    let settings = game.variant().settings.clone().without_files(&known);
    SavedGame { guest_number: None, ..save_with_settings(game, &settings) }
}

fn save_with_settings(game: &Match, settings: &Settings) -> SavedGame {
    let MatchConfig { kind, id, roster, purpose, deal, seed, .. } = game.config();
    let known = kind.info.all_settings().into_iter();
    let log = &game.log;
    let players: Vec<Player> = roster.players.iter().map(Player::as_stored).collect();
    SavedGame {
        format: SavedGame::format_for(&players, &purpose.saved()),
        game: kind.info.id.to_owned(),
        id: id.clone(),
        players,
        host: roster.host,
        guest_number: roster.guest_number,
        purpose: purpose.saved(),
        assisted: log.is_assisted,
        finished: game.ending().is_some(),
        moves: log.moves.iter().map(|played| played.text.clone()).collect(),
        times: log.times.iter().map(|time| time.as_millis() as u64).collect(),
        clock: log.clock.as_millis() as u64,
        undone: log.undone.clone(),
        refereeing: log.refereeing.clone(),
        ruling: log.ruling,
        seed: format!("{seed:x}"),
        deal: hide(deal),
        options: known.map(|setting| (setting.key.to_owned(), settings.text(setting))).collect(),
    }
}

pub(super) fn variant_of(kind: &GameKind, saved: &SavedGame) -> Result<Variant> {
    let texts = saved.options.iter().map(|(key, text)| (key.as_str(), text.as_str()));
    let given = Settings::read(&kind.info.all_settings(), texts)?;
    Ok(kind.variant(&given)?)
}

/// Replays a save through the rules, so that a damaged one cannot make an illegal position.
pub(super) fn restore(
    kind: &'static GameKind,
    variant: Variant,
    saved: &SavedGame,
) -> Result<Match> {
    let Some(deal) = unhide(&saved.deal) else { bail!("the deal cannot be read") };
    let Ok(seed) = u64::from_str_radix(&saved.seed, 16) else {
        bail!("the seed is not a hexadecimal number");
    };
    let roster = roster_of(kind, saved)?;
    let purpose = purposes::restore(kind, saved, &roster);
    let id = saved.id.clone();
    let mut game = Match::new(MatchConfig { kind, id, variant, roster, purpose, deal, seed })?;

    // The moves that were undone are played too, so that each is known to be legal.
    let time = |millis: u64| Duration::from_millis(millis).min(LONGEST_GAME);
    for (ply, text) in saved.moves.iter().chain(saved.undone.iter().rev()).enumerate() {
        game.log.clock = time(saved.times.get(ply).copied().unwrap_or(0));
        if let Err(refusal) = game.add_move(text) {
            bail!("move {}, {}: {refusal}", ply + 1, quoted(text));
        }
    }
    game.rewind(saved.moves.len());
    game.log.is_assisted = saved.assisted;
    game.log.clock = time(saved.clock);
    game.log.has_begun = true;
    game.log.refereeing = saved.refereeing.clone();
    if game.purpose().demand().is_some() && game.plies() > 0 {
        game.log.ruling = saved.ruling;
    }
    Ok(game)
}

fn roster_of(kind: &GameKind, saved: &SavedGame) -> Result<Roster> {
    for player in &saved.players {
        NAME.read(player.name())?;
    }
    let players = saved.players.clone();
    let roster = Roster { players, host: saved.host, guest_number: saved.guest_number };
    let takes_bots = kind.is_board_game() && saved.purpose == SavedPurpose::Practice;
    if !roster.fits(kind.info.seats) || (roster.has_bot() && !takes_bots) {
        bail!("the players do not fit the game");
    }
    Ok(roster)
}

/// Whether a match is of a kind that is stored, and has got far enough that there is something to lose.
pub fn is_worth_keeping(game: &Match) -> bool {
    let has_spent_time_limit = game.time_left().is_some() && game.clock().as_secs() > 0;
    let has_begun = game.log.has_begun || has_spent_time_limit || game.ending().is_some();
    game.purpose().filing().is_some() && has_begun
}

/// Whose records a match is kept in.
#[derive(Clone, Copy, Debug)]
pub struct Keeper {
    pub seat: Seat,
    /// If the opponent has no records of their own, their high score goes in the keeper's.
    pub opponent_has_records: bool,
}

/// What storage is given to keep a match, unless it is not worth keeping.
pub fn to_keep(game: &Match, keeper: Keeper, today: impl Fn() -> Date) -> Option<GameToKeep> {
    if !is_worth_keeping(game) {
        return None;
    }
    let mut entry: Option<Rc<dyn RecordsEntry>> = None;
    if let Some(result) = result_of(game, keeper, today) {
        entry = Some(Rc::new(Entry { purpose: Rc::clone(&game.config().purpose), result }));
    }
    Some(GameToKeep { saved: save(game), filing: game.purpose().filing()?, entry })
}

/// A match's purpose decides what its result changes in the records.
struct Entry {
    purpose: Rc<dyn Purpose>,
    result: GameResult,
}

impl RecordsEntry for Entry {
    fn enter(&self, records: &mut Records) -> Option<String> {
        self.purpose.enter(&self.result, records)
    }
}

fn result_of(game: &Match, keeper: Keeper, today: impl Fn() -> Date) -> Option<GameResult> {
    let ending = game.ending()?;
    let date = today();
    let seat = keeper.seat;
    let high_score = match ending {
        Ending::Game(Outcome::Won(winner)) if winner == seat || !keeper.opponent_has_records => {
            high_score(game, winner, date)
        }
        _ => None,
    };
    Some(GameResult {
        info: game.kind().info,
        id: game.config().id.clone(),
        seed: game.config().seed,
        ending,
        seat,
        opponent: game.roster().player(seat.other()).cloned(),
        step: Ladder::of(game).map(|ladder| ladder.own().name.clone()).unwrap_or_default(),
        named_step: if game.purpose().is_regular() { Ladder::named_step_of(game) } else { None },
        score: game.position().score(seat).unwrap_or(0),
        is_assisted: game.is_assisted(),
        high_score,
        words: words_met(game, seat),
        date,
    })
}

/// The words that the player in a seat has had to find, if there were any.
pub fn words_met(game: &Match, seat: Seat) -> Option<WordsMet> {
    let GameHistory::Word(history) = &game.history else { return None };
    let words = history.words_met(seat);
    if words.is_empty() {
        return None;
    }
    Some(WordsMet { list: game.variant().list.clone()?, words })
}

/// Only a person's unassisted win, on a deal of full size, can be a high score.
fn high_score(game: &Match, winner: Seat, date: Date) -> Option<HighScore> {
    if !game.roster().is_human(winner) || game.is_assisted() || !game.position().is_full_size() {
        return None;
    }
    let mut key = game.variant().score_key.clone();
    let mut variant = game.variant().name.clone();
    match game.roster().player(winner.other()) {
        Some(Player::Computer(difficulty)) => {
            key += &format!("/{difficulty}");
            let step = Ladder::named_step(game.kind(), &game.variant().settings);
            if let Some(step) = step.as_ref().filter(|step| step.has_own_records) {
                key += &format!("/{}", step.name);
            }
            variant += &format!(", v {}", step.map_or(difficulty.to_string(), |step| step.name));
        }
        Some(Player::Human(_) | Player::Bot(_) | Player::Engine(_)) => {
            key += "/friend";
            variant += ", v a friend";
        }
        None => {}
    }
    Some(HighScore {
        game: game.kind().info.id.to_owned(),
        key,
        variant,
        score: game.position().score(winner)?,
        millis: game.clock().as_millis() as u64,
        name: game.roster().name(winner),
        date,
    })
}
