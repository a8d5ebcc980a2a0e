//! The three Four in a Row players, and the ratings behind hints and `analyze`.

use std::cmp::Reverse;

use super::cells::Cells;
use super::distance::discs_to_come;
use super::explanation::reason;
use super::mistakes::{habit, look_closer};
use super::optimal::{Judge, JudgedMove, Verdict, by_promise};
use super::position::{Column, Position, Tuning};
use super::reasons::{nudge, rating};
use super::rules::Four;
use super::score::Score;
use super::shared::ask;
use super::weighted::weights;
use crate::ai::{Ai, Analysis, BoardGame, Distance, Judgement, Measured, Reason, judge_by_value};
use crate::error::{Error, Result};
use crate::game::{Chance, Difficulty, Game, Rating, Settings, Value, Weight};
use crate::prose::capitalised;
use crate::stop::{Stop, Stoppable};

/// What is known of a move that gets an exact `score`.
fn measured(position: &Position, cell: Cells, score: Score) -> Measured<Column> {
    let after_this_one = discs_to_come(&position.discs.after(cell), score);
    Measured {
        rating: rating(
            position,
            JudgedMove { cell, verdict: Verdict::exactly(score, after_this_one) },
        ),
        distance: Distance { moves: after_this_one + 1, is_exact: true },
    }
}

/// There is no best move once the game is over, or if the search is interrupted.
fn best_move(position: &Position, nodes: &mut u64, stop: &Stop) -> Option<JudgedMove> {
    if position.is_over() {
        return None;
    }
    ask(position.discs, nodes, stop, |judge| judge.best())
}

/// Every move with its verdict, the best first.
fn ranked_moves(judge: &mut Judge) -> Stoppable<Vec<JudgedMove>> {
    let mut moves = Vec::new();
    for cell in by_promise(&judge.discs) {
        moves.push(judge.evaluate(cell)?);
    }
    moves.sort_by_key(|judged| Reverse(judged.verdict.merit()));
    Ok(moves)
}

/// What a diagram shows in an empty cell: the value of playing there, or else a dot.
fn empty_cell_label(
    position: &Position,
    analysis: &Analysis<Column>,
    marked: Option<&Column>,
    cell: Cells,
) -> String {
    if position.discs.moves().intersects(cell)
        && let Some(rating) = analysis.of(&Column::of(cell))
        && let Some(value) = rating.value
    {
        if marked == Some(&rating.mv) { format!("[{}]", value.name()) } else { value.name().into() }
    } else {
        ".".to_owned()
    }
}

impl Ai for Four {
    /// A game keeps only the number of positions searched, since the solver's table is in
    /// `shared.rs`.
    type Cache = u64;

    const POSITION_FORM: &'static str = "The columns played so far, such as 4453, or . for none";

    fn rate(position: &Position, nodes: &mut u64, stop: &Stop) -> Analysis<Column> {
        if position.is_over() {
            let value = if position.discs.is_lost() { Value::Loss } else { Value::Draw };
            return Analysis { value: Some(value), ..Analysis::by_value(Vec::new()) };
        }

        let ranked = ask(position.discs, nodes, stop, ranked_moves).unwrap_or_default();
        let ratings = ranked.into_iter().map(|judged| rating(position, judged));
        Analysis::by_value(ratings.collect())
    }

    fn choose(
        position: &Position,
        difficulty: Difficulty,
        chance: &mut Chance,
        nodes: &mut u64,
        stop: &Stop,
    ) -> Option<Column> {
        match difficulty {
            Difficulty::Optimal => {
                let cell = ask(position.discs, nodes, stop, |judge| judge.choose(chance))?;
                Some(Column::of(cell))
            }
            Difficulty::Weighted => {
                let moves = ask(position.discs, nodes, stop, |judge| weights(position, judge))?;
                let choices = moves.into_iter().filter(|weight| weight.is_first_choice);
                chance.pick_any(choices).map(|weight| weight.mv)
            }
            Difficulty::Random => chance.pick_any(position.moves()),
        }
    }

