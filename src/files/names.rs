//! Makes a file's name of a user's text.

use crate::prose::is_control;

/// In characters. With four bytes for each, a name still fits every common file system.
const LONGEST_NAME: usize = 60;

/// Windows keeps these names for devices, whatever follows them after a dot.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A name that is a plain, visible file's on every system.
pub fn plain_file_name(text: &str) -> String {
    let is_forbidden = |c: char| is_control(c) || r#"/\:*?"<>|"#.contains(c);
    let name = text.replace(is_forbidden, "_");
    let name: String =
        name.trim_start_matches(['.', '_', ' ']).chars().take(LONGEST_NAME).collect();
    let first_word = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = DEVICES.contains(&first_word.trim_end_matches(|c: char| c.is_ascii_digit()));
    if name.is_empty() || is_device { format!("_{name}") } else { name }
}
