//! A search that is being watched, on its own screen or in a lesson.

use std::time::Duration;

use crate::play::search::{Root, SearchSettings, Verdict, Walk};
use crate::stop::{Stop, Stoppable};
use crate::ui::prelude::*;

/// A run begins slowly enough to read, and doubles its speed this often.
const FIRST_STEPS_PER_SECOND: f64 = 1.5;
const TIME_TO_DOUBLE_SPEED: Duration = Duration::from_secs(2);
/// After this long, a run takes more than ten steps in a second.
const TIME_UNTIL_RACING: Duration = Duration::from_secs(6);
const MOST_STEPS_AT_ONCE: f64 = 10_000.0;
const FRAME: Duration = Duration::from_millis(50);

pub struct Viewer {
    pub root: Root,
    pub settings: SearchSettings,
    /// There is no walk until the search has been recorded.
    pub walk: Option<Box<dyn Walk>>,
    /// The solver is asked only once the end has been reached.
    verdict: Option<Verdict>,
    run: Option<Run>,
}

/// The steps go on by themselves.
#[derive(Default)]
struct Run {
    time: Duration,
    /// The steps that are due, of which a part of one is left over after each frame.
    steps_due: f64,
}

impl Viewer {
    pub fn new(root: Root, settings: SearchSettings) -> Self {
        Self { root, settings, walk: None, verdict: None, run: None }
    }

    /// Begins again with another search of the same position.
    pub fn change_to(&mut self, settings: SearchSettings) {
        if settings != self.settings {
            *self = Self::new(self.root.clone(), settings);
        }
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_racing(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.time > TIME_UNTIL_RACING)
    }

    pub fn is_at_end(&self) -> bool {
        self.walk.as_ref().is_some_and(|walk| walk.is_at_end())
    }

    /// Whether the search is not known to fit in a recording.
    pub fn is_too_large(&self) -> bool {
        self.walk.as_ref().is_none_or(|walk| walk.choice().is_none())
    }

    /// The solver's word on the choice, while the end is shown.
    pub fn verdict(&self) -> Option<&Verdict> {
        if self.is_at_end() { self.verdict.as_ref() } else { None }
    }

    /// Follows a key that moves through the search. Any input ends a run.
    pub fn handle(&mut self, input: &Input) {
        let was_running = self.run.take().is_some();
        let Some(walk) = &mut self.walk else { return };
        match *input {
            Input::Action(Action::Right) | Input::Scroll(Scroll::Lines(1..)) => _ = walk.forward(),
            Input::Action(Action::Left) | Input::Scroll(Scroll::Lines(..1)) => walk.back(),
            Input::Action(Action::Down | Action::Skip) | Input::Scroll(Scroll::Pages(1..)) => {
                walk.skip()
            }
            Input::Action(Action::Up) | Input::Scroll(Scroll::Pages(..1)) => walk.skip_back(),
            Input::Scroll(Scroll::Start) => walk.go_to_start(),
            Input::Scroll(Scroll::End) => walk.go_to_end(),
            Input::CHOOSE if !was_running => {
                if walk.is_at_end() {
                    walk.go_to_start();
                } else {
                    walk.forward();
                }
                self.run = Some(Run::default());
            }
            _ => {}
        }
    }

    /// Takes the steps of a run that are due. The run ends early at any step that `must_pause`.
    pub fn advance(&mut self, time: Duration, must_pause: impl Fn(&dyn Walk, &Root) -> bool) {
        let (Some(run), Some(walk)) = (&mut self.run, &mut self.walk) else { return };
        run.time += time;
        let speed = FIRST_STEPS_PER_SECOND * run.time.div_duration_f64(TIME_TO_DOUBLE_SPEED).exp2();
        run.steps_due = (run.steps_due + speed * time.as_secs_f64()).min(MOST_STEPS_AT_ONCE);
        let is_over = |walk: &dyn Walk| walk.is_at_end() || must_pause(walk, &self.root);
        while run.steps_due >= 1.0 && !is_over(walk.as_ref()) {
            run.steps_due -= 1.0;
            walk.forward();
        }
        if is_over(walk.as_ref()) {
            self.run = None;
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        if self.is_running() { Some(FRAME) } else { None }
    }

    pub fn is_busy(&self) -> bool {
        self.walk.is_none() || (self.is_at_end() && !self.is_too_large() && self.verdict.is_none())
    }

    /// Work that is stopped has changed nothing, and so is simply begun again.
    pub fn work(&mut self, stop: &Stop) -> Stoppable<()> {
        match self.walk.as_ref().map(|walk| walk.choice()) {
            None => self.walk = Some(self.settings.record(&self.root, stop)?),
            Some(Some(choice)) => {
                self.verdict = Some(Verdict::on(&self.root, choice, self.settings.engine(), stop)?);
            }
            Some(None) => {}
        }
        Ok(())
    }
}
