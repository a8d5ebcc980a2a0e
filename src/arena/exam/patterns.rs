//! Names the likely bug behind a player's mistakes.

use std::collections::BTreeMap;
use std::fmt;

use super::question::{Blunders, Choice, Mistake, Response};
use crate::ai::BoardGame;
use crate::bot::{Fault, FaultKind};
use crate::game::Value;
use crate::prose::list;

/// Fewer cases than this make no pattern.
const FEWEST_CASES: usize = 3;

/// A likely bug.
#[derive(Debug)]
pub struct Pattern {
    /// What the player does, to follow its name: `blocks when it could win`.
    pub headline: String,
    evidence: String,
    remedy: &'static str,
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "It {}: {}. {}", self.headline, self.evidence, self.remedy)
    }
}

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Default)]
struct Rate {
    times: usize,
    of: usize,
}

impl Rate {
    fn add(&mut self, happened: bool) {
        self.times += usize::from(happened);
        self.of += 1;
    }

    fn share(self) -> f64 {
        self.times as f64 / self.of.max(1) as f64
    }

    fn is_never(self) -> bool {
        self.times == 0 && self.of >= FEWEST_CASES
    }

    fn is_nearly_always(self) -> bool {
        self.times >= FEWEST_CASES && self.share() >= 0.95
    }
}

pub fn patterns<G: BoardGame>(responses: &[Response<G>], faults: &[Fault]) -> Vec<Pattern> {
    // A sweeping bug also looks like the smaller ones, which would then mislead.
    let mut found = Vec::from_iter(sign_reversed(responses).or_else(|| one_side_only(responses)));
    if found.is_empty() {
        found.extend(blocks_before_winning(responses));
        found.extend(overlooks_a_move(responses).or_else(|| misses_a_line(responses)));
    }
    if found.is_empty() {
        found.extend(falls_back_on_one_move(responses));
    }
    found.extend(fails_only_when_lost(responses).or_else(|| repeats_an_illegal_move(faults)));
    found
}

/// Each response that has an answer, with the first move that was chosen.
fn answers<'a, G: BoardGame>(
    responses: &'a [Response<'a, G>],
) -> impl Iterator<Item = (&'a Response<'a, G>, &'a Choice<G>)> {
    responses.iter().filter_map(|response| Some((response, response.first_choice()?)))
}

/// The player does clearly worse than chance, and shuns a win that is there for the taking.
fn sign_reversed<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let blunders = Blunders::among(responses);
    let mut wins_taken = 0.0;
    let mut wins_taken_by_chance = 0.0;
    for (response, choice) in answers(responses) {
        if response.question.allows(Mistake::MissedWin) {
            wins_taken += f64::from(choice.wins_at_once);
            wins_taken_by_chance += response.question.share(|choice| choice.wins_at_once);
        }
    }
    let is_worse_than_chance = blunders.made as f64 > blunders.by_chance + 2.0 * blunders.spread();
    if !is_worse_than_chance
        || blunders.made < FEWEST_CASES
        || wins_taken > wins_taken_by_chance / 2.0
    {
        return None;
    }
    Some(Pattern {
        headline: "has the sign reversed".to_owned(),
        evidence: format!(
            "it made {} blunders where random play makes about {:.0}, so it plays to lose",
            blunders.made, blunders.by_chance
        ),
        remedy: "Check who wins a finished game, the sign of its score, and which side maximises.",
    })
}

