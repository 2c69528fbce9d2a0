use std::io::{BufRead, ErrorKind};

use crate::Error;

pub(crate) const LONGEST_WORD: usize = 4096;

/// Splits input into words at any white space, in bounded memory.
///
/// It never reads past the word it is asked for, so it does not block on a terminal that has
/// sent a line, and what follows a game's last word stays in the reader.
#[derive(Debug)]
pub struct Words<R> {
    input: R,
    line_ended: bool,
}

impl<R: BufRead> Words<R> {
    /// The words of `input`.
    pub const fn new(input: R) -> Self {
        Self { input, line_ended: true }
    }

    /// The next word, or `None` at the end of input. Bytes that are not UTF-8 become `�`.
    pub fn read(&mut self) -> Result<Option<String>, Error> {
        let mut word = Vec::new();
        while let Some(byte) = self.peek()? {
            self.input.consume(1);
            self.line_ended = is_line_end(byte);
            word.push(byte);
            let (last, length) = bstr::decode_last_utf8(&word);
            if last.is_some_and(is_space) {
                word.truncate(word.len() - length);
                if !word.is_empty() {
                    break;
                }
            }
            // The slack leaves room for the first bytes of a wide space.
            if word.len() > LONGEST_WORD + 2 {
                break;
            }
        }
        if word.len() > LONGEST_WORD {
            return Err(Error::WordTooLong);
        }
        Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into_owned()))
    }

    /// The next word, if it is on the same line as the last and `wanted` takes its first byte.
    pub fn read_on_line(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<String>, Error> {
        while !self.line_ended {
            match self.peek()? {
                Some(byte) if byte.is_ascii() && char::from(byte).is_whitespace() => {
                    self.input.consume(1);
                    self.line_ended = is_line_end(byte);
                }
                Some(byte) if wanted(byte) => return self.read(),
                _ => break,
            }
        }
        Ok(None)
    }

    fn peek(&mut self) -> Result<Option<u8>, Error> {
        loop {
            match self.input.fill_buf() {
                Ok(bytes) => return Ok(bytes.first().copied()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Read(error)),
            }
        }
    }
}

const fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A byte-order mark counts as one.
const fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// Reads a whole number of any size. One too large to hold is as wrong as the largest that fits.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let nearest = if word.starts_with('-') { i64::MIN } else { i64::MAX };
    is_whole.then(|| word.parse().unwrap_or(nearest))
}

/// Counts from 0. A number that cannot be counted so gets an index that nothing has.
pub(crate) fn from_zero(number: i64) -> usize {
    usize::try_from(number).ok().and_then(|number| number.checked_sub(1)).unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(input: &[u8]) -> Result<Vec<String>, Error> {
        let mut words = Words::new(input);
        std::iter::from_fn(|| words.read().transpose()).collect()
    }

    #[test]
    fn any_white_space_splits_words() {
        let input = "\u{feff}a \t\r\nb\u{a0}c\u{3000}é\x0bà";
        assert_eq!(words(input.as_bytes()).unwrap(), ["a", "b", "c", "é", "à"]);
    }

    #[test]
    fn a_word_may_be_as_long_as_the_limit_and_no_longer() {
        for end in ["", " ", "\u{3000}"] {
            let word = "x".repeat(LONGEST_WORD);
            assert_eq!(words(format!("{word}{end}").as_bytes()).unwrap(), [word.as_str()]);
            assert!(matches!(words(format!("x{word}{end}").as_bytes()), Err(Error::WordTooLong)));
        }
    }

    #[test]
    fn an_endless_word_is_refused() {
        let mut words = Words::new(std::io::BufReader::new(std::io::repeat(0)));
        assert!(matches!(words.read(), Err(Error::WordTooLong)));
    }

    #[test]
    fn whole_numbers_have_no_size_limit() {
        let huge = "9".repeat(30);
        assert_eq!(whole_number(&huge), Some(i64::MAX));
        assert_eq!(whole_number(&format!("-{huge}")), Some(i64::MIN));
        assert_eq!(whole_number(&format!("{huge}x")), None);
        let words = ["+7", "007", "-", "", "7.0"];
        assert_eq!(words.map(whole_number), [Some(7), Some(7), None, None, None]);
    }
}
