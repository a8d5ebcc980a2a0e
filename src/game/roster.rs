//! Who sits in each seat of one match.

use super::{Chance, Difficulty, First, Opponent, Player, PlayerOptions, Seat, Seating, Seats};
use crate::bot::Bot;

/// What a person who plays alone, or against a program, is called until they give a name.
const UNNAMED: &str = "You";

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lineup {
    Solo,
    /// One person plays against a program.
    Versus,
    TwoPeople,
    /// No person plays.
    Watched,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// There is one player for each seat, in order.
    pub players: Vec<Player>,
    /// The seat of the person whose arcade this is, and whose records get the result. The player
    /// in the other seat is the guest.
    pub host: Seat,
    /// The guest's number among the people who have records here, if the guest is one of them. Unlike
    /// a name, it stays the same until the game ends.
    pub guest_number: Option<u32>,
}

impl Roster {
    pub fn solo(player: Player) -> Self {
        Self { players: vec![player], host: Seat::First, guest_number: None }
    }

    pub fn duel(host: Player, guest: Player, host_seat: Seat) -> Self {
        let players = match host_seat {
            Seat::First => vec![host, guest],
            Seat::Second => vec![guest, host],
        };
        Self { players, host: host_seat, guest_number: None }
    }

    /// Seats the players that the options ask for.
    pub fn of(options: &PlayerOptions, host_seat: Seat) -> Self {
        match options.opponent {
            Opponent::None => Self::solo(person(&options.name, UNNAMED)),
            Opponent::Computer => {
                let computer = Player::Computer(options.difficulty);
                Self::duel(person(&options.name, UNNAMED), computer, host_seat)
            }
            Opponent::Human => {
                let host = person(&options.name, "Player 1");
                Self::duel(host, person(&options.friend, "Player 2"), host_seat)
            }
        }
    }

    /// The seat that the options give the host, when `played` matches came before this one.
    pub fn host_seat(
        options: &PlayerOptions,
        seats: Seats,
        played: u64,
        chance: &mut Chance,
    ) -> Seat {
        if !seats.has_order(options.opponent) {
            return Seat::First;
        }
        let goes_second = match options.first {
            First::You => false,
            First::Computer => true,
            First::Alternate => played % 2 == 1,
            First::Toss => chance.percent(50),
        };
        if goes_second { Seat::Second } else { Seat::First }
    }

    /// The same roster, with another player in one seat.
    pub fn with_player(mut self, seat: Seat, player: Player) -> Self {
        self.players[seat.index()] = player;
        self
    }

    /// The same roster, with the computer in place of any bot that has no program to run.
    pub fn without_absent_bots(mut self, difficulty: Difficulty) -> Self {
        for player in &mut self.players {
            if matches!(player, Player::Bot(bot) if !bot.has_program()) {
                *player = Player::Computer(difficulty);
            }
        }
        self
    }

    pub fn lineup(&self) -> Lineup {
        let people = self.players.iter().filter(|player| player.is_human()).count();
        match people {
            0 => Lineup::Watched,
            1 if self.players.len() == 1 => Lineup::Solo,
            1 => Lineup::Versus,
            _ => Lineup::TwoPeople,
        }
    }

    pub fn seating(&self) -> Seating {
        if self.players.len() == 1 { Seating::Solo } else { Seating::Duel { host: self.host } }
    }

    /// Whether these players can sit down to a game with such seats.
    pub fn fits(&self, seats: Seats) -> bool {
        match self.players.len() {
            1 => seats != Seats::Two && self.host == Seat::First,
            2 => true,
            _ => false,
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }

    pub fn bots(&self) -> impl Iterator<Item = &Bot> {
        self.players.iter().filter_map(|player| match player {
            Player::Bot(bot) => Some(bot),
            Player::Human(_) | Player::Computer(_) | Player::Engine(_) => None,
        })
    }

    pub fn has_bot(&self) -> bool {
        self.bots().next().is_some()
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(Player::is_human)
    }

    /// What a sentence that begins with it calls the player in a seat.
    pub fn name(&self, seat: Seat) -> String {
        let are_both_computers = matches!(self.player(seat.other()), Some(Player::Computer(_)));
        match self.player(seat) {
            Some(Player::Human(name)) => name.clone(),
            Some(program @ (Player::Bot(_) | Player::Engine(_))) => program.name().to_owned(),
            _ if !are_both_computers => "Computer".to_owned(),
            _ if seat == self.host => "Computer A".to_owned(),
            _ => "Computer B".to_owned(),
        }
    }

    /// The same name in the middle of a sentence.
    pub fn name_in_sentence(&self, seat: Seat) -> String {
        match self.player(seat) {
            Some(Player::Human(name)) if name == UNNAMED => name.to_lowercase(),
            _ => self.name(seat),
        }
    }
}

fn person(name: &str, if_unnamed: &str) -> Player {
    let name = if name.is_empty() { if_unnamed } else { name };
    Player::Human(name.to_owned())
}
