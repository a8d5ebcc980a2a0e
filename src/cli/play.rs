//! The menu, `parlour play`, `puzzle` and `daily`, on the full screen or line by line.

use jiff::civil::Date;

use super::arguments::PlayOptions;
use super::console::{list_warnings, say, set_up_game, warn, warn_of_list, warn_of_notices};
use super::contestants::contestant;
use super::invocation::Invocation;
use super::{plain, stats};
use crate::app::{self, ExitMessages, Route};
use crate::arena::{Contestant, tell_apart};
use crate::bot::with_patterns_expanded;
use crate::error::{Result, bail};
use crate::game::{DIFFICULTY, Player, Settings};
use crate::play::purposes::against_bot;
use crate::play::{GameKind, Match};
use crate::session::{Session, Start};

pub fn full_screen(session: Session, first: Option<Route>) -> Result<()> {
    app::run(session, first, |ExitMessages { card, fault, notices }| {
        notices.iter().for_each(warn);
        if let Some(fault) = fault {
            warn(fault);
        }
        match card {
            Some(card) => say(card),
            None => Ok(()),
        }
    })
}

pub fn menu(invocation: &Invocation) -> Result<()> {
    let session = invocation.session()?;
    if invocation.is_plain {
        plain::run(session, plain::Opening::Menu)
    } else if invocation.player.is_none() && session.players().all().len() > 1 {
        full_screen(session, Some(Route::Players))
    } else {
        full_screen(session, None)
    }
}

pub fn game(invocation: &Invocation, options: PlayOptions) -> Result<()> {
    let mut session = invocation.session()?;
    let kind = invocation.kind()?;
    let given = invocation.given(&session.config)?;
    let start = if !options.bot.is_empty() {
        start_with_bots(invocation, &options, against_bot::settings(&given))?
    } else if options.watch {
        let remedy = "to watch two computers, choose Watch on a game's set-up screen";
        bail!("--watch needs a --bot; {remedy}");
    } else if options.resume {
        latest_unfinished(kind, &mut session)?.into()
    } else {
        // What a script or a seed asks for must not depend on the games before it.
        let is_casual = !invocation.is_plain
            && !session.is_seeded()
            && given == session.config.given(kind.info);
        match session.last_step(kind) {
            Some(step) if is_casual => Start::New { kind, given: given.with(&step.changes) },
            _ => Start::New { kind, given },
        }
    };
    start_playing(invocation, start, session)
}

/// A game against the contestant that `--bot` names, or one to watch.
fn start_with_bots(
    invocation: &Invocation,
    options: &PlayOptions,
    given: Settings,
) -> Result<Start> {
    let kind = invocation.kind()?;
    let variant = kind.variant(&given)?;
    let bot_options = invocation.prepare_for_bots(options.bots, &variant)?;
    let mut contestants = Vec::new();
    for text in &with_patterns_expanded(&options.bot)? {
        contestants.push(contestant(invocation, text, &variant, bot_options)?);
    }
    tell_apart(&mut contestants);
    if options.watch {
        if contestants.len() == 1 {
            contestants.push(Player::Computer(variant.players.difficulty).into());
        }
        return start_watching(kind, given, contestants);
    }

    let Some(Contestant { name, player, changes }) = contestants.pop() else {
        bail!("give a --bot")
    };
    if !contestants.is_empty() {
        warn(format!(
            "warning: you play the last --bot, {name}; with --watch, two play each other"
        ));
    }
    let given = given.with(&changes);
    Ok(match player {
        Player::Bot(_) | Player::Engine(_) => Start::AgainstBot { kind, given, bot: player },
        Player::Computer(_) | Player::Human(_) => {
            Start::New { kind, given: given.with(&Settings::only(&DIFFICULTY, player.name())) }
        }
    })
}

fn start_watching(
    kind: &'static GameKind,
    given: Settings,
    contestants: Vec<Contestant>,
) -> Result<Start> {
    let remedy = format!("`parlour tournament {}` takes any contestants", kind.info.id);
    let Ok([host, guest]) = <[Contestant; 2]>::try_from(contestants) else {
        bail!("--watch shows one game, so give it one --bot or two; {remedy}");
    };
    // A match has one set of settings, which tunes the computer in both seats.
    if host.player == guest.player && host.changes != guest.changes {
        bail!("--watch cannot show {} against {}; {remedy}", host.name, guest.name);
    }
    let given = given.with(&host.changes).with(&guest.changes);
    Ok(Start::Watch { kind, given, stand_in: host.player, opponent: Some(guest.player) })
}

/// The latest save of a game that can be opened.
fn latest_unfinished(kind: &GameKind, session: &mut Session) -> Result<Match> {
    for save in session.saves().iter().filter(|save| save.game == kind.info.id) {
        if let Some(game) = set_up_game(|stop| session.open(&save.name, stop))? {
            return Ok(game);
        }
    }
    warn_of_notices(session);
    bail!("there is no such game to continue; leave out --continue to start one")
}

pub fn puzzle(invocation: &Invocation, lesson: Option<u32>) -> Result<()> {
    let mut session = invocation.session()?;
    let kind = invocation.kind()?;
    let start = match lesson {
        Some(number) => session.numbered_lesson(kind, number)?,
        None => Start::Puzzle { kind },
    };
    start_playing(invocation, start, session)
}

/// The match is made before the screen is taken, so that any error is printed as one of the command's.
fn start_playing(invocation: &Invocation, start: Start, mut session: Session) -> Result<()> {
    let game = set_up_game(|stop| session.start(&start, stop))?;
    // A bot's program ends when its last handle is dropped, and that must be the game's.
    drop(start);
    warn_of_list(&game);
    if invocation.is_plain {
        return plain::run(session, plain::Opening::Game(Box::new(game)));
    }
    // The screen is about to cover the warnings, so it shows them again.
    session.config.warnings.extend(list_warnings(&game));
    full_screen(session, Some(Route::Play(Start::from(game))))
}

pub fn daily(invocation: &Invocation, date: Option<Date>, is_json: bool) -> Result<()> {
    let mut session = if is_json { invocation.session_to_read()? } else { invocation.session()? };
    let today = session.storage.today();
    let date = date.unwrap_or(today);
    if date > today {
        bail!("{date} has not come yet; give {today} or an earlier day");
    }
    if is_json {
        stats::print_day_as_json(&mut session, date)
    } else if invocation.is_plain {
        plain::run(session, plain::Opening::Daily(date))
    } else {
        full_screen(session, Some(Route::Daily(date)))
    }
}
