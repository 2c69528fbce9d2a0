//! The changes to a long game since its record was written, so that a move need not rewrite it.
//!
//! A line is the record's seal, how many moves are unchanged, how many are made, the time, the
//! help, and then the new moves. Lines with another seal are of an older record.

use std::fmt;

use super::{read_seconds, read_word, words_from, write_seconds};
use crate::{
    files::Text,
    play::{History, Patience, Session},
};

/// Tells one record from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seal(u32);

impl Seal {
    pub fn of(record: &str) -> Self {
        Self(crc32fast::hash(record.as_bytes()))
    }
}

impl fmt::Display for Seal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// A line, without its seal.
pub fn write_change<G: Patience>(session: &Session<G>, unchanged: usize) -> String {
    let (time, words) = (write_seconds(session.time()), words_from(unchanged, session.history()));
    format!("{unchanged} {} {time} {} {}\n", session.move_count(), session.help(), words.join(" "))
}

/// The game after the changes, as far as they are whole.
pub fn apply<G: Patience>(journal: &Text, seal: Seal, session: &Session<G>) -> Session<G> {
    let (mut history, mut time, mut help) =
        (session.history().clone(), session.time(), session.help());
    let (seal, lines) = (format!("{seal} "), journal.content().split_inclusive('\n'));
    for line in lines.filter_map(|line| line.strip_prefix(&seal)?.strip_suffix('\n')) {
        let mut words = line.split_ascii_whitespace();
        let mut heading = || {
            Some((
                words.next()?.parse().ok()?,
                words.next()?.parse().ok()?,
                read_seconds(words.next()?)?,
                words.next()?.parse().ok()?,
            ))
        };
        match heading() {
            Some((unchanged, made, then, used))
                if change(&mut history, unchanged, words, made).is_some() =>
            {
                (time, help) = (then, used)
            }
            _ => break,
        }
    }
    Session::restore(session.id(), session.origin().clone(), history, time, help)
}

fn change<'a, G: Patience>(
    history: &mut History<G>,
    unchanged: usize,
    words: impl Iterator<Item = &'a str>,
    made: usize,
) -> Option<()> {
    (unchanged <= history.length()).then(|| history.go_to(unchanged))?;
    for word in words {
        history.push(read_word(word, history.position()).ok()?).ok()?;
    }
    (made <= history.length()).then(|| history.go_to(made))
}
