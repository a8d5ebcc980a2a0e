//! Runs an exam: the questions, and then whole games.

use super::asking::{ask, ask_all};
use super::candidate::Candidate;
use super::grade::{BeatenBy, Grade, WholeGames};
use super::ladder::{Ladder, PlayedGame};
use super::mistakes::Mistakes;
use super::own_games::{Defence, GameTree, uses_chance};
use super::patterns::patterns;
use super::question::{Blunders, Mistake, Question, Reply, Response};
use super::questions::Questions;
use super::score::Score;
use super::sight::{self, Sight};
use crate::ai::BoardGame;
use crate::arena::jobs::{Cores, Progress};
use crate::arena::participant::ComputerState;
use crate::bot::FaultKind;
use crate::error::{Result, bail};
use crate::game::{Chance, Player, Seat, Seating, Value};
use crate::stop::Stop;

/// In a sampled game, this many questions are asked a second time, to see whether a player uses chance.
const QUESTIONS_ASKED_AGAIN: usize = 20;
/// This many lost games are searched for the mistake that lost them, as an example for the report.
const LOST_GAMES_EXPLAINED: usize = 10;
/// For the progress bar, a game counts as this many questions.
const QUESTIONS_IN_A_GAME: usize = 15;

/// Each use of chance has a stream of its own, so that none changes another.
#[derive(Clone, Copy)]
enum Stream {
    SightQuestions,
    Openings,
    FurtherAnswers,
}

#[derive(Clone, Copy, Debug)]
pub struct ExamOptions {
    pub seed: u64,
    /// How many games are played against the ladder, in a game that is too large to ask in full.
    pub games: usize,
}

impl ExamOptions {
    fn chance(self, stream: Stream) -> Chance {
        Chance::stream(self.seed, stream as u64)
    }
}

/// The positions are proved once, for any number of players.
pub struct Exam<G: BoardGame> {
    start: G,
    options: ExamOptions,
    /// The questions whose mistakes are counted.
    questions: Vec<Question<G>>,
    sight_questions: Vec<Question<G>>,
    /// Only a game that is too large to ask in full has a ladder.
    ladder: Option<Ladder<G>>,
    /// The seats that are not lost from the start.
    seats: Vec<Seat>,
    cache: G::Cache,
}

/// What the games that follow the questions have shown.
struct GamesPlayed<G: BoardGame> {
    whole_games: WholeGames,
    beaten_by: BeatenBy,
    /// How much of them the player played as well as can be done, from 0 to 1.
    share: f64,
    lost_games: Vec<PlayedGame<G>>,
}

impl<G: BoardGame> Exam<G> {
    pub fn new(game: &G::Options, options: ExamOptions, progress: Progress) -> Result<Self> {
        let start = G::start(game, &G::Deal::default(), Seating::Duel { host: Seat::First })?;
        let mut cache = G::Cache::default();
        let questions = Questions::new(&start, options.seed, &mut cache, progress);
        if questions.all.is_empty() {
            bail!("no position of this game could be proved; grade on a smaller board");
        }
        let seats =
            match G::best(&start.view(), &mut cache, &Stop::never()).and_then(|best| best.value) {
                Some(Value::Win) => vec![Seat::First],
                Some(Value::Loss) => vec![Seat::Second],
                Some(Value::Draw) | None => Seat::BOTH.to_vec(),
            };

        let mut sight_questions = Vec::new();
        let mut ladder = None;
        if !questions.is_exhaustive {
            let chance = &mut options.chance(Stream::SightQuestions);
            sight_questions = sight::questions(&start, chance, &mut cache);
            let chance = &mut options.chance(Stream::Openings);
            ladder = Some(Ladder::new(&start, game, options.games, chance, &mut cache)?);
        }
        Ok(Self { start, options, questions: questions.all, sight_questions, ladder, seats, cache })
    }

