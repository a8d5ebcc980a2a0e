//! The options that have been chosen for a game, and the fields that show them.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::app::context::Context;
use crate::app::screens::form::{Field, Form};
use crate::error::Error;
use crate::game::{
    DIFFICULTY, Difficulty, FIRST, FRIEND, Opponent, Setting, SettingKind, Settings,
};
use crate::play::{GameKind, Ladder, Step, Variant};
use crate::prose::capitalised;
use crate::stop::Stop;
use crate::storage::{Counts, Save};
use crate::words::reading::Directives;
use crate::words::{CATEGORY, KeptList, LANGUAGE, LEVEL, ListChoice, WORDS, WordList};

/// The setting of the word list, in a field that shows a kept list's name in place of a path.
const LIST_BY_NAME: Setting = Setting { kind: SettingKind::Text { longest: usize::MAX }, ..WORDS };

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Start,
    Preset,
    /// In a game with named steps, this stands for all the settings of how well the computer plays.
    Strength,
    Setting(&'static Setting),
    /// This leads to the game with this id, which suits the player's words as this one does not.
    OtherGame(&'static str),
    Watch,
}

/// What is known of the player's own word list.
pub enum OwnList {
    NoneChosen,
    Unread,
    Read(Rc<WordList>),
    /// The sentence says why the list cannot be used.
    Unusable(String),
}

impl OwnList {
    fn of(variant: &Variant) -> Self {
        if has_own_list(variant) { Self::Unread } else { Self::NoneChosen }
    }
}

fn has_own_list(variant: &Variant) -> bool {
    variant.list.as_ref().is_some_and(ListChoice::has_own_words)
}

pub struct Setup {
    pub kind: &'static GameKind,
    /// This is the config, with what has been chosen here laid over it. The options may not fit together.
    pub variant: Variant,
    pub form: Form<Row>,
    /// The computer that takes the player's seat in a watched game.
    stand_in: Difficulty,
    /// The latest unfinished game of this kind.
    pub save: Option<Save>,
    pub own_list: OwnList,
    pub kept_lists: Vec<KeptList>,
    /// The games that suit the player's words, if this one does not.
    better_games: Vec<&'static GameKind>,
    /// The game's named steps from easy to hard, if it has any.
    pub climb: Vec<ClimbedStep>,
}

pub struct ClimbedStep {
    pub step: Step,
    pub results: Counts,
}

impl Setup {
    pub fn new(kind: &'static GameKind, context: &mut Context) -> Self {
        context.recall_step(kind);
        let records = context.session.storage.records();
        let with_results =
            |step: Step| ClimbedStep { results: step.results(&records, kind.info.id), step };
        let variant = kind.game.fill_in(&context.given(kind));
        let stand_in = Difficulty::Weighted;
        let mut setup = Self {
            kind,
            form: Form::new(fields(kind, &variant, stand_in)),
            stand_in,
            save: context.session.saves().into_iter().find(|save| save.game == kind.info.id),
            own_list: OwnList::of(&variant),
            kept_lists: if variant.list.is_some() {
                context.session.library().all()
            } else {
                Vec::new()
            },
            better_games: Vec::new(),
            climb: Ladder::named_steps(kind).into_iter().map(with_results).collect(),
            variant,
        };
        setup.update_fields();
        setup
    }

    /// Lays `changes` over what has been chosen. Other rows may come or go with that.
    pub fn choose(&mut self, changes: &Settings, context: &mut Context) {
        context.choose(self.kind, changes);
        self.take_up_choices(context);
    }

    pub fn choose_list(&mut self, path: &Path, context: &mut Context) {
        context.choose_list(self.kind, path);
        self.take_up_choices(context);
    }

    pub fn take_up_choices(&mut self, context: &Context) {
        self.variant = self.kind.game.fill_in(&context.given(self.kind));
        self.own_list = OwnList::of(&self.variant);
        self.update_fields();
    }

    /// The file of the player's own list. It is empty if none is chosen.
    pub fn list_path(&self) -> PathBuf {
        self.variant.settings.text(&WORDS).into()
    }

    /// Reads the player's word list, to show what it holds.
    pub fn read_own_list(&mut self, context: &mut Context, stop: &Stop) {
        let result = context.session.read_list(self.kind, &mut self.variant, stop);
        let list = self.variant.list.as_ref().and_then(|choice| choice.loaded.clone());
        self.better_games = match (&list, &self.variant.objection) {
            (Some(list), Some(_)) => context.session.catalog.games_for(list),
            _ => Vec::new(),
        };
        self.own_list = match result {
            Ok(()) => list.map_or(OwnList::NoneChosen, OwnList::Read),
            Err(Error::Stopped(_)) => OwnList::Unread,
            Err(problem) => OwnList::Unusable(capitalised(&problem.to_string())),
        };
        self.update_fields();
    }

    fn update_fields(&mut self) {
        let mut fields = fields(self.kind, &self.variant, self.stand_in);
        if let Some(field) = fields.iter_mut().find(|field| field.id == Row::Setting(&WORDS)) {
            field.help = "Enter lets you type, paste or import a list of your own words".to_owned();
            if let Some(kept) = self.kept_lists.iter().find(|kept| kept.path == self.list_path()) {
                field.setting = Some(&LIST_BY_NAME);
                field.value.clone_from(&kept.name);
            }
        }
        if has_own_list(&self.variant) {
            for other in self.better_games.iter().rev() {
                let help = "Play these words in a game that suits them";
                fields.insert(
                    1,
                    Field::other(
                        Row::OtherGame(other.info.id),
                        other.info.title,
                        String::new(),
                        help,
                    ),
                );
            }
        }
        self.form.set_fields(fields);
    }

    /// The index of the named step that the options are on, if they are on one.
    pub fn step_index(&self) -> Option<usize> {
        self.climb.iter().position(|climbed| self.variant.settings.includes(&climbed.step.changes))
    }

    pub fn stand_in(&self) -> Difficulty {
        self.stand_in
    }

    pub fn set_stand_in(&mut self, stand_in: Difficulty) {
        self.stand_in = stand_in;
        self.update_fields();
    }

    /// A sentence that says why the options do not fit together, if they do not.
    pub fn problem(&self) -> Option<String> {
        let problem = self.kind.game.check(&self.variant.settings).err()?;
        Some(format!("{}.", capitalised(&problem.to_string())))
    }
}

/// The index of the preset that the options are, if they are one.
pub fn preset_index(kind: &GameKind, variant: &Variant) -> Option<usize> {
    let mut presets = kind.info.presets.iter();
    presets.position(|preset| variant.settings.includes(&kind.info.read(preset.values)))
}

fn fields(kind: &GameKind, variant: &Variant, stand_in: Difficulty) -> Vec<Field<Row>> {
    // Alone, a lower difficulty makes nothing easier, so the help says what does.
    let advice = match variant.solo_setting() {
        Some(setting) => format!(". To make the game easier, change {}.", setting.label),
        None => String::new(),
    };
    let start_help = format!("Play with these options{advice}");
    let mut fields = vec![Field::other(Row::Start, "Start", String::new(), &start_help)];

    let strength_of =
        |difficulty: Difficulty| match Ladder::named_step_at(kind, &variant.settings, difficulty) {
            Some(step) => step.name,
            None => difficulty.to_string(),
        };
    if has_named_steps(kind) {
        if variant.players.opponent == Opponent::Computer {
            let strength = strength_of(variant.players.difficulty);
            fields.push(Field::other(Row::Strength, "Strength", strength, DIFFICULTY.help));
        }
    } else if !kind.info.presets.is_empty() {
        let preset = preset_index(kind, variant).map(|index| &kind.info.presets[index]);
        let name = preset.map_or("Custom", |preset| preset.name).to_owned();
        fields.push(Field::other(Row::Preset, "Game", name, "A ready-made way to play"));
    }
    for setting in kind.info.all_settings() {
        if !is_open_to_choice(setting, kind, variant) {
            continue;
        }
        let mut field = Field::of_setting(Row::Setting(setting), setting, &variant.settings);
        if *setting == DIFFICULTY && variant.solo_setting().is_some() {
            field.help = format!("Of the computer that your result is compared with{advice}");
        }
        fields.push(field);
    }
    let players =
        format!("{} v {}", strength_of(stand_in), strength_of(variant.players.difficulty));
    let watch = Field::other(Row::Watch, "Watch", players, "Watch two computers play");
    fields.push(Field { is_set_apart: true, ..watch });

    // The Start button stands apart from the options that follow it.
    fields[1].is_set_apart = true;
    fields
}

fn has_named_steps(kind: &GameKind) -> bool {
    !kind.info.named_steps().is_empty()
}

/// A setting is hidden if the others leave no choice about it, or if it would have no effect. One that
/// does not fit the others is always shown, so that it can be mended.
fn is_open_to_choice(setting: &Setting, kind: &GameKind, variant: &Variant) -> bool {
    let opponent = variant.players.opponent;
    let is_at_fault =
        kind.game.check(&variant.settings).is_err_and(|error| error.key == setting.key);
    if variant.implied.get(setting).is_some() {
        false
    } else if is_at_fault {
        true
    } else if *setting == FIRST {
        kind.info.seats.has_order(opponent)
    } else if *setting == FRIEND {
        opponent == Opponent::Human
    } else if *setting == DIFFICULTY {
        opponent != Opponent::Human && !has_named_steps(kind)
    } else if kind.weighted_settings.contains(setting) {
        let is_weighted =
            opponent == Opponent::Computer && variant.players.difficulty == Difficulty::Weighted;
        is_weighted && !has_named_steps(kind)
    } else if *setting == LANGUAGE {
        Directives::of_file(Path::new(&variant.settings.text(&WORDS))).language.is_none()
    } else if *setting == CATEGORY {
        !has_own_list(variant)
    } else if *setting == LEVEL {
        variant.steps.is_some()
    } else {
        true
    }
}
