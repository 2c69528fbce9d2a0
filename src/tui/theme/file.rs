//! The colours in `assets/themes`: a theme's, under those of a card back and of a felt.

use std::hash::Hash;

use ratatui::style::Color;
use rustc_hash::FxHashMap;
use serde::{Deserialize, de::DeserializeOwned};

use super::{CardStyle, Palette, Role};
use crate::{
    settings::{Settings, ThemeName},
    tui::capabilities::{ColorDepth, Rgb},
};

const BACKS: &str = include_str!("../../../assets/themes/backs.toml");
const FELTS: &str = include_str!("../../../assets/themes/felts.toml");
const TESTED: &str = "the tests load every theme";

/// Each is written for true colour, for 256 colours and for 16.
type Colors = FxHashMap<Role, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeFile {
    base: Option<ThemeName>,
    pub cards: CardStyle,
    colors: Colors,
}

impl ThemeFile {
    /// Cards in outline lie on the terminal's own background, so they have no colours to change.
    pub fn chosen(name: ThemeName, settings: &Settings) -> Self {
        let mut file = Self::built_in(name);
        if file.cards == CardStyle::Solid {
            file.colors.extend(section(BACKS, settings.back));
            file.colors.extend(section(FELTS, settings.felt));
        }
        file
    }

    fn built_in(name: ThemeName) -> Self {
        let source = match name {
            ThemeName::Felt => include_str!("../../../assets/themes/felt.toml"),
            ThemeName::Terminal => include_str!("../../../assets/themes/terminal.toml"),
            ThemeName::HighContrast => include_str!("../../../assets/themes/high-contrast.toml"),
            ThemeName::FourColor => include_str!("../../../assets/themes/four-color.toml"),
        };
        let mut file: Self = toml_edit::de::from_str(source).expect(TESTED);
        for (role, color) in file.base.map(Self::built_in).into_iter().flat_map(|base| base.colors)
        {
            file.colors.entry(role).or_insert(color);
        }
        file
    }

    /// Those for a terminal that has so many.
    pub fn colors(&self, depth: ColorDepth) -> FxHashMap<Role, Color> {
        let choices = match depth {
            ColorDepth::None => 0,
            ColorDepth::True => 1,
            ColorDepth::Indexed => 2,
            ColorDepth::Sixteen => 3,
        };
        let colors = self.colors.iter().filter_map(|(&role, written)| {
            let color = written.iter().take(choices).next_back()?;
            Some((role, color.parse().expect(TESTED)))
        });
        colors.collect()
    }

    fn true_colors(&self) -> impl Iterator<Item = (Role, Rgb)> + use<> {
        let colors = self.colors(ColorDepth::True).into_iter();
        colors.filter_map(|(role, color)| Some((role, exactly(color)?)))
    }

    /// Pictures have true colour in any terminal, but for the felt, which has to match the text's.
    pub fn palette(&self, felt: Option<Rgb>, settings: &Settings) -> Palette {
        let own = self.true_colors().chain(felt.map(|felt| (Role::Felt, felt)));
        let mut palette = Palette(own.collect());
        if self.cards == CardStyle::Outline {
            palette.0.entry(Role::Felt).or_default();
            for (role, color) in Self::chosen(ThemeName::Felt, settings).true_colors() {
                palette.0.entry(role).or_insert(color);
            }
        }
        palette
    }
}

/// The colours that a file has under a name, which may be none.
fn section<Name: Copy + DeserializeOwned + Eq + Hash>(source: &str, name: Name) -> Colors {
    let mut sections: FxHashMap<Name, Colors> = toml_edit::de::from_str(source).expect(TESTED);
    sections.remove(&name).unwrap_or_default()
}

/// A colour's parts, unless it is one of those that each terminal chooses for itself.
pub fn exactly(color: Color) -> Option<Rgb> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Color::Indexed(index @ 16..) => {
            Some([36, 6, 1].map(|place| level((index - 16) / place % 6)))
        }
        _ => None,
    }
}
