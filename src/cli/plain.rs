//! Whole games line by line, for a screen reader or a pipe.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::console::{read_line, say, warn};
use crate::error::Result;
use crate::game::{Lineup, MoveError, Seat, Value};
use crate::play::{Match, Review, Summary, Variant};
use crate::prose::count;
use crate::session::{Session, Start};
use crate::stop::Stop;
use crate::storage::Kept;

const COMMANDS: &str = "Commands: /hint /undo /redo /help /quit";

/// Plays a game until it ends or the player leaves. Returns whether it ended.
pub fn play(game: Match, session: &mut Session) -> Result<bool> {
    let ended = Plain { game, session, shown: None, kept: None }.play();
    session.storage.flush();
    session.storage.take_notices().iter().for_each(warn);
    ended
}

struct Plain<'a> {
    game: Match,
    session: &'a mut Session,
    /// The ply of the position that was last printed.
    shown: Option<usize>,
    /// What came of keeping the game as it stands, if that was done while waiting for a line.
    kept: Option<Kept>,
}

impl Plain<'_> {
    fn play(&mut self) -> Result<bool> {
        let (title, Variant { name, rules, .. }) = (self.game.kind.info.title, &self.game.variant);
        say(format!("{title}: {name}\n{rules}\n{COMMANDS}"))?;
        self.game.brief().map_or(Ok(()), say)?;
        while let Some(seat) = self.game.status().turn() {
            let before = self.game.plies();
            let stays = if self.game.is_computer_turn() {
                if self.game.config.lineup() == Lineup::Watched {
                    self.show()?;
                }
                self.game.reply(&Stop::never()).map(|()| true)?
            } else {
                self.show()?;
                self.take_line(seat)?
            };
            // Stored before it is told, so that a closed pipe loses nothing.
            match self.keep() {
                Kept::Stored(_) if !stays => return self.say_goodbye().map(|()| false),
                Kept::Stored(honour) => {
                    (before..self.game.plies()).try_for_each(|ply| self.tell(ply))?;
                    honour.map_or(Ok(()), say)?;
                }
                Kept::Overtaken(Some(name)) if stays => {
                    self.game = self.session.start(&Start::Saved(name), &Stop::never())?;
                    self.shown = None;
                }
                Kept::Overtaken(_) => return Ok(false),
            }
        }
        self.conclude().map(|()| true)
    }

    fn tell(&self, ply: usize) -> Result<()> {
        self.game.played(ply).remarks.iter().try_for_each(|remark| say(format!("# {remark}")))?;
        say(self.game.sentence(ply))
    }

    fn keep(&mut self) -> Kept {
        let kept = self.kept.take().unwrap_or_else(|| self.session.keep(&self.game));
        self.session.storage.take_notices().iter().for_each(warn);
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
        say(format!("\n{}", self.game.text(ply).board).trim_end())
    }

    /// Asks for one line, and acts on it. Returns false if the player has left.
    fn take_line(&mut self, seat: Seat) -> Result<bool> {
        let (before, text) = (self.game.plies(), self.game.text(self.game.plies()));
        let seconds = self.game.time_left().map(|left| left.as_secs_f32().ceil() as u64);
        let time =
            seconds.map(|left| format!(" ({} left)", count(left, "second"))).unwrap_or_default();
        say(format!("{}. {}{time}:", self.game.whose_turn(seat), text.prompt))?;
        let Some(line) = self.listen(text.asks_for_secret)? else { return Ok(false) };
        let game = &mut self.game;
        if game.plies() > before || line.is_empty() {
            return Ok(line != "/quit");
        }
        // "help" may be a good guess, so a command without its slash is only one if it is no move.
        let Err(refusal) = game.play(&line) else { return Ok(true) };
        let offers = text.prompt.split([' ', ',']).filter_map(|offer| offer.strip_prefix('/'));
        let is_offered = |word: &str| offers.clone().any(|offer| offer == word);
        let answer = match line.trim_start_matches('/').to_lowercase().as_str() {
            "quit" | "exit" => return Ok(false),
            "help" | "rules" | "?" => Ok(format!("{}\n{COMMANDS}", game.variant.rules)),
            "hint" => Ok(format!("Hint: {}", game.hint(&Stop::never())?)),
            "undo" => game.undo().map(|()| "Undone.".to_owned()),
            "redo" => game.redo().map(|()| "Redone.".to_owned()),
            word if is_offered(word) && game.play(&format!("/{word}")).is_ok() => return Ok(true),
            _ => Err(refusal),
        };
        say(answer.unwrap_or_else(|MoveError(reason)| reason)).map(|()| true)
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
        let (sender, lines) = channel();
        std::thread::Builder::new().spawn(move || sender.send(read()))?;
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
        let id = self.game.kind.info.id;
        self.session.storage.flush();
        say(match (self.game.has_begun(), !self.session.storage.is_behind()) {
            (true, true) => format!("To go on later: parlour play {id} --plain --continue"),
            (true, false) => "This game could not be saved.".into(),
            (false, _) => "Goodbye.".into(),
        })
    }

    fn conclude(&mut self) -> Result<()> {
        let game = &mut self.game;
        let summary = Summary::of(game, &Stop::never())?;
        let mut lines = vec![game.text(game.plies()).board];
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

/// The rounds of a day that are still to be scored, or all of them as practice; then the card.
pub fn daily(session: &mut Session, date: Date) -> Result<()> {
    let (calendar, today) = (session.storage.records().daily, session.storage.today());
    let open: Vec<_> =
        session.catalog.iter().filter(|kind| calendar.is_open(date, kind.info.id, today)).collect();
    let practice = open.is_empty() && date != today;
    for kind in if practice { session.catalog.iter().collect() } else { open } {
        if session.catalog.is_bonus(kind) {
            say("A bonus round, which the streak does not need. /quit leaves it.")?;
        }
        if !play(session.start(&Start::Daily(kind, date), &Stop::never())?, session)? {
            break;
        }
        say("")?;
    }
    session.card(date).map_or(Ok(()), say)
}
