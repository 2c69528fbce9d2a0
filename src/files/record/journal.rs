//! The journal in which release 1.1.0 kept the changes to a long game. It is read, and not written.
//!
//! A line is the record's CRC-32, how many moves are unchanged, how many are made, the time, the
//! help, and then the new moves. Lines with another CRC are of an older record.

use std::time::Duration;

use super::{read_seconds, read_word};
use crate::{
    files::Text,
    play::{HelpUsed, History, Session},
};

/// The game of a record after the changes, as far as they are whole.
pub fn apply(journal: &Text, record: &Text, session: &Session) -> Session {
    let crc = format!("{:08x} ", crc32fast::hash(record.content().as_bytes()));
    let lines = journal.content().split_inclusive('\n');
    let changes = lines.filter_map(|line| line.strip_prefix(&crc)?.strip_suffix('\n'));
    let mut history = session.history().clone();
    let last = changes.map_while(|change| make_change(change, &mut history)).last();
    let (time, help) = last.unwrap_or((session.time(), session.help()));
    let origin = session.origin().clone();
    Session::restore(session.id(), origin, history, time, help)
}

/// Gives the time and the help as they were afterwards.
fn make_change(line: &str, history: &mut History) -> Option<(Duration, HelpUsed)> {
    let mut words = line.split_ascii_whitespace();
    let unchanged = words.next()?.parse().ok().filter(|&it| it <= history.length())?;
    let made = words.next()?.parse().ok()?;
    let time = read_seconds(words.next()?)?;
    let help = words.next()?.parse().ok()?;
    history.go_to(unchanged);
    for word in words {
        history.push(read_word(word, history.position()).ok()?).ok()?;
    }
    (made <= history.length()).then(|| history.go_to(made))?;
    Some((time, help))
}
