//! Reads a text file of bounded size in any common encoding, with any line ending.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};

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
    encoding: &'static Encoding,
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
    let mut bytes = Vec::new();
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
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
        let raw = encoding.decode_without_bom_handling(&bytes[mark..]).0;
        let line_ending = ["\r\n", "\r"].into_iter().find(|e| raw.contains(e)).unwrap_or("\n");
        let body = match line_ending {
            "\n" => raw.into_owned(),
            // A file converted twice ends its lines in CR CR LF.
            _ => raw.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"),
        };
        Self { body, encoding, marked: mark > 0, line_ending }
    }

    /// The body in the file's own encoding and line endings. Windows-1252 becomes UTF-8, which
    /// can hold whatever was added.
    pub fn encode(&self) -> Vec<u8> {
        let mark = if self.marked { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", self.body.replace('\n', self.line_ending));
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

/// The encoding of a file with no byte order mark. In UTF-16, the high byte of a Latin, Greek or
/// Cyrillic letter is below 5, and such bytes are all but absent from other text.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let mostly_low = |offset| {
        sample.iter().skip(offset).step_by(2).filter(|&&byte| byte < 5).count() * 3 > sample.len()
    };
    if mostly_low(1) {
        UTF_16LE
    } else if mostly_low(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Whether more accented letters are valid UTF-8 than not, so that one stray byte does not turn
/// a whole file into Windows-1252.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    sound > broken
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
        assert_eq!(Text::decode(b"caf\xe9").body, "café");
        assert_eq!(Text::decode(b"caf\xc3\xa9 th\xc3\xa9 \xff").body, "café thé \u{fffd}");
    }
}
