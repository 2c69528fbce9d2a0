//! The rules for carrying cards, which most games only choose among.

use cardroom_cards::{Card, Rank};

use crate::{IllegalMove, Move, Pile, Role, View, home::follows};

/// What a card needs of the one that it lies on in a cascade, besides the next rank up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The other colour.
    AlternatingColors,
    /// Its own suit.
    InSuit,
    /// Nothing.
    AnySuit,
    /// No card is put on another.
    Never,
}

impl Order {
    /// Whether `card` may lie on `onto`.
    #[inline]
    pub fn allows(self, card: Card, onto: Card) -> bool {
        let matches = match self {
            Self::AlternatingColors => card.color() != onto.color(),
            Self::InSuit => card.suit() == onto.suit(),
            Self::AnySuit => true,
            Self::Never => false,
        };
        matches && card.rank().value() + 1 == onto.rank().value()
    }

    /// How a rule names it, after "build down in".
    pub const fn name(self) -> &'static str {
        match self {
            Self::AlternatingColors => "alternating colours",
            Self::InSuit => "suit",
            Self::AnySuit => "any suit",
            Self::Never => "no order",
        }
    }

    /// What a card would go on, as a clause.
    pub(crate) fn need(self, card: Card) -> String {
        let Some(rank) = card.rank().above() else {
            let lead = if self == Self::InSuit { "cascades build down in suit, so " } else { "" };
            return format!("{lead}a king needs an empty cascade");
        };
        let name = if rank > Rank::Ten { rank.name().to_owned() } else { rank.to_string() };
        match self {
            Self::AlternatingColors => format!("it needs a {} {name}", card.color().opposite()),
            Self::InSuit => {
                format!("cascades build down in suit, so it needs {}", Card::new(rank, card.suit()))
            }
            Self::AnySuit => format!("it needs any {name}"),
            Self::Never => "nothing is built in this game".to_owned(),
        }
    }
}

/// What may start an empty cascade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Gaps {
    AnyCard,
    KingsOnly,
}

/// Which cards move together from one cascade to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrying {
    /// None: one card moves at a time.
    OneCard,
    /// A run, if the free space would let it move card by card.
    RunsWithRoom,
    /// Any run whose cards are in this order.
    Runs(Order),
}

/// How a game builds on its cascades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    /// What a card may be put on.
    pub order: Order,
    /// What may start an empty cascade.
    pub gaps: Gaps,
    /// Which cards move together.
    pub carrying: Carrying,
    /// Whether a foundation's top card may come back to a cascade.
    pub returns_from_home: bool,
}

impl Building {
    /// A top card is picked up alone, and nothing is built.
    pub const NONE: Self = Self {
        order: Order::Never,
        gaps: Gaps::AnyCard,
        carrying: Carrying::OneCard,
        returns_from_home: false,
    };

    /// Whether a player may have to say how many cards go to an empty cascade.
    pub fn has_lengths(self) -> bool {
        self.gaps == Gaps::AnyCard && self.carrying != Carrying::OneCard
    }

    /// Whether a card may be built on another that it will not then move with.
    pub fn has_loose_links(self) -> bool {
        matches!(self.carrying, Carrying::Runs(order) if order != self.order)
    }

    /// Whether only one card, or as many as there is room for, moves at a time.
    pub const fn is_limited(self) -> bool {
        matches!(self.carrying, Carrying::OneCard | Carrying::RunsWithRoom)
    }

    /// Whether a card belongs with the one under it, and so is picked up with it.
    #[inline]
    fn links(self, card: Card, under: Card) -> bool {
        match self.carrying {
            Carrying::OneCard | Carrying::RunsWithRoom => self.order.allows(card, under),
            Carrying::Runs(order) => order.allows(card, under),
        }
    }

    /// How many cards on top of a pile belong together.
    pub fn run_length(self, view: View, pile: Pile) -> usize {
        let cards = view.shown(pile);
        let links = cards.windows(2).rev().take_while(|pair| self.links(pair[1], pair[0])).count();
        cards.len().min(if pile.role() == Role::Cascade { links + 1 } else { 1 })
    }

    /// The most cards that may move at once. An empty cascade is no help in moving to itself, so
    /// a destination that is known is `spared`.
    pub fn run_limit(self, view: View, spared: Option<Pile>) -> usize {
        match self.carrying {
            Carrying::OneCard => 1,
            Carrying::Runs(_) => usize::MAX,
            Carrying::RunsWithRoom => {
                let is_a_gap = |pile: Pile| pile.role() == Role::Cascade && view.is_empty(pile);
                let gaps = view
                    .count_empty(Role::Cascade)
                    .saturating_sub(spared.is_some_and(is_a_gap).into());
                // Four doublings pass the longest run there is; more could overflow.
                let doublings = if self.gaps == Gaps::AnyCard { gaps.min(4) } else { 0 };
                ((view.count_empty(Role::Open) + 1) << doublings).min(Rank::ALL.len())
            }
        }
    }

