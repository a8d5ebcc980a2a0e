//! The first screen: a card for each game, the difficulty, and the way to everything else.

use super::screen::{Screen, Topic, Transition};
use super::{Context, daily, puzzles, saves, settings, setup, stats};
use crate::arcade::Cabinet;
use crate::engine::Difficulty;
use crate::engine::terms::{self, DIFFICULTY};
use crate::prose::{count, joined};
use crate::store::Save;
use crate::tui::widgets::{pointers, stepped};
use crate::tui::{Action, Area, Canvas, Hue, Ink, Input, KeyHint, big_text, big_width};

const TITLE: &str = "PARLOUR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Continue,
    Daily,
    Puzzles,
    Stats,
    Settings,
}

impl Extra {
    const ALL: [Self; 5] =
        [Self::Continue, Self::Daily, Self::Puzzles, Self::Stats, Self::Settings];

    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Daily => "Daily",
            Self::Puzzles => "Puzzles",
            Self::Stats => "Stats",
            Self::Settings => "Settings",
        }
    }
}

const ROWS: [Row; 3] = [Row::Games, Row::Difficulty, Row::Extras];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Difficulty,
    Extras,
}

impl Row {
    fn click(self, place: usize) -> Input {
        Input::ClickIn(self as usize, place)
    }
}

