//! `parlour selfplay`: the computer or bots against each other, as a table or as JSON.

use indicatif::ProgressBar;
use serde_json::{Value as Json, json};

use super::arguments::SelfplayOptions;
use super::console::say;
use super::request::Request;
use crate::ai::{Contestant, Tally};
use crate::bot::Bot;
use crate::error::{Result, bail};
use crate::game::{
    Chance, DIFFICULTY, Dealer, Difficulty, Info, Opponent, PlayerOptions, Seat, Seats, Settings,
};
use crate::prose::{count, joined, plural, quoted};

pub fn run(request: &Request, options: SelfplayOptions) -> Result<()> {
    let config = request.config()?;
    let (kind, given) =
        if options.bot.is_empty() { request.game(&config) } else { request.board_game(&config) }?;
    let settings = kind.complete(&given)?;
    let names = names(&options, &settings.typed());
    let (mut players, mut seats) = players(&names, &options, kind.info, &settings)?;
    seats.dedup();
    let mut dealer = Dealer::new(request.seed.unwrap_or_else(Chance::fresh_seed));
    let bar = ProgressBar::new(options.games);
    let progress = &mut |done| bar.set_position(done);
    let tally = (kind.selfplay)(&seats, &mut players, options.games, &mut dealer, progress)?;
    bar.finish_and_clear();
    match options.json.wanted {
        true => say(as_json(kind.info, players.len(), &tally)),
        false => say(as_table(kind.info, &names, &players, &tally)),
    }
}

/// Without `--players`, the bots sit first, and the game's settings fill the other seats.
fn names(options: &SelfplayOptions, usual: &PlayerOptions) -> Vec<String> {
    let seats = if usual.opponent == Opponent::None { 1 } else { 2 };
    let names = options.bot.iter().map(|_| "bot").chain([usual.difficulty.name(); 2]).take(seats);
    let names = options.players.clone().unwrap_or(joined(names, ","));
    names.split(',').map(|name| name.trim().to_lowercase()).collect()
}

/// Each player, and the settings that it plays under.
fn players(
    names: &[String],
    options: &SelfplayOptions,
    info: &Info,
    settings: &Settings,
) -> Result<(Vec<Contestant>, Vec<Settings>)> {
    let mut bots = options.bot.iter();
    let read = |name: &String| {
        let preset = info.named_players().find(|(preset, _)| preset == name);
        let own = preset.map(|(_, preset)| settings.clone().with(&preset));
        let of_preset = own.as_ref().map(|own| own.typed::<PlayerOptions>().difficulty);
        let player = match (Difficulty::named(name).or(of_preset), name.as_str()) {
            (Some(difficulty), _) => Contestant::Computer(difficulty),
            (_, "bot") => match bots.next() {
                Some(bot) => Contestant::Bot(Bot::new(bot, options.move_time.limit).into()),
                None => bail!("each \"bot\" in --players needs a --bot FILE of its own"),
            },
            _ => {
                let others = info.named_players().map(|(name, _)| name).chain(["bot".into()]);
                let others = joined(others.map(|name| quoted(&name)), ", ");
                let allowed = DIFFICULTY.kind.allowed();
                bail!("--players cannot include {}; use {allowed}, or {others}", quoted(name))
            }
        };
        Ok((player, own.unwrap_or(settings.clone())))
    };
    let (players, seats): (Vec<_>, Vec<_>) = names.iter().map(read).collect::<Result<_>>()?;
    let how_many = match (players.len(), info.seats) {
        _ if bots.next().is_some() => bail!("each --bot needs a seat, as in --players bot,optimal"),
        (2, _) | (1, Seats::OneOrTwo | Seats::OneAtATime) => return Ok((players, seats)),
        (_, Seats::Two) => "two",
        _ => "one or two",
    };
    bail!("{} needs {how_many} players, as in --players optimal,random", info.title)
}

fn as_json(info: &Info, seats: usize, tally: &Tally) -> Json {
    let Tally { games, wins: [first, second], draws, .. } = *tally;
    if seats == 2 {
        let margin =
            [first, second, draws].map(|n| tally.rate(n).1).into_iter().fold(0.0, f64::max);
        return json!({
            "games": games, "first_wins": first, "second_wins": second, "draws": draws,
            "margin": margin,
        });
    }
    let key = format!("mean_{}", plural(info.measure.unit));
    let (mean, _) = tally.mean_score(Seat::First);
    json!({"games": games, "solved": first, key: mean, "margin": tally.rate(first).1})
}

fn as_table(info: &Info, names: &[String], players: &[Contestant], tally: &Tally) -> String {
    let row = |label: String, number: u64| {
        let (low, high) = tally.interval(number).into_inner();
        let [share, low, high] = [tally.rate(number).0, low, high].map(|share| share * 100.0);
        format!("{label:<24}{number:>10}{share:>9.2}%  ({low:.2} to {high:.2})\n")
    };
    let is_preset = |name: &str| info.named_players().any(|(preset, _)| preset == name);
    let players = names.iter().zip(players);
    let players: Vec<&str> =
        players.map(|(name, player)| if is_preset(name) { name } else { player.name() }).collect();
    let rows = match players[..] {
        [first, second] => {
            row(format!("{first} (first) wins"), tally.wins[0])
                + &row(format!("{second} (second) wins"), tally.wins[1])
                + &row("draws".into(), tally.draws)
        }
        _ => {
            let (mean, margin) = tally.mean_score(Seat::First);
            let label = format!("mean {}", plural(info.measure.unit));
            let (low, high) = ((mean - margin).max(0.0), mean + margin);
            row(format!("{} solved", players[0]), tally.wins[0])
                + &format!("{label:<34}{mean:>9.3}   ({low:.3} to {high:.3})\n")
        }
    };
    let heading = format!("{}, {}", info.title, count(tally.games, "game"));
    format!("{heading}\n\n{rows}\nIn brackets: where the true figure lies, at 95% confidence.")
}
