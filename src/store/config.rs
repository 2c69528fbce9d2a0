use std::{fs, path::PathBuf};

use anyhow::Context;
use encoding_rs::WINDOWS_1252;
use toml_edit::{DocumentMut, Item, Value};

use super::{Folders, disk};
use crate::{
    files::{FileError, Text},
    settings::{Change, Controls, Mistakes, OneClick, Settings},
};

/// The player's `config.toml`, which need not exist.
#[derive(Clone, Debug)]
pub struct ConfigFile(PathBuf);

impl ConfigFile {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.config.join("config.toml"))
    }

    pub fn load(&self, games: &[Controls]) -> (Settings, Mistakes) {
        match self.read() {
            Ok(text) => Settings::parse(&text, games),
            Err(error) => (Settings::default(), Mistakes(vec![error])),
        }
    }

    /// Writes one setting, and leaves the rest of the file as the player wrote it.
    pub fn save(&self, change: Change) -> anyhow::Result<()> {
        let bytes = if self.0.exists() { fs::read(&self.0) } else { Ok(Vec::new()) };
        let bytes = bytes.with_context(|| self.0.display().to_string())?;
        // Every byte is a character in this encoding, so a comment in any other comes through unchanged.
        let (written, encoding, _) = WINDOWS_1252.decode(&bytes);
        let line_end = ["\r\n", "\r"].into_iter().find(|end| written.contains(end)).unwrap_or("\n");
        let text = Text::new(&self.0.display().to_string(), written);
        let mistake = |_| text.error("it has a mistake, so it is left as it is");
        let mut document: DocumentMut = text.content().parse().map_err(mistake)?;
        let (word, mut value) = match change {
            Change::Theme(theme) => ("theme".into(), Value::from(theme.to_string())),
            Change::Back(back) => ("back".into(), Value::from(back.to_string())),
            Change::Felt(felt) => ("felt".into(), Value::from(felt.to_string())),
            Change::Graphics(graphics) => ("graphics".into(), Value::from(graphics.to_string())),
            Change::OneClick(moves) => {
                let value = match moves {
                    OneClick::Auto | OneClick::Discards => Value::from(moves.to_string()),
                    OneClick::On | OneClick::Off => Value::from(moves == OneClick::On),
                };
                ("one-click".to_owned(), value)
            }
            Change::Switch(switch, on) => (switch.to_string(), Value::from(on)),
        };
        // A comment at the end of the line belongs to the old value.
        if let Some(old) = document.get(&word).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[&word] = Item::Value(value);
        let changed = document.to_string().replace('\n', line_end);
        let written = disk::replace(&self.0, encoding.encode(&changed).0);
        written.with_context(|| self.0.display().to_string())
    }

    fn read(&self) -> Result<Text, FileError> {
        if self.0.exists() { Text::read(&self.0) } else { Ok(Text::new("config.toml", "")) }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::settings::{BackName, FeltName, Graphics, Switch, ThemeName};

    fn config(content: &str) -> (tempfile::TempDir, ConfigFile) {
        let home = tempfile::tempdir().unwrap();
        let file = ConfigFile::new(&Folders::under(home.path().into()));
        fs::write(&file.0, content).unwrap();
        (home, file)
    }

    #[test]
    fn a_change_keeps_the_comments() {
        let (_home, file) = config("# Mine.\ntheme  = 'felt' # for now\n\n[keys] # vi\nup = 'k'\n");
        file.save(Change::Theme(ThemeName::HighContrast)).unwrap();
        file.save(Change::Switch(Switch::SuitLetters, true)).unwrap();
        assert_eq!(
            fs::read_to_string(&file.0).unwrap(),
            "# Mine.\ntheme  = \"high-contrast\" # for now\nsuit-letters = true\n\n[keys] # vi\nup = 'k'\n"
        );
    }

    #[test]
    fn a_change_leaves_the_rest_byte_for_byte() {
        let (_home, file) = config("");
        let written =
            [b"# caf\xe9 \x81\r\n", "# ♥\u{fe0f}\r\ntheme = \"Four-Colour\"\r\n".as_bytes()]
                .concat();
        fs::write(&file.0, &written).unwrap();
        file.save(Change::Switch(Switch::Mouse, false)).unwrap();
        assert_eq!(fs::read(&file.0).unwrap(), [&written[..], b"mouse = false\r\n"].concat());
        assert_eq!(file.load(&[]).0.theme, ThemeName::FourColor);
    }

    #[test]
    fn every_change_reads_back() {
        let (_home, file) = config("");
        let mut expected = Settings::default();
        let flipped = |&switch: &Switch| Change::Switch(switch, !expected.is_on(switch));
        let switches: Vec<_> = Switch::VARIANTS.iter().map(flipped).collect();
        let themes = ThemeName::VARIANTS.iter().copied().map(Change::Theme);
        let clicks = OneClick::VARIANTS.iter().copied().map(Change::OneClick);
        let changes = themes.chain(Graphics::ALL.map(Change::Graphics)).chain(clicks);
        let backs = BackName::VARIANTS.iter().copied().map(Change::Back);
        let felts = FeltName::VARIANTS.iter().copied().map(Change::Felt);
        for change in changes.chain(switches).chain(backs).chain(felts) {
            file.save(change).unwrap();
            expected.apply(change);
            assert_eq!(file.load(&[]), (expected.clone(), Mistakes::default()));
        }
    }

    #[test]
    fn a_file_with_a_mistake_is_not_overwritten() {
        let (_home, file) = config("theme = [");
        assert!(file.save(Change::Theme(ThemeName::Felt)).is_err());
        assert_eq!(fs::read_to_string(&file.0).unwrap(), "theme = [");
    }
}
