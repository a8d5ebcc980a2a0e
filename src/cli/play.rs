//! `parlour play`, `puzzle` and `daily`, on the full screen or line by line.

use std::rc::Rc;

use jiff::civil::Date;

use super::arguments::PlayOptions;
use super::console::{say, warn, warn_of_list, with_notice};
use super::request::Request;
use super::{plain, stats};
use crate::app::{self, Route};
use crate::bot::Bot;
use crate::error::{Error, Result, bail};
use crate::game::Lineup;
use crate::play::Match;
use crate::session::{Session, Start};
use crate::stop::Stop;

pub fn full_screen(session: Session, first: Option<Route>) -> Result<()> {
    let parting = app::run(session, first)?;
    parting.notices.iter().chain(&parting.fault).for_each(warn);
    parting.card.map_or(Ok(()), say)
}

pub fn game(request: &Request, options: PlayOptions) -> Result<()> {
    let mut session = request.session()?;
    let game = if let Some(bot) = options.bot {
        let (kind, given) = request.board_game(&session.config)?;
        let bot = Rc::new(Bot::new(&bot, options.move_time.limit).into());
        let lineup = if options.watch { Lineup::Watched } else { Lineup::Versus };
        session.start(&Start::Bot(kind, given, bot, lineup), &Stop::never())?
    } else if options.watch {
        let remedy = "to watch two computers, choose Watch on a game's set-up screen";
        bail!("--watch needs a --bot; {remedy}");
    } else if options.resume {
        latest_unfinished(request.game(&session.config)?.0.info.id, &mut session)?
    } else {
        let (kind, given) = request.game(&session.config)?;
        with_notice(|stop| session.start(&Start::New(kind, given, None), stop))?
    };
    session.config.warnings.extend(warn_of_list(&game));
    sit_down(request, game, session)
}

pub fn puzzle(request: &Request, lesson: Option<u32>) -> Result<()> {
    let mut session = request.session()?;
    let kind = request.game(&session.config)?.0;
    let start = Start::Puzzle(kind, lesson.map(|number| session.lesson(kind, number)).transpose()?);
    sit_down(request, with_notice(|stop| session.start(&start, stop))?, session)
}

fn sit_down(request: &Request, game: Match, mut session: Session) -> Result<()> {
    if !request.is_plain {
        return full_screen(session, Some(Route::Play(game.into())));
    }
    let exit = plain::play_on(game, &mut session, false)?;
    plain::follow(Some(exit), &mut session)
}

fn latest_unfinished(game: &str, session: &mut Session) -> Result<Match> {
    for save in session.saves().iter().filter(|save| save.game == game) {
        if let Some(game) = with_notice(|stop| session.open(&save.name, stop))? {
            return Ok(game);
        }
    }
    session.storage.take_notices().iter().for_each(warn);
    Err(Error::input("there is no such game to continue; leave out --continue to start one"))
}

pub fn daily(request: &Request, date: Option<Date>, is_json: bool) -> Result<()> {
    let mut session = if is_json { request.session_to_read()? } else { request.session()? };
    let today = session.storage.today();
    let date = date.unwrap_or(today);
    if date > today {
        bail!("{date} has not come yet; give {today} or an earlier day")
    } else if is_json {
        stats::daily(&mut session, date)
    } else if request.is_plain {
        plain::follow(plain::daily(&mut session, date)?, &mut session)
    } else {
        full_screen(session, Some(Route::Daily(date)))
    }
}
