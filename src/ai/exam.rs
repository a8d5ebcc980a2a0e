//! Asks a contestant for a move in every position of a board game, or in a sample of proved ones.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Ai, BoardGame, Contestant, Example, Grade, Mistake};
use crate::bot::Fault;
use crate::error::{Result, bail};
use crate::game::{Chance, Dealer, Difficulty, Seat, Seating, Value};
use crate::stop::Stop;

/// A game with more positions than this is sampled.
const MOST_POSITIONS: usize = 10_000;
const SAMPLE: usize = 200;
const MOST_TRIES: usize = 600;
/// In a sampled game, how many games in each seat are played in search of a loss.
const GAMES: usize = 5;

/// It is told how many positions are done, and of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

struct Question<G: Ai> {
    view: G::View,
    /// Each legal move, and whether it is each kind of [`Mistake`].
    moves: Vec<(G::Move, [bool; 3])>,
}

/// The positions are proved once, for any number of contestants.
pub struct Exam<G: Ai> {
    board: BoardGame<G, G::Cache>,
    start: G,
    questions: Vec<Question<G>>,
    is_exhaustive: bool,
    seed: u64,
    cache: G::Cache,
}

impl<G: Ai> Exam<G> {
    pub fn new(options: &G::Options, seed: u64, progress: Progress) -> Result<Self> {
        let Some(board) = G::BOARD_GAME else { bail!("{} is no board game", G::INFO.title) };
        let deal = G::deal(options, &mut Dealer::new(seed))?;
        let start = G::start(options, &deal, Seating::Duel { host: Seat::First })?;
        let (questions, cache) = Default::default();
        let mut exam = Self { board, start, questions, is_exhaustive: false, seed, cache };
        match exam.every_position() {
            Some(views) => {
                let count = views.len();
                views.into_iter().for_each(|view| exam.add(view));
                exam.is_exhaustive = exam.questions.len() == count;
            }
            None => exam.sample(progress),
        }
        if exam.questions.is_empty() {
            bail!("no position of this game could be proved; grade on a smaller board");
        }
        Ok(exam)
    }

    fn name(&self, view: &G::View) -> String {
        (self.board.notation)(view).0
    }

    /// Those with a move to make, unless there are too many.
    fn every_position(&self) -> Option<Vec<G::View>> {
        let (mut views, mut seen, mut next) = (vec![self.start.view()], HashSet::new(), 0);
        while let Some(view) = views.get(next) {
            let children =
                (self.board.moves)(view).into_iter().map(|mv| (self.board.after)(view, &mv));
            let new: Vec<_> = children.filter(|child| seen.insert(self.name(child))).collect();
            views.extend(new);
            next += 1;
            if views.len() > MOST_POSITIONS {
                return None;
            }
        }
        views.retain(|view| !(self.board.moves)(view).is_empty());
        Some(views)
    }

    /// Takes one position from each of many random games.
    fn sample(&mut self, progress: Progress) {
        let (mut chance, mut seen) = (Chance::new(self.seed), HashSet::new());
        for tries in 0..MOST_TRIES {
            let (mut game, mut view) = (Vec::new(), self.start.view());
            while let Some(mv) = chance.pick(&(self.board.moves)(&view)) {
                let next = (self.board.after)(&view, mv);
                game.push(std::mem::replace(&mut view, next));
            }
            let view = game.swap_remove(chance.below(game.len()));
            if self.questions.len() < SAMPLE && seen.insert(self.name(&view)) {
                self.add(view);
            }
            progress(tries, MOST_TRIES);
        }
    }

    /// Adds a position, if every move of it is proved.
    fn add(&mut self, view: G::View) {
        let moves = (self.board.moves)(&view);
        let value = |mv| G::rate_move(&view, mv, &mut self.cache, &Stop::never())?.value;
        let Some(values) = moves.iter().map(value).collect::<Option<Vec<Value>>>() else { return };
        let ends = |mv| (self.board.moves)(&(self.board.after)(&view, mv)).is_empty();
        let wins: Vec<bool> =
            moves.iter().zip(&values).map(|(mv, &value)| value == Value::Win && ends(mv)).collect();
        let can_win = wins.contains(&true);
        let threats = (self.board.threats)(&view);
        let best = values.iter().max();
        let judge = |(index, mv): (usize, G::Move)| {
            let misses_block = !can_win && threats.len() == 1 && threats[0] != mv;
            (mv, [can_win && !wins[index], misses_block, Some(&values[index]) < best])
        };
        let moves = moves.into_iter().enumerate().map(judge).collect();
        self.questions.push(Question { view, moves });
    }

