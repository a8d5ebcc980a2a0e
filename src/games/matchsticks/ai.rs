//! The three Matchsticks players, and the ratings behind hints and `analyze`.

use super::options::{Options, STICKS};
use super::pile::{Heaps, MaxTake, Pile, Take};
use super::reasons::{nudge, why_it_loses, why_it_wins};
use super::rules::Matchsticks;
use crate::ai::{Ai, Analysis, BoardGame, Grading};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Rating, Settings, Value, Weight};
use crate::prose::{joined, quoted};
use crate::stop::Stop;

/// How often `weighted` finds the right move while the end is too far off to count.
const INSIGHT_PERCENT: usize = 50;
/// With no limit on a take, a person can count out any game that has this many sticks.
const STICKS_EASILY_COUNTED: u32 = 8;
/// A diagram draws at most this many sticks of each heap.
const MOST_STICKS_IN_DIAGRAM: u32 = 36;

impl Ai for Matchsticks {
    type Cache = ();

    const POSITION_FORM: &'static str = "The sticks, such as 21, or heaps, such as 1,3,5,7";

    fn habit(pile: &Pile, _: &Take) -> Option<&'static str> {
        Some(if pile.heaps.non_empty().count() > 1 {
            "Balance the heaps, so that you have an answer to every take."
        } else {
            "Count back from the last stick, to find the numbers that you want to leave."
        })
    }

    fn rate(pile: &Pile, (): &mut (), _: &Stop) -> Analysis<Take> {
        let ratings = pile.takes().map(|take| rating(pile, take)).collect();
        let mut analysis = Analysis::by_value(ratings);
        // An empty table has no takes to rate, but it still has a value.
        analysis.value = Some(if pile.is_lost() { Value::Loss } else { Value::Win });
        analysis
    }

    fn choose(
        pile: &Pile,
        difficulty: Difficulty,
        chance: &mut Chance,
        (): &mut (),
        _: &Stop,
    ) -> Option<Take> {
        let plays_perfectly = match difficulty {
            Difficulty::Optimal => true,
            Difficulty::Weighted if is_near_the_end(pile) => true,
            Difficulty::Weighted => !pile.is_lost() && chance.percent(INSIGHT_PERCENT),
            Difficulty::Random => false,
        };
        if plays_perfectly { pile.perfect_take(chance) } else { chance.pick_any(pile.takes()) }
    }

    fn best(pile: &Pile, (): &mut (), _: &Stop) -> Option<Rating<Take>> {
        let take = pile.hinted_take()?;
        Some(rating(pile, take))
    }

    fn rate_move(pile: &Pile, &take: &Take, (): &mut (), _: &Stop) -> Option<Rating<Take>> {
        Some(rating(pile, take))
    }

    fn nudge(pile: &Pile, (): &mut (), _: &Stop) -> String {
        nudge(pile)
    }

    fn position(text: &str, options: Options, _: &Settings) -> Result<Pile> {
        let Some(heaps) = Heaps::parse(text) else {
            let allowed = STICKS.kind.allowed();
            bail!("{} is not a pile. Use {allowed}, as in 21 or 1,3,5,7.", quoted(text));
        };
        let Options { max_take, last_stick, .. } = options;
        Ok(Pile { heaps, max_take, last_stick })
    }
}

impl BoardGame for Matchsticks {
    fn moves(pile: &Pile) -> Vec<Take> {
        pile.takes().collect()
    }

    fn after(pile: &Pile, &take: &Take) -> Pile {
        pile.after(take)
    }

    fn notation(pile: &Pile) -> String {
        joined(pile.heaps.iter(), ",")
    }

    fn bot_keys(pile: &Pile) -> String {
        format!("max_take={} last_stick={}", pile.max_take, pile.last_stick)
    }

    /// Both sides have the same moves, so whatever would win for the opponent wins for us.
    fn threats(_: &Pile) -> Vec<Take> {
        Vec::new()
    }

    /// Several heaps can have several winning takes, and the arithmetic does not say which is quickest.
    fn is_best_line_exact(pile: &Pile) -> bool {
        pile.heaps.non_empty().count() <= 1
    }

    fn pieces(pile: &Pile) -> u32 {
        pile.heaps.total()
    }

    fn weights(pile: &Pile, (): &mut (), _: &Stop) -> Vec<Weight<Take>> {
        pile.takes().map(|take| weight(pile, take)).collect()
    }

    /// The game is solved by arithmetic, with no search.
    fn nodes((): &()) -> u64 {
        0
    }

    fn diagram(pile: &Pile, analysis: &Analysis<Take>, marked: Option<&Take>) -> String {
        let mut heaps = Vec::new();
        for heap in 0..pile.heaps.len() {
            heaps.push(heap_diagram(pile, heap, analysis));
            if let Some(take) = marked.filter(|take| take.heap() == heap) {
                // A take of more sticks than are drawn is marked under the dots that stand for them.
                let place = take.count.min(MOST_STICKS_IN_DIAGRAM + 1) as usize;
                heaps.push(format!("    {}^", "  ".repeat(place)));
            }
        }
        format!("{}\n\nW or L: taking the sticks up to here wins or loses.", joined(heaps, "\n"))
    }
}

impl Grading for Matchsticks {
    fn moves_left(pile: &Pile) -> u32 {
        pile.heaps.total()
    }

    fn name_on_diagram(_: &Pile, take: &Take) -> String {
        take.to_string()
    }
}

fn rating(pile: &Pile, take: Take) -> Rating<Take> {
    let after = pile.after(take);
    if after.is_lost() {
        Rating::valued(take, Some(Value::Win), why_it_wins(&after))
    } else {
        Rating::valued(take, Some(Value::Loss), why_it_loses(&after))
    }
}

/// Whether a person would count the game out from here.
fn is_near_the_end(pile: &Pile) -> bool {
    let total = pile.heaps.total();
    match pile.max_take {
        // One round, of a take and its reply, removes `limit + 1` sticks.
        MaxTake::UpTo(limit) => total <= 2 * (limit + 1),
        MaxTake::Any => total <= STICKS_EASILY_COUNTED || pile.heaps.non_empty().count() <= 2,
    }
}

/// What the `weighted` player makes of a take.
fn weight(pile: &Pile, take: Take) -> Weight<Take> {
    let can_count = is_near_the_end(pile);
    if pile.after(take).is_lost() {
        let rule = if can_count { "wins; always seen" } else { "wins; seen half the time" };
        return Weight { mv: take, weight: 1, rule, is_first_choice: true };
    }

    // In a lost game, the player takes one stick if it can count the end out, and otherwise any.
    let is_first_choice = pile.is_lost() && (take.count == 1 || !can_count);
    let rule = if can_count { "loses" } else { "loses; taken by chance" };
    Weight { mv: take, weight: 0, rule, is_first_choice }
}

/// Draws a heap's sticks, with a W or an L under each stick that a take can reach.
fn heap_diagram(pile: &Pile, heap: usize, analysis: &Analysis<Take>) -> String {
    let size = pile.heaps[heap];
    let shown = size.min(MOST_STICKS_IN_DIAGRAM);
    let sticks = vec!["|"; shown as usize].join(" ");
    let ellipsis = if shown < size { " ..." } else { "" };

    let mut letters = Vec::new();
    for count in 1..=pile.largest_take(heap).min(shown) {
        let rating = analysis.of(&pile.take(heap, count));
        let wins = rating.is_some_and(|rating| rating.value == Some(Value::Win));
        letters.push(if wins { "W" } else { "L" });
    }
    format!("{size:>4}  {sticks}{ellipsis}\n      {}", letters.join(" "))
}
