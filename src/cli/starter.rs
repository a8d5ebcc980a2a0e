//! `parlour starter`: a working bot, for a student to improve.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::arguments::Language;
use super::console::say;
use crate::error::{Result, bail};
use crate::files::create_new;

pub fn run(language: Language, file: Option<&Path>) -> Result<()> {
    let (source, extension) = match language {
        Language::Python => (include_str!("../../assets/starters/bot.py"), "py"),
        Language::Java => (include_str!("../../assets/starters/Bot.java"), "java"),
        Language::C => (include_str!("../../assets/starters/bot.c"), "c"),
    };
    let Some(file) = file else { return say(source.trim_end()) };

    let place = file.display();
    if !file.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
        bail!("the name {place} must end in .{extension}, which tells Parlour how to run it");
    }
    match create_new(file, source.as_bytes()) {
        Ok(()) => say(format!("{place} is written. Its first lines say what to do next.")),
        Err(error) if error.kind() == ErrorKind::AlreadyExists || file.exists() => {
            bail!("{place} exists already, and is left as it is; give another name")
        }
        Err(why) => Err(io::Error::other(format!("cannot write {place}: {why}")).into()),
    }
}
