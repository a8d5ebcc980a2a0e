//! Tells one version of a bot from another, so that old results are not taken for a new version's.

use std::fs::File;
use std::hash::Hasher;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fnv::FnvHasher;

use super::api::Api;
use super::program::Source;
use super::sources::{Language, beginning_of, imported_modules};
use super::work::{MOST_BYTES, Work};

/// A hash of all that is known to decide how a bot plays. It does not depend on where the files are.
pub fn version_of(source: &Source, move_time: Duration, api: Option<Api>) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{} {}", move_time.as_millis(), api.map_or("", Api::name)).as_bytes());
    match source {
        Source::File(path) => add_with_imports(path, &mut hasher),
        Source::Work(work) => add_work(work, &mut hasher),
        Source::Command(words) => {
            for word in words {
                if Path::new(word).is_file() {
                    add_with_imports(Path::new(word), &mut hasher);
                } else {
                    add_part(word.as_encoded_bytes(), &mut hasher);
                }
            }
        }
    }
    hasher.finish()
}

/// The length keeps the end of one part from passing for the start of the next.
fn add_part(bytes: &[u8], hasher: &mut FnvHasher) {
    hasher.write(&(bytes.len() as u64).to_le_bytes());
    hasher.write(bytes);
}

/// A file that cannot be read counts as empty. The bot finds that out for itself when it starts.
fn add_file(path: &Path, hasher: &mut FnvHasher) {
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    add_part(&bytes, hasher);
}

fn add_work(work: &Work, hasher: &mut FnvHasher) {
    for file in work.files().unwrap_or_default() {
        add_part(file.file_name.as_os_str().as_encoded_bytes(), hasher);
        add_file(&file.path, hasher);
    }
}

/// Adds a file, and whatever it imports from its own folder. The other files there may be other bots.
fn add_with_imports(path: &Path, hasher: &mut FnvHasher) {
    let mut found: Vec<PathBuf> = vec![path.to_owned()];
    let mut next = 0;
    while let Some(file) = found.get(next).cloned() {
        next += 1;
        if file.is_dir() {
            add_work(&Work::at(file), hasher);
            continue;
        }
        add_file(&file, hasher);
        if Language::of(&file) != Some(Language::Python) {
            continue;
        }
        for module in imported_modules(&String::from_utf8_lossy(&beginning_of(&file))) {
            for import in [file.with_file_name(format!("{module}.py")), file.with_file_name(module)]
            {
                if import.exists() && !found.contains(&import) {
                    found.push(import);
                }
            }
        }
    }
}