pub struct Menu {
    row: Row,
    game: usize,
    /// An index into [`Menu::extras`].
    extra: usize,
    saves: Vec<Save>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let saves = context.sitting.store.saves(context.sitting.catalog);
        Self { row: Row::Games, game: 0, extra: 0, saves }
    }

    /// Continue is only there while there is something to continue.
    fn extras(&self) -> &'static [Extra] {
        &Extra::ALL[usize::from(self.saves.is_empty())..]
    }

    /// The entries that a digit opens, each with its digit, row and place.
    fn numbered(&self, context: &Context) -> impl Iterator<Item = (usize, (Row, usize))> {
        let games = (0..context.sitting.catalog.0.len()).map(|place| (Row::Games, place));
        let extras =
            (0..self.extras().len()).filter(|&place| self.extras()[place] != Extra::Continue);
        (1..=9).chain([0]).zip(games.chain(extras.map(|place| (Row::Extras, place))))
    }

    fn cabinet(&self, context: &Context) -> &'static dyn Cabinet {
        context.sitting.catalog.0[self.game]
    }

    fn difficulty(&self, context: &Context) -> Difficulty {
        terms::difficulty(&context.sitting.config.given(self.cabinet(context).info()))
    }

    fn set_difficulty(context: &mut Context, index: usize) {
        context
            .sitting
            .config
            .overrides
            .set(DIFFICULTY.key, Difficulty::ALL[index % Difficulty::ALL.len()]);
        context.choices.values_mut().for_each(|choices| choices.remove(DIFFICULTY.key));
    }

    fn step(&mut self, step: isize, context: &mut Context) {
        match self.row {
            Row::Games => self.game = stepped(self.game, step, context.sitting.catalog.0.len()),
            Row::Difficulty => {
                Self::set_difficulty(context, stepped(self.difficulty(context) as usize, step, 3))
            }
            Row::Extras => self.extra = stepped(self.extra, step, self.extras().len()),
        }
    }

    /// Acts on one place of one row, if there is such a place.
    fn choose(&mut self, row: Row, place: usize, context: &mut Context) -> Transition {
        match row {
            Row::Games if place < context.sitting.catalog.0.len() => {
                (self.row, self.game) = (row, place);
                Transition::open(setup::Setup::new(self.cabinet(context), context))
            }
            Row::Extras if place < self.extras().len() => {
                (self.row, self.extra) = (row, place);
                match self.extras()[place] {
                    Extra::Continue => saves::open(context, false),
                    Extra::Daily => Transition::open(daily::Daily::new(None, context)),
                    Extra::Puzzles => Transition::open(puzzles::Puzzles::new(context)),
                    Extra::Stats => Transition::open(stats::Stats::new(context)),
                    Extra::Settings => Transition::open(settings::Settings::default()),
                }
            }
            Row::Difficulty => {
                Self::set_difficulty(context, place);
                Transition::Stay
            }
            Row::Games | Row::Extras => Transition::Stay,
        }
    }

    fn blurb(&self, context: &Context) -> String {
        let blurb = match self.row {
            Row::Games => self.cabinet(context).info().blurb,
            Row::Difficulty => match self.difficulty(context) {
                Difficulty::Random => "Easy: the computer plays by chance.",
                Difficulty::Weighted => "Medium: it plays well, and can be beaten.",
                Difficulty::Optimal => "Hard: it plays as well as it can.",
            },
            Row::Extras => match self.extras()[self.extra] {
                Extra::Continue => match self.saves.as_slice() {
                    [save] => &format!("Go on with {}.", context.sitting.catalog.title(&save.game)),
                    saves => &format!("Go on with one of {}.", count(saves.len(), "game")),
                },
                Extra::Daily => "One round of each game, the same for everyone.",
                Extra::Puzzles => "Short lessons, then ever harder positions.",
                Extra::Stats => "Your results, high scores and recent games.",
                Extra::Settings => "Themes, names and each game's options.",
            },
        };
        blurb.to_owned()
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let catalog = context.sitting.catalog;
        let pitch = area.w / catalog.0.len() as i32;
        let mut row = area.centre(pitch * catalog.0.len() as i32, area.h);
        for (index, cabinet) in catalog.iter().enumerate() {
            let slot = row.cut_left(pitch);
            canvas.target(slot, Row::Games.click(index));
            canvas.accent = cabinet.hue();
            self.draw_card(canvas, Area { w: pitch - 1, ..slot }, index, cabinet);
        }
        canvas.accent = Hue::Cyan;
    }

    /// A game's number, picture and name. A narrow card has no frame.
    fn draw_card(&self, canvas: &mut Canvas, mut slot: Area, index: usize, cabinet: &dyn Cabinet) {
        let framed = slot.w >= 15;
        let row = slot.cut_bottom(1);
        let card = slot.inset(i32::from(slot.w >= 23), 0);
        if framed {
            let margin = 1 + i32::from(card.w >= 24);
            canvas.frame(card, Ink::ACCENT);
            cabinet.picture(canvas, card.inset(margin, margin));
        } else {
            cabinet.picture(canvas, Area { y: card.y + 1, h: card.h - 1, ..card });
        }
        canvas.centred(card, &format!(" {} ", index + 1), Ink::STRONG);
        if framed && self.saves.iter().any(|save| save.game == cabinet.info().id) {
            canvas.centred(card.last_row(), " paused ", Ink::ACCENT);
        }

        let focused = index == self.game && self.row == Row::Games;
        let ink = if index == self.game { Ink::ACCENT.bold() } else { Ink::TEXT };
        // A title that is too long goes by its last word.
        let title = cabinet.info().title;
        let name = title
            .rsplit_once(' ')
            .filter(|_| Canvas::width(title) > row.w)
            .map_or(title, |(_, last)| last);
        let label = canvas.centred(row, name, if focused { Ink::FOCUS } else { ink });
        if focused {
            pointers(canvas, label.inset(-i32::from(label.w + 2 < row.w), 0));
            canvas.focus(label.x, label.y);
        }
    }

    /// One row of labels, of which `chosen` is marked.
    fn draw_choices(
        &self,
        canvas: &mut Canvas,
        area: Area,
        row: Row,
        labels: &[String],
        chosen: Option<usize>,
    ) {
        let gap = if labels.len() < 5 || area.w >= 70 { 4 } else { 2 };
        let mut line = area
            .centre(labels.iter().map(|label| Canvas::width(label) + gap).sum::<i32>() - gap, 1);
        for (place, label) in labels.iter().enumerate() {
            let spot = line.cut_left(Canvas::width(label));
            line.cut_left(gap);
            canvas.target(spot, row.click(place));
            if chosen != Some(place) {
                canvas.left(spot, label, Ink::TEXT);
            } else if self.row == row {
                canvas.left(spot, label, Ink::FOCUS);
                pointers(canvas, spot);
                canvas.focus(spot.x, spot.y);
            } else {
                canvas.left(spot, label, Ink::STRONG);
            }
        }
    }

    fn draw_difficulty(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let difficulty = self.difficulty(context);
        let labels = Difficulty::ALL
            .map(|other| format!("{} {other}", if other == difficulty { '●' } else { '○' }));
        let mut line = area.row(0).centre(52, 1);
        canvas.left(line.cut_left(12), "Difficulty", Ink::QUIET);
        self.draw_choices(canvas, line, Row::Difficulty, &labels, Some(difficulty as usize));
    }

    fn draw_extras(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let label = |(place, extra): (usize, &Extra)| match self
            .numbered(context)
            .find(|&(_, spot)| spot == (Row::Extras, place))
        {
            Some((digit, _)) => format!("{digit} {}", extra.name()),
            None => format!("{} {}", context.key(Action::Continue), extra.name()),
        };
        let labels: Vec<String> = self.extras().iter().enumerate().map(label).collect();
        let chosen = (self.row == Row::Extras).then_some(self.extra);
        self.draw_choices(canvas, area.row(0), Row::Extras, &labels, chosen);
    }
}

