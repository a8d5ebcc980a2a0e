//! The menu, line by line. Its numbers and letters are those of the full screen.

use std::path::Path;

use toml::Value;

use super::game::Exit;
use super::series::{daily, play_on};

use crate::cli::console::{read_line, say, warn, warn_of_list};
use crate::cli::{players, stats};
use crate::config::resolved;
use crate::error::{Error, Result, bail};
use crate::game::{Setting, Settings};
use crate::play::{Catalog, GameKind};
use crate::prose::{capitalised, count, joined, list, quoted};
use crate::session::{Session, Start};
use crate::stop::Stop;

const OTHERS: &str =
    "6 Daily challenge\n7 Puzzles and lessons\n8 Stats\n9 Settings\nn Players\nq Quit";
const ASK: &str = "Type a number or a name. To see a game's options, add help, as in 1 help:";

/// Opens the menu if that is how a game was left.
pub fn follow(exit: Option<Exit>, session: &mut Session) -> Result<()> {
    if matches!(exit, Some(Exit::Menu)) { menu(session) } else { Ok(()) }
}

pub fn menu(session: &mut Session) -> Result<()> {
    introduce(session)?;
    loop {
        let Some(words) = ask(ASK)? else { return Ok(()) };
        match choose(&words, session) {
            Ok(Some(Exit::Quit)) => return Ok(()),
            Ok(Some(_)) => introduce(session)?,
            Ok(None) => {}
            Err(Error::Input(problem)) => say(capitalised(&problem))?,
            Err(error) => return Err(error),
        }
    }
}

/// The words of the answer. Quotes keep words together.
fn ask(question: &str) -> Result<Option<Vec<String>>> {
    say(question)?;
    let split = |line: String| {
        shlex::split(&line.replace('\\', "/"))
            .unwrap_or_else(|| line.split_whitespace().map(String::from).collect())
    };
    Ok(read_line()?.map(split))
}

/// Each game with its digit.
fn numbered(catalog: Catalog) -> impl Iterator<Item = (String, &'static GameKind)> {
    let digits = (1..=Catalog::MAIN_GAMES).chain([0]).map(|digit| digit.to_string());
    digits.chain(std::iter::repeat(String::new())).zip(catalog.iter())
}

fn game_named(word: &str, catalog: Catalog) -> Option<&'static GameKind> {
    let is_it = |(digit, kind): &(String, &GameKind)| {
        [digit, kind.info.id, kind.info.title].iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    numbered(catalog).find(is_it).map(|(_, kind)| kind)
}

fn introduce(session: &mut Session) -> Result<()> {
    let saves = session.saves().len();
    let mut lines = vec!["\nParlour".to_owned()];
    if session.players().all().len() > 1 {
        lines.push(format!("{} is playing.", session.player.name));
    }
    for (digit, kind) in numbered(session.catalog) {
        lines.push(format!("{digit} {}. {}", kind.info.title, kind.info.blurb));
    }
    lines.extend((saves > 0).then(|| format!("c Continue: {}", count(saves, "unfinished game"))));
    lines.push(OTHERS.to_owned());
    lines.push(format!("The computer is {}.", session.config.general().difficulty.label()));
    if saves == 0 && session.storage.is_unused() {
        lines.push("New here? Type 7 for lessons.".to_owned());
    }
    session.take_notices().iter().for_each(warn);
    say(lines.join("\n"))
}

/// Returns how a game was left, if one was played.
fn choose(words: &[String], session: &mut Session) -> Result<Option<Exit>> {
    let [first, rest @ ..] = words else { return Ok(None) };
    let start = match first.trim_start_matches('/').to_lowercase().as_str() {
        "q" | "quit" | "exit" => return Ok(Some(Exit::Quit)),
        "help" | "?" | "menu" => return Ok(Some(Exit::Menu)),
        "6" | "daily" => return Ok(daily(session, session.storage.today())?.or(Some(Exit::Menu))),
        "7" | "puzzles" | "puzzle" | "lessons" => puzzle(rest, session)?,
        "8" | "stats" => stats::print(session, false).map(|()| None)?,
        "9" | "settings" => settings(rest, session).map(|()| None)?,
        "n" | "players" => player(rest, session).map(|()| None)?,
        "c" | "continue" => unfinished(session)?,
        word => match game_named(word, session.catalog) {
            Some(kind) => new_game(kind, rest, session)?,
            None => bail!("{} is not on the menu. Type help to hear it again.", quoted(first)),
        },
    };
    let Some(start) = start else { return Ok(None) };
    let game = session.start(&start, &Stop::never())?;
    warn_of_list(&game);
    say("")?;
    play_on(game, session, true).map(Some)
}

fn describe(known: &[&Setting], values: &Settings) -> String {
    let line = |setting: &&Setting| {
        let value = values.text(setting);
        let value = if value.is_empty() { "not set" } else { &value };
        format!("{} is {value}. {}; use {}.", setting.key, setting.help, setting.kind.allowed())
    };
    joined(known.iter().map(line), "\n")
}

