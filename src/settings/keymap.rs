use std::{collections::BTreeMap, fmt};

use cardroom_freecell::Pile;
use serde::{Deserialize, Deserializer, de};

use super::{Action, Key};
use crate::play::Kind;

/// The keys of one action. The config file gives one, or a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(Vec<Key>);

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a key in quotation marks, or a list of them")]
        enum Written {
            One(String),
            Many(Vec<String>),
        }
        let words = match Written::deserialize(deserializer)? {
            Written::One(word) => vec![word],
            Written::Many(words) => words,
        };
        words
            .iter()
            .map(|word| word.parse().map_err(de::Error::custom))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// Which key does what. No key has two meanings on one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Action, Keys>);

/// A key with two meanings: `action`, and `other` or else a fixed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    key: Key,
    action: Action,
    other: Option<Action>,
}

impl Clash {
    pub fn actions(self) -> impl Iterator<Item = Action> {
        self.other.into_iter().chain([self.action])
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, action) = (self.key, self.action.word());
        match self.other {
            Some(other) => write!(f, "{key} is bound to both {action} and {}", other.word()),
            None => write!(f, "{key} can't be bound to {action}: it is reserved"),
        }
    }
}

impl Default for Keymap {
    fn default() -> Self {
        Self(Action::ALL.iter().map(|&it| (it, Keys(it.default_keys().to_vec()))).collect())
    }
}

impl Keymap {
    /// The default keys, with those of some actions replaced.
    pub fn with(rebound: impl Iterator<Item = (Action, Keys)>) -> Result<Self, Clash> {
        let mut keymap = Self::default();
        keymap.0.extend(rebound);
        keymap.clash().map_or(Ok(keymap), Err)
    }

    /// What a key means at a game's table, or away from both.
    pub fn action(&self, key: Key, game: Option<Kind>) -> Option<Action> {
        self.bound_to(key).find(|action| action.game().is_none() || action.game() == game)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[&action].0
    }

    /// The key to name when telling the player about an action.
    pub fn name(&self, action: Action) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// Replaces each action's word in braces, such as `{undo}`, with the name of its key.
    pub fn fill_in(&self, text: &str) -> String {
        Action::ALL.iter().fold(text.to_owned(), |text, &action| {
            text.replace(&format!("{{{}}}", action.word()), &self.name(action))
        })
    }

    fn bound_to(&self, key: Key) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, keys)| keys.0.contains(&key)).map(|(&action, _)| action)
    }

    fn clash(&self) -> Option<Clash> {
        let mut bindings =
            self.0.iter().flat_map(|(&action, keys)| keys.0.iter().map(move |&key| (action, key)));
        bindings.find_map(|(action, key)| {
            let meets =
                |other: &Action| action.game().zip(other.game()).is_none_or(|(a, b)| a == b);
            let other = self.bound_to(key).filter(|&other| other != action).find(meets);
            (other.is_some() || is_reserved(key, action)).then_some(Clash { key, action, other })
        })
    }
}

/// Piles keep the keys that notation gives them, and the terminal keeps its own.
fn is_reserved(key: Key, action: Action) -> bool {
    match key {
        Key::Char(sign) if action.game() == Some(Kind::Delight) => sign.is_ascii_digit(),
        Key::Char(sign) => Pile::from_key(sign).is_some(),
        Key::Ctrl('c') => action != Action::Quit,
        Key::Ctrl('z') => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_do_not_clash() {
        assert_eq!(Keymap::default().clash(), None);
    }
}
