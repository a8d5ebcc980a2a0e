//! One game, line by line. The session's controller runs the game; this turns lines into its commands,
//! and prints its notices.

use std::io::{self, IsTerminal};

use super::commands::{Exit, TypedCommand, command_word, line_asked_for, offer_word};
use super::listen::listen;
use super::review::print_review;
use crate::cli::console::{say, warn_of_notices};
use crate::error::Result;
use crate::game::{Axis, Lineup, MoveError, Seat, Value};
use crate::play::{Ladder, Match, Narration, Summary, saving};
use crate::prose::{capitalised, count, list};
use crate::session::{Cause, Command, Conclusion, Controller, Phase, Session, Task, TurnNotice};
use crate::stop::Stop;
use crate::storage::Filing;

const COMMANDS: &str = "Commands: /hint /undo /redo /help /quit /board /review /coach /menu";

const MORE_HELP: &str = "Type /board for the position again, /review to have the moves judged, \
                         /coach to have each turn's moves rated, or /menu for the menu.";

/// So many blank lines push one player's answers out of the next one's sight.
const SCREENFUL: usize = 200;

pub struct PlainGame<'a> {
    pub controller: Controller,
    session: &'a mut Session,
    is_position_shown: bool,
}

/// The turns.
impl<'a> PlainGame<'a> {
    pub fn new(game: Match, session: &'a mut Session) -> Self {
        let controller = Controller::new(game, session.config.general().coach);
        Self { controller, session, is_position_shown: false }
    }

    pub fn game(&self) -> &Match {
        self.controller.game()
    }

    /// Plays until the game ends. If the player leaves it before that, returns how.
    pub fn play(&mut self) -> Result<Option<Exit>> {
        self.introduce()?;
        loop {
            // A move is stored before it is told, so that a closed pipe loses nothing.
            self.controller.save_changes(self.session);
            warn_of_notices(self.session);
            self.tell_notices()?;

            match self.controller.phase().clone() {
                Phase::Handover(seat) => self.hand_over(seat)?,
                Phase::ProgramToMove(_) => self.let_program_move()?,
                Phase::PersonToMove(seat) => {
                    if let Some(exit) = self.take_turn(seat)? {
                        return self.leave(exit).map(Some);
                    }
                }
                Phase::Fault(fault) => return Err(fault.into()),
                Phase::Over(Conclusion { summary: None, .. }) => self.do_tasks()?,
                Phase::Over(Conclusion { summary: Some(summary), .. }) => {
                    self.conclude(&summary)?;
                    return Ok(None);
                }
                Phase::EndedElsewhere => return Ok(Some(Exit::Quit)),
            }
        }
    }

