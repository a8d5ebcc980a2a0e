//! One game, line by line.

use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::review::review;
use crate::cli::console::{in_background, read_line, say, warn};
use crate::error::Result;
use crate::game::{Lineup, MoveError, Purpose, Seat, Value};
use crate::play::{Match, Review, Summary, Variant};
use crate::prose::{capitalised, count, list};
use crate::session::{Offer, Prospects, Session, Start};
use crate::stop::Stop;
use crate::storage::Kept;

const COMMANDS: &str = "Commands: /hint /undo /redo /help /quit /board /review /coach /menu";

const MORE_HELP: &str = "Type /board for the position again, /review to have the moves judged, \
                         /coach to have each turn's moves rated, or /menu for the menu.";

/// How a player leaves a game.
pub enum Exit {
    Quit,
    Menu,
    /// For another game.
    To(Start),
}

/// An offer's command, without its slash.
fn command_of(offer: &Offer) -> &'static str {
    offer.label.split(' ').next().unwrap_or_default()
}

pub struct Plain<'a> {
    pub game: Match,
    pub session: &'a mut Session,
    pub prospects: Prospects,
    coach: bool,
    /// The ply of the position that was last printed.
    shown: Option<usize>,
    /// What came of keeping the game as it stands, if that was done while waiting for a line.
    kept: Option<Kept>,
}

impl<'a> Plain<'a> {
    pub fn new(game: Match, session: &'a mut Session) -> Self {
        let coach = session.config.general().coach && game.takes_coach();
        Self { game, session, prospects: Prospects::default(), coach, shown: None, kept: None }
    }

    /// Plays until the game ends, or else until the player leaves it.
    pub fn play(&mut self) -> Result<Option<Exit>> {
        let exit = self.take_turns();
        self.session.flush();
        self.session.take_notices().iter().for_each(warn);
        exit
    }

    fn take_turns(&mut self) -> Result<Option<Exit>> {
        let (title, Variant { name, rules, .. }) = (self.game.kind.info.title, &self.game.variant);
        say(format!("{title}: {name}\n{rules}\n{COMMANDS}"))?;
        let occasion =
            self.game.occasion().filter(|_| self.game.config.purpose != Purpose::Practice);
        occasion.map_or(Ok(()), |occasion| say(capitalised(&occasion) + "."))?;
        self.game.brief().map_or(Ok(()), say)?;
        while let Some(seat) = self.game.status().turn() {
            let before = self.game.plies();
            let exit = if self.game.is_computer_turn() {
                if self.game.config.lineup() == Lineup::Watched {
                    self.show()?;
                }
                self.game.reply(&Stop::never()).map(|()| None)?
            } else {
                self.show()?;
                self.take_line(seat)?
            };
            // Stored before it is told, so that a closed pipe loses nothing.
            match self.keep() {
                Kept::Stored(_) if matches!(exit, Some(Exit::Quit)) => {
                    return self.say_goodbye().map(|()| exit);
                }
                Kept::Stored(_) if exit.is_some() => return Ok(exit),
                Kept::Stored(honour) => {
                    (before..self.game.plies()).try_for_each(|ply| self.tell(ply))?;
                    honour.map_or(Ok(()), say)?;
                }
                Kept::Overtaken(Some(name)) if exit.is_none() => {
                    self.game = self.session.start(&Start::Saved(name), &Stop::never())?;
                    self.shown = None;
                }
                Kept::Overtaken(_) => return Ok(exit.or(Some(Exit::Quit))),
            }
        }
        self.conclude().map(|()| None)
    }

    fn tell(&self, ply: usize) -> Result<()> {
        self.game.played(ply).remarks.iter().try_for_each(|remark| say(format!("# {remark}")))?;
        say(self.game.sentence(ply))
    }

    fn keep(&mut self) -> Kept {
        let kept = self.kept.take().unwrap_or_else(|| self.session.keep(&self.game));
        self.session.take_notices().iter().for_each(warn);
        kept
    }

