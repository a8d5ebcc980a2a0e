//! What outlives a session: saves, records and past games. `docs/storage.md` has the formats.
//!
//! Storage holds plain data, and knows no rule of any game, puzzle or daily round.

mod archive;
mod calendar;
mod choices;
mod counting;
mod course;
mod dealt;
mod filing;
mod folder;
mod format_1;
mod notice;
mod players;
mod records;
mod records_file;
mod root;
mod saves;
mod store;

pub use calendar::{Calendar, Round};
pub use choices::{ChangedChoice, Choice, Choices};
pub use course::{Course, PuzzleId, ThemeTally};
pub use filing::{Filing, GameToKeep, RecordsEntry};
pub use notice::Notice;
pub use players::{Players, Profile};
pub use records::{Counts, HighScore, Played, Records};
pub use root::{Root, data_folder};
pub use saves::{Check, Save};
pub use store::{Kept, Storage};
