//! A game's options, filled in from the config. Enter alone starts.

use super::Context;
use super::form::{Edit, Field, Form};
use super::screen::{Screen, Topic, Transition};
use crate::game::match_config::{self, FIRST, FRIEND, OPPONENT};
use crate::game::{Difficulty, Player, Preset, Purpose, Seats, Setting, Settings};
use crate::play::GameKind;
use crate::prose::{capitalised, wrap};
use crate::ui::widgets::{panel, sheet, stepped};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint, Mode};

#[derive(Clone, Copy)]
enum Row {
    Start,
    Preset,
    Setting(&'static Setting),
    Watch,
}

pub struct Setup {
    cabinet: &'static dyn GameKind,
    form: Form,
    /// The computer that takes the player's seat in a watched game.
    stand_in: Difficulty,
    /// The id of this game's latest save.
    save: Option<String>,
}

impl Setup {
    pub fn new(cabinet: &'static dyn GameKind, context: &Context) -> Self {
        let mut saves = context.session.store.saves(context.session.catalog).into_iter();
        let save = saves.find(|save| save.game == cabinet.info().id).map(|save| save.id);
        Self { cabinet, form: Form::default(), stand_in: Difficulty::Weighted, save }
    }

    /// The config, with what has been chosen here laid over it.
    fn given(&self, context: &Context) -> Settings {
        let info = self.cabinet.info();
        context
            .session
            .config
            .given(info)
            .overlaid(context.choices.get(info.id).unwrap_or(&Settings::default()))
    }

    fn preset(&self, values: &Settings) -> Option<usize> {
        let holds =
            |preset: &Preset| preset.values.iter().all(|&(key, value)| values.get(key) == value);
        self.cabinet.info().presets.iter().position(holds)
    }

    fn matters(&self, setting: &Setting, values: &Settings) -> bool {
        let opponent = values.get(OPPONENT.key);
        let unordered = opponent == "none"
            || opponent == "computer" && self.cabinet.info().seats == Seats::OneAtATime;
        !(self.cabinet.implied(values).iter().any(|&(key, _)| key == setting.key)
            || setting.key == FIRST.key && unordered
            || setting.key == FRIEND.key && opponent != "human")
    }

    fn values(&self, context: &Context) -> Settings {
        self.cabinet.complete(&self.given(context))
    }

    fn rows(&self, values: &Settings) -> Vec<Row> {
        let info = self.cabinet.info();
        let preset = (!info.presets.is_empty()).then_some(Row::Preset);
        let settings = info.all_settings().into_iter().filter(|s| self.matters(s, values));
        [Row::Start]
            .into_iter()
            .chain(preset)
            .chain(settings.map(Row::Setting))
            .chain([Row::Watch])
            .collect()
    }

    fn field(&self, row: Row, values: &Settings) -> Field {
        match row {
            Row::Start => Field::other("Start", String::new(), "Play with these options"),
            Row::Preset => {
                let presets = self.cabinet.info().presets;
                let name = self.preset(values).map_or("Custom", |index| presets[index].name);
                Field::other("Preset", name.to_owned(), "A ready-made way to play")
            }
            Row::Setting(setting) => Field::of(setting, values.get(setting.key)),
            Row::Watch => {
                let players = format!("{} v {}", self.stand_in, match_config::difficulty(values));
                Field::other("Watch", players, "Watch two computers play")
            }
        }
    }

    fn fields(&self, values: &Settings) -> Vec<Field> {
        let field = |(index, row)| Field {
            set_apart: index == 1 || matches!(row, Row::Watch),
            ..self.field(row, values)
        };
        self.rows(values).into_iter().enumerate().map(field).collect()
    }

    /// Lays `pairs` over what has been chosen. Other rows may come or go with that.
    fn choose(&mut self, pairs: &[(&str, &str)], context: &mut Context) {
        let label = self.fields(&self.values(context))[self.form.focus].label;
        let choices = context.choices.entry(self.cabinet.info().id).or_default();
        *choices = std::mem::take(choices).with(pairs);
        let fields = self.fields(&self.values(context));
        self.form.focus = fields.iter().position(|field| field.label == label).unwrap_or(0);
    }

