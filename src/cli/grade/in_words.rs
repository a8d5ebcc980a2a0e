//! A grade as a report for the bot's author.

use super::advice::next_step;
use crate::arena::exam::{
    Defence, Earned, Example, Grade, LadderResults, Mark, Mistake, ScorePart, Sight, SightLevel,
    WholeGames,
};
use crate::bot::FaultKind;
use crate::game::Info;
use crate::prose::{count, joined, printable};

/// An example shows no more than this many of the bot's last remarks.
const REMARKS_SHOWN: usize = 9;

pub fn report(bot: &str, game: &Info, grade: &Grade) -> String {
    let positions = count(grade.positions, "position");
    let which = if grade.is_exhaustive() {
        format!("all {positions}")
    } else {
        format!("a seeded sample of {positions}, each proved")
    };
    let mut paragraphs = vec![format!("{} at {}, in {which}", printable(bot), game.title)];
    paragraphs.push(score(grade));
    if grade.answered > 0 {
        paragraphs.push(joined(Mark::ALL.map(|mark| mark_line(mark, grade)), "\n"));
    }
    paragraphs.extend(fault(grade));
    for pattern in &grade.patterns {
        paragraphs.push(format!("Likely bug. {pattern}"));
    }
    if grade.answered > 0 {
        paragraphs.extend(grade.sight.as_ref().map(sight));
        if let WholeGames::Ladder(results) = &grade.whole_games {
            paragraphs.push(ladder(results));
        }
    }
    paragraphs.extend(examples(grade));
    paragraphs.extend(losses(grade));
    paragraphs.push(format!("Next: {}", next_step(grade)));
    paragraphs.join("\n\n")
}

fn score(grade: &Grade) -> String {
    let in_words = |part: ScorePart| format!("{} {}/{}", part.name, part.points, part.most_points);
    format!(
        "Score: {}/100 ({})",
        grade.score.total(),
        joined(grade.score.parts().map(in_words), ", ")
    )
}

/// Each part of the score, with what it came from.
pub fn score_parts(grade: &Grade) -> [(ScorePart, String); 3] {
    let score = grade.score;
    if grade.answered == 0 {
        return score.parts().map(|part| (part, "it gave no legal answer".to_owned()));
    }
    [
        (score.answers, evidence(Mark::Legal, grade)),
        (score.moves, evidence(Mark::BetterThanRandom, grade)),
        (score.games, evidence(Mark::NeverLoses, grade)),
    ]
}

fn mark_line(mark: Mark, grade: &Grade) -> String {
    let answer = match mark.earned_by(grade) {
        Earned::Yes => "yes",
        Earned::No => "NO",
        Earned::Unknown => "?",
    };
    format!("  {answer:<4} {:<19} {}", mark.name(), evidence(mark, grade))
}

fn evidence(mark: Mark, grade: &Grade) -> String {
    match mark {
        Mark::Legal if grade.fault.is_some() => {
            format!(
                "{} answered; {} in the whole exam",
                grade.answered,
                count(grade.fault_count, "fault")
            )
        }
        Mark::Legal => format!("{} answered", grade.answered),
        Mark::TakesWins => mistakes(Mistake::MissedWin, grade),
        Mark::Blocks => mistakes(Mistake::MissedBlock, grade),
        Mark::BetterThanRandom => {
            let by_chance = count(grade.beside_random.by_chance.round() as u64, "blunder");
            let made = count(grade.blunders.count, "blunder");
            format!("{made}; random play makes about {by_chance}")
        }
        Mark::NeverLoses => whole_games(grade),
        Mark::Perfect => mistakes(Mistake::Blunder, grade),
    }
}

fn mistakes(kind: Mistake, grade: &Grade) -> String {
    let mistakes = grade.mistakes(kind);
    let mut text = count(mistakes.count, kind.name());
    let harmless = mistakes.count - mistakes.harmful;
    match kind {
        Mistake::Blunder => text += ": moves that lower the result",
        _ if harmless == 0 => {}
        Mistake::MissedWin if mistakes.harmful == 0 => {
            text = format!("{}, which only put the win off", count(harmless, "slow win"));
        }
        Mistake::MissedBlock if mistakes.harmful == 0 => text += ", only when lost anyway",
        Mistake::MissedWin => text += &format!("; {harmless} only put the win off"),
        Mistake::MissedBlock => text += &format!("; {harmless} when lost anyway"),
    }
    if mistakes.found_later > 0 && mistakes.harmful == 0 {
        text += &format!("; but {} in further questions", mistakes.found_later);
    }
    if mistakes.untried > 0 {
        text += &format!("; {} not answered", mistakes.untried);
    }
    text
}

