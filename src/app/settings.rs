//! Every setting in one list. A change shows at once, and is written to the config file.

use std::path::Path;

use super::Context;
use super::form::{Edit, Field, Form};
use super::screen::{Screen, Topic, Transition};
use crate::config::{COACH, GENERAL};
use crate::game::match_config::DIFFICULTY;
use crate::game::{Setting, SettingKind};
use crate::play::GameKind;
use crate::ui::widgets::{panel, sheet};
use crate::ui::{Area, Canvas, Hue, Ink, Input, KeyHint, Mode};

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
    /// Why the last change could not be written, if it could not.
    unsaved: Option<String>,
}

/// The game that a field belongs to; `None` for a general one.
type Owner = Option<&'static dyn GameKind>;

fn fields(context: &Context) -> (Vec<Owner>, Vec<Field>) {
    let config = &context.session.config;
    let general = GENERAL.map(|setting| {
        (None, Field { group: "General", ..Field::of(setting, config.get(setting)) })
    });
    let of_game = |cabinet: &'static dyn GameKind| {
        let info = cabinet.info();
        let given = config.table(Some(cabinet.info()));
        let mut settings = info.table_settings();
        settings.extend(given.has(DIFFICULTY.key).then_some(&DIFFICULTY));
        let values = given.filled(&settings);
        settings.into_iter().enumerate().map(move |(index, setting)| {
            let field = Field::of(setting, values.get(setting.key));
            (Some(cabinet), Field { group: info.title, set_apart: index == 0, ..field })
        })
    };
    general.into_iter().chain(context.session.catalog.iter().flat_map(of_game)).unzip()
}

/// The config file's path in at most `width` characters. Its end tells more than its start.
fn file_name(context: &Context, width: usize) -> String {
    let Some(path) = &context.session.config.path else { return "no file".to_owned() };
    let path = path.display().to_string();
    match path.chars().count().saturating_sub(width) {
        0 => path,
        excess => format!("…{}", path.chars().skip(excess + 1).collect::<String>()),
    }
}

impl SettingsScreen {
    /// Refuses a value with which the arcade would not start next time.
    fn change(
        &mut self,
        owner: Owner,
        setting: &'static Setting,
        value: &str,
        context: &mut Context,
    ) {
        let config = &mut context.session.config;
        let info = owner.map(|cabinet| cabinet.info());
        let clash = owner.and_then(|cabinet| {
            cabinet.check(&config.table(info).with(&[(setting.key, value)])).err()
        });
        let missing = matches!(setting.kind, SettingKind::File)
            && !value.is_empty()
            && !Path::new(value).is_file();
        self.form.error = clash
            .map(|invalid| invalid.to_string())
            .or(missing.then(|| format!("There is no file {value}")));
        if self.form.error.is_some() {
            context.refused = true;
            return;
        }
        self.unsaved = config.change(info, setting, value).err().map(|error| error.to_string());
        if setting.key == COACH.key {
            context.coach = config.is_on(&COACH);
        }
        context.forget_choice(setting);
    }
}

/// A game's picture and a sample of each ink, in the theme as it is now.
fn draw_preview(canvas: &mut Canvas, area: Area, cabinet: &dyn GameKind) {
    let picture = (area.w / 2 - 1).min(area.h - 9);
    let mut area = area.at_most(area.w, picture + 7);
    cabinet.picture(canvas, area.cut_top(picture).square());
    area.cut_top(1);
    for (text, ink) in [
        (" In focus ", Ink::FOCUS),
        ("✓ A good move", Ink::GOOD),
        ("✗ A mistake", Ink::BAD),
        ("A quiet note", Ink::QUIET),
    ] {
        canvas.centred(area.cut_top(1), text, ink);
    }
    let mut swatches = area.row(1).centre(2 * Hue::ALL.len() as i32, 1);
    for hue in Hue::ALL {
        canvas.fill(swatches.cut_left(2), '█', Ink::hue(hue));
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (owners, fields) = fields(context);
        let mut page = sheet(canvas, area, "Settings", &file_name(context, area.w as usize - 15));
        let mut note = page.cut_bottom(2).inset(1, 0);
        match self.unsaved.as_ref().filter(|_| self.form.error.is_none()) {
            Some(why) => canvas.paragraph(
                &mut note,
                &format!("Not saved: {why}. The change holds until you quit."),
                Ink::BAD.bold(),
            ),
            None => self.form.draw_note(canvas, note, &fields),
        }
        if page.w >= 76 {
            let preview = panel(canvas, page.cut_right((page.w - 56).min(page.w / 2)), "Preview");
            draw_preview(
                canvas,
                preview,
                owners[self.form.focus].unwrap_or(context.session.catalog.0[0]),
            );
        }
        let list = panel(canvas, page, "");
        let list = list.at_most(64, list.h);
        self.form.draw(canvas, list, &fields);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (owners, fields) = fields(context);
        let edit = match self.form.handle(input, &fields) {
            Edit::Choose => self.form.step(&fields[self.form.focus], 1),
            edit => edit,
        };
        match edit {
            Edit::Back => return Transition::Close,
            Edit::Set(setting, value) => {
                self.change(owners[self.form.focus], setting, &value, context);
            }
            Edit::Choose | Edit::Step(_) | Edit::Nothing => {}
        }
        Transition::Stay
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        self.form.keys(&fields(context).1, "change")
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Each change is written at once to the file named at the top, which keeps its comments and order. \
                    Numbers can be typed. Keys are rebound in that file, under [keys].";
        Some(Topic::general("Settings", text))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }
}
