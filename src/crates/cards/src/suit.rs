use std::fmt;

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Hearts and diamonds.
    Red,
    /// Spades and clubs.
    Black,
}

impl Color {
    /// The other colour.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "red",
            Self::Black => "black",
        })
    }
}

/// A suit. It displays as its symbol, or as its letter with `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Suit {
    /// The suits in the order of an unshuffled deck.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Red or black.
    pub const fn color(self) -> Color {
        match self {
            Self::Hearts | Self::Diamonds => Color::Red,
            Self::Spades | Self::Clubs => Color::Black,
        }
    }

    /// One of `♠♥♦♣`.
    pub const fn symbol(self) -> char {
        match self {
            Self::Spades => '♠',
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Clubs => '♣',
        }
    }

    /// One of `SHDC`.
    pub const fn letter(self) -> char {
        match self {
            Self::Spades => 'S',
            Self::Hearts => 'H',
            Self::Diamonds => 'D',
            Self::Clubs => 'C',
        }
    }

    /// The suit as it is spoken, such as `hearts`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spades => "spades",
            Self::Hearts => "hearts",
            Self::Diamonds => "diamonds",
            Self::Clubs => "clubs",
        }
    }

    /// Reads a letter in either case, or a filled or hollow symbol.
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'S' | '♠' | '♤' => Some(Self::Spades),
            'H' | '♥' | '♡' | '❤' => Some(Self::Hearts),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'C' | '♣' | '♧' => Some(Self::Clubs),
            _ => None,
        }
    }

    /// Rewrites each suit symbol in `text` as its letter, for output that must be ASCII.
    pub fn symbols_to_letters(text: &str) -> String {
        let suit_of = |symbol| Self::ALL.into_iter().find(|suit| suit.symbol() == symbol);
        text.chars().map(|symbol| suit_of(symbol).map_or(symbol, Self::letter)).collect()
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { self.letter() } else { self.symbol() }.fmt(f)
    }
}
