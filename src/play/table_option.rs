//! One thing to choose before dealing. A game lists its own, and its flags, its words in files and
//! its entries in the menu all follow from them.

use std::ops::RangeInclusive;

use cardroom_table::Role;

use super::wording::{capitalized, count, either};

#[derive(Debug, PartialEq, Eq)]
pub struct TableOption {
    /// Its flag, without the dashes.
    pub name: &'static str,
    /// What the menu says of it, or for a switch, `--help`.
    pub about: &'static str,
    pub values: Values,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Values {
    /// How many piles have a role.
    Piles {
        role: Role,
        standard: u16,
        allowed: RangeInclusive<u16>,
        /// Those that the menu offers. With none, it has no flag either.
        offered: Option<RangeInclusive<u16>>,
    },
    /// Each is a regular way to play, with its own daily deal. The first is the standard one.
    OneOf {
        values: &'static [u16],
        help: &'static str,
        /// What the table with each of them is called.
        called: &'static [&'static str],
    },
    /// How many times something may be done, or 0 for no limit. Each is a regular way to play.
    Limit {
        most: u16,
        help: &'static str,
        /// What is counted, as in `1 pass`.
        one: &'static str,
    },
    /// Another regular way to play. It is 1 if its flag is given.
    Mode {
        help: &'static str,
        /// What the menu asks, and what it calls the table without it and with it.
        choice: &'static str,
        called: [&'static str; 2],
        /// An option that it has its own value for, and so does not go with.
        decides: &'static TableOption,
    },
    /// It is 1 if its flag is given.
    Switch {
        /// What a record says if it is not.
        off: &'static str,
        /// What it means, briefly and in full.
        on: [&'static str; 2],
    },
}

/// The highest limit that the menu offers.
const MOST_OFFERED: u16 = 5;

/// A value that an option cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("{}", .0.what_is_allowed())]
    NotAllowed(&'static TableOption),
    #[error("{} has its own {}", .mode.name, .decided.name)]
    Decided { mode: &'static TableOption, decided: &'static TableOption },
}

impl TableOption {
    pub const fn standard(&self) -> u16 {
        match self.values {
            Values::Piles { standard, .. } => standard,
            Values::OneOf { values, .. } => values[0],
            Values::Limit { .. } | Values::Mode { .. } | Values::Switch { .. } => 0,
        }
    }

    pub const fn has_flag(&self) -> bool {
        !matches!(self.values, Values::Piles { offered: None, .. })
    }

    /// The values that the menu offers, if it has an entry there.
    pub fn offered(&self) -> Vec<u16> {
        match &self.values {
            Values::Piles { offered, .. } => offered.clone().into_iter().flatten().collect(),
            Values::OneOf { values, .. } => values.to_vec(),
            Values::Limit { .. } => Vec::from_iter(0..=MOST_OFFERED),
            Values::Mode { .. } => vec![0, 1],
            Values::Switch { .. } => Vec::new(),
        }
    }

    pub const fn is_regular(&self) -> bool {
        matches!(self.values, Values::OneOf { .. } | Values::Limit { .. } | Values::Mode { .. })
    }

    /// Whether each of its values has a daily deal.
    pub const fn has_dailies(&self) -> bool {
        matches!(self.values, Values::OneOf { .. })
    }

    /// Whether its flag stands alone, with no value.
    pub const fn is_on_or_off(&self) -> bool {
        matches!(self.values, Values::Mode { .. } | Values::Switch { .. })
    }

    /// Whether files and JSON leave it out while it is 0.
    pub const fn is_an_extra(&self) -> bool {
        matches!(self.values, Values::Limit { .. } | Values::Mode { .. })
    }

    /// The option that does not go with it, if it is a mode.
    pub const fn decided(&self) -> Option<&'static Self> {
        if let Values::Mode { decides, .. } = self.values { Some(decides) } else { None }
    }

    /// What the menu calls it.
    pub fn label(&self) -> String {
        if let Values::Mode { choice, .. } = self.values {
            choice.to_owned()
        } else {
            capitalized(self.name)
        }
    }

    /// Its name after "one".
    pub fn singular(&self) -> &'static str {
        match self.values {
            Values::Limit { one, .. } => one,
            _ => self.name.trim_end_matches('s'),
        }
    }

    fn what_is_allowed(&self) -> String {
        let name = self.name;
        match &self.values {
            Values::Piles { allowed, .. } => {
                format!("a table has {} to {} {name}", allowed.start(), allowed.end())
            }
            Values::OneOf { values, .. } => format!("{name} is {}", either(*values)),
            Values::Limit { most, .. } => format!("a limit is 1 to {most} {name}"),
            Values::Mode { .. } | Values::Switch { .. } => format!("{name} is on or off"),
        }
    }

    pub fn check(&'static self, value: i64) -> Result<u16, BadValue> {
        let is_allowed = |value: &u16| match &self.values {
            Values::Piles { allowed, .. } => allowed.contains(value),
            Values::OneOf { values, .. } => values.contains(value),
            Values::Limit { most, .. } => value <= most,
            Values::Mode { .. } | Values::Switch { .. } => *value <= 1,
        };
        value.try_into().ok().filter(is_allowed).ok_or(BadValue::NotAllowed(self))
    }

    /// A value, as in `2 opens`.
    pub fn in_words(&self, value: u16) -> String {
        match self.values {
            Values::Piles { role, .. } => count(value.into(), role.name()),
            Values::OneOf { values, called, .. } => {
                called[values.iter().position(|&it| it == value).unwrap_or_default()].to_owned()
            }
            Values::Limit { .. } if value == 0 => "no limit".to_owned(),
            Values::Limit { one, .. } if value == 1 => format!("1 {one}"),
            Values::Limit { .. } => format!("{value} {}", self.name),
            Values::Mode { called, .. } => called[usize::from(value)].to_owned(),
            Values::Switch { on: [_, in_full], .. } => in_full.to_owned(),
        }
    }
}
