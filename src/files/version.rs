use super::{FileError, Text};

/// The first line of one of our own files, such as `cardroom record 1`.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub format: &'static str,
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

    /// Whether the text starts with this heading.
    pub fn starts(self, text: &Text) -> Result<bool, TooNew> {
        let Some(line) = text.lines().next() else { return Ok(false) };
        let words: Vec<_> = line.words().take(3).map(str::to_ascii_lowercase).collect();
        let version = match &words[..] {
            [program, format, version] if program == "cardroom" && format == self.format => {
                version.parse().ok()
            }
            _ => None,
        };
        if version > Some(u64::from(self.version)) {
            return Err(TooNew(line.error("it was written by a newer version of cardroom")));
        }
        Ok(version == Some(self.version.into()))
    }
}
