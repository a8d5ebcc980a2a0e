//! `parlour search`: a textbook engine on one position, on the full screen, in sentences or as JSON.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use serde_json::json;

use super::console::{read_line, say, warn};
use super::contestants::matchboxes_for;
use super::interruption::Interruption;
use super::invocation::Invocation;
use super::play::full_screen;
use crate::ai::engines::Finding;
use crate::app::Route;
use crate::error::{Result, bail};
use crate::game::{Chance, Engine, Value};
use crate::play::Narration;
use crate::play::purposes::against_bot;
use crate::play::search::{Root, SearchSettings, Verdict, Walk};
use crate::prose::{joined, quoted, with_commas};
use crate::stop::Stop;

/// A search that takes longer than this says how large it is.
const LONG_WAIT: Duration = Duration::from_secs(1);
/// Without a terminal, a search of more steps than this is told one subtree or playout at a time, for as
/// many lines.
const MOST_STEPS_TOLD: usize = 200;

const COMMANDS: &str = "Enter takes a step. You can also type back, skip, end, board or quit.";

pub fn run(invocation: &Invocation, engine: Option<&str>, is_json: bool) -> Result<()> {
    let session = invocation.session_to_read()?;
    let given = against_bot::settings(&invocation.given(&session.config)?);
    let root = Root::at(invocation.kind()?, &given, invocation.flags.position())?;
    let seed = invocation.seed.unwrap_or(Chance::USUAL_SEED);
    let engine = match engine {
        Some(name) => named_engine(name)?,
        None => SearchSettings::usual(&root, seed).engine(),
    };

    let in_sentences = session.config.general().sentences;
    if is_json {
        let finding = search(&root, engine, seed)?;
        return say(as_json(&root, finding));
    }
    if invocation.is_plain || in_sentences {
        return tell(&root, engine, seed, in_sentences);
    }
    let root = Box::new(root);
    let route = match engine {
        Engine::Learner { training_games } => {
            Route::Learner { root, training_games: training_games.into() }
        }
        _ => Route::Search { root, engine: Some(engine) },
    };
    full_screen(session, Some(route))
}

fn named_engine(name: &str) -> Result<Engine> {
    match Engine::named(name)? {
        Some(engine) => Ok(engine),
        None => bail!("--with cannot be {}; use {}", quoted(name), Engine::NAMES),
    }
}

/// Makes the whole search. If it is interrupted, the process says how far it came, and ends.
fn search(root: &Root, engine: Engine, seed: u64) -> Result<Finding> {
    let matchboxes = matchboxes_for(engine, root, seed)?;
    let size = engine.depth().map(|depth| root.searcher().size(depth));
    let interruption = Interruption::watch()?;
    let start = Instant::now();
    let is_yet_to_tell = Cell::new(true);
    let should_stop = || {
        if let Some(size) = &size
            && start.elapsed() > LONG_WAIT
            && is_yet_to_tell.replace(false)
        {
            warn(format!(
                "the whole tree has {size} positions. Ctrl-C stops; a smaller depth, after a colon, is quicker"
            ));
        }
        interruption.has_come()
    };
    let finding = root.searcher().run(engine, &matchboxes, seed, &Stop::when(&should_stop));
    if finding.index.is_none() {
        let of_all = size.map(|size| format!(", of {size} in the whole tree")).unwrap_or_default();
        warn(format!("interrupted after {} positions{of_all}", with_commas(finding.counts.nodes)));
    }
    interruption.pass_on()?;
    Ok(finding)
}

fn value_of(finding: Finding) -> Option<Value> {
    finding.score?.value(finding.counts.has_estimates)
}

fn as_json(root: &Root, finding: Finding) -> serde_json::Value {
    let value = value_of(finding);
    let mut object = json!({
        "move": finding.index.map(|index| root.line_end(&[]).moves.swap_remove(index)),
        "value": value.map_or("unknown", Value::name),
        "nodes": finding.counts.nodes,
        "leaves": finding.counts.leaves,
    });
    if let (None, Some(score)) = (value, finding.score) {
        object["estimate"] = json!(score.0);
    }
    object
}

/// Tells the steps of the search, and then what it found, and what the solver makes of that.
fn tell(root: &Root, engine: Engine, seed: u64, in_sentences: bool) -> Result<()> {
    let board = |line: &[usize]| {
        let game = root.after(line);
        Narration::of(&game).board(game.plies(), in_sentences)
    };
    say(format!("{}\n", board(&[])))?;
    if let Engine::Learner { .. } = engine {
        let end = root.line_end(&[]);
        let beads = matchboxes_for(engine, root, seed)?.beads(&end.notation, end.moves.len());
        let each_move = beads
            .iter()
            .enumerate()
            .map(|(index, beads)| format!("{beads} for {}", root.label(&[index])));
        say(format!("Its box has these beads: {}.", joined(each_move, ", ")))?;
    } else {
        let mut walk =
            SearchSettings::usual(root, seed).with_engine(engine).record(root, &Stop::never())?;
        say(walk.sentence(root))?;
        if walk.choice().is_some() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            if !step_by_hand(walk.as_mut(), root, board)? {
                return Ok(());
            }
        } else if walk.choice().is_some() {
            tell_steps(walk.as_mut(), root)?;
        }
        say("")?;
    }

    let finding = search(root, engine, seed)?;
    let Some(index) = finding.index else { return Ok(()) };
    let (nodes, leaves) = (finding.counts.nodes, finding.counts.leaves);
    let value = value_of(finding).map_or("unknown", Value::name);
    say(format!(
        "{engine} plays {}. Value: {value}. Nodes: {nodes}. Leaves: {leaves}.",
        root.label(&[index])
    ))?;
    say(Verdict::on(root, index, engine, &Stop::never())?.text)
}

fn tell_steps(walk: &mut dyn Walk, root: &Root) -> Result<()> {
    for _ in 0..MOST_STEPS_TOLD {
        walk.forward();
    }
    let is_short = walk.is_at_end();
    walk.go_to_start();
    for _ in 0..MOST_STEPS_TOLD {
        if is_short {
            walk.forward();
        } else {
            walk.skip();
        }
        if walk.is_at_end() {
            break;
        }
        say(step_in_words(walk, root))?;
    }
    walk.go_to_end();
    say(format!("{} {}.", walk.sentence(root), walk.count_in_words()))
}

/// The sentence about a step, after the moves that lead to its position.
fn step_in_words(walk: &dyn Walk, root: &Root) -> String {
    let line = walk.focus();
    if line.is_empty() {
        return walk.sentence(root);
    }
    format!("After {}: {}", joined(root.searcher().line_as_text(&line), " "), walk.sentence(root))
}

/// Returns whether the person came to the end, rather than quit.
fn step_by_hand(
    walk: &mut dyn Walk,
    root: &Root,
    board: impl Fn(&[usize]) -> String,
) -> Result<bool> {
    say(COMMANDS)?;
    while !walk.is_at_end() {
        let Some(line) = read_line()? else { return Ok(false) };
        match line.trim_start_matches('/').to_lowercase().as_str() {
            "" => _ = walk.forward(),
            "back" => walk.back(),
            "skip" => walk.skip(),
            "end" => walk.go_to_end(),
            "quit" => return Ok(false),
            "board" => {
                say(format!("{}\n{}.", board(&walk.line_on_board()), walk.count_in_words()))?;
                continue;
            }
            _ => {
                say(COMMANDS)?;
                continue;
            }
        }
        say(step_in_words(walk, root))?;
    }
    Ok(true)
}
