//! Python bots that were written for another referee. An adapter loads such a file unchanged, and
//! speaks the protocol for it.

const SERVER: &str = include_str!("../../assets/adapters/serve.py");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// Harvard's CS50 AI course.
    Cs50,
    /// Kaggle's ConnectX competition.
    ConnectX,
}

impl Api {
    pub const ALL: [Self; 2] = [Self::Cs50, Self::ConnectX];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cs50 => "cs50",
            Self::ConnectX => "connectx",
        }
    }

    /// A Python program whose one argument is the bot's file.
    pub(super) fn adapter(self) -> String {
        let own_part = match self {
            Self::Cs50 => include_str!("../../assets/adapters/cs50.py"),
            Self::ConnectX => include_str!("../../assets/adapters/connectx.py"),
        };
        format!("{SERVER}\n{own_part}")
    }

    /// Text that the bot's own file is likely to have, and its helpers are not.
    pub(super) fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Cs50 => &["def minimax("],
            Self::ConnectX => &["(obs", "def agent(", "def act("],
        }
    }

    pub(super) fn what_to_return(self) -> &'static str {
        match self {
            Self::Cs50 => "Return (row, column) of an empty cell. Both count from 0.",
            Self::ConnectX => {
                "Return a column that is not full, counting from 0. The agent is the file's last function."
            }
        }
    }
}
