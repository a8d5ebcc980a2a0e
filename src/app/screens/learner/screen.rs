//! What each input does with the learner, and what the screen says.

use std::time::Duration;

use super::sparring::Sparring;
use super::view;
use crate::ai::engines::Side;
use crate::ai::engines::learner::reward;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::app::screens::caption::{Caption, Entry};
use crate::app::screens::stage;
use crate::error::{Error, Result};
use crate::game::{MoveError, Value};
use crate::play::search::{Root, Training};
use crate::play::{Marks, Moment, Narration};
use crate::prose::{capitalised, count, with_commas};
use crate::stop::Stop;
use crate::ui::prelude::*;

const HELP: &str = "The learner has a matchbox for each position, with beads for each move, and it moves by \
    drawing a bead. After a game, each move that it made gains 3 beads for a win and 1 for a draw, and \
    loses 3 for a loss, but always keeps one. The board shows the beads of the position.\n\n\
    In training it plays itself. The chart shows how often it would now pick a right move, over all the \
    positions that have a wrong one. It forgets everything when you leave.";

/// The learner's beads stay on the board for this long before it draws one.
const TIME_TO_LOOK: Duration = Duration::from_millis(1200);
/// One press trains for as many games as it has had, within these limits.
const FEWEST_TRAINING_GAMES: u64 = 1000;
const MOST_TRAINING_GAMES: u64 = 100_000;

pub struct Learner {
    root: Root,
    /// The error says why the game is too large for the learner.
    pupil: Result<Pupil, String>,
}

struct Pupil {
    training: Training,
    /// It trains until it has had this many games.
    goal: u64,
    sparring: Sparring,
    time_since_move: Duration,
    refusal: Option<String>,
}

impl Learner {
    pub fn new(root: Root, training_games: u64, seed: u64, stop: &Stop) -> Result<Self> {
        let pupil = match Training::new(&root, seed, stop) {
            Ok(training) => Ok(Pupil {
                sparring: Sparring::new(&root, Side::Min, &training),
                training,
                goal: training_games,
                time_since_move: Duration::ZERO,
                refusal: None,
            }),
            Err(Error::Input(reason)) => Err(capitalised(&reason) + "."),
            Err(error) => return Err(error),
        };
        Ok(Self { root, pupil })
    }
}

impl Pupil {
    fn begin_game(&mut self, root: &Root, learners_side: Side) {
        self.sparring = Sparring::new(root, learners_side, &self.training);
        self.time_since_move = Duration::ZERO;
    }

    fn handle(&mut self, input: &Input, root: &Root) {
        self.refusal = None;
        let learners_side = self.sparring.learners_side;
        match *input {
            Input::Action(Action::Harder) => {
                self.goal = self.goal.max(self.training.games);
                self.goal += self.goal.clamp(FEWEST_TRAINING_GAMES, MOST_TRAINING_GAMES);
                self.begin_game(root, learners_side);
            }
            Input::Action(Action::OtherSeat) => self.begin_game(root, learners_side.other()),
            Input::CHOOSE if self.sparring.result().is_some() => {
                self.begin_game(root, learners_side)
            }
            _ if self.sparring.result().is_some() => {}
            _ => {
                // A key that comes before the learner has moved ends its pause.
                if self.sparring.is_learners_turn() {
                    self.sparring.reply(&mut self.training);
                }
                self.give_to_board(input);
            }
        }
    }

    fn give_to_board(&mut self, input: &Input) {
        if self.sparring.result().is_none()
            && let Some(mv) = self.sparring.game.board_mut().input(input)
        {
            self.time_since_move = Duration::ZERO;
            if let Err(MoveError(reason)) = self.sparring.play(&mv, &mut self.training) {
                self.refusal = Some(reason);
            }
        }
    }

    fn caption(&self, context: &Context) -> Vec<Entry> {
        let game = &self.sparring.game;
        let now = if let Some(reason) = &self.refusal {
            Entry::new("No", reason, BAD.bold())
        } else if let Some(result) = self.sparring.result() {
            let beads = count(reward(result).unsigned_abs(), "bead");
            let text = match result {
                Value::Win => format!("The learner won, so each move that it made gains {beads}."),
                Value::Draw => format!("A draw, so each move that the learner made gains {beads}."),
                Value::Loss => {
                    format!("You won, so each move that the learner made loses up to {beads}.")
                }
            };
            Entry::new("End", text, STRONG)
        } else if self.sparring.is_learners_turn() {
            Entry::new(
                "Now",
                "The learner draws a bead. The more a move has, the likelier it is.",
                STRONG,
            )
        } else {
            let last = match self.sparring.line.len() {
                0 => String::new(),
                _ => Narration::of(game).sentence(game.plies() - 1) + " ",
            };
            Entry::new(
                "Now",
                format!("{last}Your turn: {}", game.board().controls().instruction),
                STRONG,
            )
        };

        let state = match self.training.games {
            0 => format!(
                "It knows nothing yet. Play it, or press {} to train it.",
                context.key(Action::Harder)
            ),
            games => format!(
                "It has played {}, and used {} of its {} boxes.",
                if games == 1 {
                    "1 game".to_owned()
                } else {
                    format!("{} games", with_commas(games))
                },
                with_commas(self.training.matchboxes.0.len() as u64),
                with_commas(self.training.positions() as u64)
            ),
        };
        vec![now, Entry::new("", state, TEXT)]
    }