    fn best(position: &Position, nodes: &mut u64, stop: &Stop) -> Option<Rating<Column>> {
        let best = best_move(position, nodes, stop)?;
        Some(rating(position, best))
    }

    fn rate_move(
        position: &Position,
        &column: &Column,
        nodes: &mut u64,
        stop: &Stop,
    ) -> Option<Rating<Column>> {
        let cell = position.landing(column);
        let judged = ask(position.discs, nodes, stop, |judge| judge.evaluate(cell))?;
        Some(rating(position, judged))
    }

    fn nudge(position: &Position, nodes: &mut u64, stop: &Stop) -> String {
        match best_move(position, nodes, stop) {
            Some(best) => nudge(position, best.verdict),
            None => String::new(),
        }
    }

    fn judge(
        &self,
        column: &Column,
        after: &Self,
        nodes: &mut u64,
        stop: &Stop,
    ) -> Judgement<Column> {
        let mut judgement = judge_by_value(self, column, after, nodes, stop);
        let position = &self.position;
        ask(position.discs, nodes, stop, |judge| {
            look_closer(&mut judgement, position, *column, judge)
        });
        judgement
    }

    fn habit(position: &Position, &column: &Column) -> Option<&'static str> {
        Some(habit(&position.discs, position.landing(column)))
    }

    fn position(text: &str, tuning: Tuning, _: &Settings) -> Result<Position> {
        Self::check(&tuning).map_err(|error| Error::Input(capitalised(&error.to_string())))?;
        Position::parse(text, tuning)
    }
}

impl BoardGame for Four {
    fn moves(position: &Position) -> Vec<Column> {
        position.moves().collect()
    }

    fn after(position: &Position, &column: &Column) -> Position {
        position.after(column)
    }

    fn notation(position: &Position) -> String {
        position.columns_played()
    }

    fn bot_keys(position: &Position) -> String {
        position.bot_keys()
    }

    fn threats(position: &Position) -> Vec<Column> {
        position.discs.blocks().iter().map(Column::of).collect()
    }

    fn pieces(position: &Position) -> u32 {
        position.discs.count as u32
    }

    fn place_of(position: &Position, &column: &Column) -> Option<usize> {
        Some(position.landing(column).index())
    }

    fn quickest(position: &Position, nodes: &mut u64, stop: &Stop) -> Option<Rating<Column>> {
        let discs = &position.discs;
        ask(*discs, nodes, stop, |judge| {
            let score = judge.solver.score(discs, stop)?;
            let cell = judge.solver.move_that_keeps(score, discs, stop)?;
            Ok(cell.map(|cell| measured(position, cell, score).rating))
        })?
    }

    fn measure(
        position: &Position,
        &column: &Column,
        nodes: &mut u64,
        stop: &Stop,
    ) -> Stoppable<Option<Measured<Column>>> {
        let cell = position.landing(column);
        let next = position.discs.after(cell);
        let for_opponent = ask(next, nodes, stop, |judge| judge.solver.score(&next, stop));
        stop.unless_stopped(for_opponent.map(|score| measured(position, cell, -score)))
    }

    fn reason(&self, nodes: &mut u64, stop: &Stop) -> Stoppable<Reason> {
        let found = ask(self.position.discs, nodes, stop, |judge| reason(&self.position, judge));
        stop.unless_stopped(found.unwrap_or_default())
    }

    fn weights(position: &Position, nodes: &mut u64, stop: &Stop) -> Vec<Weight<Column>> {
        ask(position.discs, nodes, stop, |judge| weights(position, judge)).unwrap_or_default()
    }

    fn nodes(&nodes: &u64) -> u64 {
        nodes
    }

    fn diagram(
        position: &Position,
        analysis: &Analysis<Column>,
        marked: Option<&Column>,
    ) -> String {
        let board = position.picture(|cell| empty_cell_label(position, analysis, marked, cell));
        if position.is_over() {
            return board;
        }
        format!("{board}\n\n{} is to move.", position.turn())
    }
}
