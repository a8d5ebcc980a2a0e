//! The rules of Word Scramble. A [`View`] leaves the answers out, so the AI cannot reach them.

use std::rc::Rc;
use std::time::Duration;

use super::moves::Move;
use super::options::{HINT_COST, INFO, Options, POINTS_PER_LETTER};
use super::round::Round;
use crate::error::{Error, Result, bail};
use crate::game::{
    Chance, Countdown, Game, Info, MoveError, Outcome, Seat, Seating, Status, Steps, bad_deal,
};
use crate::prose::{count, is_right_to_left, quoted};
use crate::words::{
    Lexicon, ListChoice, MetWord, Spelling, WordDealer, WordGame, WordList, letters,
};

/// The deal gives up after drawing this many words for each round.
const MOST_DRAWS_PER_ROUND: usize = 200;
/// After this many draws for each round there seem to be too few words, so one may be set twice.
const DRAWS_PER_ROUND_BEFORE_REPEATS: usize = 10;
/// Two letters have only one other order.
const LETTERS_WORTH_SCRAMBLING: usize = 3;

#[derive(Clone, Debug)]
pub struct View {
    pub letters: String,
    /// The folded letters that have been bought, with which the word begins.
    pub opening: String,
    pub clue: String,
    pub lexicon: Lexicon,
    /// These words were added to the list or the dictionary after the deal, so this game does not know them.
    pub late_words: Rc<[String]>,
}

#[derive(Clone, Debug)]
pub struct Scramble {
    rounds: Rc<[Round]>,
    /// The points for each round that is over: all of the first seat's, then the second's.
    points: Vec<u32>,
    pub(super) seats: &'static [Seat],
    /// How many times the letters have been shuffled in this round.
    shuffles: usize,
    /// How many letters have been bought as hints in this round.
    letters_bought: usize,
    seconds: u64,
    pub(super) lexicon: Lexicon,
    late_words: Rc<[String]>,
}

impl Scramble {
    pub(super) fn round_count(&self) -> usize {
        self.rounds.len()
    }

    /// The round that is under way, or the last one, counted from 0.
    pub(super) fn round_number(&self) -> usize {
        if self.is_over() {
            self.round_count() - 1
        } else {
            self.rounds_finished() % self.round_count()
        }
    }

    /// How many rounds have been finished, by both seats together.
    pub(super) fn rounds_finished(&self) -> usize {
        self.points.len()
    }

    fn is_over(&self) -> bool {
        self.rounds_finished() >= self.seats.len() * self.round_count()
    }

    fn round(&self) -> &Round {
        &self.rounds[self.round_number()]
    }

    pub(super) fn spelling(&self) -> Spelling {
        self.lexicon.spelling
    }

    /// The scrambled letters, folded, each with its vowel signs.
    pub(super) fn rack(&self) -> String {
        self.spelling().key_with_signs(&self.view().letters)
    }

    /// Whether the word's first letter is drawn at the right, as in Hebrew.
    pub(super) fn runs_right_to_left(&self) -> bool {
        self.round().word().starts_with(is_right_to_left)
    }

    /// A typed word in capitals. A right answer has its own accents and spaces.
    pub(super) fn shown(&self, word: &str) -> String {
        let spelling = self.spelling();
        spelling.capitals(self.round().answer_for(word, spelling).unwrap_or(word))
    }

    /// The letters that plain play numbers, in an order that no shuffle changes.
    pub(super) fn sorted_letters(&self) -> Vec<char> {
        self.lexicon.sorted_letters(self.round().word())
    }

    /// The round's clue, and how many words the answer has if it is a phrase.
    pub(super) fn clue(&self) -> String {
        let round = self.round();
        let word_count = round.word().split(' ').count();
        if word_count == 1 {
            return round.clue.clone();
        }
        match round.clue.trim_start() {
            "" => format!("({word_count} words)"),
            clue => format!("{clue} ({word_count} words)"),
        }
    }

    /// The points of each round that a seat has finished.
    pub(super) fn points_of(&self, seat: Seat) -> &[u32] {
        self.points.chunks(self.rounds.len()).nth(seat.index()).unwrap_or_default()
    }

