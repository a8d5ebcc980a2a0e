//! The position that a search begins in, and the names of all that lies below it.

use crate::ai::engines::Side;
use crate::error::{Error, Result, bail};
use crate::game::{Player, Seat, Settings};
use crate::play::erased::{AnySearcher, GameHistory, LineEnd};
use crate::play::purposes::practice;
use crate::play::{GameKind, Match};

/// A board game that is not over. A line is a list of moves from there, each
/// given by its index among the legal ones.
#[derive(Clone)]
pub struct Root {
    game: Match,
}

impl Root {
    /// The last position of a match.
    pub fn of(game: &Match) -> Result<Self> {
        if !game.kind().is_board_game() || game.position().status().turn().is_none() {
            bail!("The game is over here, so there is nothing to search.");
        }
        let root = Self { game: practice::both_sides(game, game.plies()) };
        Ok(root.with_players([Side::Max, Side::Min].map(|side| Player::Human(root.name(side)))))
    }

    /// A position as `analyze` reads it, or else the start of the game.
    pub fn at(kind: &'static GameKind, given: &Settings, position: Option<&str>) -> Result<Self> {
        let board_game =
            kind.board_game.ok_or_else(|| Error::input("only a board game is searched"))?;
        let (variant, deal) = match position {
            Some(position) => {
                let (settings, deal) = board_game.beginning_at(position.trim(), given)?;
                (kind.variant(&settings)?, Some(deal))
            }
            None => (kind.variant(given)?, None),
        };
        Self::of(&practice::set_out(kind, variant, deal)?)
    }

    /// The same position with these players, of whom the first is on turn.
    pub fn with_players(&self, players: [Player; 2]) -> Self {
        let mut players = Vec::from(players);
        if self.seat_of(Side::Max) == Seat::Second {
            players.reverse();
        }
        Self { game: practice::with_players(&self.game, players) }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn searcher(&self) -> &dyn AnySearcher {
        match &self.game.history {
            GameHistory::Board(history) => history.as_ref(),
            GameHistory::Word(_) | GameHistory::Other(_) => unreachable!("a root is a board game"),
        }
    }

    pub fn line_end(&self, line: &[usize]) -> LineEnd {
        self.searcher().line_end(line)
    }

    /// The match with a line played.
    pub fn after(&self, line: &[usize]) -> Match {
        let mut game = self.game.clone();
        for mv in self.searcher().line_as_text(line) {
            game.play(&mv).expect("a line has only legal moves");
        }
        game
    }

    /// The same, with a number on the board for each move that can follow.
    pub fn with_weights(&self, line: &[usize], weights: &[usize]) -> Match {
        let mut game = self.after(line);
        if let GameHistory::Board(history) = &mut game.history {
            history.set_weights(weights);
        }
        game
    }

    /// The short name of a line's last move: `top left`.
    pub fn label(&self, line: &[usize]) -> String {
        let game = self.after(line);
        game.played(game.plies() - 1).label.clone()
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        let seat = self.game.turn().unwrap_or(Seat::First);
        if side == Side::Max { seat } else { seat.other() }
    }

    /// What a sentence calls a side: `X`, or `First` in a game whose sides have no names.
    pub fn name(&self, side: Side) -> String {
        let line: &[usize] = if side == Side::Max { &[] } else { &[0] };
        self.line_end(line).mover.unwrap_or_else(|| self.game.roster().name(self.seat_of(side)))
    }
}
