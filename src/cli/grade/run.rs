//! Grades each bot that the command line names, and hands the grades on.

use indicatif::{ProgressBar, ProgressStyle};

use super::feedback::FeedbackFolder;
use super::output::Output;
use super::{as_data, class_table, in_words};
use crate::app::Route;
use crate::arena::exam::{ExamOptions, Grade};
use crate::arena::{Contestant, Cores};
use crate::bot::Bot;
use crate::cli::arguments::GradeOptions;
use crate::cli::entrants::{
    Entrant, create_output_folder, entrants, jobs, refuse_output_among_work,
};
use crate::cli::invocation::Invocation;
use crate::cli::play::full_screen;
use crate::cli::spreadsheet;
use crate::error::{Error, Result, bail};
use crate::game::{Chance, Info, Player, Seat, Settings};
use crate::play::purposes::watched;
use crate::play::{AnyBoardGame, Examiner, GameKind, Match, Variant};
use crate::prose::list;

/// The progress bar has this many steps for each bot.
const STEPS: usize = 1000;

struct Graded {
    label: String,
    /// The bot's name in a game.
    name: String,
    grade: Grade,
}

/// What every job needs to grade a bot.
struct Grader<'a> {
    kind: &'static GameKind,
    board_game: &'static dyn AnyBoardGame,
    given: &'a Settings,
    options: ExamOptions,
    bar: &'a ProgressBar,
}

/// A job proves the positions once, and again only for a contestant that changes the settings.
struct PreparedExam {
    changes: Settings,
    examiner: Box<dyn Examiner>,
}

pub fn run(invocation: &Invocation, options: &GradeOptions) -> Result<()> {
    let config = invocation.config()?;
    let kind = invocation.kind()?;
    let given = invocation.given(&config)?;
    let board_game = invocation.board_game()?;
    let variant = kind.variant(&given)?;
    let bot_options = invocation.prepare_for_bots(options.bots, &variant)?;
    let entrants = entrants(invocation, &options.class, &variant, bot_options)?;
    check_number_of_bots(entrants.len(), options, kind.info)?;
    let mut feedback = None;
    if let Some(folder) = &options.feedback {
        create_output_folder("--feedback", folder, &options.class, &entrants)?;
        feedback = Some(FeedbackFolder::new(folder));
    }
    if let Some(file) = &options.output {
        refuse_output_among_work("--output", file, &options.class, &entrants)?;
    }
    let mut output = Output::to(options.output.as_deref(), options.csv)?;
    let jobs = jobs(&options.class);

    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").map_err(Error::input)?;
    let bar = invocation.progress_bar(&config, (entrants.len() * STEPS) as u64).with_style(style);
    let seed = invocation.seed.unwrap_or(Chance::USUAL_SEED);
    let exam_options = ExamOptions { seed, games: options.games as usize };
    let grader = Grader { kind, board_game, given: &given, options: exam_options, bar: &bar };
    let table = class_table::Table::new(entrants.iter().map(|entrant| entrant.label.as_str()));

    let mut all_graded: Vec<Graded> = Vec::new();
    let work = |entrant, exam: &mut _, cores: &_| grader.grade(entrant, exam, cores);
    let result = jobs.run(entrants, work, |graded| {
        let Graded { label, grade, .. } = &graded;
        if let Some(feedback) = &mut feedback {
            feedback.write(label, &in_words::report(label, kind.info, grade))?;
        }
        let text = as_printed(&graded, all_graded.is_empty(), options, kind.info, &table)?;
        bar.suspend(|| output.say(text))?;
        all_graded.push(graded);
        Ok(())
    });
    bar.finish_and_clear();
    result?;

    if is_table(options) {
        let scores: Vec<u32> = all_graded.iter().map(|graded| graded.grade.score.total()).collect();
        output.say(class_table::footer(scores, options.feedback.as_deref()))?;
    }
    if options.review
        && let Some(game) = shortest_loss(&all_graded[0], kind, &variant)?
    {
        full_screen(invocation.session()?, Some(Route::Review(game.into())))?;
    }
    check_scores(&all_graded, options.min_score.unwrap_or(0))
}

