//! A program in a real pseudo-terminal, with an emulated screen to look at.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::{
    ffi::OsStr,
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::{signal::Signal, termios::LocalFlags},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A command that sees a 256-colour UTF-8 terminal, and keeps its files under `home`.
pub fn command(program: impl AsRef<OsStr>, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env_clear();
    command.cwd(home);
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("CARDROOM_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

/// With cells of 10×20 pixels.
fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize {
        rows,
        cols,
        pixel_width: cols.saturating_mul(10),
        pixel_height: rows.saturating_mul(20),
    }
}

/// Questions, each with what a terminal says to it.
pub type Answers = &'static [(&'static str, &'static str)];

/// A terminal that says no more of itself than they all do.
pub const PLAIN: Answers = &[("\x1b[c", "\x1b[?62;22c")];

pub const KITTY: Answers =
    &[("\x1b[c", "\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c")];
pub const SIXEL: Answers = &[("\x1b[c", "\x1b[6;20;10t\x1bP>|foot(1.13.1)\x1b\\\x1b[?62;4;22c")];

/// One that has placeholders, for tmux to ask.
pub const NEWER_KITTY: Answers =
    &[("\x1b[c", "\x1b[?62;c"), ("\x1b[>q", "\x1bP>|kitty(0.35.2)\x1b\\")];

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    /// Until the terminal is closed.
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    output: Receiver<(Vec<u8>, Instant)>,
    parser: vt100::Parser,
    pub answers: Answers,
    /// Everything the program has written.
    pub raw: Vec<u8>,
    /// When the last of it arrived.
    pub arrived: Instant,
}

impl Pty {
    pub fn spawn(command: CommandBuilder, size: (u16, u16)) -> Self {
        Self::answering(command, size, PLAIN)
    }

    pub fn answering(
        command: CommandBuilder,
        (columns, rows): (u16, u16),
        answers: Answers,
    ) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size((columns, rows))).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::sync_channel(4);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send((chunk[..length].to_vec(), Instant::now())).is_err() {
                    break;
                }
            }
        });
        let writer = pair.master.take_writer().unwrap();
        let arrived = Instant::now();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            master: Some((pair.master, writer)),
            output,
            parser: vt100::Parser::new(rows.max(24), columns.max(80), 0),
            answers,
            raw: Vec::new(),
            arrived,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        // The emulator cannot be as small as a terminal can.
        self.parser.screen_mut().set_size(rows.max(2), columns.max(2));
        self.master.as_ref().unwrap().0.resize(size((columns, rows))).unwrap();
    }

    /// Closes the terminal, as closing its window would.
    pub fn hang_up(&mut self) {
        // The reading thread holds the terminal open. It lets go at the redraw that this causes.
        self.output = mpsc::channel().1;
        self.resize((99, 33));
        self.master = None;
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        nix::sys::signal::kill(Pid::from_raw(self.process_id() as i32), signal).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Takes in the next output, and says whether any came in time. Between calls, it stalls.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok((bytes, arrived)) = self.output.recv_timeout(wait) else { return false };
        self.parser.process(&bytes);
        let seen = self.raw.len();
        self.raw.extend(bytes);
        for (question, answer) in self.answers {
            let new = &self.raw[seen.saturating_sub(question.len() - 1)..];
            if let Some((_, keys)) = &mut self.master
                && new.windows(question.len()).any(|it| it == question.as_bytes())
            {
                // The program may have ended since it asked.
                let _ = keys.write_all(answer.as_bytes());
            }
        }
        self.arrived = arrived;
        true
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let has_more = Instant::now() < deadline && self.read(PATIENCE);
            assert!(has_more, "the screen stayed at\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        self.until(|pty| pty.text().contains(words));
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline && self.read(PATIENCE) {}
        self.exit_status_unread()
    }

    /// The same, in a terminal that has stopped reading.
    #[track_caller]
    pub fn exit_status_unread(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(Instant::now() < deadline, "it is still running at\n{}", self.text());
            thread::yield_now();
        }
    }

    pub fn is_raw(&self) -> bool {
        let modes = self.master.as_ref().unwrap().0.get_termios().unwrap();
        !modes.local_flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }

    /// Checks that the program went full screen, and left no trace of it.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        let raw = String::from_utf8_lossy(&self.raw);
        assert!(raw.contains("\x1b[?1049h"));
        // The emulator does not keep the mode for reports of the focus.
        assert!(raw.rfind("\x1b[?1004l") > raw.rfind("\x1b[?1004h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Default);
        assert_eq!(screen.bgcolor(), vt100::Color::Default);
        assert!(!self.is_raw());
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