    fn render(&self, root: &Root, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &Context) {
        let area = Caption::new(&self.caption(context), area).draw(area, buf);
        let [board, list, chart] = view::split(area);
        let sparring = &self.sparring;
        let shows_cursor = sparring.game.is_human_turn_at(sparring.game.plies());
        let moment =
            Moment { shows_cursor, marks: Marks::Weights, ..Moment::still(sparring.game.plies()) };
        stage::draw(&sparring.game, moment, board, buf, ui);
        if !shows_cursor {
            ui.focus(padded(list, 1, 1));
        }
        if sparring.result().is_some() {
            view::draw_changes(&sparring.changes, list, buf);
        } else {
            view::draw_beads(root, &sparring.line, &self.training, list, buf);
        }
        view::draw_chart(&self.training, chart, buf, ui);
    }
}

impl Screen for Learner {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let game = self.root.game();
        ui.accent = game.kind().color;
        let subtitle = format!("{} · {}", game.kind().info.title, game.variant().name);
        let area = header("Learner", &subtitle, area, buf);
        match &self.pupil {
            Ok(pupil) => pupil.render(&self.root, area, buf, ui, context),
            Err(reason) => {
                let next = context.key(Action::Skip);
                let text = format!(
                    "{reason}\n\nThat is why programs for large games learn weights, which positions \
                     share.\n\n{next} goes to the next game."
                );
                notice(&text, STRONG, middle(panel("Too large", area, buf), 54, area.height), buf);
            }
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_training = self.is_busy();
        match (input, &mut self.pupil) {
            (&Input::BACK, _) => return Transition::Close,
            (Input::Action(Action::Skip), _) => {
                let kind = context.session.catalog.board_game_after(self.root.game().kind());
                return match Transition::open_or_tell(Route::learner(kind, context), context) {
                    Transition::Open(route) => Transition::Replace(route),
                    other => other,
                };
            }
            (_, Ok(_)) if is_training => return Transition::Later,
            (_, Ok(pupil)) => {
                pupil.handle(input, &self.root);
                context.has_refused_input |= pupil.refusal.is_some();
            }
            (_, Err(_)) => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let next_game = KeyHint::Does(Action::Skip, "next game");
        let Ok(pupil) = &self.pupil else { return vec![next_game, KeyHint::BACK] };
        let mut keys = vec![KeyHint::Does(Action::Harder, "train")];
        if pupil.sparring.result().is_some() {
            keys.push(KeyHint::choose("play again"));
        } else {
            keys.extend(pupil.sparring.game.board().controls().keys.into_iter().take(2));
        }
        keys.extend([KeyHint::Does(Action::OtherSeat, "swap"), KeyHint::BACK, next_game]);
        keys
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Learner", HELP))
    }

    fn mode(&self) -> Mode {
        self.root.game().board().controls().mode
    }

    fn advance(&mut self, time: Duration, _: &mut Context) {
        if self.next_change().is_some()
            && let Ok(pupil) = &mut self.pupil
        {
            pupil.time_since_move += time;
            if pupil.time_since_move >= TIME_TO_LOOK {
                pupil.sparring.reply(&mut pupil.training);
            }
        }
    }

    fn next_change(&self) -> Option<Duration> {
        let pupil = self.pupil.as_ref().ok()?;
        let is_to_move = pupil.sparring.is_learners_turn() && !self.is_busy();
        if is_to_move { Some(TIME_TO_LOOK.saturating_sub(pupil.time_since_move)) } else { None }
    }

    fn is_busy(&self) -> bool {
        self.pupil.as_ref().is_ok_and(|pupil| pupil.training.games < pupil.goal)
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        if let Ok(pupil) = &mut self.pupil {
            pupil.training.train_until(pupil.goal, &self.root, stop);
            pupil.sparring.show_beads(&pupil.training);
        }
    }
}
