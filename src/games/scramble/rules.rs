//! The rules of Word Scramble. The answers are private to this file, so the AI cannot reach them.

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::error::{Error, Result, bail};
use crate::game::{
    Better, Countdown, Dealer, Game, Info, Measure, MoveError, Outcome, Seat, Seating, Seats,
    Setting, SettingKind, Status, Steps, bad_deal,
};
use crate::prose::{count, quoted};
use crate::stop::Stop;
use crate::words::letters;
use crate::words::{CATEGORY, LANGUAGE, LEVEL, Lexicon, SPELLING, Source, Spelling, WORDS};

pub const POINTS_PER_LETTER: u32 = 10;

const ROUNDS: Setting = Setting {
    key: "rounds",
    label: "Rounds",
    help: "How many words a game has",
    kind: SettingKind::Number { min: 1, max: 100, step: 1 },
};

const SECONDS: Setting = Setting {
    key: "seconds",
    label: "Seconds",
    help: "The time for each round; 0 is no clock",
    kind: SettingKind::Number { min: 0, max: 3600, step: 15 },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub rounds: usize,
    /// 0 is no clock.
    pub seconds: u64,
    #[serde(flatten)]
    pub source: Source,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 5, seconds: 0, source: Source::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Word(String),
    Shuffle,
    /// Shows the word's next letter, for points.
    Letter,
    Skip,
    Timeout,
}

/// These begin with a slash, since "skip" and "letter" are words too.
const COMMANDS: [(Move, &str); 4] = [
    (Move::Shuffle, "/shuffle"),
    (Move::Letter, "/letter"),
    (Move::Skip, "/skip"),
    (Move::Timeout, "/timeout"),
];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let command = COMMANDS.iter().find(|(mv, _)| mv == self).map_or("", |(_, name)| name);
        f.write_str(if let Self::Word(word) = self { word } else { command })
    }
}

#[derive(Clone, Debug)]
pub struct View {
    pub letters: String,
    /// The folded letters that have been bought, with which the word begins.
    pub opening: String,
    pub clue: String,
    pub lexicon: Lexicon,
}

#[derive(Clone, Debug)]
pub struct Scramble {
    rounds: Rc<[Round]>,
    /// The points for each round that is over: all of the first seat's, then the second's.
    points: Vec<u32>,
    pub(super) seats: usize,
    shuffles: usize,
    bought: usize,
    seconds: u64,
    pub(super) lexicon: Lexicon,
}

impl Scramble {
    pub(super) fn round_count(&self) -> usize {
        self.rounds.len()
    }

    /// The round that is under way, or the last one, counted from 0.
    pub(super) fn round_number(&self) -> usize {
        self.points.len().min(self.seats * self.rounds.len() - 1) % self.rounds.len()
    }

    fn round(&self) -> &Round {
        &self.rounds[self.round_number()]
    }

    pub(super) fn spelling(&self) -> Spelling {
        self.lexicon.spelling
    }

    /// The scrambled letters, folded.
    pub(super) fn rack(&self) -> String {
        self.spelling().bare_key(&self.view().letters)
    }

    /// The letters that plain play numbers, in an order that no shuffle changes.
    pub(super) fn sorted_letters(&self) -> Vec<char> {
        self.lexicon.sorted_letters(&self.round().answers[0])
    }

    /// The round's clue, and how many words the answer has if it is a phrase.
    pub(super) fn clue(&self) -> String {
        let Round { answers, clue, .. } = self.round();
        match answers[0].split(' ').count() {
            1 => clue.clone(),
            words => format!("{clue} ({words} words)").trim_start().to_owned(),
        }
    }

    /// The points of each round that a seat has finished.
    pub(super) fn points_of(&self, seat: Seat) -> &[u32] {
        self.points.chunks(self.rounds.len()).nth(seat.index()).unwrap_or_default()
    }

    /// The right answers to a round that `seat` has finished.
    pub(super) fn answers(&self, seat: Seat, round: usize) -> &[String] {
        if round < self.points_of(seat).len() { &self.rounds[round].answers } else { &[] }
    }

    /// What the word is worth now. Each letter bought takes away what it would earn, twice.
    pub(super) fn worth(&self) -> u32 {
        POINTS_PER_LETTER * self.round().length().saturating_sub(2 * self.bought).max(1) as u32
    }

    fn check(&self, word: &str) -> Result<(), MoveError> {
        let (spelling, round) = (self.spelling(), self.round());
        let key = spelling.bare_key(word);
        if round.answers.iter().any(|answer| spelling.bare_key(answer) == key) {
            return Ok(());
        }
        let have = self.sorted_letters();
        let times = |letter: char| have.iter().filter(|&&other| other == letter).count();
        let stray = key.chars().find(|&letter| key.matches(letter).count() > times(letter));
        match stray.map(|letter| (times(letter), spelling.capital(letter))) {
            Some((0, letter)) => bail!("There is no {letter} among the letters."),
            Some((1, letter)) => bail!("There is only one {letter}."),
            Some((more, letter)) => bail!("There are only {more} of {letter}."),
            None if key.chars().count() < have.len() => {
                bail!("Use all {}.", count(have.len(), "letter"))
            }
            None => {
                let is_open = spelling.language.is_english() && !spelling.is_strict;
                let is_shown = !spelling.hides_blocked(&key);
                let word = if is_shown { &spelling.capitals(word) } else { "That" };
                bail!("{word} is not {}.", if is_open { "in the dictionary" } else { "the word" })
            }
        }
    }

