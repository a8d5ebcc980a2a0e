//! Asks a question, and splits the answer into words.

use crate::cli::console::{read_line, say};
use crate::error::Result;

/// The words of the answer, or `None` at the end of the input. Quotes keep words together.
pub fn ask(question: &str) -> Result<Option<Vec<String>>> {
    say(question)?;
    let Some(line) = read_line()? else { return Ok(None) };
    // A backslash is part of a path here, and must not escape the next character.
    let quoted_words = shlex::split(&line.replace('\\', "/"));
    // A name such as O'Neill has a quote that is never closed.
    Ok(Some(quoted_words.unwrap_or_else(|| line.split_whitespace().map(String::from).collect())))
}

/// The words that followed a menu's entry, or else the answer to a question that `introduce` leads up to.
pub fn given_or_asked(
    given: &[String],
    question: &str,
    introduce: impl FnOnce() -> Result<()>,
) -> Result<Vec<String>> {
    if !given.is_empty() {
        return Ok(given.to_vec());
    }
    introduce()?;
    Ok(ask(question)?.unwrap_or_default())
}
