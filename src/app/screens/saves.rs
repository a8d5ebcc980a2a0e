//! The list of unfinished games, beside the board of the one in focus.

use std::collections::HashMap;

use jiff::Timestamp;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::stage;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::Purpose;
use crate::play::{Match, Moment};
use crate::prose::count;
use crate::session::{Session, Start};
use crate::storage::Save;
use crate::ui::style::{BAD, QUIET, TEXT};
use crate::ui::widgets::{
    ScrollList, Selection, centered, clipped, entry_title, label, page, panel,
};
use crate::ui::{Action, Input, KeyHint, Ui, middle_row};

pub struct Saves {
    saves: Vec<Save>,
    /// The games that have been read, by their files. Only those that show ever are.
    games: HashMap<String, Option<Match>>,
    selection: Selection,
    /// Whether the delete key has been pressed once.
    doomed: bool,
}

fn read<'a>(
    games: &'a mut HashMap<String, Option<Match>>,
    save: &Save,
    session: &mut Session,
) -> Option<&'a Match> {
    games.entry(save.name.clone()).or_insert_with(|| session.preview(&save.name)).as_ref()
}

impl Saves {
    pub fn new(context: &Context) -> Self {
        Self {
            saves: context.session.saves(),
            games: HashMap::new(),
            selection: Selection::default(),
            doomed: false,
        }
    }

    fn delete(&mut self, confirmed: bool, context: &mut Context) {
        let Some(save) = self.saves.get(self.selection.index) else { return };
        let session = &mut context.session;
        let saved = read(&mut self.games, save, session).map(Match::saved);
        let is_the_one_try = saved.is_some_and(|saved| {
            let is_scored = matches!(saved.purpose, Purpose::Daily { scored: true, .. });
            is_scored && saved.file_name() == save.name && !session.storage.records().has(&saved)
        });
        if is_the_one_try {
            context
                .notices
                .push("A daily round has one scored try, so it cannot be deleted.".into());
        } else if confirmed {
            session.storage.discard(&self.saves.remove(self.selection.index).name);
            self.selection.index = self.selection.index.min(self.saves.len().saturating_sub(1));
        } else {
            self.doomed = true;
        }
    }
}

fn entry(
    save: &Save,
    game: Option<&Match>,
    is_focused: bool,
    columns: u16,
    session: &Session,
) -> Text<'static> {
    let zone = (session.storage.now)().time_zone().clone();
    let when = Timestamp::try_from(save.written)
        .map(|time| time.to_zoned_datetime(zone).strftime("%-d %b %H:%M").to_string());
    let color = session.catalog.find(&save.game).map_or(Color::Reset, |kind| kind.color);
    let title = entry_title(session.catalog.title(&save.game), color, is_focused);
    let when = format!(
        "{:>1$}",
        when.unwrap_or_default(),
        usize::from(columns).saturating_sub(title.width() + 1)
    );
    let (variant, progress) = game.map_or(("It cannot be opened.", String::new()), |game| {
        let copy = (game.saved().file_name() != save.name).then(|| "a copy".to_owned());
        let notes: String =
            game.occasion().into_iter().chain(copy).map(|note| format!("; {note}")).collect();
        (&game.variant.name, format!("{} made{notes}", count(game.plies(), "move")))
    });
    let line =
        |text: &str, style| Line::from(Span::styled(clipped(&format!(" {text}"), columns), style));
    Text::from_iter([
        title + Span::styled(when, QUIET),
        line(variant, TEXT),
        line(&progress, QUIET),
    ])
}

/// A board stays hidden if it is private, or if looking at it should cost time.
fn draw_preview(game: &Match, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    ui.accent = game.kind.color;
    if game.is_private() || game.time_left().is_some() {
        panel("", area, buf);
        stage::curtain("Hidden until you go on.", 0, stage::room(area), buf);
    } else {
        stage::frame(game, game.plies(), area.width).render(area, buf);
        game.render(Moment::still(game.plies()), stage::room(area), buf, ui);
    }
    // A click on the board means the game, and not a move in it.
    ui.on_click(area, Input::CHOOSE);
}

impl Screen for Saves {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let body = page("Continue", &count(self.saves.len(), "unfinished game"), area, buf, ui);
        let [body, note] = body.layout(&Layout::vertical([Fill(1), Length(1)]));
        if self.doomed {
            centered(
                format!("Press {} again to delete this game.", context.key(Action::Delete)),
                BAD.bold(),
            )
            .render(note, buf);
        }
        let (saves, games, session, focus) =
            (&self.saves, &mut self.games, &mut context.session, self.selection.index);
        let Some(focused) = saves.get(focus) else {
            let place = middle_row(panel("", body, buf));
            return ui.focus(label("There is nothing to continue.", TEXT, place, buf));
        };
        let list_width = if body.width >= 80 { (body.width / 4).max(42) } else { body.width };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        if let Some(game) = read(games, focused, session).filter(|_| !preview.is_empty()) {
            draw_preview(game, preview, buf, ui);
        }
        let [_, list] = panel("", list, buf).layout(&Layout::vertical([Length(1), Fill(1)]));
        let item = |index: usize, columns| {
            entry(
                &saves[index],
                read(games, &saves[index], session),
                index == focus,
                columns,
                session,
            )
        };
        ScrollList::new(saves.len(), &mut self.selection, item).rows(3, 1).render(list, buf, ui);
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
        let delete = KeyHint::Bound(&[Action::Delete], "delete");
        vec![KeyHint::choose("continue"), KeyHint::up_down("move"), delete, KeyHint::BACK]
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Every move is saved. A game stays here, with its history and its clock, until you finish or delete it.";
        Some(Topic::general("Continue", text))
    }
}
