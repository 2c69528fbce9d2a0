use std::fmt;

/// A rank. Aces are low. It displays as `A`, `2` … `10`, `J`, `Q` or `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

const SYMBOLS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

impl Rank {
    /// The ranks from ace to king.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// 1 for an ace, up to 13 for a king.
    pub const fn value(self) -> u8 {
        self as u8
    }

    /// The next rank up, if there is one.
    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize).copied()
    }

    /// The next rank down, if there is one.
    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(2).map(|index| Self::ALL[index])
    }

    /// The rank as it is spoken, such as `nine`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize - 1]
    }

    /// Reads a rank in either case. An ace may also be `1`, and a ten `T` or `0`.
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        match symbol {
            "1" => Some(Self::Ace),
            "T" | "t" | "0" => Some(Self::Ten),
            _ => {
                SYMBOLS.iter().position(|it| it.eq_ignore_ascii_case(symbol)).map(|i| Self::ALL[i])
            }
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(SYMBOLS[*self as usize - 1])
    }
}
