use std::{fmt, str::FromStr};

/// The number of a Microsoft FreeCell deal, or of FreeCell Pro's from 2³¹ up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DealNumber(u64);

/// A number, or other text, that names no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal is a whole number from 1 to {}", DealNumber::MAX)]
pub struct DealNumberError;

impl DealNumber {
    /// Deal 1.
    pub const MIN: Self = Self(1);
    /// Deal 8,589,934,591.
    pub const MAX: Self = Self((1 << 33) - 1);

    /// The number itself.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// What the deal's generator gives, without end.
    pub(crate) fn random_numbers(self) -> impl Iterator<Item = usize> {
        let mut state = self.0 as u32;
        std::iter::repeat_with(move || {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            let high = (state >> 16) as usize;
            match self.0 >> 31 {
                0 => high & 0x7fff,
                1 => high | 0x8000,
                _ => high + 1,
            }
        })
    }
}

impl TryFrom<u64> for DealNumber {
    type Error = DealNumberError;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        (Self::MIN.0..=Self::MAX.0).contains(&number).then_some(Self(number)).ok_or(DealNumberError)
    }
}

/// The number may start with `#`, or with `ms` as PySolFC writes Microsoft's deals.
impl FromStr for DealNumber {
    type Err = DealNumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_marked = digits.get(..2).is_some_and(|mark| mark.eq_ignore_ascii_case("ms"));
        let digits = if is_marked { &digits[2..] } else { digits };
        digits.parse::<u64>().map_err(|_| DealNumberError)?.try_into()
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Deck;

    fn first_row(number: u64) -> String {
        let deck = Deck::numbered(DealNumber(number));
        let cards = deck.cards().take(8);
        cards.map(|card| format!("{card:#}")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn deals_match_the_published_layouts() {
        assert_eq!(first_row(1), "JD 2D 9H JC 5D 7H 7C 5H");
        assert_eq!(first_row(617), "7D AD 5C 3S 5S 8C 2D AH");
        assert_eq!(first_row(1 << 31), "QH QC 2H 6S 2S 3D KS 8C");
        assert_eq!(first_row((1 << 33) - 1), "10C 2S JS 5S 4D 6H 3H 7C");
    }

    #[test]
    fn numbers_outside_the_range_are_refused() {
        for text in ["0", "-1", "8589934592", "99999999999999999999999", "one", "", "ms", "m1"] {
            assert_eq!(text.parse::<DealNumber>(), Err(DealNumberError), "{text}");
        }
        assert_eq!(["#1", "ms1", "#MS1"].map(str::parse), [Ok(DealNumber::MIN); 3]);
        assert_eq!("8589934591".parse(), Ok(DealNumber::MAX));
    }
}