/// Only wins and blocks are compared, since even a shallow search finds those if it is right.
fn one_side_only<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let mut by_side: BTreeMap<&str, Rate> = BTreeMap::new();
    for (response, choice) in answers(responses) {
        if response.question.urgent_move().is_some() {
            let side = G::side(&response.question.view)?;
            by_side.entry(side).or_default().add(choice.is_blunder());
        }
    }
    let mut sides: Vec<(&str, Rate)> = by_side.into_iter().collect();
    sides.sort_by(|(_, a), (_, b)| a.share().total_cmp(&b.share()));
    let [(good_side, good), (bad_side, bad)] = sides[..] else { return None };
    let is_lopsided = bad.share() >= 0.25 && bad.share() >= 8.0 * good.share();
    if !is_lopsided || bad.times < FEWEST_CASES || good.of < FEWEST_CASES {
        return None;
    }
    Some(Pattern {
        headline: format!("is right for {good_side} only"),
        evidence: format!(
            "with a win to take or a threat to block, it went wrong {} times in {} as {good_side}, \
             but {} times in {} as {bad_side}",
            good.times, good.of, bad.times, bad.of
        ),
        remedy: "Work out whose turn it is, and score positions for that side.",
    })
}

/// Nearly whenever the player throws away a win that it could take at once, it is to block.
fn blocks_before_winning<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let mut blocked_instead = Rate::default();
    let mut missed_with_no_threat = Rate::default();
    for (response, choice) in answers(responses) {
        let question = response.question;
        if !question.allows(Mistake::MissedWin) {
            continue;
        }
        let is_costly_block = |block| question.choice(block).is_harmful(Mistake::MissedWin);
        if question.threats.is_empty() {
            missed_with_no_threat.add(choice.is_blunder());
        } else if question.threats.iter().all(is_costly_block) {
            blocked_instead.add(question.threats.contains(&choice.mv));
        }
    }
    // One loop that looks for both a win and a block finds the block first only half the time.
    let is_now_and_then = blocked_instead.times >= FEWEST_CASES
        && blocked_instead.share() >= 0.25
        && missed_with_no_threat.is_never();
    let is_always = blocked_instead.is_nearly_always() && missed_with_no_threat.share() <= 0.25;
    if !is_now_and_then && !is_always {
        return None;
    }
    Some(Pattern {
        headline: "blocks when it could win".to_owned(),
        evidence: format!(
            "it chose the block in {} of the {} positions where that throws a win away",
            blocked_instead.times, blocked_instead.of
        ),
        remedy: "Look through all the moves for a win first, and for a block only after that.",
    })
}

/// Wins and blocks are often missed on some lines, and hardly ever on the others. Only positions with
/// one line at stake are counted.
fn misses_a_line<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let mut by_line: BTreeMap<String, Rate> = BTreeMap::new();
    for (response, choice) in answers(responses) {
        let question = response.question;
        if let Some(mv) = question.urgent_move()
            && question.threats.iter().all(|threat| threat == mv)
            && let Some(line) = G::line_at(&question.view, mv)
        {
            by_line.entry(line).or_default().add(choice.is_blunder());
        }
    }

    let mut names = Vec::new();
    let mut there = Rate::default();
    let mut elsewhere = Rate::default();
    for (name, rate) in &by_line {
        let is_missed = rate.times >= FEWEST_CASES && rate.share() >= 0.2;
        let total = if is_missed { &mut there } else { &mut elsewhere };
        total.times += rate.times;
        total.of += rate.of;
        if is_missed {
            names.push(name);
        }
    }
    // The more lines are accused, the more they must stand out from the rest.
    let stands_out = there.share() >= 3.0 * names.len() as f64 * elsewhere.share();
    if names.is_empty() || 2 * names.len() > by_line.len() || !stands_out {
        return None;
    }
    Some(Pattern {
        headline: format!("misses {}", list(names, "and")),
        evidence: format!(
            "it went wrong at {} of {} wins and blocks there, and at {} of {} on other lines",
            there.times, there.of, elsewhere.times, elsewhere.of
        ),
        remedy: "Check that the code which finds a finished line has every line.",
    })
}