    fn show(&mut self) -> Result<()> {
        let ply = self.game.plies();
        if self.shown.replace(ply) == Some(ply) {
            return Ok(());
        }
        if let Some(handover) = self.game.handover() {
            // Blank lines push the first player's answers out of sight.
            let gap = if ply > 0 && io::stdout().is_terminal() { 200 } else { 0 };
            say("\n".repeat(gap) + &handover)?;
        }
        say(format!("\n{}", self.board()).trim_end())?;
        self.prospects.ceiling =
            if self.game.faces_perfect_play() { self.game.ceiling(&Stop::never())? } else { None };
        if let Some(ceiling) = self.prospects.ceiling {
            say(format!("{} Type {}.", self.game.warning(ceiling), list(self.offers(), "or")))?;
        }
        if self.game.is_dead() && !self.game.is_computer_turn() {
            say("Nobody can win now. Type /draw to end the game.")?;
        }
        self.tell_coaching()
    }

    fn board(&self) -> String {
        self.game.board(self.game.plies(), self.session.config.general().sentences)
    }

    fn tell_coaching(&mut self) -> Result<()> {
        let coaching = if self.coach { self.game.coaching()? } else { String::new() };
        if coaching.is_empty() { Ok(()) } else { say(format!("Coach: {coaching}")) }
    }

    /// `/other for the other seat`.
    pub fn offers(&self) -> Vec<String> {
        let offers = self.prospects.offers(&self.game);
        offers.iter().map(|offer| format!("/{} {}", command_of(offer), offer.words)).collect()
    }

    /// The way out that a command asks for, if it is one.
    pub fn exit_for(&self, command: &str) -> Option<Exit> {
        let mut offers = self.prospects.offers(&self.game).into_iter();
        match command {
            "quit" | "exit" => Some(Exit::Quit),
            "menu" => Some(Exit::Menu),
            _ => Some(Exit::To(offers.find(|offer| command_of(offer) == command)?.start)),
        }
    }

    /// The position as usual, and in sentences too.
    pub fn tell_board(&self) -> Result<()> {
        let mut forms = vec![self.board(), self.game.board(self.game.plies(), true)];
        forms.dedup();
        say(forms.join("\n"))
    }

    /// Before the end, a review is help like any other.
    pub fn review(&mut self) -> Result<()> {
        if self.game.result().is_none() {
            if self.game.is_private() || self.game.plies() == 0 {
                return say("There is nothing to review yet.");
            }
            self.game.config.assisted = true;
        }
        review(&mut self.game, |_, _| String::new())
    }

    /// Asks for one line, and acts on it.
    fn take_line(&mut self, seat: Seat) -> Result<Option<Exit>> {
        let (before, text) = (self.game.plies(), self.game.text(self.game.plies()));
        let seconds = self.game.time_left().map(|left| left.as_secs_f32().ceil() as u64);
        let time =
            seconds.map(|left| format!(" ({} left)", count(left, "second"))).unwrap_or_default();
        say(format!("{}. {}{time}:", self.game.whose_turn(seat), text.prompt))?;
        let Some(line) = self.listen(text.asks_for_secret)? else { return Ok(Some(Exit::Quit)) };
        if self.game.plies() > before || line.is_empty() {
            return Ok((line == "/quit").then_some(Exit::Quit));
        }
        // "help" may be a good guess, so a command without its slash is only one if it is no move.
        let Err(refusal) = self.game.play(&line) else { return Ok(None) };
        let command = line.trim_start_matches('/').to_lowercase();
        let mut offers = text.prompt.split([' ', ',']).filter_map(|offer| offer.strip_prefix('/'));
        let is_offered = offers.any(|offer| offer == command);
        // In a word game, a wrong answer such as "board" or "coach" must not be taken for a command.
        let is_meant = line.starts_with('/') || self.game.controls().mode.has_commands();
        let game = &mut self.game;
        let answer = match command.as_str() {
            "quit" | "exit" => return Ok(Some(Exit::Quit)),
            "help" | "rules" | "?" => {
                Ok(format!("{}\n{COMMANDS}\n{MORE_HELP}", game.variant.rules))
            }
            "hint" => Ok(format!("Hint: {}", game.hint(&Stop::never())?)),
            "undo" => game.undo().map(|()| "Undone.".to_owned()),
            "redo" => game.redo().map(|()| "Redone.".to_owned()),
            word if is_offered && game.play(&format!("/{word}")).is_ok() => return Ok(None),
            _ if !is_meant => Err(refusal),
            "board" => return self.tell_board().map(|()| None),
            "review" => return self.review().map(|()| None),
            "coach" => {
                self.coach = !self.coach;
                self.tell_coaching()?;
                Ok(format!("The coach is {}.", if self.coach { "on" } else { "off" }))
            }
            "draw" if game.is_dead() => {
                game.end_in_draw();
                return Ok(None);
            }
            _ if let Some(exit) = self.exit_for(&command) => return Ok(Some(exit)),
            _ => Err(refusal),
        };
        say(answer.unwrap_or_else(|MoveError(reason)| reason)).map(|()| None)
    }

