//! Steps through a game on its board, beside its moves and a graph of who stood better.

use super::caption::{Caption, Entry};
use super::stage;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::files::create_numbered;
use crate::game::{MatchConfig, Purpose, Seat};
use crate::play::{Match, Moment, Review};
use crate::prose::capitalised;

use crate::stop::Stop;
use crate::ui::prelude::*;

pub struct ReviewScreen {
    game: Match,
    review: Review,
    /// Its index is how many moves the board shows. The last of them is the one under discussion.
    shown: Selection,
    /// Whether the player has stepped, so that the finished review must not move them.
    has_stepped: bool,
    /// Whether the better move has been given away.
    revealed: bool,
    /// Whether the screen on top of this one is a retry.
    retried: bool,
}

impl ReviewScreen {
    /// Opens on the player's first move, and goes to the one that decided the game once that is known.
    pub fn new(game: Match) -> Self {
        let first = (0..game.plies()).find(|&ply| game.is_host_turn_at(ply));
        let (shown, review) = (Selection::at(first.map_or(0, |ply| ply + 1)), Review::new(&game));
        Self { game, review, shown, has_stepped: false, revealed: false, retried: false }
    }

    /// The number of moves before the one under discussion.
    fn ply(&self) -> Option<usize> {
        self.shown.index.checked_sub(1)
    }

    /// Where a retry would start: just before this move, if a person made it.
    fn retry_point(&self) -> Option<usize> {
        Some(self.ply().unwrap_or(0)).filter(|&ply| self.game.is_human_turn_at(ply))
    }

    fn better(&self) -> Option<String> {
        self.review.better(self.ply()?)
    }

    /// The position on the board. The better move is told of the one before the mistake.
    fn ply_shown(&self) -> usize {
        self.shown.index - usize::from(self.revealed && self.better().is_some())
    }

    /// Whether the words under the board tell of a line that is still to be played.
    fn tells_of_a_line(&self) -> bool {
        let standing = self.ply().and_then(|ply| self.review.remark(ply)?.standing);
        let is_told =
            self.ply_shown() < self.shown.index || standing.is_some_and(|standing| standing != 0.0);
        is_told && self.game.status_at(self.ply_shown()).turn().is_some()
    }

    fn export(&self, context: &mut Context) {
        let text = self.game.exported().to_string();
        context.notices.push(match create_numbered(self.game.kind.info.id, text.as_bytes()) {
            Ok(path) => format!("Saved as {}. `parlour replay FILE` opens it.", path.display()),
            Err(error) => format!("Cannot write in the current folder: {error}."),
        });
    }

    fn caption(&self, area: Rect, context: &Context) -> Caption {
        let (done, all) = (self.review.remarks.iter().flatten().count(), self.game.plies());
        let summary = self.review.summary.clone();
        let summary = summary.unwrap_or(format!("Judging the moves: {done} of {all}…"));
        let Some(ply) = self.ply() else {
            let rules = Entry::new("Rule", &self.game.variant.rules, QUIET);
            return Caption::new(&[Entry::new("Game", summary, STRONG), rules], area);
        };
        let remark = self.review.remark(ply);
        let is_turning_point = self.review.turning_point == Some(ply);
        let label = capitalised(&self.game.played(ply).label);
        let verdict = match remark.and_then(|remark| remark.fault.as_ref()) {
            Some(_) if is_turning_point => Entry::new("Move", &summary, BAD.bold()),
            Some(fault) => Entry::new("Move", format!("{label} {fault}."), BAD.bold()),
            None => Entry::new("Move", self.game.sentence(ply), STRONG),
        };
        let offer = match (self.better(), self.retry_point()) {
            (Some(better), _) if self.revealed => Entry::new("Best", better, GOOD.bold()),
            (Some(_), Some(_)) => {
                let (retry, show) = (context.key(Action::Choose), context.key(Action::Hint));
                let text = format!("{retry} tries again from here; {show} shows the better move.");
                Entry::new("Next", text, ADVICE)
            }
            _ => Entry::new("Game", if is_turning_point { "" } else { &summary }, ADVICE),
        };
        let note = Entry::new("Why", remark.map_or("", |remark| &remark.note), TEXT);
        Caption::new(&[verdict, note, offer], area)
    }

    fn draw_moves(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let (game, review, focus) = (&self.game, &self.review, self.shown.index);
        let entry = |shown: usize, columns: u16| {
            let style = |usual| if shown == focus { FOCUS } else { usual };
            let Some(ply) = shown.checked_sub(1) else {
                return Span::styled("start", style(QUIET)).into();
            };
            let is_own = game.is_host_turn_at(ply);
            let number = format!("{shown:<0$}", if is_own { 4 } else { 6 });
            let room = columns.saturating_sub(width(&number) + 2);
            let label = clipped(&game.played(ply).label, room);
            let mark = match review.remark(ply).map(|remark| &remark.fault) {
                Some(Some(_)) => Span::styled("✗", BAD.bold()),
                Some(None) => Span::default(),
                None => Span::styled("·", QUIET),
            };
            let gap = " ".repeat((room + 1 - width(&label)).into());
            let label = Span::styled(label, style(if is_own { STRONG } else { TEXT }));
            Text::from(Line::from_iter([Span::styled(number, QUIET), label, gap.into(), mark]))
        };
        let count = game.plies() + 1;
        let gap = u16::from(usize::from(area.height) >= 2 * count);
        let [_, area] = area.layout(&Layout::vertical([Length(gap), Fill(1)]));
        ScrollList::new(count, &mut self.shown, entry).rows(1, gap).render(area, buf, ui);
    }

