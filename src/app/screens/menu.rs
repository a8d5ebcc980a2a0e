//! The first screen: a card for each game, the difficulty, and the way to everything else.

use super::marquee::{Card, Sign};
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{DIFFICULTY, Difficulty, PlayerOptions};
use crate::play::Catalog;
use crate::prose::count;
use crate::session::Start;
use crate::storage::Save;
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Continue,
    Daily,
    Puzzles,
    Stats,
    Settings,
    Explore,
}

impl Extra {
    /// What opens it, if no digit does.
    fn key(self) -> Option<Action> {
        match self {
            Self::Continue => Some(Action::Continue),
            Self::Explore => Some(Action::Explore),
            _ => None,
        }
    }
}

const EXTRAS: [(Extra, &str); 6] = [
    (Extra::Continue, "Continue"),
    (Extra::Daily, "Daily"),
    (Extra::Puzzles, "Puzzles"),
    (Extra::Stats, "Stats"),
    (Extra::Settings, "Settings"),
    (Extra::Explore, "Explore"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Difficulty,
    Extras,
}

const ROWS: [Row; 3] = [Row::Games, Row::Difficulty, Row::Extras];

pub struct Menu {
    catalog: Catalog,
    row: Row,
    game: usize,
    /// An index into [`Menu::extras`].
    extra: usize,
    saves: Vec<Save>,
    /// Whether the player has yet to play anything.
    is_new: bool,
    /// Whether there are several players.
    is_shared: bool,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let (catalog, saves) = (context.session.catalog, context.session.saves());
        let is_new = saves.is_empty() && context.session.storage.is_unused();
        let is_shared = context.session.players().all().len() > 1;
        Self { catalog, row: Row::Games, game: 0, extra: 0, saves, is_new, is_shared }
    }

    /// Continue is only there while there is something to continue.
    fn extras(&self) -> &'static [(Extra, &'static str)] {
        &EXTRAS[usize::from(self.saves.is_empty())..]
    }

    /// The entries that a digit opens, each with its digit, row and place.
    fn numbered(&self) -> impl Iterator<Item = (usize, (Row, usize))> {
        let games = (0..self.catalog.0.len()).map(|place| (Row::Games, place));
        let extras =
            (0..self.extras().len()).filter(|&place| self.extras()[place].0.key().is_none());
        let entries = games.clone().take(Catalog::MAIN_GAMES);
        let entries = entries.chain(extras.map(|place| (Row::Extras, place)));
        (1..=9).chain([0]).zip(entries.chain(games.skip(Catalog::MAIN_GAMES)))
    }

    fn digit(&self, row: Row, place: usize) -> Option<usize> {
        self.numbered().find(|&(_, entry)| entry == (row, place)).map(|(digit, _)| digit)
    }

    fn difficulty(&self, context: &Context) -> Difficulty {
        let given = context.session.config.given(self.catalog.0[self.game].info);
        given.typed::<PlayerOptions>().difficulty
    }

    /// The place in the focused row that has the focus, and how many places that row has.
    fn place(&self, context: &Context) -> (usize, usize) {
        match self.row {
            Row::Games => (self.game, self.catalog.0.len()),
            Row::Difficulty => (self.difficulty(context) as usize, Difficulty::ALL.len()),
            Row::Extras => (self.extra, self.extras().len()),
        }
    }

    fn go_to(&mut self, row: Row, place: usize, context: &mut Context) {
        match row {
            Row::Games => (self.row, self.game) = (row, place),
            Row::Extras => (self.row, self.extra) = (row, place.min(self.extras().len() - 1)),
            Row::Difficulty => {
                let difficulty = Difficulty::ALL[place % Difficulty::ALL.len()];
                context.session.config.overrides.set(&DIFFICULTY, difficulty.name());
                context.forget_choice(&DIFFICULTY);
            }
        }
    }

    fn choose(&mut self, row: Row, place: usize, context: &mut Context) -> Transition {
        self.go_to(row, place, context);
        Transition::Open(match (row, self.extras()[self.extra].0) {
            (Row::Difficulty, _) => return Transition::Stay,
            (Row::Games, _) => Route::Setup(&self.catalog.0[place]),
            (_, Extra::Continue) => Route::Saves,
            (_, Extra::Daily) => Route::Daily(context.session.storage.today()),
            (_, Extra::Puzzles) => Route::Puzzles,
            (_, Extra::Stats) => Route::Stats,
            (_, Extra::Settings) => Route::Settings,
            (_, Extra::Explore) => {
                let mut kinds = self.catalog.iter().skip(self.game).chain(self.catalog.iter());
                let Some(kind) = kinds.find(|kind| kind.is_board_game) else {
                    return Transition::Stay;
                };
                Route::explore(kind, context)
            }
        })
    }

    fn blurb(&self, difficulty: Difficulty, context: &Context) -> String {
        let kind = &self.catalog.0[self.game];
        let ease = || Some((kind.variant)(&context.given(kind)).solo_setting()?.label);
        let blurb = match (self.row, difficulty, self.extras()[self.extra].0) {
            (Row::Games, ..) => kind.info.blurb,
            (Row::Difficulty, ..) if let Some(ease) = ease() => {
                &format!("To make {} easier, change its option {ease}.", kind.info.title)
            }
            (Row::Difficulty, Difficulty::Random, _) => "The computer plays by chance.",
            (Row::Difficulty, Difficulty::Weighted, _) => {
                "The computer plays well, and can be beaten."
            }
            (Row::Difficulty, Difficulty::Optimal, _) => "The computer plays as well as it can.",
            (.., Extra::Continue) => match self.saves.as_slice() {
                [save] => &format!("Go on with {}.", self.catalog.title(&save.game)),
                saves => &format!("Go on with one of {}.", count(saves.len(), "game")),
            },
            (.., Extra::Daily) => "One round of each game, the same for everyone.",
            (.., Extra::Puzzles) => "Short lessons, then puzzles at your own level.",
            (.., Extra::Stats) => "Your results, high scores and recent games.",
            (.., Extra::Settings) => "Themes, names and each game's options.",
            (.., Extra::Explore) => "Play both sides, and see how the computer thinks.",
        };
        blurb.to_owned()
    }

    /// Who is playing, where that could be in doubt, and where a newcomer might begin.
    fn greeting(&self, context: &Context) -> Line<'static> {
        let (name, key) = (clipped(&context.session.player.name, 14), context.key(Action::Players));
        let player = self.is_shared.then(|| format!("Player: {name} ({key})  ").bold());
        let puzzles = self.extras().iter().position(|&(extra, _)| extra == Extra::Puzzles);
        let digit = puzzles.filter(|_| self.is_new).and_then(|at| self.digit(Row::Extras, at));
        let welcome = digit.map(|digit| format!("New here? Press {digit} for lessons."));
        let welcome = welcome.map(|text| Span::styled(text, ADVICE));
        Line::from_iter(player.into_iter().chain(welcome)).centered()
    }

    /// Where only some of the cards fit, they slide along with the choice.
    fn draw_cards(&self, shown: usize, pitch: u16, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let first = (self.game + 1).saturating_sub(shown);
        let gap = u16::from(!(13..16).contains(&pitch));
        // The first card leaves a column for its pointer.
        let room = indented(area, 1);
        let slots = Grid::row(room, shown, Size::new(pitch - gap, room.height), gap);
        for (place, slot) in slots.cells() {
            let index = first + place;
            let (kind, is_chosen) = (&self.catalog.0[index], index == self.game);
            let is_paused = self.saves.iter().any(|save| save.game == kind.info.id);
            let is_focused = is_chosen && self.row == Row::Games;
            let digit = self.digit(Row::Games, index);
            Card { kind, digit, is_paused, is_chosen, is_focused }.render(slot, buf, ui);
            ui.on_click(slot, Input::ClickIn(Row::Games as usize, index));
        }
        if first + shown < self.catalog.0.len() {
            Span::styled("›", STRONG).into_right_aligned_line().render(row(area, 0), buf);
        }
        Span::styled(if first > 0 { "‹" } else { "" }, STRONG).render(row(area, 0), buf);
    }

    fn draw_difficulty(&self, chosen: Difficulty, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let mark = |other: Difficulty| {
            format!("{} {}", if other == chosen { '●' } else { '○' }, other.label())
        };
        let labels = Difficulty::ALL.map(mark);
        let mut spans = self.choices(Row::Difficulty, chosen as usize, &labels);
        spans.splice(..0, (area.width >= 76).then(|| Span::styled("Difficulty", QUIET)));
        let spots = side_by_side(spans, if area.width >= 76 { 4 } else { 2 }, area, buf);
        self.mark(Row::Difficulty, chosen as usize, &spots[spots.len() - labels.len()..], buf, ui);
    }

    fn draw_extras(&self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
        let label = |(place, (extra, name)): (usize, &(Extra, &str))| {
            let digit = self.digit(Row::Extras, place).map(|digit| digit.to_string());
            let key = digit.or(extra.key().map(|action| context.key(action)));
            format!("{} {name}", key.unwrap_or_default())
        };
        let labels: Vec<String> = self.extras().iter().enumerate().map(label).collect();
        let gap = (area.width.saturating_sub(width(&labels.concat())) / labels.len() as u16).min(4);
        let spots = side_by_side(self.choices(Row::Extras, self.extra, &labels), gap, area, buf);
        self.mark(Row::Extras, self.extra, &spots, buf, ui);
    }

    fn choices<'a>(&self, row: Row, chosen: usize, labels: &'a [String]) -> Vec<Span<'a>> {
        let style = |place| match (place == chosen, self.row == row) {
            (true, true) => FOCUS,
            (true, false) if row == Row::Difficulty => STRONG,
            _ => TEXT,
        };
        (0..).zip(labels).map(|(place, label)| Span::styled(label, style(place))).collect()
    }

    /// Makes a row's choices clickable, and points at the chosen one if the row has the focus.
    fn mark(&self, row: Row, chosen: usize, spots: &[Rect], buf: &mut Buffer, ui: &mut Ui) {
        for (place, &spot) in spots.iter().enumerate() {
            ui.on_click(spot, Input::ClickIn(row as usize, place));
        }
        if self.row == row {
            pointers(spots[chosen], ACCENT_COLOR, buf);
            ui.focus(spots[chosen]);
        }
    }
}

