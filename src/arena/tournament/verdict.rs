//! Says in words who is clearly ahead, and who is too close to call.

use super::standings::{Standing, Standings};
use crate::prose::list;

/// A sentence names no more than this many contestants.
const MOST_NAMES: usize = 5;

pub fn verdict(standings: &Standings) -> String {
    let leader = &standings.rows[0];
    let contenders = standings.contenders();
    let others: Vec<&Standing> =
        standings.rows.iter().filter(|row| standings.is_clearly_ahead(leader, row)).collect();
    if contenders.len() == 1 {
        let whom = if let [only] = others[..] { &only.name } else { "everyone else" };
        return format!("{} is clearly ahead of {whom}.", leader.name);
    }

    let too_close = format!("{} are too close to call.", names(&contenders));
    match others.len() {
        0 => too_close,
        1..=2 => format!("{too_close} {} is clearly ahead of {}.", leader.name, names(&others)),
        count => format!("{too_close} {} is clearly ahead of the other {count}.", leader.name),
    }
}

fn names(rows: &[&Standing]) -> String {
    let mut names: Vec<String> = rows.iter().map(|row| row.name.clone()).collect();
    if names.len() > MOST_NAMES {
        names.truncate(MOST_NAMES - 2);
        names.push(format!("{} others", rows.len() - names.len()));
    }
    list(names, "and")
}
