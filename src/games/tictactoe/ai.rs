//! The three Tic-Tac-Toe players, and the ratings behind hints and `analyze`.

use std::rc::Rc;

use super::classic::Classic;
use super::grid::{Cell, Cells, Grid, LONGEST_SIDE, Shape, each};
use super::position::Position;
use super::puzzles::PUZZLES;
use super::reasons::{nudge, why};
use super::rules::{Options, Size, TicTacToe};
use super::search::Transpositions;
use super::solver::{Solver, Verdict};
use super::weighted::{preferences, weights};
use crate::ai::{Ai, Analysis, BoardGame, Puzzles};
use crate::error::{Error, Result, bail};
use crate::game::{Chance, Difficulty, Game, Rating, Settings, Value};
use crate::prose::{capitalised, quoted};
use crate::stop::Stop;

#[derive(Debug, Default)]
pub struct Cache {
    classic: Classic,
    table: Transpositions,
}

fn any_of(cells: Cells, chance: &mut Chance) -> Option<Cell> {
    each(cells).nth(chance.below(cells.count_ones() as usize))
}

impl Cache {
    fn optimal(&mut self, position: &Position, chance: &mut Chance, stop: &Stop) -> Option<Cell> {
        if position.grid.is_classic() {
            return any_of(self.classic.picks(position), chance);
        }
        Solver::new(position, &mut self.table, stop).best_move(chance)
    }

    fn best(&mut self, position: &Position, stop: &Stop) -> Option<(Cell, Verdict)> {
        let cell = self.optimal(position, &mut Chance::new(0), stop)?;
        Some((cell, Solver::new(position, &mut self.table, stop).verdict(cell)))
    }
}

fn rated(position: &Position, cell: Cell, verdict: Verdict) -> Rating<Cell> {
    Rating::valued(cell, verdict.value(), why(position, cell, verdict))
}

impl Ai for TicTacToe {
    type Cache = Cache;

    const POSITION_FORM: &'static str =
        "Rows joined by /, such as x.o/.x./..o, where x moved first";

    const BOARD_GAME: Option<BoardGame<Self, Cache>> = Some(BoardGame {
        moves: |position| position.moves().collect(),
        after: |position, &cell| position.after(cell),
        notation: |position| {
            let (cells, turn) = position.notation();
            let Shape { line, misere, .. } = position.grid.shape;
            (cells, format!("turn={turn} line={line} misere={misere}"))
        },
        threats: |Position { grid, mine, theirs, .. }| {
            each(grid.threats(*theirs, *mine)).filter(|_| !grid.shape.misere).collect()
        },
        pieces: |position| (position.mine | position.theirs).count_ones(),
        is_solved: |position| position.grid.is_solved(),
        horizon: usize::MAX,
        weights: |position, cache, stop| weights(position, &mut cache.table, stop),
        nodes: |cache| cache.table.nodes,
    });

    const PUZZLES: Option<Puzzles<Self>> = Some(PUZZLES);

    fn rate(position: &Position, cache: &mut Cache, stop: &Stop) -> Analysis<Cell> {
        let mut solver = Solver::new(position, &mut cache.table, stop);
        let mut verdicts: Vec<_> =
            position.moves().map(|cell| (cell, solver.verdict(cell))).collect();
        verdicts.sort_by_key(|&(cell, verdict)| match verdict {
            Verdict::Wins(moves) => i64::from(moves),
            Verdict::Loses(moves) => -i64::from(moves),
            Verdict::Draws | Verdict::Unproved => -i64::from(position.promise(cell)),
        });
        let moves = verdicts.into_iter().map(|(cell, verdict)| rated(position, cell, verdict));
        let mut analysis = Analysis::by_value(moves.collect());
        if position.is_over() {
            let after_line = if position.grid.shape.misere { Value::Win } else { Value::Loss };
            let has_line = position.grid.has_line(position.theirs);
            analysis.value = Some(if has_line { after_line } else { Value::Draw });
        }
        analysis
    }

    fn choose(
        position: &Position,
        difficulty: Difficulty,
        chance: &mut Chance,
        cache: &mut Cache,
        stop: &Stop,
    ) -> Option<Cell> {
        match difficulty {
            Difficulty::Optimal => cache.optimal(position, chance, stop),
            Difficulty::Weighted => {
                let cells = preferences(position, &mut cache.table, stop);
                chance.pick_best(cells, |&(_, preference)| preference).map(|(cell, _)| cell)
            }
            Difficulty::Random => any_of(position.free(), chance),
        }
    }

    fn best(position: &Position, cache: &mut Cache, stop: &Stop) -> Option<Rating<Cell>> {
        cache.best(position, stop).map(|(cell, verdict)| rated(position, cell, verdict))
    }

    fn rate_move(
        position: &Position,
        &cell: &Cell,
        cache: &mut Cache,
        stop: &Stop,
    ) -> Option<Rating<Cell>> {
        Some(rated(position, cell, Solver::new(position, &mut cache.table, stop).verdict(cell)))
    }

    fn nudge(position: &Position, cache: &mut Cache, stop: &Stop) -> String {
        let best = cache.best(position, stop);
        nudge(position, best.map_or(Verdict::Unproved, |(_, verdict)| verdict))
    }

    fn position(text: &str, given: &Settings) -> Result<Position> {
        let rows = text.split('/').count();
        let columns = text.split('/').map(|row| row.chars().count()).max().unwrap_or(0);
        if ![columns, rows].iter().all(|side| (3..=LONGEST_SIDE).contains(side)) {
            let remedy = "Give 3 to 8 rows of 3 to 8 cells, as in x.o/.x./...";
            bail!("{} is a {columns}x{rows} board. {remedy}", quoted(text));
        }
        let options = Options { board: Size { columns, rows }, ..given.typed() };
        Self::check(&options).map_err(|error| Error::Input(capitalised(&error.to_string())))?;
        let position = Position::parse(text, &Rc::new(Grid::new(options.shape())))?;
        Ok(Position { tuning: options.tuning(), ..position })
    }

    fn diagram(position: &Position, analysis: &Analysis<Cell>) -> Option<String> {
        let board = position.picture(|cell| {
            let rated = analysis.of(&cell);
            rated.map_or(".", |rated| rated.value.map_or("?", Value::name)).to_owned()
        });
        let turn = format!("\n\n{} is to move.", position.mark);
        Some(if position.is_over() { board } else { board + &turn })
    }
}
