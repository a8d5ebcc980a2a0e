//! A process together with all that it starts, so that nothing of a bot outlives the arcade.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub use system::{scratch_folder, while_paused, without_waiting};

/// Dropping a group kills its processes.
pub struct Group {
    pub leader: Box<dyn ChildWrapper>,
    _watch: system::Watch,
}

impl Group {
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        system::set_apart(&mut command);
        let mut leader = command.spawn()?;
        match system::Watch::start(leader.as_mut()) {
            Ok(watch) => Ok(Self { leader, _watch: watch }),
            Err(error) => {
                _ = leader.kill();
                Err(error)
            }
        }
    }

    /// How the first process ended, if it has. Others that it started may still be running.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        system::leader_status(self.leader.as_mut())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        _ = self.leader.kill();
        // Killing fails if the whole group has ended already, and the leader is then still to be reaped.
        _ = self.leader.try_wait();
    }
}

#[cfg(unix)]
mod system {
    use std::collections::BTreeSet;
    use std::ffi::OsStr;
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    use nix::fcntl::{FcntlArg, OFlag, fcntl};
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;
    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession, ResetSigmask};
    use tempfile::TempDir;

    /// The groups that are running.
    static GROUPS: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());

    /// The folder that holds every scratch folder, and the watchdog that removes it.
    static SCRATCH: Mutex<Option<(TempDir, Child)>> = Mutex::new(None);

    fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
        mutex.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// In a session of its own, a bot has no terminal, so it can neither take the player's keys nor be
    /// stopped for trying. The signals that the arcade blocks are unblocked for it.
    pub fn set_apart(command: &mut CommandWrap) {
        command.wrap(ProcessSession).wrap(ResetSigmask);
    }

    pub fn leader_status(leader: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        leader.try_wait()
    }

    /// A bot that does not read its requests must not hold up the arcade.
    pub fn without_waiting(stdin: ChildStdin) -> io::Result<Box<dyn Write + Send>> {
        fcntl(&stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        Ok(Box::new(stdin))
    }

    /// Starts a shell that runs `script` when its own input ends. That happens however the arcade
    /// ends, even by `kill -9`. The script knows `argument` as `$0`.
    fn watchdog(script: &str, argument: impl AsRef<OsStr>) -> io::Result<Child> {
        Command::new("/bin/sh")
            .args(["-c", &format!("read line; {script}")])
            .arg(argument)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    }

    /// While this lives, a group pauses and ends with the arcade.
    pub struct Watch {
        group: Pid,
        watchdog: Child,
    }

    impl Watch {
        pub fn start(leader: &mut dyn ChildWrapper) -> io::Result<Self> {
            let group = Pid::from_raw(leader.id() as i32);
            let watchdog = watchdog("kill -s KILL -- \"-$0\"", group.to_string())?;
            locked(&GROUPS).insert(group);
            Ok(Self { group, watchdog })
        }
    }

    impl Drop for Watch {
        fn drop(&mut self) {
            locked(&GROUPS).remove(&self.group);
            _ = self.watchdog.kill();
            _ = self.watchdog.wait();
        }
    }

    /// Keeps every bot paused for as long as `wait` takes.
    pub fn while_paused(wait: impl FnOnce()) {
        let groups = locked(&GROUPS);
        for &group in groups.iter() {
            _ = killpg(group, Signal::SIGSTOP);
        }
        wait();
        for &group in groups.iter() {
            _ = killpg(group, Signal::SIGCONT);
        }
    }

    /// A new folder, which is removed when it is dropped, or when the arcade is killed.
    pub fn scratch_folder() -> io::Result<TempDir> {
        let mut scratch = locked(&SCRATCH);
        if let Some((parent, _)) = &*scratch {
            return TempDir::new_in(parent);
        }
        let parent = TempDir::with_prefix("parlour-")?;
        let watchdog = watchdog("rm -rf -- \"$0\"", parent.path())?;
        let (parent, _) = scratch.insert((parent, watchdog));
        TempDir::new_in(parent)
    }
}

#[cfg(windows)]
mod system {
    use std::io::{self, ErrorKind, Write};
    use std::process::{ChildStdin, ExitStatus};
    use std::sync::mpsc::{Sender, channel};
    use std::thread;

    use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
    use tempfile::TempDir;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// Without the arcade's console, a bot can neither take the player's keys nor be ended by their
    /// Ctrl-C. Windows kills every process of its job when the arcade ends, however that happens.
    pub fn set_apart(command: &mut CommandWrap) {
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject).wrap(KillOnDrop);
    }

    /// The two wrappers are passed by, since the job would wait for the bot's children too.
    pub fn leader_status(leader: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        leader.inner_mut().inner_mut().try_wait()
    }

    /// A bot that does not read its requests must not hold up the arcade, so a thread waits for it.
    pub fn without_waiting(mut stdin: ChildStdin) -> io::Result<Box<dyn Write + Send>> {
        let (sender, requests) = channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || requests.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
        Ok(Box::new(Requests(sender)))
    }

    struct Requests(Sender<Vec<u8>>);

    impl Write for Requests {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if !bytes.is_empty() {
                self.0.send(bytes.to_vec()).map_err(|_| ErrorKind::BrokenPipe)?;
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// The job needs no watching, and Windows has no Ctrl-Z.
    pub struct Watch;

    impl Watch {
        pub fn start(_: &mut dyn ChildWrapper) -> io::Result<Self> {
            Ok(Self)
        }
    }

    pub fn while_paused(wait: impl FnOnce()) {
        wait();
    }

    pub fn scratch_folder() -> io::Result<TempDir> {
        TempDir::with_prefix("parlour-")
    }
}
