//! Doubler: add one or double, and be the one to reach the target.

mod view;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ai::{Ai, Analysis};
use crate::error::Result;
use crate::game::{
    Better, Dealer, Describe, Game, Info, Measure, MoveError, Outcome, Rating, Seat, Seating,
    Seats, Setting, SettingKind, Status, Value,
};
use crate::stop::Stop;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    target: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { target: 20 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Add,
    Double,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Add { "add" } else { "double" })
    }
}

/// Nothing is hidden, so a position is its own view.
#[derive(Clone, Copy, Debug)]
pub struct Doubler {
    number: u32,
    target: u32,
    plies: u32,
}

impl Game for Doubler {
    const INFO: Info = Info {
        id: "doubler",
        title: "Doubler",
        blurb: "Add one or double, and reach the target.",
        seats: Seats::Two,
        measure: Measure { unit: "move", better: Better::Fewer, worth_one: 1 },
        settings: &[Setting {
            key: "target",
            label: "Target",
            help: "The number to reach",
            kind: SettingKind::Number { min: 5, max: 99, step: 1 },
        }],
        presets: &[],
    };

    type Options = Options;
    type Deal = ();
    type Move = Step;
    type View = Self;

    fn score_key(options: &Options) -> String {
        options.target.to_string()
    }

    fn deal(_: &Options, _: &mut Dealer) -> Result<()> {
        Ok(())
    }

    fn start(&Options { target }: &Options, (): &(), _: Seating) -> Result<Self> {
        Ok(Self { number: 2, target, plies: 0 })
    }

    fn status(&self) -> Status {
        let seat = Seat::after(self.plies);
        if self.number == self.target {
            Status::Over(Outcome::Won(seat.other()))
        } else {
            Status::Turn(seat)
        }
    }

    fn view(&self) -> Self {
        *self
    }

    fn read(&self, text: &str) -> Result<Step, MoveError> {
        let step =
            [Step::Add, Step::Double].into_iter().find(|step| step.to_string() == text.trim());
        step.ok_or_else(|| MoveError("Type add or double.".into()))
    }

    fn play(&self, step: &Step) -> Result<Self, MoveError> {
        let number = if *step == Step::Add { self.number + 1 } else { self.number * 2 };
        let next =
            (number <= self.target).then_some(Self { number, plies: self.plies + 1, ..*self });
        next.ok_or_else(|| MoveError(format!("That would go past {}.", self.target)))
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}

impl Describe for Doubler {
    fn variant(Options { target }: &Options) -> String {
        format!("to {target}")
    }

    fn rules(Options { target }: &Options) -> String {
        format!("In turn, add one to the number or double it. Whoever reaches {target} wins.")
    }

    fn describe(&self) -> String {
        format!("The number is {}.", self.number)
    }

    fn prompt(&self) -> String {
        "Type add or double".into()
    }

    fn narrate(&self, _: &Step, after: &Self) -> String {
        format!("made it {}", after.number)
    }
}

impl Ai for Doubler {
    type Cache = ();

    fn rate(position: &Self, (): &mut (), _: &Stop) -> Analysis<Step> {
        // Worked back from the target: a number wins for whoever moves from it to one that loses.
        let target = position.target as usize;
        let mut wins = vec![false; target + 1];
        for number in (1..target).rev() {
            wins[number] = !wins[number + 1] || wins.get(number * 2) == Some(&false);
        }
        let rate = |step: Step| {
            let number = position.play(&step).ok()?.number;
            let value = if wins[number as usize] { Value::Loss } else { Value::Win };
            Some(Rating::valued(
                step,
                Some(value),
                format!("makes it {number}, which leads to a {}", value.name()),
            ))
        };
        Analysis::by_value([Step::Add, Step::Double].into_iter().filter_map(rate).collect())
    }
}