    /// How the host stood at the start, and after each move.
    fn draw_graph(&self, area: Rect, buf: &mut Buffer) {
        let config = &self.game.config;
        let name =
            Some(config.name(config.host)).filter(|name| name != "You").unwrap_or("you".into());
        let inside = panel(&clipped(&format!("Outlook for {name}"), area.width - 5), area, buf);
        let is_exact = self.game.kind.is_board_game;
        let scale = if is_exact { ["win", "draw", "loss"] } else { ["good", "even", "bad"] };
        let sign = if config.host == Seat::First { 1.0 } else { -1.0 };
        let standings =
            (0..self.game.plies()).map(|ply| Some(self.review.remark(ply)?.standing? * sign));
        let values = &Vec::from_iter([self.review.opening].into_iter().chain(standings));
        SwingChart { values, marked: Some(self.shown.index), scale }.render(inside, buf);
    }
}

impl Screen for ReviewScreen {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, context: &mut Context) {
        ui.accent = self.game.kind.color;

        let result = self.game.headline().unwrap_or_else(|| "Unfinished.".into());
        let area =
            header("Review", &format!("{} · {result}", self.game.kind.info.title), area, buf);
        let area = self.caption(area, context).draw(area, buf);
        let side_width = (area.width / 4).clamp(20, 46) + if area.width >= 76 { 4 } else { 0 };
        let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let [moves, graph] =
            side.layout(&Layout::vertical([Fill(1), Length((side.height * 2 / 5 - 1).max(5) | 1)]));

        // A click on the board is no move here.
        let moment = Moment::still(self.ply_shown());
        stage::draw(&self.game, moment, board, buf, &mut Ui::new(ui.glyphs));
        self.draw_graph(graph, buf);
        self.draw_moves(panel("Moves", moves, buf), buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match (input, input.direction(), self.retry_point()) {
            (_, Some((across, down)), _) => {
                self.shown.index = self.shown.index.saturating_add_signed(across + down)
            }
            (Input::Scroll(_), ..) => _ = self.shown.handle(input, self.game.plies() + 1),
            (&Input::Click(shown), ..) => self.shown.index = shown,
            (&Input::BACK, ..) => return Transition::Close,
            (&Input::CHOOSE, _, Some(ply)) => {
                self.retried = true;
                let mut retry = self.game.fork(ply);
                if let Purpose::Puzzle { .. } = retry.config.purpose {
                    (retry.config.purpose, retry.config.id) =
                        (Purpose::Practice, MatchConfig::fresh_id());
                }
                return Transition::Open(Route::Play(retry.into()));
            }
            (Input::Action(Action::Explore), ..) if self.game.kind.is_board_game => {
                let position = self.game.fork(self.ply_shown()).into();
                return Transition::Open(Route::Explore(position, self.tells_of_a_line()));
            }
            (&Input::CHOOSE, _, None) => self.shown.index += 1,
            _ => {
                self.revealed ^= *input == Input::Action(Action::Hint);
                if *input == Input::Action(Action::Export) {
                    self.export(context);
                }
                return Transition::Stay;
            }
        }
        self.shown.index = self.shown.index.min(self.game.plies());
        (self.revealed, self.has_stepped) = (false, true);
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::left_right("step")];
        keys.extend(self.retry_point().map(|_| KeyHint::choose("retry")));
        keys.extend(self.better().map(|_| KeyHint::Does(Action::Hint, "better move")));
        let explore = if self.tells_of_a_line() { "play out" } else { "explore" };
        if self.game.kind.is_board_game {
            keys.push(KeyHint::Does(Action::Explore, explore));
        }
        keys.extend([KeyHint::BACK, KeyHint::Does(Action::Export, "export")]);
        keys
    }

    fn help(&self) -> Option<Topic> {
        let text = "Step through the game. A mistake is marked ✗; bad luck never is. The graph shows who stood better after \
                    each move. A retry is practice, and changes no record. Export writes the game to the current folder.";
        Some(Topic { game: Some(self.game.kind), ..Topic::general("Review", text) })
    }

    fn is_busy(&self) -> bool {
        self.review.summary.is_none()
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        _ = self.review.advance(&mut self.game, stop);
        if let Some(ply) = self.review.turning_point.filter(|_| !self.has_stepped) {
            self.shown.index = ply + 1;
        }
    }

    /// After a retry, the better move is no longer held back.
    fn resume(&mut self, _: &mut Context) {
        self.revealed |= std::mem::take(&mut self.retried);
    }
}