fn check_number_of_bots(bots: usize, options: &GradeOptions, info: &Info) -> Result<()> {
    if bots == 0 {
        bail!("name a bot, as in `parlour grade {} mine.py`, or give --class DIR", info.id);
    }
    if options.review && bots > 1 {
        bail!("--review opens one game, so give it one bot");
    }
    if options.gradescope && bots > 1 {
        bail!("--gradescope prints one student's results, so give it one bot");
    }
    Ok(())
}

impl Grader<'_> {
    fn grade(
        &self,
        Entrant { label, contestant }: Entrant,
        prepared: &mut Option<PreparedExam>,
        cores: &Cores,
    ) -> Result<Graded> {
        let Contestant { name, player, changes } = contestant;
        let exam = match prepared {
            Some(exam) if exam.changes == changes => exam,
            _ => prepared.insert(cores.beside_others(|| self.prepare(changes))?),
        };

        self.bar.set_message(name.clone());
        let mut steps_shown = 0;
        let grade = exam.examiner.grade(&player, cores, &mut |done, total| {
            let steps = STEPS * done / total;
            self.bar.inc((steps - steps_shown) as u64);
            steps_shown = steps;
        });
        self.bar.inc((STEPS - steps_shown) as u64);
        Ok(Graded { label, name, grade })
    }

    fn prepare(&self, changes: Settings) -> Result<PreparedExam> {
        let variant = self.kind.variant(&self.given.clone().with(&changes))?;
        self.bar.set_message("Proving positions");
        let examiner = self.board_game.examiner(&variant, self.options, &mut |done, _| {
            self.bar.set_message(format!("Proving positions ({done})"));
        })?;
        Ok(PreparedExam { changes, examiner })
    }
}

/// A class has one line for each student, unless data is asked for.
fn is_table(options: &GradeOptions) -> bool {
    options.class.class.is_some() && !(options.csv || options.json.wanted || options.gradescope)
}

fn as_printed(
    Graded { label, grade, .. }: &Graded,
    is_first: bool,
    options: &GradeOptions,
    info: &Info,
    table: &class_table::Table,
) -> Result<String> {
    let mut lines = Vec::new();
    if options.csv {
        if is_first {
            lines.push(as_data::CSV_HEADER.to_owned());
        }
        lines.push(spreadsheet::row(&as_data::json(label, grade))?);
    } else if options.json.wanted {
        lines.push(as_data::json(label, grade).to_string());
    } else if options.gradescope {
        lines.push(as_data::gradescope(grade, &in_words::report(label, info, grade)).to_string());
    } else if is_table(options) {
        if is_first {
            lines.push(table.heading(grade));
        }
        lines.push(table.row(label, grade));
    } else {
        if !is_first {
            lines.push(String::new());
        }
        lines.push(in_words::report(label, info, grade));
    }
    Ok(lines.join("\n"))
}

fn check_scores(all_graded: &[Graded], least: u32) -> Result<()> {
    let mut short = Vec::new();
    for Graded { label, grade, .. } in all_graded {
        if grade.score.total() < least {
            short.push(format!("{label} ({})", grade.score.total()));
        }
    }
    if short.is_empty() {
        return Ok(());
    }
    Err(Error::FellShort(format!("{} scored less than {least}", list(short, "and"))))
}

/// The shortest game that beats a bot, as a match between two names that have no programs.
fn shortest_loss(
    graded: &Graded,
    kind: &'static GameKind,
    variant: &Variant,
) -> Result<Option<Match>> {
    let Some((seat, moves)) = graded.grade.beaten_by.shortest() else { return Ok(None) };
    let bot = Player::Bot(Bot::from(graded.name.clone()));
    let challenger = Player::Bot(Bot::from("Challenger".to_owned()));
    let players = if seat == Seat::First { [bot, challenger] } else { [challenger, bot] };
    watched::replay(kind, variant.clone(), players, moves).map(Some)
}
