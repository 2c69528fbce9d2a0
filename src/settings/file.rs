//! Reading the config file, so that a mistake costs only its own setting.

use std::ops::Range;

use toml_edit::{Document, de};

use super::{Controls, Keymap, Settings};
use crate::{
    files::{FileError, Text},
    play::wording::{count, joined},
};

/// A file with this many is no config, and the rest of it is not read.
const MOST_MISTAKES: usize = 100;
/// So many are told in full.
const TOLD: usize = 3;
/// The most lines that one list of keys may take, in a file that has a mistake.
const LONGEST_LIST: usize = 50;

/// What had to be left out of a config file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Mistakes(pub Vec<FileError>);

impl Mistakes {
    pub fn report(&self) -> Option<String> {
        let (told, untold) = self.0.split_at(self.0.len().min(TOLD));
        let more = (!untold.is_empty()).then(|| count(untold.len(), "more mistake"));
        let all = joined(told.iter().map(FileError::to_string).chain(more), "; ");
        (!told.is_empty()).then(|| format!("Left out of the settings: {all}."))
    }
}

impl Settings {
    /// Its keys must suit all of these games.
    pub fn parse(text: &Text, games: &[Controls]) -> (Self, Mistakes) {
        let mut mistakes = Vec::new();
        let (mut settings, offsets) = match de::from_str(text.content()) {
            Ok(settings) => (settings, Offsets::default()),
            Err(_) => read_what_is_sound(text, &mut mistakes),
        };
        let mut keys = std::mem::take(&mut settings.keys);
        settings.keymap = loop {
            let rebound = keys.iter().map(|(&action, keys)| (action, keys.get_ref().clone()));
            let clash = match Keymap::with(rebound, games) {
                Ok(keymap) => break keymap,
                Err(clash) => clash,
            };
            let bindings = clash.actions().filter_map(|it| Some((keys.get(&it)?.span().start, it)));
            let (start, later) = bindings.max().expect("the default keys do not clash");
            mistakes.push(text.error_at(offsets.in_the_file(start), clash));
            keys.remove(&later);
        };
        (settings, Mistakes(mistakes))
    }
}

/// For each statement that was kept, where it starts among those and in the file.
#[derive(Default)]
struct Offsets(Vec<(usize, usize)>);

impl Offsets {
    fn in_the_file(&self, offset: usize) -> usize {
        let statement = self.0.iter().rfind(|&&(start, _)| start <= offset);
        statement.map_or(offset, |&(start, in_the_file)| in_the_file + (offset - start))
    }
}

/// Takes the statements in turn, and keeps each that makes sense after those that were kept.
fn read_what_is_sound(text: &Text, mistakes: &mut Vec<FileError>) -> (Settings, Offsets) {
    let mut settings = Settings::default();
    let mut offsets = Offsets::default();
    let mut kept = String::new();
    for span in statements(text.content()) {
        let with_it = format!("{kept}{}\n", &text.content()[span.clone()]);
        match de::from_str(&with_it) {
            Ok(read) => {
                offsets.0.push((kept.len(), span.start));
                (settings, kept) = (read, with_it);
            }
            Err(error) => mistakes.push(text.error_at(span.start, error.message())),
        }
        if mistakes.len() == MOST_MISTAKES {
            break;
        }
    }
    (settings, offsets)
}

/// Each setting or heading is a line, or as many as it takes to close a list. Comments are left out.
fn statements(content: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let start = next;
            let mut ends = content[start..].split_inclusive('\n').scan(start, |end, line| {
                *end += line.len();
                Some(*end)
            });
            next = ends.next()?;
            let line = content[start..next].trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let is_whole = |&end: &usize| Document::parse(&content[start..end]).is_ok();
            if line.contains(['[', '{']) && !is_whole(&next) {
                next = ends.take(LONGEST_LIST).find(is_whole).unwrap_or(next);
            }
            return Some(start..next);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const SOUND: [&str; 5] = [
        "# mine\nmode = 'speak'",
        "clock = false",
        "[keys]\nleft = [\n  'h', # vi\n  'left',\n]",
        "home = 'i'",
        "",
    ];

    fn parse(content: &str) -> (Settings, Mistakes) {
        Settings::parse(&Text::new("config.toml", content), &testing::controls())
    }

    /// With the mistake before one of the sound parts.
    fn costs_only_itself(mistake: &str, place: usize, report: &str) {
        let (before, after) = (SOUND[..place].join("\n"), SOUND[place..].join("\n"));
        let (settings, Mistakes(mistakes)) = parse(&format!("{before}\n{mistake}\n{after}"));
        assert_eq!((settings, Mistakes::default()), parse(&SOUND.join("\n")), "{mistake}");
        let [error] = &mistakes[..] else { panic!("{mistake}: {mistakes:?}") };
        let line = format!("config.toml, line {}: ", before.split('\n').count() + 1);
        assert!(error.to_string().starts_with(&line), "{error}");
        assert!(error.to_string().contains(report), "{error}");
    }

    #[test]
    fn a_wrong_setting_costs_only_itself_and_is_reported_with_its_line() {
        for (mistake, report) in [
            ("theme = 'plaid'", "unknown variant `plaid`"),
            ("theme = plaid", "string values must be quoted"),
            ("theme = 'felt", "invalid literal string"),
            ("theme = ['felt'", "unclosed array"),
            ("theme = \"\"\"felt", "invalid multi-line basic string"),
            ("theme: felt", "key with no value"),
            ("autoplay = 'yes'", "expected a boolean"),
            ("one-click = 'yes'", "expected true, false, \"auto\" or \"discards\""),
            ("animations = true", "unknown field `animations`"),
            ("[general]", "unknown field `general`"),
            ("mouse = ", "string values must be quoted"),
        ] {
            for place in 0..=2 {
                costs_only_itself(mistake, place, report);
            }
        }
        costs_only_itself("mode = 'assist'", 1, "duplicate key");
    }

    #[test]
    fn a_wrong_key_costs_only_its_own_action() {
        for (mistake, report) in [
            ("jump = 'j'", "unknown variant `jump`"),
            ("undo = 'hyper-u'", "\"hyper-u\" is not a key"),
            ("undo = [\n'z',\n'hyper-u',\n]", "\"hyper-u\" is not a key"),
            ("right = 'u'", "u is bound to both right and undo"),
            ("right = 'h'", "h is bound to both left and right"),
            ("pile-6 = '-'", "- is bound to both shorter and pile-6"),
            ("menu = 'ctrl-c'", "Ctrl-C can't be bound to menu: it is reserved"),
        ] {
            for place in 3..=4 {
                costs_only_itself(mistake, place, report);
            }
        }
    }

    #[test]
    fn a_clash_keeps_its_line_after_another_mistake() {
        let (_, mistakes) = parse("oops\n\n# mine\n[keys]\nopen-1 = 'é'\npile-2 = 'é'");
        assert!(mistakes.0[1].to_string().starts_with("config.toml, line 6: é is bound to both"));
    }

    #[test]
    fn a_file_of_mistakes_gets_a_short_report() {
        let (settings, mistakes) = parse(&format!("clock = false\n{}", "[\n".repeat(500_000)));
        assert!(!settings.clock && mistakes.report().unwrap().ends_with("; 97 more mistakes."));
    }
}
