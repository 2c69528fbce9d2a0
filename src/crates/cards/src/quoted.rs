use std::fmt::{self, Write};

/// Displays someone's text with its control characters escaped, so that it cannot drive a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            if character.is_control() || steers_a_line(character) {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

/// These are not "control" characters to Unicode, but they break or reorder a line.
const fn steers_a_line(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Displays someone's word for an error message: [`Escaped`], cut short and in quotation marks.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 32;
        match self.0.char_indices().nth(LONGEST) {
            Some((end, _)) => write!(f, "\"{}...\"", Escaped(&self.0[..end])),
            None => write!(f, "\"{}\"", Escaped(self.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped_and_others_kept() {
        let text = "\x1b[2J\n\u{9b}\u{202e}é♥";
        assert_eq!(Escaped(text).to_string(), r"\u{1b}[2J\n\u{9b}\u{202e}é♥");
    }

    #[test]
    fn long_words_are_cut_between_characters() {
        assert_eq!(Quoted(&"♥".repeat(99)).to_string(), format!("\"{}...\"", "♥".repeat(32)));
    }
}
