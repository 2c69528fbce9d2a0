//! A thread that keeps asking tmux who is looking. It tells a pane nothing when a terminal attaches.

mod answer;
mod losses;

use std::{
    env, io,
    sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::Duration,
};

use answer::Answer;
use losses::{Finding, Losses};

use crate::tui::{
    abilities::{NoPictures, Reply},
    event::Event,
};

/// A terminal that attaches has none of the pictures, and waits for the next question.
const OFTEN: Duration = Duration::from_millis(500);
/// Characters show in any terminal, so a change can wait.
const SELDOM: Duration = Duration::from_secs(5);

/// The thread ends when this is dropped.
pub struct Watcher {
    /// Each brings the next question forward, and says whether pictures are wanted.
    pokes: Sender<bool>,
    wants_pictures: bool,
}

impl Watcher {
    /// Waits so long for the first answer. Outside tmux there is nothing to watch.
    pub fn start(
        events: SyncSender<Event>,
        bytes_sent: impl Fn() -> u64 + Send + 'static,
        patience: Duration,
    ) -> io::Result<Option<Self>> {
        let Ok(pane) = env::var("TMUX_PANE") else { return Ok(None) };
        let (poke, pokes) = mpsc::channel();
        let (tell, answers) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut losses = Losses::default();
            let mut wants_pictures = true;
            loop {
                let pause = match Answer::ask(&pane) {
                    Some(answer) => report(losses.take(&answer, bytes_sent()), answer, &events),
                    None => SELDOM,
                };
                let _ = tell.try_send(());
                match pokes.recv_timeout(if wants_pictures { pause } else { SELDOM }) {
                    Ok(wanted) => wants_pictures = pokes.try_iter().last().unwrap_or(wanted),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        })?;
        let _ = answers.recv_timeout(patience);
        Ok(Some(Self { pokes: poke, wants_pictures: true }))
    }

    pub fn ask_now(&self) {
        let _ = self.pokes.send(self.wants_pictures);
    }

    /// There is no hurry to hear of a terminal while the settings rule pictures out.
    pub fn want_pictures(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wants_pictures, wanted) != wanted {
            self.ask_now();
        }
    }
}

/// Passes on any news, and gives the pause before the next question.
fn report(finding: Finding, answer: Answer, events: &SyncSender<Event>) -> Duration {
    let is_urgent = matches!(answer.tmux.protocol(), Ok(_) | Err(NoPictures::Detached));
    let _ = match finding {
        Finding::Changed => events.send(Event::Reply(Reply::Tmux(answer.tmux))),
        Finding::Lost => events.send(Event::PicturesLost),
        Finding::Whole => Ok(()),
    };
    // A terminal that has just attached may not have given its name yet.
    if is_urgent || finding == Finding::Changed { OFTEN } else { SELDOM }
}
