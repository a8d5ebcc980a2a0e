//! The timing of a game on the screen: animations, and the pause before the computer's move.
//!
//! The pause only lets a person follow what happens.

use std::time::Duration;

const FRAME: Duration = Duration::from_millis(25);
const MOVE: Duration = Duration::from_millis(400);
const CELEBRATION: Duration = Duration::from_millis(1400);
/// The computer seems to think for this long.
pub const THINKING: Duration = Duration::from_millis(650);

/// A watched game can go at any of these speeds.
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 16.0];
const USUAL_SPEED: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    None,
    Move,
    MoveAndCelebration,
}

#[derive(Debug)]
pub struct Pace {
    animation: Animation,
    time_since_move: Duration,
    /// The time that is left before the computer moves, if it is on turn.
    wait: Option<Duration>,
    pub is_paused: bool,
    /// Whether the computer is to move now, even if the game is paused.
    is_hurried: bool,
    /// An index into [`SPEEDS`].
    speed_index: usize,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            animation: Animation::None,
            time_since_move: Duration::ZERO,
            wait: None,
            is_paused: false,
            is_hurried: false,
            speed_index: USUAL_SPEED,
        }
    }

    /// Starts the timing of a new position. There is a `wait` if the computer is on turn.
    pub fn begin(&mut self, animation: Animation, wait: Option<Duration>) {
        self.animation = animation;
        self.time_since_move = Duration::ZERO;
        self.wait = wait;
        self.is_hurried = false;
    }

    pub fn skip_animation(&mut self) {
        self.animation = Animation::None;
    }

    /// Ends the pause before the computer's move.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn is_reply_due(&self) -> bool {
        self.is_hurried || (self.wait == Some(Duration::ZERO) && !self.is_paused)
    }

    pub fn advance(&mut self, time: Duration) {
        let time = time.mul_f32(self.speed());
        self.time_since_move = self.time_since_move.saturating_add(time);
        if !self.is_paused {
            self.wait = self.wait.map(|wait| wait.saturating_sub(time));
        }
    }

    /// The time until the next frame of the animation or the computer's move, whichever is sooner.
    pub fn next_change(&self) -> Option<Duration> {
        let next_frame = if self.is_animating() { Some(FRAME) } else { None };
        let is_waiting = !self.is_paused && !self.is_reply_due();
        let next_move = match self.wait {
            Some(wait) if is_waiting => Some(wait.div_f32(self.speed())),
            _ => None,
        };
        [next_frame, next_move].into_iter().flatten().min()
    }

    fn is_animating(&self) -> bool {
        match self.animation {
            Animation::None => false,
            Animation::Move => self.time_since_move < MOVE,
            Animation::MoveAndCelebration => self.time_since_move < MOVE + CELEBRATION,
        }
    }

    /// How far the last move's animation has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_animating() { self.time_since_move.div_duration_f32(MOVE).min(1.0) } else { 1.0 }
    }

    /// Whether the last move was made only a moment ago.
    pub fn is_move_fresh(&self) -> bool {
        self.time_since_move < MOVE
    }

    /// How far the celebration has come, from 0 to 1, while it lasts.
    pub fn celebration(&self) -> Option<f32> {
        if !self.is_animating() {
            return None;
        }
        let time_celebrated = self.time_since_move.checked_sub(MOVE)?;
        Some(time_celebrated.div_duration_f32(CELEBRATION))
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    pub fn speed_up(&mut self) {
        self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1);
    }

    pub fn slow_down(&mut self) {
        self.speed_index = self.speed_index.saturating_sub(1);
    }
}
