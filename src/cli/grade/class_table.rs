//! A class's grades as one line for each student.

use std::path::Path;

use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use crate::arena::exam::{Earned, Grade, Mark};
use crate::prose::{count, printable};

const NAME_HEADING: &str = "Student";
const WIDEST_NAME: usize = 30;

pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let widest = names.map(UnicodeWidthStr::width).max().unwrap_or(0);
        Self { name_width: widest.clamp(NAME_HEADING.len(), WIDEST_NAME) }
    }

    /// Any one grade shows whether the game has ratings.
    pub fn heading(&self, grade: &Grade) -> String {
        self.line(NAME_HEADING, "Score", "Rating", "Note", grade)
    }

    pub fn row(&self, name: &str, grade: &Grade) -> String {
        let rating = match grade.rating() {
            Some(rating) => format!("{:.0} +/- {:.0}", rating.measured, rating.margin),
            None => String::new(),
        };
        self.line(
            &printable(name),
            &grade.score.total().to_string(),
            &rating,
            &note(name, grade),
            grade,
        )
    }

    fn line(&self, name: &str, score: &str, rating: &str, note: &str, grade: &Grade) -> String {
        let name = name.unicode_pad(self.name_width, Alignment::Left, true);
        let rating = if grade.is_exhaustive() { String::new() } else { format!("{rating:<14}") };
        format!("{name}  {score:>5}  {rating}{note}")
    }
}

/// The one thing that a teacher most needs to know.
fn note(name: &str, grade: &Grade) -> String {
    if let Some(pattern) = grade.patterns.first() {
        return pattern.headline.clone();
    }
    if let Some(fault) = &grade.fault {
        return fault.in_brief(name);
    }
    if Mark::Perfect.earned_by(grade) == Earned::Yes {
        return "perfect".to_owned();
    }
    if let Some(sight) = &grade.sight {
        return format!("sees {} ahead", count(sight.plies(), "move"));
    }
    match grade.beaten_by.shortest() {
        Some((_, moves)) => format!("can be beaten in {}", count(moves.len(), "move")),
        None => format!("unbeaten, but makes {}", count(grade.blunders.positions(), "blunder")),
    }
}

/// There is at least one score.
pub fn footer(mut scores: Vec<u32>, feedback: Option<&Path>) -> String {
    scores.sort_unstable();
    let median = f64::from(scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) / 2.0;
    let reports = match feedback {
        Some(folder) => format!("The full reports are in {}.", folder.display()),
        None => "Add --feedback DIR for the full reports.".to_owned(),
    };
    format!("\n{} graded; the median score is {median}. {reports}", scores.len())
}