    /// Does all the work that is waiting, but for a program's move.
    fn do_tasks(&mut self) -> Result<()> {
        while let Some(task) = self.controller.next_task(false) {
            self.controller.perform(task, &Stop::never())?;
            self.tell_notices()?;
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat) -> Result<()> {
        let has_something_to_hide = self.game().plies() > 0 && io::stdout().is_terminal();
        let gap = if has_something_to_hide { "\n".repeat(SCREENFUL) } else { String::new() };
        say(gap + &Narration::of(self.game()).handover(seat))?;
        self.command(Command::Continue)
    }

    fn let_program_move(&mut self) -> Result<()> {
        if self.game().roster().lineup() == Lineup::Watched {
            self.show_position()?;
        }
        // A move that is checked may end the match, so each task is a turn of the loop.
        let task = self.controller.next_task(false).unwrap_or(Task::Reply);
        Ok(self.controller.perform(task, &Stop::never())?)
    }

    /// Does one thing for the person on turn: any work that is waiting, or else what they type next.
    fn take_turn(&mut self, seat: Seat) -> Result<Option<Exit>> {
        self.show_position()?;
        if let Some(task) = self.controller.next_task(false) {
            self.controller.perform(task, &Stop::never())?;
            return Ok(None);
        }
        say(self.prompt(seat))?;
        let Some(line) = listen(&mut self.controller, self.session)? else {
            return Ok(Some(Exit::Quit));
        };
        // If anything has happened since the prompt, the line was meant for another position.
        if self.controller.has_notices() {
            return Ok(if line == "/quit" { Some(Exit::Quit) } else { None });
        }
        if line.is_empty() { Ok(None) } else { self.take_line(&line) }
    }

    /// A line is a move if it can be. "help" may be a good guess, so only then is it tried as a command.
    fn take_line(&mut self, line: &str) -> Result<Option<Exit>> {
        let Err(refusal) = self.controller.command(Command::Move(line.to_owned())) else {
            return Ok(None);
        };
        let word = command_word(line);
        if self.game().kind().slash_moves.contains(&word.as_str())
            && self.controller.command(Command::Move(format!("/{word}"))).is_ok()
        {
            return Ok(None);
        }

        // Without its slash, "column 3" is more likely to be a move that was typed in full.
        if line.starts_with('/')
            && let Some((axis, name)) = line_asked_for(&word)
        {
            let answer = self.game().position().spoken_line(axis, name);
            say(answer.unwrap_or_else(|refusal| refusal.to_string()))?;
            return Ok(None);
        }

        let is_word_game = !self.game().board().controls().mode.has_commands();
        let is_a_guess = |command: TypedCommand| {
            is_word_game && command.needs_slash_in_word_game() && !line.starts_with('/')
        };
        match TypedCommand::named(&word) {
            Some(command) if !is_a_guess(command) => self.obey(command, &refusal),
            _ => say(refusal).map(|()| None),
        }
    }

    /// A command that does not apply here gets the `refusal` that its line got as a move.
    fn obey(&mut self, command: TypedCommand, refusal: &MoveError) -> Result<Option<Exit>> {
        if let Some(exit) = self.exit_for(command) {
            return Ok(Some(exit));
        }
        match command {
            TypedCommand::Help => {
                say(format!("{}\n{COMMANDS}\n{MORE_HELP}", self.game().variant().rules))?;
                if self.game().position().spoken_line(Axis::Row, "1").is_ok() {
                    say("Type /row or /column and its name, as in /row 2, to hear only that one.")?;
                }
            }
            TypedCommand::Hint => self.command(Command::Hint)?,
            TypedCommand::Undo => self.command(Command::Undo)?,
            TypedCommand::Redo => self.command(Command::Redo)?,
            TypedCommand::Draw if self.controller.offers_draw() => {
                self.command(Command::EndInDraw)?
            }
            TypedCommand::Coach => self.switch_coach()?,
            TypedCommand::Board => self.tell_board()?,
            TypedCommand::Review => self.review()?,
            _ => say(refusal)?,
        }
        Ok(None)
    }

    /// Gives the controller a command, and prints why if it is refused.
    fn command(&mut self, command: Command) -> Result<()> {
        match self.controller.command(command) {
            Ok(()) => Ok(()),
            Err(refusal) => say(refusal),
        }
    }

    fn switch_coach(&mut self) -> Result<()> {
        self.command(Command::SwitchCoach)?;
        self.tell_notices()?;
        self.do_tasks()?;
        say(if self.controller.is_coach_on() { "The coach is on." } else { "The coach is off." })
    }

    /// The way out that a command asks for, if it is one that is open just now.
    pub fn exit_for(&self, command: TypedCommand) -> Option<Exit> {
        match command {
            TypedCommand::Quit => Some(Exit::Quit),
            TypedCommand::Menu => Some(Exit::Menu),
            TypedCommand::Take(kind) => {
                let offer =
                    self.controller.offers().into_iter().find(|offer| offer.kind == kind)?;
                Some(Exit::To(offer.start))
            }
            _ => None,
        }
    }

    fn leave(&mut self, exit: Exit) -> Result<Exit> {
        self.controller.save_on_leaving(self.session);
        self.session.flush();
        let has_ended_elsewhere = matches!(self.controller.phase(), Phase::EndedElsewhere);
        if matches!(exit, Exit::Quit) && !has_ended_elsewhere {
            say(self.goodbye())?;
        }
        Ok(exit)
    }
}

/// What is printed.
impl PlainGame<'_> {
    fn introduce(&self) -> Result<()> {
        let game = self.game();
        let variant = game.variant();
        say(format!(
            "{}: {}\n{}\n{COMMANDS}",
            game.kind().info.title,
            variant.name,
            variant.rules
        ))?;
        if game.purpose().is_regular()
            && let Some(step) = Ladder::named_step_of(game)
        {
            say(format!("The computer's strength is {}.", step.name))?;
        }
        if let (Some(occasion), Some(task)) = (game.purpose().occasion(), game.purpose().task()) {
            say(format!("{}.\n{task}", capitalised(&occasion)))?;
        }
        Ok(())
    }

    fn tell_notices(&mut self) -> Result<()> {
        for notice in self.controller.take_notices() {
            match notice {
                TurnNotice::NewPosition { cause, new_moves } => {
                    self.is_position_shown = false;
                    match cause {
                        Cause::Undo => say("Undone.")?,
                        Cause::Redo => say("Redone.")?,
                        Cause::Opened | Cause::Move | Cause::Ruling | Cause::CaughtUp => {}
                    }
                    for ply in new_moves {
                        self.tell_move(ply)?;
                    }
                }
                TurnNotice::Hint(hint) => say(format!("Hint: {}", hint.text))?,
                TurnNotice::BestPossible(best_possible) => {
                    let warning = Narration::of(self.game()).warning(best_possible);
                    say(format!("{warning} Type {}.", list(self.offers(), "or")))?;
                }
                TurnNotice::Coached(coaching) if !coaching.is_empty() => {
                    say(format!("Coach: {coaching}"))?;
                }
                TurnNotice::Counted { achievement: Some(achievement) } => say(achievement)?,
                // A fault ends the program, and is printed as its error.
                TurnNotice::Fault(_)
                | TurnNotice::EndedElsewhere
                | TurnNotice::Coached(_)
                | TurnNotice::Counted { achievement: None } => {}
            }
        }
        Ok(())
    }

