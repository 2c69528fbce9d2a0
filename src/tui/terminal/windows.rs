//! The Windows console, through crossterm. It has no signals or job control, and is asked nothing.

use std::{
    io,
    sync::mpsc::{Receiver, SyncSender},
    thread,
    time::Duration,
};

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{Exit, Output, burst, guard::window};
use crate::{
    settings::Key,
    tui::event::{Event, Gesture, Mouse},
};

pub const ANSWERS_QUESTIONS: bool = false;

pub struct Input;

impl Input {
    pub fn start(events: SyncSender<Event>) -> io::Result<Self> {
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("this console is too old for full screen; try --assist"));
        }
        thread::Builder::new().spawn(move || {
            while let Ok(burst) = read_burst() {
                burst::sort_out(&burst).into_iter().try_for_each(|event| events.send(event))?;
            }
            events.send(Event::Quit)
        })?;
        Ok(Self)
    }

    pub fn answers(&mut self, _wanted: usize, _patience: Duration) -> usize {
        0
    }

    pub fn stop(&mut self) {}
}

pub fn capture_mouse(wanted: bool, _: &Output) {
    // The game can be played without it.
    let _ = match wanted {
        true => crossterm::execute!(io::stdout(), raw::EnableMouseCapture),
        false => crossterm::execute!(io::stdout(), raw::DisableMouseCapture),
    };
}

pub fn discard_output() {}

pub fn leave_raw_mode() {
    let _ = crossterm::terminal::disable_raw_mode();
}

pub const fn cell_size() -> Option<Size> {
    None
}

pub fn forward_signals(_: SyncSender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn wait_for_terminal(_: Option<Exit>, _: &Receiver<Event>) -> io::Result<bool> {
    Ok(true)
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::from_iter(translate(raw::read()?));
    while matches!(burst.last(), Some(Event::Key(_))) && raw::poll(burst::LONGEST_GAP)? {
        burst.extend(translate(raw::read()?));
    }
    Ok(burst)
}

fn translate(event: raw::Event) -> Option<Event> {
    match event {
        raw::Event::Key(key) if key.kind != KeyEventKind::Release => pressed(key).map(Event::Key),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            gesture(mouse.kind).map(|gesture| Event::Mouse(Mouse { gesture, at }))
        }
        raw::Event::Resize(..) => Some(Event::Resize(window())),
        _ => None,
    }
}

fn pressed(key: KeyEvent) -> Option<Key> {
    // AltGr is Control and Alt.
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(match key.code {
        KeyCode::Char(letter) if is_control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(sign) => Key::Char(sign),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// Mere motion is dropped here, so that it never causes a redraw.
const fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    })
}
