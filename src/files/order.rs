//! Which of the current saves was played last. A file's time cannot be trusted to say.

use std::fmt;

use super::{
    Text,
    version::{Heading, TooNew},
};
use crate::play::SaveName;

const HEADING: Heading = Heading { format: "order", version: 1 };

/// The one played last comes first.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Order(pub Vec<SaveName>);

impl Order {
    /// Release 1.1.0 wrote no heading.
    pub fn read(text: &Text) -> Result<Self, TooNew> {
        HEADING.version_of(text)?;
        Ok(Self(text.lines().filter_map(|line| line.content.parse().ok()).collect()))
    }

    /// Whether a file has nothing in it that reading passes over.
    pub fn is_whole(text: &Text) -> bool {
        let has_heading = matches!(HEADING.version_of(text), Ok(Some(_)));
        text.lines().skip(has_heading.into()).all(|line| line.content.parse::<SaveName>().is_ok())
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        self.0.iter().try_for_each(|name| writeln!(f, "{name}"))
    }
}
