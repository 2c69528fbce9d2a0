//! What the logs share: a heading, and then a line for each entry, in the order that they came.

use jiff::Timestamp;

use super::{
    FileError, Line, Text,
    version::{Heading, TooNew},
};

/// A log as it was read.
#[derive(Debug)]
pub struct Logged<T> {
    pub entries: Vec<T>,
    pub damage: Option<Damage>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Damage {
    pub first_fault: FileError,
    /// The log without its bad lines. The others are as they were written, whoever wrote them.
    pub mended: String,
}

pub(super) enum Entry<T> {
    Wanted(T),
    /// A line about something that was not asked for, such as a game of a later release.
    Other,
    /// The start of another log, which was joined to this one.
    Heading,
}

/// `read_entry` gives nothing for a line that is damaged.
pub(super) fn read_log<T>(
    text: &Text,
    heading: Heading,
    read_entry: impl Fn(Line) -> Option<Entry<T>>,
    time_of: fn(&T) -> Timestamp,
) -> Result<Logged<T>, TooNew> {
    // Finding that a word is no time is slow, and a file of noise has millions of lines.
    let has_room_for_a_time = |line: &Line| line.content.len() > "2026-03-01T19:02Z".len();
    let read_line = |line| match Some(line).filter(has_room_for_a_time).and_then(&read_entry) {
        None => Ok(heading.version_on(line)?.map(|_| Entry::Heading)),
        entry => Ok(entry),
    };
    let has_heading = heading.version_of(text)?.is_some();
    let is_empty = text.lines().next().is_none();
    let mut fault = (!has_heading && !is_empty).then(|| text.error("its first line is lost"));
    let lines = || text.lines().skip(has_heading.into());
    let mut entries = Vec::new();
    let mut is_joined = false;
    for line in lines() {
        match read_line(line)? {
            Some(Entry::Wanted(entry)) => entries.push(entry),
            Some(Entry::Other) => {}
            Some(Entry::Heading) => is_joined = true,
            None => drop(fault.get_or_insert_with(|| line.error("this line cannot be read"))),
        }
    }
    // One log is in the order of play, whatever the clock said. Two have only the clock in common.
    if is_joined {
        entries.sort_by_key(time_of);
    }
    let damage = fault.map(|first_fault| {
        let good = lines().filter(|&line| matches!(read_line(line), Ok(Some(_))));
        let mended = good.fold(heading.line(), |log, line| log + line.content + "\n");
        Damage { first_fault, mended }
    });
    Ok(Logged { entries, damage })
}
