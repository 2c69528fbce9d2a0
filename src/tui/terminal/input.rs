//! The thread that reads the terminal, so that the main loop sleeps on one channel.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    time::Duration,
};

use super::system::{self, StopHandle};
use crate::tui::{capabilities::Reply, event::Event};

pub struct Input {
    /// The thread ends when this is dropped.
    stop_handle: Option<StopHandle>,
    /// A message for each set of questions that the terminal has answered.
    answers: Receiver<()>,
    answered: usize,
}

impl Input {
    pub fn start(events: SyncSender<Event>) -> io::Result<Self> {
        let (tell, answers) = mpsc::channel();
        let stop_handle = system::start_reading(Inbox { events, answers: tell })?;
        Ok(Self { stop_handle: Some(stop_handle), answers, answered: 0 })
    }

    /// How many sets of questions have been answered, after a wait for as many as are wanted.
    pub fn answers(&mut self, wanted: usize, timeout: Duration) -> usize {
        self.answered += self.answers.try_iter().count();
        while self.answered < wanted && self.answers.recv_timeout(timeout).is_ok() {
            self.answered += 1;
        }
        self.answered
    }

    /// From here on, input is for the shell.
    pub fn stop(&mut self) {
        self.stop_handle = None;
    }
}

/// Where the thread puts what it has read.
pub struct Inbox {
    events: SyncSender<Event>,
    answers: Sender<()>,
}

impl Inbox {
    pub fn put(&self, event: Event) {
        let ends_answers = matches!(event, Event::Reply(Reply::Attributes { .. }));
        let _ = self.events.send(event);
        if ends_answers {
            let _ = self.answers.send(());
        }
    }
}
