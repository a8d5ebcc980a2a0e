//! `parlour selfplay`: the computer or bots against each other, as a table or as JSON.

use serde_json::{Value as Json, json};

use super::arguments::SelfplayOptions;
use super::console::{say, warn};
use super::contestants::contestant;
use super::interruption::Interruption;
use super::invocation::Invocation;
use crate::arena::{Contestant, Estimate, Tally, tell_apart};
use crate::bot::with_patterns_expanded;
use crate::error::{Result, bail};
use crate::game::{Chance, DIFFICULTY, Engine, Info, Opponent, PlayerOptions, Seats};
use crate::play::{GameKind, Selfplay, Variant};
use crate::prose::{count, joined, plural, quoted};
use crate::stop::Stop;
use crate::words::ListCache;

/// In `--players`, this name stands for the next `--bot`.
const BOT: &str = "bot";

pub fn run(invocation: &Invocation, options: &SelfplayOptions) -> Result<()> {
    let config = invocation.config()?;
    let kind = invocation.kind()?;
    let given = invocation.given(&config)?;
    let mut variant = kind.variant(&given)?;
    let mut contestants = contestants(invocation, options, &variant)?;
    // The computer's two seats need no names of their own.
    if !options.bot.is_empty() {
        tell_apart(&mut contestants);
    }
    kind.game.read_list(&mut variant, &mut ListCache::default(), &Stop::never())?;

    let bar = invocation.progress_bar(&config, options.games);
    let interruption = Interruption::watch()?;
    let tally = kind.game.selfplay(Selfplay {
        players: contestants.iter().map(|contestant| contestant.player.clone()).collect(),
        variants: variants(kind, &variant, &contestants)?,
        games: options.games,
        seed: invocation.seed.unwrap_or_else(Chance::fresh_seed),
        progress: &mut |games_done| bar.set_position(games_done),
        stop: &Stop::when(&|| interruption.has_come()),
    })?;
    bar.finish_and_clear();
    if tally.games < options.games {
        warn(format!("interrupted after {} of {}", tally.games, count(options.games, "game")));
    }
    if tally.games > 0 && options.json.wanted {
        say(as_json(kind.info, &contestants, &tally))?;
    } else if tally.games > 0 {
        say(as_table(kind, &contestants, &tally))?;
    }
    interruption.pass_on()
}

/// Without `--players`, the bots sit first, and the game's settings fill the other seats.
fn names(options: &SelfplayOptions, bot_count: usize, usual: &PlayerOptions) -> Vec<String> {
    if let Some(players) = &options.players {
        return players.split(',').map(|name| name.trim().to_lowercase()).collect();
    }
    let seats = if usual.opponent == Opponent::None { 1 } else { 2 };
    let mut names = vec![BOT.to_owned(); bot_count];
    names.resize(seats, usual.difficulty.name().to_owned());
    names
}

fn contestants(
    invocation: &Invocation,
    options: &SelfplayOptions,
    variant: &Variant,
) -> Result<Vec<Contestant>> {
    let info = invocation.kind()?.info;
    let program = |text: &str| {
        contestant(invocation, text, variant, invocation.prepare_for_bots(options.bots, variant)?)
    };
    let programs = with_patterns_expanded(&options.bot)?;
    let mut bots = programs.iter();
    let mut contestants = Vec::new();
    for name in names(options, programs.len(), &variant.players) {
        if name == BOT {
            let Some(bot) = bots.next() else {
                bail!("each \"bot\" in --players needs a --bot FILE of its own");
            };
            contestants.push(program(bot)?);
        } else if Engine::named(&name)?.is_some() {
            contestants.push(program(&name)?);
        } else if let Some(contestant) = Contestant::built_in(&name, info) {
            contestants.push(contestant);
        } else {
            bail!("--players cannot include {}; use {}", quoted(&name), allowed_names(info));
        }
    }

    if bots.next().is_some() {
        bail!("each --bot needs a seat, as in --players bot,optimal");
    }
    let can_play_alone = info.seats != Seats::Two;
    if contestants.len() == 2 || (contestants.len() == 1 && can_play_alone) {
        return Ok(contestants);
    }
    let how_many = if can_play_alone { "one or two" } else { "two" };
    bail!("{} needs {how_many} players, as in --players optimal,random", info.title)
}

