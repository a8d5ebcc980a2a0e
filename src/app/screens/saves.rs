//! The list of unfinished games, beside the board of the one that has the focus.

use std::collections::HashMap;

use jiff::Timestamp;

use super::stage;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::file_name;
use crate::play::{Match, Moment};
use crate::prose::count;
use crate::session::{Session, Start};
use crate::storage::Save;
use crate::ui::prelude::*;

const HELP: &str = "Every move is saved. A game stays here, with its history and its clock, until you \
    finish or delete it.";

pub struct Saves {
    saves: Vec<Save>,
    previews: Previews,
    selection: Selection,
    /// Whether the delete key has been pressed once, so that a second press deletes the game.
    is_deletion_pending: bool,
}

/// The games that have been read, by the names of their files. Only those that show are ever read.
#[derive(Default)]
struct Previews(HashMap<String, Option<Match>>);

impl Previews {
    /// The game in a save, unless it cannot be opened.
    fn of(&mut self, save: &Save, session: &mut Session) -> Option<&Match> {
        self.0.entry(save.name.clone()).or_insert_with(|| session.preview(&save.name)).as_ref()
    }
}

impl Saves {
    pub fn new(context: &Context) -> Self {
        Self {
            saves: context.session.saves(),
            previews: Previews::default(),
            selection: Selection::default(),
            is_deletion_pending: false,
        }
    }

    fn delete(&mut self, is_confirmed: bool, context: &mut Context) {
        let index = self.selection.index;
        let Some(save) = self.saves.get(index) else { return };
        if let Some(refusal) = context.session.refusal_to_delete(&save.name) {
            context.notices.push(refusal.to_owned());
        } else if is_confirmed {
            context.session.storage.delete(&save.name);
            self.saves.remove(index);
            self.selection.index = index.min(self.saves.len().saturating_sub(1));
        } else {
            self.is_deletion_pending = true;
        }
    }

    fn draw_list(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, session: &mut Session) {
        let focus = self.selection.index;
        let item = |index: usize, columns: u16| {
            let save = &self.saves[index];
            let mut lines = vec![title_line(save, index == focus, columns, session)];
            lines.extend(detail_lines(save, self.previews.of(save, session), columns));
            Text::from(lines)
        };
        ScrollList::new(self.saves.len(), &mut self.selection, item)
            .rows(3, 1)
            .render(area, buf, ui);
    }
}

/// The game's title, and when it was last saved.
fn title_line(save: &Save, is_focused: bool, columns: u16, session: &Session) -> Line<'static> {
    let zone = (session.storage.now)().time_zone().clone();
    let written = Timestamp::try_from(save.written).unwrap_or_default().to_zoned_datetime(zone);
    let color = session.catalog.find(&save.game).map_or(Color::Reset, |kind| kind.color);
    let title = entry_title(session.catalog.title(&save.game), color, is_focused);
    spread(title, &written.strftime("%-d %b %H:%M ").to_string(), columns)
}

fn detail_lines(save: &Save, game: Option<&Match>, columns: u16) -> Vec<Line<'static>> {
    let line = |text: &str, style| Line::styled(clipped(&format!(" {text}"), columns), style);
    let Some(game) = game else { return vec![line("It cannot be opened.", TEXT)] };
    let mut notes = vec![format!("{} made", count(game.plies(), "move"))];
    if let Some(occasion) = game.purpose().occasion() {
        notes.push(occasion);
    }
    if save.name != file_name(game.kind().info.id, &game.config().id) {
        notes.push("a copy".to_owned());
    }
    vec![line(&game.variant().name, TEXT), line(&notes.join("; "), QUIET)]
}

/// A board stays hidden if it is private, or if looking at it should cost time.
fn draw_preview(game: &Match, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = game.kind().color;
    if game.is_private() || game.time_left().is_some() {
        panel("", area, buf);
        stage::curtain("Hidden until you go on.", 0, stage::room(area), buf);
    } else {
        stage::draw(game, Moment::still(game.plies()), area, buf, ui);
    }
    // A click on the board means the game, and not a move in it.
    ui.on_click(area, Input::CHOOSE);
}

impl Screen for Saves {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let page = page("Continue", &count(self.saves.len(), "unfinished game"), area, buf, ui);
        let [body, note] = page.layout(&Layout::vertical([Fill(1), Length(1)]));
        if self.is_deletion_pending {
            let warning =
                format!("Press {} again to delete this game.", context.key(Action::Delete));
            centered(warning, BAD.bold()).render(note, buf);
        }
        let Some(focused) = self.saves.get(self.selection.index) else {
            let place = middle_row(panel("", body, buf));
            ui.focus(label("There is nothing to continue.", TEXT, place, buf));
            return;
        };

        let list_width = if body.width >= 80 { (body.width / 4).max(42) } else { body.width };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        if !preview.is_empty()
            && let Some(game) = self.previews.of(focused, &mut context.session)
        {
            draw_preview(game, preview, buf, ui);
        }
        let [_, list] = panel("", list, buf).layout(&Layout::vertical([Length(1), Fill(1)]));
        self.draw_list(list, buf, ui, &mut context.session);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_deletion_confirmed = std::mem::take(&mut self.is_deletion_pending);
        // The key that opened this screen also takes the game that has the focus.
        let input = if *input == Input::Action(Action::Continue) { &Input::CHOOSE } else { input };
        if let Some(index) = input.pick(self.selection.index, self.saves.len()) {
            return Transition::Replace(Route::Play(Start::Saved(self.saves[index].name.clone())));
        }
        match input {
            &Input::BACK => return Transition::Close,
            Input::Action(Action::Delete) => self.delete(is_deletion_confirmed, context),
            _ => _ = self.selection.handle(input, self.saves.len()),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let delete = KeyHint::Does(Action::Delete, "delete");
        vec![KeyHint::choose("continue"), KeyHint::up_down("move"), delete, KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Continue", HELP))
    }
}
