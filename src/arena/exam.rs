//! Asks a player for a move in each position of an exam, and looks for a game that beats it.

use std::collections::{HashMap, HashSet, VecDeque};

use super::questions::{Progress, Question, Questions};
use super::{BeatenBy, Example, ExplainedMove, Grade, Mistake, Mistakes};
use crate::ai::{BoardGame, board_game_move};
use crate::bot::NoMove;
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Player, Rating, Seat, Seating, Status, Value};
use crate::stop::Stop;

/// In a sampled game, this many games are played in each seat in search of a loss.
const GAMES: usize = 5;

/// The positions are proved once, for any number of players.
pub struct Exam<G: BoardGame> {
    start: G,
    questions: Questions<G>,
    seed: u64,
    cache: G::Cache,
}

impl<G: BoardGame> Exam<G> {
    pub fn new(options: &G::Options, seed: u64, progress: Progress) -> Result<Self> {
        let start = G::start(options, &G::Deal::default(), Seating::Duel { host: Seat::First })?;
        let mut cache = G::Cache::default();
        let questions = Questions::new(&start, seed, &mut cache, progress);
        if questions.all.is_empty() {
            bail!("no position of this game could be proved; grade on a smaller board");
        }
        Ok(Self { start, questions, seed, cache })
    }

    pub fn grade(&mut self, player: &Player, progress: Progress) -> Grade {
        let mut grade = Grade {
            positions: self.questions.all.len(),
            is_exhaustive: self.questions.is_exhaustive,
            ..Grade::default()
        };
        let mut chance = Chance::new(self.seed);
        let mut cache = G::Cache::default();
        // The player's move in each question, as far as it gets.
        let mut moves = Vec::new();
        for question in &self.questions.all {
            let never = Stop::never();
            match board_game_move::<G>(player, &question.view, &mut chance, &mut cache, &never) {
                Ok(mv) => moves.push(mv),
                Err(reason) => {
                    grade.fault = reason.into_fault();
                    break;
                }
            }
            let share = question.share_of_blunders();
            grade.random_blunders += share;
            grade.random_blunders_variance += share * (1.0 - share);
            progress(moves.len(), grade.positions);
        }
        grade.answered = moves.len();
        grade.missed_wins = self.mistakes(Mistake::MissedWin, &moves);
        grade.missed_blocks = self.mistakes(Mistake::MissedBlock, &moves);
        grade.blunders = self.mistakes(Mistake::Blunder, &moves);

        let mut beaten_by = BeatenBy::default();
        for (seat, loss) in
            [(Seat::First, &mut beaten_by.first), (Seat::Second, &mut beaten_by.second)]
        {
            if self.is_lost_from_the_start(seat) {
                continue;
            }
            if grade.is_exhaustive {
                *loss = self.shortest_loss(seat, &moves);
            } else if grade.fault.is_none() {
                match self.loss_to_optimal(seat, player, &mut chance) {
                    Ok(game) => *loss = game,
                    Err(reason) => grade.fault = reason.into_fault(),
                }
            }
        }
        Grade { beaten_by, ..grade }
    }

    /// Counts the moves that are one kind of mistake, and explains the simplest.
    fn mistakes(&mut self, kind: Mistake, moves: &[G::Move]) -> Mistakes {
        let mut wrong = Vec::new();
        for (question, mv) in self.questions.all.iter().zip(moves) {
            if let Some(answer) = question.answer(mv)
                && answer.is(kind)
            {
                wrong.push((question, answer));
            }
        }
        // Of two positions with as many pieces, the one in which the mistake did harm is clearer.
        let simplest = wrong.iter().min_by_key(|(question, answer)| {
            let is_harmless = !answer.is(Mistake::Blunder);
            (G::pieces(&question.view), is_harmless)
        });
        let simplest = simplest
            .and_then(|(question, answer)| example(question, &answer.mv, kind, &mut self.cache));
        Mistakes { count: wrong.len(), simplest }
    }

    fn is_lost_from_the_start(&mut self, seat: Seat) -> bool {
        let best = G::best(&self.start.view(), &mut self.cache, &Stop::never());
        let for_first_seat = best.and_then(|best| best.value);
        match seat {
            Seat::First => for_first_seat == Some(Value::Loss),
            Seat::Second => for_first_seat == Some(Value::Win),
        }
    }

    /// Tries every way of playing against the player's `moves`, the shortest games first.
    fn shortest_loss(&self, seat: Seat, moves: &[G::Move]) -> Option<Vec<String>> {
        let positions = self.questions.all.iter().map(|question| G::notation(&question.view));
        let move_in: HashMap<String, &G::Move> = positions.zip(moves).collect();
        let mut games = VecDeque::from([(self.start.clone(), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((position, played)) = games.pop_front() {
            let Status::Turn(turn) = position.status() else {
                if has_lost(&position, seat) {
                    return Some(played);
                }
                continue;
            };
            let view = position.view();
            let choices = if turn == seat {
                move_in.get(&G::notation(&view)).map_or(Vec::new(), |&mv| vec![mv.clone()])
            } else {
                G::moves(&view)
            };
            for mv in choices {
                let next = position.play(&mv).ok()?;
                // In some games, either seat can be on turn in the same position.
                if seen.insert((G::notation(&next.view()), turn.index())) {
                    let mut longer = played.clone();
                    longer.push(mv.to_string());
                    games.push_back((next, longer));
                }
            }
        }
        None
    }

    /// The shortest of a few games that the player loses to `optimal`.
    fn loss_to_optimal(
        &self,
        seat: Seat,
        player: &Player,
        chance: &mut Chance,
    ) -> Result<Option<Vec<String>>, NoMove> {
        let optimal = Player::Computer(Difficulty::Optimal);
        let mut cache = G::Cache::default();
        let mut losses = Vec::new();
        for _ in 0..GAMES {
            let mut position = self.start.clone();
            let mut played = Vec::new();
            while let Status::Turn(turn) = position.status() {
                let mover = if turn == seat { player } else { &optimal };
                let view = position.view();
                let mv = board_game_move::<G>(mover, &view, chance, &mut cache, &Stop::never())?;
                position = position.play(&mv).expect("a player chooses among the legal moves");
                played.push(mv.to_string());
            }
            if has_lost(&position, seat) {
                losses.push(played);
            }
        }
        Ok(losses.into_iter().min_by_key(Vec::len))
    }
}

/// Sets the move that was played beside the best one that is not this kind of mistake.
fn example<G: BoardGame>(
    question: &Question<G>,
    played: &G::Move,
    kind: Mistake,
    cache: &mut G::Cache,
) -> Option<Example> {
    let analysis = G::rate(&question.view, cache, &Stop::never());
    let is_right = |mv| question.answer(mv).is_some_and(|answer| !answer.is(kind));
    let right = analysis.moves.iter().find(|rating| is_right(&rating.mv))?;
    let explain = |rating: &Rating<G::Move>| ExplainedMove {
        mv: rating.mv.to_string(),
        why: rating.why.clone(),
    };
    Some(Example {
        position: G::notation(&question.view),
        diagram: G::diagram(&question.view, &analysis),
        played: explain(analysis.of(played)?),
        right: explain(right),
    })
}

fn has_lost(position: &impl BoardGame, seat: Seat) -> bool {
    position.status().outcome().is_some_and(|outcome| outcome.value_for(seat) == Value::Loss)
}
