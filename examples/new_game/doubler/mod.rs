//! Doubler: add one or double, and be the one to reach the target.

mod view;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ai::{Ai, Analysis};
use crate::error::Result;
use crate::game::{
    Better, Chance, Describe, Game, Info, Measure, MoveError, OtherGame, Outcome, Rating, Seat,
    Seating, Seats, Setting, SettingKind, Status, Value,
};
use crate::stop::Stop;

const FIRST_NUMBER: u32 = 2;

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
        match self {
            Self::Add => f.write_str("add"),
            Self::Double => f.write_str("double"),
        }
    }
}

/// Nothing is hidden, so a position is its own view.
#[derive(Clone, Copy, Debug)]
pub struct Doubler {
    number: u32,
    target: u32,
    /// How many moves have been made, by both players together.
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

    fn start(options: &Options, _: &(), _: Seating) -> Result<Self> {
        Ok(Self { number: FIRST_NUMBER, target: options.target, plies: 0 })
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
        match text.trim() {
            "add" => Ok(Step::Add),
            "double" => Ok(Step::Double),
            _ => Err(MoveError("Type add or double.".into())),
        }
    }

    fn play(&self, step: &Step) -> Result<Self, MoveError> {
        let number = match step {
            Step::Add => self.number + 1,
            Step::Double => self.number * 2,
        };
        if number > self.target {
            return Err(MoveError(format!("That would go past {}.", self.target)));
        }
        Ok(Self { number, plies: self.plies + 1, ..*self })
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(seat.share_of(self.plies))
    }
}

/// Doubler leaves nothing to chance. As a `BoardGame`, it would also take bots and have puzzles.
impl OtherGame for Doubler {
    fn deal(_: &Options, _: &mut Chance) -> Result<()> {
        Ok(())
    }
}

impl Describe for Doubler {
    fn variant(options: &Options) -> String {
        format!("to {}", options.target)
    }

    fn rules(options: &Options) -> String {
        let target = options.target;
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

    fn rate(position: &Self, _: &mut (), _: &Stop) -> Analysis<Step> {
        let mover_wins = winning_numbers(position.target as usize);

        let mut ratings = Vec::new();
        for step in [Step::Add, Step::Double] {
            let Ok(Self { number, .. }) = position.play(&step) else { continue };
            // After the step, it is the opponent who moves.
            let value = if mover_wins[number as usize] { Value::Loss } else { Value::Win };
            let why = format!("makes it {number}, which leads to a {}", value.name());
            ratings.push(Rating::valued(step, Some(value), why));
        }
        Analysis::by_value(ratings)
    }
}

/// For each number up to the target, whether the player who moves from it can force a win.
///
/// It works back from the target: a number wins if some step leads to a number that loses.
fn winning_numbers(target: usize) -> Vec<bool> {
    let mut mover_wins = vec![false; target + 1];
    for number in (1..target).rev() {
        let adding_wins = !mover_wins[number + 1];
        let doubling_wins = number * 2 <= target && !mover_wins[number * 2];
        mover_wins[number] = adding_wins || doubling_wins;
    }
    mover_wins
}
