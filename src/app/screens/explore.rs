//! Both sides of a board game in the player's hands, with the computer's thinking on each move.

use std::cmp::Reverse;
use std::time::Duration;

use ratatui::widgets::{Row, Table};

use super::caption::{Caption, Entry};
use super::stage;
use crate::ai::Study;
use crate::app::context::Context;
use crate::app::screen::{Route, Screen, Topic, Transition};
use crate::game::{MoveError, Player, Purpose};
use crate::games::value_mark;
use crate::play::{Marks, Match, Moment};
use crate::prose::{capitalised, list};
use crate::stop::{Stop, Stoppable};
use crate::ui::prelude::*;

/// The time from one move to the next, while a line is played out.
const BEAT: Duration = Duration::from_millis(900);
/// The group of the list's rows, for clicks. No board has so many groups.
const LIST: usize = usize::MAX;

/// A move's label, and what is known of it.
type Labelled = (String, Study<String>);

pub struct Explore {
    game: Match,
    marks: Marks,
    /// The time left before the next move, while a line is played out.
    beat: Option<Duration>,
    is_studied: bool,
    refusal: Option<String>,
    rows: ScrollState,
    /// The longest name of a move so far, so that the board does not jump about.
    label_width: u16,
}

impl Explore {
    pub fn new(mut game: Match, plays_out: bool) -> Self {
        game.config.players = ["First", "Second"].map(|name| Player::Human(name.into())).into();
        game.config.purpose = Purpose::Practice;
        let (marks, beat, rows) =
            (Marks::Values, plays_out.then_some(BEAT), ScrollState::default());
        Self { game, marks, beat, is_studied: false, refusal: None, rows, label_width: 8 }
    }

    fn arrive(&mut self, result: Result<(), MoveError>) {
        match result {
            Ok(()) => (self.is_studied, self.rows.first) = (false, 0),
            Err(MoveError(reason)) => self.refusal = Some(reason),
        }
    }

    /// Makes the best move, for as long as its result is proved.
    fn play_on(&mut self, stop: &Stop) -> Stoppable<()> {
        let best = self.game.best(stop)?.filter(|best| best.value.is_some());
        let best = best.ok_or_else(|| MoveError("No line from here is proved.".into()));
        let result = best.and_then(|best| self.game.play(&best.mv));
        self.beat = (result.is_ok() && self.game.result().is_none()).then_some(BEAT);
        self.arrive(result);
        Ok(())
    }

    /// The moves as the list shows them: the best first, or those that `weighted` likes best.
    fn studies(&self) -> Vec<Labelled> {
        let mut studies = self.game.studies();
        if self.marks == Marks::Weights {
            studies.sort_by_key(|(_, study)| {
                Reverse(study.weight.as_ref().map(|w| (w.is_first_choice, w.weight)))
            });
        }
        studies
    }

    /// What stands out in the position: the best move, or the one that `weighted` makes.
    fn comment(&self, studies: &[Labelled]) -> String {
        let weights =
            studies.iter().filter_map(|(label, study)| Some((label, study.weight.as_ref()?)));
        let choices: Vec<_> = weights.filter(|(_, weight)| weight.is_first_choice).collect();
        match (self.game.headline(), studies.first(), choices.first()) {
            (Some(headline), ..) => headline,
            (_, _, Some((_, weight))) if self.marks == Marks::Weights => {
                let moves = match choices.len() {
                    ..=4 => list(choices.iter().map(|(label, _)| label), "or"),
                    many => format!("any of {many} moves"),
                };
                format!("weighted plays {moves} ({}).", weight.rule)
            }
            (_, Some((label, best)), _) => format!("{}: {}.", capitalised(label), best.why()),
            _ => "Thinking…".to_owned(),
        }
    }

    fn row(&self, (label, study): &Labelled, rule_width: u16) -> Row<'static> {
        let number = |text: Option<String>| Line::from(text.unwrap_or("·".into())).right_aligned();
        let cells = match study.weight.as_ref().filter(|_| self.marks == Marks::Weights) {
            Some(weight) => {
                let style = if weight.is_first_choice { ACCENT.bold() } else { TEXT };
                let label = Span::styled(label.clone(), style);
                let rule = clipped(weight.rule, rule_width);
                vec![label.into(), number(Some(weight.weight.to_string())), rule.into()]
            }
            None => vec![
                value_mark(study.rating.value) + Span::raw(format!(" {label}")),
                number(study.distance.map(|moves| moves.to_string())),
                number(study.traps.map(|traps| format!("{}/{}", traps.losing, traps.replies))),
            ],
        };
        Row::new(cells)
    }

    fn draw_moves(&mut self, studies: &[Labelled], area: Rect, buf: &mut Buffer, ui: &mut Ui) {
        let weights = studies.iter().flat_map(|(_, study)| &study.weight);
        let digits = weights.map(|w| width(&w.weight.to_string())).fold(4, u16::max);
        let letters = studies.iter().map(|(label, _)| width(label)).fold(0, u16::max);
        let (title, headings, widths) = match self.marks {
            Marks::Weights => {
                ("Weights", ["", "", "rule"], [Length(letters), Length(digits), Fill(1)])
            }
            _ => ("Moves", ["", "ends", "traps"], [Fill(1), Length(4), Length(5)]),
        };
        let working = Line::styled(if self.is_studied { "" } else { " thinking… " }, ACCENT);
        titled(title).title_bottom(working.right_aligned()).render(area, buf);
        let area = padded(area, 1, 1);
        self.rows.fit(studies.len(), area.height.saturating_sub(1));
        let rule_width = area.width.saturating_sub(letters + digits + 4);
        let rows = studies[self.rows.first..].iter().map(|study| self.row(study, rule_width));
        let table = Table::new(rows, widths).header(Row::new(headings).dim());
        Widget::render(table, padded(area, 1, 0), buf);
        self.rows.render(area, buf);
        for (index, place) in (self.rows.first..studies.len()).zip(area.rows().skip(1)) {
            ui.on_click(place, Input::ClickIn(LIST, index));
        }
        ui.focus(area);
    }
}

