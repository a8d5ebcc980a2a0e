//! The kept lists, and the ways to make another. The one that is chosen goes to the set-up screen.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::preview;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::error::{Error, Result};
use crate::files::{Limit, create_numbered, plain_file_name, read_bytes};
use crate::play::GameKind;
use crate::prose::{capitalised, quoted};
use crate::stop::Stop;
use crate::ui::prelude::*;
use crate::words::{KeptList, LanguageChoice, WORDS, WordList};

const HELP: &str = "Type or paste this week's words, or import a file: a spreadsheet's export, Anki's, \
    a Markdown table or JSON. Every player here can use the lists, in any of the word games.\n\nTo hand a \
    list to a class, export it: that writes a copy into the current folder, for the others to import.";

enum Row {
    New,
    Import,
    /// The game has been given this file, which is not among the kept lists.
    File(PathBuf),
    Kept(KeptList),
    BuiltIn,
}

enum Preview {
    Unread,
    Read(Rc<WordList>),
    Unusable(String),
}

pub struct Lists {
    kind: &'static GameKind,
    rows: Vec<Row>,
    /// The file that the game has now. It is empty for the built-in words.
    chosen: PathBuf,
    selection: Selection,
    /// This is the list that has the focus, if a list has it.
    preview: Preview,
    /// Whether the delete key has been pressed once, so that a second press removes the list.
    is_removal_pending: bool,
    error: Option<String>,
}

impl Row {
    fn name(&self) -> String {
        match self {
            Self::New => "+ Type or paste a list".to_owned(),
            Self::Import => "+ Import a file".to_owned(),
            Self::File(path) => {
                format!("+ Import {}", path.file_name().unwrap_or_default().display())
            }
            Self::Kept(kept) => kept.name.clone(),
            Self::BuiltIn => "No list of my own".to_owned(),
        }
    }

    /// The file that choosing the row gives to the game.
    fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Kept(KeptList { path, .. }) => Some(path),
            Self::BuiltIn => Some(Path::new("")),
            Self::New | Self::Import => None,
        }
    }

    fn is_list(&self) -> bool {
        matches!(self, Self::File(_) | Self::Kept(_))
    }

    fn explanation(&self) -> Option<&'static str> {
        match self {
            Self::New => Some(
                "Type the words, with Enter after each. Or copy them from anywhere, and paste them.",
            ),
            Self::Import => {
                Some("Pick a file, see its words, and correct anything that was read wrongly.")
            }
            Self::BuiltIn => Some(
                "The game is played as it comes. For another language, change Language on the set-up screen.",
            ),
            Self::File(_) | Self::Kept(_) => None,
        }
    }
}

impl Lists {
    pub fn new(kind: &'static GameKind, context: &Context) -> Self {
        let chosen = PathBuf::from(context.given(kind).text(&WORDS));
        let kept_lists = context.session.library().all();
        let mut rows = vec![Row::New, Row::Import];
        if chosen.is_file() && !kept_lists.iter().any(|kept| kept.path == chosen) {
            rows.push(Row::File(chosen.clone()));
        }
        rows.extend(kept_lists.into_iter().map(Row::Kept));
        rows.push(Row::BuiltIn);

        let is_chosen_list = |row: &Row| row.is_list() && row.path() == Some(&chosen);
        Self {
            kind,
            selection: Selection::at(rows.iter().position(is_chosen_list).unwrap_or(0)),
            rows,
            chosen,
            preview: Preview::Unread,
            is_removal_pending: false,
            error: None,
        }
    }

    fn focused(&self) -> &Row {
        &self.rows[self.selection.index]
    }

    fn pick(&self, index: usize, context: &mut Context) -> Transition {
        let kind = self.kind;
        match &self.rows[index] {
            Row::New => Transition::Replace(Route::EditList { kind, kept: None }),
            Row::Import => Transition::Replace(Route::Browse { kind, folder: ".".into() }),
            Row::File(file) => Transition::Replace(Route::Import { kind, file: file.clone() }),
            row @ (Row::Kept(_) | Row::BuiltIn) => {
                context.choose_list(kind, row.path().unwrap_or(Path::new("")));
                Transition::Close
            }
        }
    }