    pub fn grade(&mut self, contestant: &mut Contestant, progress: Progress) -> Grade {
        let (positions, is_exhaustive) = (self.questions.len(), self.is_exhaustive);
        let mut grade = Grade { positions, is_exhaustive, ..Grade::default() };
        let mut chance = Chance::new(self.seed);
        let mut cache = G::Cache::default();
        let mut answers = Vec::new();
        for Question { view, moves } in &self.questions {
            match contestant.choose::<G>(view, &mut chance, &mut cache) {
                Ok(mv) => answers.extend(moves.iter().find(|(other, _)| *other == mv).cloned()),
                Err(fault) => {
                    grade.fault = Some(fault);
                    break;
                }
            }
            let blunders = moves.iter().filter(|(_, mistakes)| mistakes[Mistake::Blunder as usize]);
            let share = blunders.count() as f64 / moves.len() as f64;
            grade.random_blunders.0 += share;
            grade.random_blunders.1 += share * (1.0 - share);
            progress(answers.len(), positions);
        }
        grade.answered = answers.len();
        for kind in Mistake::ALL.map(|mistake| mistake as usize) {
            let wrong: Vec<usize> = (0..answers.len()).filter(|&at| answers[at].1[kind]).collect();
            let pieces = |at: usize| (self.board.pieces)(&self.questions[at].view);
            let is_harmless = |at: usize| !answers[at].1[Mistake::Blunder as usize];
            let simplest = wrong.iter().min_by_key(|&&at| (pieces(at), is_harmless(at)));
            grade.mistakes[kind] = wrong.len();
            grade.examples[kind] = simplest.and_then(|&at| self.example(at, &answers[at].0, kind));
        }
        let names = self.questions.iter().map(|question| self.name(&question.view));
        let answers = names.zip(answers.into_iter().map(|(mv, _)| mv)).collect();
        for seat in Seat::BOTH {
            let loss = match grade.fault {
                _ if self.is_lost_for(seat) => Ok(None),
                _ if is_exhaustive => Ok(self.shortest_loss(seat, &answers)),
                Some(_) => Ok(None),
                None => self.loss_in_play(seat, contestant, &mut chance),
            };
            match loss {
                Ok(game) => grade.beaten_by[seat.index()] = game,
                Err(fault) => grade.fault = Some(fault),
            }
        }
        grade
    }

    fn example(&mut self, at: usize, played: &G::Move, kind: usize) -> Option<Example> {
        let Question { view, moves } = &self.questions[at];
        let analysis = G::rate(view, &mut self.cache, &Stop::never());
        let is_right = |mv| moves.iter().any(|(other, mistakes)| other == mv && !mistakes[kind]);
        let right = analysis.moves.iter().find(|rating| is_right(&rating.mv))?;
        let played = analysis.of(played)?;
        let [played, right] =
            [played, right].map(|rating| (rating.mv.to_string(), rating.why.clone()));
        let diagram = G::diagram(view, &analysis)?;
        Some(Example { position: self.name(view), diagram, played, right })
    }

    fn is_lost_for(&mut self, seat: Seat) -> bool {
        let value = G::best(&self.start.view(), &mut self.cache, &Stop::never())
            .and_then(|best| best.value);
        value == Some(if seat == Seat::First { Value::Loss } else { Value::Win })
    }

    /// Tries everything against its `answers`, the shortest games first.
    fn shortest_loss(&self, seat: Seat, answers: &HashMap<String, G::Move>) -> Option<Vec<String>> {
        let mut games = VecDeque::from([(self.start.clone(), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((position, moves)) = games.pop_front() {
            let (view, turn) = (position.view(), position.status().turn());
            let choices = match turn {
                None if has_lost(&position, seat) => return Some(moves),
                Some(turn) if turn == seat => {
                    answers.get(&self.name(&view)).cloned().into_iter().collect()
                }
                _ => (self.board.moves)(&view),
            };
            for mv in choices {
                let next = position.play(&mv).ok()?;
                if seen.insert((self.name(&next.view()), turn == Some(seat))) {
                    games.push_back((next, [&moves[..], &[mv.to_string()]].concat()));
                }
            }
        }
        None
    }

    /// The shortest of a few games that it loses to `optimal`.
    fn loss_in_play(
        &mut self,
        seat: Seat,
        contestant: &mut Contestant,
        chance: &mut Chance,
    ) -> Result<Option<Vec<String>>, Fault> {
        let (mut losses, mut cache) = (Vec::new(), G::Cache::default());
        let mut optimal = Contestant::Computer(Difficulty::Optimal);
        for _ in 0..GAMES {
            let (mut position, mut moves) = (self.start.clone(), Vec::new());
            while let Some(turn) = position.status().turn() {
                let player = if turn == seat { &mut *contestant } else { &mut optimal };
                let mv = player.choose::<G>(&position.view(), chance, &mut cache)?;
                position = position.play(&mv).expect("a contestant chooses among the legal moves");
                moves.push(mv.to_string());
            }
            losses.extend(has_lost(&position, seat).then_some(moves));
        }
        Ok(losses.into_iter().min_by_key(Vec::len))
    }
}

fn has_lost(position: &impl Ai, seat: Seat) -> bool {
    position.status().outcome().is_some_and(|outcome| outcome.value_for(seat) == Value::Loss)
}