    fn step_preset(&mut self, step: isize, context: &mut Context) {
        let presets = self.cabinet.info().presets;
        let now = self.preset(&self.values(context));
        let next = now.map_or(0, |index| stepped(index, step, presets.len()));
        self.choose(presets[next].values, context);
    }

    fn start(&mut self, watch: bool, context: &mut Context) -> Transition {
        if let Err(error) = self.rules(context) {
            self.form.error = Some(error);
            context.refused = true;
            return Transition::Stay;
        }
        let given = self.given(context);
        let mut terms = context.session.terms(self.cabinet, &given);
        if watch {
            terms.players = vec![Player::Computer(terms.difficulty()); 2];
            terms.players[terms.host.index()] = Player::Computer(self.stand_in);
            terms.purpose = Purpose::Practice;
        }
        let table = context.session.start(self.cabinet, terms);
        context.play(table, Transition::Replace)
    }

    fn rules(&self, context: &Context) -> Result<String, String> {
        self.cabinet
            .rules(&self.given(context))
            .map_err(|invalid| format!("{}.", capitalised(&invalid.to_string())))
    }

    fn draw_rules(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (text, ink) = match self.rules(context) {
            Ok(rules) => (rules, Ink::TEXT),
            Err(error) => (error, Ink::BAD.bold()),
        };
        let mut about = area.at_most(80, area.h);
        let lines = wrap(&text, about.w as usize).len() as i32;
        let margin = 1 + about.h / 24;
        let picture = (about.h - lines - 3 * margin).min(about.w / 2 - 1);
        if picture >= 5 {
            about = about.at_most(about.w, picture + margin + lines);
            self.cabinet.picture(canvas, about.cut_top(picture).square());
            about.cut_top(margin);
        }
        canvas.paragraph(&mut about.at_most(about.w, lines), &text, ink);
    }
}

impl Screen for Setup {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let info = self.cabinet.info();
        let fields = self.fields(&self.values(context));
        canvas.accent = self.cabinet.hue();
        let mut page = sheet(canvas, area, info.title, info.blurb);
        self.form.draw_note(canvas, page.cut_bottom(2).inset(1, 0), &fields);
        if page.w >= 70 {
            let rules = panel(canvas, page.cut_right(page.w - (page.w * 2 / 5).max(44)), "Rules");
            self.draw_rules(canvas, rules, context);
        }
        let options = panel(canvas, page, "Options");
        self.form.draw(canvas, options.at_most(48, options.h), &fields);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let (Input::Action(Action::Continue), Some(id)) = (input, &self.save) {
            let session = &mut context.session;
            return match session.store.unfinished(self.cabinet.info().id, id, session.catalog) {
                Some(table) => context.play(Ok(table), Transition::Replace),
                None => Transition::Stay,
            };
        }
        let values = self.values(context);
        let edit = self.form.handle(input, &self.fields(&values));
        match (edit, self.rows(&values)[self.form.focus]) {
            (Edit::Back, _) => return Transition::Close,
            (Edit::Choose, Row::Preset) if *input != Input::CHOOSE => self.step_preset(1, context),
            (Edit::Choose, row) => return self.start(matches!(row, Row::Watch), context),
            (Edit::Set(setting, value), _) => self.choose(&[(setting.key, &value)], context),
            (Edit::Step(step), Row::Preset) => self.step_preset(step, context),
            (Edit::Step(step), Row::Watch) => {
                let all = Difficulty::ALL;
                self.stand_in = all[stepped(self.stand_in as usize, step, all.len())];
            }
            (Edit::Step(_) | Edit::Nothing, _) => {}
        }
        Transition::Stay
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let values = self.values(context);
        let watch = matches!(self.rows(&values)[self.form.focus], Row::Watch);
        let mut keys = self.form.keys(&self.fields(&values), if watch { "watch" } else { "start" });
        if self.save.is_some() {
            keys.insert(1, KeyHint::Bound(&[Action::Continue], "continue last game"));
        }
        keys
    }

    fn help(&self, context: &Context) -> Option<Topic> {
        let rules = self.rules(context).unwrap_or_else(|error| error);
        let text = format!(
            "{rules}\n\nNumbers can be typed. Options chosen here last until you quit; Settings keeps them."
        );
        Some(Topic::of_game(self.cabinet, text))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }
}
