use std::{fmt, str::FromStr};

/// Names a game for life, on every machine it is loaded on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

/// Names one line of play of a game. A second window or a loaded record may branch off a copy,
/// which gets a file of its own and still counts as the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveName {
    pub id: GameId,
    /// The original is copy 1.
    copy: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is 16 hexadecimal digits")]
pub struct BadId;

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The original's name.
    pub const fn first_name(self) -> SaveName {
        SaveName { id: self, copy: 1 }
    }

    /// The original's name, then those of its possible copies.
    pub fn save_names(self) -> impl Iterator<Item = SaveName> {
        (1..=u32::MAX).map(move |copy| SaveName { id: self, copy })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = BadId;

    fn from_str(word: &str) -> Result<Self, BadId> {
        u64::from_str_radix(word, 16).ok().filter(|_| word.len() == 16).map(Self).ok_or(BadId)
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.copy {
            1 => write!(f, "{}", self.id),
            copy => write!(f, "{}-{copy}", self.id),
        }
    }
}

impl FromStr for SaveName {
    type Err = BadId;

    fn from_str(word: &str) -> Result<Self, BadId> {
        let (id, copy) = word.split_once('-').unwrap_or((word, "1"));
        Ok(Self { id: id.parse()?, copy: copy.parse().map_err(|_| BadId)? })
    }
}
