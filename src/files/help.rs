//! The help that one game has had, in all its copies.

use super::{
    Line, Text,
    version::{Heading, TooNew},
};
use crate::play::SharedHelp;

const HEADING: Heading = Heading { format: "help", version: 1 };

/// A line that makes no sense is passed over: each copy's record has its own help too.
pub fn read_help(text: &Text) -> Result<SharedHelp, TooNew> {
    HEADING.version_of(text)?;
    let field = |wanted: &str| {
        let mut labelled = text.lines().filter_map(Line::split_label);
        let (_, line) = labelled.find(|&(label, _)| label == wanted)?;
        line.content.parse().ok()
    };
    Ok(SharedHelp {
        all: field("all").unwrap_or_default(),
        opening: field("opening").unwrap_or_default(),
    })
}

pub fn write_help(SharedHelp { all, opening }: SharedHelp) -> String {
    format!("{}all: {all}\nopening: {opening}\n", HEADING.line())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let sample = include_str!("../../tests/formats/help-1.txt");
        assert_eq!(write_help(read_help(&Text::new("help", sample)).unwrap()), sample);
    }
}
