//! The trait for one game's AI. The computer's move, hints, `analyze` and the review come from it.

use super::{Analysis, BoardGame, Puzzles, Remark};
use crate::error::{Result, bail};
use crate::game::{Chance, Describe, Difficulty, Rating, Seat, Setting, Settings, Status, Value};
use crate::prose::capitalised;
use crate::stop::Stop;

/// Only [`Ai::rate`] is required. Every function that decides is given a view, never the
/// position, so it cannot see what the player on turn does not.
///
/// A function that may take more than a few milliseconds asks its [`Stop`] as it goes. If it is
/// stopped, it must leave nothing in the cache that would change a later answer.
///
/// ```standalone_crate
/// # use parlour::{ai, error, game, games, stop, ui};
/// # #[path = "../../examples/new_game/doubler/mod.rs"] mod doubler;
/// # use doubler::{Doubler, Step};
/// # use game::{Describe, Game, Seat, Seating, Status, Value};
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let start = Doubler::start(&Default::default(), &(), Seating::Duel { host: Seat::First })?;
/// let analysis = <Doubler as ai::Ai>::rate(&start.view(), &mut (), &stop::Stop::never());
/// assert_eq!(analysis.value, Some(Value::Win));
/// assert_eq!(analysis.moves[0].why, "makes it 3, which leads to a win");
/// # Ok(()) }
/// ```
pub trait Ai: Describe {
    /// What the AI keeps between moves. Its default allocates nothing.
    type Cache: Default;

    const BOARD_GAME: Option<BoardGame<Self, Self::Cache>> = None;

    /// The game's puzzles, if it has any.
    const PUZZLES: Option<Puzzles<Self>> = None;

    /// A move that buys information, which the second hint makes in place of naming the best move.
    const PAID_HINT: Option<Self::Move> = None;

    /// How a position is written for `analyze`.
    const POSITION_FORM: &'static str = "This game has no positions";

    /// Flags that only `analyze` takes, as a part of the position.
    const POSITION_FLAGS: &'static [Setting] = &[];

    /// Rates every move.
    fn rate(view: &Self::View, cache: &mut Self::Cache, stop: &Stop) -> Analysis<Self::Move>;

    /// The computer's move. There is always one while the game is on.
    fn choose(
        view: &Self::View,
        difficulty: Difficulty,
        chance: &mut Chance,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Option<Self::Move> {
        let moves = Self::rate(view, cache, stop).moves;
        let careful = match difficulty {
            Difficulty::Optimal => true,
            Difficulty::Weighted => chance.percent(70),
            Difficulty::Random => false,
        };
        let chosen = if careful { moves.first() } else { chance.pick(&moves) };
        chosen.map(|rating| rating.mv.clone())
    }

    /// The best move. A game overrides this where one move is cheaper to find than all.
    fn best(view: &Self::View, cache: &mut Self::Cache, stop: &Stop) -> Option<Rating<Self::Move>> {
        Self::rate(view, cache, stop).moves.into_iter().next()
    }

    /// One move's rating. A game overrides this where one move is cheaper to rate than all.
    fn rate_move(
        view: &Self::View,
        mv: &Self::Move,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Option<Rating<Self::Move>> {
        Self::rate(view, cache, stop).of(mv).cloned()
    }

    /// The first press of the hint key: where to look, without the move.
    fn nudge(view: &Self::View, cache: &mut Self::Cache, stop: &Stop) -> String {
        match Self::best(view, cache, stop).and_then(|best| best.value) {
            Some(Value::Win) => "You can win from here.",
            Some(Value::Draw) => "Careful play holds a draw.",
            Some(Value::Loss) => "Perfect play beats you from here, so make it last.",
            None => "Think about what each move leaves your opponent.",
        }
        .to_owned()
    }

    /// The review's comment on a move. It judges by the view; `after` only tells what came of it.
    /// Unless a game says otherwise, a move is a mistake exactly when it lowers the value.
    fn remark(
        &self,
        mv: &Self::Move,
        after: &Self,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Remark<Self::Move> {
        let view = self.view();
        let played = Self::rate_move(&view, mv, cache, stop);
        let kept = played.as_ref().and_then(|rating| rating.value);
        // Only a proved draw or loss can be shown to be a mistake, which saves most searches.
        let best =
            kept.filter(|&value| value < Value::Win).and_then(|_| Self::best(&view, cache, stop));
        let fault = best.as_ref().and_then(|best| match best.value {
            Some(best) if Some(best) > kept => Some(format!("threw away the {}", best.name())),
            None if kept == Some(Value::Loss) && best.mv != *mv => {
                Some("allowed a forced loss".into())
            }
            _ => None,
        });
        let first_seat = match (after.status(), self.status()) {
            (Status::Over(outcome), _) => Some(outcome.value_for(Seat::First)),
            (_, Status::Turn(Seat::First)) => kept,
            _ => kept.map(Value::reversed),
        };
        let note = played.map(|rating| capitalised(&rating.why) + ".").unwrap_or_default();
        let better = best.filter(|_| fault.is_some());
        Remark { note, fault, better, standing: first_seat.map(Value::sign) }
    }

    /// Reads the position that `analyze` is given. `given` holds only the settings that the
    /// user chose, since the position itself may decide others.
    fn position(_text: &str, _given: &Settings) -> Result<Self::View> {
        let (title, id) = (Self::INFO.title, Self::INFO.id);
        bail!("{title} has no positions to analyze. Try `parlour selfplay {id}`.")
    }

    /// The position drawn in plain text with its ratings on it, for `analyze`.
    fn diagram(_view: &Self::View, _analysis: &Analysis<Self::Move>) -> Option<String> {
        None
    }
}
