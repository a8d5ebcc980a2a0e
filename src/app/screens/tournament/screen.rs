//! What each input does on each of a tournament's pages.

use std::time::Duration;

use super::meeting::Meeting;
use super::state::{Page, Tournament};
use super::{live, podium};
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::prose::count;
use crate::stop::Stop;
use crate::ui::prelude::*;

const HELP: &str = "Each pair plays the same openings from both seats, and a fault forfeits a game. \
    The games run as fast as they can, while one at a time is shown again at a human pace.\n\n\
    The ratings are fitted to all the games, and their mean is 1500. A margin (±) holds the true rating \
    19 times in 20. Two whose margins overlap, or in a large field nearly do, are too close to call.\n\n\
    A cell of the cross-table has the row's points against the column: 1 for a win, and half for a draw. \
    ✗ marks a contestant that has forfeited a game. The games are kept only if --out was given.";

const QUIT: KeyHint = KeyHint::Does(Action::Quit, "quit");

impl Screen for Tournament {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        ui.accent = self.kind.color;
        let counted = self.scoreboard.games.len();
        let all_games = count(self.running.all_games, "game");
        let games = if counted < self.running.all_games {
            format!("{counted} of {all_games}")
        } else {
            all_games
        };
        let area = header("Tournament", &format!("{} · {games}", self.kind.info.title), area, buf);
        match &mut self.page {
            Page::Live(_) => live::render(self, area, buf, ui),
            Page::Podium => {
                podium::render(&self.scoreboard, self.pace.celebration(), area, buf, ui)
            }
            Page::CrossTable => self.cross_table.render(&self.scoreboard.standings, area, buf, ui),
            Page::Meeting(meeting) => meeting.render(area, buf, ui),
        }
    }

    /// The back key never leaves the tournament, which could not be opened again.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let standings = &self.scoreboard.standings;
        match (&mut self.page, input) {
            (Page::Live(_), Input::Action(Action::Up)) => self.pace.speed_up(),
            (Page::Live(_), Input::Action(Action::Down)) => self.pace.slow_down(),
            (Page::Live(_), &Input::CHOOSE) if self.running.is_over() => self.show_results(context),
            (Page::Podium, &Input::CHOOSE) | (Page::Meeting(_), &Input::BACK) => {
                self.page = Page::CrossTable;
            }
            (Page::CrossTable, &Input::BACK) => self.page = Page::Podium,
            (Page::CrossTable, _) => {
                if let Some(contestants) = self.cross_table.handle(input, standings) {
                    let games = &self.scoreboard.games;
                    self.page = Page::Meeting(Meeting::new(
                        self.kind,
                        &self.running.plan,
                        contestants,
                        games,
                    ));
                }
            }
            (Page::Meeting(meeting), _) => {
                if let Some(game) = meeting.handle(input) {
                    return Transition::Open(Route::Review(game.into()));
                }
            }
            (Page::Live(_) | Page::Podium, _) => {}
        }
        Transition::Stay
    }

    fn keys(&self) -> Vec<KeyHint> {
        match self.page {
            Page::Live(_) if self.running.is_over() => {
                vec![KeyHint::choose("results"), KeyHint::up_down("speed"), QUIT]
            }
            Page::Live(_) => vec![KeyHint::up_down("speed"), QUIT],
            Page::Podium => vec![KeyHint::choose("cross-table"), QUIT],
            Page::CrossTable => {
                vec![KeyHint::arrows("move"), KeyHint::choose("games"), KeyHint::BACK, QUIT]
            }
            Page::Meeting(_) => {
                vec![KeyHint::up_down("move"), KeyHint::choose("review"), KeyHint::BACK, QUIT]
            }
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::general("Tournament", HELP))
    }

    fn advance(&mut self, time: Duration, context: &mut Context) {
        self.pace.advance(time);
        if let Page::Live(_) = self.page {
            self.scoreboard.advance(time, &self.running);
            if self.pace.is_reply_due() {
                self.go_on(context);
            }
        }
    }

    fn next_change(&self) -> Option<Duration> {
        match self.page {
            Page::Live(_) if self.pace.is_reply_due() => Some(Duration::ZERO),
            Page::Live(_) if !self.scoreboard.is_final => {
                Some(self.pace.next_change()?.min(self.scoreboard.time_to_next_change))
            }
            _ => self.pace.next_change(),
        }
    }

    fn is_busy(&self) -> bool {
        matches!(&self.page, Page::Live(Some(exhibition)) if exhibition.move_to_judge().is_some())
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        if let Page::Live(Some(exhibition)) = &mut self.page {
            exhibition.judge_a_move(stop);
        }
    }
}
