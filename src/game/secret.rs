//! Hides a secret in a saved game from a casual glance. It is Base64, not encryption.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;

pub fn hide(text: &str) -> String {
    BASE64.encode(text)
}

pub fn unhide(text: &str) -> Option<String> {
    let bytes = BASE64.decode(text.trim()).ok()?;
    String::from_utf8(bytes).ok()
}
