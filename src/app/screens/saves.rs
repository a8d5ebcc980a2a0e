//! The list of unfinished games, beside the board of the one in focus.

use std::collections::HashMap;

use jiff::Timestamp;

use super::stage;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::Purpose;
use crate::play::{Match, Moment};
use crate::prose::{count, joined};
use crate::session::{Session, Start};
use crate::storage::Save;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct Saves {
    saves: Vec<Save>,
    /// The games that have been read, by their files. Only those that show ever are.
    games: HashMap<String, Option<Match>>,
    selection: Selection,
    /// Whether the delete key has been pressed once.
    doomed: bool,
}

impl Saves {
    pub fn new(context: &Context) -> Self {
        Self { saves: context.session.saves(), ..Self::default() }
    }

    fn game(&mut self, index: usize, session: &mut Session) -> Option<&Match> {
        let name = &self.saves.get(index)?.name;
        self.games.entry(name.clone()).or_insert_with(|| session.preview(name)).as_ref()
    }

    fn delete(&mut self, confirmed: bool, context: &mut Context) {
        let (index, session) = (self.selection.index, &mut context.session);
        let Some(name) = self.saves.get(index).map(|save| save.name.clone()) else { return };
        let is_the_one_try = self.game(index, session).map(Match::saved).is_some_and(|saved| {
            let is_scored = matches!(saved.purpose, Purpose::Daily { scored: true, .. });
            is_scored && saved.file_name() == name && !session.storage.records().has(&saved)
        });
        if is_the_one_try {
            let refusal = "A daily round has one scored try, so it cannot be deleted.";
            context.notices.push(refusal.into());
        } else if confirmed {
            session.storage.discard(&self.saves.remove(index).name);
            self.selection.index = index.min(self.saves.len().saturating_sub(1));
        } else {
            self.doomed = true;
        }
    }

    fn entry(&mut self, index: usize, columns: u16, session: &mut Session) -> Text<'static> {
        let Save { game, name, written } = self.saves[index].clone();
        let zone = (session.storage.now)().time_zone().clone();
        let when = Timestamp::try_from(written).unwrap_or_default().to_zoned_datetime(zone);
        let color = session.catalog.find(&game).map_or(Color::Reset, |kind| kind.color);
        let title = entry_title(session.catalog.title(&game), color, index == self.selection.index);
        let title = spread(title, &when.strftime("%-d %b %H:%M ").to_string(), columns);
        let line = |text: &str, style| Line::styled(clipped(&format!(" {text}"), columns), style);
        let Some(game) = self.game(index, session) else {
            return vec![title, line("It cannot be opened.", TEXT)].into();
        };
        let copy = (game.saved().file_name() != name).then(|| "a copy".to_owned());
        let notes = [format!("{} made", count(game.plies(), "move"))].into_iter();
        let notes = joined(notes.chain(game.occasion()).chain(copy), "; ");
        vec![title, line(&game.variant.name, TEXT), line(&notes, QUIET)].into()
    }
}

/// A board stays hidden if it is private, or if looking at it should cost time.
fn draw_preview(game: &Match, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = game.kind.color;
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
        let body = page("Continue", &count(self.saves.len(), "unfinished game"), area, buf, ui);
        let [body, note] = body.layout(&Layout::vertical([Fill(1), Length(1)]));
        if self.doomed {
            let warning =
                format!("Press {} again to delete this game.", context.key(Action::Delete));
            centered(warning, BAD.bold()).render(note, buf);
        }
        if self.saves.is_empty() {
            let place = middle_row(panel("", body, buf));
            return ui.focus(label("There is nothing to continue.", TEXT, place, buf));
        }
        let list_width = if body.width >= 80 { (body.width / 4).max(42) } else { body.width };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        let mut selection = self.selection;
        let count = self.saves.len();
        let session = &mut context.session;
        if let Some(game) = self.game(selection.index, session).filter(|_| !preview.is_empty()) {
            draw_preview(game, preview, buf, ui);
        }
        let [_, list] = panel("", list, buf).layout(&Layout::vertical([Length(1), Fill(1)]));
        let entry = |index, columns| self.entry(index, columns, session);
        ScrollList::new(count, &mut selection, entry).rows(3, 1).render(list, buf, ui);
        self.selection = selection;
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let confirmed = std::mem::take(&mut self.doomed);
        let input = if *input == Input::Action(Action::Continue) { &Input::CHOOSE } else { input };
        if let Some(index) = input.pick(self.selection.index, self.saves.len()) {
            return Transition::Replace(Route::Play(Start::Saved(self.saves[index].name.clone())));
        }
        match input {
            &Input::BACK => return Transition::Close,
            Input::Action(Action::Delete) => self.delete(confirmed, context),
            _ => _ = self.selection.handle(input, self.saves.len()),
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let delete = KeyHint::Does(Action::Delete, "delete");
        vec![KeyHint::choose("continue"), KeyHint::up_down("move"), delete, KeyHint::BACK]
    }

    fn help(&self) -> Option<Topic> {
        let text = "Every move is saved. A game stays here, with its history and its clock, until you finish or delete it.";
        Some(Topic::general("Continue", text))
    }
}
