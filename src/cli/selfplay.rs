//! `parlour selfplay`: the computer against itself, as a table or as JSON.

use indicatif::ProgressBar;
use serde_json::{Value as Json, json};

use super::console::say;
use super::request::Request;
use crate::ai::Tally;
use crate::error::{Result, bail};
use crate::game::{
    Chance, DIFFICULTY, Dealer, Difficulty, Info, Opponent, PlayerOptions, Seat, Seats,
};
use crate::prose::{count, plural, quoted};

pub fn run(request: &Request, flag: Option<String>, games: u64, is_json: bool) -> Result<()> {
    let (kind, given) = request.game(&request.config()?)?;
    let settings = kind.complete(&given)?;
    let players = players(flag, kind.info, &settings.typed())?;
    let mut dealer = Dealer::new(request.seed.unwrap_or_else(Chance::fresh_seed));
    let bar = ProgressBar::new(games);
    let progress = &mut |done| bar.set_position(done);
    let tally = (kind.selfplay)(&settings, &players, games, &mut dealer, progress)?;
    bar.finish_and_clear();
    match is_json {
        true => say(as_json(kind.info, players.len(), &tally)),
        false => say(as_table(kind.info, &players, &tally)),
    }
}

/// Without the flag, the seats are filled as the game's settings would fill them.
fn players(flag: Option<String>, info: &Info, options: &PlayerOptions) -> Result<Vec<Difficulty>> {
    let seats = if options.opponent == Opponent::None { 1 } else { 2 };
    let Some(flag) = flag else { return Ok(vec![options.difficulty; seats]) };
    let allowed = DIFFICULTY.kind.allowed();
    let unknown = |name| format!("--players cannot include {}; use {allowed}", quoted(name));
    let read = |name| Difficulty::named(name).ok_or_else(|| unknown(name));
    let players: Vec<Difficulty> = flag.split(',').map(read).collect::<Result<_, _>>()?;
    let how_many = match (players.len(), info.seats) {
        (2, _) | (1, Seats::OneOrTwo | Seats::OneAtATime) => return Ok(players),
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
        return json!({"games": games, "first_wins": first, "second_wins": second, "draws": draws, "margin": margin});
    }
    let mean = format!("mean_{}", plural(info.measure.unit));
    json!({"games": games, "solved": first, mean: tally.mean_score(Seat::First).0, "margin": tally.rate(first).1})
}

fn as_table(info: &Info, players: &[Difficulty], tally: &Tally) -> String {
    let row = |label: String, number: u64| {
        let (low, high) = tally.interval(number).into_inner();
        let [share, low, high] = [tally.rate(number).0, low, high].map(|share| share * 100.0);
        format!("{label:<24}{number:>10}{share:>9.2}%  ({low:.2} to {high:.2})\n")
    };
    let rows = match players {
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
