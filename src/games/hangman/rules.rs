//! The rules of Hangman. A [`View`] leaves the word out, so the AI cannot reach it.

use super::deal::Deal;
use super::moves::{Move, Task};
use super::options::{INFO, Mode, Options};
use super::places::Places;
use super::sheet::{BLANK, Sheet, Slot};
use crate::error::{Result, bail};
use crate::game::{
    Chance, Game, Info, MoveError, Outcome, Seat, Seating, Status, Steps, Texts, bad_deal,
};
use crate::prose::{count, is_right_to_left};
use crate::words::letters::{self, LONGEST};
use crate::words::{Lexicon, ListChoice, MetWord, Spelling, WordDealer, WordGame, WordList};

#[derive(Clone, Debug)]
pub struct View {
    pub task: Task,
    pub sheet: Sheet,
    pub clue: Option<String>,
    pub lexicon: Lexicon,
}

#[derive(Clone, Debug)]
pub struct Hangman {
    /// The word is empty until it is set, or in [`Mode::Think`] until it is revealed.
    word: String,
    pub(super) clue: String,
    pub(super) mode: Mode,
    /// Each guesser has a sheet. Until there is a word, its pattern is empty.
    pub(super) sheets: Vec<Sheet>,
    /// What the setter must do before the guessing goes on.
    setter_task: Option<Task>,
    pub(super) lexicon: Lexicon,
}

impl Hangman {
    pub(super) fn task(&self) -> Task {
        self.setter_task.unwrap_or(Task::Guess)
    }

    pub(super) fn spelling(&self) -> Spelling {
        self.lexicon.spelling
    }

    /// Whether the word's first letter is drawn at the right, as in Hebrew.
    pub(super) fn runs_right_to_left(&self) -> bool {
        if self.word.is_empty() {
            self.sheet().has_right_to_left_keys()
        } else {
            self.word.starts_with(is_right_to_left)
        }
    }

    /// The index of the first attempt that is not over, or else of the last.
    fn sheet_index(&self) -> usize {
        self.sheets.iter().position(|sheet| !sheet.is_over()).unwrap_or(self.sheets.len() - 1)
    }

    /// The attempt that is under way, or the last one.
    pub(super) fn sheet(&self) -> &Sheet {
        &self.sheets[self.sheet_index()]
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        let index = self.sheet_index();
        &mut self.sheets[index]
    }

    /// A seat's attempt. The setter has none.
    pub(super) fn sheet_of(&self, seat: Seat) -> Option<&Sheet> {
        match (self.mode, seat) {
            (Mode::Guess, _) => self.sheets.get(seat.index()),
            (Mode::Think | Mode::Secret, Seat::First) => None,
            (Mode::Think | Mode::Secret, Seat::Second) => self.sheets.first(),
        }
    }

    /// The word, once the game is over and if it is known.
    pub(super) fn solution(&self) -> Option<&str> {
        let is_over = self.status().outcome().is_some();
        if is_over && !self.word.is_empty() { Some(&self.word) } else { None }
    }

    /// The current pattern as it is shown, with the word's own accents on the letters found.
    pub(super) fn slots(&self) -> Vec<Slot> {
        // A word that is revealed afterwards may not agree with the pattern, so it is not used.
        let word = if self.mode == Mode::Think { "" } else { &self.word };
        let mut glyphs = letters::glyphs(word);

        let mut slots = Vec::new();
        for &key in &self.sheet().pattern {
            let text = match glyphs.next() {
                Some(glyph) if key != BLANK => self.spelling().capitals(glyph),
                _ => self.spelling().capital(key),
            };
            slots.push(Slot { key, text });
        }
        slots
    }

    /// Whether a revealed word disagrees with the setter's answers.
    pub(super) fn word_contradicts_answers(&self) -> bool {
        let key = self.spelling().bare_key(&self.word);
        if self.mode != Mode::Think || key.is_empty() {
            return false;
        }
        let sheet = self.sheet();
        key.chars().count() != sheet.pattern.len() || sheet.contradiction(&key).is_some()
    }

