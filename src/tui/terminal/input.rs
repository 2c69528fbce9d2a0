//! Threads that turn input and signals into events, so that the main loop sleeps on one channel.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::SyncSender,
    thread,
    time::Duration,
};

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::{
    settings::Key,
    tui::event::{Event, Gesture, Mouse},
};

pub fn forward_input(events: SyncSender<Event>) -> io::Result<()> {
    // crossterm starts to watch for resizes at its first poll, which must precede the first frame.
    raw::poll(Duration::ZERO)?;
    thread::spawn(move || {
        // Reading a closed terminal never fails or blocks in crossterm: it spins. So wait with
        // a timeout, and look whether the terminal is still there.
        while let Ok(is_ready) = raw::poll(Duration::from_secs(1)) {
            let is_open = if is_ready {
                raw::read()
                    .is_ok_and(|raw| translate(&raw).into_iter().all(|it| events.send(it).is_ok()))
            } else {
                io::stdin().is_terminal()
            };
            if !is_open {
                break;
            }
        }
        events.send(Event::Quit)
    });
    Ok(())
}

#[cfg(unix)]
pub fn forward_signals(events: SyncSender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        let event = |signal| if signal == SIGCONT { Event::Continue } else { Event::Quit };
        signals.forever().try_for_each(|signal| events.send(event(signal)))
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn forward_signals(_: SyncSender<Event>) -> io::Result<()> {
    Ok(())
}

fn translate(event: &raw::Event) -> Vec<Event> {
    match *event {
        raw::Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Esc followed quickly by a key arrives as Alt and that key. AltGr adds Control.
            let after_esc = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
            after_esc.then_some(Key::Esc).into_iter().chain(pressed(key)).map(Event::Key).collect()
        }
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            Vec::from_iter(gesture(mouse.kind).map(|gesture| Event::Mouse(Mouse { gesture, at })))
        }
        raw::Event::Paste(ref text) => vec![Event::Paste(text.clone())],
        raw::Event::Resize(..) => Vec::from_iter(super::size().map(Event::Resize)),
        _ => Vec::new(),
    }
}

fn pressed(key: KeyEvent) -> Option<Key> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_and_releases_are_told_apart() {
        let events = |modifiers, kind| {
            translate(&raw::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('c'),
                modifiers,
                kind,
            )))
        };
        let (plain, press) = (Event::Key(Key::Char('c')), KeyEventKind::Press);
        assert_eq!(events(KeyModifiers::CONTROL, press), [Event::Key(Key::Ctrl('c'))]);
        assert_eq!(events(KeyModifiers::ALT, press), [Event::Key(Key::Esc), plain.clone()]);
        assert_eq!(events(KeyModifiers::ALT | KeyModifiers::CONTROL, press), [plain]);
        assert_eq!(events(KeyModifiers::NONE, KeyEventKind::Release), []);
    }
}
