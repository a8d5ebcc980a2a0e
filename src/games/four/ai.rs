//! The three Four in a Row players, and the ratings behind hints and `analyze`.

use std::cmp::Reverse;

use super::cells::each;
use super::optimal::{HORIZON, Verdict, by_promise};
use super::position::{Column, Position};
use super::puzzles::PUZZLES;
use super::reasons::{nudge, why};
use super::rules::Four;
use super::shared::ask;
use super::weighted::weights;
use crate::ai::{Ai, Analysis, BoardGame, Puzzles};
use crate::error::{Error, Result};
use crate::game::{Chance, Difficulty, Game, Rating, Settings, Value};
use crate::prose::capitalised;
use crate::stop::{Stop, Stoppable};

/// How many positions have been searched. The table is [`super::shared`].
type Nodes = u64;

fn rated(position: &Position, column: Column, verdict: Verdict) -> Rating<Column> {
    Rating::valued(column, Some(verdict.value()), why(position, column, verdict))
}

fn best(position: &Position, nodes: &mut Nodes, stop: &Stop) -> Option<(Column, Verdict)> {
    position.moves().next()?;
    let (cell, verdict) = ask(position.discs, nodes, stop, |judge| judge.best())?;
    Some((Column::of(cell), verdict))
}

impl Ai for Four {
    type Cache = Nodes;

    const POSITION_FORM: &'static str = "The columns played so far, such as 4453, or . for none";

    const BOARD_GAME: Option<BoardGame<Self, Nodes>> = Some(BoardGame {
        moves: |position| position.moves().collect(),
        after: |position, &column| position.after(column),
        notation: Position::notation,
        threats: |position| each(position.discs.blocks()).map(Column::of).collect(),
        pieces: |position| position.discs.count as u32,
        is_solved: |_| true,
        horizon: 2 * HORIZON as usize,
        weights: |position, nodes, stop| {
            ask(position.discs, nodes, stop, |judge| weights(position, judge)).unwrap_or_default()
        },
        nodes: |&nodes| nodes,
    });

    const PUZZLES: Option<Puzzles<Self>> = Some(PUZZLES);

    fn rate(position: &Position, nodes: &mut Nodes, stop: &Stop) -> Analysis<Column> {
        if position.is_over() {
            let value = if position.discs.is_lost() { Value::Loss } else { Value::Draw };
            return Analysis { value: Some(value), ..Analysis::by_value(Vec::new()) };
        }
        let verdicts = ask(position.discs, nodes, stop, |judge| {
            let cells = by_promise(&position.discs, || 0).into_iter();
            cells.map(|cell| Ok((Column::of(cell), judge.verdict(cell)?))).collect::<Stoppable<_>>()
        });
        let mut verdicts: Vec<(Column, Verdict)> = verdicts.unwrap_or_default();
        verdicts.sort_by_key(|(_, verdict)| Reverse(verdict.merit()));
        let moves = verdicts.into_iter().map(|(column, verdict)| rated(position, column, verdict));
        Analysis::by_value(moves.collect())
    }

    fn choose(
        position: &Position,
        difficulty: Difficulty,
        chance: &mut Chance,
        nodes: &mut Nodes,
        stop: &Stop,
    ) -> Option<Column> {
        match difficulty {
            Difficulty::Optimal => {
                ask(position.discs, nodes, stop, |judge| judge.choose(chance)).map(Column::of)
            }
            Difficulty::Weighted => {
                let moves = ask(position.discs, nodes, stop, |judge| weights(position, judge))?;
                let choices = moves.into_iter().filter(|weight| weight.is_first_choice);
                chance.pick_any(choices).map(|weight| weight.mv)
            }
            Difficulty::Random => chance.pick_any(position.moves()),
        }
    }

    fn best(position: &Position, nodes: &mut Nodes, stop: &Stop) -> Option<Rating<Column>> {
        best(position, nodes, stop).map(|(column, verdict)| rated(position, column, verdict))
    }

    fn rate_move(
        position: &Position,
        &column: &Column,
        nodes: &mut Nodes,
        stop: &Stop,
    ) -> Option<Rating<Column>> {
        let verdict =
            ask(position.discs, nodes, stop, |judge| judge.verdict(position.landing(column)));
        Some(rated(position, column, verdict?))
    }

    fn nudge(position: &Position, nodes: &mut Nodes, stop: &Stop) -> String {
        best(position, nodes, stop).map(|(_, verdict)| nudge(position, verdict)).unwrap_or_default()
    }

    fn position(text: &str, given: &Settings) -> Result<Position> {
        let tuning = given.typed();
        Self::check(&tuning).map_err(|error| Error::Input(capitalised(&error.to_string())))?;
        Position::parse(text, tuning)
    }

    fn diagram(position: &Position, analysis: &Analysis<Column>) -> Option<String> {
        let board = position.picture(|cell| {
            let rated =
                analysis.of(&Column::of(cell)).filter(|_| cell & position.discs.moves() != 0);
            rated.and_then(|rated| rated.value).map_or(".", Value::name)
        });
        let turn = format!("\n\n{} is to move.", position.turn());
        Some(if position.is_over() { board } else { board + &turn })
    }
}