fn whole_games(grade: &Grade) -> String {
    if let Some((_, moves)) = grade.beaten_by.shortest() {
        let luck = if grade.uses_chance { ", if its chance falls badly" } else { "" };
        return format!("it can be beaten in {}{luck}", count(moves.len(), "move"));
    }
    match &grade.whole_games {
        WholeGames::All { defences, .. } if defences.contains(&Defence::Forfeits) => {
            "its own games reach a position where it has a fault".to_owned()
        }
        WholeGames::All { defences, .. } if defences.contains(&Defence::Untried) => {
            "its own games reach positions that it did not answer".to_owned()
        }
        WholeGames::All { rounds, .. } if grade.uses_chance => {
            format!("it uses chance, but no game beat it in {} at each turn", tries(rounds + 1))
        }
        WholeGames::All { defences, .. } if defences.len() == 1 => {
            "no game beats it, unless its seat is lost from the start".to_owned()
        }
        WholeGames::All { .. } => "no game beats it".to_owned(),
        WholeGames::Ladder(results) => {
            let games = count(results.played, "game");
            format!("it lost {} of {games} from a start that was not lost", results.thrown_away)
        }
    }
}

fn tries(number: usize) -> String {
    if number == 1 { "1 try".to_owned() } else { format!("{number} tries") }
}

fn fault(grade: &Grade) -> Option<String> {
    let fault = grade.fault.as_ref()?;
    let heading = if grade.answered == 0 && fault.kind == FaultKind::Start {
        "It could not be run.".to_owned()
    } else if grade.answered == 0 {
        "It answered none of them.".to_owned()
    } else if grade.fault_count == 1 {
        "It had one fault, and was asked on after it.".to_owned()
    } else {
        format!("It had {} faults, such as this one.", grade.fault_count)
    };
    Some(format!("{heading}\n{fault}"))
}

fn sight(sight: &Sight) -> String {
    let at_least = if sight.is_beyond_the_exam() { "at least " } else { "" };
    let row = |label: &str, figure: fn(&SightLevel) -> usize| {
        let figures = sight.levels.iter().map(|level| format!("{:>4}", figure(level)));
        format!("  {label:<18}{}", joined(figures, ""))
    };
    let lines = [
        format!(
            "It sees {at_least}{} ahead, counting both sides' moves.",
            count(sight.plies(), "move")
        ),
        row("moves to foresee", |level| level.depth as usize),
        row("positions answered", |level| level.answered),
        row("right", |level| level.right),
    ];
    lines.join("\n")
}

fn ladder(results: &LadderResults) -> String {
    let games = count(results.played, "game");
    let Some(rating) = results.rating else {
        return format!("It has no rating, since its faults ended the ladder after {games}.");
    };
    let mut lines = vec![
        format!(
            "Rating: {:.0} +/- {:.0} (95% margin), from {games}.",
            rating.measured, rating.margin
        ),
        format!("  {:<10}{:>7}{:>6}{:>6}{:>6}", "against", "rating", "won", "drawn", "lost"),
    ];
    for results in &results.rungs {
        let (name, rating) = (results.rung.name, results.rung.rating);
        let (won, drawn, lost) = (results.won, results.drawn, results.lost);
        lines.push(format!("  {name:<10}{rating:>7}{won:>6}{drawn:>6}{lost:>6}"));
    }
    lines.join("\n")
}

/// The mistakes that can arise in the bot's own games come first, and no position comes twice.
fn examples(grade: &Grade) -> Vec<String> {
    let mut examples: Vec<(Mistake, &Example)> = Vec::new();
    for kind in Mistake::ALL {
        if let Some(example) = &grade.mistakes(kind).simplest
            && examples.iter().all(|(_, earlier)| earlier.position != example.position)
        {
            examples.push((kind, example));
        }
    }
    examples.sort_by_key(|(_, example)| !example.is_in_own_games);
    examples.into_iter().map(|(kind, example)| example_in_words(kind, example)).collect()
}

fn example_in_words(kind: Mistake, example: &Example) -> String {
    let Example { position, diagram, played, right, remarks, is_in_own_games } = example;
    let place = if *is_in_own_games { " in its own games" } else { "" };
    let mut lines = vec![format!("The simplest {}{place}: {position}\n\n{diagram}\n", kind.name())];
    for remark in &remarks[remarks.len().saturating_sub(REMARKS_SHOWN)..] {
        lines.push(format!("# {remark}"));
    }
    lines.push(format!("It played {}, which {}.", played.name, played.why));
    lines.push(format!("Right is {}, which {}.", right.name, right.why));
    lines.join("\n")
}

fn losses(grade: &Grade) -> Option<String> {
    let mut lines = Vec::new();
    for (seat, moves) in grade.beaten_by.games() {
        lines.push(format!("Going {}, it loses this game: {}", seat.name(), moves.join(" ")));
    }
    if lines.is_empty() {
        return None;
    }
    lines.push("Add --review to step through the shortest.".to_owned());
    Some(lines.join("\n"))
}
