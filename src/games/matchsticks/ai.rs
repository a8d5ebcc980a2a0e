//! Perfect Matchsticks in closed form, and the reasons for each move.
//!
//! With takes of 1 to k, any take can be made up to k + 1, so a heap counts only for what is
//! left over from groups of k + 1. Those remainders play as Nim.

use super::puzzles::PUZZLES;
use super::rules::{Heaps, Matchsticks, Options, Pile, STICKS, Take};
use crate::ai::{Ai, Analysis, BoardGame, Puzzles};
use crate::error::{Result, bail};
use crate::game::{Chance, Difficulty, Rating, Settings, Value, Weight};
use crate::prose::{count, joined, list, quoted};
use crate::stop::Stop;

/// How often `weighted` finds the right move while the end is too far off to count.
const INSIGHT_PERCENT: usize = 50;

impl Pile {
    fn remainder(&self, size: u32) -> u32 {
        self.max_take.map_or(size, |most| size % (most + 1))
    }

    fn remainders(&self) -> impl Iterator<Item = u32> {
        self.heaps.iter().map(|&size| self.remainder(size))
    }

    /// Whether the rule for the last stick decides: it only does once no remainder is above 1.
    fn is_misere_ending(&self) -> bool {
        !self.last_stick_wins && self.remainders().all(|remainder| remainder <= 1)
    }

    /// Whether the side to move loses against perfect play.
    fn is_lost(&self) -> bool {
        self.nim_sum() == u32::from(self.is_misere_ending())
    }

    fn nim_sum(&self) -> u32 {
        self.remainders().fold(0, |sum, remainder| sum ^ remainder)
    }

    /// A winning take brings the nim-sum to 0 or 1, which leaves two to try in each heap.
    fn winning_takes(&self) -> impl Iterator<Item = Take> {
        let aims = (0..self.heaps.len()).flat_map(|heap| [(heap, 0), (heap, 1)]);
        let takes = aims.filter_map(|(heap, sum)| {
            let rest = self.nim_sum() ^ self.remainder(self.heaps[heap]) ^ sum;
            let count = self.remainder(self.heaps[heap].checked_sub(rest)?);
            (count > 0 && self.remainder(rest) == rest).then(|| self.take(heap, count))
        });
        takes.filter(|&take| self.after(take).is_lost())
    }

    /// The quickest win. Failing that, the smallest take, and the one with the fewest answers.
    fn perfect_take(&self, chance: &mut Chance) -> Option<Take> {
        chance.pick_best(self.winning_takes(), |take| take.count).or_else(|| {
            let heaps = (0..self.heaps.len()).filter(|&heap| self.heaps[heap] > 0);
            let singles = heaps.map(|heap| self.take(heap, 1));
            chance.pick_best(singles, |&take| {
                let after = self.after(take);
                (std::cmp::Reverse(after.winning_takes().count()), self.heaps[take.heap()])
            })
        })
    }

    /// Whether a person would count the game out from here.
    fn is_near_the_end(&self) -> bool {
        let heaps_left = self.heaps.iter().filter(|&&size| size > 0).count();
        let reach = self.max_take.unwrap_or(3);
        self.heaps.total() <= 2 * reach + 2 || self.max_take.is_none() && heaps_left <= 2
    }

    /// The counts that lose for whoever faces them, from `size` down, in a game of one heap.
    fn ladder(&self, size: u32, most: u32) -> String {
        let mut rungs = (0..=size).rev().step_by(most as usize + 1);
        let shown = joined(rungs.by_ref().take(4), ", ");
        if rungs.next().is_some() { format!("{shown} and so on") } else { shown }
    }

    /// Why this pile, which a winning take has left, is lost for the opponent.
    fn why_lost(&self) -> String {
        let sizes: Vec<u32> = self.heaps.iter().copied().filter(|&size| size > 0).collect();
        let left = list(&sizes, "and");
        match (sizes.as_slice(), self.max_take) {
            ([], _) => "takes the last stick, and wins".into(),
            ([1], _) => "leaves the last stick to the opponent".into(),
            (&[size], Some(most)) => format!(
                "leaves {size}, and any take can be made up to {}, so the count runs {}",
                most + 1,
                self.ladder(size, most)
            ),
            _ if sizes.iter().all(|&size| size == 1) => {
                let who = if self.last_stick_wins { "cannot get" } else { "must take" };
                let singles = count(sizes.len(), "single stick");
                format!("leaves {singles}, so the opponent {who} the last")
            }
            (_, Some(most)) if sizes.iter().any(|&size| size > most) => {
                let rest = list(sizes.iter().map(|&size| self.remainder(size)), "and");
                let lost =
                    if self.is_misere_ending() { "an odd number of ones" } else { "a balance" };
                format!("leaves {left}; without groups of {} that is {rest}, {lost}", most + 1)
            }
            ([_, _], _) => {
                format!("leaves {left}, so a take from one heap can be answered in the other")
            }
            _ => format!("leaves {left}; split into 1s, 2s, 4s and so on, every group has a twin"),
        }
    }

    fn rate(&self, take: Take) -> Rating<Take> {
        let after = self.after(take);
        if after.is_lost() {
            return Rating::valued(take, Some(Value::Win), after.why_lost());
        }
        let why = match after.winning_takes().next() {
            None => "takes the last stick, and loses".to_owned(),
            Some(reply) => {
                let end = after.after(reply);
                let answer = match end.heaps.total() {
                    0 => "and win".to_owned(),
                    _ => format!("to leave {}", end.in_words()),
                };
                let left = after.in_words();
                format!("leaves {left}, and the opponent can take {} {answer}", reply.count)
            }
        };
        Rating::valued(take, Some(Value::Loss), why)
    }

