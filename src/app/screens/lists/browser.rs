//! Goes through the folders, to pick a file to import.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::config::absolute_path;
use crate::play::GameKind;
use crate::prose::{printable, quoted};
use crate::ui::prelude::*;

const LONGEST_PATH: usize = 1000;

/// The folders of the home folder in which a list is likeliest to be.
const USUAL_FOLDERS: [&str; 3] = ["Downloads", "Documents", "Desktop"];

const HELP: &str = "Choose a folder to look inside it, and a file to see its words. Typing narrows the \
    names down. You can also type a whole path, or drag a file onto the window, and press Enter.\n\nThe file \
    must be text. Save a spreadsheet as CSV first; or copy its cells, and paste them into a new list.";

struct Item {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

pub struct Browser {
    kind: &'static GameKind,
    folder: PathBuf,
    /// The way up, the folder's own contents, and the usual folders.
    items: Vec<Item>,
    /// Part of a name, or a whole path.
    typed: TextField,
    selection: Selection,
    error: Option<String>,
}

impl Browser {
    pub fn new(kind: &'static GameKind, folder: &Path) -> Self {
        let folder = dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let mut items = Vec::new();
        if let Some(parent) = folder.parent() {
            items.push(Item { name: "..".to_owned(), path: parent.to_owned(), is_folder: true });
        }
        for name in USUAL_FOLDERS {
            let name = format!("~{MAIN_SEPARATOR}{name}");
            let path = absolute_path(Path::new(&name), &folder);
            if path.is_dir() && path != folder && path.parent() != Some(&folder) {
                items.push(Item { name, path, is_folder: true });
            }
        }

        let first_of_contents = items.len();
        let mut error = None;
        match contents_of(&folder) {
            Ok(contents) => items.extend(contents),
            Err(why) => error = Some(format!("This folder cannot be read: {why}")),
        }
        let selection =
            Selection::at(if first_of_contents < items.len() { first_of_contents } else { 0 });
        Self { kind, folder, items, typed: TextField::default(), selection, error }
    }

    /// The items whose names have what has been typed.
    fn matching(&self) -> Vec<&Item> {
        let wanted = self.typed.text().to_lowercase();
        self.items.iter().filter(|item| item.name.to_lowercase().contains(&wanted)).collect()
    }

    /// What has been typed, if it is the path of something. A terminal puts a dragged file in quotes, or
    /// puts a backslash before each of its spaces.
    fn typed_path(&self) -> Option<PathBuf> {
        let text = self.typed.text().trim();
        let unescaped = shlex::split(text).unwrap_or_default().join(" ");
        let spellings = [text, text.trim_matches('"'), &unescaped];
        let paths = spellings.into_iter().filter(|spelling| !spelling.is_empty());
        paths.map(|path| absolute_path(Path::new(path), &self.folder)).find(|path| path.exists())
    }

    fn open(&mut self, path: PathBuf) -> Transition {
        if path.is_dir() {
            *self = Self::new(self.kind, &path);
        } else if path.is_file() {
            return Transition::Replace(Route::Import { kind: self.kind, file: path });
        } else {
            self.error = Some("That is no ordinary file".to_owned());
        }
        Transition::Stay
    }

    fn choose(&mut self, context: &mut Context) -> Transition {
        let focused = self.matching().get(self.selection.index).map(|item| item.path.clone());
        let wanted =
            if self.selection.index == 0 { self.typed_path().or(focused) } else { focused };
        let Some(path) = wanted else {
            self.error = Some(format!("There is no file called {}", quoted(self.typed.text())));
            context.has_refused_input = true;
            return Transition::Stay;
        };
        self.open(path)
    }
}

/// What a folder holds, with the files first, and without what is hidden.
fn contents_of(folder: &Path) -> std::io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let name = printable(&entry.file_name().to_string_lossy()).into_owned();
        if !name.starts_with('.') {
            items.push(Item { name, is_folder: entry.path().is_dir(), path: entry.path() });
        }
    }
    items.sort_by_cached_key(|item| (item.is_folder, item.name.to_lowercase()));
    Ok(items)
}

impl Screen for Browser {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.kind.color;
        let page = page("Import", "choose a file of words", area, buf, ui)
            .centered_horizontally(Length(90));
        let [files, find, note] = page.layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        if let Some(error) = &self.error {
            label(&format!("✗ {error}."), BAD.bold(), note, buf);
        }

        let focus = self.selection.index;
        let mut selection = self.selection;
        let items = self.matching();
        let line = |index: usize, columns: u16| {
            let item = items[index];
            let color = if item.is_folder { ACCENT_COLOR } else { Color::Reset };
            let what = match item.name.as_str() {
                ".." => "up one folder ",
                _ if item.is_folder => "folder ",
                _ => "",
            };
            spread(entry_title(&item.name, color, index == focus), what, columns).into()
        };
        let title = end_of(&self.folder.display().to_string(), files.width - 6);
        let inside = indented(panel(&title, files, buf), 1);
        ScrollList::new(items.len(), &mut selection, line).render(inside, buf, ui);
        self.selection = selection;

        let prompt = " Type a name or a path: ";
        Span::styled(prompt, QUIET).render(find, buf);
        if !self.typed.text().is_empty() {
            self.typed.render(indented(find, width(prompt)), buf, ui);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.error = None;
        match *input {
            Input::BACK => return Transition::Replace(Route::Lists(self.kind)),
            Input::CHOOSE | Input::Action(Action::Right) => return self.choose(context),
            Input::Action(Action::Left) => return self.open(self.folder.join("..")),
            Input::Click(index) => {
                if let Some(item) = self.matching().get(index) {
                    return self.open(item.path.clone());
                }
            }
            Input::Char(_) | Input::Paste(_) | Input::Erase => {
                self.typed.edit(input, LONGEST_PATH);
                self.selection = Selection::default();
            }
            _ => _ = self.selection.handle(input, self.matching().len()),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let up = KeyHint::Does(Action::Left, "up one folder");
        vec![KeyHint::choose("open"), KeyHint::up_down("move"), up, KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Import", HELP))
    }

    fn mode(&self) -> Mode {
        Mode::Text
    }
}
