//! Which of the current saves was played last. A file's time cannot be trusted to say.

use std::fmt;

use super::{
    Text,
    small::{Salvaged, read_lines},
    version::{Heading, TooNew},
};
use crate::play::SaveName;

const HEADING: Heading = Heading { format: "order", version: 1 };

/// The one played last comes first.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Order(pub Vec<SaveName>);

impl Order {
    pub fn read(text: &Text) -> Result<Salvaged<Self>, TooNew> {
        // Release 1.1.0 wrote only the names.
        let only_names: Result<Vec<_>, _> = text.lines().map(|line| line.content.parse()).collect();
        match only_names {
            Ok(names) => Ok(Salvaged { content: Self(names), fault: None }),
            Err(_) => Ok(read_lines(text, HEADING, |line| line.content.parse().ok())?.map(Self)),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        for name in &self.0 {
            writeln!(f, "{name}")?;
        }
        Ok(())
    }
}
