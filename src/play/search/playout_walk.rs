//! A walk through a Monte Carlo search: four phases for each round, and then the choice.

use super::root::Root;
use super::walk::{Look, Question, StatePart, Walk};
use crate::ai::engines::monte_carlo::Round;
use crate::ai::engines::{Playouts, Side, points_for};
use crate::game::Value;
use crate::prose::{count, joined, with_commas};

/// A root move's bar of visits is this wide.
const BAR_WIDTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Select,
    Expand,
    Simulate,
    BackUp,
}

impl Phase {
    const ALL: [Self; 4] = [Self::Select, Self::Expand, Self::Simulate, Self::BackUp];

    fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Expand => "expand",
            Self::Simulate => "simulate",
            Self::BackUp => "back up",
        }
    }
}

/// What one node of the tree has gathered so far.
#[derive(Clone, Copy, Debug, Default)]
struct Gathered {
    visits: usize,
    /// The points of the side that moved into the node.
    points: f64,
}

impl Gathered {
    fn percent(self) -> f64 {
        100.0 * self.points / self.visits.max(1) as f64
    }
}

#[derive(Default)]
struct Node {
    gathered: Gathered,
    /// The place in the walk's nodes of the child for each of the first few moves.
    children: Vec<usize>,
}

pub struct PlayoutWalk {
    playouts: Playouts,
    /// Step 0 is the start, each round has four steps, and the last step is the choice.
    step: usize,
    /// Every node that the search ever adds, with the root first.
    nodes: Vec<Node>,
    /// The nodes have gathered the results of this many rounds.
    rounds_counted: usize,
}

impl PlayoutWalk {
    pub fn new(playouts: Playouts) -> Self {
        let mut nodes = vec![Node::default()];
        for round in playouts.rounds.iter().filter(|round| round.has_expanded) {
            let parent =
                selected_part(round).iter().fold(0, |node, &index| nodes[node].children[index]);
            let child = nodes.len();
            nodes[parent].children.push(child);
            nodes.push(Node::default());
        }
        Self { playouts, step: 0, nodes, rounds_counted: 0 }
    }

    fn last_step(&self) -> usize {
        Phase::ALL.len() * self.playouts.rounds.len() + 1
    }

    /// The round that is under way, and its phase.
    fn current(&self) -> Option<(&Round, Phase)> {
        let steps_before = self.step.checked_sub(1)?;
        let round = self.playouts.rounds.get(steps_before / Phase::ALL.len())?;
        Some((round, Phase::ALL[steps_before % Phase::ALL.len()]))
    }

    /// Counts or uncounts rounds, until the nodes are as they were at this step.
    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        let rounds_done = self.step / Phase::ALL.len();
        while self.rounds_counted < rounds_done {
            self.count_round(self.rounds_counted, 1);
            self.rounds_counted += 1;
        }
        while self.rounds_counted > rounds_done {
            self.rounds_counted -= 1;
            self.count_round(self.rounds_counted, -1);
        }
    }

    fn count_round(&mut self, number: usize, times: isize) {
        let Round { line, result, .. } = &self.playouts.rounds[number];
        let mut node = 0;
        for (moves_before, &index) in line.iter().enumerate() {
            let is_last_mover = (line.len() - moves_before) % 2 == 1;
            node = self.nodes[node].children[index];
            let gathered = &mut self.nodes[node].gathered;
            gathered.visits = gathered.visits.saturating_add_signed(times);
            gathered.points +=
                times as f64 * points_for(if is_last_mover { *result } else { result.reversed() });
        }
    }

    fn gathered(&self, line: &[usize]) -> Gathered {
        let node = line
            .iter()
            .try_fold(0, |node: usize, &index| self.nodes[node].children.get(index).copied());
        node.map(|node| self.nodes[node].gathered).unwrap_or_default()
    }

    /// `X wins`, or `it is a draw`.
    fn result_in_words(round: &Round, root: &Root) -> String {
        let last_mover = Side::at_depth(round.line.len()).other();
        match round.result {
            Value::Win => format!("{} wins", root.name(last_mover)),
            Value::Loss => format!("{} wins", root.name(last_mover.other())),
            Value::Draw => "it is a draw".to_owned(),
        }
    }

    fn tell_phase(&self, round: &Round, phase: Phase, root: &Root) -> String {
        let selected = selected_part(round);
        match phase {
            Phase::Select if selected.is_empty() => {
                "Select: the top position still has a move that was never tried, so it stays there."
                    .to_owned()
            }
            Phase::Select => {
                let labels = (1..=selected.len().min(3))
                    .map(|length| format!("\"{}\"", root.label(&selected[..length])));
                let more = if selected.len() > 3 { " and so on" } else { "" };
                format!(
                    "Select: it follows {}{more}. It favours a move that has scored well, or has had few visits.",
                    joined(labels, ", then ")
                )
            }
            Phase::Expand if round.has_expanded => {
                let mover = root.name(Side::at_depth(selected.len()));
                format!(
                    "Expand: {mover} has never tried \"{}\" here, so that joins the tree.",
                    root.label(&round.line)
                )
            }
            Phase::Expand => {
                "Expand: the game is over here, so there is nothing to add.".to_owned()
            }
            Phase::Simulate if round.playout.is_empty() => {
                format!(
                    "Simulate: no move is left to play, and {}.",
                    Self::result_in_words(round, root)
                )
            }
            Phase::Simulate => format!(
                "Simulate: the game is played out at random, with no thought at all. After {}, {}.",
                count(round.playout.len(), "move"),
                Self::result_in_words(round, root)
            ),
            Phase::BackUp => format!(
                "Back up: {}, so each move on the way here gets a visit, and {}.",
                Self::result_in_words(round, root),
                if round.result == Value::Draw {
                    "half a point"
                } else {
                    "the winner's moves get a point"
                }
            ),
        }
    }
}

