use std::{fmt, str::FromStr};

use cardroom_cards::Quoted;

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Control and a lower-case letter.
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Key); 14] = [
    ("Space", Key::Char(' ')),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

/// The ЙЦУКЕН layout, with the letters that Ukrainian and Belarusian put on it, and what QWERTY has
/// in the same places.
const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюёіїєўЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ";
const LATIN: &str = r#"qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'oQWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>~S}"O"#;

impl Key {
    /// The same, unless it is a Cyrillic letter, which gives way to the Latin key in its place.
    pub fn in_latin(self) -> Self {
        let latin = |letter: char| {
            let mut pairs = CYRILLIC.chars().zip(LATIN.chars());
            pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
        };
        match self {
            Self::Char(letter) => Self::Char(latin(letter)),
            Self::Ctrl(letter) => Self::Ctrl(latin(letter)),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| key == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Char(character), _) => write!(f, "{character}"),
            (Self::Ctrl(letter), _) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(f, "F{number}"),
            (other, None) => write!(f, "{other:?}"),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a key: write a character, or a name such as enter, left, f2 or ctrl-r", Quoted(.0))]
pub struct ParseKeyError(String);

impl FromStr for Key {
    type Err = ParseKeyError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        // Terminals send Ctrl-I and Ctrl-M as Tab and Enter, so those could never be pressed.
        let controls = ('a'..='z').filter(|letter| !"im".contains(*letter)).map(Self::Ctrl);
        let functions = (1..=12).map(Self::Function);
        let mut named = NAMED.map(|(_, key)| key).into_iter().chain(controls).chain(functions);
        let name = word.replace('+', "-");
        (word.parse().ok().filter(|character: &char| !character.is_control()).map(Self::Char))
            .or_else(|| named.find(|key| key.to_string().eq_ignore_ascii_case(&name)))
            .ok_or_else(|| ParseKeyError(word.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cyrillic_letter_is_the_latin_key_in_its_place() {
        assert_eq!(CYRILLIC.chars().count(), LATIN.chars().count());
        let pressed = "йзхфжяюіЙХФЯЮЎ1é".chars().map(|character| Key::Char(character).in_latin());
        assert!(pressed.eq("qp[a;z.sQ{AZ>O1é".chars().map(Key::Char)));
        assert_eq!(Key::Ctrl('с').in_latin(), Key::Ctrl('c'));
    }
}
