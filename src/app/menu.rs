//! The first screen: a card for each game, the difficulty, and the way to everything else.

use super::screen::{Screen, Topic, Transition};
use super::{Context, daily, puzzles, saves, settings, setup, stats};
use crate::arcade::Cabinet;
use crate::engine::Difficulty;
use crate::engine::terms::{self, DIFFICULTY};
use crate::prose::{count, wrap};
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

const EXTRAS: [(Extra, &str, &str); 5] = [
    (Extra::Continue, "Continue", ""),
    (Extra::Daily, "Daily", "One round of each game, the same for everyone."),
    (Extra::Puzzles, "Puzzles", "Short lessons, then ever harder positions."),
    (Extra::Stats, "Stats", "Your results, high scores and recent games."),
    (Extra::Settings, "Settings", "Themes, names and each game's options."),
];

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

    fn extras(&self) -> &'static [(Extra, &'static str, &'static str)] {
        &EXTRAS[usize::from(self.saves.is_empty())..]
    }

    /// The entries that a digit opens, each with its digit, row and place.
    fn numbered(&self, context: &Context) -> impl Iterator<Item = (usize, (Row, usize))> {
        let games = (0..context.sitting.catalog.0.len()).map(|place| (Row::Games, place));
        let extras =
            (0..self.extras().len()).filter(|&place| self.extras()[place].0 != Extra::Continue);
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
                match self.extras()[place].0 {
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
        match (self.row, self.extras()[self.extra], self.saves.as_slice()) {
            (Row::Games, ..) => self.cabinet(context).info().blurb.to_owned(),
            (Row::Difficulty, ..) => match self.difficulty(context) {
                Difficulty::Random => "Easy: the computer plays by chance.",
                Difficulty::Weighted => "Medium: it plays well, and can be beaten.",
                Difficulty::Optimal => "Hard: it plays as well as it can.",
            }
            .to_owned(),
            (_, (Extra::Continue, ..), [save]) => {
                format!("Go on with {}.", context.sitting.catalog.title(&save.game))
            }
            (_, (Extra::Continue, ..), saves) => {
                format!("Go on with one of {}.", count(saves.len(), "game"))
            }
            (_, (.., blurb), _) => blurb.to_owned(),
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let pitch = area.w / context.sitting.catalog.0.len() as i32;
        let (framed, mut row) =
            (pitch >= 16, area.centre(pitch * context.sitting.catalog.0.len() as i32, area.h));
        for (index, cabinet) in context.sitting.catalog.iter().enumerate() {
            let mut slot = row.cut_left(pitch);
            canvas.target(slot, Row::Games.click(index));
            canvas.accent = cabinet.hue();
            let names = slot.cut_bottom(if framed { 1 } else { 2 });
            let card = Area { w: pitch - 1, ..slot }.inset(i32::from(pitch >= 24), 0);
            if framed {
                canvas.frame(card, Ink::ACCENT);
            }
            canvas.centred(card, &format!(" {} ", index + 1), Ink::STRONG);
            let margin = i32::from(card.w >= 24);
            cabinet.picture(
                canvas,
                if framed {
                    card.inset(1 + margin, 1 + margin)
                } else {
                    Area { y: card.y + 1, h: card.h - 1, ..card }
                },
            );
            if framed && self.saves.iter().any(|save| save.game == cabinet.info().id) {
                canvas.centred(card.row(card.h - 1), " paused ", Ink::STRONG);
            }
            let selected = index == self.game;
            let ink = match (selected, self.row) {
                (true, Row::Games) => Ink::FOCUS,
                (true, _) => Ink::ACCENT.bold(),
                (false, _) => Ink::TEXT,
            };
            for (line, name) in (0..).zip(wrap(cabinet.info().title, pitch as usize - 1)) {
                let label = canvas.centred(Area { w: pitch - 1, ..names.row(line) }, &name, ink);
                if selected && self.row == Row::Games && line == 0 {
                    pointers(canvas, label.inset(-i32::from(label.w + 3 < pitch), 0));
                    canvas.focus(label.x, label.y);
                }
            }
        }
        canvas.accent = Hue::Cyan;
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
            let focused = chosen == Some(place) && self.row == row;
            canvas.left(
                spot,
                label,
                if focused {
                    Ink::FOCUS
                } else if chosen == Some(place) {
                    Ink::STRONG
                } else {
                    Ink::TEXT
                },
            );
            if focused {
                pointers(canvas, spot);
                canvas.focus(spot.x, spot.y);
            }
        }
    }
}

