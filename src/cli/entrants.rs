//! What `grade` and `tournament` have in common: who takes part, and how many run at once.

use std::fs;
use std::path::Path;

use super::arguments::ClassFlags;
use super::console::warn;
use super::contestants::contestant;
use super::invocation::Invocation;
use crate::arena::{Contestant, Jobs, tell_apart};
use crate::bot::{Bot, BotOptions, read_class, with_patterns_expanded};
use crate::error::{Result, bail};
use crate::game::Player;
use crate::play::Variant;
use crate::prose::count;

pub struct Entrant {
    /// The bot as the command line gave it, or the student's name.
    pub label: String,
    pub contestant: Contestant,
}

/// Those that the command line names, and then the class's students.
pub fn entrants(
    invocation: &Invocation,
    flags: &ClassFlags,
    variant: &Variant,
    bot_options: BotOptions,
) -> Result<Vec<Entrant>> {
    let mut labels = with_patterns_expanded(invocation.flags.bots())?;
    let mut contestants = Vec::new();
    for text in &labels {
        contestants.push(contestant(invocation, text, variant, bot_options)?);
    }
    if let Some(folder) = &flags.class {
        for student in read_class(folder)? {
            labels.push(student.name.clone());
            contestants.push(Player::Bot(Bot::of_student(student, bot_options)).into());
        }
    }
    tell_apart(&mut contestants);
    let entrants = labels.into_iter().zip(contestants);
    Ok(entrants.map(|(label, contestant)| Entrant { label, contestant }).collect())
}

/// More jobs than cores would slow every bot down, and so make some of them late.
pub fn jobs(flags: &ClassFlags) -> Jobs {
    let most = Jobs::one_for_each_core();
    let wanted = flags.jobs.map_or(most, Jobs);
    if wanted > most {
        let cores = count(most.0.get(), "core");
        warn(format!(
            "warning: --jobs is held to this computer's {cores}, so that no bot is slowed"
        ));
    }
    wanted.min(most)
}

/// Makes the folder that a flag names for output.
pub fn create_output_folder(
    flag: &str,
    path: &Path,
    flags: &ClassFlags,
    entrants: &[Entrant],
) -> Result<()> {
    refuse_output_among_work(flag, path, flags, entrants)?;
    if let Err(error) = fs::create_dir_all(path) {
        bail!("cannot make the folder {}: {error}. Give {flag} another.", path.display());
    }
    Ok(())
}

/// Among the entrants' own files, what is written could replace one of them, or be taken for one.
pub fn refuse_output_among_work(
    flag: &str,
    path: &Path,
    flags: &ClassFlags,
    entrants: &[Entrant],
) -> Result<()> {
    let nearest_existing =
        std::path::absolute(path)?.ancestors().find_map(|path| path.canonicalize().ok());
    let bots = entrants.iter().filter_map(|entrant| entrant.contestant.bot()?.path());
    for work in flags.class.iter().cloned().chain(bots) {
        if let (Some(existing), Ok(work_in_full)) = (&nearest_existing, work.canonicalize())
            && existing.starts_with(work_in_full)
        {
            bail!("{flag} is inside {}; use a folder outside it", work.display());
        }
    }
    Ok(())
}