impl Screen for Menu {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let (scale, sign_height) = match (area.width, area.height) {
            (150.., 52..) => (3, 14),
            (102.., 34..) => (2, 9),
            _ => (1, 5),
        };
        let shown = self.catalog.0.len().min((area.width / Card::NARROWEST).into());
        let pitch = area.width.min(200) / shown as u16;
        // The blank rows between one part and the next.
        let gap = u16::from(area.height >= 23) + scale / 3;
        let (spacing, difficulty_row) = ((gap + scale / 2).max(1), 2 + scale / 2 + scale / 3);
        let words_height = difficulty_row + 2 + 3 * gap;
        let spare = area.height - sign_height - words_height - 2 * spacing;
        let heights = [sign_height, (pitch / 2 + 2 * scale.min(2)).min(spare), words_height];
        let rows = Layout::vertical(heights).spacing(spacing).flex(Flex::Center);
        let [sign, cards, words] = area.layout(&rows);

        Sign { scale }.render(sign, buf, ui);
        self.draw_cards(shown, pitch, cards, buf, ui);
        let difficulty = self.difficulty(context);
        centered(self.blurb(difficulty, context), QUIET).render(words, buf);
        self.draw_difficulty(difficulty, row(words, difficulty_row), buf, ui);
        let extras = row(words, difficulty_row + gap + 1);
        self.draw_extras(extras, buf, ui, context);
        let greeting = if gap > 0 { row(words, words_height - 1) } else { row(words, 1) };
        self.greeting(context).render(greeting, buf);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (place, count) = self.place(context);
        match (input, input.direction()) {
            (_, Some((0, down))) => self.row = ROWS[stepped(self.row as usize, down, ROWS.len())],
            (_, Some((across, _))) => self.go_to(self.row, stepped(place, across, count), context),
            (Input::Scroll(scroll), _) => {
                self.go_to(self.row, scroll.apply(place, count, count), context)
            }
            (&Input::CHOOSE, _) if self.row == Row::Difficulty => {
                self.go_to(self.row, place + 1, context)
            }
            (&Input::CHOOSE, _) => return self.choose(self.row, place, context),
            (&Input::ClickIn(row, place), _) => return self.choose(ROWS[row], place, context),
            (Input::Action(Action::Continue), _) => match self.saves.as_slice() {
                [] => {}
                [only] => return Transition::Open(Route::Play(Start::Saved(only.name.clone()))),
                _ => return Transition::Open(Route::Saves),
            },
            (Input::Action(Action::Players), _) => return Transition::Open(Route::Players),
            (Input::Action(Action::Explore), _) => {
                return self.choose(Row::Extras, self.extras().len() - 1, context);
            }
            _ => {
                let entry = self.numbered().find(|&(digit, _)| Some(digit) == input.digit());
                let Some((_, (row, place))) = entry else { return Transition::Stay };
                return self.choose(row, place, context);
            }
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::arrows("move"), KeyHint::choose("choose")];
        keys.extend(self.saves.first().map(|_| KeyHint::Does(Action::Continue, "continue")));
        keys.extend([
            KeyHint::Does(Action::Quit, "quit"),
            KeyHint::Does(Action::Players, "players"),
        ]);
        keys
    }

    fn help(&self) -> Option<Topic> {
        let text = "Choose a game with the arrows and Enter, or by its number. The difficulty is how well the \
                    computer plays.\n\nEvery move is saved, so you can leave at any time and continue later. \
                    After a game, the review shows where it turned. If several people play here, each can have their own saves and records.";
        Some(Topic::general("Parlour", text))
    }

    fn resume(&mut self, context: &mut Context) {
        let extra = self.extras()[self.extra];
        *self = Self { row: self.row, game: self.game, ..Self::new(context) };
        match self.extras().iter().position(|&other| other == extra) {
            Some(place) => self.extra = place,
            None => (self.row, self.extra) = (Row::Games, 0),
        }
    }
}