/// The player never makes a certain move when it is the only right one, though it mostly finds others.
fn overlooks_a_move<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let mut by_move: BTreeMap<String, Rate> = BTreeMap::new();
    for (response, choice) in answers(responses) {
        let question = response.question;
        if let Some(mv) = question.urgent_move() {
            let name = G::name_on_diagram(&question.view, mv);
            by_move.entry(name).or_default().add(choice.is_blunder());
        }
    }
    let (name, missed) = by_move.iter().max_by_key(|(_, rate)| rate.times)?;
    let mut others = Rate::default();
    for (_, rate) in by_move.iter().filter(|(other, _)| *other != name) {
        others.times += rate.times;
        others.of += rate.of;
    }
    if missed.times < 2 * FEWEST_CASES
        || missed.share() < 0.4
        || others.share() > missed.share() / 5.0
    {
        return None;
    }
    Some(Pattern {
        headline: format!("overlooks {name}"),
        evidence: format!(
            "it went wrong at {} of {} wins and blocks there, and at {} of {} elsewhere",
            missed.times, missed.of, others.times, others.of
        ),
        remedy: "Check where each loop begins and ends, and that a move of 0 is not taken for none.",
    })
}

/// Nearly whenever the player goes wrong, it is with one and the same move.
fn falls_back_on_one_move<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let mut blunders = 0;
    let mut by_move: BTreeMap<String, usize> = BTreeMap::new();
    let mut with_first_move = 0;
    for (response, played) in answers(responses).filter(|(_, choice)| choice.is_blunder()) {
        let question = response.question;
        // Where there is only one way to go wrong, taking it shows no habit.
        if question.choices.iter().filter(|choice| choice.is_blunder()).count() > 1 {
            blunders += 1;
            *by_move.entry(G::name_on_diagram(&question.view, &played.mv)).or_default() += 1;
            with_first_move += usize::from(played.mv == question.choices[0].mv);
        }
    }
    let (mut name, mut times) = by_move.into_iter().max_by_key(|&(_, times)| times)?;
    if with_first_move > times {
        name = "the first legal move".to_owned();
        times = with_first_move;
    }
    if !(Rate { times, of: blunders }).is_nearly_always() || times < 3 * FEWEST_CASES {
        return None;
    }
    Some(Pattern {
        headline: format!("plays {name} whenever it finds nothing better"),
        evidence: format!(
            "that was its move in {times} of the {blunders} questions where it chose among wrong moves"
        ),
        remedy: "Look for a default that is never replaced, or for scores that are all equal.",
    })
}

fn fails_only_when_lost<G: BoardGame>(responses: &[Response<G>]) -> Option<Pattern> {
    let has_failed =
        |response: &&Response<G>| response.fault.is_some_and(|kind| kind != FaultKind::Slow);
    let is_lost = |response: &Response<G>| response.question.value == Value::Loss;
    let failures = responses.iter().filter(has_failed).count();
    let has_answered_elsewhere = answers(responses).any(|(response, _)| !is_lost(response));
    if failures < FEWEST_CASES
        || !has_answered_elsewhere
        || !responses.iter().filter(has_failed).all(is_lost)
    {
        return None;
    }
    Some(Pattern {
        headline: "has no move when every move loses".to_owned(),
        evidence: format!("all {failures} of its faults were in lost positions"),
        remedy: "Fall back on a legal move. In a search, start the best score below that of a loss.",
    })
}

fn repeats_an_illegal_move(faults: &[Fault]) -> Option<Pattern> {
    let first = faults.first()?;
    let is_the_same = |fault: &Fault| fault.what_happened == first.what_happened;
    // A bot that is given up for never answering has fewer faults than this.
    if first.kind != FaultKind::Illegal
        || faults.len() < 4 * FEWEST_CASES
        || !faults.iter().all(is_the_same)
    {
        return None;
    }
    Some(Pattern {
        headline: "gives one fixed answer whenever it finds nothing better".to_owned(),
        evidence: format!("all {} of its illegal answers were the same", faults.len()),
        remedy: "Fall back on one of the legal moves instead.",
    })
}
