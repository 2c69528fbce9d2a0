//! The thread that writes, so that no key press waits for the disk.

use std::{
    io, mem,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use cardroom_cards::Escaped;

use super::log::Log;
use crate::{background, files::write_new_results, play::GameResult};

type Write = Box<dyn FnOnce() -> io::Result<()> + Send>;

pub enum Job {
    Write(Write),
    /// A write that is left undone if a result cannot be logged.
    OnceLogged(Write),
    /// A result, which may need the disk to be made whole.
    Log(Box<dyn FnMut() -> GameResult + Send>),
    /// Work that has no bearing on whether games are being saved.
    Other(Box<dyn FnOnce() + Send>),
}

#[derive(Default)]
struct State {
    waiting: Vec<Job>,
    /// Whether the thread is running. It ends when it has nothing to do.
    is_busy: bool,
    /// Results that could not be logged, to be tried again with the next job.
    unlogged: Vec<GameResult>,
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
        self.wake.iter().for_each(|wake| wake());
    }

    /// The player is told once, when saving starts to fail.
    fn take_outcome(&mut self, outcome: anyhow::Result<()>) {
        match (mem::replace(&mut self.is_failing, outcome.is_err()), outcome) {
            (false, Err(error)) => {
                self.add_notice(&format!("Not saving: {error:#}. You can still play."));
            }
            (true, Ok(())) => self.wake.iter().for_each(|wake| wake()),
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
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, write: impl FnOnce() -> io::Result<()> + Send + 'static) {
        self.add(Job::Write(Box::new(write)));
    }

    pub fn add(&self, job: Job) {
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
            let mut unlogged = mem::take(&mut state.unlogged);
            drop(state);
            let is_saving = jobs.iter().any(|job| !matches!(job, Job::Other(_)));
            let outcome = self.carry_out(jobs, &mut unlogged);
            state = self.state();
            state.unlogged = unlogged;
            if is_saving {
                state.take_outcome(outcome);
            }
        }
        state.is_busy = false;
        self.went_idle.notify_all();
    }

    /// Results go first: a win that is logged but not saved is won again, and still counts once.
    fn carry_out(&self, mut jobs: Vec<Job>, unlogged: &mut Vec<GameResult>) -> anyhow::Result<()> {
        for job in &mut jobs {
            if let Job::Log(result) = job {
                unlogged.push(result());
            }
        }
        let mut outcome = match &unlogged[..] {
            [] => Ok(()),
            results => self.log.append(|last_lines| write_new_results(results, last_lines)),
        };
        let is_logged = outcome.is_ok();
        if is_logged {
            unlogged.clear();
        }
        for job in jobs {
            let written = match job {
                Job::Write(write) => write(),
                Job::OnceLogged(write) if is_logged => write(),
                Job::OnceLogged(_) | Job::Log(_) => continue,
                Job::Other(work) => {
                    work();
                    continue;
                }
            };
            outcome = outcome.and(written.map_err(Into::into));
        }
        outcome
    }

    pub fn flush(&self) {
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
