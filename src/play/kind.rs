use std::{fmt, ops::Deref};

use super::Patience;

/// What there is to read about a game.
#[derive(Debug)]
pub struct About {
    /// Its name in commands and files.
    pub word: &'static str,
    /// Other names that commands take.
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// What to expect of a deal, in a line.
    pub blurb: &'static str,
    /// Its page of the help: a paragraph to a line, and `# ` before a heading.
    pub rules: &'static str,
    /// Calls of its command, one to a line, for `--help`.
    pub examples: &'static str,
}

/// Which game. It displays as its title.
#[derive(Clone, Copy, Debug)]
pub struct Kind(pub &'static About);

impl Kind {
    /// Its word, then its aliases.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        [self.0.word].into_iter().chain(self.0.aliases.iter().copied())
    }

    /// Whether this is the game that a file names.
    pub fn is_written(self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }
}

impl Deref for Kind {
    type Target = About;

    fn deref(&self) -> &About {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl Eq for Kind {}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title)
    }
}

/// A game, and the model `G` that plays it. Games that differ only in their table share a model.
pub struct Variant<G: Patience> {
    pub kind: Kind,
    /// The table that it is played on unless the player asks for another.
    pub standard: G::Table,
}

impl<G: Patience> Clone for Variant<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Patience> Copy for Variant<G> {}
