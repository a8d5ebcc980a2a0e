//! A game's options, filled in from the config. Enter alone starts.

use std::rc::Rc;

use super::form::{Edit, Field, Form};
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::error::Error;
use crate::game::{
    DIFFICULTY, Difficulty, FIRST, FRIEND, FileChoice, Opponent, PlayerOptions, Preset, Setting,
    Settings,
};
use crate::play::{GameKind, Variant};
use crate::prose::{capitalised, count, joined};
use crate::session::Start;
use crate::stop::Stop;
use crate::storage::Save;
use crate::ui::prelude::*;
use crate::words::{ListChoice, WordList};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Start,
    Preset,
    Setting(&'static Setting),
    Watch,
}

pub struct Setup {
    kind: &'static GameKind,
    /// The config, with what has been chosen here laid over it.
    variant: Variant,
    form: Form,
    /// The computer that takes the player's seat in a watched game.
    stand_in: Difficulty,
    /// This game's latest.
    save: Option<Save>,
    /// What the player's word list holds, or why it cannot be used, once it has been read.
    preview: Option<Result<Rc<WordList>, String>>,
}

impl Setup {
    pub fn new(kind: &'static GameKind, context: &Context) -> Self {
        let save = context.session.saves().into_iter().find(|save| save.game == kind.info.id);
        let (variant, form) = ((kind.variant)(&context.given(kind)), Form::default());
        Self { kind, variant, form, stand_in: Difficulty::Weighted, save, preview: None }
    }

    fn preset(&self) -> Option<usize> {
        let (info, settings) = (self.kind.info, &self.variant.settings);
        let holds = |preset: &Preset| settings.clone().with(&info.read(preset.values)) == *settings;
        info.presets.iter().position(holds)
    }

    fn rows(&self) -> Vec<Row> {
        let info = self.kind.info;
        let PlayerOptions { opponent, .. } = self.variant.settings.typed();
        let matters = |setting: &&Setting| {
            self.variant.implied.get(setting).is_none()
                && (setting.key != FIRST.key || info.seats.has_order(opponent))
                && (setting.key != FRIEND.key || opponent == Opponent::Human)
        };
        let settings = info.all_settings().into_iter().filter(matters).map(Row::Setting);
        let preset = (!info.presets.is_empty()).then_some(Row::Preset);
        [Row::Start].into_iter().chain(preset).chain(settings).chain([Row::Watch]).collect()
    }

    fn fields(&self) -> Vec<Field> {
        let advice =
            |setting: &Setting| format!(". To make the game easier, change {}.", setting.label);
        let ease = self.variant.solo_setting().map(advice).unwrap_or_default();
        let field = |row| match row {
            Row::Start => {
                Field::other("Start", String::new(), &format!("Play with these options{ease}"))
            }
            Row::Setting(setting) if *setting == DIFFICULTY && !ease.is_empty() => {
                let help = format!("Of the computer that your result is compared with{ease}");
                Field { help, ..Field::of(setting, &self.variant.settings) }
            }
            Row::Preset => {
                let name =
                    self.preset().map_or("Custom", |index| self.kind.info.presets[index].name);
                Field::other("Preset", name.to_owned(), "A ready-made way to play")
            }
            Row::Setting(setting) => Field::of(setting, &self.variant.settings),
            Row::Watch => {
                let PlayerOptions { difficulty, .. } = self.variant.settings.typed();
                let players = format!("{} v {difficulty}", self.stand_in);
                Field::other("Watch", players, "Watch two computers play")
            }
        };
        let rows = self.rows().into_iter().enumerate();
        rows.map(|(index, row)| Field { set_apart: index == 1 || row == Row::Watch, ..field(row) })
            .collect()
    }

    /// Lays `changes` over what has been chosen. Other rows may come or go with that.
    fn choose(&mut self, changes: &Settings, context: &mut Context) {
        let focused = self.rows()[self.form.focus];
        let choices = context.choices.entry(self.kind.info.id).or_default();
        *choices = std::mem::take(choices).with(changes);
        self.variant = (self.kind.variant)(&context.given(self.kind));
        self.preview = None;
        self.form.focus = self.rows().iter().position(|&row| row == focused).unwrap_or(0);
    }

    fn step_preset(&mut self, step: isize, context: &mut Context) {
        let info = self.kind.info;
        let next = self.preset().map_or(0, |index| stepped(index, step, info.presets.len()));
        self.choose(&info.read(info.presets[next].values), context);
    }

    /// The arrows on the friend's name go through the other players, and then let one be typed.
    fn next_friend(&self, input: &Input, context: &Context) -> Option<String> {
        let is_asked =
            self.rows()[self.form.focus] == Row::Setting(&FRIEND) && self.mode() == Mode::Commands;
        input.direction().filter(|&(across, _)| across != 0 && is_asked)?;
        let mut others = context.session.players().all();
        let name = self.variant.settings.text(&FRIEND);
        others.retain(|other| !other.is(&context.session.player));
        let after_own = || others.iter().position(|other| other.answers_to(&name)).map(|at| at + 1);
        let next = if name.is_empty() { 0 } else { after_own()? };
        others.into_iter().nth(next).map(|player| player.name)
    }

    fn problem(&self) -> Option<String> {
        let problem = (self.kind.check)(&self.variant.settings).err()?;
        Some(format!("{}.", capitalised(&problem.to_string())))
    }

    fn list_choice(&self) -> Option<ListChoice> {
        Some(self.variant.settings.typed())
            .filter(|choice: &ListChoice| choice.words != FileChoice::None)
    }

