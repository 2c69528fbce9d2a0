use std::fmt;

/// One of the four stacks. It displays as its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stack(u8);

impl Stack {
    /// The stacks, from the left.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The stack's place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The stack that a digit from `1` to `4` names.
    pub fn from_digit(digit: char) -> Option<Self> {
        "1234".find(digit).map(|index| Self::ALL[index])
    }

    /// Each two stacks, in the order 1-2, 1-3, 1-4, 2-3, 2-4, 3-4.
    pub(crate) fn pairs() -> impl Iterator<Item = (Self, Self)> {
        (0..4).flat_map(|left| (left + 1..4).map(move |right| (Self(left), Self(right))))
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}
