//! The Matchsticks closed form, and its reasons, against a search with no formula.

use std::collections::HashMap;

use parlour::ai::Ai;
use parlour::game::{Chance, Difficulty, Value};
use parlour::games::matchsticks::{Matchsticks, Take};
use parlour::prose::joined;

use parlour::stop::Stop;

use crate::harness::settings;

struct Oracle {
    most: u32,
    last_wins: bool,
    known: HashMap<Vec<u32>, bool>,
}

fn after(heaps: &[u32], heap: usize, count: u32) -> Vec<u32> {
    let mut heaps = heaps.to_vec();
    heaps[heap] -= count;
    heaps
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

impl Oracle {
    fn options(&self, heaps: &[u32]) -> Vec<Vec<u32>> {
        (0..heaps.len())
            .flat_map(|heap| (1..=heaps[heap].min(self.most)).map(move |n| after(heaps, heap, n)))
            .collect()
    }

    fn wins(&mut self, heaps: &[u32]) -> bool {
        if let Some(&wins) = self.known.get(heaps) {
            return wins;
        }
        let options = self.options(heaps);
        let wins = if options.is_empty() {
            !self.last_wins
        } else {
            options.iter().any(|next| !self.wins(next))
        };
        *self.known.entry(heaps.to_vec()).or_insert(wins)
    }

    fn check_reason(&mut self, left: &[u32], why: &str) {
        let sizes: Vec<u32> = left.iter().copied().filter(|&size| size > 0).collect();
        let (total, lost) = (sizes.iter().sum::<u32>(), !self.wins(left));
        let part = |marker: &str| numbers(why.split_once(marker).unwrap().1);
        let holds = if why.contains("takes the last stick") {
            total == 0 && why.ends_with("wins") == self.last_wins
        } else if why.contains("the opponent can take") {
            let (reply, before) =
                (part("can take"), numbers(why.split_once("the opponent").unwrap().0));
            before == sizes
                && reply[0] <= self.most
                && reply.iter().sum::<u32>() == total
                && !self.wins(&reply[1..])
        } else if why.contains("the count runs") {
            let ladder = part("runs");
            let even_steps = ladder.windows(2).all(|pair| pair[0] - pair[1] == self.most + 1);
            ladder[0] == total
                && part("up to")[0] == self.most + 1
                && even_steps
                && ladder.iter().all(|&n| !self.wins(&[n]))
        } else if why.contains("single stick") || why.contains("the last stick to") {
            lost && sizes.iter().all(|&size| size == 1)
                && why.contains("cannot get") == self.last_wins
        } else if why.contains("without groups") {
            let rest = part("that is");
            let balanced = rest.iter().fold(0, |sum, n| sum ^ n) == 0;
            lost && rest.iter().copied().eq(sizes.iter().map(|n| n % (self.most + 1)))
                && balanced == why.contains("a balance")
        } else {
            lost && numbers(why).starts_with(&sizes) && sizes.iter().fold(0, |sum, n| sum ^ n) == 0
        };
        assert!(holds, "{left:?}, most {}: {why}", self.most);
    }
}

#[test]
fn every_small_pile_has_the_right_values_and_true_reasons_under_every_rule() {
    let singles = (1..=30).map(|size| vec![size]);
    let several =
        (1..6_u32.pow(3) * 3).map(|code| (0..4).map(|heap| code / 6_u32.pow(heap) % 6).collect());
    let piles: Vec<Vec<u32>> =
        singles.chain(several).chain([vec![1, 3, 5, 7], vec![9, 12]]).collect();
    let mut chance = Chance::new(1);
    for (most, last_stick) in ["1", "2", "3", "4", "7", "any"]
        .into_iter()
        .flat_map(|most| [(most, "wins"), (most, "loses")])
    {
        let mut oracle = Oracle {
            most: most.parse().unwrap_or(999),
            last_wins: last_stick == "wins",
            known: HashMap::new(),
        };
        for heaps in &piles {
            let pile = Matchsticks::position(
                &joined(heaps, ","),
                settings("matchsticks", &[("max_take", most), ("last_stick", last_stick)]).typed(),
                &Default::default(),
            )
            .unwrap();
            let (analysis, wins) =
                (Matchsticks::rate(&pile, &mut (), &Stop::never()), oracle.wins(heaps));
            let left = |take: Take| after(heaps, take.heap(), take.count);
            assert_eq!(
                (analysis.value == Some(Value::Win), analysis.moves.len()),
                (wins, oracle.options(heaps).len())
            );
            for rated in &analysis.moves {
                assert_eq!(rated.value == Some(Value::Win), !oracle.wins(&left(rated.mv)));
                oracle.check_reason(&left(rated.mv), &rated.why);
            }
            let chosen = Matchsticks::choose(
                &pile,
                Difficulty::Optimal,
                &mut chance,
                &mut (),
                &Stop::never(),
            )
            .unwrap();
            assert!(if wins { !oracle.wins(&left(chosen)) } else { chosen.count == 1 });
            assert_eq!(
                Matchsticks::nudge(&pile, &mut (), &Stop::never()).starts_with("You can win"),
                wins
            );

            let finishes =
                |next: &Vec<u32>| next.iter().sum::<u32>() == u32::from(!oracle.last_wins);
            let decent = Matchsticks::choose(
                &pile,
                Difficulty::Weighted,
                &mut chance,
                &mut (),
                &Stop::never(),
            )
            .unwrap();
            if oracle.options(heaps).iter().any(finishes) {
                assert!(
                    !oracle.wins(&left(decent)),
                    "weighted made a silly move at the finish of {heaps:?}"
                );
            }
        }
    }
}
