use std::{
    fmt::{self, Display},
    fs::File,
    io::{self, Read},
    path::Path,
};

use cardroom_cards::Escaped;

const LARGEST_FILE: usize = 1 << 20;

/// A byte-order mark, the variation selectors, a zero-width space, and the Ctrl-Z that ends a DOS
/// file. Dropping NUL too leaves plain text of unmarked UTF-16.
const INVISIBLE: [char; 6] = ['\u{feff}', '\u{fe0e}', '\u{fe0f}', '\u{200b}', '\x1a', '\0'];

/// A file's content, however its editor chose to save it.
#[derive(Clone, Debug)]
pub struct Text {
    name: String,
    /// With `\n` line endings.
    content: String,
}

/// A line that has something on it besides a comment.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    file: &'a Text,
    pub number: usize,
    pub content: &'a str,
    /// With the blanks and empty cells at its ends.
    pub(super) untrimmed: &'a str,
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    name: String,
    line: Option<usize>,
    cause: String,
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|number| format!(", line {number}")).unwrap_or_default();
        write!(f, "{}{line}: {}", Escaped(&self.name), Escaped(&self.cause))
    }
}

impl Text {
    /// Reads a file of up to 1 MiB, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        if path == Path::new("-") {
            return Self::read_from("standard input", io::stdin().lock());
        }
        let name = path.display().to_string();
        Self::read_from(&name, File::open(path).map_err(|error| Self::new(&name, "").error(error))?)
    }

    pub fn read_from(name: &str, source: impl Read) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        let read = source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes);
        match read {
            Ok(0..=LARGEST_FILE) => Ok(Self::decode(name, &bytes)),
            Ok(_) => Err(Self::new(name, "").error("it is larger than the limit of 1 MiB")),
            Err(error) => Err(Self::new(name, "").error(error)),
        }
    }

    /// Reads UTF-8, or what a byte-order mark says. Other bytes become `�`, which no parser accepts,
    /// so they do no harm in a comment and are reported with their line anywhere else.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        Self::new(name, encoding_rs::UTF_8.decode(bytes).0)
    }

    pub fn new(name: &str, content: impl Into<String>) -> Self {
        let mut content = content.into();
        // The results log is long and plain, and should not be copied for nothing.
        if !content.is_ascii()
            || ['\r', '\0', '\x1a'].iter().any(|&character| content.contains(character))
        {
            content = content.replace(INVISIBLE, "").replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name: name.to_owned(), content }
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = (1..).zip(self.content.lines()).map(|(number, line)| {
            let untrimmed = line.split('#').next().unwrap_or_default();
            Line { file: self, number, content: untrimmed.trim_matches(is_separator), untrimmed }
        });
        lines.filter(|line| !line.content.is_empty())
    }

    pub fn is_blank_between(&self, above: Line, below: Line) -> bool {
        let mut between = self.content.lines().take(below.number - 1).skip(above.number);
        between.any(|line| line.chars().all(is_separator))
    }

    /// A fault of the file as a whole.
    pub fn error(&self, cause: impl Display) -> FileError {
        FileError { name: self.name.clone(), line: None, cause: cause.to_string() }
    }

    /// A fault at this byte of the [`content`](Self::content).
    pub fn error_at(&self, offset: usize, cause: impl Display) -> FileError {
        let breaks = self.content.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        FileError { line: Some(breaks + 1), ..self.error(cause) }
    }
}

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.content.split(is_separator).filter(|word| !word.is_empty())
    }

    /// What comes before a colon, and the rest of the line.
    pub fn split_label(self) -> Option<(&'a str, Self)> {
        let (label, rest) = self.content.split_once(':')?;
        let content = rest.trim_matches(is_separator);
        Some((label.trim_matches(is_separator), Self { content, ..self }))
    }

    pub fn error(self, cause: impl Display) -> FileError {
        FileError { line: Some(self.number), ..self.file.error(cause) }
    }
}

/// Spreadsheets add the quotation marks.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(bytes: &[u8]) -> Vec<(usize, String)> {
        let text = Text::decode("test", bytes);
        text.lines()
            .flat_map(|line| line.words().map(move |word| (line.number, word.into())))
            .collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_words() {
        let plain = "AS 10♥\n\nKD\n";
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let forms: [Vec<u8>; 8] = [
            plain.replace('\n', "\r\n").into(),
            plain.replace('\n', "\r").into(),
            format!("\0{plain}").into(),
            format!("\u{feff}{plain}").into(),
            "\"AS\",\t10♥\u{fe0f};\n,,\nKD # the king".into(),
            ["AS 10♥\n# caf".as_bytes(), b"\xe9\nKD\x1a"].concat(),
            utf16(&format!("\u{feff}{plain}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{plain}"), u16::to_be_bytes),
        ];
        for form in forms {
            assert_eq!(words(&form), [(1, "AS".into()), (1, "10♥".into()), (3, "KD".into())]);
        }
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(words(&utf16("AS\r\nKD", unit)), [(1, "AS".into()), (2, "KD".into())]);
        }
    }

    #[test]
    fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
        assert!(Text::read_from("big", io::repeat(b' ').take(1 << 20)).is_ok());
        let error = Text::read_from("endless\x1b", io::repeat(b' ')).unwrap_err();
        assert_eq!(error.to_string(), r"endless\u{1b}: it is larger than the limit of 1 MiB");
    }
}
