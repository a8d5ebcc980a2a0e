//! The rules of Hangman. The word is private to this file, so the AI cannot reach it.

use serde::{Deserialize, Serialize};

use super::level::level_of;
use super::moves::{Move, Task, numbered};
use super::options::{INFO, Mode, Options};
use super::sheet::{BLANK, Places, Sheet, places_of};
use crate::error::{Result, bail};
use crate::game::{
    Dealer, Game, Info, MoveError, Outcome, Seat, Seating, Status, Steps, Texts, bad_deal,
};
use crate::prose::count;
use crate::stop::Stop;
use crate::words::letters::{self, LARGEST_ALPHABET, LONGEST};
use crate::words::{LanguageChoice, Lexicon, Spelling};

/// How many of a list's words decide the alphabet, when the player thinks of one.
const SAMPLE: usize = 200;

/// Unless the word is dealt, it is empty, and so is its clue.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deal {
    word: String,
    clue: String,
    alphabet: String,
    #[serde(default, skip_serializing_if = "LanguageChoice::is_none")]
    language: LanguageChoice,
}

#[derive(Clone, Debug)]
pub struct View {
    pub task: Task,
    pub sheet: Sheet,
    pub clue: Option<String>,
    pub lexicon: Lexicon,
}

#[derive(Clone, Debug)]
pub struct Hangman {
    /// Empty until it is set; in [`Mode::Think`], until it is revealed.
    word: String,
    pub(super) clue: String,
    pub(super) mode: Mode,
    /// One for each guesser. Until there is a word, its pattern is empty.
    pub(super) sheets: Vec<Sheet>,
    /// What the setter must do before the guessing goes on.
    owed: Option<Task>,
    pub(super) lexicon: Lexicon,
}

impl Hangman {
    pub(super) fn task(&self) -> Task {
        self.owed.unwrap_or(Task::Guess)
    }

    pub(super) fn spelling(&self) -> Spelling {
        self.lexicon.spelling
    }

    fn current(&self) -> usize {
        self.sheets.iter().position(|sheet| !sheet.is_over()).unwrap_or(self.sheets.len() - 1)
    }

    /// The attempt that is under way, or the last one.
    pub(super) fn sheet(&self) -> &Sheet {
        &self.sheets[self.current()]
    }

    pub(super) fn sheet_of(&self, seat: Seat) -> Option<&Sheet> {
        match self.mode {
            Mode::Guess => self.sheets.get(seat.index()),
            Mode::Think | Mode::Secret => self.sheets.first().filter(|_| seat == Seat::Second),
        }
    }

    /// The word, once the game is over and if it is known.
    pub(super) fn solution(&self) -> Option<&str> {
        self.status().outcome().map(|_| self.word.as_str()).filter(|word| !word.is_empty())
    }

    /// A sheet's pattern as it is shown, with the word's own accents on the letters found.
    pub(super) fn spelled(&self, sheet: &Sheet) -> Vec<String> {
        let mut glyphs = letters::glyphs(if self.mode == Mode::Think { "" } else { &self.word });
        let spell = |&slot: &char| match glyphs.next() {
            Some(glyph) if slot != BLANK => self.spelling().capitals(glyph),
            _ => self.spelling().capital(slot),
        };
        sheet.pattern.iter().map(spell).collect()
    }

    fn guess_letter(&mut self, letter: char) -> Result<(), MoveError> {
        let (current, spelling) = (self.current(), self.spelling());
        let shown = spelling.capital(letter);
        let sheet = &mut self.sheets[current];
        if sheet.tried.contains(&letter) {
            bail!("You have tried {shown} already. That costs nothing.");
        }
        if !sheet.alphabet.contains(&letter) {
            bail!("{shown} is not in this word's alphabet. That costs nothing.");
        }
        match self.mode {
            Mode::Think => self.owed = Some(Task::Answer(letter)),
            _ => sheet.enter(letter, places_of(letter, spelling.key(&self.word).chars())),
        }
        Ok(())
    }