    /// Any warning, and then as many of the first words as fit.
    fn draw_list(&self, area: Rect, buf: &mut Buffer) {
        let inside = padded(area, 2, 1);
        let (title, lines) = match &self.preview {
            None => ("Your words".into(), wrapped("Reading…", QUIET, inside.width)),
            Some(Err(problem)) => ("Your words".into(), wrapped(problem, BAD.bold(), inside.width)),
            Some(Ok(list)) => {
                let warning = |text| wrapped(&format!("! {text}"), ADVICE, inside.width);
                let mut lines: Vec<Line> = list.warnings.iter().flat_map(warning).collect();
                let most = usize::from(inside.height.saturating_sub(1));
                if lines.len() > most {
                    lines.truncate(most.saturating_sub(1));
                    lines.push(Line::styled("… `parlour words check` has more.", ADVICE));
                }
                let entries =
                    (0..list.len().min(inside.height.into())).map(|index| list.entry(index));
                match inside.height {
                    ..6 => lines.push(clipped(&joined(entries, " · "), inside.width).into()),
                    _ => lines.extend(entries.map(|entry| clipped(&entry, inside.width).into())),
                }
                let language = list.language.0.map(|language| format!(", {}", language.name));
                (count(list.len(), "word") + &language.unwrap_or_default(), lines)
            }
        };
        titled(&title).render(area, buf);
        Paragraph::new(lines).render(inside, buf);
    }

    fn draw_rules(&self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let area = padded(area, 1, 0).centered_horizontally(Length(80));
        let (text, style) = match self.problem() {
            Some(problem) => (problem, BAD.bold()),
            None => (self.variant.rules.clone(), TEXT),
        };
        let lines = wrapped(&text, style, area.width);
        let (rows, margin) = (lines.len() as u16, 1 + area.height / 24);
        let height = area.height.saturating_sub(rows + 3 * margin).min(area.width / 2 - 1);
        let heights = if height >= 5 { [height, margin, rows] } else { [0, 0, rows] };
        let [picture, _, text] = area.layout(&Layout::vertical(heights).flex(Flex::Center));
        if !picture.is_empty() {
            (self.kind.picture)(square(picture), buf, ui);
        }
        Paragraph::new(lines).centered().render(text, buf);
    }
}

impl Screen for Setup {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.kind.color;
        let fields = self.fields();
        let page = page(self.kind.info.title, self.kind.info.blurb, area, buf, ui);
        let [page, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
        self.form.note(&fields, padded(note, 1, 0)).render(note, buf);
        let options_width =
            if page.width >= 70 { (page.width * 2 / 5).max(44) } else { page.width };
        let [mut options, mut side] =
            page.layout(&Layout::horizontal([Length(options_width), Fill(1)]));
        if self.list_choice().is_some() {
            if side.is_empty() {
                [options, side] = page.layout(&Layout::vertical([Fill(1), Length(7)]));
            }
            self.draw_list(side, buf);
        } else if !side.is_empty() {
            self.draw_rules(panel("Rules", side, buf), buf, ui);
        }
        self.form.render(&fields, panel("Options", options, buf), buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let (Input::Action(Action::Continue), Some(save)) = (input, &self.save) {
            return Transition::Replace(Route::Play(Start::Saved(save.name.clone())));
        }
        if let Some(name) = self.next_friend(input, context) {
            self.choose(&Settings::only(&FRIEND, name), context);
            return Transition::Stay;
        }
        match (self.form.handle(input, &self.fields()), self.rows()[self.form.focus]) {
            (Edit::Back, _) => return Transition::Close,
            (Edit::Choose, Row::Preset) if *input != Input::CHOOSE => self.step_preset(1, context),
            (Edit::Choose, _) if self.problem().is_some() => {
                (self.form.error, context.refused) = (self.problem(), true)
            }
            (Edit::Choose, row) => {
                let (kind, given) = (self.kind, self.variant.settings.clone());
                let stand_in = (row == Row::Watch).then_some(self.stand_in);
                return Transition::Replace(Route::Play(Start::New(kind, given, stand_in)));
            }
            (Edit::Set(setting, value), _) => self.choose(&Settings::only(setting, value), context),
            (Edit::Step(step), Row::Preset) => self.step_preset(step, context),
            (Edit::Step(step), Row::Watch) => {
                self.stand_in =
                    Difficulty::ALL[stepped(self.stand_in as usize, step, Difficulty::ALL.len())]
            }
            (Edit::Step(_) | Edit::Nothing, _) => {}
        }
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let choose = if self.rows()[self.form.focus] == Row::Watch { "watch" } else { "start" };
        let mut keys = self.form.keys(&self.fields(), choose);
        if self.save.is_some() {
            keys.insert(1, KeyHint::Does(Action::Continue, "continue last game"));
        }
        keys
    }

    fn help(&self) -> Option<Topic> {
        let rules = self.problem().unwrap_or_else(|| self.variant.rules.clone());
        let options = "Options chosen here last until you quit; Settings keeps them.";
        Some(Topic::of_game(self.kind, format!("{rules}\n\nNumbers can be typed. {options}")))
    }

    fn is_busy(&self) -> bool {
        self.preview.is_none() && self.list_choice().is_some()
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        let Some(choice) = self.list_choice() else { return };
        self.preview = match choice.load(stop) {
            Ok(()) => choice.list().map(Ok),
            Err(Error::Stopped(_)) => None,
            Err(problem) => Some(Err(capitalised(&problem.to_string()))),
        };
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }
}