    fn finish_round(&self, points: u32) -> Self {
        let mut next = Self { shuffles: 0, bought: 0, ..self.clone() };
        next.points.push(points);
        next
    }
}

impl Game for Scramble {
    const INFO: Info = Info {
        id: "scramble",
        title: "Word Scramble",
        blurb: "Put the letters back in order.",
        seats: Seats::OneAtATime,
        measure: Measure { unit: "point", better: Better::More, worth_one: 2 * POINTS_PER_LETTER },
        settings: &[ROUNDS, SECONDS, CATEGORY, LEVEL, WORDS, LANGUAGE, SPELLING],
        presets: &[],
    };

    type Options = Options;
    type Deal = Vec<Round>;
    type Move = Move;
    type View = View;

    fn score_key(Options { rounds, seconds, source }: &Options) -> String {
        let clock = if *seconds > 0 { format!("/{seconds}") } else { String::new() };
        format!("{}/{rounds}{clock}", source.score_key())
    }

    fn steps(options: &Options) -> Option<Steps> {
        options.source.steps()
    }

    fn load(options: &Options, stop: &Stop) -> Result<()> {
        options.source.own.load(stop)
    }

    fn deal(options: &Options, dealer: &mut Dealer) -> Result<Vec<Round>> {
        let lexicon = options.source.lexicon();
        let mut rounds: Vec<Round> = Vec::new();
        for attempt in 0..200 * options.rounds {
            let word = options.source.draw(dealer, |answer| Some(answer.level))?;
            // A word is set twice only where there seem to be too few.
            if attempt >= 10 * options.rounds
                || rounds.iter().all(|round| round.answers[0] != word.text)
            {
                rounds.extend(Round::new(word, &lexicon, &mut dealer.chance));
            }
            if rounds.len() == options.rounds || dealer.is_spent() && !rounds.is_empty() {
                return Ok(rounds);
            }
        }
        Err(Error::input("These words cannot be scrambled. Add some with more letters."))
    }

    fn start(options: &Options, rounds: &Vec<Round>, seating: Seating) -> Result<Self> {
        let lexicon = options.source.lexicon_in(rounds.first().ok_or_else(bad_deal)?.language);
        if rounds.len() > options.rounds || !rounds.iter().all(|round| round.is_sound(&lexicon)) {
            return Err(bad_deal());
        }
        Ok(Self {
            rounds: rounds.as_slice().into(),
            points: Vec::new(),
            seats: seating.seats().len(),
            shuffles: 0,
            bought: 0,
            seconds: options.seconds,
            lexicon,
        })
    }

    fn status(&self) -> Status {
        let solved = self.points.iter().filter(|&&points| points > 0).count();
        match self.points.len() / self.rounds.len() {
            seat if seat < self.seats => Status::Turn(Seat::BOTH[seat]),
            2 => Status::Over(Outcome::by_merit(self.score(Seat::First), self.score(Seat::Second))),
            _ if solved * 2 >= self.rounds.len() => Status::Over(Outcome::Won(Seat::First)),
            _ => Status::Over(Outcome::Failed),
        }
    }

    fn view(&self) -> View {
        let round = self.round();
        let key = self.spelling().bare_key(&round.answers[0]);
        View {
            letters: round.scrambles[self.shuffles % round.scrambles.len()].clone(),
            opening: key.chars().take(self.bought).collect(),
            clue: round.clue.clone(),
            lexicon: self.lexicon.clone(),
        }
    }

    fn read(&self, text: &str) -> Result<Move, MoveError> {
        let spelling = self.spelling();
        let word = spelling.tidy(&spelling.without_numbers(text.trim(), self.sorted_letters()));
        match COMMANDS.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim())) {
            Some((command, _)) => Ok(command),
            None if letters::stray(&word).is_none() => Ok(Move::Word(word)),
            None => bail!("{} is not a word. Type one, or /shuffle or /skip.", quoted(text.trim())),
        }
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        match mv {
            Move::Word(word) => self.check(word).map(|()| self.finish_round(self.worth())),
            Move::Skip | Move::Timeout => Ok(self.finish_round(0)),
            Move::Shuffle => Ok(Self { shuffles: self.shuffles + 1, ..self.clone() }),
            Move::Letter if self.bought + 1 < self.round().length() => {
                Ok(Self { bought: self.bought + 1, ..self.clone() })
            }
            Move::Letter => bail!("Only one letter is left, so it must be the last."),
        }
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        Some(self.points_of(seat).iter().sum())
    }

    fn words_met(&self, seat: Seat) -> Vec<(String, bool)> {
        let rounds = self.rounds.iter().zip(self.points_of(seat));
        rounds.map(|(round, &points)| (round.answers[0].clone(), points > 0)).collect()
    }

    fn countdown(&self) -> Option<Countdown> {
        let running = self.seconds > 0 && self.status().turn().is_some();
        running.then(|| Countdown {
            round: self.points.len(),
            limit: Duration::from_secs(self.seconds),
            expiry: Move::Timeout.to_string(),
        })
    }
}
