//! Runs several programs side by side, without letting them crowd one another out.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::mpsc::channel;
use std::sync::{Mutex, RwLock};
use std::thread::{self, JoinHandle};

use crate::error::Result;

/// A function that is told how much of some work is done, and how much there is in all.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// The computer's cores, as the jobs share them.
#[derive(Default)]
pub struct Cores {
    lock: RwLock<()>,
    is_shared: bool,
}

impl Cores {
    /// Whether there are other jobs, which can slow this one down.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.lock.read();
        work()
    }

    /// Does some work while every other job waits.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.lock.write();
        work()
    }
}

/// Work that goes on while the thread that started it shows its progress.
pub struct Background(JoinHandle<()>);

impl Background {
    pub fn start(work: impl FnOnce() + Send + 'static) -> Result<Self> {
        Ok(Self(thread::Builder::new().spawn(work)?))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) {
        if let Err(panic) = self.0.join() {
            std::panic::resume_unwind(panic);
        }
    }
}

/// How many jobs run at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jobs(pub NonZero<usize>);

impl Jobs {
    pub fn one_for_each_core() -> Self {
        Self(thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN))
    }

    /// Has `work` do each task, and gives the results to `take` in the order of the tasks. Each job
    /// keeps a `Memory` of its own from one task to the next. The first error ends the run.
    pub fn run<Task: Send, Memory: Default, Done: Send>(
        self,
        tasks: Vec<Task>,
        work: impl Fn(Task, &mut Memory, &Cores) -> Result<Done> + Sync,
        mut take: impl FnMut(Done) -> Result<()>,
    ) -> Result<()> {
        let jobs = self.0.get().min(tasks.len());
        let cores = Cores { lock: RwLock::default(), is_shared: jobs > 1 };
        let queue = Mutex::new(tasks.into_iter().enumerate());
        let next_task = || queue.lock().ok()?.next();
        thread::scope(|scope| {
            let (sender, results) = channel();
            for _ in 0..jobs {
                let sender = sender.clone();
                let (work, cores) = (&work, &cores);
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut memory = Memory::default();
                    while let Some((index, task)) = next_task() {
                        if sender.send((index, work(task, &mut memory, cores))).is_err() {
                            return;
                        }
                    }
                })?;
            }
            drop(sender);

            let mut early_results = BTreeMap::new();
            let mut next_index = 0;
            for (index, result) in results {
                early_results.insert(index, result);
                while let Some(result) = early_results.remove(&next_index) {
                    take(result?)?;
                    next_index += 1;
                }
            }
            Ok(())
        })
    }
}