    fn guess_letter(&mut self, letter: char) -> Result<(), MoveError> {
        let shown = self.spelling().capital(letter);
        if self.sheet().tried.contains(&letter) {
            bail!("You have tried {shown} already. That costs nothing.");
        }
        if !self.sheet().allows(letter) {
            bail!("{shown} is not in this word's alphabet. That costs nothing.");
        }

        if self.mode == Mode::Think {
            self.setter_task = Some(Task::Answer(letter));
        } else {
            let places = Places::of(letter, self.spelling().key(&self.word).chars());
            self.sheet_mut().enter(letter, places);
        }
        Ok(())
    }

    fn guess_word(&mut self, word: &str) -> Result<(), MoveError> {
        let spelling = self.spelling();
        let guess = spelling.bare_key(word);
        let length = self.sheet().letter_count();
        if self.mode == Mode::Think {
            bail!("Guess one letter at a time. That costs nothing.");
        }
        if guess.chars().count() != length {
            bail!("The word has {}. That costs nothing.", count(length, "letter"));
        }

        if guess == spelling.bare_key(&self.word) {
            self.sheet_mut().pattern = spelling.key(&self.word).chars().collect();
            return Ok(());
        }

        if !self.sheet().could_be(&guess) {
            bail!("That does not fit the letters tried so far. That costs nothing.");
        }
        if self.sheet().wrong_words.contains(&guess) || spelling.blocks(word) {
            bail!("It is not that word. That costs nothing.");
        }
        self.sheet_mut().wrong_words.push(guess);
        Ok(())
    }

    /// Enters the setter's answer to a guessed letter.
    fn answer(&mut self, letter: char, places: Places) -> Result<(), MoveError> {
        let spelling = self.spelling();
        let sheet = self.sheet_mut();
        let not_blank = places.without(sheet.blanks());
        if let Some(number) = not_blank.numbers().next() {
            let Some(&earlier) = sheet.pattern.get(number - 1) else {
                bail!("Your word has only {}.", count(sheet.pattern.len(), "letter"));
            };
            let said = format!("You said that place {number} is {}", spelling.capital(earlier));
            bail!("{said}. If that was a slip, undo goes back to it.");
        }

        sheet.enter(letter, places);
        if sheet.is_solved() && spelling.blocks(&String::from_iter(&sheet.pattern)) {
            bail!("The arcade does not show that word. Please think of another.");
        }

        let guesser_failed = sheet.is_over() && !sheet.is_solved();
        self.setter_task = if guesser_failed { Some(Task::Reveal) } else { None };
        Ok(())
    }

    /// Takes the word that the setter has typed, as a secret or to reveal it.
    fn accept_word(&mut self, word: &str) -> Result<(), MoveError> {
        if !letters::is_playable(word) {
            bail!("A word needs 2 to {LONGEST} letters, and no digits or symbols.");
        }
        if self.spelling().blocks(word) {
            bail!("The arcade does not show that word. Please choose another.");
        }
        self.word = word.to_owned();
        self.setter_task = None;
        Ok(())
    }

    fn set_secret(&mut self, word: &str) -> Result<(), MoveError> {
        self.accept_word(word)?;

        let spelling = self.spelling();
        let alphabet = spelling.alphabet(word, &[]);
        let sheet = Sheet::blank(&spelling.key(word), &alphabet, self.sheet().limit, spelling);
        // The keyboard has the whole of the word's script, and shows none of its accents.
        let without_accents = Spelling::default().key(word);
        self.sheets = vec![sheet.with_keyboard(&spelling.usual_letters(&without_accents))];
        Ok(())
    }

    /// The seat whose attempt is under way, or was the last.
    fn guesser(&self) -> Seat {
        match self.mode {
            Mode::Guess => Seat::BOTH[self.sheet_index()],
            Mode::Think | Mode::Secret => Seat::Second,
        }
    }

    /// How the game ended, once every attempt is over. Only a race has two sheets.
    fn outcome(&self) -> Outcome {
        if let [first, second] = self.sheets.as_slice() {
            Outcome::by_merit(first.merit(), second.merit())
        } else if self.sheet().is_solved() {
            Outcome::Won(self.guesser())
        } else if self.mode == Mode::Guess {
            Outcome::Failed
        } else if self.word_contradicts_answers() {
            Outcome::Drawn
        } else {
            Outcome::Won(Seat::First)
        }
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
        if options.mode == Mode::Guess { options.source.steps() } else { None }
    }