/// The name in large letters, ringed with bulbs like a fairground sign.
fn draw_sign(canvas: &mut Canvas, area: Area, scale: i32) {
    let sign = area.centre((big_width(TITLE, scale).unwrap_or(0) + 8 * scale) | 1, area.h);
    let bulb = Ink::hue(Hue::Gold);
    for x in (sign.x..sign.right()).step_by(2) {
        canvas.put(x, sign.y, '•', bulb);
        canvas.put(x, sign.bottom() - 1, '•', bulb);
    }
    canvas.fill(Area { w: 1, ..sign }, '•', bulb);
    canvas.fill(Area { x: sign.right() - 1, w: 1, ..sign }, '•', bulb);
    if canvas.is_ascii() && scale == 1 {
        canvas.centred(sign.middle_row(), &joined(TITLE.chars(), "   "), Ink::STRONG);
    } else {
        big_text(canvas, sign, TITLE, scale, |letter| Ink::hue(Hue::ALL[letter % Hue::ALL.len()]));
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (scale, sign_height) = match (area.w, area.h) {
            (150.., 52..) => (3, 14),
            (102.., 34..) => (2, 9),
            _ => (1, 5),
        };
        // The blank rows between one part and the next.
        let gap = i32::from(area.h >= 23) + scale / 3;
        let blurb_height = 2 + scale / 2 + scale / 3;
        let others = sign_height + scale / 2 + 1 + blurb_height + 2 * (1 + gap) + gap;
        let width = area.w.min(200);
        let card_height =
            (width / context.sitting.catalog.0.len() as i32 / 2 + 2).min(area.h - others - 1);
        let mut page = area.at_most(width, others + card_height);

        draw_sign(canvas, page.cut_top(sign_height), scale);
        page.cut_top(gap + scale / 2);
        self.draw_cards(canvas, page.cut_top(card_height), context);
        page.cut_top(1);
        canvas.centred(page.cut_top(blurb_height), &self.blurb(context), Ink::QUIET);
        self.draw_difficulty(canvas, page.cut_top(1 + gap), context);
        self.draw_extras(canvas, page, context);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((across, down)) = input.direction() {
            self.row = ROWS[stepped(self.row as usize, down, ROWS.len())];
            if across != 0 {
                self.step(across, context);
            }
            return Transition::Stay;
        }
        let spot = match (input, self.row) {
            (&Input::CHOOSE, Row::Games) => Some((self.row, self.game)),
            (&Input::CHOOSE, Row::Difficulty) => {
                Some((self.row, self.difficulty(context) as usize + 1))
            }
            (&Input::CHOOSE, Row::Extras) => Some((self.row, self.extra)),
            (Input::Action(Action::Continue), _) if !self.saves.is_empty() => {
                return saves::open(context, true);
            }
            (&Input::ClickIn(row, place), _) => Some((ROWS[row], place)),
            _ => self
                .numbered(context)
                .find(|&(digit, _)| Some(digit) == input.digit())
                .map(|(_, spot)| spot),
        };
        spot.map_or(Transition::Stay, |(row, place)| self.choose(row, place, context))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let resume =
            (!self.saves.is_empty()).then_some(KeyHint::Bound(&[Action::Continue], "continue"));
        let keys = [KeyHint::arrows("move"), KeyHint::choose("choose")];
        keys.into_iter().chain(resume).chain([KeyHint::Bound(&[Action::Quit], "quit")]).collect()
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Choose a game with the arrows and Enter, or by its number. The difficulty is how well the \
                    computer plays.\n\nEvery move is saved, so you can leave at any time and continue later. \
                    After a game, the review shows where it turned.";
        Some(Topic::general("Parlour", text))
    }

    fn resume(&mut self, context: &mut Context) {
        let extra = self.extras()[self.extra];
        self.saves = context.sitting.store.saves(context.sitting.catalog);
        match self.extras().iter().position(|&other| other == extra) {
            Some(place) => self.extra = place,
            None => (self.row, self.extra) = (Row::Games, 0),
        }
    }
}