/// The name in large letters, ringed with bulbs like a fairground sign.
fn draw_sign(canvas: &mut Canvas, area: Area, scale: i32) {
    let sign = area.centre((big_width(TITLE, scale).unwrap_or(0) + 8 * scale) | 1, area.h);
    let bulb = Ink::hue(Hue::Gold);
    for x in (sign.x..sign.right()).step_by(2) {
        [sign.y, sign.bottom() - 1].into_iter().for_each(|y| canvas.put(x, y, '•', bulb));
    }
    for y in sign.y..sign.bottom() {
        [sign.x, sign.right() - 1].into_iter().for_each(|x| canvas.put(x, y, '•', bulb));
    }
    if canvas.is_ascii() && scale == 1 {
        canvas.centred(sign.middle_row(), &crate::prose::joined(TITLE.chars(), "   "), Ink::STRONG);
    } else {
        big_text(canvas, sign, TITLE, scale, |letter| Ink::hue(Hue::ALL[letter % Hue::ALL.len()]));
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let scale = if area.w >= 150 && area.h >= 52 {
            3
        } else {
            1 + i32::from(area.w >= 102 && area.h >= 34)
        };
        let (width, gap) = (area.w.min(180), i32::from(area.h >= 23));
        let sign_height = [5, 9, 12][scale as usize - 1];
        let below_cards = 4 + 3 * gap + scale / 2;
        let card_height = (width / context.sitting.catalog.0.len() as i32 / 2 + 2)
            .min(area.h - sign_height - below_cards - 1 - gap);
        let mut page =
            area.at_most(width, sign_height + scale / 2 + 1 + gap + card_height + below_cards);

        draw_sign(canvas, page.cut_top(sign_height), scale);
        page.cut_top(gap + scale / 2);
        self.draw_cards(canvas, page.cut_top(card_height), context);
        page.cut_top(1);
        canvas.centred(page.cut_top(2 + scale / 2), &self.blurb(context), Ink::QUIET);

        let difficulty = self.difficulty(context);
        let radio =
            |other: Difficulty| format!("{} {other}", if other == difficulty { '●' } else { '○' });
        let mut line = page.cut_top(1 + gap).row(0).centre(52, 1);
        canvas.left(line.cut_left(12), "Difficulty", Ink::QUIET);
        self.draw_choices(
            canvas,
            line,
            Row::Difficulty,
            &Difficulty::ALL.map(radio),
            Some(difficulty as usize),
        );

        let label = |(place, &(_, name, _)): (usize, &(Extra, &str, &str))| {
            let digit = self.numbered(context).find(|&(_, spot)| spot == (Row::Extras, place));
            format!(
                "{} {name}",
                digit.map_or_else(|| context.key(Action::Continue), |(digit, _)| digit.to_string())
            )
        };
        let labels: Vec<String> = self.extras().iter().enumerate().map(label).collect();
        self.draw_choices(
            canvas,
            page.row(0),
            Row::Extras,
            &labels,
            (self.row == Row::Extras).then_some(self.extra),
        );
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
        let keys = [KeyHint::Bound(KeyHint::ARROWS, "move"), KeyHint::choose("choose")];
        keys.into_iter().chain(resume).chain([KeyHint::Bound(&[Action::Quit], "quit")]).collect()
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Choose a game with the arrows and Enter, or by its number. The difficulty is how well the \
                    computer plays.\n\nEvery move is saved, so you can leave at any time and continue later. \
                    After a game, the review shows where it turned.";
        Some(Topic { title: "Parlour", hue: Hue::Cyan, text: text.to_owned() })
    }

    fn resume(&mut self, context: &mut Context) {
        let extra = self.extras()[self.extra].0;
        self.saves = context.sitting.store.saves(context.sitting.catalog);
        match self.extras().iter().position(|&(other, ..)| other == extra) {
            Some(place) => self.extra = place,
            None => (self.row, self.extra) = (Row::Games, 0),
        }
    }
}