    pub fn grade(&mut self, player: &Player, cores: &Cores, progress: Progress) -> Grade {
        let games = self.ladder.as_ref().map_or(0, Ladder::games);
        let all_work =
            self.questions.len() + self.sight_questions.len() + games * QUESTIONS_IN_A_GAME;
        let mut work_done = 0;
        let mut advance = |work: usize| {
            work_done += work;
            progress(work_done, all_work);
        };

        let mut candidate = Candidate::new(player, cores);
        let mut state = ComputerState::new(Chance::new(self.options.seed));
        let mut further_state = ComputerState::new(self.options.chance(Stream::FurtherAnswers));
        let mut responses: Vec<_> =
            self.questions.iter().chain(&self.sight_questions).map(Response::to).collect();
        let counted_len = self.questions.len();
        let step = &mut || advance(1);
        if candidate.is_timed() {
            ask_all(&mut candidate, &mut responses, &mut state, step);
        } else {
            // The counted answers have chance of their own, so the further questions change no count.
            ask_all(&mut candidate, &mut responses[..counted_len], &mut state, step);
            ask_all(&mut candidate, &mut responses[counted_len..], &mut further_state, step);
        }

        let played = match &self.ladder {
            None => self.follow_every_game(&mut candidate, &mut responses, &mut further_state),
            Some(ladder) => {
                let answered = responses.iter_mut().filter(|response| !response.replies.is_empty());
                for response in answered.take(QUESTIONS_ASKED_AGAIN) {
                    ask(&mut candidate, response, &mut further_state);
                }
                let step = &mut || advance(QUESTIONS_IN_A_GAME);
                self.play_games(ladder, &mut candidate, state.chance, &mut further_state, step)
            }
        };
        candidate.finish();

        let score = Score::of(&responses, played.share, !candidate.faults.is_empty());
        let patterns = patterns(&responses, &candidate.faults);
        let sight = Sight::of(&responses[counted_len..]);
        let uses_chance = uses_chance(&responses);

        // The move that lost a game is the best example of all, since it is known to arise.
        let mut losing_moves = Vec::new();
        for game in played.lost_games {
            losing_moves.extend(losing_move(game, &mut self.cache));
        }
        for (question, reply) in &losing_moves {
            let reply = Reply { mv: reply.mv.clone(), remarks: reply.remarks.clone() };
            responses.push(Response {
                replies: vec![reply],
                is_in_own_games: true,
                ..Response::to(question)
            });
        }
        let (counted, further) = responses.split_at(counted_len);
        let [missed_wins, missed_blocks, blunders] =
            Mistake::ALL.map(|kind| Mistakes::among(kind, counted, further, &mut self.cache));

        let faults = &candidate.faults;
        Grade {
            score,
            positions: counted.len(),
            answered: counted.iter().filter_map(Response::first_choice).count(),
            missed_wins,
            missed_blocks,
            blunders,
            beside_random: Blunders::among(counted),
            whole_games: played.whole_games,
            beaten_by: played.beaten_by,
            sight,
            uses_chance,
            patterns,
            fault: faults
                .iter()
                .find(|fault| fault.kind != FaultKind::Slow)
                .or(faults.first())
                .cloned(),
            fault_count: faults.len(),
            mean_move_time: candidate.mean_move_time(),
        }
    }

    fn follow_every_game(
        &self,
        candidate: &mut Candidate,
        responses: &mut [Response<G>],
        state: &mut ComputerState<G>,
    ) -> GamesPlayed<G> {
        let tree = GameTree::new(&self.start, responses);
        let mut beaten_by = BeatenBy::default();
        for &seat in &self.seats {
            *beaten_by.in_seat(seat) = tree.own_games(seat, responses).shortest_loss;
        }
        let rounds = tree.ask_again(&self.seats, candidate, responses, state);

        let mut defences = Vec::new();
        for seat in Seat::BOTH {
            let games = tree.own_games(seat, responses);
            for index in games.positions {
                responses[index].is_in_own_games = true;
            }
            if self.seats.contains(&seat) {
                defences.push(tree.defence(seat, responses));
                if beaten_by.in_seat(seat).is_none() {
                    *beaten_by.in_seat(seat) = games.shortest_loss;
                }
            }
        }
        let unbeaten = defences.iter().filter(|&&defence| defence == Defence::Unbeaten).count();
        GamesPlayed {
            share: unbeaten as f64 / defences.len() as f64,
            whole_games: WholeGames::All { defences, rounds },
            beaten_by,
            lost_games: Vec::new(),
        }
    }

    /// The games against `optimal` go on with the `chance` of the counted questions.
    fn play_games(
        &self,
        ladder: &Ladder<G>,
        candidate: &mut Candidate,
        mut chance: Chance,
        ladders_state: &mut ComputerState<G>,
        step: &mut dyn FnMut(),
    ) -> GamesPlayed<G> {
        let mut beaten_by = BeatenBy::default();
        for &seat in &self.seats {
            let mut state = ComputerState::new(chance);
            *beaten_by.in_seat(seat) = ladder.loss_to_optimal(seat, candidate, &mut state);
            chance = state.chance;
        }

        let mut lost_games = Vec::new();
        let results = ladder.climb(candidate, ladders_state, &mut |game| {
            if game.result == Value::Loss && lost_games.len() < LOST_GAMES_EXPLAINED {
                lost_games.push(game);
            }
            step();
        });
        GamesPlayed {
            share: results.held as f64 / results.planned as f64,
            whole_games: WholeGames::Ladder(results),
            beaten_by,
            lost_games,
        }
    }
}

/// The last move of a lost game that was made while the game could still be saved. It is looked for
/// from the end, for as long as the positions can be proved.
fn losing_move<G: BoardGame>(
    game: PlayedGame<G>,
    cache: &mut G::Cache,
) -> Option<(Question<G>, Reply<G>)> {
    for (view, reply) in game.turns.into_iter().rev() {
        let question = Question::<G>::new(view, cache)?;
        if question.value != Value::Loss {
            return Some((question, reply));
        }
    }
    None
}