/// The part of a round's line that was in the tree before it.
fn selected_part(round: &Round) -> &[usize] {
    &round.line[..round.line.len() - usize::from(round.has_expanded)]
}

impl Walk for PlayoutWalk {
    fn forward(&mut self) -> bool {
        let has_next = !self.is_at_end();
        self.go_to(self.step + 1);
        has_next
    }

    fn back(&mut self) {
        self.go_to(self.step.saturating_sub(1));
    }

    fn skip(&mut self) {
        self.go_to((self.step + 1).next_multiple_of(Phase::ALL.len()));
    }

    fn skip_back(&mut self) {
        self.go_to(self.step.saturating_sub(1) / Phase::ALL.len() * Phase::ALL.len());
    }

    fn go_to_start(&mut self) {
        self.go_to(0);
    }

    fn go_to_end(&mut self) {
        self.go_to(self.last_step());
    }

    fn is_at_start(&self) -> bool {
        self.step == 0
    }

    fn is_at_end(&self) -> bool {
        self.step == self.last_step()
    }

    fn choice(&self) -> Option<usize> {
        self.playouts.choice
    }

    fn focus(&self) -> Vec<usize> {
        match self.current() {
            Some((round, Phase::Select)) => selected_part(round).to_vec(),
            Some((round, _)) => round.line.clone(),
            None => Vec::new(),
        }
    }

    fn line_on_board(&self) -> Vec<usize> {
        match self.current() {
            Some((round, Phase::Simulate)) => [round.line.as_slice(), &round.playout].concat(),
            _ => self.focus(),
        }
    }

    fn sentence(&self, root: &Root) -> String {
        let name = root.name(Side::Max);
        match (self.current(), self.playouts.choice) {
            (Some((round, phase)), _) => self.tell_phase(round, phase, root),
            (None, _) if self.is_at_start() => format!(
                "{name} has {}. Monte Carlo plays many random games, its playouts, and gives more to \
                 the moves that do well.",
                count(root.line_end(&[]).moves.len(), "move")
            ),
            (None, Some(index)) => {
                let gathered = self.gathered(&[index]);
                format!(
                    "{name} chooses \"{}\", which was visited most: {}, scoring {:.0}%.",
                    root.label(&[index]),
                    count(gathered.visits, "time"),
                    gathered.percent()
                )
            }
            (None, None) => {
                "The search goes on, but no more of its playouts can be shown.".to_owned()
            }
        }
    }

    fn count_in_words(&self) -> String {
        let all = self.playouts.rounds.len();
        let begun = self.step.div_ceil(Phase::ALL.len()).min(all);
        format!("Playout {} of {}", with_commas(begun as u64), with_commas(all as u64))
    }

    fn state(&self) -> Vec<StatePart> {
        let current = self.current().map(|(_, phase)| phase);
        let part = |phase: Phase| StatePart {
            text: phase.name().to_owned(),
            is_current: current == Some(phase),
        };
        Phase::ALL.map(part).into()
    }

    fn legend(&self, _: &Root) -> String {
        "bar: visits · %: points won".to_owned()
    }

    fn heading(&self, depth: usize, root: &Root) -> String {
        root.name(Side::at_depth(depth - 1))
    }

    fn look(&self, line: &[usize]) -> Look {
        let gathered = self.gathered(line);
        let visits = gathered.visits;
        let note = match line.len() {
            0 => String::new(),
            _ if visits == 0 && self.focus() == line => "new".to_owned(),
            _ if visits == 0 => return Look::Waiting,
            1 => {
                let filled = (BAR_WIDTH * visits).div_ceil(self.rounds_counted);
                let digits = self.playouts.rounds.len().to_string().len();
                format!(
                    "{:·<BAR_WIDTH$} {:>3.0}% of {visits:<digits$}",
                    "█".repeat(filled),
                    gathered.percent()
                )
            }
            _ => format!("{:.0}% of {visits}", gathered.percent()),
        };
        // The moves are added in order, so a node has children if it has a first one.
        let is_opened = line.is_empty() || self.gathered(&[line, &[0]].concat()).visits > 0;
        Look::Visited { note, value: None, is_opened, nodes_below: 0 }
    }

    fn question(&self, root: &Root) -> Option<Question> {
        if self.step + 1 != self.last_step() {
            return None;
        }
        let mut answers = Vec::new();
        for (index, name) in root.line_end(&[]).names.iter().enumerate() {
            answers.push((name.parse().ok()?, root.label(&[index])));
        }
        Some(Question {
            text: "The playouts are done. Which move does the search trust most?".to_owned(),
            line: Vec::new(),
            right: answers[self.playouts.choice?].0,
            answers,
            hint: "Look for the longest bar: the move that the search kept coming back to."
                .to_owned(),
        })
    }
}
