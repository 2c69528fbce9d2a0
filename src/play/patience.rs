use std::fmt;

use cardroom_cards::{Card, Deck, Game};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    #[value(name = "freecell")]
    FreeCell,
    #[value(alias = "idiots-delight")]
    Delight,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::FreeCell, Self::Delight];

    /// Its name in commands and files.
    pub const fn word(self) -> &'static str {
        ["freecell", "delight"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }
}

/// Evaluates an expression with `$G` as the position type of a [`Kind`].
macro_rules! for_kind {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::play::Kind::FreeCell => {
                type $G = cardroom_freecell::FreeCell;
                $body
            }
            $crate::play::Kind::Delight => {
                type $G = cardroom_delight::IdiotsDelight;
                $body
            }
        }
    };
}
pub(crate) use for_kind;

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FreeCell => "FreeCell",
            Self::Delight => "Idiot's Delight",
        })
    }
}

/// What this program needs to know about a game beyond its rules.
pub trait Patience:
    Game<Move: Send, IllegalMove: Send + Sync + 'static> + PartialEq + fmt::Debug + Send + 'static
{
    const KIND: Kind;

    /// What there is to choose about the table. The default is the standard game.
    type Table: Copy + Default + PartialEq + Send + Sync + 'static;

    fn deal(table: Self::Table, deck: &Deck) -> anyhow::Result<Self>;

    fn table(&self) -> Self::Table;

    /// How a table differs from the standard one, if it does.
    fn describe_table(table: Self::Table) -> Option<String>;

    /// How many cards are still to be cleared.
    fn cards_left(&self) -> usize;

    /// Whether a move turns up cards that the player could not see.
    fn reveals(mv: Self::Move) -> bool;

    /// A legal move in the game's notation.
    fn notation(&self, mv: Self::Move) -> impl fmt::Display + use<Self>;

    /// The move that a word of notation stands for. It may still be refused.
    fn read_move(&self, word: &str) -> anyhow::Result<Self::Move>;

    /// The cards that a legal move shifts.
    fn cards_moved(&self, mv: Self::Move) -> Vec<Card>;

    /// A legal move in a player's words, such as `8♠ onto 9♥`.
    fn describe(&self, mv: Self::Move) -> String;
}
