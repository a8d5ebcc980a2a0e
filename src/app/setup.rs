//! A game's options, filled in from the config. Enter alone starts.

use super::Context;
use super::form::{Edit, Field, Form};
use super::screen::{Screen, Topic, Transition};
use crate::arcade::Cabinet;
use crate::engine::terms::{self, FIRST, FRIEND, OPPONENT};
use crate::engine::{Difficulty, Player, Preset, Purpose, Seats, Setting, Values};
use crate::prose::{capitalised, wrap};
use crate::tui::widgets::{panel, sheet, stepped};
use crate::tui::{Action, Area, Canvas, Ink, Input, KeyHint, Mode};

/// The labels of the rows that are not settings.
const START: &str = "Start";
const PRESET: &str = "Preset";
const WATCH: &str = "Watch";

pub struct Setup {
    cabinet: &'static dyn Cabinet,
    form: Form,
    /// The computer that takes the player's seat in a watched game.
    stand_in: Difficulty,
    /// The id of this game's latest save.
    save: Option<String>,
}

impl Setup {
    pub fn new(cabinet: &'static dyn Cabinet, context: &Context) -> Self {
        let mut saves = context.sitting.store.saves(context.sitting.catalog).into_iter();
        let save = saves.find(|save| save.game == cabinet.info().id).map(|save| save.id);
        Self { cabinet, form: Form::default(), stand_in: Difficulty::Weighted, save }
    }

    /// The config, with what has been chosen here laid over it.
    fn given(&self, context: &Context) -> Values {
        let info = self.cabinet.info();
        context
            .sitting
            .config
            .given(info)
            .overlaid(context.choices.get(info.id).unwrap_or(&Values::default()))
    }

    fn preset(&self, values: &Values) -> Option<usize> {
        let holds =
            |preset: &Preset| preset.values.iter().all(|&(key, value)| values.get(key) == value);
        self.cabinet.info().presets.iter().position(holds)
    }

    fn matters(&self, setting: &Setting, values: &Values) -> bool {
        let opponent = values.get(OPPONENT.key);
        let unordered = opponent == "none"
            || opponent == "computer" && self.cabinet.info().seats == Seats::OneAtATime;
        !(self.cabinet.implied(values).iter().any(|&(key, _)| key == setting.key)
            || setting.key == FIRST.key && unordered
            || setting.key == FRIEND.key && opponent != "human")
    }

    fn fields(&self, context: &Context) -> Vec<Field> {
        let (info, values) = (self.cabinet.info(), self.cabinet.complete(&self.given(context)));
        let field =
            |label, value: String, help| Field { group: "", label, value, help, setting: None };
        let mut fields = vec![field(START, String::new(), "Play with the options below")];
        if !info.presets.is_empty() {
            let name = self.preset(&values).map_or("Custom", |index| info.presets[index].name);
            fields.push(field(PRESET, name.to_owned(), "A ready-made way to play"));
        }
        let settings =
            info.all_settings().into_iter().filter(|setting| self.matters(setting, &values));
        fields.extend(settings.map(|setting| Field::of(setting, values.get(setting.key))));
        fields.push(field(
            WATCH,
            format!("{} v {}", self.stand_in, terms::difficulty(&values)),
            "Watch two computers play",
        ));
        fields
    }

    fn start(&self, watch: bool, context: &mut Context) -> Transition {
        let given = self.given(context);
        let mut terms = context.sitting.terms(self.cabinet, &given);
        if watch {
            terms.players = vec![Player::Computer(terms.difficulty()); 2];
            terms.players[terms.host.index()] = Player::Computer(self.stand_in);
            terms.purpose = Purpose::Practice;
        }
        let table = context.sitting.start(self.cabinet, terms);
        context.play(table, Transition::Replace)
    }

    fn rules(&self, context: &Context) -> Result<String, String> {
        self.cabinet
            .rules(&self.given(context))
            .map_err(|invalid| format!("{}.", capitalised(&invalid.to_string())))
    }
}

impl Screen for Setup {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (info, fields) = (self.cabinet.info(), self.fields(context));
        canvas.accent = self.cabinet.hue();

        let mut page = sheet(canvas, area, [info.title, info.blurb], (120, 30));
        self.form.draw_note(canvas, page.cut_bottom(2).inset(1, 0), &fields);
        let roomy = page.w >= 70;
        let options = panel(
            canvas,
            page.cut_left(if roomy { (page.w * 2 / 5).max(43) } else { page.w }),
            "Options",
        );
        self.form.draw(canvas, options, &fields);
        if !roomy {
            return;
        }

        let mut about = panel(canvas, page, "Rules");
        let (text, ink) = self
            .rules(context)
            .map_or_else(|error| (error, Ink::BAD.bold()), |rules| (rules, Ink::TEXT));
        let lines = wrap(&text, about.w as usize).len() as i32;
        let picture = (about.h - lines - 2).min(about.w / 3).min(15);
        about = about.at_most(about.w, lines + if picture >= 5 { picture + 1 } else { 0 });
        if picture >= 5 {
            self.cabinet.picture(canvas, about.cut_top(picture).at_most(picture * 2 + 3, picture));
            about.cut_top(1);
        }
        canvas.paragraph(&mut about, &text, ink);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (info, fields) = (self.cabinet.info(), self.fields(context));
        if let (Input::Action(Action::Continue), Some(id)) = (input, &self.save) {
            let table = context.sitting.store.unfinished(info.id, id, context.sitting.catalog);
            return table
                .map_or(Transition::Stay, |table| context.play(Ok(table), Transition::Replace));
        }
        let edit = match (self.form.handle(input, &fields), input) {
            (Edit::Choose, Input::Click(_)) if fields[self.form.focus].label == PRESET => {
                Edit::Step(1)
            }
            (edit, _) => edit,
        };
        if let (Edit::Choose, Err(error)) = (&edit, self.rules(context)) {
            (self.form.error, context.refused) = (Some(error), true);
            return Transition::Stay;
        }
        let (label, preset) = (
            fields[self.form.focus].label,
            self.preset(&self.cabinet.complete(&self.given(context))),
        );
        let choices = context.choices.entry(info.id).or_default();
        match edit {
            Edit::Choose => return self.start(label == WATCH, context),
            Edit::Back => return Transition::Close,
            Edit::Set(setting, value) => choices.set(setting.key, value),
            Edit::Step(step) if label == PRESET => {
                let next = preset.map_or(0, |index| stepped(index, step, info.presets.len()));
                *choices = std::mem::take(choices).with(info.presets[next].values);
            }
            Edit::Step(step) if label == WATCH => {
                self.stand_in = Difficulty::ALL[stepped(self.stand_in as usize, step, 3)]
            }
            Edit::Step(_) | Edit::Nothing => {}
        }
        self.form.focus =
            self.fields(context).iter().position(|field| field.label == label).unwrap_or(0);
        Transition::Stay
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let fields = self.fields(context);
        let mut keys = self
            .form
            .keys(&fields, if fields[self.form.focus].label == WATCH { "watch" } else { "start" });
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
        Some(Topic { title: self.cabinet.info().title, hue: self.cabinet.hue(), text })
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }
}
