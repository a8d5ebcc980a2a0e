//! Reads a text file of bounded size in any common encoding, with any line ending.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::encoding::Encoding;

use crate::error::{Error, Result};

const MARK: &str = "\u{feff}";

/// The most that is read from one kind of file.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    kind: &'static str,
    mebibytes: u64,
}

impl Limit {
    pub const CONFIG: Self = Self { kind: "a config file", mebibytes: 1 };
    pub const GAME: Self = Self { kind: "a recorded game", mebibytes: 1 };
    pub const WORD_LIST: Self = Self { kind: "a word list", mebibytes: 64 };
    pub const RECORDS: Self = Self { kind: "a records file", mebibytes: 64 };
}

/// A file's text with `\n` line endings, and what it takes to save it again as it was.
#[derive(Debug)]
pub struct Text {
    pub body: String,
    encoding: Encoding,
    marked: bool,
    line_ending: &'static str,
}

/// Reads and decodes a file.
///
/// # Errors
/// When the file cannot be read, or is larger than the limit, as an endless one is.
pub fn read_text(path: &Path, limit: Limit) -> Result<Text> {
    let Limit { kind, mebibytes } = limit;
    let most = mebibytes << 20;
    // Room for a usual file, so that it takes one read.
    let mut bytes = Vec::with_capacity(4096);
    if let Err(error) = File::open(path).and_then(|f| f.take(most + 1).read_to_end(&mut bytes)) {
        let cause = match error.kind() {
            ErrorKind::NotFound => "there is no such file".to_owned(),
            ErrorKind::IsADirectory => "this is a folder".to_owned(),
            _ => error.to_string(),
        };
        return Err(Error::Input(format!("{}: {cause}; give the path of {kind}", path.display())));
    }
    if bytes.len() as u64 > most {
        return Err(Error::Input(format!(
            "{}: too large; {kind} may have at most {mebibytes} MiB. Shorten it, or check the path",
            path.display()
        )));
    }
    Ok(Text::decode(&bytes))
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        let encoding = Encoding::of(bytes);
        let decoded = encoding.decode(bytes);
        let raw = decoded.trim_start_matches(MARK);
        let line_ending = match raw.find('\r') {
            None => "\n",
            Some(at) if raw[at..].contains("\r\n") => "\r\n",
            Some(_) => "\r",
        };
        let body = match line_ending {
            "\n" => raw.to_owned(),
            // A file converted twice ends its lines in CR CR LF.
            _ => raw.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"),
        };
        Self { body, encoding, marked: decoded.starts_with(MARK), line_ending }
    }

    /// The body in the file's own encoding and line endings.
    pub fn encode(&self) -> Vec<u8> {
        let mark = if self.marked { MARK } else { "" };
        self.encoding.encode(format!("{mark}{}", self.body.replace('\n', self.line_ending)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_encoding_reads_alike_and_is_written_back_as_it_was() {
        for bytes in [
            "café\nthé\n".into(),
            "\u{feff}café\r\nthé\r\n".into(),
            "café\rthé\r".into(),
            utf16("\u{feff}café\r\nthé\r\n", u16::to_le_bytes),
            utf16("\u{feff}café\nthé\n", u16::to_be_bytes),
            utf16("café\nthé\n", u16::to_le_bytes),
        ] {
            let text = Text::decode(&bytes);
            assert_eq!(text.body, "café\nthé\n");
            assert_eq!(text.encode(), bytes);
        }
    }

    #[test]
    fn windows_1252_is_told_from_utf8_with_a_stray_byte() {
        assert_eq!(Text::decode(b"caf\xe9 \x80\x92\x9c\x9f").body, "café €’œŸ");
        assert_eq!(Text::decode(b"caf\xc3\xa9 th\xc3\xa9 \xff").body, "café thé \u{fffd}");
    }
}