    /// Waits for a line while the game's clock runs, which may end the round. A countdown is saved
    /// as it runs, so that no way of quitting buys time, and a save that failed is tried again.
    fn listen(&mut self, is_secret: bool) -> Result<Option<String>> {
        let unseen = is_secret && io::stdin().is_terminal();
        let read = move || if unseen { Ok(rpassword::read_password().ok()) } else { read_line() };
        let mut since = Instant::now();
        if self.game.time_left().is_none() && !self.session.storage.is_behind() {
            return read().inspect(|_| _ = self.game.pass_time(since.elapsed()));
        }
        let lines = in_background(read)?;
        loop {
            let line = lines.recv_timeout(Duration::from_millis(500));
            let has_expired =
                self.game.pass_time(std::mem::replace(&mut since, Instant::now()).elapsed());
            if !matches!(line, Err(RecvTimeoutError::Timeout)) {
                return line.unwrap_or(Ok(None));
            }
            // A round that has run out, or news of another window, is dealt with after the line.
            let kept = self.session.keep(&self.game);
            if has_expired || kept != Kept::Stored(None) {
                self.kept = Some(kept);
                return lines.recv().unwrap_or(Ok(None));
            }
        }
    }

    fn say_goodbye(&mut self) -> Result<()> {
        let mode =
            if self.session.config.general().sentences { "--plain --sentences" } else { "--plain" };
        let command = match self.game.config.purpose {
            Purpose::Daily { date, scored: true, .. } => format!("daily --date {date} {mode}"),
            _ => format!("play {} {mode} --continue", self.game.kind.info.id),
        };
        let name = shlex::try_quote(&self.session.player.name).ok();
        let name = name.filter(|_| !self.session.player.is_first());
        let player = name.map(|name| format!(" --player={name}")).unwrap_or_default();
        self.session.flush();
        say(match (self.game.has_begun(), !self.session.storage.is_behind()) {
            (true, true) => format!("To go on later: parlour {command}{player}"),
            (true, false) => "This game could not be saved.".into(),
            (false, _) => "Goodbye.".into(),
        })
    }

    fn conclude(&mut self) -> Result<()> {
        let mut lines = vec![self.board()];
        let game = &mut self.game;
        let summary = Summary::of(game, &Stop::never())?;
        self.prospects = Prospects { ceiling: summary.ceiling, ..self.session.prospects(game) };
        lines.retain(|line| !line.is_empty());
        lines.extend(game.headline().into_iter().chain(game.facts()).chain(summary.lines));
        if summary.ceiling == Some(Value::Loss) {
            lines.push("--first changes the seat, and --difficulty the opponent.".to_owned());
        }
        let review = Review::complete(game)?;
        let better = review.turning_point.and_then(|ply| review.better(ply));
        if let Some((better, verdict)) = better.zip(review.summary) {
            lines.retain(|line| *line != verdict);
            lines.push(format!("{verdict} {better}"));
        }
        say(format!("\n{}", lines.join("\n")))
    }
}
