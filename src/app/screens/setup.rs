//! A game's options, filled in from the config. Enter alone starts.

use super::form::{Edit, Field, Form};
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{Difficulty, FIRST, FRIEND, Opponent, PlayerOptions, Preset, Setting, Settings};
use crate::play::{GameKind, Variant};
use crate::prose::capitalised;
use crate::session::Start;
use crate::ui::prelude::*;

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
    /// The file of this game's latest save.
    save: Option<String>,
}

impl Setup {
    pub fn new(kind: &'static GameKind, context: &Context) -> Self {
        let save = context.session.saves().into_iter().find(|save| save.game == kind.info.id);
        let (variant, save) = ((kind.variant)(&context.given(kind)), save.map(|save| save.name));
        Self { kind, variant, form: Form::default(), stand_in: Difficulty::Weighted, save }
    }

    fn preset(&self) -> Option<usize> {
        let (info, settings) = (self.kind.info, &self.variant.settings);
        let holds = |preset: &Preset| settings.clone().with(&info.read(preset.values)) == *settings;
        info.presets.iter().position(holds)
    }

    fn rows(&self) -> Vec<Row> {
        let (info, PlayerOptions { opponent, .. }) =
            (self.kind.info, self.variant.settings.typed());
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
        let field = |row| match row {
            Row::Start => Field::other("Start", String::new(), "Play with these options"),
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
        self.form.focus = self.rows().iter().position(|&row| row == focused).unwrap_or(0);
    }

    fn step_preset(&mut self, step: isize, context: &mut Context) {
        let info = self.kind.info;
        let next = self.preset().map_or(0, |index| stepped(index, step, info.presets.len()));
        self.choose(&info.read(info.presets[next].values), context);
    }

    fn problem(&self) -> Option<String> {
        Some(format!("{}.", capitalised(&self.variant.problem.as_ref()?.to_string())))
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
        let [options, rules] = page.layout(&Layout::horizontal([Length(options_width), Fill(1)]));
        if !rules.is_empty() {
            self.draw_rules(panel("Rules", rules, buf), buf, ui);
        }
        self.form.render(&fields, panel("Options", options, buf), buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let (Input::Action(Action::Continue), Some(name)) = (input, &self.save) {
            return Transition::Replace(Route::Play(Start::Saved(name.clone())));
        }
        match (self.form.handle(input, &self.fields()), self.rows()[self.form.focus]) {
            (Edit::Back, _) => return Transition::Close,
            (Edit::Choose, Row::Preset) if *input != Input::CHOOSE => self.step_preset(1, context),
            (Edit::Choose, _) if self.variant.problem.is_some() => {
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
            keys.insert(1, KeyHint::Bound(&[Action::Continue], "continue last game"));
        }
        keys
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let rules = self.problem().unwrap_or_else(|| self.variant.rules.clone());
        let options = "Options chosen here last until you quit; Settings keeps them.";
        Some(Topic::of_game(self.kind, format!("{rules}\n\nNumbers can be typed. {options}")))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }
}
