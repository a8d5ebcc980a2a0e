//! The trait for one game's AI. The computer's move, hints, `analyze` and the review come from it.

use super::{Analysis, Judgement};
use crate::error::{Result, bail};
use crate::game::{
    Chance, Describe, Difficulty, Info, Rating, Seat, Setting, Settings, Status, Value,
};
use crate::prose::capitalised;
use crate::stop::Stop;

/// How often `weighted` makes the best move, in a game that does not choose for itself.
const CAREFUL_PERCENT: usize = 70;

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
        let is_careful = match difficulty {
            Difficulty::Optimal => true,
            Difficulty::Weighted => chance.percent(CAREFUL_PERCENT),
            Difficulty::Random => false,
        };
        let chosen = if is_careful { moves.first() } else { chance.pick(&moves) };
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

    /// What the review says of a move. It judges by the view; `after` only tells what came of the
    /// move. Unless a game says otherwise, a move is a mistake exactly when it lowers the value.
    fn judge(
        &self,
        mv: &Self::Move,
        after: &Self,
        cache: &mut Self::Cache,
        stop: &Stop,
    ) -> Judgement<Self::Move> {
        judge_by_value(self, mv, after, cache, stop)
    }

    /// What a player who has made this mistake should work on, as a sentence.
    fn habit(_view: &Self::View, _mistake: &Self::Move) -> Option<&'static str> {
        None
    }

    /// Reads the position that `analyze` is given. The options have not been through
    /// [`crate::game::Game::complete`], since the position itself may decide some of them. `flags`
    /// has the values of [`Ai::POSITION_FLAGS`].
    fn position(_text: &str, _options: Self::Options, _flags: &Settings) -> Result<Self::View> {
        let Info { title, id, .. } = Self::INFO;
        bail!("{title} has no positions to analyze. Try `parlour selfplay {id}`.")
    }
}

/// Judges a move by the rule that it is a mistake exactly when it lowers the value.
pub fn judge_by_value<G: Ai>(
    before: &G,
    mv: &G::Move,
    after: &G,
    cache: &mut G::Cache,
    stop: &Stop,
) -> Judgement<G::Move> {
    let view = before.view();
    let played = G::rate_move(&view, mv, cache, stop);
    let value = played.as_ref().and_then(|rating| rating.value);
    let for_first_seat = match after.status() {
        Status::Over(outcome) => Some(outcome.value_for(Seat::First)),
        Status::Turn(_) if before.status() == Status::Turn(Seat::First) => value,
        Status::Turn(_) => value.map(Value::reversed),
    };
    let mut judgement = Judgement {
        note: played.map(|rating| capitalised(&rating.why) + ".").unwrap_or_default(),
        mistake: None,
        better: None,
        habit: None,
        is_obscure: false,
        standing: for_first_seat.map(Value::sign),
    };

    // Only a proved draw or loss can be shown to be a mistake, which saves most searches.
    let Some(value @ (Value::Draw | Value::Loss)) = value else { return judgement };
    let Some(best) = G::best(&view, cache, stop) else { return judgement };
    judgement.mistake = match best.value {
        Some(best) if best > value => Some(format!("threw away the {}", best.name())),
        None if value == Value::Loss && best.mv != *mv => Some("allowed a forced loss".into()),
        _ => None,
    };
    if judgement.mistake.is_some() {
        judgement.better = Some(best);
        judgement.habit = G::habit(&view, mv);
    }
    judgement
}