    /// How many rounds a seat has solved.
    pub(super) fn rounds_solved(&self, seat: Seat) -> usize {
        self.points_of(seat).iter().filter(|&&points| points > 0).count()
    }

    /// The right answers to a round that `seat` has finished.
    pub(super) fn answers(&self, seat: Seat, round: usize) -> &[String] {
        if round < self.points_of(seat).len() { &self.rounds[round].answers } else { &[] }
    }

    /// What the word is worth now. Hints never bring it below the points for one letter.
    pub(super) fn worth(&self) -> u32 {
        let full_worth = POINTS_PER_LETTER * self.round().length() as u32;
        let spent = HINT_COST * self.letters_bought as u32;
        full_worth.saturating_sub(spent).max(POINTS_PER_LETTER)
    }

    /// Accepts a right answer, and says what is wrong with any other word.
    fn check_answer(&self, word: &str) -> Result<(), MoveError> {
        let spelling = self.spelling();
        if self.round().answer_for(word, spelling).is_some() {
            return Ok(());
        }
        let key = spelling.bare_key(word);
        self.check_letters(&key)?;

        let shown =
            if spelling.hides_blocked(&key) { "That".to_owned() } else { spelling.capitals(word) };
        if self.round().counts_signs {
            bail!("{shown} is not the word. Each letter needs the signs that it has on its tile.");
        }
        if spelling.language.is_english() && !spelling.is_strict {
            bail!("{shown} is not in the dictionary.");
        }
        bail!("{shown} is not the word.")
    }

    /// Checks that a folded word uses all of the round's letters, and no others.
    fn check_letters(&self, key: &str) -> Result<(), MoveError> {
        let rack = self.sorted_letters();
        for letter in key.chars() {
            let used = key.matches(letter).count();
            let available = rack.iter().filter(|&&other| other == letter).count();
            if used > available {
                let letter = self.spelling().capital(letter);
                match available {
                    0 => bail!("There is no {letter} among the letters."),
                    1 => bail!("There is only one {letter}."),
                    _ => bail!("There are only {available} of {letter}."),
                }
            }
        }

        if key.chars().count() < rack.len() {
            bail!("Use all {}.", count(rack.len(), "letter"));
        }
        Ok(())
    }

    fn buy_letter(&mut self) -> Result<(), MoveError> {
        if self.letters_bought + 1 >= self.round().length() {
            bail!("Only one letter is left, so it must be the last.");
        }
        self.letters_bought += 1;
        Ok(())
    }

    fn finish_round(&mut self, points: u32) {
        self.points.push(points);
        self.shuffles = 0;
        self.letters_bought = 0;
    }

    /// In a duel, more points win. Alone, a player must solve half of the rounds.
    fn outcome(&self) -> Outcome {
        if self.seats == Seat::BOTH {
            Outcome::by_merit(self.score(Seat::First), self.score(Seat::Second))
        } else if self.rounds_solved(Seat::First) * 2 >= self.round_count() {
            Outcome::Won(Seat::First)
        } else {
            Outcome::Failed
        }
    }
}

/// The words that fit a round, and yet are not among its answers.
fn late_words(rounds: &[Round], lexicon: &Lexicon) -> Vec<String> {
    let mut late = Vec::new();
    for round in rounds {
        let words = lexicon.anagrams(round.word(), &round.clue);
        late.extend(round.not_answers(words, lexicon.spelling));
    }
    late
}

impl Game for Scramble {
    const INFO: Info = INFO;

    type Options = Options;
    type Deal = Vec<Round>;
    type Move = Move;
    type View = View;

    fn score_key(options: &Options) -> String {
        let words = options.source.score_key();
        match options.seconds {
            0 => format!("{words}/{}", options.rounds),
            seconds => format!("{words}/{}/{seconds}", options.rounds),
        }
    }

    fn steps(options: &Options) -> Option<Steps> {
        options.source.steps()
    }

