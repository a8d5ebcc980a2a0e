//! What each input does on the search screen.

use std::time::Duration;

use super::view::render_viewer;
use super::viewer::Viewer;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::app::screens::caption::{Caption, Entry};
use crate::game::Engine;
use crate::play::Match;
use crate::play::search::{Checked, Root, SearchSettings, Verdict};
use crate::stop::Stop;
use crate::ui::prelude::*;

pub const HELP: &str = "The tree grows to the right: each column has one side's moves, by their names on the \
    board. W, D and L say how the game ends for the side that moves first here, and a number is a guess \
    by the weights. ? is not known yet, ≥D is a draw or better, ≤D a draw or worse, and ✗ was skipped.\n\n\
    Alpha is what the first side is already sure of, and beta what its opponent is. Monte Carlo shows \
    each move's visits, and the share of the points that its mover got.";

pub struct Search {
    viewer: Viewer,
}

impl Search {
    pub fn new(root: Root, engine: Option<Engine>, seed: u64) -> Self {
        let usual = SearchSettings::usual(&root, seed);
        let settings = engine.map_or(usual, |engine| usual.with_engine(engine));
        Self { viewer: Viewer::new(root, settings) }
    }

    fn caption(&self, context: &Context) -> Vec<Entry> {
        let Some(walk) = &self.viewer.walk else { return Vec::new() };
        let mut entries = vec![Entry::new("Step", walk.sentence(&self.viewer.root), STRONG)];
        if let Some(verdict) = self.viewer.verdict() {
            let (text, style) = match verdict.finding {
                Checked::Right => (verdict.text.clone(), GOOD.bold()),
                Checked::Wrong(_) => (
                    format!("{} {} shows it.", verdict.text, context.key(Action::Explore)),
                    BAD.bold(),
                ),
                Checked::Unproved => (verdict.text.clone(), TEXT),
            };
            entries.push(Entry::new("Fact", text, style));
        } else if self.viewer.is_too_large() && (walk.is_at_start() || walk.is_at_end()) {
            entries.push(Entry::new("Next", "The minus key makes the search smaller.", ADVICE));
        }
        entries
    }

    /// After a wrong choice, best play shows why. Otherwise the position in hand is explored.
    fn explore(&self) -> Route {
        if let Some(Verdict { finding: Checked::Wrong(proof), .. }) = self.viewer.verdict() {
            return Route::Explore { start: Match::clone(proof).into(), plays_out: true };
        }
        let line = self.viewer.walk.as_ref().map(|walk| walk.focus()).unwrap_or_default();
        Route::Explore { start: self.viewer.root.after(&line).into(), plays_out: false }
    }
}

impl Screen for Search {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        let game = self.viewer.root.game();
        ui.accent = game.kind().color;
        let subtitle = format!("{} · {}", game.kind().info.title, game.variant().name);
        let area = header("Search", &subtitle, area, buf);
        let area = Caption::new(&self.caption(context), area).draw(area, buf);
        render_viewer(&self.viewer, None, area, buf, ui);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Transition {
        let viewer = &mut self.viewer;
        let (settings, is_too_large) = (viewer.settings, viewer.is_too_large());
        match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Explore) => return Transition::Open(self.explore()),
            Input::Action(Action::Hint) => viewer.change_to(settings.next_method(is_too_large)),
            Input::Action(Action::Harder) => viewer.change_to(settings.larger(&viewer.root)),
            Input::Action(Action::Easier) => {
                viewer.change_to(settings.smaller(&viewer.root, is_too_large))
            }
            _ if viewer.walk.is_none() => return Transition::Later,
            _ => viewer.handle(input),
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        let settings = self.viewer.settings;
        let size = if settings.engine().depth().is_some() { "depth" } else { "playouts" };
        vec![
            KeyHint::left_right("step"),
            KeyHint::choose(if self.viewer.is_running() { "stop" } else { "run" }),
            KeyHint::Does(
                Action::Hint,
                settings.next_method(self.viewer.is_too_large()).method_name(),
            ),
            KeyHint::Does(Action::Down, "skip"),
            KeyHint::Fixed("-+", size),
            KeyHint::BACK,
            KeyHint::Fixed("Home End", "start, end"),
            KeyHint::Does(Action::Explore, "explore"),
        ]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Search", HELP))
    }

    fn advance(&mut self, time: Duration, _: &mut Context) {
        self.viewer.advance(time, |_, _| false);
    }

    fn next_change(&self) -> Option<Duration> {
        self.viewer.next_change()
    }

    fn is_busy(&self) -> bool {
        self.viewer.is_busy()
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        _ = self.viewer.work(stop);
    }
}
