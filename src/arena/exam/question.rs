//! One position of an exam, and what a player made of it.

use crate::ai::BoardGame;
use crate::bot::FaultKind;
use crate::game::Value;
use crate::stop::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A move wins at once, and the player made another. It does harm only if it is a blunder too.
    MissedWin,
    /// No move wins at once, the opponent has exactly one that would, and the player did not stop it.
    /// It does harm only if it is a blunder too.
    MissedBlock,
    /// The player's move lowered the result with best play.
    Blunder,
}

impl Mistake {
    pub const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::Blunder];

    pub fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed win",
            Self::MissedBlock => "missed block",
            Self::Blunder => "blunder",
        }
    }
}

/// A position in which every move is proved.
pub struct Question<G: BoardGame> {
    pub view: G::View,
    pub choices: Vec<Choice<G>>,
    /// The result for the side to move.
    pub value: Value,
    /// The moves with which the opponent would win at once.
    pub threats: Vec<G::Move>,
    /// How many plies a plain search must look ahead to be sure of a right move, where that is known.
    pub depth: Option<u32>,
}

/// A legal move, and each kind of mistake that it would be.
pub struct Choice<G: BoardGame> {
    pub mv: G::Move,
    pub value: Value,
    pub wins_at_once: bool,
    mistakes: Vec<Mistake>,
}

impl<G: BoardGame> Choice<G> {
    pub fn is(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    pub fn is_blunder(&self) -> bool {
        self.is(Mistake::Blunder)
    }

    /// Whether the move is this kind of mistake, and lowers the result.
    pub fn is_harmful(&self, mistake: Mistake) -> bool {
        self.is(mistake) && self.is_blunder()
    }
}

impl<G: BoardGame> Question<G> {
    /// A position makes no question unless every move of it is proved.
    pub fn new(view: G::View, cache: &mut G::Cache) -> Option<Self> {
        let mut choices = Vec::new();
        for mv in G::moves(&view) {
            let value = G::rate_move(&view, &mv, cache, &Stop::never())?.value?;
            let wins_at_once = value == Value::Win && G::is_over(&G::after(&view, &mv));
            choices.push(Choice::<G> { mv, value, wins_at_once, mistakes: Vec::new() });
        }
        let value = choices.iter().map(|choice| choice.value).max()?;
        let can_win_at_once = choices.iter().any(|choice| choice.wins_at_once);
        let threats = G::threats(&view);

        for choice in &mut choices {
            if can_win_at_once && !choice.wins_at_once {
                choice.mistakes.push(Mistake::MissedWin);
            }
            if !can_win_at_once && threats.len() == 1 && threats[0] != choice.mv {
                choice.mistakes.push(Mistake::MissedBlock);
            }
            if choice.value < value {
                choice.mistakes.push(Mistake::Blunder);
            }
        }
        let mut question = Self { view, choices, value, threats, depth: None };
        question.depth = question.find_depth(cache);
        Some(question)
    }

    /// A search chooses rightly once it sees a win, or sees that each wrong move loses.
    fn find_depth(&self, cache: &mut G::Cache) -> Option<u32> {
        let mut quickest_win = None;
        let mut slowest_refutation = None;
        let mut is_each_blunder_refuted = true;
        for choice in &self.choices {
            let plies = G::plies_to_end(&self.view, &choice.mv, cache);
            if choice.value == Value::Win {
                quickest_win = [quickest_win, plies].into_iter().flatten().min();
            } else if choice.is_blunder() {
                slowest_refutation = slowest_refutation.max(plies);
                is_each_blunder_refuted &= plies.is_some();
            }
        }
        if !is_each_blunder_refuted {
            return quickest_win;
        }
        [quickest_win, slowest_refutation].into_iter().flatten().min()
    }

    pub fn choice(&self, mv: &G::Move) -> &Choice<G> {
        let choice = self.choices.iter().find(|choice| choice.mv == *mv);
        choice.expect("a player chooses among the legal moves")
    }

    /// The share of the legal moves that pass a test, which is how often a random move does.
    pub fn share(&self, passes: impl Fn(&Choice<G>) -> bool) -> f64 {
        let count = self.choices.iter().filter(|choice| passes(choice)).count();
        count as f64 / self.choices.len() as f64
    }

    /// Whether any move would be this kind of mistake, and do harm.
    pub fn allows(&self, mistake: Mistake) -> bool {
        self.choices.iter().any(|choice| choice.is_harmful(mistake))
    }

    /// The one move that wins at once, or else the one block, if missing it can do harm.
    pub fn urgent_move(&self) -> Option<&G::Move> {
        let wins: Vec<_> = self.choices.iter().filter(|choice| choice.wins_at_once).collect();
        match wins[..] {
            [win] if self.allows(Mistake::MissedWin) => Some(&win.mv),
            [] if self.allows(Mistake::MissedBlock) => self.threats.first(),
            _ => None,
        }
    }
}

/// A move that a player chose, and what it had to say about it.
pub struct Reply<G: BoardGame> {
    pub mv: G::Move,
    pub remarks: Vec<String>,
}

/// All that came of asking a player one question, perhaps several times.
pub struct Response<'a, G: BoardGame> {
    pub question: &'a Question<G>,
    /// Each different move that the player chose, the earliest first.
    pub replies: Vec<Reply<G>>,
    pub fault: Option<FaultKind>,
    /// Whether the position is known to arise in a game that the player plays from the start.
    pub is_in_own_games: bool,
}

impl<'a, G: BoardGame> Response<'a, G> {
    pub fn to(question: &'a Question<G>) -> Self {
        Self { question, replies: Vec::new(), fault: None, is_in_own_games: false }
    }

    pub fn first_choice(&self) -> Option<&'a Choice<G>> {
        Some(self.question.choice(&self.replies.first()?.mv))
    }

    /// The earliest reply that is this kind of mistake, and does harm.
    pub fn harmful_reply(&self, mistake: Mistake) -> Option<&Reply<G>> {
        self.replies.iter().find(|reply| self.question.choice(&reply.mv).is_harmful(mistake))
    }

    /// Whether the player answered, and never with a blunder.
    pub fn is_right(&self) -> bool {
        !self.replies.is_empty() && self.harmful_reply(Mistake::Blunder).is_none()
    }
}

/// How many blunders a player made in its first answers, beside how many random play would.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blunders {
    pub made: usize,
    /// The mean number that random play makes in the same positions.
    pub by_chance: f64,
    variance: f64,
}

impl Blunders {
    pub fn among<'a, G: BoardGame>(
        responses: impl IntoIterator<Item = &'a Response<'a, G>>,
    ) -> Self {
        let mut blunders = Self::default();
        for response in responses {
            let Some(choice) = response.first_choice() else { continue };
            let share = response.question.share(Choice::is_blunder);
            blunders.made += usize::from(choice.is_blunder());
            blunders.by_chance += share;
            blunders.variance += share * (1.0 - share);
        }
        blunders
    }

    /// The standard deviation of the number that random play makes.
    pub fn spread(&self) -> f64 {
        self.variance.sqrt()
    }
}
