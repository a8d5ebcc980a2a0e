//! The word lists of a session: reading the one that a game is to use, and removing a kept one.

use std::path::{Path, PathBuf};

use super::Session;
use crate::error::{Result, bail};
use crate::play::{GameKind, Variant};
use crate::prose::{list, quoted};
use crate::stop::Stop;
use crate::words::{KeptList, Library, WORDS};

impl Session {
    pub fn library(&self) -> Library {
        Library::in_data_folder(self.data_folder.clone())
    }

    /// Reads any word list that a variant names into it, and notes if the game does not suit that list.
    pub fn read_list(&mut self, kind: &GameKind, variant: &mut Variant, stop: &Stop) -> Result<()> {
        kind.game.read_list(variant, &mut self.lists, stop)?;
        if let Some(words) = variant.own_words()
            && let Err(objection) = kind.game.suits(words)
        {
            let better =
                list(self.catalog.games_for(words).iter().map(|other| other.info.title), "or");
            variant.objection = Some(format!("{objection} Try {better}."));
        }
        Ok(())
    }

    /// Returns where the list's file has gone. One that the config names stays, since the arcade would
    /// not start without it.
    pub fn remove_list(&self, kept: &KeptList) -> Result<PathBuf> {
        for kind in self.catalog.iter() {
            if Path::new(&self.config.in_file(kind.info).text(&WORDS)) == kept.path {
                let remedy =
                    format!("change the word list of {} in the settings first", kind.info.title);
                bail!("the config names {}; {remedy}", quoted(&kept.name));
            }
        }
        self.library().remove(kept)
    }
}
