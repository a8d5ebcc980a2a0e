//! Options that are typed after a game's number, and settings that are typed after 9.

use std::path::Path;

use toml::Value;

use crate::cli::console::say;
use crate::config::resolved;
use crate::error::{Result, bail};
use crate::game::{Setting, Settings};
use crate::play::GameKind;
use crate::prose::{list, quoted};
use crate::session::{Session, Start};

/// The start of a game with the options in `words`, unless they only ask what its options are.
pub fn new_game(
    kind: &'static GameKind,
    words: &[String],
    session: &Session,
) -> Result<Option<Start>> {
    if matches!(words, [word] if word == "help" || word == "?") {
        explain_game(kind, &session.config.given_with(kind.info, &Settings::default()))?;
        return Ok(None);
    }
    let mut chosen = Settings::default();
    for (setting, value) in read_pairs(words, &kind.info.all_settings())? {
        chosen.set(setting, resolved(setting, value, Path::new(""), &session.library()));
    }
    Ok(Some(Start::New { kind, given: session.config.given_with(kind.info, &chosen) }))
}

fn explain_game(kind: &GameKind, given: &Settings) -> Result<()> {
    let variant = kind.game.fill_in(given);
    say(&variant.rules)?;
    describe(&kind.info.all_settings(), &variant.settings)?;
    let mut advice =
        format!("Type options after the game, as in {} difficulty easy.", kind.info.id);
    if let Some(setting) = variant.solo_setting() {
        advice += &format!(" To make it easier, change {}.", setting.key);
    }
    say(advice)
}

/// Changes the general settings that `words` name, for good. Without any words, lists them all.
pub fn change_settings(words: &[String], session: &mut Session) -> Result<()> {
    let config = &mut session.config;
    let known = config.general_settings();
    if words.is_empty() {
        describe(&known, &Settings::of(config.general()))?;
        return say("To change one for good, type it after 9, as in 9 difficulty easy.");
    }
    for (setting, value) in read_pairs(words, &known)? {
        config.change(None, setting, value);
        if let Err(why) = config.write(None, setting) {
            bail!("not saved: {why}. It holds until you quit.");
        }
        say(format!("{} is now {}.", setting.label, config.table(None).text(setting)))?;
    }
    Ok(())
}

fn describe(known: &[&Setting], values: &Settings) -> Result<()> {
    for setting in known {
        let value = values.text(setting);
        let value = if value.is_empty() { "not set" } else { &value };
        say(format!(
            "{} is {value}. {}; use {}.",
            setting.key,
            setting.help,
            setting.kind.allowed()
        ))?;
    }
    Ok(())
}

/// Reads `KEY VALUE KEY VALUE`. A key may also be written as its flag is.
fn read_pairs<'a>(words: &[String], known: &[&'a Setting]) -> Result<Vec<(&'a Setting, Value)>> {
    let mut pairs = Vec::new();
    for pair in words.chunks(2) {
        let key = pair[0].trim_start_matches('-').replace('-', "_").to_lowercase();
        let Some(&setting) = known.iter().find(|setting| setting.key == key) else {
            let keys = list(known.iter().map(|setting| setting.key), "or");
            bail!("{} is not an option. Use {keys}.", quoted(&pair[0]));
        };
        let Some(text) = pair.get(1) else {
            bail!("give {key} a value: {}.", setting.kind.allowed());
        };
        pairs.push((setting, setting.read(text)?));
    }
    Ok(pairs)
}
