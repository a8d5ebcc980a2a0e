//! What the tournament's screen holds, and how it goes from game to game and on to the podium.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::cross_table::CrossTable;
use super::exhibition::Exhibition;
use super::meeting::Meeting;
use super::scoreboard::Scoreboard;
use crate::app::context::Context;
use crate::app::screens::pace::{Animation, Pace};
use crate::arena::tournament::{GameRecord, Running};
use crate::error::Result;
use crate::game::Outcome;
use crate::play::GameKind;
use crate::play::purposes::tournament;
use crate::prose::capitalised;

/// While there is no game to show, one is looked for this often.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub enum Page {
    /// The games are under way. One is on show, as soon as one has been played.
    Live(Option<Box<Exhibition>>),
    Podium,
    CrossTable,
    /// The games of one cell of the cross-table.
    Meeting(Meeting),
}

pub struct Tournament {
    pub kind: &'static GameKind,
    pub running: Arc<Running>,
    pub scoreboard: Scoreboard,
    pub page: Page,
    pub pace: Pace,
    pub cross_table: CrossTable,
    /// How often each contestant has been on show.
    appearances: HashMap<usize, u32>,
}

impl Tournament {
    /// The jobs start only now, since their threads must have the same signals blocked as the screen's.
    pub fn start(kind: &'static GameKind, running: Arc<Running>) -> Result<Self> {
        let scoreboard = Scoreboard::new(&running);
        running.start()?;
        let mut pace = Pace::new();
        pace.begin(Animation::None, Some(Duration::ZERO));
        Ok(Self {
            kind,
            running,
            scoreboard,
            page: Page::Live(None),
            pace,
            cross_table: CrossTable::default(),
            appearances: HashMap::new(),
        })
    }

    /// Shows the next move, or the next game, or after the last game the podium.
    pub fn go_on(&mut self, context: &mut Context) {
        let has_animations = context.session.config.general().animations;
        if let Page::Live(Some(exhibition)) = &mut self.page
            && !exhibition.is_at_end()
        {
            let animation = if has_animations { Animation::Move } else { Animation::None };
            exhibition.show_next_move(animation, &mut self.pace);
        } else if self.scoreboard.is_final {
            self.show_results(context);
        } else if let Some(exhibition) = self.next_exhibition() {
            self.page = Page::Live(Some(Box::new(exhibition)));
        } else if self.running.is_over() {
            self.show_results(context);
        } else {
            self.pace.begin(Animation::None, Some(TIME_BETWEEN_LOOKS));
        }
    }

    /// Those who have been on show least come first, and a game that was won before one that was drawn.
    fn next_exhibition(&mut self) -> Option<Exhibition> {
        let dullness = |game: &GameRecord| {
            let appearances =
                game.pairing.seats.iter().filter_map(|each| self.appearances.get(each));
            (appearances.sum::<u32>(), game.outcome == Outcome::Drawn)
        };
        let (record, remarks) = self.running.take_game_to_show(dullness)?;
        for contestant in record.pairing.seats {
            *self.appearances.entry(contestant).or_default() += 1;
        }
        let game = tournament::as_match(self.kind, &self.running.plan, &record).ok()?;
        Some(Exhibition::new(record.pairing, game, remarks, &mut self.pace))
    }

    /// The games must be over.
    pub fn show_results(&mut self, context: &mut Context) {
        self.scoreboard.count_more(self.running.all_games, &self.running);
        self.cross_table = CrossTable::of(&self.scoreboard.games);
        self.page = Page::Podium;
        let has_animations = context.session.config.general().animations;
        let animation =
            if has_animations { Animation::MoveAndCelebration } else { Animation::None };
        self.pace = Pace::new();
        self.pace.begin(animation, None);
        if let Some(error) = self.running.error_message() {
            context.notices.push(format!("The tournament ended early. {}", capitalised(&error)));
        }
    }
}
