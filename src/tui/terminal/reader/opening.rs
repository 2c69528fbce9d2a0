//! Whether the bytes from an Esc on are a sequence, or keys that happen to look like the start of one.

use super::meaning;
use crate::{settings::Key, tui::event::Event};

pub enum Judgement {
    TooSoon,
    /// Esc or Alt, and then other keys.
    Typed,
    /// One of the sequences that the standard's grammar would cut short.
    Whole(Option<Event>),
    Sequence,
}

/// Whether these bytes can only be the start of a mouse report.
pub fn is_certain(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1b[M")
}

/// Bytes that come together are trusted to be a sequence. After a pause, which is how a person
/// types, they have to start as terminals' own sequences do.
pub fn judge(bytes: &[u8], is_late: bool) -> Judgement {
    use Judgement::*;
    let [_, kind, rest @ ..] = bytes else { return TooSoon };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (kind, rest, rest.get(digits)) {
        // The end of a string.
        (b'\\', ..) => Whole(None),
        (b'[', &[b'M', button, column, row], _) => {
            let numbers = [button, column, row].map(|byte| i64::from(byte) - 32);
            Whole(meaning::of_mouse(numbers, false).map(Event::Mouse))
        }
        (b'[', [b'M', ..] | [b'['], _) => TooSoon,
        // The Linux console's F1 to F5.
        (b'[', &[b'[', letter @ b'A'..=b'E'], _) => {
            Whole(Some(Event::Key(Key::Function(letter - b'@'))))
        }
        // rxvt's shifted keys.
        (b'[', [_, .., b'$'], Some(b'$')) => Whole(None),
        (b'[' | b']' | b'P' | b'_' | b'^' | b'X' | b'O', _, None) if digits < 8 => TooSoon,
        (b'O', _, Some(b'M')) => Whole(Some(Event::Key(Key::Enter))),
        (b'O', _, Some(&letter))
            if letter.is_ascii_uppercase() || (!is_late && letter.is_ascii_lowercase()) =>
        {
            Whole(meaning::of_letter(letter).map(Event::Key))
        }
        (b'[' | b']' | b'P' | b'_' | b'^' | b'X', _, Some(&next)) if next.is_ascii_graphic() => {
            if !is_late || is_usual(*kind, digits > 0, next) {
                Sequence
            } else {
                Typed
            }
        }
        _ => Typed,
    }
}

fn is_usual(kind: u8, has_number: bool, next: u8) -> bool {
    match kind {
        b'[' => {
            next.is_ascii_uppercase()
                || b";:<=>?~^@".contains(&next)
                || (has_number && b"ntu".contains(&next))
        }
        b']' => has_number && next == b';',
        b'P' => b">!$+=;".contains(&next),
        b'_' => !has_number && next == b'G',
        _ => false,
    }
}
