use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, de};

use super::{Action, Controls, Key};

fn is_reserved(key: Key, action: Action) -> bool {
    key == Key::Ctrl('z') || (key == Key::Ctrl('c') && action != Action::Quit)
}

/// Whether two actions may have one key though a table has both. The player's own binding then
/// holds there, or else the earlier action's.
///
/// `0` is the waste's only with no tenth cascade. The others were free to share a key before any
/// game had both a stock and a wide table, and a config from then still stands.
fn may_share(one: Action, other: Action) -> bool {
    use Action::*;
    let pair = (one.min(other), one.max(other));
    one == other
        || matches!(pair, (Pile10, Waste) | (Shorter | Longer | Pile8 | Pile9 | Pile10, Draw))
}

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
        let keys = words.iter().map(|word| word.parse().map_err(de::Error::custom));
        Ok(Self(keys.collect::<Result<_, _>>()?))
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
        let Self { key, action, other } = *self;
        let action = action.word();
        match other {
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
    pub fn with(
        rebound: impl Iterator<Item = (Action, Keys)>,
        games: &[Controls],
    ) -> Result<Self, Clash> {
        let mut keymap = Self::default();
        let rebound = Vec::from_iter(rebound);
        let meet = |one, other| {
            !may_share(one, other) && games.iter().any(|game| game.has(one) && game.has(other))
        };
        for (&action, defaults) in keymap.0.iter_mut().filter(|(action, _)| action.gives_way()) {
            for (_, taken) in rebound.iter().filter(|&&(other, _)| meet(action, other)) {
                defaults.0.retain(|key| !taken.0.contains(key));
            }
        }
        keymap.0.extend(rebound);
        games.iter().find_map(|game| keymap.clash(game)).map_or(Ok(keymap), Err)
    }

    /// What a key means where these controls apply.
    pub fn action(&self, key: Key, controls: &Controls) -> Option<Action> {
        let actions = self.bound_to(key).filter(|&action| controls.has(action));
        actions.min_by_key(|action| action.default_keys().contains(&key))
    }

    /// The key that a press stands for: itself if it is bound, and else the Latin one in its place.
    pub fn meant_by(&self, key: Key, controls: &Controls) -> Key {
        if self.is_bound(key, controls) { key } else { key.in_latin() }
    }

    pub fn is_bound(&self, key: Key, controls: &Controls) -> bool {
        self.action(key, controls).is_some()
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[&action].0
    }

    /// The key to name when telling the player about an action.
    pub fn name(&self, action: Action) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// The same where these controls apply, if a key there has that meaning.
    pub fn name_in(&self, action: Action, controls: &Controls) -> Option<String> {
        let mut keys = self.keys(action).iter();
        keys.find(|&&key| self.action(key, controls) == Some(action)).map(Key::to_string)
    }

    /// Replaces each action's word in braces, such as `{undo}`, with the name of its key.
    pub fn fill_in(&self, text: &str) -> String {
        let first_key = |action| self.keys(action).first().map(Key::to_string);
        name_keys(text, Action::ALL.iter().copied(), first_key)
    }

    /// The same for a text that names a game's own actions, as two of those may have one key.
    pub fn fill_in_for(&self, text: &str, controls: &Controls) -> String {
        let key_in_game = |action| self.name_in(action, controls);
        self.fill_in(&name_keys(text, controls.actions_and_piles(), key_in_game))
    }

    fn bound_to(&self, key: Key) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, keys)| keys.0.contains(&key)).map(|(&action, _)| action)
    }

    fn clash(&self, game: &Controls) -> Option<Clash> {
        let actions = self.0.iter().filter(|&(&action, _)| game.has(action));
        let mut bindings =
            actions.flat_map(|(&action, keys)| keys.0.iter().map(move |&key| (action, key)));
        bindings.find_map(|(action, key)| {
            let other =
                self.bound_to(key).find(|&other| !may_share(action, other) && game.has(other));
            (other.is_some() || is_reserved(key, action)).then_some(Clash { key, action, other })
        })
    }
}

/// Replaces the word in braces of each of these actions with the name of its key.
fn name_keys(
    text: &str,
    actions: impl Iterator<Item = Action>,
    key_of: impl Fn(Action) -> Option<String>,
) -> String {
    actions.fold(text.to_owned(), |text, action| {
        // A default key may have given way to one of the player's own.
        let key = key_of(action).unwrap_or_else(|| format!("(no key for {})", action.word()));
        text.replace(&format!("{{{}}}", action.word()), &key)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn the_default_keys_clash_in_no_game() {
        for game in games::ALL {
            assert_eq!(Keymap::default().clash(&Controls::of(game)), None, "{game}");
        }
    }

    #[test]
    fn a_tenth_cascade_takes_its_key_from_the_waste() {
        let with = |piles| Controls { actions: vec![Action::Waste], piles, opens: 0 };
        let keymap = Keymap::with(std::iter::empty(), &[with(7), with(10)]).unwrap();
        let meanings = [7, 10].map(|piles| keymap.action(Key::Char('0'), &with(piles)));
        assert_eq!(meanings, [Some(Action::Waste), Some(Action::Pile10)]);
    }

    #[test]
    fn a_config_from_before_a_wide_table_had_a_stock_keeps_its_keys_in_the_older_games() {
        let [klondike, seahaven, spider] =
            [games::KLONDIKE, games::SEAHAVEN, games::SPIDER].map(Controls::of);
        let all = Vec::from_iter(games::ALL.iter().map(|&kind| Controls::of(kind)));
        let bound = |actions: &[Action], key| {
            let rebound = actions.iter().map(|&action| (action, Keys(vec![Key::Char(key)])));
            let keymap = Keymap::with(rebound, &all).unwrap();
            [&klondike, &seahaven, &spider].map(|game| keymap.action(Key::Char(key), game).unwrap())
        };
        use Action::{Draw, Pile10};
        assert_eq!(bound(&[Draw], '0'), [Draw, Pile10, Draw]);
        assert_eq!(bound(&[Pile10], 'd'), [Draw, Pile10, Pile10]);
        assert_eq!(bound(&[Draw, Pile10], 'j'), [Draw, Pile10, Pile10]);
        assert!(Keymap::with([(Draw, Keys(vec![Key::Char('-')]))].into_iter(), &all).is_ok());
    }

    #[test]
    fn a_config_from_before_the_stock_had_a_key_keeps_its_own_use_for_that_key() {
        let all = Vec::from_iter(games::ALL.iter().map(|&kind| Controls::of(kind)));
        let rebound = [(Action::Draw, Keys(vec![Key::Char('s')]))];
        let keymap = Keymap::with(rebound.into_iter(), &all).unwrap();
        assert_eq!(
            keymap.action(Key::Char('s'), &Controls::of(games::PYRAMID)),
            Some(Action::Draw)
        );
    }

    #[test]
    fn games_share_an_action_and_its_key_must_suit_them_all() {
        let games = [
            Controls { actions: vec![Action::Deal, Action::Pair], ..Controls::NONE },
            Controls { actions: vec![Action::Deal, Action::Home], ..Controls::NONE },
        ];
        let bound =
            |action| Keymap::with([(action, Keys(vec![Key::Char('h')]))].into_iter(), &games);
        assert!(bound(Action::Deal).is_err() && bound(Action::Pair).is_ok());
        let meanings = games.map(|game| Keymap::default().action(Key::Char('d'), &game));
        assert_eq!(meanings, [Some(Action::Deal); 2]);
    }
}