fn allowed_names(info: &Info) -> String {
    let mut others: Vec<String> =
        info.named_steps().iter().map(|step| quoted(&step.name)).collect();
    others.push(quoted(BOT));
    format!("{}, or {}", DIFFICULTY.kind.allowed(), joined(others, ", "))
}

/// The variant that each contestant plays under, or just one if they all have the same.
fn variants(kind: &GameKind, usual: &Variant, contestants: &[Contestant]) -> Result<Vec<Variant>> {
    let mut variants = Vec::new();
    for contestant in contestants {
        let own = kind.variant(&usual.settings.clone().with(&contestant.changes))?;
        variants.push(Variant { list: usual.list.clone(), ..own });
    }
    variants.dedup_by(|a, b| a.settings == b.settings);
    Ok(variants)
}

fn as_json(info: &Info, contestants: &[Contestant], tally: &Tally) -> Json {
    let Tally { games, distinct_games, first_wins, second_wins, draws, .. } = *tally;
    if contestants.len() == 1 {
        let mean_key = format!("mean_{}", plural(info.measure.unit));
        return json!({
            "games": games,
            "solved": first_wins,
            mean_key: tally.mean_score().measured,
            "margin": tally.share(first_wins).margin,
            "distinct_games": distinct_games,
        });
    }
    let margins = [first_wins, second_wins, draws].map(|count| tally.share(count).margin);
    json!({
        "games": games,
        "first_wins": first_wins,
        "second_wins": second_wins,
        "draws": draws,
        "margin": margins.into_iter().fold(0.0, f64::max),
        "distinct_games": distinct_games,
    })
}

fn as_table(kind: &GameKind, contestants: &[Contestant], tally: &Tally) -> String {
    let games = count(tally.games, "game");
    let mut lines =
        vec![format!("{}, {games}, {} distinct\n", kind.info.title, tally.distinct_games)];
    if let [first, second] = contestants {
        lines.push(share_row(&format!("{} (first) wins", first.name), tally.first_wins, tally));
        lines.push(share_row(&format!("{} (second) wins", second.name), tally.second_wins, tally));
        lines.push(share_row("draws", tally.draws, tally));
    } else {
        lines.push(share_row(&format!("{} solved", contestants[0].name), tally.first_wins, tally));
        lines.push(mean_row(&format!("mean {}", plural(kind.info.measure.unit)), tally));
    }

    if !tally.is_repetitive() {
        lines.push("\nIn brackets: where the true figure lies, at 95% confidence.".to_owned());
        return lines.join("\n");
    }
    lines.push("\nSo few distinct games are no measure of strength.".to_owned());
    if kind.is_board_game() {
        lines.push(format!("`parlour tournament {}` plays varied openings.", kind.info.id));
    }
    lines.join("\n")
}

fn share_row(label: &str, games: u64, tally: &Tally) -> String {
    let Estimate { measured, low, high, .. } = tally.share(games);
    let [percent, low, high] = [measured, low, high].map(|share| share * 100.0);
    let row = format!("{label:<24}{games:>10}{percent:>9.2}%");
    if tally.is_repetitive() { row } else { format!("{row}  ({low:.2} to {high:.2})") }
}

fn mean_row(label: &str, tally: &Tally) -> String {
    let Estimate { measured, low, high, .. } = tally.mean_score();
    let row = format!("{label:<34}{measured:>9.3}");
    // One game says nothing of how much the score varies.
    if tally.is_repetitive() || tally.games == 1 {
        row
    } else {
        format!("{row}   ({low:.3} to {high:.3})")
    }
}