    /// The top card of a pile, if it may be picked up.
    #[inline(always)]
    pub fn check_source(self, view: View, pile: Pile) -> Result<Card, IllegalMove> {
        view.check_has(pile)?;
        match (pile.role(), view.top(pile)) {
            (Role::Stock, _) if !view.stock().top_plays => Err(IllegalMove::NotDrawn),
            (Role::Stock | Role::Waste, _) if view.is_cleared() => Err(IllegalMove::AlreadyWon),
            (Role::Discards, _) => Err(IllegalMove::Discarded),
            (_, None) if view.is_empty(pile) => Err(view.nothing_in(pile)),
            (_, None) => Err(IllegalMove::FaceDown),
            (Role::Foundation, Some(card)) if !self.returns_from_home => {
                Err(IllegalMove::LeavesFoundation(card))
            }
            (_, Some(card)) if view.is_overlapped(pile) => Err(IllegalMove::Covered(card)),
            (_, Some(card)) => Ok(card),
        }
    }

    /// Checks a move by these rules.
    #[inline(always)]
    pub fn check(self, view: View, mv: Move) -> Result<(), IllegalMove> {
        let (from, to, count) = match mv {
            Move::Deal => return view.check_deal(),
            Move::Carry { from, to, count } => (from, to, count),
            Move::Remove(_) | Move::RemovePair(..) => return Err(IllegalMove::NoDiscards),
        };
        let top = self.check_source(view, from)?;
        view.check_has(to)?;
        if count != 1 {
            self.check_run(view, top_of(view, from, count)?, from, to)
        } else if from == to {
            Err(IllegalMove::SamePile(top))
        } else if (from.role(), to.role()) == (Role::Foundation, Role::Foundation) {
            Err(IllegalMove::AlreadyHome(top))
        } else {
            self.check_landing(view, top, to)
        }
    }

    fn check_run(self, view: View, run: &[Card], from: Pile, to: Pile) -> Result<(), IllegalMove> {
        let card = run[0];
        if from == to {
            return Err(IllegalMove::SamePile(card));
        }
        if self.carrying == Carrying::OneCard {
            return Err(IllegalMove::SingleCardOnly(card));
        }
        if (from.role(), to.role()) != (Role::Cascade, Role::Cascade) {
            return Err(IllegalMove::RunOffCascades(card));
        }
        if let Some(pair) = run.windows(2).find(|pair| !self.links(pair[1], pair[0])) {
            return Err(IllegalMove::NotARun { card, cover: pair[1] });
        }
        self.check_landing(view, card, to)?;
        let limit = self.run_limit(view, Some(to));
        if run.len() > limit {
            return Err(IllegalMove::RunTooLong { card, count: run.len(), limit });
        }
        Ok(())
    }

    /// Checks that a pile takes a card, wherever that now lies.
    #[inline(always)]
    pub fn check_landing(self, view: View, card: Card, to: Pile) -> Result<(), IllegalMove> {
        let order = self.order;
        match (to.role(), view.top(to)) {
            (Role::Cascade, Some(onto)) if !order.allows(card, onto) => {
                Err(IllegalMove::DoesNotBuild { card, onto, order })
            }
            (Role::Cascade, None) if self.gaps == Gaps::KingsOnly && card.rank() != Rank::King => {
                Err(IllegalMove::NotAKing(card))
            }
            (Role::Open, Some(holder)) => Err(IllegalMove::OpenTaken { card, holder }),
            (Role::Foundation, _) if !view.is_played_home() => Err(view.not_for_home(card)),
            (Role::Foundation, None) if !follows(card, None) => Err(IllegalMove::NotAnAce(card)),
            (Role::Foundation, Some(onto)) if !follows(card, Some(onto)) => {
                Err(IllegalMove::DoesNotFollow { card, onto })
            }
            (Role::Stock, _) if view.deals_onto_cascades() => Err(IllegalMove::OntoTheDeals(card)),
            (Role::Stock | Role::Waste, _) => Err(IllegalMove::BackToTheStock(card)),
            (Role::Discards, _) => Err(IllegalMove::NoDiscards),
            (Role::Cascade | Role::Open | Role::Foundation, _) => Ok(()),
        }
    }
}

/// So many cards from the top of a pile, if they all show.
#[inline]
fn top_of(view: View<'_>, pile: Pile, count: usize) -> Result<&[Card], IllegalMove> {
    let shown = view.shown(pile);
    if (1..=shown.len()).contains(&count) {
        return Ok(&shown[shown.len() - count..]);
    }
    match view.count_listed(pile) {
        listed if (1..=listed).contains(&count) => Err(IllegalMove::FaceDown),
        listed => Err(IllegalMove::NoSuchCard { pile, listed }),
    }
}