    fn weight(&self, mv: Take) -> Weight<Take> {
        let wins = self.after(mv).is_lost();
        let rule = match (wins, self.is_near_the_end()) {
            (true, true) => "wins; always seen",
            (true, false) => "wins; seen half the time",
            (false, true) => "loses",
            (false, false) => "loses; taken by chance",
        };
        let is_fallback = self.is_lost() && (mv.count == 1 || !self.is_near_the_end());
        Weight { mv, weight: wins.into(), rule, is_first_choice: wins || is_fallback }
    }

    fn notation(&self) -> (String, String) {
        let most = self.max_take.map_or("any".to_owned(), |most| most.to_string());
        let last = if self.last_stick_wins { "wins" } else { "loses" };
        (joined(self.heaps.iter(), ","), format!("max_take={most} last_stick={last}"))
    }

    /// The heaps that are left: `18`, or `1, 3 and 5`.
    pub(super) fn in_words(&self) -> String {
        list(self.heaps.iter().filter(|&&size| size > 0), "and")
    }
}

impl Ai for Matchsticks {
    type Cache = ();

    const POSITION_FORM: &'static str = "The sticks, such as 21, or heaps, such as 1,3,5,7";

    const BOARD_GAME: Option<BoardGame<Self, ()>> = Some(BoardGame {
        moves: |pile| pile.takes().collect(),
        after: |pile, &take| pile.after(take),
        notation: Pile::notation,
        // Both sides have the same moves, so whatever would win for the opponent wins for us.
        threats: |_| Vec::new(),
        pieces: |pile| pile.heaps.total(),
        is_solved: |_| true,
        horizon: usize::MAX,
        weights: |pile, (), _| pile.takes().map(|take| pile.weight(take)).collect(),
        nodes: |()| 0,
    });

    const PUZZLES: Option<Puzzles<Self>> = Some(PUZZLES);

    fn rate(pile: &Pile, (): &mut (), _: &Stop) -> Analysis<Take> {
        let analysis = Analysis::by_value(pile.takes().map(|take| pile.rate(take)).collect());
        Analysis { value: Some(if pile.is_lost() { Value::Loss } else { Value::Win }), ..analysis }
    }

    fn choose(
        pile: &Pile,
        difficulty: Difficulty,
        chance: &mut Chance,
        (): &mut (),
        _: &Stop,
    ) -> Option<Take> {
        let careful = match difficulty {
            Difficulty::Optimal => true,
            Difficulty::Weighted if pile.is_near_the_end() => true,
            Difficulty::Weighted => !pile.is_lost() && chance.percent(INSIGHT_PERCENT),
            Difficulty::Random => false,
        };
        if careful { pile.perfect_take(chance) } else { chance.pick_any(pile.takes()) }
    }

    fn best(pile: &Pile, (): &mut (), _: &Stop) -> Option<Rating<Take>> {
        pile.perfect_take(&mut Chance::new(0)).map(|take| pile.rate(take))
    }

    fn rate_move(pile: &Pile, take: &Take, (): &mut (), _: &Stop) -> Option<Rating<Take>> {
        Some(pile.rate(*take))
    }

    fn nudge(pile: &Pile, (): &mut (), _: &Stop) -> String {
        let heaps_left = pile.heaps.iter().filter(|&&size| size > 0).count();
        let goal = if pile.last_stick_wins { "none" } else { "1" };
        match pile.max_take {
            Some(most) if heaps_left == 1 && pile.is_lost() && pile.heaps.total() > 1 => format!(
                "Whoever faces {} loses to perfect play. See what each pair of takes adds up to.",
                pile.ladder(pile.heaps.total(), most)
            ),
            _ if pile.is_lost() => {
                "Every take loses to perfect play. Take little, and make it last.".into()
            }
            Some(most) if heaps_left == 1 && pile.heaps.total() > most + 1 => format!(
                "You can win. You want to leave {goal} at the end, and any take can be made up to {}.",
                most + 1
            ),
            _ if heaps_left == 1 => format!("You can win at once: you want to leave {goal}."),
            _ => {
                let heap = pile.perfect_take(&mut Chance::new(0)).map_or(0, Take::heap);
                format!("You can win. Look at heap {}.", heap + 1)
            }
        }
    }

    fn position(text: &str, given: &Settings) -> Result<Pile> {
        let Some(heaps) = Heaps::parse(text) else {
            let allowed = STICKS.kind.allowed();
            bail!("{} is not a pile. Use {allowed}, as in 21 or 1,3,5,7.", quoted(text));
        };
        Ok(Pile { heaps, ..given.typed::<Options>().pile() })
    }

    fn diagram(pile: &Pile, analysis: &Analysis<Take>) -> Option<String> {
        let row = |heap: usize| {
            let wins = |n: u32| {
                analysis.of(&pile.take(heap, n)).is_some_and(|r| r.value == Some(Value::Win))
            };
            let shown = pile.heaps[heap].min(36);
            let marks = (1..=pile.most(heap).min(shown)).map(|n| if wins(n) { "W" } else { "L" });
            let more = if shown < pile.heaps[heap] { " ..." } else { "" };
            let (sticks, marks) = (joined((0..shown).map(|_| '|'), " "), joined(marks, " "));
            format!("{:>4}  {sticks}{more}\n      {marks}", pile.heaps[heap])
        };
        let rows = joined((0..pile.heaps.len()).map(row), "\n");
        Some(format!("{rows}\n\nW or L: taking the sticks up to here wins or loses."))
    }
}
