//! The settings for how things look.

use serde::Deserialize;
use strum::{Display, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum, Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Felt,
    Terminal,
    HighContrast,
    #[serde(alias = "four-colour")]
    #[value(alias = "four-colour")]
    FourColor,
}

/// The design on the back of the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BackName {
    #[default]
    Lattice,
    Harlequin,
    Waves,
    Stars,
    Tartan,
}

/// The colour of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FeltName {
    /// The theme's own.
    #[default]
    Auto,
    Green,
    Blue,
    Wine,
    Plum,
    Slate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum ColorWhen {
    #[default]
    Auto,
    Always,
    Never,
}

/// Whether cards are pictures, and by which protocol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Graphics {
    #[default]
    Auto,
    Kitty,
    Sixel,
    Off,
}

impl Graphics {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Off, Self::Kitty, Self::Sixel];
}
