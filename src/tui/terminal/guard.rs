//! Full-screen mode, and the way back from it.

use std::{
    io::{self, Write},
    panic, process,
    sync::{Once, mpsc::SyncSender},
    time::Duration,
};

use crossterm::{
    cursor,
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::layout::Size;

use super::{Output, display::emergency_close, input::Input, system, tmux::Watcher};
use crate::tui::{
    ansi::ansi,
    capabilities::ASK_ATTRIBUTES,
    event::{Event, Window},
};

/// A window can claim any size, and each cell costs memory.
const LARGEST_WINDOW: Size = Size::new(1000, 400);
const USUAL_WINDOW: Size = Size::new(80, 24);

/// A local terminal answers well within this, which saves drawing the first screen twice.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(40);
/// How long a terminal may take to read the commands that give it back, and to answer them.
const LEAVE_TIMEOUT: Duration = Duration::from_millis(700);
/// How long to take in stray reports from a terminal that is not asked when it has sent the last.
const STRAY_REPORTS_WAIT: Duration = Duration::from_millis(60);

/// Why the terminal is given back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    QuitKey,
    SuspendKey,
    /// A signal, or the terminal is gone.
    QuitSignal,
    StopSignal,
    /// The process was stopped without warning, and the shell may have reset any mode since.
    Interrupted,
}

fn enter_commands() -> String {
    [
        ansi(EnterAlternateScreen),
        ansi(cursor::Hide),
        ansi(EnableBracketedPaste),
        ansi(EnableFocusChange),
    ]
    .concat()
}

fn leave_commands() -> String {
    [
        ansi(DisableFocusChange),
        ansi(DisableBracketedPaste),
        ansi(ResetColor),
        ansi(LeaveAlternateScreen),
        ansi(cursor::Show),
    ]
    .concat()
}

/// Makes a panic on any thread give the terminal back before it is reported.
fn give_back_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let commands = [emergency_close(), ansi(DisableMouseCapture), leave_commands()].concat();
        // Keeping the lock stops any frame from being drawn over the report.
        let mut screen = io::stdout().lock();
        let _ = screen.write_all(commands.as_bytes());
        let _ = screen.flush();
        system::leave_raw_mode();
        report(panic);
        process::exit(101);
    }));
}

/// A serial line has no size.
pub fn window() -> Window {
    let (width, height) = terminal::size().unwrap_or_default();
    let within =
        |length: u16, usual, largest| if length == 0 { usual } else { length.min(largest) };
    let width = within(width, USUAL_WINDOW.width, LARGEST_WINDOW.width);
    let height = within(height, USUAL_WINDOW.height, LARGEST_WINDOW.height);
    let size = Size::new(width, height);
    Window { size, cell: system::cell_size() }
}

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct FullScreen<'a> {
    output: &'a Output,
    input: Input,
    tmux: Option<Watcher>,
    /// How many sets of questions it has been asked, each ending in one that every terminal answers.
    asked: usize,
    has_mouse: bool,
    /// Whether the player has just pressed a key, which shows that the terminal is not stalled.
    is_responsive: bool,
}

impl<'a> FullScreen<'a> {
    /// Its replies to the questions come as events.
    pub fn enter(
        output: &'a Output,
        questions: &str,
        events: &SyncSender<Event>,
    ) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(give_back_on_panic);
        system::enter_raw_mode()?;
        let input = Input::start(events.clone()).inspect_err(|_| system::leave_raw_mode())?;
        let mut terminal =
            Self { output, input, tmux: None, asked: 1, has_mouse: false, is_responsive: false };
        output.send(enter_commands());
        output.send(format!("{questions}{ASK_ATTRIBUTES}"));
        terminal.tmux = Watcher::start(events.clone(), output.counter(), ANSWER_TIMEOUT)?;
        terminal.input.answers(1, ANSWER_TIMEOUT);
        Ok(terminal)
    }

    /// Asks the second set of questions, once, and gives it a moment to answer.
    pub fn ask_further(&mut self, questions: &str) {
        if self.asked == 1 {
            self.asked = 2;
            self.output.send(format!("{questions}{ASK_ATTRIBUTES}"));
            self.input.answers(self.asked, ANSWER_TIMEOUT);
        }
    }

    /// Under tmux, what the player does may show that they have come back.
    pub fn notice(&mut self, event: &Event) {
        match (&mut self.tmux, event) {
            (Some(watcher), Event::FocusGained) => watcher.ask_now(),
            (Some(watcher), Event::Key(_) | Event::Mouse(_)) => watcher.notice_input(),
            _ => {}
        }
    }

    /// Asks again about what a resize may have changed.
    pub fn ask_again(&self, questions: &str) {
        self.output.send(questions);
        if let Some(watcher) = &self.tmux {
            watcher.ask_now();
        }
    }

    pub fn capture_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.has_mouse, wanted) != wanted {
            self.output.send(if wanted {
                ansi(EnableMouseCapture)
            } else {
                ansi(DisableMouseCapture)
            });
        }
    }

    pub fn want_pictures(&mut self, wanted: bool) {
        if let Some(watcher) = &mut self.tmux {
            watcher.want_pictures(wanted);
        }
    }

    pub fn give_back(mut self, exit: Exit) {
        self.is_responsive = matches!(exit, Exit::QuitKey | Exit::SuspendKey);
    }
}

impl Drop for FullScreen<'_> {
    /// Reports and replies that are still on their way would land in the shell. A terminal answers
    /// in order, so its answer to one more question comes after the last of them.
    fn drop(&mut self) {
        self.capture_mouse(false);
        let will_answer = self.is_responsive && self.input.answers(0, Duration::ZERO) > 0;
        let question = if will_answer { ASK_ATTRIBUTES } else { "" };
        if self.output.leave(leave_commands() + question).recv_timeout(LEAVE_TIMEOUT).is_err() {
            let commands = ansi(DisableMouseCapture) + &leave_commands();
            let written = self.output.cut_off_and_leave(system::discard_output, &commands);
            let _ = written.recv_timeout(LEAVE_TIMEOUT);
        }
        self.input
            .answers(self.asked + 1, if will_answer { LEAVE_TIMEOUT } else { STRAY_REPORTS_WAIT });
        self.input.stop();
        system::leave_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::testing::pty::{Pty, command};

    const ENDING: &str = "CARDROOM_TEST_ENDING";

    /// Runs itself again in a real terminal, where it ends in the way that the variable names.
    #[test]
    fn the_terminal_is_given_back_after_an_error_or_a_panic() {
        let take_over_and = |ending: &str| -> io::Result<()> {
            let (sender, _events) = std::sync::mpsc::sync_channel(99);
            let output = Output::start(sender.clone()).unwrap();
            let mut terminal = FullScreen::enter(&output, "", &sender)?;
            terminal.capture_mouse(true);
            match ending {
                "panic" => panic!("on purpose"),
                "thread" => drop(std::thread::spawn(|| panic!("on purpose")).join()),
                _ => {}
            }
            Err(io::Error::other("on purpose"))
        };
        if let Ok(ending) = std::env::var(ENDING) {
            return println!("{:?}", take_over_and(&ending));
        }
        for (ending, status) in [("error", 0), ("panic", 101), ("thread", 101)] {
            let home = tempfile::tempdir().unwrap();
            let mut again = command(std::env::current_exe().unwrap(), home.path());
            again.args(["given_back_after_an_error", "--nocapture"]);
            again.env(ENDING, ending);
            let mut pty = Pty::spawn(again, (80, 24));
            pty.expect("on purpose");
            assert_eq!(pty.exit_status(), status);
            pty.assert_restored();
        }
    }
}
