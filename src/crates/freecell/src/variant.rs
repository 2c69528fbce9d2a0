use cardroom_table::{Building, Carrying, Gaps, Order, Pile};

use crate::Family;

/// How many cards one move may carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MoveRule {
    /// A run moves whole when the free space would let it move card by card.
    #[default]
    Runs,
    /// One card at a time.
    SingleCard,
}

/// The size of a table, its move rule, and which game of the family is played on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    cascades: usize,
    opens: usize,
    rule: MoveRule,
    family: Family,
}

/// Why a table cannot be laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// Too few or too many cascades.
    #[error("a table has {} to {} cascades", Variant::FEWEST_CASCADES, Variant::MOST_PILES)]
    Cascades,
    /// Too few or too many opens.
    #[error("a table has 0 to {} opens", Variant::MOST_PILES)]
    Opens,
    /// Fewer opens than the deal fills.
    #[error("the table has fewer opens than this game deals cards to")]
    DealtOpens,
}

impl Variant {
    /// Eight cascades and four opens, with run moves.
    pub const STANDARD: Self = Self::usual(Family::FreeCell);

    /// The fewest cascades that a table may have.
    pub const FEWEST_CASCADES: usize = 4;
    /// The most cascades, and the most opens.
    pub const MOST_PILES: usize = 1000;

    /// The table that a game is usually played on.
    pub const fn usual(family: Family) -> Self {
        let (cascades, opens) = match family {
            Family::FreeCell | Family::Bakers => (8, 4),
            Family::EightOff => (8, 8),
            Family::Seahaven => (10, 4),
        };
        Self { cascades, opens, rule: MoveRule::Runs, family }
    }

    /// Which game is played on it.
    pub const fn family(self) -> Family {
        self.family
    }

    /// Another table for the same game, of 4 to 1,000 cascades and up to 1,000 opens. The counts may
    /// be of any integer type, so that a negative one gets the same error as any other out of range.
    pub fn resized<N: TryInto<usize>>(
        self,
        cascades: N,
        opens: N,
        rule: MoveRule,
    ) -> Result<Self, SizeError> {
        let within = |count: N, fewest| {
            count.try_into().ok().filter(|count| (fewest..=Self::MOST_PILES).contains(count))
        };
        let cascades = within(cascades, Self::FEWEST_CASCADES).ok_or(SizeError::Cascades)?;
        let opens = within(opens, 0).ok_or(SizeError::Opens)?;
        if opens < self.family.dealt_opens().len() {
            return Err(SizeError::DealtOpens);
        }
        Ok(Self { cascades, opens, rule, ..self })
    }

    /// The number of cascades.
    pub const fn cascades(self) -> usize {
        self.cascades
    }

    /// The number of opens.
    pub const fn opens(self) -> usize {
        self.opens
    }

    /// How many cards one move may carry.
    pub const fn rule(self) -> MoveRule {
        self.rule
    }

    /// The cascades, from the left.
    pub fn cascade_piles(self) -> impl Iterator<Item = Pile> + Clone {
        (0..self.cascades).map(Pile::Cascade)
    }

    /// The opens, from the left.
    pub fn open_piles(self) -> impl Iterator<Item = Pile> + Clone {
        (0..self.opens).map(Pile::Open)
    }

    /// Its rules for carrying cards.
    #[inline]
    pub const fn building(self) -> Building {
        Building {
            order: if self.family.builds_in_suit() {
                Order::InSuit
            } else {
                Order::AlternatingColors
            },
            gaps: if self.family.needs_kings() { Gaps::KingsOnly } else { Gaps::AnyCard },
            carrying: match self.rule {
                MoveRule::Runs => Carrying::RunsWithRoom,
                MoveRule::SingleCard => Carrying::OneCard,
            },
            returns_from_home: false,
        }
    }
}
