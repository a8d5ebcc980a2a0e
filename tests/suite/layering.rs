//! Imports point one way, and only the screen's layers know the terminal.

use std::path::Path;

/// Every source file, by its path from `src`, without its unit tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => {
            let text = std::fs::read_to_string(&path).unwrap();
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            vec![(name, text.split("#[cfg(test)]").next().unwrap().to_owned())]
        }
    };
    std::fs::read_dir(root.join(folder)).unwrap().flat_map(read).collect()
}

fn layer_of(name: &str) -> &str {
    name.split(['/', '.']).next().unwrap()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layers = [
        "error", "prose", "files", "game", "words", "ai", "ui", "games", "play", "catalog",
        "config", "storage", "session", "app", "cli", "lib", "main",
    ];
    for (name, text) in sources(Path::new("")) {
        let level = layers.iter().position(|layer| *layer == layer_of(&name)).unwrap();
        assert!(!text.contains("crate::{"), "{name} hides its imports in a group");
        for above in &layers[level + 1..] {
            assert!(!text.contains(&format!("crate::{above}::")), "{name} imports {above}");
        }
    }
}

#[test]
fn rules_and_ai_never_import_the_terminal() {
    for (name, text) in sources(Path::new("")) {
        let draws = name.ends_with("/view.rs") || name.ends_with("/art.rs");
        let uses_crates = text.contains("ratatui::") || text.contains("crossterm::");
        assert!(!uses_crates || layer_of(&name) == "ui" || draws, "{name}");
        assert!(layer_of(&name) != "games" || draws || !text.contains("crate::ui"), "{name}");
    }
}

#[test]
fn no_game_is_named_outside_its_folder_and_the_catalog() {
    for info in parlour::catalog::GAMES.iter().map(|cabinet| cabinet.info()) {
        for (name, text) in sources(Path::new("")) {
            let at_home = name.starts_with(&format!("games/{}", info.id))
                || name == "catalog.rs"
                || name == "games/mod.rs";
            let named =
                [format!("\"{}\"", info.id), format!("{}::", info.id), info.title.to_owned()];
            assert!(
                at_home || !named.iter().any(|form| text.contains(form)),
                "{name} names {}",
                info.id
            );
        }
    }
}

#[test]
fn nothing_starts_a_thread_and_only_one_module_is_for_unix() {
    for (name, text) in sources(Path::new("")) {
        assert!(!text.contains("thread::") && !text.contains("async "), "{name}");
        assert!(
            name == "ui/unix.rs"
                || !["os::unix", "rustix", "signal_hook"].iter().any(|word| text.contains(word)),
            "{name}"
        );
    }
}
