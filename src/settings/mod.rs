//! What a player can set, and how the config file spells it.

mod action;
mod controls;
mod file;
mod key;
mod keymap;
mod looks;

pub use action::{Action, Scope};
pub use controls::Controls;
pub use file::Mistakes;
pub use key::Key;
pub use keymap::Keymap;
pub use looks::{BackName, ColorWhen, FeltName, Graphics, ThemeName};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, de::IntoDeserializer};
use serde_spanned::Spanned;
use strum::{Display, VariantArray};

use crate::play::{Autoplay, Kind};

/// The moves that a single click makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OneClick {
    /// As people expect of each game.
    #[default]
    Auto,
    Off,
    Discards,
    /// Any obvious move.
    On,
}

impl OneClick {
    /// Whether a click makes any obvious move in a game.
    pub const fn is_on_in(self, kind: Kind) -> bool {
        matches!(self, Self::On) || (matches!(self, Self::Auto) && kind.moves_at_a_click)
    }
}

impl<'de> Deserialize<'de> for OneClick {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected true, false, \"auto\" or \"discards\"")]
        enum Written {
            Switch(bool),
            Word(#[serde(deserialize_with = "in_any_case")] Word),
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum Word {
            Auto,
            Discards,
        }
        Ok(match Written::deserialize(value)? {
            Written::Switch(true) => Self::On,
            Written::Switch(false) => Self::Off,
            Written::Word(Word::Auto) => Self::Auto,
            Written::Word(Word::Discards) => Self::Discards,
        })
    }
}

/// How a game is shown when no flag says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    FullScreen,
    Assist,
    Speak,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Autoplay,
    Animation,
    Mouse,
    SuitLetters,
    MarkNext,
    Clock,
    Score,
    Confirm,
    Verdict,
}

/// A change made in the game, to be written to the config file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Theme(ThemeName),
    Back(BackName),
    Felt(FeltName),
    Graphics(Graphics),
    OneClick(OneClick),
    Switch(Switch, bool),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[serde(deserialize_with = "in_any_case")]
    pub mode: Mode,
    #[serde(deserialize_with = "in_any_case")]
    pub theme: ThemeName,
    #[serde(deserialize_with = "in_any_case")]
    pub back: BackName,
    #[serde(deserialize_with = "in_any_case")]
    pub felt: FeltName,
    #[serde(deserialize_with = "in_any_case")]
    pub color: ColorWhen,
    #[serde(deserialize_with = "in_any_case")]
    pub graphics: Graphics,
    pub ascii: bool,
    pub autoplay: bool,
    pub animation: bool,
    pub mouse: bool,
    pub one_click: OneClick,
    pub suit_letters: bool,
    pub mark_next: bool,
    pub clock: bool,
    pub score: bool,
    pub confirm: bool,
    pub verdict: bool,
    /// As written. They move to `keymap` once they are known not to clash.
    keys: FxHashMap<Action, Spanned<keymap::Keys>>,
    #[serde(skip)]
    pub keymap: Keymap,
}

fn in_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(value)?.to_lowercase().into_deserializer())
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            theme: ThemeName::default(),
            back: BackName::default(),
            felt: FeltName::default(),
            color: ColorWhen::default(),
            graphics: Graphics::default(),
            ascii: false,
            autoplay: true,
            animation: true,
            mouse: true,
            one_click: OneClick::default(),
            suit_letters: false,
            mark_next: true,
            clock: true,
            score: true,
            confirm: true,
            verdict: false,
            keys: Default::default(),
            keymap: Keymap::default(),
        }
    }
}

impl Settings {
    pub const fn autoplay(&self) -> Autoplay {
        if self.autoplay { Autoplay::On } else { Autoplay::Off }
    }

    pub const fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Autoplay => self.autoplay,
            Switch::Animation => self.animation,
            Switch::Mouse => self.mouse,
            Switch::SuitLetters => self.suit_letters,
            Switch::MarkNext => self.mark_next,
            Switch::Clock => self.clock,
            Switch::Score => self.score,
            Switch::Confirm => self.confirm,
            Switch::Verdict => self.verdict,
        }
    }

    pub const fn apply(&mut self, change: Change) {
        match change {
            Change::Theme(theme) => self.theme = theme,
            Change::Back(back) => self.back = back,
            Change::Felt(felt) => self.felt = felt,
            Change::Graphics(graphics) => self.graphics = graphics,
            Change::OneClick(moves) => self.one_click = moves,
            Change::Switch(Switch::Autoplay, on) => self.autoplay = on,
            Change::Switch(Switch::Animation, on) => self.animation = on,
            Change::Switch(Switch::Mouse, on) => self.mouse = on,
            Change::Switch(Switch::SuitLetters, on) => self.suit_letters = on,
            Change::Switch(Switch::MarkNext, on) => self.mark_next = on,
            Change::Switch(Switch::Clock, on) => self.clock = on,
            Change::Switch(Switch::Score, on) => self.score = on,
            Change::Switch(Switch::Confirm, on) => self.confirm = on,
            Change::Switch(Switch::Verdict, on) => self.verdict = on,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files::Text, games::FREECELL, testing};

    fn parse(content: &str) -> Result<Settings, String> {
        testing::settings(&Text::new("config.toml", content)).map_err(|error| error.to_string())
    }

    #[test]
    fn an_empty_file_gives_the_defaults() {
        assert_eq!(parse("# nothing"), Ok(Settings::default()));
    }

    #[test]
    fn vi_keys_are_possible() {
        let keys =
            "[keys]\nleft = ['h', 'left']\ndown = 'j'\nup = 'k'\nright = 'l'\nhome = 'ctrl-f'";
        let keymap = parse(keys).unwrap().keymap;
        let action = |key| keymap.action(key, &Controls::of(FREECELL));
        assert_eq!([Key::Char('h'), Key::Left].map(action), [Some(Action::Left); 2]);
        assert_eq!([Key::Ctrl('f'), Key::Down].map(action), [Some(Action::Home), None]);
    }

    #[test]
    fn different_games_may_share_a_key() {
        assert!(parse("keys.deal = 'h'").is_ok());
    }

    #[test]
    fn a_piles_key_gives_way_only_where_it_would_clash() {
        let keymap =
            parse("[keys]\nundo = 'a'\ndeal = ['b', '5', 'x']\nopen-4 = 'c'").unwrap().keymap;
        let action = |key| keymap.action(Key::Char(key), &Controls::of(FREECELL));
        let meant = [Action::Undo, Action::Open2, Action::Pile5, Action::Open6, Action::Open4];
        assert_eq!(['a', 'b', '5', 'x', 'c'].map(action), meant.map(Some));
    }
}
