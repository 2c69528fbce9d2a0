//! A Unix terminal: its bytes, its signals and job control.

use std::{
    fs::File,
    io::{self, ErrorKind::Interrupted, PipeReader, PipeWriter},
    os::{
        fd::{AsFd, AsRawFd},
        unix::fs::MetadataExt,
    },
    path::Path,
    sync::mpsc::{Receiver, SyncSender},
    thread,
    time::Duration,
};

use filedescriptor::{Error, POLLIN, poll, pollfd};
use nix::sys::signal::{self, SigSet, Signal};
use ratatui::layout::Size;
use rustix::{
    io::Errno,
    process,
    termios::{self, Action, QueueSelector},
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

use super::{Exit, guard::window, input::Inbox, reader::Reader};
use crate::tui::event::Event;

/// The reading thread ends when this is closed.
pub type StopHandle = PipeWriter;

pub fn start_reading(inbox: Inbox) -> io::Result<StopHandle> {
    let (stop_signal, stop_handle) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        if read(&stop_signal, &inbox).is_err() {
            inbox.put(Event::Quit);
        }
    })?;
    Ok(stop_handle)
}

/// Reads until it is told to stop. An error means that the terminal is gone.
fn read(stop_signal: &PipeReader, inbox: &Inbox) -> io::Result<()> {
    let mut reader = Reader::new();
    let mut bytes = [0; 4096];
    let terminal = io::stdin();
    loop {
        let descriptors = [terminal.as_raw_fd(), stop_signal.as_raw_fd()];
        let mut waits = descriptors.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        let events = match poll(&mut waits, reader.timeout()) {
            Ok(0) => reader.pause(),
            Ok(_) if waits[1].revents != 0 || !is_in_foreground() => return Ok(()),
            Ok(_) => match rustix::io::read(&terminal, &mut bytes) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(length) => reader.read(&bytes[..length]),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                Err(error) => return Err(error.into()),
            },
            Err(Error::Poll(error) | Error::Io(error)) if error.kind() == Interrupted => continue,
            Err(error) => return Err(io::Error::other(error)),
        };
        for event in events {
            inbox.put(event);
        }
    }
}

/// Drops what a stalled terminal has not read, which makes room for a few bytes more.
pub fn discard_output() {
    if is_in_foreground() {
        let _ = termios::tcflush(io::stdout(), QueueSelector::OFlush);
        // On Linux, a write that is waiting for room does not wake until the flow starts again.
        let _ = termios::tcflow(io::stdout(), Action::OOff);
        let _ = termios::tcflow(io::stdout(), Action::OOn);
    }
}

/// Whether a terminal on standard input can give each key as it is pressed.
pub const fn has_keyboard() -> bool {
    true
}

pub fn enter_raw_mode() -> io::Result<()> {
    // crossterm does nothing if it takes raw mode to be on already.
    crossterm::terminal::disable_raw_mode()?;
    crossterm::terminal::enable_raw_mode()
}

/// Whatever is still unread was sent to the game, and is not for the shell.
pub fn leave_raw_mode() {
    if is_in_foreground() {
        let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

/// A cell's pixels, if the terminal told the system the window's. Those may include some padding.
pub fn cell_size() -> Option<Size> {
    let window = termios::tcgetwinsize(io::stdout()).ok()?;
    let width = window.ws_xpixel.checked_div(window.ws_col)?;
    let height = window.ws_ypixel.checked_div(window.ws_row)?;
    (width > 0 && height > 0).then_some(Size::new(width, height))
}

pub fn is_this_terminal(device: &Path) -> io::Result<bool> {
    let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    Ok(device.metadata()?.rdev() == output.metadata()?.rdev())
}

/// To be called before any other thread starts, so that they all leave SIGTSTP to this one's.
pub fn forward_signals(events: SyncSender<Event>) -> io::Result<()> {
    // It is waited for, not handled, so that it keeps its power to stop the process.
    let stop = SigSet::from(Signal::SIGTSTP);
    let stops = events.clone();
    stop.thread_block()?;
    thread::Builder::new()
        .spawn(move || while stop.wait().is_ok() && stops.send(Event::Stop).is_ok() {})?;

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGCONT => Event::Continue,
                SIGWINCH => Event::Resize(window()),
                _ => Event::Quit,
            };
            if events.send(event).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

/// Stays stopped until the terminal is this job's, and says so, or until it is told to quit.
pub fn wait_for_terminal(exit: Option<Exit>, events: &Receiver<Event>) -> io::Result<bool> {
    match exit {
        // The whole job stops, as it would outside raw mode. This process hears of it below.
        Some(Exit::SuspendKey) => process::kill_current_process_group(process::Signal::TSTP)?,
        Some(Exit::StopSignal) => stop()?,
        _ if is_in_foreground() => return Ok(true),
        _ => {}
    }
    loop {
        // `kill %1` wakes a job in order to end it, so there is a moment to hear that.
        match events.recv_timeout(Duration::from_millis(100)) {
            Ok(Event::Quit) => return Ok(false),
            Ok(Event::Continue) | Err(_) if is_in_foreground() => return Ok(true),
            Ok(Event::Stop) | Err(_) => stop()?,
            Ok(_) => {}
        }
    }
}

/// Unlike SIGSTOP, this does nothing where no shell could ever continue the process.
fn stop() -> io::Result<()> {
    let stop = SigSet::from(Signal::SIGTSTP);
    stop.thread_unblock()?;
    signal::raise(Signal::SIGTSTP)?;
    Ok(stop.thread_block()?)
}

fn is_in_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).map_or(true, |group| group == process::getpgrp())
}
