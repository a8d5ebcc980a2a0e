//! Where the grades go: to the terminal, or into the file that `--output` names.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use crate::cli::console::{say, write_lines};
use crate::error::{Result, bail};

/// Excel reads a CSV file as UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Output {
    file: Option<File>,
    /// What is still to be written before the first line.
    start: &'static str,
}

impl Output {
    pub fn to(path: Option<&Path>, is_csv: bool) -> Result<Self> {
        let Some(path) = path else { return Ok(Self { file: None, start: "" }) };
        match File::create(path) {
            Ok(file) => {
                Ok(Self { file: Some(file), start: if is_csv { BYTE_ORDER_MARK } else { "" } })
            }
            Err(why) => {
                let remedy =
                    "Close it if a spreadsheet has it open, or give --output another file.";
                bail!("cannot write {}: {why}. {remedy}", path.display())
            }
        }
    }

    pub fn say(&mut self, text: impl Display) -> Result<()> {
        match &self.file {
            Some(file) => {
                Ok(write_lines(file, &format!("{}{text}", std::mem::take(&mut self.start)))?)
            }
            None => say(text),
        }
    }
}
