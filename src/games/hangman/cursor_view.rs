//! Turns keys and clicks into Hangman's moves, and holds what is not yet played.

use super::moves::{Move, Task};
use super::places::Places;
use super::rules::Hangman;
use crate::game::Game;
use crate::ui::prelude::*;
use crate::words::letters::{self, LONGEST};

/// The number of the group that the word's places form, for [`Input::ClickIn`].
pub const PLACES_GROUP: usize = 0;
/// The button that sends an answer is in the same group, after the last place of any word.
pub const SEND_BUTTON: usize = LONGEST;

const USUAL_LENGTH: usize = 6;

#[derive(Debug, Default)]
pub struct Cursor {
    /// A whole word that is being typed.
    pub(super) word: Option<TextField>,
    /// The letter of the alphabet that the arrows have reached, for a keyboard that lacks it.
    pub(super) pointed: Option<usize>,
    /// The length that the setter has chosen so far.
    length: Option<usize>,
    /// The place that the setter points at. `None` is the button that sends the answer.
    pub(super) place: Option<usize>,
    /// The places where the setter has marked the letter that was asked for.
    pub(super) marked: Places,
}

impl Cursor {
    /// A fresh cursor. If the task is to type a word, its text field is already open.
    pub(super) fn for_task(task: Task) -> Self {
        match task {
            Task::SetSecret | Task::Reveal => {
                Self { word: Some(TextField::default()), ..Self::default() }
            }
            Task::Guess | Task::GiveLength | Task::Answer(_) => Self::default(),
        }
    }

    pub(super) fn length(&self) -> usize {
        self.length.unwrap_or(USUAL_LENGTH)
    }

    pub(super) fn input(&mut self, game: &Hangman, input: &Input) -> Option<Move> {
        match game.task() {
            Task::GiveLength => self.input_length(input),
            Task::Answer(_) => self.input_answer(game, input),
            Task::Guess | Task::SetSecret | Task::Reveal => self.input_letter(game, input),
        }
    }

    /// The length is typed, or changed with the arrows.
    fn input_length(&mut self, input: &Input) -> Option<Move> {
        let length = self.length();
        if *input == Input::CHOOSE {
            return Some(Move::Length(length));
        }

        if let Some(digit) = input.digit() {
            // No word has one letter, so a 1 can only be the first of two digits.
            self.length = Some(if length == 1 { 10 + digit } else { digit });
        } else if let Some((right, down)) = input.direction() {
            let changed = length.saturating_add_signed(right - down);
            self.length = Some(changed.clamp(2, LONGEST));
        }
        None
    }

    /// The setter marks the places of a letter, and then sends the answer.
    fn input_answer(&mut self, game: &Hangman, input: &Input) -> Option<Move> {
        let length = game.sheet().pattern.len();
        if let Some((right, _)) = input.direction() {
            self.move_among_places(forwards(right, game), length);
            return None;
        }

        let answer = Move::Answer(self.marked);
        match *input {
            Input::CHOOSE => match self.place {
                Some(place) => self.mark(place, game),
                None => Some(answer),
            },
            Input::ClickIn(PLACES_GROUP, place) if place < length => self.mark(place, game),
            Input::ClickIn(PLACES_GROUP, _) => Some(answer),
            _ => {
                // The 0 key follows the 9, so it stands for the tenth place.
                let digit = input.digit()?;
                let number = if digit == 0 { 10 } else { digit };
                self.mark(number - 1, game)
            }
        }
    }

    /// Marks a blank place, or takes its mark away. Any other place is played as an answer at once,
    /// so that the rules refuse it and explain the mistake.
    fn mark(&mut self, place: usize, game: &Hangman) -> Option<Move> {
        if !game.sheet().blanks().contains(place) {
            return Some(Move::Answer(Places::only(place)));
        }
        self.marked.toggle(place);
        None
    }

    /// Left and right go round the places and the button. Up and down, for which `right` is 0,
    /// switch between the word and the button.
    fn move_among_places(&mut self, right: isize, length: usize) {
        if right == 0 {
            self.place = if self.place.is_some() { None } else { Some(0) };
            return;
        }
        let button = length;
        let reached = stepped(self.place.unwrap_or(button), right, length + 1);
        self.place = if reached == button { None } else { Some(reached) };
    }

    /// A letter is typed, clicked, or reached with the arrows and chosen.
    fn input_letter(&mut self, game: &Hangman, input: &Input) -> Option<Move> {
        let keys = game.sheet().keys();
        if let Some((right, 0)) = input.direction() {
            if !game.sheet().keyboard.is_empty() {
                self.move_along_alphabet(forwards(right, game), keys.len());
            }
            return None;
        }

        // Any other input puts the pointer away.
        let pointed = self.pointed.take();
        let picked = match *input {
            Input::Click(index) => Some(index),
            Input::CHOOSE => pointed,
            _ => None,
        };
        if let Some(index) = picked {
            let letter = *keys.get(index)?;
            if self.word.is_some() {
                return self.input_word(game, &Input::Char(letter));
            }
            return Some(Move::Letter(letter));
        }

        if self.word.is_some() {
            return self.input_word(game, input);
        }
        match *input {
            Input::Char(typed) => Move::guess(&typed.to_string(), game.spelling()),
            Input::CHOOSE => {
                self.word = Some(TextField::default());
                None
            }
            _ => None,
        }
    }

    fn move_along_alphabet(&mut self, right: isize, letter_count: usize) {
        let reached = match self.pointed {
            Some(index) => stepped(index, right, letter_count),
            None if right < 0 => letter_count - 1,
            None => 0,
        };
        self.pointed = Some(reached);
    }

    /// Edits the word that is being typed, or plays it.
    fn input_word(&mut self, game: &Hangman, input: &Input) -> Option<Move> {
        let field = self.word.as_mut()?;
        if *input != Input::CHOOSE {
            field.edit(input, LONGEST);
            return None;
        }

        let word = game.spelling().tidy(field.text());
        *self = Self::for_task(game.task());
        match game.task() {
            Task::SetSecret => {
                Some(Move::Secret(letters::with_plain_apostrophes(&word).into_owned()))
            }
            Task::Reveal if word.is_empty() => Some(Move::Reveal(None)),
            Task::Reveal => Some(Move::Reveal(Some(word))),
            _ => game.read(&word).ok(),
        }
    }
}

/// A step to the right, as a step through letters that may run from right to left.
fn forwards(right: isize, game: &Hangman) -> isize {
    if game.sheet().has_right_to_left_keys() { -right } else { right }
}
