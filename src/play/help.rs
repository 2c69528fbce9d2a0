use std::{fmt, str::FromStr};

use cardroom_cards::Quoted;
use strum::{Display, EnumString, VariantArray};

use super::wording::{joined, list};

/// Something that tells a player more than the table does. It displays as its word in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Help {
    /// Seeing a hidden card before its time: by undo, or in another copy of the game.
    Peek,
    Hint,
    Verdict,
    Rewind,
    Demo,
    /// Moves that were pasted, or watched in a friend's record.
    Solution,
    /// Reviewing a game that is not won.
    Review,
}

impl Help {
    const fn name(self) -> &'static str {
        match self {
            Self::Peek => "a peek",
            Self::Hint => "hints",
            Self::Verdict => "the verdict",
            Self::Rewind => "a rewind",
            Self::Demo => "the demo",
            Self::Solution => "someone else's moves",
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

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn has(self, help: Help) -> bool {
        self.0 & (1 << help as u8) != 0
    }

    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    /// The part that stays with the deal. Its cards may be seen in any game, so a peek does not.
    pub const fn lasting(self) -> Self {
        Self(self.0 & !(1 << Help::Peek as u8))
    }

    /// `without help`, or as in `with hints and a rewind`.
    pub fn phrase(self) -> String {
        if self.is_none() {
            "without help".to_owned()
        } else {
            format!("with {}", list(self.kinds().map(Help::name)))
        }
    }

    fn kinds(self) -> impl Iterator<Item = Help> {
        Help::VARIANTS.iter().copied().filter(move |&help| self.has(help))
    }
}

impl From<Help> for HelpUsed {
    fn from(help: Help) -> Self {
        Self(1 << help as u8)
    }
}

impl fmt::Display for HelpUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_none() { f.write_str("none") } else { f.write_str(&joined(self.kinds(), "+")) }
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
            used.add(word.parse().map_err(|_| BadHelp(word.to_owned()))?);
        }
        Ok(used)
    }
}
