//! A thread that asks tmux who is looking. tmux tells a pane nothing when a terminal attaches, and
//! each question costs a process and two lines of its log, so it is asked only on a sign of change.

mod answer;
mod clues;
mod losses;

use std::{
    env, io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};

use answer::Answer;
use clues::Clues;
use losses::{Finding, LEAST_PICTURE, Losses};

use crate::tui::{capabilities::Reply, event::Event};

/// How often the clues are looked at, and how soon a change is followed up.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// The longest between questions while the pane is known to be out of view, and to lack pictures.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A player who has been idle this long may have been elsewhere in tmux.
const ABSENCE: Duration = Duration::from_secs(5);

/// The thread ends when this is dropped.
pub struct Watcher {
    /// Each asks for a question, and says whether pictures are wanted.
    requests: Sender<bool>,
    wants_pictures: bool,
    last_input: Instant,
}

impl Watcher {
    /// Waits so long for the first answer. Outside tmux there is nothing to watch.
    pub fn start(
        events: SyncSender<Event>,
        bytes_sent: impl Fn() -> u64 + Send + 'static,
        timeout: Duration,
    ) -> io::Result<Option<Self>> {
        let Ok(pane) = env::var("TMUX_PANE") else { return Ok(None) };
        let (request, requests) = mpsc::channel();
        let (tell, answers) = mpsc::sync_channel(1);
        let mut watch = Watch {
            pane,
            events,
            requests,
            bytes_sent: Box::new(bytes_sent),
            losses: Losses::default(),
            clues: Clues::default(),
            wants_pictures: true,
            shows_pictures: false,
            bytes_seen: 0,
            has_new_pictures: false,
            wait_out_of_view: POLL_INTERVAL,
        };
        thread::Builder::new().spawn(move || {
            loop {
                let follow_up = watch.ask();
                let _ = tell.try_send(());
                if !watch.wait(follow_up) {
                    break;
                }
            }
        })?;
        let _ = answers.recv_timeout(timeout);
        Ok(Some(Self { requests: request, wants_pictures: true, last_input: Instant::now() }))
    }

    pub fn ask_now(&self) {
        let _ = self.requests.send(self.wants_pictures);
    }

    pub fn notice_input(&mut self) {
        let last = std::mem::replace(&mut self.last_input, Instant::now());
        if self.wants_pictures && last.elapsed() >= ABSENCE {
            self.ask_now();
        }
    }

    /// No terminal is news while the settings rule pictures out.
    pub fn want_pictures(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wants_pictures, wanted) != wanted {
            self.ask_now();
        }
    }
}

/// What the thread keeps.
struct Watch {
    pane: String,
    events: SyncSender<Event>,
    requests: Receiver<bool>,
    bytes_sent: Box<dyn Fn() -> u64 + Send>,
    losses: Losses,
    /// As they were at the last question.
    clues: Clues,
    wants_pictures: bool,
    /// Whether tmux's terminals can, by its last answer.
    shows_pictures: bool,
    /// All that had been sent at the last poll.
    bytes_seen: u64,
    /// Whether some were sent since the last question, which tmux may have dropped.
    has_new_pictures: bool,
    wait_out_of_view: Duration,
}

impl Watch {
    /// Passes on any news, and says when to ask again even if nothing seems to change.
    fn ask(&mut self) -> Option<Duration> {
        self.clues = Clues::now();
        let answer = Answer::ask(&self.pane)?;
        self.shows_pictures = answer.tmux.protocol().is_ok();
        let is_out_of_view = self.shows_pictures && answer.viewers.is_empty();
        let finding = self.losses.take(&answer, (self.bytes_sent)());
        let _ = match finding {
            Finding::Changed => self.events.send(Event::Reply(Reply::Tmux(answer.tmux))),
            Finding::Lost => self.events.send(Event::PicturesLost),
            Finding::Whole => Ok(()),
        };
        // A terminal that has just attached may not have given its name, nor a picture arrived yet.
        if std::mem::take(&mut self.has_new_pictures) || finding == Finding::Changed {
            self.wait_out_of_view = POLL_INTERVAL;
            return Some(POLL_INTERVAL);
        }
        self.wait_out_of_view = (2 * self.wait_out_of_view).min(LONGEST_WAIT);
        is_out_of_view.then_some(self.wait_out_of_view)
    }

    /// Waits until there is a reason to ask, and says whether to go on.
    fn wait(&mut self, follow_up: Option<Duration>) -> bool {
        let due = follow_up.map(|wait| Instant::now() + wait);
        loop {
            let request = self.requests.recv_timeout(if self.wants_pictures {
                POLL_INTERVAL
            } else {
                Duration::MAX
            });
            let bytes_before = std::mem::replace(&mut self.bytes_seen, (self.bytes_sent)());
            self.has_new_pictures =
                self.shows_pictures && self.bytes_seen - bytes_before >= LEAST_PICTURE;
            match request {
                Ok(wanted) => {
                    self.wants_pictures = self.requests.try_iter().last().unwrap_or(wanted);
                    return true;
                }
                Err(RecvTimeoutError::Disconnected) => return false,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let is_due = due.is_some_and(|due| due <= Instant::now());
            if is_due || self.has_new_pictures || self.clues != Clues::now() {
                return true;
            }
        }
    }
}
