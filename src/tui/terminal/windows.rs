//! The Windows console, set to send the bytes that a Unix terminal would. It has no job control.

use std::{
    io,
    path::Path,
    sync::{
        OnceLock,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::Duration,
};

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, KeyEventRecord};
use ratatui::layout::Size;

use super::{Exit, guard::window, input::Inbox, reader::Reader};
use crate::{background::before_interrupt, tui::event::Event};

/// The input modes, as `SetConsoleMode` numbers them. Leaving out the rest turns off echo, whole
/// lines and Ctrl-C's signal.
const WINDOW_INPUT: u32 = 0x8;
const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;

/// The input mode that the shell left.
static SHELLS_MODE: OnceLock<u32> = OnceLock::new();

fn input_mode() -> io::Result<ConsoleMode> {
    Handle::current_in_handle().map(ConsoleMode::from)
}

/// Git Bash without ConPTY gives pipes that pass for a terminal, and no key of its reaches a console.
pub fn has_keyboard() -> bool {
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

pub fn enter_raw_mode() -> io::Result<()> {
    let too_old = || io::Error::other("this console is too old for full screen; try --assist");
    if !crossterm::ansi_support::supports_ansi() {
        return Err(too_old());
    }
    let input = input_mode()?;
    let _ = SHELLS_MODE.set(input.mode()?);
    input.set_mode(WINDOW_INPUT | VIRTUAL_TERMINAL_INPUT).map_err(|_| too_old())
}

pub fn leave_raw_mode() {
    if let Some(&mode) = SHELLS_MODE.get() {
        let _ = input_mode().and_then(|input| input.set_mode(mode));
    }
}

/// The console is entered only once, so its readers run until the program ends.
pub struct StopHandle;

pub fn start_reading(inbox: Inbox) -> io::Result<StopHandle> {
    let (sender, records) = mpsc::sync_channel(4096);
    // A read of the console cannot time out, so it has a thread of its own.
    thread::Builder::new().spawn(move || -> io::Result<()> {
        let console = Console::from(Handle::current_in_handle()?);
        while sender.send(console.read_single_input_event()?).is_ok() {}
        Ok(())
    })?;
    thread::Builder::new().spawn(move || {
        read(&records, &inbox);
        inbox.put(Event::Quit);
    })?;
    Ok(StopHandle)
}

/// Reads until the console is gone.
fn read(records: &Receiver<InputRecord>, inbox: &Inbox) {
    let mut reader = Reader::new();
    loop {
        let events = match records.recv_timeout(reader.timeout().unwrap_or(Duration::MAX)) {
            Ok(InputRecord::KeyEvent(key)) => reader.read(text_of(&key).as_bytes()),
            Ok(InputRecord::WindowBufferSizeEvent(_)) => vec![Event::Resize(window())],
            Ok(_) => Vec::new(),
            Err(RecvTimeoutError::Timeout) => reader.pause(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for event in events {
            inbox.put(event);
        }
    }
}

/// Releases, modifiers and the halves of a character outside UTF-16's first plane give none.
fn text_of(key: &KeyEventRecord) -> String {
    let text = match (key.u_char, key.virtual_key_code) {
        _ if !key.key_down => String::new(),
        // Wine's console takes the mode, and still sends the arrows as keys with no text.
        (0, 0x25) => "\x1b[D".to_owned(),
        (0, 0x26) => "\x1b[A".to_owned(),
        (0, 0x27) => "\x1b[C".to_owned(),
        (0, 0x28) => "\x1b[B".to_owned(),
        (0, _) => String::new(),
        (unit, _) => String::from_iter(char::from_u32(unit.into())),
    };
    text.repeat(key.repeat_count.max(1).into())
}

pub fn discard_output() {}

pub const fn cell_size() -> Option<Size> {
    None
}

pub fn is_this_terminal(_device: &Path) -> io::Result<bool> {
    Ok(false)
}

pub fn forward_signals(events: SyncSender<Event>) -> io::Result<()> {
    before_interrupt(move || {
        let _ = events.send(Event::Quit);
        // The main thread ends the program, once it has saved and given the console back.
        thread::sleep(Duration::from_secs(5));
    });
    Ok(())
}

pub fn wait_for_terminal(_: Option<Exit>, _: &Receiver<Event>) -> io::Result<bool> {
    Ok(true)
}
