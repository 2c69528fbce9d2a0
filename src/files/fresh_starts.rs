//! The fresh starts that one game's figures have had.

use std::fmt;

use super::{
    Line, Text,
    small::{Salvaged, read_lines},
    version::{Heading, TooNew},
};
use crate::play::FreshStart;

const HEADING: Heading = Heading { format: "fresh-starts", version: 2 };
/// The last line, from version 2. Without it, a line that is cut off looks like one that was undone.
const END: &str = "end";

/// Those that are not undone, oldest first. The last is in force.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FreshStarts(pub Vec<FreshStart>);

impl FreshStarts {
    pub fn read(text: &Text) -> Result<Salvaged<Self>, TooNew> {
        let is_the_end = |line: Line| line.content == END;
        let read =
            |line: Line| if is_the_end(line) { Some(None) } else { read_line(line).map(Some) };
        let mut starts = read_lines(text, HEADING, read)?;
        if HEADING.version_of(text)? > Some(1) && !text.lines().any(is_the_end) {
            starts.fault.get_or_insert_with(|| text.error("it is cut short"));
        }
        Ok(starts.map(|lines| Self(lines.into_iter().flatten().collect())))
    }
}

fn read_line(line: Line) -> Option<FreshStart> {
    let mut words = line.words();
    let when = words.next()?.parse().ok()?;
    let just_before = words.map(|id| id.parse().ok()).collect::<Option<_>>()?;
    Some(FreshStart { when, just_before })
}

impl fmt::Display for FreshStarts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        for FreshStart { when, just_before } in &self.0 {
            let ids = String::from_iter(just_before.iter().map(|id| format!(" {id}")));
            writeln!(f, "{when:.0}{ids}")?;
        }
        writeln!(f, "{END}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_a_bad_line_costs_only_itself() {
        let sample = include_str!("../../tests/formats/fresh-starts-1.txt");
        let migrated = include_str!("../../tests/formats/fresh-starts-2.txt");
        for (text, is_damaged) in [(sample, false), (&format!("{sample}2026-0\n"), true)] {
            let Salvaged { content, fault } = FreshStarts::read(&Text::new("f", text)).unwrap();
            assert_eq!((&*content.to_string(), fault.is_some()), (migrated, is_damaged));
        }
    }
}
