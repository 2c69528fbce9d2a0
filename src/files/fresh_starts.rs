//! The fresh starts that one game's figures have had.

use std::fmt;

use super::{
    Line, Text,
    version::{Heading, TooNew},
};
use crate::play::FreshStart;

const HEADING: Heading = Heading { format: "fresh-starts", version: 1 };

/// Those that are not undone, oldest first. The last is in force.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FreshStarts(pub Vec<FreshStart>);

impl FreshStarts {
    /// A line that makes no sense is passed over, which at worst counts more games.
    pub fn read(text: &Text) -> Result<Self, TooNew> {
        HEADING.version_of(text)?;
        Ok(Self(text.lines().filter_map(read_line).collect()))
    }
}

fn read_line(line: Line) -> Option<FreshStart> {
    let mut words = line.words();
    let when = words.next()?.parse().ok()?;
    Some(FreshStart { when, just_before: words.filter_map(|id| id.parse().ok()).collect() })
}

impl fmt::Display for FreshStarts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        self.0.iter().try_for_each(|FreshStart { when, just_before }| {
            let ids = String::from_iter(just_before.iter().map(|id| format!(" {id}")));
            writeln!(f, "{when:.0}{ids}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_a_bad_line_costs_only_itself() {
        let sample = include_str!("../../tests/formats/fresh-starts-1.txt");
        for text in [sample, &format!("{sample}2026-0\n")] {
            assert_eq!(FreshStarts::read(&Text::new("starts", text)).unwrap().to_string(), sample);
        }
    }
}