    fn act(&mut self, input: &Input, context: &mut Context) -> Result<Transition> {
        let is_removal_confirmed = std::mem::take(&mut self.is_removal_pending);
        match (input, self.focused()) {
            (&Input::BACK, _) => return Ok(Transition::Close),
            (Input::Action(Action::Left | Action::Right), Row::Kept(kept)) => {
                let kept = Some(kept.clone());
                return Ok(Transition::Replace(Route::EditList { kind: self.kind, kept }));
            }
            (Input::Action(Action::Delete), Row::Kept(kept)) if is_removal_confirmed => {
                remove(kept, context)?;
                *self = Self::new(self.kind, context);
            }
            (Input::Action(Action::Delete), Row::Kept(_)) => self.is_removal_pending = true,
            (Input::Action(Action::Export), Row::Kept(kept)) => export(kept, context)?,
            _ => {
                if let Some(index) = input.pick(self.selection.index, self.rows.len()) {
                    return Ok(self.pick(index, context));
                }
                if self.selection.handle(input, self.rows.len()) {
                    self.preview = Preview::Unread;
                }
            }
        }
        Ok(Transition::Stay)
    }

    fn draw_preview(&self, area: Rect, buf: &mut Buffer) {
        if let Some(explanation) = self.focused().explanation() {
            notice(explanation, TEXT, padded(panel("", area, buf), 2, 0), buf);
            return;
        }
        match &self.preview {
            Preview::Unread => preview::draw_message("Reading…", QUIET, area, buf),
            Preview::Unusable(problem) => preview::draw_message(problem, BAD.bold(), area, buf),
            Preview::Read(list) => preview::draw(list, &[], area, buf),
        }
    }

    fn note(&self, area: Rect, context: &Context) -> Paragraph<'static> {
        if let Some(error) = &self.error {
            return paragraph(&format!("✗ {}.", capitalised(error)), BAD.bold(), area);
        }
        match self.focused() {
            Row::Kept(kept) if self.is_removal_pending => {
                let key = context.key(Action::Delete);
                paragraph(
                    &format!("Press {key} again to remove {}.", quoted(&kept.name)),
                    BAD.bold(),
                    area,
                )
            }
            Row::Kept(KeptList { path, .. }) | Row::File(path) => {
                paragraph(&end_of(&path.display().to_string(), area.width), QUIET, area)
            }
            _ => Paragraph::default(),
        }
    }
}

fn remove(kept: &KeptList, context: &mut Context) -> Result<()> {
    let place = context.session.remove_list(kept)?;
    context.forget_list(&kept.path);
    context.notices.push(format!(
        "{} is removed. Its file is now {}",
        quoted(&kept.name),
        place.display()
    ));
    Ok(())
}

fn export(kept: &KeptList, context: &mut Context) -> Result<()> {
    let bytes = read_bytes(&kept.path, Limit::WORD_LIST)?;
    let copy = create_numbered(&plain_file_name(&kept.name), &bytes)?;
    context.notices.push(format!("A copy to hand out is in {}", copy.display()));
    Ok(())
}

impl Screen for Lists {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        ui.accent = self.kind.color;
        let page = page("Word lists", &format!("for {}", self.kind.info.title), area, buf, ui);
        let [body, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
        let [names, words] = body.layout(&Layout::horizontal([Fill(1), Fill(1)]));
        self.note(note, context).render(note, buf);
        self.draw_preview(words, buf);

        let focus = self.selection.index;
        let item = |index: usize, columns: u16| {
            let row = &self.rows[index];
            let color = if matches!(row, Row::Kept(_)) { Color::Reset } else { ACCENT_COLOR };
            let tick = if row.path() == Some(&self.chosen) { "✓ " } else { "" };
            spread(entry_title(&row.name(), color, index == focus), tick, columns).into()
        };
        let inside = padded(panel("Lists", names, buf), 1, 1);
        let gap = if usize::from(inside.height) >= 2 * self.rows.len() { 1 } else { 0 };
        ScrollList::new(self.rows.len(), &mut self.selection, item)
            .rows(1, gap)
            .render(inside, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.error = None;
        self.act(input, context).unwrap_or_else(|error| {
            self.error = Some(error.to_string());
            context.has_refused_input = true;
            Transition::Stay
        })
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::choose("choose")];
        if let Row::Kept(_) = self.focused() {
            keys.push(KeyHint::left_right("edit or rename"));
            keys.push(KeyHint::Does(Action::Delete, "remove"));
            keys.push(KeyHint::Does(Action::Export, "export"));
        }
        keys.extend([KeyHint::up_down("move"), KeyHint::BACK]);
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Word lists", HELP))
    }

    fn is_busy(&self) -> bool {
        self.focused().is_list() && matches!(self.preview, Preview::Unread)
    }

    fn work(&mut self, context: &mut Context, stop: &Stop) {
        let Some(path) = self.focused().path() else { return };
        self.preview = match context.session.lists.read(path, LanguageChoice::default(), stop) {
            Ok(list) => Preview::Read(list),
            Err(Error::Stopped(_)) => Preview::Unread,
            Err(problem) => Preview::Unusable(problem.to_string()),
        };
    }
}