    fn start(options: &Options, rounds: &Vec<Round>, seating: Seating) -> Result<Self> {
        let Some(first_round) = rounds.first() else { return Err(bad_deal()) };
        let lexicon = options.source.lexicon_in(first_round.language);
        if rounds.len() > options.rounds || !rounds.iter().all(|round| round.is_sound(&lexicon)) {
            return Err(bad_deal());
        }

        Ok(Self {
            rounds: rounds.as_slice().into(),
            points: Vec::new(),
            seats: seating.seats(),
            shuffles: 0,
            letters_bought: 0,
            seconds: options.seconds,
            late_words: late_words(rounds, &lexicon).into(),
            lexicon,
        })
    }

    fn status(&self) -> Status {
        if self.is_over() {
            return Status::Over(self.outcome());
        }
        // The first seat plays all of its rounds before the second seat begins.
        let seats_finished = self.rounds_finished() / self.round_count();
        Status::Turn(self.seats[seats_finished])
    }

    fn view(&self) -> View {
        let round = self.round();
        let key = self.spelling().key_with_signs(round.word());
        View {
            letters: round.scrambles[self.shuffles % round.scrambles.len()].clone(),
            opening: letters::glyphs(&key).take(self.letters_bought).collect(),
            clue: round.clue.clone(),
            lexicon: self.lexicon.clone(),
            late_words: Rc::clone(&self.late_words),
        }
    }

    fn read(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.trim();
        if let Some(command) = Move::read_command(text) {
            return Ok(command);
        }

        let spelling = self.spelling();
        let mut word = spelling.tidy(&spelling.without_numbers(text, self.sorted_letters()));
        // A game of an earlier release may have this apostrophe on a tile.
        if !self.round().word().contains(letters::LETTER_APOSTROPHE) {
            word = letters::with_plain_apostrophes(&word).into_owned();
        }
        if letters::stray(&word).is_some() {
            bail!("{} is not a word. Type one, or /shuffle or /skip.", quoted(text));
        }
        Ok(Move::Word(word))
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match mv {
            Move::Word(word) => {
                self.check_answer(word)?;
                next.finish_round(self.worth());
            }
            Move::Skip | Move::Timeout => next.finish_round(0),
            Move::Shuffle => next.shuffles += 1,
            Move::Letter => next.buy_letter()?,
        }
        Ok(next)
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(self.points_of(seat).iter().sum())
    }

    fn countdown(&self) -> Option<Countdown> {
        if self.seconds == 0 || self.is_over() {
            return None;
        }
        Some(Countdown {
            round: self.rounds_finished(),
            limit: Duration::from_secs(self.seconds),
            expiry: Move::Timeout.to_string(),
        })
    }
}

impl WordGame for Scramble {
    fn objection(list: &WordList) -> Option<&'static str> {
        if list.is_mostly_shorter_than(LETTERS_WORTH_SCRAMBLING) {
            Some("Word Scramble does not suit these words: most are too short to scramble.")
        } else {
            None
        }
    }

    fn list_choice(options: &mut Options) -> &mut ListChoice {
        &mut options.source.own
    }

    fn deal(options: &Options, chance: &mut Chance, dealer: &mut WordDealer) -> Result<Vec<Round>> {
        let lexicon = options.source.lexicon();
        let mut rounds: Vec<Round> = Vec::new();
        for draws in 0..MOST_DRAWS_PER_ROUND * options.rounds {
            let word = options.source.draw(chance, dealer, |answer| Some(answer.level))?;
            let is_new = rounds.iter().all(|round| round.word() != word.text);
            let may_repeat = draws >= DRAWS_PER_ROUND_BEFORE_REPEATS * options.rounds;
            if (is_new || may_repeat)
                && let Some(round) = Round::new(word, &lexicon, chance)
            {
                rounds.push(round);
            }

            let must_end_early = dealer.has_run_out() && !rounds.is_empty();
            if rounds.len() == options.rounds || must_end_early {
                return Ok(rounds);
            }
        }
        Err(Error::input("These words cannot be scrambled. Add some with more letters."))
    }

    fn words_met(&self, seat: Seat) -> Vec<MetWord> {
        let mut words = Vec::new();
        for (round, &points) in self.rounds.iter().zip(self.points_of(seat)) {
            words.push(MetWord { word: round.word().to_owned(), was_found: points > 0 });
        }
        words
    }
}
