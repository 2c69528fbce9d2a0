use std::{fmt, str::FromStr};

use cardroom_cards::Quoted;

use super::wording::list;

/// Something that tells a player more than the table does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Undoing a move that turned up hidden cards.
    Peek,
    Hint,
    Verdict,
    Rewind,
    Demo,
    Solution,
    /// Reviewing a game that is not won.
    Review,
}

impl Help {
    const ALL: [Self; 7] = [
        Self::Peek,
        Self::Hint,
        Self::Verdict,
        Self::Rewind,
        Self::Demo,
        Self::Solution,
        Self::Review,
    ];

    /// Its word in files.
    const fn word(self) -> &'static str {
        match self {
            Self::Peek => "peek",
            Self::Hint => "hint",
            Self::Verdict => "verdict",
            Self::Rewind => "rewind",
            Self::Demo => "demo",
            Self::Solution => "solution",
            Self::Review => "review",
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Peek => "an undone deal",
            Self::Hint => "hints",
            Self::Verdict => "the verdict",
            Self::Rewind => "a rewind",
            Self::Demo => "the demo",
            Self::Solution => "a pasted solution",
            Self::Review => "the review",
        }
    }
}

/// The kinds of help that a game has had. It is written `none`, or as in `peek+hint`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed(u8);

impl HelpUsed {
    pub const fn add(&mut self, help: Help) {
        self.0 |= 1 << help as u8;
    }

    pub const fn has(self, help: Help) -> bool {
        self.0 & (1 << help as u8) != 0
    }

    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    /// `without help`, or as in `with hints and a rewind`.
    pub fn phrase(self) -> String {
        match self.is_none() {
            true => "without help".to_owned(),
            false => format!("with {}", list(self.kinds().map(Help::name))),
        }
    }

    fn kinds(self) -> impl Iterator<Item = Help> {
        Help::ALL.into_iter().filter(move |&help| self.has(help))
    }
}

impl fmt::Display for HelpUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.kinds().map(Help::word).collect();
        if words.is_empty() { f.write_str("none") } else { f.write_str(&words.join("+")) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a kind of help", Quoted(.0))]
pub struct BadHelp(String);

impl FromStr for HelpUsed {
    type Err = BadHelp;

    fn from_str(text: &str) -> Result<Self, BadHelp> {
        let mut used = Self::default();
        for word in text.split('+').filter(|word| !word.eq_ignore_ascii_case("none")) {
            let help = Help::ALL.into_iter().find(|help| help.word().eq_ignore_ascii_case(word));
            used.add(help.ok_or_else(|| BadHelp(word.to_owned()))?);
        }
        Ok(used)
    }
}
