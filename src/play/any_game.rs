//! The one place where a game's types are erased: positions go by their ply, which counts the moves
//! made before them, and moves are text.

use std::time::Duration;

use ratatui::prelude::*;

use crate::ai::{Ai, MOST_STUDIED, Remark, Study, Survey};
use crate::bot::Request;
use crate::game::{Chance, Countdown, Difficulty, MoveError, Rating, Seat, Status, Value, Weight};
use crate::games::{Board, Scene};
use crate::prose::capitalised;
use crate::stop::{Stop, Stoppable};
use crate::ui::{Input, KeyHint, Mode, Ui};

/// The positions that a match has been through. What takes no `ply` is about the last of them.
pub(super) trait AnyGame {
    fn state(&self, ply: usize) -> State;
    fn text(&self, ply: usize) -> PositionText;
    fn spoken(&self, ply: usize) -> String;
    fn is_dead(&self) -> bool;
    fn is_full_size(&self) -> bool;
    fn words_met(&self, seat: Seat) -> Vec<(String, bool)>;
    fn play(&mut self, mv: &str) -> Result<PlayedMove, MoveError>;
    fn rewind(&mut self, ply: usize);
    /// The same positions, with nothing cached.
    fn duplicate(&self) -> Box<dyn AnyGame>;

    fn choose(&mut self, level: Difficulty, chance: &mut Chance, stop: &Stop) -> Stoppable<String>;
    fn hint(&mut self, nudged: bool, stop: &Stop) -> Stoppable<Hint>;
    /// Rates more moves for the board to show. Returns whether all are rated.
    fn coach(&mut self, stop: &Stop) -> Stoppable<bool>;
    fn coaching(&self) -> String;
    fn remark(&mut self, ply: usize, stop: &Stop) -> Stoppable<Remark<String>>;
    fn best(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>>;

    /// These three are for board games.
    fn request(&self) -> Option<Request>;
    /// Finds out more about the moves. Returns whether there is no more to find.
    fn study(&mut self, stop: &Stop) -> Stoppable<bool>;
    /// What has been found, with each move's label.
    fn studies(&self) -> Vec<(String, Study<String>)>;

    fn controls(&self) -> Controls;
    /// Moves the cursor, or gives the move that the input asks for.
    fn input(&mut self, input: &Input) -> Option<String>;
    fn render(&self, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui);
}

pub(super) struct State {
    pub status: Status,
    pub scores: [Option<u32>; 2],
    pub countdown: Option<Countdown>,
}

/// What [`crate::game::Describe`] says of a position.
#[derive(Debug)]
pub struct PositionText {
    pub board: String,
    pub prompt: String,
    pub asks_for_secret: bool,
    /// By seat.
    pub badges: [Option<String>; 2],
    pub feats: [Option<String>; 2],
    pub epilogue: Option<String>,
}

#[derive(Clone, Debug)]
pub struct PlayedMove {
    /// As a save has it.
    pub text: String,
    pub label: String,
    pub narration: String,
    pub is_help: bool,
    /// What the bot that made it had to say.
    pub remarks: Vec<String>,
}

pub(super) enum Hint {
    Say(String),
    /// A move that buys information.
    Buy(String),
}

/// What [`Board`] says of a position and its cursor.
#[derive(Debug)]
pub struct Controls {
    pub keys: Vec<KeyHint>,
    pub mode: Mode,
    pub instruction: String,
    pub time_to_look: Duration,
}

/// Which instant of a match to draw.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub ply: usize,
    /// How far the last move's animation has come, from 0 to 1.
    pub progress: f32,
    pub shows_cursor: bool,
    pub marks: Marks,
}

/// What a board shows on its moves, as far as it has been worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    None,
    Values,
    Weights,
}

impl Moment {
    /// The position after `ply` moves, at rest.
    pub fn still(ply: usize) -> Self {
        Self { ply, progress: 1.0, shows_cursor: false, marks: Marks::None }
    }
}

