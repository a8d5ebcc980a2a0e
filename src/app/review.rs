//! Steps through a game on its board, beside its moves and a graph of who stood better.

use super::Context;
use super::screen::{Screen, Topic, Transition};
use super::stage::{self, Caption};
use crate::files::create_numbered;
use crate::game::Seat;
use crate::play::{Moment, Review, Table};
use crate::prose::capitalised;
use crate::ui::widgets::{chart, header, list_row, page, panel};
use crate::ui::{Action, Area, Canvas, Ink, Input, KeyHint};

pub struct ReviewScreen {
    table: Box<dyn Table>,
    review: Review,
    /// How many moves the board shows. The last of them is the one under discussion.
    shown: usize,
    /// Whether the better move has been given away.
    revealed: bool,
    /// Whether the screen on top of this one is a retry.
    retried: bool,
}

impl ReviewScreen {
    /// Opens on the move that decided the game, or else on the player's first.
    pub fn new(mut table: Box<dyn Table>) -> Self {
        let review = Review::of(table.as_mut());
        let is_own = |&ply: &usize| table.status_at(ply).turn() == Some(table.terms().host);
        let shown =
            review.turning_point.or((0..table.plies()).find(is_own)).map_or(0, |ply| ply + 1);
        Self { table, review, shown, revealed: false, retried: false }
    }

    /// The number of moves before the one under discussion.
    fn ply(&self) -> Option<usize> {
        self.shown.checked_sub(1)
    }

    /// Where a retry would start: just before this move, if a person made it.
    fn retry_point(&self) -> Option<usize> {
        let ply = self.ply().unwrap_or(0);
        self.table
            .status_at(ply)
            .turn()
            .filter(|&seat| self.table.terms().is_human(seat))
            .map(|_| ply)
    }

    fn better(&self) -> Option<String> {
        self.review.better(self.ply()?)
    }

    fn export(&self, context: &mut Context) {
        let text = context.session.catalog.shareable(self.table.record()).to_string();
        let notice = match create_numbered(self.table.cabinet().info().id, text.as_bytes()) {
            Ok(path) => format!("Saved as {}. `parlour replay FILE` opens it.", path.display()),
            Err(error) => format!("Cannot write in the current folder: {error}."),
        };
        context.notices.push(notice);
    }

    fn caption(&self, area: Area, context: &Context) -> Caption {
        let Some(ply) = self.ply() else {
            return Caption::new(
                [(self.review.summary.clone(), Ink::STRONG), (self.table.rules(), Ink::QUIET)],
                area,
            );
        };
        let remark = &self.review.remarks[ply];
        let verdict = match &remark.fault {
            Some(_) if self.review.turning_point == Some(ply) => {
                (self.review.summary.clone(), Ink::BAD.bold())
            }
            Some(fault) => {
                (format!("{} {fault}.", capitalised(&self.table.label(ply))), Ink::BAD.bold())
            }
            None => (self.table.sentence(ply), Ink::STRONG),
        };
        let offer = match (self.better(), self.retry_point()) {
            (Some(better), _) if self.revealed => (better, Ink::GOOD.bold()),
            (Some(_), Some(_)) => {
                let keys = [Action::Choose, Action::Hint].map(|action| context.key(action));
                (
                    format!(
                        "{} tries again from here; {} shows the better move.",
                        keys[0], keys[1]
                    ),
                    Ink::QUIET,
                )
            }
            _ if self.review.turning_point == Some(ply) => (String::new(), Ink::QUIET),
            _ => (self.review.summary.clone(), Ink::ADVICE),
        };
        Caption::new([verdict, (remark.note.clone(), Ink::TEXT), offer], area)
    }

