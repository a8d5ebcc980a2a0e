//! The one solver that all games, hints and reviews share.

use std::cell::RefCell;

use super::book::Book;
use super::discs::Discs;
use super::optimal::Judge;
use super::solver::Solver;
use crate::stop::{Stop, Stoppable};

thread_local! {
    /// What the table holds changes no answer, so one solver serves every game. It is made when it
    /// is first used.
    static SOLVER: RefCell<Solver<'static>> = RefCell::new(Solver::new(Book::WHOLE));
}

/// Asks about a position, and adds the number of positions searched to `nodes`. An interrupted
/// question has no answer.
pub fn ask<T>(
    discs: Discs,
    nodes: &mut u64,
    stop: &Stop,
    question: impl FnOnce(&mut Judge) -> Stoppable<T>,
) -> Option<T> {
    SOLVER.with_borrow_mut(|solver| {
        let answer = question(&mut Judge { solver, discs, stop });
        *nodes += std::mem::take(&mut solver.nodes);
        answer.ok()
    })
}
