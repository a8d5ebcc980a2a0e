//! The one place where a game's types are erased. Each trait here mirrors a part of the games' own
//! traits, but can be used as `dyn`: its moves are text, and its deals are JSON.

mod adviser;
mod board;
mod board_game;
mod families;
mod game;
mod game_history;
mod history;
mod position;
mod searcher;

pub use adviser::Told;
pub use board::{AnyBoard, Controls, Marks, Moment};
pub use board_game::{AnyBoardGame, Examiner, FoundPuzzle, Insight, LabelledMove};
pub use families::{BoardFamily, OtherFamily, WordFamily};
pub use game::{Analyst, AnyGame, Selfplay};
pub use game_history::GameHistory;
pub use history::{Playable, PlayedMove};
pub use position::AnyPosition;
pub use searcher::{AnySearcher, LineEnd};