impl Screen for Explore {
    fn render(&mut self, area: Rect, buf: &mut Buffer, ui: &mut Ui, _: &mut Context) {
        let (game, ply, studies) = (&self.game, self.game.plies(), self.studies());
        ui.accent = game.kind.color;
        let subtitle = format!("{} · {}", game.kind.info.title, game.variant.name);
        let area = header("Explore", &subtitle, area, buf);
        let story = match &self.refusal {
            Some(reason) => Entry::new("No", reason, BAD.bold()),
            None if ply == 0 => {
                Entry::new("Now", "Play both sides, and see what each move is worth.", TEXT)
            }
            None => Entry::new("Last", game.sentence(ply - 1), TEXT),
        };
        let title = if game.result().is_some() { "End" } else { "Best" };
        let comment = Entry::new(title, self.comment(&studies), STRONG);
        let area = Caption::new(&[story, comment], area).draw(area, buf);
        self.label_width =
            studies.iter().map(|(label, _)| width(label)).fold(self.label_width, u16::max);
        // In the smallest window, short labels leave the board a little more.
        let widest = (area.width / 2 - 11 + self.label_width.min(10)).min(46);
        let side_width = (self.label_width + 24).max(area.width / 3).min(widest);
        let [board, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));

        self.draw_moves(&studies, side, buf, ui);

        let shows_cursor = self.beat.is_none() && self.game.result().is_none();
        let moment = Moment { shows_cursor, marks: self.marks, ..Moment::still(ply) };
        stage::draw(&self.game, moment, board, buf, ui);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let was_playing = self.beat.take().is_some();
        self.refusal = None;
        let result = match *input {
            Input::BACK => return Transition::Close,
            Input::Action(Action::Skip) => {
                let kinds = context.session.catalog.board_games();
                let mut later =
                    kinds.iter().cycle().skip_while(|kind| kind.info.id != self.game.kind.info.id);
                let next = later.nth(1).map(|kind| Route::explore(kind, context));
                return next.map_or(Transition::Stay, Transition::Replace);
            }
            Input::Action(Action::Undo) => Some(self.game.undo()),
            Input::Action(Action::Redo) => Some(self.game.redo()),
            Input::ClickIn(LIST, index) => {
                self.studies().get(index).map(|(_, study)| self.game.play(&study.rating.mv))
            }
            Input::Action(Action::Explore) => {
                self.beat =
                    (!was_playing && self.game.result().is_none()).then_some(Duration::ZERO);
                None
            }
            Input::Action(Action::Hint) => {
                self.marks =
                    if self.marks == Marks::Values { Marks::Weights } else { Marks::Values };
                None
            }
            Input::Scroll(scroll) => {
                self.rows.scroll(scroll);
                None
            }
            _ => self.game.input(input),
        };
        result.into_iter().for_each(|result| self.arrive(result));
        context.refused |= self.refusal.is_some();
        Transition::Stay
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let does = KeyHint::Does;
        let keys = [
            KeyHint::Bound(&[Action::Undo, Action::Redo], "step"),
            does(Action::Explore, if self.beat.is_some() { "stop" } else { "play out" }),
            does(Action::Hint, if self.marks == Marks::Values { "weights" } else { "values" }),
            KeyHint::BACK,
            does(Action::Skip, "next game"),
        ];
        keys.into_iter().chain(self.game.controls().keys).collect()
    }

    fn help(&self) -> Option<Topic> {
        let text = "W, D or L is a move's result with best play (? if unproved), and \"ends\" is how \
                    many moves the game then lasts (~ if only roughly). Traps of 7/8 mean that seven of eight replies \
                    lower the opponent's result. The weights are what the weighted computer goes by, \
                    unless a rule such as a block comes first.";
        Some(Topic { game: Some(self.game.kind), ..Topic::general("Explore", text) })
    }

    fn mode(&self) -> Mode {
        self.game.controls().mode
    }

    fn advance(&mut self, time: Duration, _: &mut Context) {
        self.beat = self.beat.map(|left| left.saturating_sub(time));
    }

    fn next_change(&self) -> Option<Duration> {
        self.beat.filter(|left| !left.is_zero())
    }

    fn is_busy(&self) -> bool {
        !self.is_studied || self.beat == Some(Duration::ZERO)
    }

    fn work(&mut self, _: &mut Context, stop: &Stop) {
        if self.beat == Some(Duration::ZERO) {
            _ = self.play_on(stop);
        } else {
            self.is_studied = self.game.study(stop).unwrap_or(false);
        }
    }
}
