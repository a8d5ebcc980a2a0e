//! `parlour config show`, `path` and `init`.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde_json::{Value as Json, json};

use super::arguments::ConfigCommand;
use super::console::{say, warn};
use super::invocation::Invocation;
use crate::config::STARTER;
use crate::error::{Result, bail};
use crate::files::create_new;

pub fn run(invocation: &Invocation, command: ConfigCommand, is_json: bool) -> Result<()> {
    if command == ConfigCommand::Show {
        return show(invocation, is_json);
    }
    // These two do not read the file, so that they can help to mend a broken one.
    let location = invocation.config_location();
    if let Some(warning) = &location.warning {
        warn(format!("warning: {warning}"));
    }
    let Some(path) = location.path else {
        bail!("there is no home folder; name a file with --config")
    };
    if command == ConfigCommand::Init {
        init(&path)?;
    }
    if is_json {
        return say(json!({"path": path.to_string_lossy(), "exists": path.exists()}));
    }
    if !path.exists() {
        let remedy = "`parlour config init` writes it";
        warn(format!("this file does not exist yet, so the defaults apply; {remedy}"));
    }
    say(path.display())
}

fn show(invocation: &Invocation, is_json: bool) -> Result<()> {
    let config = invocation.config()?;
    let settings = config.as_json(invocation.catalog);
    if is_json {
        return say(Json::Object(settings));
    }
    let origin = match &config.path {
        Some(path) if path.exists() => format!("# From {}", path.display()),
        _ => "# The defaults: there is no config file.".to_owned(),
    };
    let mut lines = vec![origin];
    for (name, value) in &settings {
        match value.as_object() {
            Some(table) => {
                lines.push(format!("\n[{name}]"));
                lines.extend(table.iter().map(|(key, value)| format!("{key} = {value}")));
            }
            None => lines.push(format!("{name} = {value}")),
        }
    }
    say(lines.join("\n"))
}

fn init(path: &Path) -> Result<()> {
    let place = path.display();
    match create_new(path, STARTER.as_bytes()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == ErrorKind::AlreadyExists || path.exists() => {
            bail!("{place} exists already, and is left as it is; name another file with --config")
        }
        Err(why) => Err(io::Error::other(format!("cannot write {place}: {why}")).into()),
    }
}
