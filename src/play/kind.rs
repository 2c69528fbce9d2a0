use std::fmt;

use cardroom_cards::DealNumber;

use super::{Collection, Patience, Shape, Start, TableId};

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
    /// How to place it, for a game that a player may not know by its title, in up to 34 characters.
    pub note: Option<&'static str>,
    /// Whether a win is set beside the solver's fewest moves.
    pub has_par: bool,
    /// Whether losing is so usual that a loss is scored, by the cards left.
    pub scores_losses: bool,
    /// How many cards a win leaves on the table.
    pub left_by_a_win: usize,
    /// Its page of the help: a paragraph to a line, and `# ` before a heading.
    pub rules: &'static str,
    /// Written as [`Lesson`](super::Lesson) reads them.
    pub lessons: &'static str,
    pub puzzles: Option<&'static Collection>,
    /// Calls of its command, one to a line, for `--help`.
    pub examples: &'static str,
}

/// Which game. It displays as its title.
pub type Kind = &'static About;

impl About {
    /// Its word, then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.word].into_iter().chain(self.aliases.iter().copied())
    }

    /// Whether this is the game that a file names.
    pub fn is_written(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }
}

impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl Eq for About {}

impl fmt::Display for About {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title)
    }
}

/// A game, and the model `G` that plays it. Games that differ only in their table share a model.
#[derive(Debug, PartialEq)]
pub struct Variant<G: Patience> {
    pub kind: Kind,
    /// The table that it is played on unless the player asks for another.
    pub standard: G::Table,
}

impl<G: Patience> Variant<G> {
    /// The standard table's.
    pub fn shape(self) -> Option<Shape> {
        G::shape(self.standard)
    }

    /// Whether its deals start with cards out of sight.
    pub fn hides_cards(self) -> bool {
        Start::<G>::numbered(self.standard, DealNumber::MIN).position.hidden().is_any()
    }

    pub fn id_of(self, table: G::Table) -> TableId {
        G::shape(table).filter(|_| table != self.standard).map_or(TableId::Standard, TableId::Other)
    }

    /// The table with this id, or else the standard one.
    pub fn table(self, id: TableId) -> G::Table {
        id.shape(None).and_then(|shape| G::reshaped(self.standard, shape)).unwrap_or(self.standard)
    }
}

impl<G: Patience> Clone for Variant<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Patience> Copy for Variant<G> {}
