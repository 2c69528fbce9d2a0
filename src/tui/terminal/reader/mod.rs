//! Tells what the player typed from everything else that a terminal sends.
//!
//! vtparse frames the sequences. What is left here is particular to input: Esc is both a key and
//! the start of every sequence, and a few keys and reports follow no standard.

mod meaning;
mod opening;
#[cfg(test)]
mod tests;

use std::time::Duration;

use opening::Judgement;
use vtparse::{CollectingVTActor, VTParser};

use crate::{settings::Key, tui::event::Event};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Past the limit on a file, so that an overlong paste is still refused for its size.
const LONGEST_PASTE: usize = (1 << 20) + 1;
/// Far more than any reply that is understood.
const LONGEST_KEPT: usize = 1024;

enum State {
    /// Among plain keys. The parser holds any part of a UTF-8 character.
    Keys,
    /// After an Esc, until what follows shows whether a sequence has begun.
    Opening {
        bytes: Vec<u8>,
        /// Whether the input has paused since the Esc, which is then not to be a key again.
        is_late: bool,
    },
    /// Inside a sequence, with as much of it as is worth keeping.
    Sequence(Vec<u8>),
    Paste(Vec<u8>),
}

pub struct Reader {
    state: State,
    parser: VTParser,
    events: Vec<Event>,
}

impl Reader {
    pub fn new() -> Self {
        Self { state: State::Keys, parser: VTParser::new(), events: Vec::new() }
    }

    pub fn read(&mut self, bytes: &[u8]) -> Vec<Event> {
        self.take_all(bytes);
        std::mem::take(&mut self.events)
    }

    /// How long a silence has to be before it calls for [`pause`](Self::pause).
    pub fn timeout(&self) -> Option<Duration> {
        match &self.state {
            State::Keys => None,
            State::Opening { is_late: false, .. } => Some(Duration::from_millis(50)),
            // The rest of a sequence can come however late after its Esc.
            State::Opening { bytes, .. } if bytes[..] == [ESC] => None,
            State::Opening { .. } => Some(Duration::from_secs(1)),
            State::Sequence(_) | State::Paste(_) => Some(Duration::from_secs(5)),
        }
    }

    /// Gives up waiting for the rest of something.
    pub fn pause(&mut self) -> Vec<Event> {
        match std::mem::replace(&mut self.state, State::Keys) {
            State::Opening { bytes, is_late: false } => {
                if bytes[..] == [ESC] {
                    self.events.push(Event::Key(Key::Esc));
                }
                self.state = State::Opening { bytes, is_late: true };
            }
            State::Opening { bytes, .. } if opening::is_certain(&bytes) => {}
            State::Opening { bytes, .. } => self.take_all(&bytes[1..]),
            State::Paste(text) => self.end_paste(&text),
            State::Keys | State::Sequence(_) => self.parser = VTParser::new(),
        }
        std::mem::take(&mut self.events)
    }

    fn take_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.take(byte);
        }
    }

    fn take(&mut self, byte: u8) {
        match std::mem::replace(&mut self.state, State::Keys) {
            State::Keys if byte == ESC => {
                self.parser = VTParser::new();
                self.state = State::Opening { bytes: vec![ESC], is_late: false };
            }
            State::Keys => self.take_key(byte),
            State::Opening { mut bytes, is_late } => {
                bytes.push(byte);
                self.judge(bytes, is_late);
            }
            State::Sequence(bytes) => self.continue_sequence(bytes, byte),
            State::Paste(mut text) => {
                text.push(byte);
                if let Some(text) = text.strip_suffix(PASTE_END) {
                    return self.end_paste(text);
                }
                if text.len() >= LONGEST_PASTE + PASTE_END.len() {
                    text.remove(LONGEST_PASTE);
                }
                self.state = State::Paste(text);
            }
        }
    }

    fn take_key(&mut self, byte: u8) {
        // A stray byte of an 8-bit encoding must not be taken to start a sequence.
        if self.parser.is_ground() && (0x80..0xc2).contains(&byte) {
            return;
        }
        if byte.is_ascii() && !self.parser.is_ground() {
            self.parser = VTParser::new();
        }
        let mut actions = CollectingVTActor::default();
        self.parser.parse_byte(byte, &mut actions);
        self.events
            .extend(actions.into_iter().filter_map(|it| meaning::of_key(&it)).map(Event::Key));
    }

    fn judge(&mut self, bytes: Vec<u8>, is_late: bool) {
        match opening::judge(&bytes, is_late) {
            Judgement::TooSoon => self.state = State::Opening { bytes, is_late },
            Judgement::Typed => {
                if !is_late {
                    self.events.push(Event::Key(Key::Esc));
                }
                self.take_all(&bytes[1..]);
            }
            Judgement::Whole(event) => self.events.extend(event),
            Judgement::Sequence => {
                self.parser.parse_byte(ESC, &mut CollectingVTActor::default());
                self.state = State::Sequence(vec![ESC]);
                self.take_all(&bytes[1..]);
            }
        }
    }

    fn continue_sequence(&mut self, mut bytes: Vec<u8>, byte: u8) {
        let is_string = bytes.get(1).is_some_and(|&kind| kind != b'[');
        // The player's way out of a sequence that never ends.
        if byte == CTRL_C || (byte.is_ascii_control() && !is_string) {
            self.parser = VTParser::new();
            return self.take(byte);
        }
        if byte == ESC || byte == b'\x07' {
            self.parser = VTParser::new();
            self.events.extend(meaning::of_sequence(&[&bytes[..], b"\x1b\\"].concat()));
            // That Esc starts the string's terminator, and is no key.
            if byte == ESC {
                self.state = State::Opening { bytes: vec![ESC], is_late: true };
            }
            return;
        }
        // Text in a string may be UTF-8, whose bytes vtparse would take for 8-bit controls.
        if !is_string {
            self.parser.parse_byte(byte, &mut CollectingVTActor::default());
        }
        if bytes.len() < LONGEST_KEPT {
            bytes.push(byte);
        }
        if !self.parser.is_ground() {
            self.state = State::Sequence(bytes);
        } else if bytes == PASTE_START {
            self.state = State::Paste(Vec::new());
        } else {
            self.events.extend(meaning::of_sequence(&bytes));
        }
    }

    fn end_paste(&mut self, text: &[u8]) {
        self.events.push(Event::Paste(String::from_utf8_lossy(text).into_owned()));
    }
}
