//! The games between two contestants, as a list beside the last position of one of them.

use std::sync::Arc;

use crate::app::screens::caption::{Caption, Entry};
use crate::app::screens::stage;
use crate::arena::tournament::{GameRecord, Plan};
use crate::game::{Outcome, Seat};
use crate::play::purposes::tournament;
use crate::play::{GameKind, Match, Moment, Narration};
use crate::prose::count;
use crate::ui::prelude::*;

pub struct Meeting {
    kind: &'static GameKind,
    plan: Arc<Plan>,
    /// There is at least one game.
    games: Vec<Arc<GameRecord>>,
    selection: Selection,
}

impl Meeting {
    pub fn new(
        kind: &'static GameKind,
        plan: &Arc<Plan>,
        [one, other]: [usize; 2],
        all_games: &[Arc<GameRecord>],
    ) -> Self {
        let is_theirs =
            |game: &&Arc<GameRecord>| [[one, other], [other, one]].contains(&game.pairing.seats);
        let mut games: Vec<_> = all_games.iter().filter(is_theirs).cloned().collect();
        games.sort_by_key(|game| (game.pairing.round, game.pairing.contestant(Seat::First) != one));
        Self { kind, plan: Arc::clone(plan), games, selection: Selection::default() }
    }

    fn selected_game(&self) -> Option<Match> {
        tournament::as_match(self.kind, &self.plan, &self.games[self.selection.index]).ok()
    }

    /// Moves through the list, or returns the game that is asked for.
    pub fn handle(&mut self, input: &Input) -> Option<Match> {
        self.selection.handle(input, self.games.len());
        self.selection.index = input.pick(self.selection.index, self.games.len())?;
        self.selected_game()
    }

    pub fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let Some(game) = self.selected_game() else { return };
        let headline = Narration::of(&game).headline().unwrap_or_default();
        let first = game.roster().name(Seat::First);
        let story = format!("{first} went first. The game had {}.", count(game.plies(), "move"));
        let entries = [Entry::new("End", headline, STRONG), Entry::new("Game", story, TEXT)];
        let area = Caption::new(&entries, area).draw(area, buf);

        let list_width = (area.width / 3).clamp(24, 44);
        let [board, list] = area.layout(&Layout::horizontal([Fill(1), Length(list_width)]));
        // A click on the board is no move here, so the board's clickable places are thrown away.
        stage::draw(&game, Moment::still(game.plies()), board, buf, &mut Ui::new(ui.glyphs));

        let Self { plan, games, selection, .. } = self;
        let focus = selection.index;
        let item = |index: usize, columns: u16| {
            let text = format!("{:>2}  {}", index + 1, result_in_words(&games[index], plan));
            let style = if index == focus { FOCUS } else { TEXT };
            Text::from(Span::styled(clipped(&text, columns), style))
        };
        let inside = panel("Games", list, buf);
        let gap = u16::from(usize::from(inside.height) >= 2 * games.len());
        ScrollList::new(games.len(), selection, item).rows(1, gap).render(inside, buf, ui);
    }
}

fn result_in_words(game: &GameRecord, plan: &Plan) -> String {
    let name = |seat| plan.name(game.pairing.contestant(seat));
    match (&game.forfeit, game.outcome) {
        (Some(forfeit), _) => format!("{} forfeited", name(forfeit.seat)),
        (None, Outcome::Won(winner)) => format!("{} won", name(winner)),
        (None, Outcome::Drawn | Outcome::Failed) => "A draw".to_owned(),
    }
}
