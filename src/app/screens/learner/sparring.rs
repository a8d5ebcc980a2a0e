//! One game between the player and the learner, and what the learner makes of it.

use crate::ai::engines::Side;
use crate::ai::engines::learner::Drawn;
use crate::bot::Bot;
use crate::game::{MoveError, Player, Value};
use crate::play::Match;
use crate::play::search::{Root, Training};

/// How the beads of one of the learner's moves changed.
pub struct BeadChange {
    /// The move's number in the game, counted from 1, and its name.
    pub number: usize,
    pub label: String,
    pub before: usize,
    pub after: usize,
}

pub struct Sparring {
    root: Root,
    /// The learner is Max if it moves first.
    pub learners_side: Side,
    pub line: Vec<usize>,
    /// The position at the end of the line, with the beads on its board.
    pub game: Match,
    /// The learner's moves so far, each with the number of moves before it.
    drawn: Vec<(usize, Drawn)>,
    /// These are filled in when the game ends.
    pub changes: Vec<BeadChange>,
}

impl Sparring {
    pub fn new(root: &Root, learners_side: Side, training: &Training) -> Self {
        let mut players =
            [Player::Bot(Bot::from("Learner".to_owned())), Player::Human("You".to_owned())];
        if learners_side == Side::Min {
            players.reverse();
        }
        let root = root.with_players(players);
        let game = training.board_with_beads(&root, &[]);
        Self { root, learners_side, line: Vec::new(), game, drawn: Vec::new(), changes: Vec::new() }
    }

    /// The learner's result, once the game is over.
    pub fn result(&self) -> Option<Value> {
        self.game.position().status().value_for(self.root.seat_of(self.learners_side))
    }

    pub fn is_learners_turn(&self) -> bool {
        self.game.is_program_turn()
    }

    pub fn show_beads(&mut self, training: &Training) {
        self.game = training.board_with_beads(&self.root, &self.line);
    }

    /// Makes the player's move, unless the rules refuse it.
    pub fn play(&mut self, text: &str, training: &mut Training) -> Result<(), MoveError> {
        let legal_moves = self.root.line_end(&self.line).moves;
        self.game.play(text)?;
        let played = &self.game.played(self.game.plies() - 1).text;
        let index = legal_moves.iter().position(|mv| mv == played);
        self.line.push(index.expect("a move that the rules take is a legal one"));
        self.after_move(training);
        Ok(())
    }

    /// The learner draws a bead, and makes that move.
    pub fn reply(&mut self, training: &mut Training) {
        let Ok(now) = Root::of(&self.game) else { return };
        let drawn = now.searcher().draw_bead(&training.matchboxes, &mut training.chance);
        self.line.push(drawn.index);
        self.drawn.push((self.line.len() - 1, drawn));
        self.after_move(training);
    }

    fn after_move(&mut self, training: &mut Training) {
        self.show_beads(training);
        let Some(result) = self.result() else { return };
        for (ply, drawn) in &self.drawn {
            let beads =
                |training: &Training| training.beads(&self.root, &self.line[..*ply])[drawn.index];
            let before = beads(training);
            training.matchboxes.learn(drawn, result);
            let label = self.root.label(&self.line[..=*ply]);
            self.changes.push(BeadChange {
                number: ply + 1,
                label,
                before,
                after: beads(training),
            });
        }
        training.games += 1;
        training.measure();
    }
}
