//! The three Tic-Tac-Toe players, and the ratings behind hints and `analyze`.

use std::rc::Rc;

use super::cells::{Cell, Cells};
use super::classic::Classic;
use super::grid::{Grid, Shape};
use super::options::{Options, Size};
use super::position::Position;
use super::reasons::{nudge, why};
use super::rules::TicTacToe;
use super::solver::{Solver, Verdict};
use super::table::Transpositions;
use super::weighted::{preferences, weights};
use crate::ai::{Ai, Analysis, BoardGame, Searching};
use crate::error::{Error, Result, bail};
use crate::game::{Chance, Difficulty, Game, Rating, Settings, Weight};
use crate::prose::{capitalised, quoted};
use crate::stop::Stop;

/// What the searches have worked out, which is kept from one move to the next.
#[derive(Debug, Default)]
pub struct Cache {
    classic: Classic,
    table: Transpositions,
}

impl Cache {
    fn optimal_move(
        &mut self,
        position: &Position,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Cell> {
        if position.grid.is_classic() {
            random_cell(self.classic.best_moves(position), chance)
        } else {
            Solver::new(position, &mut self.table, stop).best_move(chance)
        }
    }

    /// The move that a hint recommends. Its seed is fixed, so that asking again gives the same one.
    fn hinted_move(&mut self, position: &Position, stop: &Stop) -> Option<Cell> {
        self.optimal_move(position, &mut Chance::new(0), stop)
    }

    fn verdict(&mut self, position: &Position, cell: Cell, stop: &Stop) -> Verdict {
        Solver::new(position, &mut self.table, stop).verdict(cell)
    }
}

impl Ai for TicTacToe {
    type Cache = Cache;

    const POSITION_FORM: &'static str =
        "Rows joined by /, such as x.o/.x./..o, where x moved first";

    fn rate(position: &Position, cache: &mut Cache, stop: &Stop) -> Analysis<Cell> {
        let mut solver = Solver::new(position, &mut cache.table, stop);
        let mut verdicts = Vec::new();
        for cell in position.moves() {
            verdicts.push((cell, solver.verdict(cell)));
        }
        verdicts.sort_by_key(|&(cell, verdict)| rank_among_equals(position, cell, verdict));

        let ratings = verdicts.into_iter().map(|(cell, verdict)| rating(position, cell, verdict));
        let mut analysis = Analysis::by_value(ratings.collect());
        if let Some(result) = Self::result(position) {
            analysis.value = Some(result);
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
            Difficulty::Optimal => cache.optimal_move(position, chance, stop),
            Difficulty::Weighted => {
                let moves = preferences(position, &mut cache.table, stop);
                let (cell, _) = chance.pick_best(moves, |&(_, preference)| preference)?;
                Some(cell)
            }
            Difficulty::Random => random_cell(position.free(), chance),
        }
    }

    fn best(position: &Position, cache: &mut Cache, stop: &Stop) -> Option<Rating<Cell>> {
        let cell = cache.hinted_move(position, stop)?;
        Self::rate_move(position, &cell, cache, stop)
    }

    fn rate_move(
        position: &Position,
        &cell: &Cell,
        cache: &mut Cache,
        stop: &Stop,
    ) -> Option<Rating<Cell>> {
        let verdict = cache.verdict(position, cell, stop);
        Some(rating(position, cell, verdict))
    }

    fn nudge(position: &Position, cache: &mut Cache, stop: &Stop) -> String {
        let verdict = match cache.hinted_move(position, stop) {
            Some(cell) => cache.verdict(position, cell, stop),
            None => Verdict::Unproved,
        };
        nudge(position, verdict)
    }

    fn habit(position: &Position, _: &Cell) -> Option<&'static str> {
        Some(if position.grid.shape.misere {
            "Count the cells that are safe for each side, and keep more than your opponent."
        } else if !position.my_threats().is_empty() {
            "Before anything else, look for a line that you can complete."
        } else if !position.cells_to_block().is_empty() {
            "Before each move, check whether your opponent can complete a line."
        } else {
            "Look for forks, yours and your opponent's: cells that make two threats at once."
        })
    }

