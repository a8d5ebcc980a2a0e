//! A grade as JSON, and as Gradescope's results.

use serde_json::{Value as Json, json};

use super::in_words;
use crate::arena::exam::{Earned, Grade, Mark, Sight};
use crate::prose::capitalised;

/// The columns are the fields of the JSON, in order.
pub const CSV_HEADER: &str = "bot,positions,exhaustive,answered,missed_wins,missed_blocks,blunders,\
                              beaten_first,beaten_second,verdict,fault,detail,score,rating,\
                              rating_margin,patterns,seconds_per_move,sees_ahead,uses_chance,\
                              slow_wins,faults";

pub fn json(bot: &str, grade: &Grade) -> Json {
    let earned = Mark::ALL.into_iter().filter(|mark| mark.earned_by(grade) == Earned::Yes);
    json!({
        "bot": bot,
        "positions": grade.positions,
        "exhaustive": grade.is_exhaustive(),
        "answered": grade.answered,
        "missed_wins": grade.missed_wins.count,
        "missed_blocks": grade.missed_blocks.count,
        "blunders": grade.blunders.count,
        "beaten_by": {"first": grade.beaten_by.first, "second": grade.beaten_by.second},
        "verdict": earned.map(Mark::name).collect::<Vec<_>>(),
        "fault": grade.fault.as_ref().map(|fault| fault.kind),
        "detail": grade.fault.as_ref().map(ToString::to_string),
        "score": grade.score.total(),
        "rating": rating(grade),
        "rating_margin": grade.rating().map(|rating| rating.margin.round() as i64),
        "patterns": grade.patterns.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "seconds_per_move": seconds_per_move(grade),
        "sees_ahead": grade.sight.as_ref().map(Sight::plies),
        "uses_chance": grade.uses_chance,
        "slow_wins": grade.slow_wins(),
        "faults": grade.fault_count,
    })
}

fn rating(grade: &Grade) -> Option<i64> {
    grade.rating().map(|rating| rating.measured.round() as i64)
}

/// The time is rounded to a tenth of a millisecond.
fn seconds_per_move(grade: &Grade) -> Option<f64> {
    grade.mean_move_time.map(|time| (time.as_secs_f64() * 10_000.0).round() / 10_000.0)
}

/// Each part of the score is one of Gradescope's tests, and the whole `report` stands above them.
pub fn gradescope(grade: &Grade, report: &str) -> Json {
    let tests = in_words::score_parts(grade).map(|(part, explanation)| {
        json!({
            "name": capitalised(part.name),
            "score": part.points,
            "max_score": part.most_points,
            "output": explanation,
        })
    });
    let mut leaderboard = vec![json!({"name": "Score", "value": grade.score.total()})];
    if let Some(rating) = rating(grade) {
        leaderboard.push(json!({"name": "Rating", "value": rating}));
    }
    if let Some(seconds) = seconds_per_move(grade) {
        leaderboard.push(json!({"name": "Seconds per move", "value": seconds, "order": "asc"}));
    }
    json!({
        "score": grade.score.total(),
        "tests": tests,
        "leaderboard": leaderboard,
        "output": report,
    })
}
