//! The thread that writes, so that no key press waits for the disk.

use std::{
    mem,
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard},
};

use cardroom_cards::Escaped;
use rustc_hash::FxHashSet;

use super::log::Log;
use crate::{background, files::write_new_results, play::GameResult};

/// What a write does to its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It changes part of the file.
    Amends,
    /// It makes any earlier write of this sort needless.
    Replaces,
    /// It takes away what may be all there is to show for a result, so it is left undone while
    /// results cannot be logged.
    Retires,
}

struct Write {
    file: PathBuf,
    effect: Effect,
    work: Box<dyn FnMut() -> anyhow::Result<()> + Send>,
}

enum Job {
    Write(Write),
    /// Results, which may need the disk to be made whole.
    Log(Box<dyn FnOnce() -> Vec<GameResult> + Send>),
    /// Work that is done once, and has no bearing on whether games are being saved.
    Other(Box<dyn FnOnce() + Send>),
}

/// What could not be written. It is tried again ahead of the next jobs.
#[derive(Default)]
struct Unwritten {
    results: Vec<GameResult>,
    writes: Vec<Write>,
}

#[derive(Default)]
struct State {
    waiting: Vec<Job>,
    /// Whether the thread is running. It ends when it has nothing to do.
    is_busy: bool,
    unwritten: Unwritten,
    is_failing: bool,
    notices: Vec<String>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl State {
    /// A notice may quote a path, and the same file may be met more than once.
    fn add_notice(&mut self, notice: &str) {
        let notice = Escaped(notice).to_string();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
        if let Some(wake) = &self.wake {
            wake();
        }
    }

    /// The player is told once, when saving starts to fail.
    fn take_outcome(&mut self, outcome: anyhow::Result<()>) {
        match (mem::replace(&mut self.is_failing, outcome.is_err()), outcome) {
            (false, Err(error)) => {
                self.add_notice(&format!("Not saving: {error:#}. You can still play."));
            }
            (true, Ok(())) => {
                if let Some(wake) = &self.wake {
                    wake();
                }
            }
            _ => {}
        }
    }
}

/// Clones share one thread.
#[derive(Clone)]
pub struct Writer {
    log: Log,
    state: Arc<Mutex<State>>,
    went_idle: Arc<Condvar>,
}

impl Writer {
    pub fn new(log: Log) -> Self {
        Self { log, state: Arc::default(), went_idle: Arc::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        background::lock(&self.state)
    }

    /// If it fails it is tried again, and later writes to its file wait behind it.
    pub fn write(
        &self,
        file: PathBuf,
        effect: Effect,
        work: impl FnMut() -> anyhow::Result<()> + Send + 'static,
    ) {
        self.add(Job::Write(Write { file, effect, work: Box::new(work) }));
    }

    /// The results are worked out once, when all that was asked for before them has been tried.
    pub fn log(&self, results: impl FnOnce() -> Vec<GameResult> + Send + 'static) {
        self.add(Job::Log(Box::new(results)));
    }

    /// Does something once, in its turn among the writes.
    pub fn in_turn(&self, work: impl FnOnce() + Send + 'static) {
        self.add(Job::Other(Box::new(work)));
    }

    fn add(&self, job: Job) {
        let mut state = self.state();
        state.waiting.push(job);
        if !mem::replace(&mut state.is_busy, true) {
            drop(state);
            let writer = self.clone();
            background::spawn(Box::new(move || writer.work()));
        }
    }

    fn work(&self) {
        let mut state = self.state();
        while !state.waiting.is_empty() {
            let jobs = mem::take(&mut state.waiting);
            let mut unwritten = mem::take(&mut state.unwritten);
            drop(state);
            let outcome = self.carry_out(jobs, &mut unwritten);
            state = self.state();
            state.unwritten = unwritten;
            state.take_outcome(outcome);
        }
        state.is_busy = false;
        self.went_idle.notify_all();
    }

    /// Gives the first failure.
    fn carry_out(&self, jobs: Vec<Job>, unwritten: &mut Unwritten) -> anyhow::Result<()> {
        let mut outcome = self.log_all(&mut unwritten.results);
        let retries = mem::take(&mut unwritten.writes).into_iter().map(Job::Write);
        let mut failing_files = FxHashSet::default();
        for job in without_needless_writes(retries.chain(jobs)) {
            match job {
                Job::Other(work) => work(),
                Job::Log(results) => {
                    let is_log_failing = !unwritten.results.is_empty();
                    unwritten.results.extend(results());
                    if !is_log_failing {
                        outcome = outcome.and(self.log_all(&mut unwritten.results));
                    }
                }
                Job::Write(Write { effect: Effect::Retires, .. })
                    if !unwritten.results.is_empty() => {}
                Job::Write(write) if failing_files.contains(&write.file) => {
                    unwritten.writes.push(write);
                }
                Job::Write(mut write) => {
                    if let Err(error) = (write.work)() {
                        outcome = outcome.and(Err(error));
                        failing_files.insert(write.file.clone());
                        unwritten.writes.push(write);
                    }
                }
            }
        }
        outcome
    }

    fn log_all(&self, results: &mut Vec<GameResult>) -> anyhow::Result<()> {
        if !results.is_empty() {
            self.log.append(|last_lines| write_new_results(results, last_lines))?;
            results.clear();
        }
        Ok(())
    }

    /// Waits for all that was asked for, after another try at whatever has failed.
    pub fn flush(&self) {
        if self.is_failing() {
            self.in_turn(|| ());
        }
        drop(self.went_idle.wait_while(self.state(), |state| state.is_busy));
    }

    pub fn on_news(&self, wake: Box<dyn Fn() + Send>) {
        self.state().wake = Some(wake);
    }

    pub fn is_failing(&self) -> bool {
        self.state().is_failing
    }

    pub fn note(&self, notice: &str) {
        self.state().add_notice(notice);
    }

    pub fn take_notices(&self) -> Vec<String> {
        mem::take(&mut self.state().notices)
    }
}

/// A burst of moves is written once.
fn without_needless_writes(jobs: impl DoubleEndedIterator<Item = Job>) -> Vec<Job> {
    let mut replaced_later = FxHashSet::default();
    let is_needed = |job: &Job| match job {
        Job::Write(Write { file, effect: Effect::Replaces, .. }) => {
            replaced_later.insert(file.clone())
        }
        _ => true,
    };
    let mut needed = Vec::from_iter(jobs.rev().filter(is_needed));
    needed.reverse();
    needed
}