/// Reads `KEY VALUE KEY VALUE`.
fn read_pairs<'a>(words: &[String], known: &[&'a Setting]) -> Result<Vec<(&'a Setting, Value)>> {
    let read = |pair: &[String]| {
        let key = pair[0].trim_start_matches('-').replace('-', "_").to_lowercase();
        let Some(&setting) = known.iter().find(|setting| setting.key == key) else {
            let keys = list(known.iter().map(|setting| setting.key), "or");
            bail!("{} is not an option. Use {keys}.", quoted(&pair[0]));
        };
        let Some(text) = pair.get(1) else {
            bail!("give {key} a value: {}.", setting.kind.allowed())
        };
        Ok((setting, resolved(setting, setting.read(text)?, Path::new(""))))
    };
    words.chunks(2).map(read).collect()
}

fn new_game(kind: &'static GameKind, words: &[String], session: &Session) -> Result<Option<Start>> {
    let (known, mut given) = (kind.info.all_settings(), session.config.given(kind.info));
    if matches!(words, [word] if word == "help" || word == "?") {
        let (variant, id) = ((kind.variant)(&given), kind.info.id);
        let advice = |setting: &Setting| format!(" To make it easier, change {}.", setting.key);
        let ease = variant.solo_setting().map(advice).unwrap_or_default();
        say(format!("{}\n{}", variant.rules, describe(&known, &variant.settings)))?;
        say(format!("Type options after the game, as in {id} difficulty easy.{ease}"))?;
        return Ok(None);
    }
    read_pairs(words, &known)?.into_iter().for_each(|(setting, value)| given.set(setting, value));
    Ok(Some(Start::New(kind, given, None)))
}

fn settings(words: &[String], session: &mut Session) -> Result<()> {
    let known = session.config.general_settings();
    if words.is_empty() {
        say(describe(&known, &Settings::of(&session.config.general())))?;
        return say("To change one for good, type it after 9, as in 9 difficulty easy.");
    }
    for (setting, value) in read_pairs(words, &known)? {
        session.config.change(None, setting, value);
        let written = session.config.write(None, setting);
        written.map_err(|why| format!("not saved: {why}. It holds until you quit."))?;
        say(format!("{} is now {}.", setting.label, session.config.table(None).text(setting)))?;
    }
    Ok(())
}

fn puzzle(words: &[String], session: &mut Session) -> Result<Option<Start>> {
    let mut words = words.to_vec();
    if words.is_empty() {
        let records = session.storage.records();
        for (digit, kind) in numbered(session.catalog).filter(|(_, kind)| kind.puzzles.is_some()) {
            let (course, lessons) = (records.course(kind.info.id), kind.lessons().len());
            let (done, title) = (lessons.min(course.reached as usize), kind.info.title);
            let rating = course.rating();
            say(format!("{digit} {title}: {done} of {lessons} lessons done, rated {rating}."))?;
        }
        words = ask("Type a game's number, and after it a lesson's to play that again:")?
            .unwrap_or_default();
    }
    let [game, lesson @ ..] = words.as_slice() else { return Ok(None) };
    let Some(kind) = game_named(game, session.catalog).filter(|kind| kind.puzzles.is_some()) else {
        bail!("{} has no puzzles. Type 7 to hear which games have.", quoted(game));
    };
    let lesson = lesson.first().map(|number| session.lesson(kind, number.parse().unwrap_or(0)));
    Ok(Some(Start::Puzzle(kind, lesson.transpose()?)))
}

fn unfinished(session: &mut Session) -> Result<Option<Start>> {
    let saves = session.saves();
    let mut chosen =
        Some(saves.first().ok_or_else(|| Error::input("there is nothing to continue."))?);
    if saves.len() > 1 {
        for (number, save) in (1..=9).zip(&saves) {
            let about = session.preview(&save.name).map_or("it cannot be opened".into(), |game| {
                format!("{}, {} made", game.variant.name, count(game.plies(), "move"))
            });
            say(format!("{number} {}: {about}.", session.catalog.title(&save.game)))?;
        }
        let answer =
            ask("Type a game's number, or nothing to go back:")?.unwrap_or_default().concat();
        chosen = answer.parse::<usize>().ok().and_then(|number| saves.get(number.checked_sub(1)?));
    }
    Ok(chosen.map(|save| Start::Saved(save.name.clone())))
}

fn player(words: &[String], session: &mut Session) -> Result<()> {
    let mut words = words.to_vec();
    if words.is_empty() {
        say(format!("The players: {}.", list(players::names(session), "and")))?;
        let question =
            "Type a name, old or new; or rename NAME NEW, remove NAME, or nothing to go back:";
        words = ask(question)?.unwrap_or_default();
    }
    let is_command = |word: &str| ["q", "quit", "help", "?", "back", "menu"].contains(&word);
    match words.as_slice() {
        [] => {}
        [word] if is_command(word.trim_start_matches('/')) => {}
        [verb, name, new_name] if verb == "rename" => players::rename(session, name, new_name)?,
        [verb, ..] if verb == "rename" => {
            bail!("give the name and the new one, in quotes if they have spaces.")
        }
        [verb, name @ ..] if verb == "remove" => players::remove(session, &name.join(" "))?,
        name => _ = session.sign_in(&name.join(" "))?,
    }
    say(format!("{} is playing.", session.player.name))
}
