//! `parlour config show`, `path` and `init`.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde_json::{Value as Json, json};

use super::arguments::ConfigCommand;
use super::console::{say, warn};
use super::request::Request;
use crate::config::STARTER;
use crate::error::{Result, bail};
use crate::files::create_new;

pub fn run(request: &Request, command: ConfigCommand, is_json: bool) -> Result<()> {
    if command == ConfigCommand::Show {
        return show(request, is_json);
    }
    // These two do not read the file, so that they can help to mend a broken one.
    let location = request.location();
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

fn show(request: &Request, is_json: bool) -> Result<()> {
    let config = request.config()?;
    let settings = config.in_force(request.catalog);
    if is_json {
        return say(Json::Object(settings));
    }
    let mut lines = vec![match config.path.filter(|path| path.exists()) {
        Some(path) => format!("# From {}", path.display()),
        None => "# The defaults: there is no config file.".into(),
    }];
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
        Err(error) if error.kind() == ErrorKind::AlreadyExists || path.exists() => {
            bail!("{place} exists already, and is left as it is; name another file with --config")
        }
        made => Ok(made.map_err(|why| io::Error::other(format!("cannot write {place}: {why}")))?),
    }
}
