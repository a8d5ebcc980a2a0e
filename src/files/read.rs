//! Reads a text file of bounded size in any common encoding, with any line ending.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Result, bail};

const MARK: &str = "\u{feff}";
/// How many bytes the guess at an encoding is made from, past any ASCII at the start.
const SAMPLE: usize = 1 << 16;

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

/// Text in UTF-16 without its byte order mark, or no text at all.
#[derive(Debug, thiserror::Error)]
#[error("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")]
pub struct NotText;

/// Reads and decodes a file.
///
/// # Errors
/// When the file cannot be read, is not text, or is larger than the limit, as an endless one is.
pub fn read_text(path: &Path, limit: Limit) -> Result<Text> {
    let text = Text::decode(&read_bytes(path, limit)?);
    Ok(text.map_err(|why| format!("{}: {why}", path.display()))?)
}

pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let Limit { kind, mebibytes } = limit;
    let most = mebibytes << 20;
    let mut bytes = Vec::with_capacity(1 << 13);
    if let Err(error) = File::open(path).and_then(|f| f.take(most + 1).read_to_end(&mut bytes)) {
        let cause = match error.kind() {
            ErrorKind::NotFound => "there is no such file".to_owned(),
            ErrorKind::IsADirectory => "this is a folder".to_owned(),
            _ => error.to_string(),
        };
        bail!("{}: {cause}; give the path of {kind}", path.display());
    }
    if bytes.len() as u64 > most {
        let rule = format!("{kind} may have at most {mebibytes} MiB");
        bail!("{}: too large; {rule}. Shorten it, or check the path", path.display());
    }
    Ok(bytes)
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Result<Self, NotText> {
        let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..sample], sample == bytes.len());
        // Without a Western hint, a short list with "naïve" is taken for a Baltic one.
        let guess = detector.guess(Some(b"uk"), Utf8Detection::Allow);
        let (decoded, encoding, _) = guess.decode(bytes);
        // Some programs pad the end of a file with zeros.
        let raw = decoded.trim_start_matches(MARK);
        if raw.trim_end_matches('\0').contains('\0') {
            return Err(NotText);
        }
        let line_ending =
            raw.contains('\r').then(|| if raw.contains("\r\n") { "\r\n" } else { "\r" });
        // A file converted twice ends its lines in CR CR LF.
        let unified = |_| raw.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        let body = line_ending.map_or_else(|| raw.to_owned(), unified);
        let marked = Encoding::for_bom(bytes).is_some();
        Ok(Self { body, encoding, marked, line_ending: line_ending.unwrap_or("\n") })
    }

    pub fn encoding_name(&self) -> &'static str {
        self.encoding.name()
    }

    /// The encoding, if nothing but its letters told it.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        (!self.marked && self.encoding != UTF_8).then(|| self.encoding_name())
    }

    /// The body with the file's own line endings. UTF-16 stays so; any other encoding becomes
    /// UTF-8, which can hold whatever has been added to the text.
    pub fn encode(&self) -> Vec<u8> {
        let mark = if self.marked { MARK } else { "" };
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
        ] {
            let text = Text::decode(&bytes).unwrap();
            assert_eq!(text.body, "café\nthé\n");
            assert_eq!(text.encode(), bytes);
        }
    }

    #[test]
    fn a_windows_code_page_is_recognised_and_utf16_needs_its_mark() {
        assert_eq!(Text::decode(b"na\xefve caf\xe9 \x92").unwrap().body, "naïve café ’");
        let russian = Text::decode(b"\xff\xe1\xeb\xee\xea\xee\n\xe3\xf0\xf3\xf8\xe0");
        assert_eq!(russian.unwrap().body, "яблоко\nгруша");
        let refusal = Text::decode(&utf16("café\n", u16::to_le_bytes)).unwrap_err();
        assert!(refusal.to_string().ends_with("save it as UTF-8"));
    }
}