pub(super) struct Positions<G: Ai + Board> {
    /// The opening, and one more for each move.
    positions: Vec<G>,
    moves: Vec<G::Move>,
    cursor: G::Cursor,
    /// The coach's ratings of the last position, so far.
    ratings: Vec<Rating<G::Move>>,
    weights: Vec<Weight<G::Move>>,
    survey: Option<Survey<G::Move>>,
    /// Each seat has its own, and advice a third, so that a hint never changes the computer's play.
    seat_caches: [G::Cache; 2],
    advice_cache: G::Cache,
}

impl<G: Ai + Board> Positions<G> {
    pub fn boxed(positions: Vec<G>, moves: Vec<G::Move>) -> Box<dyn AnyGame> {
        let (cursor, ratings, weights, survey, seat_caches, advice_cache) = Default::default();
        let mut game =
            Self { positions, moves, cursor, ratings, weights, survey, seat_caches, advice_cache };
        game.arrive();
        Box::new(game)
    }

    fn now(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    fn arrive(&mut self) {
        (self.ratings, self.weights, self.survey) = Default::default();
        self.positions[self.moves.len()].settle(&mut self.cursor);
    }
}

impl<G: Ai + Board> AnyGame for Positions<G> {
    fn state(&self, ply: usize) -> State {
        let position = &self.positions[ply];
        let scores = Seat::BOTH.map(|seat| position.score(seat));
        State { status: position.status(), scores, countdown: position.countdown() }
    }

    fn text(&self, ply: usize) -> PositionText {
        let position = &self.positions[ply];
        PositionText {
            board: position.describe(),
            prompt: position.prompt(),
            asks_for_secret: position.asks_for_secret(),
            badges: Seat::BOTH.map(|seat| position.badge(seat)),
            feats: Seat::BOTH.map(|seat| position.feat(seat)),
            epilogue: position.epilogue(),
        }
    }

    fn spoken(&self, ply: usize) -> String {
        self.positions[ply].spoken()
    }

    fn is_full_size(&self) -> bool {
        self.now().is_full_size()
    }

    fn is_dead(&self) -> bool {
        self.now().is_dead()
    }

    fn words_met(&self, seat: Seat) -> Vec<(String, bool)> {
        self.now().words_met(seat)
    }

    fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError> {
        let before = self.now();
        let mv = before.read(text)?;
        let after = before.play(&mv)?;
        let played = PlayedMove {
            text: mv.to_string(),
            label: before.label(&mv),
            narration: before.narrate(&mv, &after),
            is_help: G::PAID_HINT.as_ref() == Some(&mv),
            remarks: Vec::new(),
        };
        self.positions.push(after);
        self.moves.push(mv);
        self.arrive();
        Ok(played)
    }

    fn rewind(&mut self, ply: usize) {
        self.positions.truncate(ply + 1);
        self.moves.truncate(ply);
        self.arrive();
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Self::boxed(self.positions.clone(), self.moves.clone())
    }

    fn choose(&mut self, level: Difficulty, chance: &mut Chance, stop: &Stop) -> Stoppable<String> {
        let (view, seat) = (self.now().view(), self.now().status().turn().unwrap_or(Seat::First));
        let mv = G::choose(&view, level, chance, &mut self.seat_caches[seat.index()], stop);
        Ok(stop.finished(mv)?.expect("the computer has a move while the game is on").to_string())
    }

    fn hint(&mut self, nudged: bool, stop: &Stop) -> Stoppable<Hint> {
        let (position, cache) = (&self.positions[self.moves.len()], &mut self.advice_cache);
        if let Some(mv) = G::PAID_HINT.filter(|_| nudged) {
            return Ok(Hint::Buy(mv.to_string()));
        }
        let best = nudged.then(|| G::best(&position.view(), cache, stop)).flatten();
        let Some(best) = stop.finished(best)? else {
            return stop.finished(G::nudge(&position.view(), cache, stop)).map(Hint::Say);
        };
        position.point(&mut self.cursor, &best.mv);
        let lost = if best.value == Some(Value::Loss) { "No move is safe. " } else { "" };
        Ok(Hint::Say(format!("{lost}{}: {}.", capitalised(&position.label(&best.mv)), best.why)))
    }

