//! The thread that writes to the terminal. A slow or stalled one costs frames, never keys or saves.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
};

use crossterm::clipboard::CopyToClipboard;

use super::display::{Display, end_cut_frame};
use crate::{
    background::lock,
    tui::{ansi::ansi, event::Event, widgets::Scene},
};

enum Job {
    Send(String),
    /// Paint the scene that is waiting.
    Paint,
    ResendPictures,
    /// The commands that give the terminal back, and whom to tell once they are written.
    Leave(String, Sender<()>),
}

#[derive(Default)]
struct Shared {
    /// Only the newest is worth painting.
    waiting: Mutex<Option<Scene>>,
    /// What the terminal shows is no longer known. As a job, this could be overtaken by the scene
    /// that it is meant for.
    is_forgotten: AtomicBool,
    is_cut_off: AtomicBool,
    bytes_sent: AtomicU64,
}

impl Shared {
    fn replace_scene(&self, scene: Option<Scene>) -> Option<Scene> {
        std::mem::replace(&mut lock(&self.waiting), scene)
    }
}

pub struct Output {
    jobs: Sender<Job>,
    shared: Arc<Shared>,
}

impl Output {
    /// A terminal that can no longer be written to ends the program.
    pub fn start(events: SyncSender<Event>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let shared = Arc::<Shared>::default();
        let for_the_thread = shared.clone();
        thread::Builder::new().spawn(move || {
            if run_jobs(queue, &for_the_thread, io::stdout()).is_err() {
                let _ = events.send(Event::Quit);
            }
        })?;
        Ok(Self { jobs, shared })
    }

    fn job(&self, job: Job) {
        // If the thread has ended, it has said so.
        let _ = self.jobs.send(job);
    }

    pub(super) fn send(&self, text: impl Into<String>) {
        self.job(Job::Send(text.into()));
    }

    /// Asks the terminal to put text on the clipboard, by OSC 52.
    pub fn copy(&self, text: &str) {
        self.send(ansi(CopyToClipboard::to_clipboard_from(text)));
    }

    pub fn show(&self, scene: Scene) {
        if self.shared.replace_scene(Some(scene)).is_none() {
            self.job(Job::Paint);
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget_screen(&self) {
        self.shared.replace_scene(None);
        self.shared.is_forgotten.store(true, Ordering::Relaxed);
    }

    /// A way for another thread to count all that has been written, or is being.
    pub(super) fn counter(&self) -> impl Fn() -> u64 + Send + use<> {
        let shared = self.shared.clone();
        move || shared.bytes_sent.load(Ordering::Relaxed)
    }

    pub fn resend_pictures(&self) {
        self.job(Job::ResendPictures);
    }

    /// The answer comes once they are written.
    pub(super) fn leave(&self, commands: String) -> Receiver<()> {
        let (tell, written) = mpsc::channel();
        self.shared.replace_scene(None);
        self.job(Job::Leave(commands, tell));
        written
    }

    /// The same for a stalled terminal: drops what is still to be written, and has the system
    /// `discard` what it holds. That may cut a frame short even after the thread has ended it.
    pub(super) fn cut_off_and_leave(&self, discard: impl FnOnce(), commands: &str) -> Receiver<()> {
        self.shared.is_cut_off.store(true, Ordering::Relaxed);
        discard();
        self.leave(end_cut_frame() + commands)
    }
}

fn run_jobs(
    jobs: impl IntoIterator<Item = Job>,
    shared: &Shared,
    mut terminal: impl Write,
) -> io::Result<()> {
    let mut display = Display::default();
    let mut write = |text: &str| {
        shared.bytes_sent.fetch_add(text.len() as u64, Ordering::Relaxed);
        for part in text.as_bytes().chunks(4096) {
            if shared.is_cut_off.load(Ordering::Relaxed) {
                break;
            }
            terminal.write_all(part)?;
        }
        terminal.flush()
    };
    for job in jobs {
        match job {
            Job::Send(text) => write(&text)?,
            Job::Paint => {
                if let Some(scene) = shared.replace_scene(None) {
                    if shared.is_forgotten.swap(false, Ordering::Relaxed) {
                        display.forget();
                    }
                    write(&display.show(scene))?;
                    write(&display.preload())?;
                }
            }
            Job::ResendPictures => write(&display.resend())?,
            Job::Leave(commands, tell) => {
                if shared.is_cut_off.swap(false, Ordering::Relaxed) {
                    write(&end_cut_frame())?;
                }
                write(&(display.close() + &commands))?;
                let _ = tell.send(());
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::{
        settings::Settings,
        tui::{Capabilities, theme::Theme},
    };

    #[test]
    fn a_redraw_is_not_lost_behind_a_frame_that_is_still_to_be_painted() {
        let theme = Theme::new(&Settings::default(), &Capabilities::detect());
        let scene = || Scene::new(Size::new(80, 24), &theme);
        let (jobs, queue) = mpsc::channel();
        let output = Output { jobs, shared: Arc::default() };
        output.show(scene());
        // The thread gets to the rest only when a key and Ctrl-L have both come.
        let later = std::iter::once_with(|| {
            output.show(scene());
            output.forget_screen();
            output.show(scene());
            queue.try_iter()
        });
        let mut written = Vec::new();
        let jobs = queue.try_iter().take(1).chain(later.flatten());
        run_jobs(jobs, &output.shared, &mut written).unwrap();
        assert_eq!(String::from_utf8(written).unwrap().matches("\x1b[2J").count(), 2);
    }

    #[test]
    fn a_cut_frame_is_ended_though_the_thread_ran_just_before_the_discard() {
        let (jobs, queue) = mpsc::channel();
        let output = Output { jobs, shared: Arc::default() };
        output.leave("first".to_owned());
        let discard = || run_jobs(queue.try_iter(), &output.shared, io::sink()).unwrap();
        output.cut_off_and_leave(discard, "last");
        let mut written = Vec::new();
        run_jobs(queue.try_iter(), &output.shared, &mut written).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), end_cut_frame() + "last");
    }
}
