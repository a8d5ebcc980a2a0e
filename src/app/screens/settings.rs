//! Every setting in one list. A change shows at once, and is written to the config file.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use unicode_truncate::UnicodeTruncateStr;

use super::form::{Edit, Field, Form};
use crate::app::context::Context;
use crate::app::screen::{Screen, Topic, Transition};
use crate::config::{COACH, GENERAL};
use crate::game::{Setting, Settings};
use crate::play::GameKind;
use crate::ui::style::{BAD, COLORS, FOCUS, GOOD, QUIET, TEXT};
use crate::ui::widgets::{centered, page, panel, paragraph};
use crate::ui::{Input, KeyHint, Mode, Ui, padded, square};

/// The game that a field belongs to; `None` for a general one.
type Owner = Option<&'static GameKind>;

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
    /// The changes that the file does not have yet.
    unwritten: Vec<(Owner, &'static Setting)>,
    /// Why the last change could not be written, if it could not.
    failure: Option<String>,
}

fn fields(context: &Context) -> (Vec<Owner>, Vec<Field>) {
    let config = &context.session.config;
    let values = Settings::of(&config.general());
    let general =
        GENERAL.map(|setting| (None, Field { group: "General", ..Field::of(setting, &values) }));
    let of_game = |kind: &'static GameKind| {
        let (known, values) = config.section(kind, &config.table(Some(kind.info)));
        known.into_iter().enumerate().map(move |(index, setting)| {
            (
                Some(kind),
                Field {
                    group: kind.info.title,
                    set_apart: index == 0,
                    ..Field::of(setting, &values)
                },
            )
        })
    };
    general.into_iter().chain(context.session.catalog.iter().flat_map(of_game)).unzip()
}

/// The config file's path in at most `columns`. Its end tells more than its start.
fn file_name(context: &Context, columns: u16) -> String {
    let path = context
        .session
        .config
        .path
        .as_ref()
        .map_or("no file".to_owned(), |path| path.display().to_string());
    let (end, _) = path.unicode_truncate_start(usize::from(columns) - 1);
    if end.len() < path.len() { format!("…{end}") } else { path }
}

impl SettingsScreen {
    /// Refuses a value with which the arcade would not start next time.
    fn change(
        &mut self,
        owner: Owner,
        setting: &'static Setting,
        value: toml::Value,
        context: &mut Context,
    ) {
        let (config, info) = (&mut context.session.config, owner.map(|kind| kind.info));
        let changed = config.table(info).with(&Settings::only(setting, value.clone()));
        let clash =
            owner.and_then(|kind| kind.complete(&changed).err()).map(|error| error.to_string());
        self.form.error =
            clash.or(setting.missing_file(&value).map(|path| format!("There is no file {path}")));
        if self.form.error.is_some() {
            context.refused = true;
            return;
        }
        config.change(info, setting, value);
        self.unwritten.push((owner, setting));
        if setting.key == COACH.key {
            context.coach = config.general().coach;
        }
        context.forget_choice(setting);
    }
}

/// A game's picture and a sample of each style, in the theme as it is now.
fn draw_preview(kind: &GameKind, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let samples = [
        (" In focus ", FOCUS),
        ("✓ A good move", GOOD),
        ("✗ A mistake", BAD),
        ("A quiet note", QUIET),
        ("", TEXT),
    ];
    let swatches =
        Line::from_iter(COLORS.map(|color| Span::styled("██", TEXT.fg(color)))).centered();
    let height = (area.width / 2 - 2).min(area.height - 9);
    let [picture, text] =
        padded(area, 1, 0).layout(&Layout::vertical([height, 6]).spacing(1).flex(Flex::Center));
    (kind.picture)(square(picture), buf, ui);
    Text::from_iter(
        samples.map(|(text, style)| centered(text, style)).into_iter().chain([swatches]),
    )
    .render(text, buf);
}

impl Screen for SettingsScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let (owners, fields) = fields(context);
        let page = page("Settings", &file_name(context, area.width - 15), area, buf, ui);
        let [page, note] = page.layout(&Layout::vertical([Fill(1), Length(2)]));
        match self.failure.as_ref().filter(|_| self.form.error.is_none()) {
            Some(why) => paragraph(
                &format!("Not saved: {why}. The change holds until you quit."),
                BAD.bold(),
                note,
            ),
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
        self.form.render(&fields, 64, panel("", list, buf), buf, ui);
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
                self.change(owners[self.form.focus], setting, value, context)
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

    fn persist(&mut self, context: &mut Context) -> Option<Transition> {
        self.unwritten
            .dedup_by_key(|(owner, setting)| (owner.map(|kind| kind.info.id), setting.key));
        let mut changes = std::mem::take(&mut self.unwritten).into_iter().peekable();
        changes.peek()?;
        let written = changes.try_for_each(|(owner, setting)| {
            context.session.config.write(owner.map(|kind| kind.info), setting)
        });
        self.failure = written.err().map(|error| error.to_string());
        Some(Transition::Stay)
    }
}