    fn draw_moves(&self, canvas: &mut Canvas, mut list: Area) {
        let entries = self.table.plies() + 1;
        let spacing = if list.h >= 2 * entries as i32 { 2 } else { 1 };
        list.cut_top(spacing - 1);
        for shown in page(entries, self.shown, list.h) {
            let mut row =
                list_row(canvas, list.cut_top(spacing).row(0), shown, shown == self.shown);
            let Some(ply) = shown.checked_sub(1) else {
                canvas.left(row, "start", if self.shown == 0 { Ink::FOCUS } else { Ink::QUIET });
                continue;
            };
            if self.review.remarks[ply].fault.is_some() {
                canvas.right(row.cut_right(2), "✗", Ink::BAD.bold());
            }
            let own = self.table.status_at(ply).turn() == Some(self.table.terms().host);
            canvas.left(row.cut_left(4), &shown.to_string(), Ink::QUIET);
            row.cut_left(if own { 0 } else { 2 });
            let ink = if own { Ink::STRONG } else { Ink::TEXT };
            canvas.left(
                row,
                &self.table.label(ply),
                if shown == self.shown { Ink::FOCUS } else { ink },
            );
        }
    }

    /// The host's side is up.
    fn draw_graph(&self, canvas: &mut Canvas, area: Area) {
        let terms = self.table.terms();
        let sign = if terms.host == Seat::First { 1.0 } else { -1.0 };
        let standings: Vec<_> =
            self.review.remarks.iter().map(|remark| remark.standing.map(|s| s * sign)).collect();
        let graph = panel(canvas, area, &format!("↑ {}", terms.name(terms.host)));
        if terms.players.len() == 2 {
            canvas.left(
                area.inset(2, 0).last_row(),
                &format!(" ↓ {} ", terms.name(terms.host.other())),
                Ink::TEXT,
            );
        }
        chart(canvas, graph, &standings, self.ply());
    }
}

impl Screen for ReviewScreen {
    fn draw(&self, canvas: &mut Canvas, mut area: Area, context: &Context) {
        canvas.accent = self.table.cabinet().hue();
        let result = self.table.headline().unwrap_or_else(|| "Unfinished.".into());
        header(
            canvas,
            area.cut_top(1),
            "Review",
            &format!("{} · {result}", self.table.cabinet().info().title),
        );
        self.caption(area, context).draw(canvas, &mut area);
        let mut side =
            area.cut_right((area.w / 4).clamp(20, 46) + if area.w >= 76 { 4 } else { 0 });
        self.draw_graph(canvas, side.cut_bottom((side.h * 2 / 5 - 1).max(5) | 1));
        let list = panel(canvas, side, "Moves").inset(-1, 0);
        self.draw_moves(canvas, list);
        // The better move is told of the position before the mistake, so that one is shown with it.
        let ply = self.shown - usize::from(self.revealed && self.better().is_some());
        stage::draw(canvas, area, self.table.as_ref(), Moment::still(ply));
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let shown = match (input, input.direction()) {
            (_, Some((across, down))) => self.shown.saturating_add_signed(across + down),
            (&Input::Click(shown), _) => shown,
            (Input::Action(Action::Back), _) => return Transition::Close,
            (&Input::CHOOSE, _) => match self.retry_point() {
                Some(ply) => {
                    self.retried = true;
                    return context.play(Ok(self.table.fork(ply)), Transition::Open);
                }
                None => self.shown + 1,
            },
            (Input::Action(action), _) => {
                self.revealed ^= *action == Action::Hint;
                if *action == Action::Export {
                    self.export(context);
                }
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        self.shown = shown.min(self.table.plies());
        self.revealed = false;
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::left_right("step")];
        keys.extend(self.retry_point().map(|_| KeyHint::choose("retry")));
        keys.extend(self.better().map(|_| KeyHint::Bound(&[Action::Hint], "better move")));
        keys.extend([KeyHint::BACK, KeyHint::Bound(&[Action::Export], "export")]);
        keys
    }

    fn help(&self, _: &Context) -> Option<Topic> {
        let text = "Step through the game. A mistake is marked ✗; bad luck never is. The graph shows who stood better after \
                    each move. A retry is practice, and changes no record. Export writes the game to the current folder.";
        Some(Topic { game: Some(self.table.cabinet()), ..Topic::general("Review", text) })
    }

    /// After a retry, the better move is no longer held back.
    fn resume(&mut self, _: &mut Context) {
        self.revealed |= std::mem::take(&mut self.retried);
    }
}
