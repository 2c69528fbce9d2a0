use std::{
    io::{self, Write},
    panic, process,
};

use crossterm::{
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{buffer::Buffer, layout::Size};

use super::painter::Painter;

/// A window can claim any size, and each cell costs memory.
const LARGEST: (u16, u16) = (1000, 400);

pub fn size() -> io::Result<Size> {
    let (width, height) = terminal::size()?;
    Ok(Size::new(width.min(LARGEST.0), height.min(LARGEST.1)))
}

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct Terminal {
    painter: Painter,
    has_mouse: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // The other threads must not go on drawing over the report.
            process::exit(101);
        }));
        let mut terminal = Self { painter: Painter::default(), has_mouse: false };
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Sets every mode afresh, since a shell resets them while the process is stopped.
    pub fn take_over(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.has_mouse = false;
        self.forget_screen();
        // An old Windows console has no bracketed paste, and can do without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    /// Makes the next frame a whole one.
    pub fn forget_screen(&mut self) {
        self.painter = Painter::default();
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        let mut output = io::stdout().lock();
        output.write_all(self.painter.paint(frame).as_bytes())?;
        output.flush()
    }

    /// Stops the job as Ctrl-Z would outside raw mode, and returns when it is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.take_over()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Each step is tried whatever became of the others, and there is nowhere to report a failure.
fn give_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ =
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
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
            let mut terminal = Terminal::enter()?;
            terminal.capture_mouse(true)?;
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