    fn guess_word(&mut self, word: &str) -> Result<(), MoveError> {
        let (current, spelling) = (self.current(), self.spelling());
        let guess = spelling.bare_key(word);
        let sheet = &mut self.sheets[current];
        let known = sheet.pattern.iter().filter(|&&c| !letters::is_separator(c));
        let fits = |(&slot, c)| if slot == BLANK { !sheet.tried.contains(&c) } else { slot == c };
        let could_be = known.zip(guess.chars()).all(fits);
        let objection = if self.mode == Mode::Think {
            "Guess one letter at a time.".to_owned()
        } else if guess.chars().count() != sheet.letter_count() {
            format!("The word has {}.", count(sheet.letter_count(), "letter"))
        } else if guess == spelling.bare_key(&self.word) {
            sheet.pattern = spelling.key(&self.word).chars().collect();
            return Ok(());
        } else if !could_be {
            "That does not fit the letters tried so far.".to_owned()
        } else if sheet.wrong_words.contains(&guess) || spelling.blocks(word) {
            "It is not that word.".to_owned()
        } else {
            sheet.wrong_words.push(guess);
            return Ok(());
        };
        bail!("{objection} That costs nothing.")
    }

    fn answer(&mut self, letter: char, places: Places) -> Result<(), MoveError> {
        let sheet = &mut self.sheets[0];
        if let Some(place) = numbered(places & !sheet.blanks()).next() {
            let Some(&letter) = sheet.pattern.get(place as usize - 1) else {
                bail!("Your word has only {}.", count(sheet.pattern.len(), "letter"));
            };
            let said = format!("You said that place {place} is {}", sheet.spelling.capital(letter));
            bail!("{said}. If that was a slip, undo goes back to it.");
        }
        sheet.enter(letter, places);
        if sheet.spelling.blocks(&sheet.pattern.iter().collect::<String>()) && sheet.is_solved() {
            bail!("The arcade does not show that word. Please think of another.");
        }
        self.owed = (sheet.is_over() && !sheet.is_solved()).then_some(Task::Reveal);
        Ok(())
    }

    fn accept_word(&mut self, word: &str) -> Result<(), MoveError> {
        if !letters::is_playable(word) {
            bail!("A word needs 2 to {LONGEST} letters, and no digits or symbols.");
        }
        if self.spelling().blocks(word) {
            bail!("The arcade does not show that word. Please choose another.");
        }
        self.word = word.to_owned();
        self.owed = None;
        Ok(())
    }

    /// Whether a revealed word disagrees with the setter's answers.
    pub(super) fn is_muddled(&self) -> bool {
        let key = self.spelling().bare_key(&self.word);
        let sheet = &self.sheets[0];
        self.mode == Mode::Think
            && !key.is_empty()
            && (key.chars().count() != sheet.pattern.len() || sheet.contradiction(&key).is_some())
    }
}

impl Game for Hangman {
    const INFO: Info = INFO;

    type Options = Options;
    type Deal = Option<Deal>;
    type Move = Move;
    type View = View;

