/// FreeCell, or one of its relatives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Family {
    /// Cascades build down in alternating colours.
    #[default]
    FreeCell,
    /// Baker's Game: cascades build down in suit.
    Bakers,
    /// The same, but only a king starts a cascade, and four cards are dealt to the opens.
    EightOff,
    /// Seahaven Towers: the same, with two cards dealt to the opens.
    Seahaven,
}

impl Family {
    /// Whether cascades build down in suit, and not in alternating colours.
    pub const fn builds_in_suit(self) -> bool {
        !matches!(self, Self::FreeCell)
    }

    /// Whether only a king may start an empty cascade.
    pub const fn needs_kings(self) -> bool {
        matches!(self, Self::EightOff | Self::Seahaven)
    }

    /// The opens that get the last cards of the deck, counted from 0.
    pub const fn dealt_opens(self) -> &'static [usize] {
        match self {
            Self::FreeCell | Self::Bakers => &[],
            Self::EightOff => &[0, 2, 4, 6],
            Self::Seahaven => &[1, 2],
        }
    }
}