    fn score_key(options: &Options) -> String {
        let words = match options.mode {
            Mode::Guess => &options.source.score_key(),
            Mode::Think => "your",
            Mode::Secret => "secret",
        };
        format!("{words}/{}", options.misses)
    }

    fn start(options: &Options, deal: &Option<Deal>, seating: Seating) -> Result<Self> {
        let mode = options.mode;
        let language = match deal {
            Some(deal) => deal.language,
            None => options.source.own.language,
        };
        let lexicon = options.source.lexicon_in(language);
        let spelling = lexicon.spelling;

        let mut deal = deal.clone().unwrap_or_else(|| Deal::without_word(spelling));
        deal.keep_guessable_letters(spelling);
        if !deal.is_sound(mode, spelling) {
            return Err(bad_deal());
        }
        if mode != Mode::Guess && seating == Seating::Solo {
            bail!("This mode needs two players.");
        }

        let Deal { word, clue, alphabet, keyboard, .. } = deal;
        let guessers = if mode == Mode::Guess { seating.seats().len() } else { 1 };
        let sheet = Sheet::blank(&spelling.key(&word), &alphabet, options.misses, spelling)
            .with_keyboard(keyboard.as_ref().unwrap_or(&alphabet));
        let setter_task = match mode {
            Mode::Guess => None,
            Mode::Think => Some(Task::GiveLength),
            Mode::Secret => Some(Task::SetSecret),
        };
        Ok(Self { word, clue, mode, sheets: vec![sheet; guessers], setter_task, lexicon })
    }

    fn status(&self) -> Status {
        if self.setter_task.is_some() {
            Status::Turn(Seat::First)
        } else if self.sheet().is_over() {
            Status::Over(self.outcome())
        } else {
            Status::Turn(self.guesser())
        }
    }

    fn view(&self) -> View {
        View {
            task: self.task(),
            sheet: self.sheet().clone(),
            clue: if self.clue.is_empty() { None } else { Some(self.clue.clone()) },
            lexicon: self.lexicon.clone(),
        }
    }

    fn read(&self, text: &str) -> Result<Move, MoveError> {
        Move::read(text, self.task(), self.sheet())
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match (self.task(), mv) {
            (Task::Guess, &Move::Letter(letter)) => next.guess_letter(letter)?,
            (Task::Guess, Move::Word(word)) => next.guess_word(word)?,
            (Task::SetSecret, Move::Secret(word)) => next.set_secret(word)?,
            (Task::GiveLength, &Move::Length(length @ 2..=LONGEST)) => {
                next.sheet_mut().pattern = vec![BLANK; length];
                next.setter_task = None;
            }
            (Task::GiveLength, _) => bail!("Think of a word of 2 to {LONGEST} letters."),
            (Task::Answer(letter), &Move::Answer(places)) => next.answer(letter, places)?,
            (Task::Reveal, Move::Reveal(Some(word))) => next.accept_word(word)?,
            (Task::Reveal, Move::Reveal(None)) => next.setter_task = None,
            _ => bail!("That is not what is asked for now."),
        }
        Ok(next)
    }

    fn score(&self, seat: Seat) -> Option<u32> {
        self.sheet_of(seat).map(Sheet::misses)
    }
}

impl WordGame for Hangman {
    fn objection(list: &WordList) -> Option<&'static str> {
        if !list.has_alphabet() {
            Some(
                "Hangman does not suit these words: their script has too many characters to guess from.",
            )
        } else if list.is_mostly_shorter_than(letters::SHORTEST) {
            Some("Hangman does not suit these words: most have only one character.")
        } else {
            None
        }
    }

    fn list_choice(options: &mut Options) -> &mut ListChoice {
        &mut options.source.own
    }

    fn deal(
        options: &Options,
        chance: &mut Chance,
        dealer: &mut WordDealer,
    ) -> Result<Option<Deal>> {
        Deal::draw(options, chance, dealer)
    }

    fn words_met(&self, seat: Seat) -> Vec<MetWord> {
        match self.sheet_of(seat) {
            Some(sheet) if self.mode == Mode::Guess && sheet.is_over() => {
                vec![MetWord { word: self.word.clone(), was_found: sheet.is_solved() }]
            }
            _ => Vec::new(),
        }
    }
}
