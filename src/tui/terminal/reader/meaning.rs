//! What a whole sequence means, if it is one that matters here.

use ratatui::layout::{Position, Size};
use vtparse::{CollectingVTActor, CsiParam, VTAction, VTParser};

use crate::{
    settings::Key,
    tui::{
        capabilities::{Name, Reply},
        event::{Event, Gesture, Mouse},
    },
};

pub fn of_key(action: &VTAction) -> Option<Key> {
    Some(match *action {
        VTAction::Print('\x7f') => Key::Backspace,
        VTAction::Print(character)
            if character != char::REPLACEMENT_CHARACTER && !character.is_control() =>
        {
            Key::Char(character)
        }
        VTAction::ExecuteC0orC1(b'\r') => Key::Enter,
        VTAction::ExecuteC0orC1(b'\t') => Key::Tab,
        VTAction::ExecuteC0orC1(code @ 1..=26) => Key::Ctrl(char::from(b'a' + code - 1)),
        _ => return None,
    })
}

pub fn of_sequence(bytes: &[u8]) -> Option<Event> {
    let mut actions = CollectingVTActor::default();
    VTParser::new().parse(bytes, &mut actions);
    match &actions.into_vec()[..] {
        [VTAction::CsiDispatch { params, byte, .. }] => of_control(params, *byte),
        [VTAction::DcsHook { intermediates, byte: b'|', .. }, text @ ..]
            if intermediates != b"!" =>
        {
            let name = text.iter().filter_map(|action| match action {
                VTAction::DcsPut(byte) => Some(char::from(*byte)),
                _ => None,
            });
            Some(Event::Reply(Reply::Name(Name::parse(&name.collect::<String>())?)))
        }
        [VTAction::OscDispatch(parts), ..] if parts.len() == 2 && parts[0] == b"11" => {
            let parts = str::from_utf8(&parts[1]).ok()?.strip_prefix("rgb:")?.split('/');
            let parts: Option<Vec<_>> =
                parts.map(|part| u8::from_str_radix(part.get(..2)?, 16).ok()).collect();
            Some(Event::Reply(Reply::Background(parts?.try_into().ok()?)))
        }
        [VTAction::ApcDispatch(text), ..] if text.starts_with(b"G") && text.ends_with(b";OK") => {
            Some(Event::Reply(Reply::KittyGraphics))
        }
        _ => None,
    }
}

fn of_control(params: &[CsiParam], last: u8) -> Option<Event> {
    let numbers: Vec<_> = params.iter().filter_map(CsiParam::as_integer).collect();
    let mark = params.iter().find_map(|param| match *param {
        CsiParam::P(mark) if mark != b';' => Some(mark),
        _ => None,
    });
    let reply = |reply| Some(Event::Reply(reply));
    match (mark, &numbers[..], last) {
        (Some(b'<'), &[button, column, row], b'M' | b'm') => {
            of_mouse([button, column, row], last == b'm').map(Event::Mouse)
        }
        // urxvt's own encoding, for a terminal that lacks the one above.
        (None, &[button, column, row], b'M') => {
            of_mouse([button - 32, column, row], false).map(Event::Mouse)
        }
        (Some(b'?'), features, b'c') => {
            reply(Reply::Attributes { has_sixel: features.iter().skip(1).any(|&it| it == 4) })
        }
        (Some(b'?'), &[1, 0, count], b'S') => reply(Reply::SixelColors(count.try_into().ok()?)),
        (None, &[6, height, width], b't') => {
            reply(Reply::CellSize(Size::new(width.try_into().ok()?, height.try_into().ok()?)))
        }
        // On the first row, the same bytes would be F3 with a modifier.
        (None, &[row @ (2..), column], b'R') => reply(Reply::Cursor(place(column, row)?)),
        (None, [], b'I') => Some(Event::FocusGained),
        (None, [], b'O') => Some(Event::FocusLost),
        (None, &[number] | &[number, _], b'~') => of_number(number).map(Event::Key),
        (None, [] | [1, _], letter) => of_letter(letter).map(Event::Key),
        _ => None,
    }
}

fn place(column: i64, row: i64) -> Option<Position> {
    Some(Position::new((column - 1).try_into().ok()?, (row - 1).try_into().ok()?))
}

/// Mere motion is dropped here, so that it never causes a redraw.
pub fn of_mouse([button, column, row]: [i64; 3], is_release: bool) -> Option<Mouse> {
    const MODIFIERS: i64 = 0b1_1100;
    let gesture = match (button & !MODIFIERS, is_release) {
        (0, false) => Gesture::Press,
        (2, false) => Gesture::RightPress,
        (0, true) | (3, _) => Gesture::Release,
        (32, false) => Gesture::Drag,
        (64, false) => Gesture::WheelUp,
        (65, false) => Gesture::WheelDown,
        _ => return None,
    };
    Some(Mouse { gesture, at: place(column, row)? })
}

pub const fn of_letter(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::Function(letter - b'O'),
        _ => return None,
    })
}

const fn of_number(number: i64) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(number as u8 - 10),
        17..=21 => Key::Function(number as u8 - 11),
        23 | 24 => Key::Function(number as u8 - 12),
        _ => return None,
    })
}
