//! Every setting in one list. A change shows at once, and is written to the config file.

use std::path::Path;

use toml::Value;

use super::form::{Edit, Field, Form};
use crate::app::context::Context;
use crate::app::screen::{AfterSaving, Screen, Topic, Transition};
use crate::config::{COACH, Config, resolved};
use crate::game::{DIFFICULTY, Info, Setting, Settings};
use crate::play::GameKind;
use crate::ui::prelude::*;

const HELP: &str = "Each change is written at once to the file named at the top, which keeps its \
    comments and order. Numbers can be typed. Keys are rebound in that file, under [keys].";

/// Where a setting stands in the config file.
#[derive(Clone, Copy)]
struct Place {
    /// The setting is in this game's table. A general one has no game.
    game: Option<&'static GameKind>,
    setting: &'static Setting,
}

impl Place {
    fn table(self) -> Option<&'static Info> {
        self.game.map(|kind| kind.info)
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        let game_id = |place: &Self| place.table().map(|info| info.id);
        game_id(self) == game_id(other) && self.setting == other.setting
    }
}

pub struct SettingsScreen {
    form: Form<Place>,
    /// The settings that have been changed, and that the file does not have yet.
    unwritten: Vec<Place>,
    /// Why the last change could not be written, if it could not.
    write_failure: Option<String>,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { form: Form::new(fields(context)), unwritten: Vec::new(), write_failure: None }
    }

    fn change(&mut self, place: Place, value: Value, context: &mut Context) {
        let value = resolved(place.setting, value, Path::new(""), &context.session.library());
        let config = &mut context.session.config;
        if let Some(refusal) = refusal(config, place, &value) {
            self.form.error = Some(refusal);
            context.has_refused_input = true;
            return;
        }
        config.change(place.table(), place.setting, value);
        if *place.setting == COACH {
            context.is_coach_wanted = config.general().coach;
        }
        match place.game {
            Some(kind) if *place.setting != DIFFICULTY => {
                context.forget_choice_in(kind, place.setting)
            }
            _ => context.forget_choice(place.setting),
        }
        self.unwritten.push(place);
        self.form.set_fields(fields(context));
    }
}

fn fields(context: &Context) -> Vec<Field<Place>> {
    let config = &context.session.config;
    let mut fields = Vec::new();
    let general_values = Settings::of(config.general());
    for setting in config.general_settings() {
        let field = Field::of_setting(Place { game: None, setting }, setting, &general_values);
        fields.push(Field { group: "General", ..field });
    }
    for kind in context.session.catalog.iter() {
        let values = kind.game.fill_in(&config.table(Some(kind.info))).unimplied;
        for (index, setting) in config.table_settings(kind.info).into_iter().enumerate() {
            let field = Field::of_setting(Place { game: Some(kind), setting }, setting, &values);
            fields.push(Field { group: kind.info.title, is_set_apart: index == 0, ..field });
        }
    }
    fields
}

/// Why the arcade would not start next time with this value in the file, if it would not.
fn refusal(config: &Config, place: Place, value: &Value) -> Option<String> {
    let table = config.table(place.table()).with(&Settings::only(place.setting, value.clone()));
    if let Some(kind) = place.game
        && let Err(clash) = kind.game.check(&table)
    {
        return Some(clash.to_string());
    }
    let missing = place.setting.missing_file(value)?;
    Some(format!("There is no file {missing}, and no kept list of that name"))
}

/// The config file's path in at most `columns`.
fn shortened_path(config: &Config, columns: u16) -> String {
    match &config.path {
        Some(path) => end_of(&path.display().to_string(), columns),
        None => "no file".to_owned(),
    }
}

/// Draws a game's picture and a sample of each style, in the theme as it is now.
fn draw_preview(kind: &GameKind, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let samples = Text::from(vec![
        Line::from(Span::styled(" In focus ", FOCUS)),
        Line::from(Span::styled("✓ A good move", GOOD)),
        Line::from(Span::styled("✗ A mistake", BAD)),
        Line::from("A quiet note".dim()),
        Line::default(),
        Line::from_iter(COLORS.map(|color| "██".fg(color))),
    ]);
    let picture_height = (area.width / 2 - 2).min(area.height - 9);
    let rows = Layout::vertical([picture_height, samples.height() as u16]);
    let [picture, text] = padded(area, 1, 0).layout(&rows.spacing(1).flex(Flex::Center));
    (kind.picture)(square(picture), buf, ui);
    samples.centered().render(text, buf);
}

impl Screen for SettingsScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let path = shortened_path(&context.session.config, area.width - 15);
        let page = page("Settings", &path, area, buf, ui);
        let [body, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
        match &self.write_failure {
            Some(failure) if self.form.error.is_none() => {
                paragraph(failure, BAD.bold(), note).render(note, buf);
            }
            _ => self.form.note(padded(note, 1, 0)).render(note, buf),
        }

        let preview_width =
            if body.width >= 76 { (body.width - 56).min(body.width / 2) } else { 0 };
        let [list, preview] = body.layout(&Layout::horizontal([Fill(1), Length(preview_width)]));
        if !preview.is_empty() {
            let kind = self.form.focused().id.game.unwrap_or(&context.session.catalog.0[0]);
            draw_preview(kind, panel("Preview", preview, buf), buf, ui);
        }
        self.form.render(panel("", list, buf), buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        // There is nothing to start here, so Enter changes a value as the right arrow does.
        let edit = match self.form.handle(input) {
            Edit::Choose => self.form.step(1),
            edit => edit,
        };
        match edit {
            Edit::Back => return Transition::Close,
            Edit::Set(_, value) => self.change(self.form.focused().id, value, context),
            Edit::Choose | Edit::Step(_) | Edit::Nothing => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        self.form.keys("change")
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Settings", HELP))
    }

    fn mode(&self) -> Mode {
        self.form.mode()
    }

    fn persist(&mut self, context: &mut Context) -> AfterSaving {
        if self.unwritten.is_empty() {
            return AfterSaving::Unchanged;
        }
        self.write_failure = None;
        for place in std::mem::take(&mut self.unwritten) {
            if let Err(why) = context.session.config.write(place.table(), place.setting) {
                self.write_failure =
                    Some(format!("Not saved: {why}. The change holds until you quit."));
            }
        }
        AfterSaving::Redraw
    }
}
