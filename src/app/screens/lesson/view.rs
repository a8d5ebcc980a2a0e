//! Draws a step of a lesson: its words beside the board, or under a search or the learner.

use super::exercise::{Activity, Exercise, Feedback};
use crate::ai::course::Goal;
use crate::app::screens::caption::{Caption, Entry};
use crate::app::screens::search::{Viewer, render_viewer};
use crate::app::screens::{learner, stage};
use crate::play::search::Question;
use crate::play::{Marks, Match, Moment};
use crate::prose::joined;
use crate::ui::prelude::*;

pub fn render(exercise: &Exercise, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
    let root = &exercise.root;
    match &exercise.activity {
        Activity::Move { goal, game, .. } => {
            let marks = if *goal == Goal::AsWeighted { Marks::Weights } else { Marks::None };
            let moment =
                Moment { shows_cursor: !exercise.is_done, marks, ..Moment::still(game.plies()) };
            beside_board(exercise, game, moment, area, buf, ui);
        }
        Activity::Choose(_) => beside_board(exercise, root.game(), Moment::still(0), area, buf, ui),
        Activity::Search { viewer, question, .. } => {
            let entries = search_caption(exercise, viewer, question.as_ref());
            let area = Caption::new(&entries, area).draw(area, buf);
            render_viewer(
                viewer,
                question.as_ref().map(|question| question.line.as_slice()),
                area,
                buf,
                ui,
            );
        }
        Activity::Train(training) => {
            let area = Caption::new(&[idea_or_afterwards(exercise)], area).draw(area, buf);
            let [board, list, chart] = learner::split(area);
            let moment = Moment { marks: Marks::Weights, ..Moment::still(0) };
            let game = training.board_with_beads(root, &[]);
            stage::draw(&game, moment, board, buf, &mut Ui::new(ui.glyphs));
            ui.focus(padded(list, 1, 1));
            learner::draw_beads(root, &[], training, list, buf);
            learner::draw_chart(training, chart, buf, ui);
        }
    }
}

fn idea_or_afterwards(exercise: &Exercise) -> Entry {
    if exercise.is_done {
        Entry::new("So", exercise.step.afterwards, GOOD.bold())
    } else {
        Entry::new("Idea", exercise.step.text, STRONG)
    }
}

fn search_caption(exercise: &Exercise, viewer: &Viewer, question: Option<&Question>) -> Vec<Entry> {
    if let Some(question) = question {
        let answers = question.answers.iter().map(|(key, answer)| format!("[{key}] {answer}"));
        let asking = match &exercise.feedback {
            Some(Feedback::Wrong(hint)) => Entry::new("No", hint, BAD.bold()),
            Some(Feedback::Right) | None => Entry::new("Ask", &question.text, STRONG),
        };
        return vec![asking, Entry::new("", joined(answers, "  "), ADVICE)];
    }
    let Some(walk) = viewer.walk.as_ref().filter(|walk| !walk.is_at_start()) else {
        return vec![idea_or_afterwards(exercise)];
    };
    let sentence = walk.sentence(&exercise.root);
    let mut entries = vec![match exercise.feedback {
        Some(Feedback::Right) => Entry::new("Yes", sentence, GOOD.bold()),
        Some(Feedback::Wrong(_)) | None => Entry::new("Step", sentence, STRONG),
    }];
    if exercise.is_done {
        entries.push(Entry { style: ADVICE, ..idea_or_afterwards(exercise) });
    }
    entries
}

fn beside_board(
    exercise: &Exercise,
    game: &Match,
    moment: Moment,
    area: Rect,
    buf: &mut Buffer,
    ui: &mut Ui,
) {
    let words_width = (area.width * 11 / 20).clamp(34, 64);
    let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(words_width)]));
    let has_moves = matches!(exercise.activity, Activity::Move { .. });
    let mut unclickable = Ui::new(ui.glyphs);
    stage::draw(game, moment, board, buf, if has_moves { ui } else { &mut unclickable });

    if !has_moves || exercise.is_done {
        ui.focus(padded(side, 1, 1));
    }
    let margin = u16::from(side.height >= 22);
    let inside = padded(panel("", side, buf), 1 + margin, margin);
    let mut lines =
        wrapped(exercise.step.text, if exercise.is_done { TEXT } else { STRONG }, inside.width);
    let mut answers_lines = Vec::new();
    if let Activity::Choose(answers) = exercise.activity {
        lines.push(Line::default());
        for (index, answer) in answers.iter().enumerate() {
            if !exercise.is_done || answer.objection.is_none() {
                let first_line = lines.len();
                lines.extend(wrapped(
                    &format!("[{}] {}", index + 1, answer.text),
                    ADVICE,
                    inside.width,
                ));
                answers_lines.push((index, first_line..lines.len()));
            }
        }
    }
    lines.push(Line::default());
    if let Some(Feedback::Wrong(reason)) = &exercise.feedback {
        lines.extend(wrapped(&format!("{reason} Try again."), BAD.bold(), inside.width));
    } else if exercise.is_done {
        lines.extend(wrapped(exercise.step.afterwards, GOOD.bold(), inside.width));
    }
    // In a low window, the beginning of the text gives way to what has come of the answer.
    let hidden = lines.len().saturating_sub(inside.height.into());
    lines.drain(..hidden);
    for (index, numbers) in answers_lines {
        for number in numbers.filter_map(|number| number.checked_sub(hidden)) {
            ui.on_click(row(inside, number as u16), Input::Click(index));
        }
    }
    Paragraph::new(lines).render(inside, buf);
}
