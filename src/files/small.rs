//! What the small files share: a heading, a few lines, and being written whole at each change.

use super::{
    FileError, Line, Text,
    version::{Heading, TooNew},
};

/// What a small file holds, as far as it can be read.
#[derive(Debug)]
pub struct Salvaged<T> {
    pub content: T,
    /// The first sign of damage.
    pub fault: Option<FileError>,
}

impl<T> Salvaged<T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Salvaged<U> {
        Salvaged { content: convert(self.content), fault: self.fault }
    }
}

/// What is wrong with a file's first line or its last, if anything.
pub(super) fn check_ends(text: &Text, heading: Heading) -> Result<Option<FileError>, TooNew> {
    Ok(match heading.version_of(text)? {
        None => Some(text.error("its first line is lost")),
        Some(_) if !text.content().ends_with('\n') => Some(text.error("it is cut short")),
        Some(_) => None,
    })
}

/// Reads each line below the heading. `read_line` gives nothing for one that is damaged.
pub(super) fn read_lines<T>(
    text: &Text,
    heading: Heading,
    read_line: impl Fn(Line) -> Option<T>,
) -> Result<Salvaged<Vec<T>>, TooNew> {
    let mut fault = check_ends(text, heading)?;
    let has_heading = heading.version_of(text)?.is_some();
    let mut content = Vec::new();
    for line in text.lines().skip(has_heading.into()) {
        match read_line(line) {
            Some(entry) => content.push(entry),
            None if fault.is_none() => fault = Some(line.error("this line cannot be read")),
            None => {}
        }
    }
    Ok(Salvaged { content, fault })
}

/// Reads a file whose one line has this label.
pub(super) fn read_field<T: Default>(
    text: &Text,
    heading: Heading,
    label: &str,
    read_value: impl Fn(Line) -> Option<T>,
) -> Result<Salvaged<T>, TooNew> {
    let read_line = |line: Line| read_value(line.split_label().filter(|it| it.0 == label)?.1);
    let Salvaged { mut content, fault } = read_lines(text, heading, read_line)?;
    let missing = content.is_empty().then(|| text.error(format_args!("it has no {label} line")));
    Ok(Salvaged { content: content.pop().unwrap_or_default(), fault: fault.or(missing) })
}

#[cfg(test)]
mod tests {
    use std::fmt::Display;

    use super::*;
    use crate::files::{DealHelp, FreshStarts, SeenCards};

    fn reads_whole_and_notices_any_cut<T: Display>(
        sample: &str,
        read: fn(&Text) -> Result<Salvaged<T>, TooNew>,
    ) {
        let read = |content| read(&Text::new("file", content)).unwrap();
        let Salvaged { content, fault } = read(sample);
        assert_eq!((content.to_string(), fault), (sample.to_owned(), None));
        for length in 0..sample.len() {
            assert!(read(&sample[..length]).fault.is_some(), "{:?}", &sample[..length]);
        }
    }

    #[test]
    fn a_file_that_the_figures_rest_on_is_never_cut_unnoticed() {
        let fresh_starts = include_str!("../../tests/formats/fresh-starts-2.txt");
        reads_whole_and_notices_any_cut(fresh_starts, FreshStarts::read);
        let coached = include_str!("../../tests/formats/coached-1.txt");
        reads_whole_and_notices_any_cut(coached, DealHelp::read);
        let seen = include_str!("../../tests/formats/seen-1.txt");
        reads_whole_and_notices_any_cut(seen, SeenCards::read);
    }
}
