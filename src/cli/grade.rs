//! `parlour grade`: a report on each bot, for a person, a program or a spreadsheet.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value as Json, json};

use super::arguments::GradeOptions;
use super::console::say;
use super::play::full_screen;
use super::request::Request;
use crate::ai::{Contestant, Example, Grade};
use crate::app::Route;
use crate::bot::Bot;
use crate::error::{Error, Result, bail};
use crate::game::{Dealer, Difficulty, MatchConfig, Player, Purpose, Seat, Settings};
use crate::play::{GameKind, Match};
use crate::prose::{count, joined, printable};

use crate::stop::Stop;

const MISTAKES: [&str; 3] = ["missed win", "missed block", "blunder"];

const COLUMNS: &str = "bot,positions,exhaustive,answered,missed_wins,missed_blocks,blunders,\
                       beaten_first,beaten_second,verdict,fault,detail";

pub fn run(request: &Request, options: GradeOptions) -> Result<()> {
    let (kind, given) = request.board_game(&request.config()?)?;
    let (settings, bots) = (kind.complete(&given)?, request.flags.bots());
    if options.review && bots.len() > 1 {
        bail!("--review opens one game, so give it one bot");
    }
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").map_err(Error::input)?;
    let bar = ProgressBar::new(0).with_style(style).with_message("Proving positions");
    let progress = &mut |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    // Without a seed, every run and every bot still get the same sample.
    let mut examiner = (kind.examiner)(&settings, request.seed.unwrap_or(1), progress)?;
    if options.csv {
        bar.suspend(|| say(COLUMNS))?;
    }
    for (number, bot) in (1..).zip(&bots) {
        let mut contestant = match Difficulty::named(bot).filter(|_| !Path::new(bot).is_file()) {
            Some(difficulty) => Contestant::Computer(difficulty),
            None => Contestant::Bot(Bot::new(bot, options.move_time.limit).into()),
        };
        bar.set_message(format!("{} ({number} of {})", contestant.name(), bots.len()));
        let grade = examiner(&mut contestant, progress);
        let text = match options {
            GradeOptions { csv: true, .. } => as_csv(bot, &grade)?,
            _ if options.json.wanted => as_json(bot, &grade).to_string(),
            _ => in_words(bot, kind, &grade, number < bots.len()),
        };
        bar.suspend(|| say(text))?;
        if options.review
            && let Some(game) = beating(contestant.name(), kind, &settings, &grade)?
        {
            drop(contestant);
            bar.finish_and_clear();
            return full_screen(request.session()?, Some(Route::Review(game.into())));
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// The shortest game that beats a bot.
fn beating(
    name: &str,
    kind: &'static GameKind,
    settings: &Settings,
    grade: &Grade,
) -> Result<Option<Match>> {
    let games = Seat::BOTH.into_iter().zip(&grade.beaten_by);
    let games = games.filter_map(|(seat, moves)| Some((seat, moves.as_ref()?)));
    let Some((seat, moves)) = games.min_by_key(|(_, moves)| moves.len()) else { return Ok(None) };
    let mut dealer = Dealer::new(0);
    let mut config = MatchConfig::arrange(kind.info, settings.clone(), 0, &mut dealer.chance);
    (config.host, config.purpose) = (Seat::First, Purpose::Practice);
    config.players = vec![Player::Bot("Challenger".into()); 2];
    config.players[seat.index()] = Player::Bot(name.into());
    let mut game = Match::deal(kind, config, &mut dealer, &Stop::never())?;
    moves.iter().try_for_each(|mv| game.play(mv)).map_err(Error::input)?;
    Ok(Some(game))
}

fn earned(grade: &Grade) -> Vec<&'static str> {
    grade.verdict().into_iter().filter_map(|(mark, is_earned)| is_earned.then_some(mark)).collect()
}

fn as_json(bot: &str, grade: &Grade) -> Json {
    let [missed_wins, missed_blocks, blunders] = grade.mistakes;
    let [first, second] = &grade.beaten_by;
    json!({
        "bot": bot,
        "positions": grade.positions,
        "exhaustive": grade.is_exhaustive,
        "answered": grade.answered,
        "missed_wins": missed_wins,
        "missed_blocks": missed_blocks,
        "blunders": blunders,
        "beaten_by": {"first": first, "second": second},
        "verdict": earned(grade),
        "fault": grade.fault.as_ref().map(|fault| fault.kind),
        "detail": grade.fault.as_ref().map(|fault| &fault.detail),
    })
}

/// The fields of the JSON, on one line.
fn as_csv(bot: &str, grade: &Grade) -> Result<String> {
    fn cells(value: &Json) -> Vec<String> {
        match value {
            Json::Object(fields) => fields.values().flat_map(cells).collect(),
            Json::Array(items) => vec![joined(items.iter().flat_map(cells), "; ")],
            Json::String(text) => vec![printable(&text.replace('\n', " ")).into_owned()],
            Json::Null => vec![String::new()],
            other => vec![other.to_string()],
        }
    }
    let as_text = |cell: String| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{cell}") } else { cell }
    };
    // Quoted, so that a spreadsheet that also splits at semicolons starts no cell inside one.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let record = cells(&as_json(bot, grade)).into_iter().map(as_text);
    writer.write_record(record).map_err(Error::input)?;
    let row = writer.into_inner().map_err(Error::input)?;
    Ok(String::from_utf8_lossy(&row).trim_end().to_owned())
}

fn in_words(bot: &str, kind: &GameKind, grade: &Grade, is_followed: bool) -> String {
    let positions = count(grade.positions, "position");
    let which = match grade.is_exhaustive {
        true => format!("all {positions}"),
        false => format!("a seeded sample of {positions}, each proved"),
    };
    let mut parts = vec![format!("{} at {}, in {which}", printable(bot), kind.info.title)];
    match &grade.fault {
        Some(fault) => {
            parts.push(format!("Not legal: it answered {} of them.\n{fault}", grade.answered))
        }
        None => parts.push(verdict(grade)),
    }
    for (mistake, example) in MISTAKES.iter().zip(&grade.examples) {
        let Some(Example { position, diagram, played, right }) = example else { continue };
        let ((played, harm), (right, good)) = (played, right);
        parts.push(format!("The simplest {mistake}: {position}\n\n{diagram}"));
        parts.push(format!("It played {played}, which {harm}.\nRight is {right}, which {good}."));
    }
    let losses = Seat::BOTH.iter().zip(&grade.beaten_by).filter_map(|(seat, moves)| {
        Some(format!("Going {}, it loses this game: {}\n", seat.name(), moves.as_ref()?.join(" ")))
    });
    let losses: String = losses.collect();
    if !losses.is_empty() {
        parts.push(losses + "Add --review to step through the shortest.");
    }
    parts.join("\n\n") + if is_followed { "\n" } else { "" }
}

fn verdict(grade: &Grade) -> String {
    let [wins, blocks, blunders] =
        [0, 1, 2].map(|kind| count(grade.mistakes[kind], MISTAKES[kind]));
    let losses = match (grade.beaten_by.iter().flatten().map(Vec::len).min(), grade.is_exhaustive) {
        (Some(moves), _) => format!("it can be beaten in {}", count(moves, "move")),
        (None, true) => "no game beats it, unless its seat is lost from the start".to_owned(),
        (None, false) => "it lost none of a few games against optimal".to_owned(),
    };
    let by_chance = count(grade.random_blunders.0.round() as u64, "blunder");
    let notes = [
        format!("{} answered", grade.answered),
        wins,
        blocks,
        format!("{blunders}; random play makes about {by_chance}"),
        losses,
        format!("{blunders}: moves that lower the result"),
    ];
    let line = |((mark, is_earned), note)| {
        format!("  {:<4} {mark:<19} {note}", if is_earned { "yes" } else { "NO" })
    };
    joined(grade.verdict().into_iter().zip(notes).map(line), "\n")
}
