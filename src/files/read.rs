//! Reads a text file of bounded size in any common encoding, with any line ending.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Result, bail};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const MEBIBYTE: u64 = 1024 * 1024;

/// How many bytes the guess at an encoding is made from, past any ASCII at the start.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Without the hint of a Western country, a short list with "naïve" is taken for a Baltic one.
pub const USUAL_COUNTRY: &str = "uk";

/// The most that is read from one kind of file.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// What a message calls such a file.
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
    has_byte_order_mark: bool,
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
    let bytes = read_bytes(path, limit)?;
    match Text::decode(&bytes) {
        Ok(text) => Ok(text),
        Err(cause) => bail!("{}: {cause}", path.display()),
    }
}

/// Reads a file without decoding it.
///
/// # Errors
/// When the file cannot be read, or is larger than the limit.
pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let Limit { kind, mebibytes } = limit;
    let most_bytes = mebibytes * MEBIBYTE;
    // One byte beyond the limit is enough to tell that a file is too large.
    let bytes = match read_at_most(path, most_bytes + 1) {
        Ok(bytes) => bytes,
        Err(error) => {
            bail!("{}: {}; give the path of {kind}", path.display(), cause_of(&error, path))
        }
    };
    if bytes.len() as u64 > most_bytes {
        let rule = format!("{kind} may have at most {mebibytes} MiB");
        bail!("{}: too large; {rule}. Shorten it, or check the path", path.display());
    }
    Ok(bytes)
}

fn read_at_most(path: &Path, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cause_of(error: &io::Error, path: &Path) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file".to_owned(),
        // Windows says only that it may not be read.
        _ if path.is_dir() => "this is a folder".to_owned(),
        _ => error.to_string(),
    }
}

/// The detector takes a country's domain, such as `pl`, as a hint.
fn guess_encoding(bytes: &[u8], country: &str) -> &'static Encoding {
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let is_whole_file = sample_end == bytes.len();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], is_whole_file);
    detector.guess(Some(country.as_bytes()), Utf8Detection::Allow)
}

fn line_ending_of(text: &str) -> &'static str {
    if !text.contains('\r') {
        "\n"
    } else if text.contains("\r\n") {
        "\r\n"
    } else {
        "\r"
    }
}

fn with_unix_line_endings(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    // A file converted twice ends its lines in CR CR LF.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Result<Self, NotText> {
        Self::decode_from(bytes, USUAL_COUNTRY)
    }

    /// Decodes a file that was probably saved in the country with this internet domain.
    pub fn decode_from(bytes: &[u8], country: &str) -> Result<Self, NotText> {
        Self::decode_as(bytes, guess_encoding(bytes, country))
    }

    pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<Self, NotText> {
        // A byte order mark overrules the encoding that is given, so `decode` says which it used.
        let (decoded, encoding, _) = encoding.decode(bytes);
        let text = decoded.trim_start_matches(BYTE_ORDER_MARK);
        // Some programs pad the end of a file with zeros.
        if text.trim_end_matches('\0').contains('\0') {
            return Err(NotText);
        }
        Ok(Self {
            body: with_unix_line_endings(text),
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            line_ending: line_ending_of(text),
        })
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// Whether the bytes leave no doubt about their encoding.
    pub fn is_encoding_certain(&self) -> bool {
        self.has_byte_order_mark || self.encoding == UTF_8
    }

    /// The body with the file's own line endings. UTF-16 stays so; any other encoding becomes
    /// UTF-8, which can hold whatever has been added to the text.
    pub fn encode(&self) -> Vec<u8> {
        let mark = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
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