    fn coach(&mut self, stop: &Stop) -> Stoppable<bool> {
        /// More moves than any board has cells are quick to rate, and slow to list again and again.
        const MOST_SINGLY: usize = 64;
        let (view, cache) = (self.now().view(), &mut self.advice_cache);
        let moves = G::BOARD_GAME.map(|board| (board.moves)(&view));
        let Some(moves) = moves.filter(|moves| moves.len() <= MOST_SINGLY) else {
            self.ratings = stop.finished(G::rate(&view, cache, stop))?.moves;
            return Ok(true);
        };
        let next =
            moves.get(self.ratings.len()).and_then(|mv| G::rate_move(&view, mv, cache, stop));
        let Some(rating) = stop.finished(next)? else { return Ok(true) };
        self.ratings.push(rating);
        Ok(self.ratings.len() == moves.len())
    }

    fn coaching(&self) -> String {
        self.now().coaching(&self.ratings)
    }

    fn remark(&mut self, ply: usize, stop: &Stop) -> Stoppable<Remark<String>> {
        let (before, after) = (&self.positions[ply], &self.positions[ply + 1]);
        let remark = before.remark(&self.moves[ply], after, &mut self.advice_cache, stop);
        let Remark { note, fault, better, standing } = stop.finished(remark)?;
        let better = better.map(|rating| rating.renamed(|mv| before.label(mv)));
        Ok(Remark { note, fault, better, standing })
    }

    fn best(&mut self, ply: usize, stop: &Stop) -> Stoppable<Option<Rating<String>>> {
        let best = G::best(&self.positions[ply].view(), &mut self.advice_cache, stop);
        stop.finished(best.map(|best| best.renamed(ToString::to_string)))
    }

    fn request(&self) -> Option<Request> {
        G::BOARD_GAME.map(|board| board.request(&self.now().view()))
    }

    fn study(&mut self, stop: &Stop) -> Stoppable<bool> {
        let (view, cache) = (self.now().view(), &mut self.advice_cache);
        let Some(survey) = &mut self.survey else {
            let weights = G::BOARD_GAME.map(|board| (board.weights)(&view, cache, stop));
            let analysis = stop.finished(G::rate(&view, cache, stop))?;
            self.weights = weights.unwrap_or_default();
            self.survey = Some(Survey::new(&analysis, &self.weights));
            self.ratings = analysis.moves;
            return Ok(false);
        };
        survey.advance::<G>(&view, true, cache, stop)
    }

    fn studies(&self) -> Vec<(String, Study<String>)> {
        let studies = self.survey.iter().flat_map(|survey| &survey.moves).take(MOST_STUDIED);
        studies.map(|study| (self.now().label(&study.rating.mv), study.as_text())).collect()
    }

    fn controls(&self) -> Controls {
        let position = self.now();
        Controls {
            keys: position.keys(&self.cursor),
            mode: position.mode(),
            instruction: position.instruction(&self.cursor),
            time_to_look: position.time_to_look(),
        }
    }

    fn input(&mut self, input: &Input) -> Option<String> {
        self.positions[self.moves.len()].input(&mut self.cursor, input).map(|mv| mv.to_string())
    }

    fn render(&self, moment: Moment, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let scene = Scene {
            cursor: moment.shows_cursor.then_some(&self.cursor),
            last: moment.ply.checked_sub(1).map(|ply| (&self.positions[ply], &self.moves[ply])),
            progress: moment.progress,
            coach: if moment.marks == Marks::Values { &self.ratings } else { &[] },
            weights: if moment.marks == Marks::Weights { &self.weights } else { &[] },
        };
        self.positions[moment.ply].render(&scene, area, buf, ui);
    }
}