    fn tell_move(&self, ply: usize) -> Result<()> {
        for remark in &self.game().played(ply).remarks {
            say(format!("# {remark}"))?;
        }
        say(Narration::of(self.game()).sentence(ply))
    }

    /// Prints the position, unless that has been done since it arose.
    fn show_position(&mut self) -> Result<()> {
        if self.is_position_shown {
            return Ok(());
        }
        self.is_position_shown = true;
        say(format!("\n{}", self.board()).trim_end())?;
        if self.controller.offers_draw() {
            say("Nobody can win now. Type /draw to end the game.")?;
        }
        Ok(())
    }

    fn board(&self) -> String {
        let in_sentences = self.session.config.general().sentences;
        Narration::of(self.game()).board(self.game().plies(), in_sentences)
    }

    /// Prints the position as usual, and in sentences too if that is another form.
    pub fn tell_board(&self) -> Result<()> {
        let mut forms = vec![self.board(), self.game().position().spoken()];
        forms.dedup();
        say(forms.join("\n"))
    }

    fn prompt(&self, seat: Seat) -> String {
        let game = self.game();
        let mut prompt =
            format!("{}. {}", Narration::of(game).whose_turn(seat), game.position().prompt());
        if let Some(left) = game.time_left() {
            prompt += &format!(" ({} left)", count(left.as_secs_f32().ceil() as u64, "second"));
        }
        prompt + ":"
    }

    /// Each offer with its command: `/other to swap who starts`.
    pub fn offers(&self) -> Vec<String> {
        let offers = self.controller.offers();
        offers.iter().map(|offer| format!("/{} {}", offer_word(offer.kind), offer.words)).collect()
    }

    pub fn review(&mut self) -> Result<()> {
        let game = self.game();
        if game.ending().is_none() && (game.is_private() || game.plies() == 0) {
            return say("There is nothing to review yet.");
        }
        let review = self.controller.review()?;
        print_review(self.game(), &review, |_| String::new())
    }

    /// Prints the last position, the result, and the one mistake that mattered most.
    fn conclude(&mut self, summary: &Summary) -> Result<()> {
        self.session.flush();
        warn_of_notices(self.session);
        let review = self.controller.review()?;
        let better_move = review.turning_point.and_then(|ply| review.better(ply));

        let narration = Narration::of(self.game());
        let mut lines = vec![self.board(), narration.headline().unwrap_or_default()];
        lines.extend(narration.facts());
        // Where the review blames the same move as the summary, it says more, and takes its place.
        if better_move.is_none() || review.turning_point != summary.blamed_ply {
            lines.extend(summary.sentences());
        }
        if summary.best_possible == Some(Value::Loss) {
            lines.push("--first changes who starts, and --difficulty the opponent.".to_owned());
        }
        if let (Some(verdict), Some(better_move)) = (&review.verdict, better_move) {
            lines.push(format!("{verdict} {better_move}"));
            let reason = review.turning_point.and_then(|ply| review.reason(ply));
            if let Some(reason) = reason.filter(|reason| !reason.text.is_empty()) {
                lines.push(format!("After the mistake: {}", reason.text));
            }
        }
        lines.retain(|line| !line.is_empty());
        say(format!("\n{}", lines.join("\n")))
    }

    /// The last line for a player who quits in the middle of a game.
    fn goodbye(&self) -> String {
        if !saving::is_worth_keeping(self.game()) {
            return "Goodbye.".to_owned();
        }
        if self.session.storage.has_unsaved_game() {
            return "This game could not be saved.".to_owned();
        }

        let in_sentences = self.session.config.general().sentences;
        let flags = if in_sentences { "--plain --sentences" } else { "--plain" };
        let mut command = match self.game().purpose().filing() {
            Some(Filing::DailyRound(date)) => format!("parlour daily --date {date} {flags}"),
            _ => format!("parlour play {} {flags} --continue", self.game().kind().info.id),
        };
        if !self.session.player.is_first()
            && let Ok(name) = shlex::try_quote(&self.session.player.name)
        {
            command += &format!(" --player={name}");
        }
        format!("To go on later: {command}")
    }
}
