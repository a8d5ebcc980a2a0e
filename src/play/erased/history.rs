//! The positions that one match has been through, in its game's own types.

use crate::ai::{Ai, ChooseMove, DetailedAnalysis};
use crate::bot::NoMove;
use crate::game::{Chance, MoveError, Player, Rating, Seat, Weight};
use crate::games::Board;
use crate::stop::Stop;

/// A type that has all the traits that every game needs.
pub trait Playable: Ai + Board {}

impl<G: Ai + Board> Playable for G {}

/// A move that has been made, as text.
#[derive(Clone, Debug)]
pub struct PlayedMove {
    /// The move as a save has it.
    pub text: String,
    /// The move's short name in a list: `take 3`.
    pub label: String,
    /// What the move did, to follow its player's name.
    pub narration: String,
    /// Whether the move bought a hint.
    pub is_help: bool,
    /// What the bot that made the move had to say.
    pub remarks: Vec<String>,
}

pub struct History<G: Playable> {
    /// The opening position comes first, and then there is one more for each move.
    pub positions: Vec<G>,
    pub moves: Vec<G::Move>,
    pub cursor: G::Cursor,
    pub findings: Findings<G>,
    /// This is one of the two functions in `ai/choose.rs`, as only board games take bots.
    choose_move: ChooseMove<G>,
    /// Each seat has a cache of its own, and advice has a third, so that a hint never changes the
    /// computer's play.
    seat_caches: [G::Cache; 2],
    pub advice_cache: G::Cache,
}

/// What has been worked out so far about the last position.
pub struct Findings<G: Playable> {
    pub ratings: Vec<Rating<G::Move>>,
    pub weights: Vec<Weight<G::Move>>,
    pub details: Option<DetailedAnalysis<G::Move>>,
}

impl<G: Playable> Findings<G> {
    fn none() -> Self {
        Self { ratings: Vec::new(), weights: Vec::new(), details: None }
    }
}

impl<G: Playable> History<G> {
    pub fn new(opening: G, choose_move: ChooseMove<G>) -> Self {
        Self::of(vec![opening], Vec::new(), choose_move)
    }

    fn of(positions: Vec<G>, moves: Vec<G::Move>, choose_move: ChooseMove<G>) -> Self {
        let mut history = Self {
            positions,
            moves,
            cursor: G::Cursor::default(),
            findings: Findings::none(),
            choose_move,
            seat_caches: [G::Cache::default(), G::Cache::default()],
            advice_cache: G::Cache::default(),
        };
        history.begin_position();
        history
    }

    /// The same positions, with none of what the AI has worked out.
    pub fn fresh_copy(&self) -> Self {
        Self::of(self.positions.clone(), self.moves.clone(), self.choose_move)
    }

    /// The current position.
    pub fn now(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    fn begin_position(&mut self) {
        self.findings = Findings::none();
        self.positions[self.moves.len()].settle(&mut self.cursor);
    }

    /// Has the rules read a move and play it. If they refuse, nothing changes.
    pub fn play(&mut self, text: &str) -> Result<PlayedMove, MoveError> {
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
        self.begin_position();
        Ok(played)
    }

    /// Goes back to the position after `ply` moves.
    pub fn rewind(&mut self, ply: usize) {
        self.positions.truncate(ply + 1);
        self.moves.truncate(ply);
        self.begin_position();
    }

    /// The move that a program chooses for the seat on turn. It is shown only that seat's view.
    pub fn choose_move(
        &mut self,
        player: &Player,
        seat: Seat,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Result<String, NoMove> {
        let view = self.now().view();
        let cache = &mut self.seat_caches[seat.index()];
        let mv = (self.choose_move)(player, &view, chance, cache, stop)?;
        Ok(mv.to_string())
    }
}
