//! Every setting in one list. A change shows at once, and is written to the config file.

use toml::Value;
use unicode_truncate::UnicodeTruncateStr;

use super::form::{Edit, Field, Form};
use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::config::COACH;
use crate::game::{Setting, Settings};
use crate::play::GameKind;
use crate::ui::prelude::*;

/// The game that a field belongs to; `None` for a general one.
type Owner = Option<&'static GameKind>;
type Change = (Owner, &'static Setting);

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
    /// The changes that the file does not have yet.
    unwritten: Vec<Change>,
    /// Why the last change could not be written, if it could not.
    failure: Option<String>,
}

fn fields(context: &Context) -> (Vec<Owner>, Vec<Field>) {
    let config = &context.session.config;
    let values = Settings::of(&config.general());
    let general = |setting| (None, Field { group: "General", ..Field::of(setting, &values) });
    let general = config.general_settings().into_iter().map(general);
    let of_game = |kind: &'static GameKind| {
        let (known, values) = config.section(kind, &config.table(Some(kind.info)));
        known.into_iter().enumerate().map(move |(index, setting)| {
            let field = Field::of(setting, &values);
            (Some(kind), Field { group: kind.info.title, set_apart: index == 0, ..field })
        })
    };
    general.chain(context.session.catalog.iter().flat_map(of_game)).unzip()
}

/// The config file's path in at most `columns`. Its end tells more than its start.
fn file_name(context: &Context, columns: u16) -> String {
    let path = context.session.config.path.as_ref().map(|path| path.display().to_string());
    let path = path.unwrap_or("no file".to_owned());
    let (end, _) = path.unicode_truncate_start(usize::from(columns) - 1);
    if end.len() < path.len() { format!("…{end}") } else { path }
}

impl SettingsScreen {
    /// Refuses a value with which the arcade would not start next time.
    fn change(&mut self, change: Change, value: Value, context: &mut Context) {
        let (owner, setting) = change;
        let (config, info) = (&mut context.session.config, owner.map(|kind| kind.info));
        let changed = config.table(info).with(&Settings::only(setting, value.clone()));
        let clash = owner.and_then(|kind| Some((kind.check)(&changed).err()?.to_string()));
        let missing = setting.missing_file(&value).map(|path| format!("There is no file {path}"));
        self.form.error = clash.or(missing);
        if self.form.error.is_some() {
            context.refused = true;
            return;
        }
        config.change(info, setting, value);
        self.unwritten.push(change);
        if setting.key == COACH.key {
            context.coach = config.general().coach;
        }
        context.forget_choice(setting);
    }
}

/// A game's picture and a sample of each style, in the theme as it is now.
fn draw_preview(kind: &GameKind, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let samples = [(" In focus ", FOCUS), ("✓ A good move", GOOD), ("✗ A mistake", BAD)];
    let mut lines = Text::from_iter(samples.map(|(text, style)| Span::styled(text, style)));
    let swatches = Line::from_iter(COLORS.map(|color| "██".fg(color)));
    lines.extend(["A quiet note".dim().into(), Line::default(), swatches]);
    let height = (area.width / 2 - 2).min(area.height - 9);
    let rows = Layout::vertical([height, 6]).spacing(1).flex(Flex::Center);
    let [picture, text] = padded(area, 1, 0).layout(&rows);
    (kind.picture)(square(picture), buf, ui);
    lines.centered().render(text, buf);
}

impl Screen for SettingsScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let (owners, fields) = fields(context);
        let page = page("Settings", &file_name(context, area.width - 15), area, buf, ui);
        let [page, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
        match self.failure.as_ref().filter(|_| self.form.error.is_none()) {
            Some(why) => paragraph(why, BAD.bold(), note),
            None => self.form.note(&fields, padded(note, 1, 0)),
        }
        .render(note, buf);
        let preview_width =
            if page.width >= 76 { (page.width - 56).min(page.width / 2) } else { 0 };
        let [list, preview] = page.layout(&Layout::horizontal([Fill(1), Length(preview_width)]));
        if !preview.is_empty() {
            let kind = owners[self.form.focus].unwrap_or(&context.session.catalog.0[0]);
            draw_preview(kind, panel("Preview", preview, buf), buf, ui);
        }
        self.form.render(&fields, panel("", list, buf), buf, ui);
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
                self.change((owners[self.form.focus], setting), value, context)
            }
            Edit::Choose | Edit::Step(_) | Edit::Nothing => {}
        }
        Transition::Stay
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        self.form.keys(&fields(context).1, "change")
    }

    fn help(&self) -> Option<Topic> {
        let text = "Each change is written at once to the file named at the top, which keeps its comments and order. \
                    Numbers can be typed. Keys are rebound in that file, under [keys].";
        Some(Topic::general("Settings", text))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }

    fn persist(&mut self, context: &mut Context) -> Option<Transition> {
        let changes = std::mem::take(&mut self.unwritten);
        changes.first()?;
        let write = |(owner, setting): Change| {
            context.session.config.write(owner.map(|kind| kind.info), setting)
        };
        let explain = |why| format!("Not saved: {why}. The change holds until you quit.");
        self.failure = changes.into_iter().try_for_each(write).err().map(explain);
        Some(Transition::Stay)
    }
}
