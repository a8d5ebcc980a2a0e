//! The four encodings that editors and spreadsheets save in. A crate for every encoding would add
//! 170 KiB of tables to the program.

use std::borrow::Cow;

/// Bytes 0x80 to 0x9f of Windows-1252. Every other byte is its own code point.
const WINDOWS_EXTRAS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    Windows1252,
}

impl Encoding {
    /// Goes by the byte order mark, if there is one. Otherwise: in UTF-16, the high byte of a
    /// Latin, Greek or Cyrillic letter is below 5, and such bytes are all but absent from other text.
    pub fn of(bytes: &[u8]) -> Self {
        let sample = &bytes[..bytes.len().min(512)];
        let mostly_low = |offset| {
            sample.iter().skip(offset).step_by(2).filter(|&&byte| byte < 5).count() * 3
                > sample.len()
        };
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            [0xff, 0xfe, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] => Self::Utf16Big,
            _ if mostly_low(1) => Self::Utf16Little,
            _ if mostly_low(0) => Self::Utf16Big,
            _ if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) => Self::Utf8,
            _ => Self::Windows1252,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().copied().map(unit);
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        };
        let windows = |&byte: &u8| match byte {
            0x80..0xa0 => WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
            _ => char::from(byte),
        };
        match self {
            // The strict check is many times the quicker.
            Self::Utf8 => {
                str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
            }
            Self::Utf16Little => utf16(u16::from_le_bytes),
            Self::Utf16Big => utf16(u16::from_be_bytes),
            Self::Windows1252 => bytes.iter().map(windows).collect(),
        }
    }

    /// Windows-1252 becomes UTF-8, which can hold whatever has been added to the text.
    pub fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf8 | Self::Windows1252 => text.into_bytes(),
        }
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