    fn implied(options: &Options) -> Texts<'static> {
        options.mode.implied()
    }

    fn steps(options: &Options) -> Option<Steps> {
        options.source.steps().filter(|_| options.mode == Mode::Guess)
    }

    fn score_key(options: &Options) -> String {
        let words = match options.mode {
            Mode::Guess => &options.source.score_key(),
            Mode::Think => "your",
            Mode::Secret => "secret",
        };
        format!("{words}/{}", options.misses)
    }

    fn load(options: &Options, stop: &Stop) -> Result<()> {
        options.source.own.load(stop)
    }

    fn deal(Options { mode, source, .. }: &Options, dealer: &mut Dealer) -> Result<Option<Deal>> {
        let lexicon = source.lexicon();
        let (word, clue, sample) = match (mode, &lexicon.list) {
            (Mode::Guess, _) => {
                let word = source.draw(dealer, level_of)?;
                (word.text.clone(), word.clue, word.text)
            }
            (_, Some(list)) => (String::new(), String::new(), list.words().take(SAMPLE).collect()),
            (_, None) => return Ok(None),
        };
        let (alphabet, language) = (lexicon.alphabet(&sample), lexicon.spelling.language);
        Ok(Some(Deal { word, clue, alphabet, language }))
    }

    fn start(options: &Options, deal: &Option<Deal>, seating: Seating) -> Result<Self> {
        let &Options { mode, misses, ref source } = options;
        let lexicon =
            source.lexicon_in(deal.as_ref().map_or(source.own.language, |deal| deal.language));
        let spelling = lexicon.spelling;
        let can_be_typed = |&letter: &char| {
            Move::guess(&letter.to_string(), spelling) == Some(Move::Letter(letter))
        };
        let Deal { word, clue, alphabet, .. } = deal.clone().unwrap_or_else(|| Deal {
            alphabet: spelling.alphabet(if spelling.language.is_none() { "a" } else { "" }, &[]),
            ..Deal::default()
        });
        let alphabet: String = alphabet.chars().filter(can_be_typed).collect();
        let is_sound = (1..=LARGEST_ALPHABET).contains(&alphabet.chars().count())
            && if mode == Mode::Guess { letters::is_playable(&word) } else { word.is_empty() }
            && spelling.bare_key(&word).chars().all(|letter| alphabet.contains(letter));
        let (guessers, owed) = match mode {
            _ if !is_sound => return Err(bad_deal()),
            Mode::Guess => (seating.seats().len(), None),
            _ if seating == Seating::Solo => bail!("This mode needs two players."),
            Mode::Think => (1, Some(Task::GiveLength)),
            Mode::Secret => (1, Some(Task::SetSecret)),
        };
        let sheets =
            vec![Sheet::blank(&spelling.key(&word), &alphabet, misses, spelling); guessers];
        Ok(Self { word, clue, mode, sheets, owed, lexicon })
    }

    fn status(&self) -> Status {
        let guesser =
            if self.mode == Mode::Guess { Seat::BOTH[self.current()] } else { Seat::Second };
        let merit = |sheet: &Sheet| sheet.is_solved().then(|| sheet.misses_left());
        match self.sheets.as_slice() {
            _ if self.owed.is_some() => Status::Turn(Seat::First),
            _ if !self.sheet().is_over() => Status::Turn(guesser),
            [first, second] => Status::Over(Outcome::by_merit(merit(first), merit(second))),
            _ if self.sheet().is_solved() => Status::Over(Outcome::Won(guesser)),
            _ if self.mode == Mode::Guess => Status::Over(Outcome::Failed),
            _ if self.is_muddled() => Status::Over(Outcome::Drawn),
            _ => Status::Over(Outcome::Won(Seat::First)),
        }
    }

    fn view(&self) -> View {
        let clue = Some(self.clue.clone()).filter(|clue| !clue.is_empty());
        View { task: self.task(), sheet: self.sheet().clone(), clue, lexicon: self.lexicon.clone() }
    }

    fn read(&self, text: &str) -> Result<Move, MoveError> {
        Move::read(text, self.task(), self.sheet())
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        let &Sheet { limit, spelling, .. } = self.sheet();
        match (self.task(), mv) {
            (Task::Guess, &Move::Letter(letter)) => next.guess_letter(letter)?,
            (Task::Guess, Move::Word(word)) => next.guess_word(word)?,
            (Task::SetSecret, Move::Secret(word)) => {
                next.accept_word(word)?;
                let alphabet = spelling.alphabet(word, &[]);
                next.sheets = vec![Sheet::blank(&spelling.key(word), &alphabet, limit, spelling)];
            }
            (Task::GiveLength, &Move::Length(length @ 2..=LONGEST)) => {
                next.sheets[0].pattern = vec![BLANK; length];
                next.owed = None;
            }
            (Task::GiveLength, _) => bail!("Think of a word of 2 to {LONGEST} letters."),
            (Task::Answer(letter), &Move::Answer(places)) => next.answer(letter, places)?,
            (Task::Reveal, Move::Reveal(Some(word))) => next.accept_word(word)?,
            (Task::Reveal, Move::Reveal(None)) => next.owed = None,
            _ => bail!("That is not what is asked for now."),
        }
        Ok(next)
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        self.sheet_of(seat).map(Sheet::misses)
    }

    fn words_met(&self, seat: Seat) -> Vec<(String, bool)> {
        let sheet = self.sheet_of(seat).filter(|sheet| self.mode == Mode::Guess && sheet.is_over());
        sheet.map(|sheet| (self.word.clone(), sheet.is_solved())).into_iter().collect()
    }
}
