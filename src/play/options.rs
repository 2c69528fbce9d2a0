//! A table: a game, and a value for each of its options.

use std::fmt;

use cardroom_cards::DealNumber;
use cardroom_table::Role;

use super::{
    BadValue, Kind, Position, Scoring, Start, TableOption, Values,
    wording::{capitalized, joined},
};

const MOST_OPTIONS: usize = 3;

/// A game, and a value for each of its options. Players call that a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Options {
    kind: Kind,
    values: [u16; MOST_OPTIONS],
}

impl Options {
    pub(super) fn standard(kind: Kind) -> Self {
        let mut values = [0; MOST_OPTIONS];
        for (index, option) in kind.options.iter().enumerate() {
            values[index] = option.standard();
        }
        Self { kind, values }
    }

    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Each of the game's options, with its value.
    pub fn all(self) -> impl Iterator<Item = (&'static TableOption, u16)> + Clone {
        self.kind.options.iter().zip(self.values)
    }

    /// The value of one of the game's options.
    pub fn get(self, option: &TableOption) -> u16 {
        self.values[self.index_of(option)]
    }

    pub fn with(mut self, option: &TableOption, value: i64) -> Result<Self, BadValue> {
        let index = self.index_of(option);
        self.values[index] = self.kind.options[index].check(value)?;
        match self.decided_by_a_mode() {
            Some((mode, decided)) if self.get(decided) > 0 => {
                Err(BadValue::Decided { mode, decided })
            }
            _ => Ok(self),
        }
    }

    /// With one of the values that are offered, and without any option that does not go with it.
    pub fn overriding(mut self, option: &TableOption, value: u16) -> Self {
        for (index, other) in self.kind.options.iter().enumerate() {
            if other.decided() == Some(option) || option.decided() == Some(other) {
                self.values[index] = other.standard();
            }
        }
        self.with(option, value.into()).unwrap_or(self)
    }

    /// The mode that is on, if one is, and the option that it has its own value for.
    pub fn decided_by_a_mode(self) -> Option<(&'static TableOption, &'static TableOption)> {
        self.differences().find_map(|(option, _)| Some((option, option.decided()?)))
    }

    /// Each option with its value, but for the extras that are not set.
    pub fn stated(self) -> impl Iterator<Item = (&'static TableOption, u16)> {
        self.all().filter(|&(option, value)| value > 0 || !option.is_an_extra())
    }

    /// How a game on it is scored, if it is.
    pub fn scoring(self) -> Option<&'static Scoring> {
        (self.kind.scoring)(self)
    }

    pub fn is_banked(self) -> bool {
        self.scoring().is_some_and(|scoring| scoring.is_banked)
    }

    fn index_of(self, option: &TableOption) -> usize {
        let index = self.kind.options.iter().position(|it| it.name == option.name);
        index.expect("the game has that option")
    }

    /// The option that counts the piles of a role, if the game has one.
    pub fn counting(self, wanted: Role) -> Option<&'static TableOption> {
        let counts =
            |it: &&TableOption| matches!(it.values, Values::Piles { role, .. } if role == wanted);
        self.kind.options.iter().find(counts)
    }

    /// The nearest table that has a daily deal: it keeps the draw or the suits, and nothing else.
    pub fn for_dailies(mut self) -> Self {
        for (index, option) in self.kind.options.iter().enumerate() {
            if !option.has_dailies() {
                self.values[index] = option.standard();
            }
        }
        self
    }

    pub fn has_dailies(self) -> bool {
        self == self.for_dailies()
    }

    /// A deal on this table, for what is true of them all.
    pub fn sample(self) -> Position {
        Start::numbered(self, DealNumber::MIN).position
    }

    pub fn id(self) -> TableId {
        if self.differences().next().is_none() { TableId::Standard } else { TableId::Other(self) }
    }

    fn differences(self) -> impl Iterator<Item = (&'static TableOption, u16)> {
        self.all().filter(|&(option, value)| value != option.standard())
    }

    /// The options that count piles, and then the others. Those that are off are left out.
    pub fn counts_and_rules(self) -> [Vec<(&'static TableOption, u16)>; 2] {
        let is_a_count = |it: &(&TableOption, u16)| matches!(it.0.values, Values::Piles { .. });
        let (counts, mut rules): (Vec<_>, Vec<_>) = self.all().partition(is_a_count);
        rules.retain(|&(_, value)| value > 0);
        [counts, rules]
    }

    /// In a few columns: `8+3` is eight cascades and three opens.
    pub fn brief(self) -> String {
        let [counts, rules] = self.counts_and_rules();
        let size = joined(counts.into_iter().map(|(_, value)| value), "+");
        let rules = rules.into_iter().map(|(option, value)| match option.values {
            Values::Switch { on: [brief, _], .. } => brief.to_owned(),
            _ => option.in_words(value),
        });
        format!("{size} {}", joined(rules, ", ")).trim().to_owned()
    }

    /// What stands above a column of those.
    pub fn heading(self) -> String {
        match self.counts_and_rules() {
            [counts, _] if counts.is_empty() => "Table".to_owned(),
            [counts, _] => capitalized(&joined(counts.into_iter().map(|(it, _)| it.name), "+")),
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.brief())
    }
}

/// Which of a game's tables, as the results know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TableId {
    Standard,
    Other(Options),
    /// Not the standard one, and nothing is left that says which.
    Forgotten,
}

impl TableId {
    pub const fn other(self) -> Option<Options> {
        if let Self::Other(options) = self { Some(options) } else { None }
    }

    /// Its options, in a game that has any.
    pub fn options(self, kind: Kind) -> Option<Options> {
        let is_known = self != Self::Forgotten && !kind.options.is_empty();
        is_known.then(|| kind.options_of(self))
    }

    /// Whether it is a usual way to play the game. Such a table has figures and an unfinished game
    /// of its own, and is dealt as the standard one is.
    pub fn is_regular(self) -> bool {
        match self {
            Self::Standard => true,
            Self::Other(options) => options.differences().all(|(option, _)| option.is_regular()),
            Self::Forgotten => false,
        }
    }

    /// The table whose figures are shown to someone at this one.
    pub fn or_standard(self) -> Self {
        if self.is_regular() { self } else { Self::Standard }
    }

    /// Whether a new game on it takes the place of an unfinished game on the other.
    pub fn replaces(self, other: Self) -> bool {
        self.or_standard() == other.or_standard()
    }

    /// How it differs from the standard table, such as `10 cascades, 2 opens`, if it does.
    pub fn describe(self) -> Option<String> {
        match self {
            Self::Standard => None,
            Self::Other(options) => {
                Some(joined(options.differences().map(|(it, value)| it.in_words(value)), ", "))
            }
            Self::Forgotten => Some("another table".to_owned()),
        }
    }

    /// Some words, and then that, as in `deal 617, 2 opens`.
    pub fn describe_after(self, words: impl fmt::Display) -> String {
        joined([words.to_string()].into_iter().chain(self.describe()), ", ")
    }

    /// The flags that set it, each after a space.
    pub fn flags(self) -> String {
        let differences = self.other().into_iter().flat_map(Options::differences);
        let flags = differences.map(|(option, value)| {
            let value = if option.is_on_or_off() { String::new() } else { format!(" {value}") };
            format!(" --{}{value}", option.name)
        });
        flags.collect()
    }
}
