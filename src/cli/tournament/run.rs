//! Sets a tournament up, watches it, and prints how it stands at the end.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use indicatif::ProgressBar;

use super::report;
use crate::app::{self, Route};
use crate::arena::tournament::{Plan, PlanOptions, Running, Standings};
use crate::bot::Bot;
use crate::cli::arguments::TournamentOptions;
use crate::cli::console::{say, warn};
use crate::cli::entrants::{Entrant, create_output_folder, entrants, jobs};
use crate::cli::interruption::Interruption;
use crate::cli::invocation::Invocation;
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Settings};
use crate::play::purposes::against_bot;
use crate::play::{Catalog, EarlierGames, GameKind, ResultsFolder};
use crate::prose::{count, joined, nearest, quoted};

/// How often the progress bar is brought up to date.
const POLL: Duration = Duration::from_millis(20);

pub fn run(invocation: &Invocation, options: &TournamentOptions) -> Result<()> {
    let session = invocation.session_to_read()?;
    let kind = invocation.kind()?;
    let given = against_bot::settings(&invocation.given(&session.config)?);
    let running = set_up(invocation, options, &given)?;

    let wants_lines = invocation.is_plain || session.config.general().sentences;
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if has_terminal && !(wants_lines || options.csv || options.json.wanted) {
        let route = Route::Tournament { kind, running: Arc::clone(&running) };
        return app::run(session, Some(route), |_| finish(&running, kind, options));
    }
    let interruption = Interruption::watch()?;
    running.start()?;
    wait(
        &running,
        &interruption,
        &invocation.progress_bar(&session.config, running.all_games as u64),
    );
    finish(&running, kind, options)?;
    interruption.pass_on()
}

fn set_up(
    invocation: &Invocation,
    options: &TournamentOptions,
    given: &Settings,
) -> Result<Arc<Running>> {
    let kind = invocation.kind()?;
    let variant = kind.variant(given)?;
    let bot_options = invocation.prepare_for_bots(options.bots, &variant)?;
    let entrants = entrants(invocation, &options.class, &variant, bot_options)?;
    check_field(&entrants, kind, invocation.catalog)?;
    if let Some(path) = &options.out {
        create_output_folder("--out", path, &options.class, &entrants)?;
        for Entrant { label, .. } in entrants.iter().filter(|entrant| has_no_file(entrant)) {
            warn(format!(
                "warning: {} names no file, so --out cannot tell when that bot changes",
                quoted(label)
            ));
        }
    }

    let contestants = entrants.into_iter().map(|entrant| entrant.contestant).collect();
    let seed = invocation.seed.unwrap_or(Chance::USUAL_SEED);
    let plan_options = PlanOptions { rounds: options.games / 2, seed };
    let referee = invocation.board_game()?.referee();
    let plan = Arc::new(Plan::new(referee, contestants, variant.settings, plan_options)?);
    let jobs = jobs(&options.class);
    let Some(path) = &options.out else {
        return Ok(Running::new(plan, Vec::new(), jobs, Box::new(|_| Ok(()))));
    };

    let folder = ResultsFolder::new(path, kind, Arc::clone(&plan))?;
    let EarlierGames { games, passed_over } = folder.earlier_games()?;
    if !games.is_empty() {
        warn(format!("going on from the {} in {}", count(games.len(), "game"), path.display()));
    }
    if passed_over > 0 {
        warn(format!(
            "passing over {} in {}, of games that this tournament does not have, such as a changed bot's",
            count(passed_over, "file"),
            path.display()
        ));
    }
    Ok(Running::new(plan, games, jobs, Box::new(move |game| folder.keep(game))))
}

fn check_field(entrants: &[Entrant], kind: &GameKind, catalog: Catalog) -> Result<()> {
    if entrants.len() < 2 {
        let example = format!("parlour tournament {} mine.py weighted random", kind.info.id);
        bail!("name two contestants or more, as in `{example}`, or give --class DIR");
    }

    // A slip in the computer's name would be taken for a command, and forfeit every game.
    let steps_of = |kind: &GameKind| kind.info.named_steps().into_iter().map(|step| step.name);
    let difficulties = Difficulty::ALL.map(|difficulty| difficulty.name().to_owned());
    let usual_names: Vec<String> =
        difficulties.iter().cloned().chain(catalog.iter().flat_map(steps_of)).collect();
    for Entrant { label, .. } in entrants.iter().filter(|entrant| has_no_file(entrant)) {
        if !label.contains(['.', ' '])
            && nearest(label, usual_names.iter().map(String::as_str)).is_some()
        {
            let names = joined(difficulties.iter().cloned().chain(steps_of(kind)), ", ");
            bail!(
                "there is no {} in {}; use {names}, or a bot's file",
                quoted(label),
                kind.info.title
            );
        }
    }
    Ok(())
}

/// Whether the entrant is a command in which no word is a file.
fn has_no_file(entrant: &Entrant) -> bool {
    entrant.contestant.bot().and_then(Bot::path).is_some_and(|path| !path.exists())
}

fn wait(running: &Running, interruption: &Interruption, bar: &ProgressBar) {
    while !running.is_over() && !interruption.has_come() {
        bar.set_position(running.games_played() as u64);
        sleep(POLL);
    }
    bar.finish_and_clear();
}

/// Ends the jobs, and prints what there is, even if an error has cut the tournament short.
fn finish(running: &Running, kind: &GameKind, options: &TournamentOptions) -> Result<()> {
    let ending = running.finish();
    let standings = Standings::of(&running.plan, &running.games());
    if options.json.wanted {
        say(report::json(&standings, running.all_games))?;
    } else if options.csv {
        say(report::csv(&standings)?)?;
    } else {
        let rules = kind.variant(&running.plan.settings)?.name;
        say(report::in_words(
            &format!("{} ({rules})", kind.info.title),
            &standings,
            running.all_games,
        ))?;
    }

    if standings.games < running.all_games && ending.is_ok() {
        let remedy = match options.out {
            Some(_) => "the same command goes on",
            None => "with --out DIR, a tournament can go on later",
        };
        let all_games = count(running.all_games, "game");
        warn(format!("interrupted after {} of {all_games}; {remedy}", standings.games));
    }
    ending
}
