//! The people who share this computer: choosing, adding, renaming and removing one.

use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::error::Result;
use crate::prose::{capitalised, quoted};
use crate::storage::Profile;
use crate::ui::prelude::*;

const LONGEST_DRAFT: usize = 100;
const NAME_COLORS: [Color; 4] = [COLORS[4], COLORS[5], COLORS[2], COLORS[3]];

const HELP: &str = "With several players, the arcade asks who is playing, unless it is opened as \
    `parlour --player NAME`. The first player has all that was played before there were others. To play \
    one another, set a game's opponent to human, and choose the friend's name. The settings and the word \
    lists are shared, but each player's set-up choices are their own.";

pub struct Players {
    /// The list has a row for each of these, and then one that adds a player.
    players: Vec<Profile>,
    selection: Selection,
    /// The name that is being typed into the row that has the focus.
    draft: Option<TextField>,
    /// Whether the delete key has been pressed once, so that a second press removes the player.
    is_removal_pending: bool,
    error: Option<String>,
}

impl Players {
    pub fn new(context: &Context) -> Self {
        let players = context.session.players().all();
        // Someone who is the only player has most likely come to add another.
        let focus = match players.iter().position(|player| player.is(&context.session.player)) {
            Some(own_row) if players.len() > 1 => own_row,
            _ => players.len(),
        };
        let selection = Selection::at(focus);
        Self { players, selection, draft: None, is_removal_pending: false, error: None }
    }

    fn row_count(&self) -> usize {
        self.players.len() + 1
    }

    /// The player who has the focus. There is none on the row that adds one.
    fn focused(&self) -> Option<&Profile> {
        self.players.get(self.selection.index)
    }

    fn handle_draft(
        &mut self,
        mut draft: TextField,
        input: &Input,
        context: &mut Context,
    ) -> Result<Transition> {
        if *input == Input::BACK {
            return Ok(Transition::Stay);
        }
        // The draft stays until its name has been accepted, so that a refused one can be mended.
        draft.edit(input, LONGEST_DRAFT);
        let name = draft.text().to_owned();
        self.draft = Some(draft);
        if *input != Input::CHOOSE {
            return Ok(Transition::Stay);
        }

        let Some(player) = self.focused() else {
            context.switch_to(context.session.players().add(&name)?);
            return Ok(Transition::Close);
        };
        context.session.rename(player, &name)?;
        self.draft = None;
        Ok(Transition::Stay)
    }

    fn handle_list(&mut self, input: &Input, context: &mut Context) -> Result<Transition> {
        let is_removal_confirmed = std::mem::take(&mut self.is_removal_pending);
        match (input, self.focused().cloned()) {
            (&Input::BACK, _) => return Ok(Transition::Close),
            (Input::Char(_) | Input::Paste(_), None) => {
                return self.handle_draft(TextField::default(), input, context);
            }
            (Input::Action(Action::Left | Action::Right), Some(player)) => {
                let old_name = if player.is_named { player.name } else { String::new() };
                self.draft = Some(TextField::new(old_name));
            }
            // The first player cannot be removed, which is best said at the first press.
            (Input::Action(Action::Delete), Some(player)) => {
                if is_removal_confirmed || player.is_first() {
                    remove(&player, context)?;
                } else {
                    self.is_removal_pending = true;
                }
            }
            _ => match input.pick(self.selection.index, self.row_count()) {
                Some(row) => return Ok(self.pick(row, context)),
                None => _ = self.selection.handle(input, self.row_count()),
            },
        }
        Ok(Transition::Stay)
    }

    fn pick(&mut self, row: usize, context: &mut Context) -> Transition {
        if let Some(player) = self.players.get(row) {
            context.switch_to(player.clone());
            return Transition::Close;
        }
        self.selection.index = row;
        self.draft = Some(TextField::default());
        Transition::Stay
    }

    fn note(&self, area: Rect, context: &Context) -> Paragraph<'static> {
        if let Some(error) = &self.error {
            return paragraph(&format!("✗ {}.", capitalised(error)), BAD.bold(), area);
        }
        if self.is_removal_pending
            && let Some(player) = self.focused()
        {
            let key = context.key(Action::Delete);
            let warning = format!("Press {key} again to remove {}.", player.name);
            return paragraph(&warning, BAD.bold(), area);
        }
        paragraph("A game between two players counts for both.", QUIET, area)
    }

    fn draw_list(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
        let row_count = self.row_count();
        let focus = self.selection.index;
        let item = |index: usize, columns: u16| {
            if index == focus && self.draft.is_some() {
                return Text::from(" Name:");
            }
            let player = self.players.get(index);
            let name = player.map_or("+ New player", |player| &player.name);
            let is_playing = player.is_some_and(|player| player.is(&context.session.player));
            let title = entry_title(name, NAME_COLORS[index % NAME_COLORS.len()], index == focus);
            spread(title, if is_playing { "playing " } else { "" }, columns).into()
        };
        ScrollList::new(row_count, &mut self.selection, item).rows(1, 1).render(area, buf, ui);
        if let Some(draft) = &self.draft {
            draft.render(indented(self.selection.area, 7), buf, ui);
        }
    }
}

fn remove(player: &Profile, context: &mut Context) -> Result<()> {
    let was_playing = player.is(&context.session.player);
    let place = context.session.remove(player)?;
    if was_playing {
        context.forget_player();
    }
    let name = quoted(&player.name);
    context.notices.push(format!("{name} is removed. Their files are now in {}", place.display()));
    Ok(())
}

impl Screen for Players {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let subtitle = "each has their own saves, records, puzzles and daily";
        let page = page("Players", subtitle, area, buf, ui);
        let list_height = (2 * self.row_count() + 3).min(99) as u16;
        let rows = Layout::vertical([Length(list_height), Length(2)]).flex(Flex::Center);
        let [list, note] = page.centered_horizontally(Length(58)).layout(&rows);
        self.note(note, context).render(note, buf);
        self.draw_list(padded(panel("Who is playing?", list, buf), 1, 1), buf, ui, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let result = match self.draft.take() {
            Some(draft) => self.handle_draft(draft, input, context),
            None => self.handle_list(input, context),
        };
        // This window or another may have changed the players.
        self.players = context.session.players().all();
        self.selection.index = self.selection.index.min(self.players.len());

        self.error = None;
        result.unwrap_or_else(|error| {
            self.error = Some(error.to_string());
            context.has_refused_input = true;
            Transition::Stay
        })
    }

    fn keys(&self) -> Vec<KeyHint> {
        let up_down = KeyHint::up_down("move");
        if self.draft.is_some() {
            vec![KeyHint::choose("done"), KeyHint::Does(Action::Back, "cancel")]
        } else if self.focused().is_some() {
            let remove = KeyHint::Does(Action::Delete, "remove");
            let rename = KeyHint::left_right("rename");
            vec![KeyHint::choose("choose"), rename, remove, up_down, KeyHint::BACK]
        } else {
            vec![KeyHint::choose("add"), up_down, KeyHint::BACK]
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Players", HELP))
    }

    /// On the row that adds a player, typing begins their name, so that no letter of it is a command.
    fn mode(&self) -> Mode {
        if self.draft.is_some() || self.focused().is_none() { Mode::Text } else { Mode::Commands }
    }
}
