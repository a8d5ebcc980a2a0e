//! Imports point one way, and only the screen's layers know the terminal.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree, Visibility};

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

/// The path of the module that a file is.
fn module_of(name: &str) -> Vec<String> {
    let parts =
        name.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
    parts
        .map(|part| if ["unix", "windows"].contains(&part) { "system" } else { part }.to_owned())
        .collect()
}

fn paths_in(tree: &UseTree, prefix: &[String]) -> Vec<Vec<String>> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => paths_in(&path.tree, &with(&path.ident)),
        UseTree::Name(name) if name.ident != "self" => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| paths_in(tree, prefix)).collect()
        }
        UseTree::Name(_) | UseTree::Glob(_) => vec![prefix.to_vec()],
    }
}

/// For each file, the files that define what it imports. A `pub use` only passes a name on.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources(Path::new(""));
    let files: BTreeMap<_, _> = sources.iter().map(|(name, _)| (module_of(name), name)).collect();
    let (mut passed_on, mut wanted) = (BTreeMap::new(), Vec::new());
    for (name, text) in &sources {
        let module = module_of(name);
        for item in syn::parse_file(text).unwrap().items {
            let Item::Use(item) = item else { continue };
            for path in paths_in(&item.tree, &[]) {
                let full = match path[0].as_str() {
                    "crate" => path[1..].to_vec(),
                    "super" => [&module[..module.len() - 1], &path[1..]].concat(),
                    _ if files.contains_key(&[&module, &path[..1]].concat()) => {
                        [&module[..], &path].concat()
                    }
                    _ => continue,
                };
                match item.vis {
                    Visibility::Inherited => wanted.push((name, full)),
                    _ => _ = passed_on.insert([&module, &path[path.len() - 1..]].concat(), full),
                }
            }
        }
    }
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (name, path) in wanted {
        let origin =
            std::iter::successors(Some(&path), |path| passed_on.get(*path)).last().unwrap();
        let file =
            (0..=origin.len()).rev().find_map(|length| files.get(&origin[..length])).unwrap();
        imports.entry(name.clone()).or_default().insert(file.to_string());
    }
    imports
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layers = [
        "stop", "error", "prose", "files", "ui", "bot", "game", "words", "storage", "ai", "arena",
        "games", "play", "catalog", "config", "session", "app", "cli",
    ];
    let level = |name: &str| layers.iter().position(|layer| *layer == layer_of(name)).unwrap();
    for (name, others) in imports() {
        others
            .iter()
            .for_each(|other| assert!(level(other) <= level(&name), "{name} imports {other}"));
    }
}

#[test]
fn no_file_imports_one_that_imports_it_even_by_way_of_others() {
    let imports = imports();
    assert!(
        imports["play/review.rs"].contains("play/matches.rs"),
        "names are followed to their files"
    );
    for start in imports.keys() {
        let (mut seen, mut trails) = (BTreeSet::new(), vec![vec![start]]);
        while let Some(trail) = trails.pop() {
            for next in imports.get(trail[trail.len() - 1]).into_iter().flatten() {
                assert!(next != start, "a circle: {trail:?}");
                trails.extend(seen.insert(next).then(|| [&trail[..], &[next]].concat()));
            }
        }
    }
}

#[test]
fn rules_ai_and_storage_never_import_the_terminal_and_no_board_imports_the_ai() {
    let imports = imports();
    for (name, text) in sources(Path::new("")) {
        let layers: BTreeSet<_> =
            imports.get(&name).into_iter().flatten().map(|other| layer_of(other)).collect();
        let knows_terminal =
            layers.contains("ui") || text.contains("ratatui::") || text.contains("crossterm::");
        let last_word = name.trim_end_matches(".rs").rsplit(['/', '_']).next().unwrap();
        let is_board = ["board", "view", "art", "layout", "results"].contains(&last_word);
        match layer_of(&name) {
            "games" if is_board => assert!(!layers.contains("ai"), "{name}"),
            "game" | "games" | "words" | "ai" | "arena" | "bot" | "storage" | "files" => {
                assert!(!knows_terminal, "{name}")
            }
            _ => {}
        }
    }
}

#[test]
fn no_game_is_named_outside_its_folder_and_the_catalog() {
    for info in parlour::catalog::GAMES.iter().map(|kind| kind.info) {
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
fn in_play_threads_only_wait_for_input_and_only_signals_and_processes_are_for_unix() {
    for (name, text) in sources(Path::new("")) {
        let waits_for_input =
            ["bot/process.rs", "bot/group.rs", "ui/terminal.rs", "ui/unix.rs", "cli/console.rs"]
                .contains(&name.as_str());
        let runs_games_side_by_side = name == "arena/jobs.rs";
        assert!(
            (waits_for_input
                || runs_games_side_by_side
                || !text.replace("thread::sleep", "").contains("thread::"))
                && !text.contains("async "),
            "{name}"
        );
        assert!(
            ["ui/unix.rs", "bot/group.rs", "files/disk.rs"].contains(&name.as_str())
                || !text.contains("os::unix") && !text.contains("nix::"),
            "{name}"
        );
    }
}

#[test]
fn no_test_can_reach_the_real_data_folder_or_config() {
    for (name, text) in sources(Path::new("")) {
        let finds_folders = ["data_folder()", "choose_base_strategy", "locate(self.config_file"];
        let may = name.starts_with("cli/")
            || ["storage/root.rs", "config/locate.rs"].contains(&name.as_str());
        assert!(may || !finds_folders.iter().any(|call| text.contains(call)), "{name}");
    }

    let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let ways_in = [
        "CARGO_BIN_EXE",
        "cargo_bin",
        "env_clear",
        "PARLOUR_DATA",
        "data_folder()",
        "locate(",
        "cli::",
    ];
    for entry in walkdir::WalkDir::new(suite).into_iter().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy();
        if name.ends_with(".rs") && !["home.rs", "layering.rs"].contains(&&*name) {
            let text = std::fs::read_to_string(entry.path()).unwrap();
            // A window's variables are cleared only to be replaced by those of its home.
            let text = if name == "window.rs" { text.replacen("env_clear", "", 1) } else { text };
            assert!(!ways_in.iter().any(|way| text.contains(way)), "{name} must go through Home");
        }
    }
}

/// A build script once wrote the checkout's path into the build, which failed after a move.
#[test]
fn the_build_is_cargos_own() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert!(option_env!("OUT_DIR").is_none() && !root.join(".cargo").exists());
}
