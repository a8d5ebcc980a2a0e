//! The people who share this computer: choosing, adding, renaming and removing one.

use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::error::Result;
use crate::prose::{capitalised, quoted};
use crate::storage::Profile;
use crate::ui::prelude::*;

const LONGEST_DRAFT: usize = 100;

pub struct Players {
    /// After them comes a row that adds one.
    players: Vec<Profile>,
    selection: Selection,
    /// The name that is being typed into the row in focus.
    draft: Option<TextField>,
    /// Whether the delete key has been pressed once.
    doomed: bool,
    error: Option<String>,
}

impl Players {
    pub fn new(context: &Context) -> Self {
        let players = context.session.players().all();
        let own = players.iter().position(|player| player.is(&context.session.player));
        let selection = Selection::at(own.filter(|_| players.len() > 1).unwrap_or(players.len()));
        Self { players, selection, draft: None, doomed: false, error: None }
    }

    fn focused(&self) -> Option<&Profile> {
        self.players.get(self.selection.index)
    }

    fn choose(player: Profile, context: &mut Context) -> Transition {
        context.session.switch_to(player);
        (context.choices, context.parting.card) = Default::default();
        Transition::Close
    }

    fn name(&mut self, name: &str, context: &mut Context) -> Result<Transition> {
        let Some(player) = self.focused() else {
            return Ok(Self::choose(context.session.players().add(name)?, context));
        };
        context.session.rename(player, name)?;
        self.draft = None;
        Ok(Transition::Stay)
    }

    fn remove(player: &Profile, context: &mut Context) -> Result<()> {
        if player.is(&context.session.player) {
            (context.choices, context.parting.card) = Default::default();
        }
        let (name, place) = (quoted(&player.name), context.session.remove(player)?);
        let news = format!("{name} is removed. Their files are now in {}", place.display());
        context.notices.push(news);
        Ok(())
    }

    fn act(&mut self, input: &Input, context: &mut Context) -> Result<Transition> {
        let (is_confirmed, count) = (std::mem::take(&mut self.doomed), self.players.len() + 1);
        let (picked, focused) = (input.pick(self.selection.index, count), self.focused().cloned());
        match (&mut self.draft, input, focused) {
            (Some(_), &Input::BACK, _) => self.draft = None,
            (Some(draft), &Input::CHOOSE, _) => {
                let name = draft.text().to_owned();
                return self.name(&name, context);
            }
            (Some(draft), ..) => draft.edit(input, LONGEST_DRAFT),
            (None, &Input::BACK, _) => return Ok(Transition::Close),
            (None, Input::Action(Action::Left | Action::Right), Some(player)) => {
                self.draft =
                    Some(TextField::new(if player.is_named { player.name } else { String::new() }));
            }
            (None, Input::Action(Action::Delete), Some(player)) => {
                match is_confirmed || player.is_first() {
                    true => Self::remove(&player, context)?,
                    false => self.doomed = true,
                }
            }
            (None, ..) if let Some(index) = picked => match self.players.get(index) {
                Some(player) => return Ok(Self::choose(player.clone(), context)),
                None => (self.selection.index, self.draft) = (index, Some(TextField::default())),
            },
            (None, ..) => _ = self.selection.handle(input, count),
        }
        Ok(Transition::Stay)
    }
}

impl Screen for Players {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let page =
            page("Players", "each has their own saves, records, puzzles and daily", area, buf, ui);
        let count = self.players.len() + 1;
        let rows = Layout::vertical([Length((2 * count + 3).min(99) as u16), Length(2)])
            .flex(Flex::Center);
        let [list, note] = page.centered_horizontally(Length(58)).layout(&rows);
        let (delete, bad) = (context.key(Action::Delete), BAD.bold());
        let (text, style) = match (&self.error, self.focused().filter(|_| self.doomed)) {
            (Some(error), _) => (format!("✗ {}.", capitalised(error)), bad),
            (_, Some(player)) => (format!("Press {delete} again to remove {}.", player.name), bad),
            _ => ("A game between two players counts for both.".to_owned(), QUIET),
        };
        paragraph(&text, style, note).render(note, buf);

        let players = &self.players;
        let focus = self.selection.index;
        let is_typing = self.draft.is_some();
        let entry = |index: usize, columns: u16| {
            let (name, note) = match players.get(index) {
                _ if is_typing && index == focus => return Text::from(" Name:"),
                Some(player) if player.is(&context.session.player) => (&*player.name, "playing "),
                Some(player) => (&*player.name, ""),
                None => ("+ New player", ""),
            };
            let title = entry_title(name, COLORS[(index + 2) % 4 + 2], index == focus);
            spread(title, note, columns).into()
        };
        let list = padded(panel("Who is playing?", list, buf), 1, 1);
        ScrollList::new(count, &mut self.selection, entry).rows(1, 1).render(list, buf, ui);
        if let Some(draft) = &self.draft {
            draft.render(indented(self.selection.area, 7), buf, ui);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let result = self.act(input, context);
        self.error = result.as_ref().err().map(ToString::to_string);
        context.refused |= self.error.is_some();
        self.players = context.session.players().all();
        self.selection.index = self.selection.index.min(self.players.len());
        result.unwrap_or(Transition::Stay)
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let (step, remove) = (KeyHint::up_down("move"), KeyHint::Does(Action::Delete, "remove"));
        let (choose, rename) = (KeyHint::choose("choose"), KeyHint::left_right("rename"));
        match (&self.draft, self.focused()) {
            (Some(_), _) => vec![KeyHint::choose("done"), KeyHint::Does(Action::Back, "cancel")],
            (None, Some(_)) => vec![choose, rename, remove, step, KeyHint::BACK],
            (None, None) => vec![KeyHint::choose("add"), step, KeyHint::BACK],
        }
    }

    fn help(&self) -> Option<Topic> {
        let text = "The arcade opens as the first player, who has all that was played before there were others; \
                    `parlour --player NAME` opens it as another. To play one another, set a game's opponent to human, \
                    and choose the friend's name. The settings are shared.";
        Some(Topic::general("Players", text))
    }

    fn mode(&self) -> Mode {
        if self.draft.is_some() { Mode::Text } else { Mode::Commands }
    }
}