    fn position(text: &str, options: Options, _: &Settings) -> Result<Position> {
        let board = board_size_of(text)?;
        let options = Options { board, ..options };
        if let Err(error) = Self::check(&options) {
            return Err(Error::Input(capitalised(&error.to_string())));
        }

        let grid = Rc::new(Grid::new(options.shape()));
        let mut position = Position::parse(text, &grid)?;
        position.tuning = options.tuning();
        Ok(position)
    }
}

impl BoardGame for TicTacToe {
    fn moves(position: &Position) -> Vec<Cell> {
        position.moves().iter().collect()
    }

    fn after(position: &Position, &cell: &Cell) -> Position {
        position.after(cell)
    }

    fn notation(position: &Position) -> String {
        position.notation()
    }

    fn bot_keys(position: &Position) -> String {
        let turn = position.mover_in_notation().symbol();
        let Shape { line, misere, .. } = position.grid.shape;
        format!("turn={turn} line={line} misere={misere}")
    }

    fn threats(position: &Position) -> Vec<Cell> {
        position.cells_to_block().iter().collect()
    }

    fn place_of(_: &Position, cell: &Cell) -> Option<usize> {
        Some(cell.index())
    }

    fn pieces(position: &Position) -> u32 {
        position.taken().count()
    }

    fn is_solved(position: &Position) -> bool {
        position.grid.is_solved()
    }

    fn weights(position: &Position, cache: &mut Cache, stop: &Stop) -> Vec<Weight<Cell>> {
        weights(position, &mut cache.table, stop)
    }

    fn nodes(cache: &Cache) -> u64 {
        cache.table.nodes
    }

    fn diagram(position: &Position, analysis: &Analysis<Cell>, marked: Option<&Cell>) -> String {
        let board = position.picture(|cell| {
            let label = value_label(analysis, cell);
            if marked == Some(&cell) { format!("[{label}]") } else { label.to_owned() }
        });
        if position.is_over() {
            return board;
        }
        format!("{board}\n\n{} is to move.", position.mark)
    }
}

fn random_cell(cells: Cells, chance: &mut Chance) -> Option<Cell> {
    let index = chance.below(cells.count() as usize);
    cells.iter().nth(index)
}

fn rating(position: &Position, cell: Cell, verdict: Verdict) -> Rating<Cell> {
    Rating::valued(cell, verdict.value(), why(position, cell, verdict))
}

/// Orders moves that have the same value. The best has the lowest rank: it is the quickest win,
/// the slowest loss, or else the most promising cell.
fn rank_among_equals(position: &Position, cell: Cell, verdict: Verdict) -> i64 {
    match verdict {
        Verdict::Wins(moves) => i64::from(moves),
        Verdict::Loses(moves) => -i64::from(moves),
        Verdict::Draws | Verdict::Unproved => -i64::from(position.promise(cell)),
    }
}

/// What a free cell shows in the diagram of an analysis.
fn value_label(analysis: &Analysis<Cell>, cell: Cell) -> &'static str {
    let Some(rating) = analysis.of(&cell) else {
        return ".";
    };
    match rating.value {
        Some(value) => value.name(),
        None => "?",
    }
}

/// The size of the board that a written position needs.
fn board_size_of(text: &str) -> Result<Size> {
    let rows = text.split('/').count();
    let columns = text.split('/').map(|row| row.chars().count()).max().unwrap_or(0);
    let size = Size { columns, rows };
    if !size.is_allowed() {
        let remedy = "Give 3 to 8 rows of 3 to 8 cells, as in x.o/.x./...";
        bail!("{} is a {size} board. {remedy}", quoted(text));
    }
    Ok(size)
}
