//! One number for a whole exam. Each part is rounded down, so that only a faultless one is full.

use super::question::{Choice, Mistake, Response};
use crate::ai::BoardGame;

#[derive(Clone, Copy, Debug)]
pub struct ScorePart {
    pub name: &'static str,
    pub points: u32,
    pub most_points: u32,
}

impl ScorePart {
    fn new(name: &'static str, most_points: u32, share: f64) -> Self {
        let points = (f64::from(most_points) * share.clamp(0.0, 1.0)) as u32;
        Self { name, points, most_points }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub answers: ScorePart,
    pub moves: ScorePart,
    pub games: ScorePart,
}

impl Score {
    /// `share_of_games` is how much of its whole games the player played as well as can be done.
    pub fn of<G: BoardGame>(
        responses: &[Response<G>],
        share_of_games: f64,
        has_fault: bool,
    ) -> Self {
        let mut answered = 0.0;
        let mut wrong = 0.0;
        let mut wrong_by_chance = 0.0;
        for response in responses {
            answered += f64::from(!response.replies.is_empty());
            // Only the first answer counts, since random play is given only one too.
            let could_be_wrong = response.question.allows(Mistake::Blunder);
            wrong += f64::from(response.first_choice().map_or(could_be_wrong, Choice::is_blunder));
            wrong_by_chance += response.question.share(Choice::is_blunder);
        }
        let share_answered = answered / responses.len() as f64;
        // Guessing earns nothing. In a game with no wrong move, answering is all there is to it.
        let share_of_moves =
            if wrong_by_chance > 0.0 { 1.0 - wrong / wrong_by_chance } else { share_answered };

        let mut answers = ScorePart::new("answering", 10, share_answered);
        if has_fault {
            answers.points = answers.points.min(answers.most_points - 1);
        }
        let mut moves = ScorePart::new("right moves", 60, share_of_moves);
        if responses.iter().any(|response| response.harmful_reply(Mistake::Blunder).is_some()) {
            moves.points = moves.points.min(moves.most_points - 1);
        }
        let share_of_games = if answered > 0.0 { share_of_games } else { 0.0 };
        Self { answers, moves, games: ScorePart::new("whole games", 30, share_of_games) }
    }

    pub fn parts(self) -> [ScorePart; 3] {
        [self.answers, self.moves, self.games]
    }

    /// From 0 to 100.
    pub fn total(self) -> u32 {
        self.parts().iter().map(|part| part.points).sum()
    }
}
