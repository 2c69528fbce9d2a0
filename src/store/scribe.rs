//! The thread that writes, so that no key press waits for the disk.

use std::{
    io,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use cardroom_cards::Escaped;

use super::log::Log;
use crate::{
    play::{GameResult, SaveName},
    task::in_background,
};

type Write = Box<dyn FnOnce() -> io::Result<()> + Send>;
type Bell = Box<dyn Fn() + Send>;

pub enum Job {
    /// Writes a save. A later one of the same name makes it needless.
    Save(SaveName, Write),
    Write(Write),
    /// A write that is left undone if a result cannot be logged.
    OnceLogged(Write),
    /// Works out a result, which may take a search, and logs it.
    Log(Box<dyn FnOnce() -> GameResult + Send>),
}

#[derive(Default)]
struct Desk {
    waiting: Vec<Job>,
    /// Whether the thread is running. It ends when it has nothing to do.
    is_busy: bool,
    /// Results that could not be logged, to be tried again with the next job.
    unlogged: Vec<GameResult>,
    is_failing: bool,
    notices: Vec<String>,
    bell: Option<Bell>,
}

impl Desk {
    /// A notice may quote a path, and the same file may be met more than once.
    fn add_notice(&mut self, notice: &str) {
        let notice = Escaped(notice).to_string();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

#[derive(Clone)]
pub struct Scribe {
    log: Log,
    desk: Arc<(Mutex<Desk>, Condvar)>,
}

impl Scribe {
    pub fn new(log: Log) -> Self {
        Self { log, desk: Arc::default() }
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, job: Job) {
        let mut desk = self.desk();
        if let Job::Save(name, _) = job {
            desk.waiting.retain(|job| !matches!(job, Job::Save(earlier, _) if *earlier == name));
        }
        desk.waiting.push(job);
        if !std::mem::replace(&mut desk.is_busy, true) {
            drop(desk);
            let scribe = self.clone();
            in_background(move || scribe.work());
        }
    }

    fn work(&self) {
        let mut desk = self.desk();
        while !desk.waiting.is_empty() {
            let (jobs, mut unlogged) =
                (std::mem::take(&mut desk.waiting), std::mem::take(&mut desk.unlogged));
            drop(desk);
            let failure = self.carry_out(jobs, &mut unlogged);
            desk = self.desk();
            desk.unlogged = unlogged;
            let was_failing = std::mem::replace(&mut desk.is_failing, failure.is_some());
            if desk.is_failing != was_failing {
                if let Some(error) = failure {
                    desk.add_notice(&format!("Not saving: {error:#}. You can still play."));
                }
                desk.bell.iter().for_each(|ring| ring());
            }
        }
        desk.is_busy = false;
        self.desk.1.notify_all();
    }

    /// Results go first: a win that is logged but not saved is won again, and still counts once.
    fn carry_out(&self, jobs: Vec<Job>, unlogged: &mut Vec<GameResult>) -> Option<anyhow::Error> {
        let mut writes = Vec::new();
        for job in jobs {
            match job {
                Job::Log(result) => unlogged.push(result()),
                Job::Save(_, write) | Job::Write(write) => writes.push((write, false)),
                Job::OnceLogged(write) => writes.push((write, true)),
            }
        }
        let logged = if unlogged.is_empty() {
            Ok(())
        } else {
            self.log.append(unlogged).map(|()| unlogged.clear())
        };
        writes.retain(|&(_, needs_log)| !needs_log || logged.is_ok());
        writes
            .into_iter()
            .fold(logged, |earlier, (write, _)| earlier.and(write().map_err(Into::into)))
            .err()
    }

    pub fn flush(&self) {
        drop(self.desk.1.wait_while(self.desk(), |desk| desk.is_busy));
    }

    pub fn set_bell(&self, bell: Bell) {
        self.desk().bell = Some(bell);
    }

    pub fn is_failing(&self) -> bool {
        self.desk().is_failing
    }

    pub fn note(&self, notice: &str) {
        self.desk().add_notice(notice);
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.desk().notices)
    }
}
