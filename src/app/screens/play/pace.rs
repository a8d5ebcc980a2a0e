//! The timing of a game on the screen: animations, and the pause before the computer's move.
//!
//! The pause only lets a person follow what happens.

use std::time::Duration;

const FRAME: Duration = Duration::from_millis(25);
const MOVE: Duration = Duration::from_millis(400);
const CELEBRATION: Duration = Duration::from_millis(1400);
const THINKING: Duration = Duration::from_millis(650);

#[derive(Debug, Default)]
pub struct Pace {
    /// The time since the last move, and how long its animation lasts.
    age: Duration,
    length: Duration,
    /// The time left before the computer moves, if it is on turn.
    wait: Option<Duration>,
    pub paused: bool,
    /// Whether the computer is to move now, paused or not.
    hurried: bool,
    /// How many steps faster than usual a watched game goes.
    speed: i32,
}

impl Pace {
    /// Starts the animation of a move, and after it a celebration.
    pub fn begin(&mut self, animated: bool, celebrate: bool) {
        let length = if celebrate { MOVE + CELEBRATION } else { MOVE };
        self.age = Duration::ZERO;
        self.length = if animated { length } else { Duration::ZERO };
        (self.wait, self.hurried) = (None, false);
    }

    pub fn await_computer(&mut self, seem_to_think: bool, time_to_look: Duration) {
        self.wait = Some(if seem_to_think { THINKING.max(time_to_look) } else { time_to_look });
    }

    /// Ends the animation.
    pub fn skip(&mut self) {
        self.length = Duration::ZERO;
    }

    /// Ends the pause before the computer's move.
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Whether the computer's move is due.
    pub fn is_due(&self) -> bool {
        self.hurried || self.wait == Some(Duration::ZERO) && !self.paused
    }

    pub fn advance(&mut self, time: Duration) {
        let time = time.mul_f32(self.speed());
        self.age = self.age.saturating_add(time);
        self.wait =
            self.wait.map(|wait| if self.paused { wait } else { wait.saturating_sub(time) });
    }

    pub fn next_change(&self) -> Option<Duration> {
        let wait = self.wait.filter(|_| !self.paused && !self.is_due());
        let wait = wait.map(|wait| wait.div_f32(self.speed()));
        (self.age < self.length).then_some(FRAME).into_iter().chain(wait).min()
    }

    /// How far the last move's animation has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.age < self.length { self.age.div_duration_f32(MOVE).min(1.0) } else { 1.0 }
    }

    /// Whether the last move was made only a moment ago.
    pub fn is_fresh(&self) -> bool {
        self.age < MOVE
    }

    /// How far the celebration has come, while it lasts.
    pub fn celebration(&self) -> Option<f32> {
        let age = self.age.checked_sub(MOVE).filter(|_| self.age < self.length)?;
        Some(age.div_duration_f32(CELEBRATION))
    }

    pub fn speed(&self) -> f32 {
        [0.5, 1.0, 2.0, 4.0, 16.0][(self.speed + 1) as usize]
    }

    pub fn change_speed(&mut self, step: i32) {
        self.speed = (self.speed + step).clamp(-1, 3);
    }
}
