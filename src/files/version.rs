use super::{FileError, Line, Text};

/// The first line of one of our own files, such as `cardroom record 1`.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub format: &'static str,
    /// The latest. Every version up to it is read.
    pub version: u32,
}

/// A file that a later release wrote. It must be left exactly as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct TooNew(pub FileError);

impl Heading {
    pub fn line(self) -> String {
        format!("cardroom {} {}\n", self.format, self.version)
    }

    /// The version that the text is in, if it starts with a heading of this format.
    pub fn version_of(self, text: &Text) -> Result<Option<u32>, TooNew> {
        text.lines().next().map_or(Ok(None), |line| self.version_on(line))
    }

    /// The version that a line gives, if it is a heading of this format.
    pub fn version_on(self, line: Line) -> Result<Option<u32>, TooNew> {
        let mut words = line.words();
        let mut is_next = |word: &str| words.next().is_some_and(|it| it.eq_ignore_ascii_case(word));
        if !is_next("cardroom") || !is_next(self.format) {
            return Ok(None);
        }
        let version = words.next().and_then(|word| word.parse::<u64>().ok());
        if version > Some(u64::from(self.version)) {
            return Err(TooNew(line.error("it was written by a newer version of cardroom")));
        }
        Ok((1..=self.version).find(|&released| version == Some(released.into())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_version_up_to_the_one_written_is_read() {
        let read = |version: &str| {
            let text = Text::new("f", format!("cardroom sample {version}"));
            Heading { format: "sample", version: 3 }.version_of(&text).ok()
        };
        assert_eq!(["1", "2", "3"].map(read), [1, 2, 3].map(|version| Some(Some(version))));
        assert_eq!(["0", "x"].map(read), [Some(None); 2]);
        assert_eq!(["4", "99999999999"].map(read), [None; 2]);
    }
}
