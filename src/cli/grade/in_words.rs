//! A grade as a report for the bot's author.

use crate::arena::{Example, Grade, Mark, Mistake};
use crate::game::Info;
use crate::prose::{count, joined, printable};

pub fn report(bot: &str, game: &Info, grade: &Grade) -> String {
    let positions = count(grade.positions, "position");
    let which = if grade.is_exhaustive {
        format!("all {positions}")
    } else {
        format!("a seeded sample of {positions}, each proved")
    };
    let mut paragraphs = vec![format!("{} at {}, in {which}", printable(bot), game.title)];
    paragraphs.push(match &grade.fault {
        Some(fault) => format!("Not legal: it answered {} of them.\n{fault}", grade.answered),
        None => joined(Mark::ALL.map(|mark| mark_line(mark, grade)), "\n"),
    });
    for kind in Mistake::ALL {
        if let Some(example) = &grade.mistakes(kind).simplest {
            paragraphs.push(example_in_words(kind, example));
        }
    }

    let mut losses = Vec::new();
    for (seat, moves) in grade.beaten_by.games() {
        losses.push(format!("Going {}, it loses this game: {}", seat.name(), moves.join(" ")));
    }
    if !losses.is_empty() {
        paragraphs.push(losses.join("\n") + "\nAdd --review to step through the shortest.");
    }
    paragraphs.join("\n\n")
}

fn mark_line(mark: Mark, grade: &Grade) -> String {
    let mistakes = |kind: Mistake| count(grade.mistakes(kind).count, kind.name());
    let evidence = match mark {
        Mark::Legal => format!("{} answered", grade.answered),
        Mark::TakesWins => mistakes(Mistake::MissedWin),
        Mark::Blocks => mistakes(Mistake::MissedBlock),
        Mark::BetterThanRandom => {
            let by_chance = count(grade.random_blunders.round() as u64, "blunder");
            format!("{}; random play makes about {by_chance}", mistakes(Mistake::Blunder))
        }
        Mark::NeverLoses => match grade.beaten_by.shortest() {
            Some((_, moves)) => format!("it can be beaten in {}", count(moves.len(), "move")),
            None if grade.is_exhaustive => {
                "no game beats it, unless its seat is lost from the start".to_owned()
            }
            None => "it lost none of a few games against optimal".to_owned(),
        },
        Mark::Perfect => format!("{}: moves that lower the result", mistakes(Mistake::Blunder)),
    };
    let answer = if grade.has_earned(mark) { "yes" } else { "NO" };
    format!("  {answer:<4} {:<19} {evidence}", mark.name())
}

fn example_in_words(kind: Mistake, example: &Example) -> String {
    let Example { position, diagram, played, right } = example;
    let lines = [
        format!("The simplest {}: {position}\n\n{diagram}\n", kind.name()),
        format!("It played {}, which {}.", played.mv, played.why),
        format!("Right is {}, which {}.", right.mv, right.why),
    ];
    lines.join("\n")
}
