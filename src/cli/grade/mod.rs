//! `parlour grade`: a report on each bot, for a person, a program or a spreadsheet.

mod as_data;
mod in_words;

use indicatif::ProgressStyle;

use super::arguments::GradeOptions;
use super::console::say;
use super::invocation::Invocation;
use super::play::full_screen;
use crate::app::Route;
use crate::arena::{Contestant, Grade};
use crate::bot::Bot;
use crate::error::{Error, Result, bail};
use crate::game::{Player, Seat};
use crate::play::purposes::watched;
use crate::play::{GameKind, Match, Variant};

/// Without a seed, every run and every bot still get the same sample of positions.
const USUAL_SEED: u64 = 1;

pub fn run(invocation: &Invocation, options: GradeOptions) -> Result<()> {
    let config = invocation.config()?;
    let kind = invocation.kind()?;
    let given = invocation.given(&config)?;
    let board_game = invocation.board_game()?;
    let variant = kind.variant(&given)?;
    let bots = invocation.flags.bots();
    if options.review && bots.len() > 1 {
        bail!("--review opens one game, so give it one bot");
    }

    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").map_err(Error::input)?;
    let bar =
        invocation.progress_bar(&config, 0).with_style(style).with_message("Proving positions");
    let progress = &mut |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let mut examiner =
        board_game.examiner(&variant, invocation.seed.unwrap_or(USUAL_SEED), progress)?;
    if options.csv {
        bar.suspend(|| say(as_data::CSV_HEADER))?;
    }

    let mut game_to_review = None;
    for (index, bot) in bots.iter().enumerate() {
        let contestant = Contestant::parse(bot, kind.info, options.move_time.limit);
        bar.set_message(format!("{} ({} of {})", contestant.name, index + 1, bots.len()));
        let grade = examiner.grade(&contestant.player, progress);
        let report = if options.csv {
            as_data::csv_row(bot, &grade)?
        } else if options.json.wanted {
            as_data::json(bot, &grade).to_string()
        } else {
            let is_last = index + 1 == bots.len();
            in_words::report(bot, kind.info, &grade) + if is_last { "" } else { "\n" }
        };
        bar.suspend(|| say(report))?;
        if options.review {
            game_to_review = shortest_loss(&contestant.name, kind, &variant, &grade)?;
        }
    }
    bar.finish_and_clear();

    match game_to_review {
        Some(game) => full_screen(invocation.session()?, Some(Route::Review(game.into()))),
        None => Ok(()),
    }
}

/// The shortest game that beats a bot, as a match between two names that have no programs.
fn shortest_loss(
    name: &str,
    kind: &'static GameKind,
    variant: &Variant,
    grade: &Grade,
) -> Result<Option<Match>> {
    let Some((seat, moves)) = grade.beaten_by.shortest() else { return Ok(None) };
    let bot = Player::Bot(Bot::from(name.to_owned()));
    let challenger = Player::Bot(Bot::from("Challenger".to_owned()));
    let players = if seat == Seat::First { [bot, challenger] } else { [challenger, bot] };
    watched::replay(kind, variant.clone(), players, moves).map(Some)
}
