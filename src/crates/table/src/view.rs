use std::fmt;

use cardroom_cards::Card;

use crate::{CardSet, IllegalMove, Move, Pile, Role, SeenCard, Table};

/// What the player may know of a [`Table`]. Nothing in it says where a hidden card lies.
///
/// Each pile's cards come deepest first, and a pile that the table lacks has none. It displays as
/// the protocol's state text, with `??` for a hidden card, `<Q♥>` for a face-down one that shows,
/// and no newline after the last line.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(crate) &'a Table);

/// Where a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The pile that holds it.
    pub pile: Pile,
    /// How many cards there are from it to the top, which is 1 for the top card.
    pub depth: usize,
}

impl<'a> View<'a> {
    /// Whether the game has piles of a role. This table of it may still have none.
    pub const fn uses(self, role: Role) -> bool {
        self.0.uses(role)
    }

    /// How many piles have a role.
    #[inline]
    pub fn count(self, role: Role) -> usize {
        self.0.count(role)
    }

    /// The piles of a role, from the left.
    #[inline]
    pub fn piles_of(self, role: Role) -> impl DoubleEndedIterator<Item = Pile> + Clone + use<> {
        (0..self.count(role)).filter_map(move |index| role.pile(index))
    }

    /// Every pile, role by role.
    pub fn piles(self) -> impl Iterator<Item = Pile> + Clone {
        Role::ALL.into_iter().flat_map(move |role| self.piles_of(role))
    }

    /// The piles of a role that hold no card.
    #[inline]
    pub fn empty(self, role: Role) -> impl Iterator<Item = Pile> {
        self.piles_of(role).filter(move |&pile| self.is_empty(pile))
    }

    /// How many of them there are.
    pub fn count_empty(self, role: Role) -> usize {
        self.0.piles_of(role).iter().filter(|cards| cards.faces.is_empty()).count()
    }

    /// Refuses a pile that the table lacks.
    #[inline]
    pub fn check_has(self, pile: Pile) -> Result<(), IllegalMove> {
        self.0.get(pile).map(drop).ok_or_else(|| self.no_such_pile(pile.role()))
    }

    /// The refusal for a pile of this role that the table lacks.
    pub fn no_such_pile(self, role: Role) -> IllegalMove {
        IllegalMove::NoSuchPile { role, count: self.count(role) }
    }

    /// The refusal for a pile that is empty.
    pub(crate) fn nothing_in(self, pile: Pile) -> IllegalMove {
        match (pile.role(), self.shape()) {
            (Role::Cascade, Some(_)) => IllegalMove::NoCardLeft,
            (role, _) => IllegalMove::EmptyPile(role),
        }
    }

    /// How many cards a pile holds.
    #[inline]
    pub fn size(self, pile: Pile) -> usize {
        self.0.cards(pile).len()
    }

    /// Whether a pile holds no card.
    #[inline]
    pub fn is_empty(self, pile: Pile) -> bool {
        self.size(pile) == 0
    }

    /// How many cards the game is played with.
    pub fn all_cards(self) -> usize {
        self.0.size.into()
    }

    /// Whether there are more cards than faces.
    pub fn has_twins(self) -> bool {
        self.all_cards() > Card::all().count()
    }

    /// How many cards are neither home nor discarded. Where there are rows, only those count.
    pub fn cards_left(self) -> usize {
        if self.shape().is_some() {
            return self.count_in_rows();
        }
        let cleared = self.piles_of(Role::Foundation).chain([Pile::Discards]);
        self.all_cards() - cleared.map(|pile| self.size(pile)).sum::<usize>()
    }

    /// How many of a pile's cards are hidden. They lie under the others.
    #[inline]
    pub fn count_hidden(self, pile: Pile) -> usize {
        self.0.get(pile).map_or(0, |cards| cards.hidden)
    }

    /// How many of a pile's cards lie face down, hidden or not.
    #[inline]
    pub fn count_down(self, pile: Pile) -> usize {
        self.0.get(pile).map_or(0, |cards| cards.face_down)
    }

    /// The cards of a pile that are not hidden, which the player can see or may look through.
    #[inline]
    pub fn known(self, pile: Pile) -> &'a [Card] {
        self.0.get(pile).map_or(&[], |cards| &cards.faces[cards.hidden..])
    }

    /// Those of them that show. The waste shows as many as a draw takes.
    #[inline]
    pub fn shown(self, pile: Pile) -> &'a [Card] {
        let face_up = self.0.get(pile).map_or(&[][..], |cards| &cards.faces[cards.face_down..]);
        match pile {
            Pile::Waste => &face_up[face_up.len().saturating_sub(self.stock().draw)..],
            _ => face_up,
        }
    }

    /// The face-down cards of a cascade that show all the same, on a table that is
    /// [laid open](Table::lay_open).
    pub fn shown_through(self, pile: Pile) -> &'a [Card] {
        let cascade = self.0.get(pile).filter(|_| pile.role() == Role::Cascade);
        cascade.map_or(&[], |cards| &cards.faces[cards.hidden..cards.face_down])
    }

    /// How many of a pile's cards the state text lists, and so an index counts.
    pub fn count_listed(self, pile: Pile) -> usize {
        self.count_hidden(pile) + self.shown_through(pile).len() + self.shown(pile).len()
    }

    /// The uncovered card of a pile, if it shows one.
    #[inline(always)]
    pub fn top(self, pile: Pile) -> Option<Card> {
        let cards = self.0.get(pile)?;
        cards.faces.last().copied().filter(|_| cards.faces.len() > cards.face_down)
    }

    /// All of a pile's cards, as they lie.
    pub fn cards(self, pile: Pile) -> Vec<SeenCard> {
        let Some(cards) = self.0.get(pile) else { return Vec::new() };
        let backs = cards.face_down - self.shown_through(pile).len();
        let face_at = |index| (index >= backs).then(|| cards.faces[index]);
        (0..).zip(&cards.ids).map(|(index, &id)| SeenCard { id, face: face_at(index) }).collect()
    }

    /// So many cards from the top of a pile, or as many as it has.
    pub fn top_cards(self, pile: Pile, count: usize) -> Vec<SeenCard> {
        self.cards(pile).split_off(self.size(pile).saturating_sub(count))
    }

    /// The cards that a legal move plays. Looking through a stock plays none.
    pub fn played_by(self, mv: Move) -> Vec<SeenCard> {
        match mv {
            Move::Deal if self.uses(Role::Waste) => Vec::new(),
            Move::Deal => self.top_cards(Pile::Stock, self.count(Role::Cascade)),
            Move::Carry { from, count, .. } => self.top_cards(from, count),
            Move::Remove(pile) => self.top_cards(pile, 1),
            Move::RemovePair(one, other) => {
                [one.min(other), one.max(other)].map(|pile| self.top_cards(pile, 1)).concat()
            }
        }
    }

    /// The faces of those of them that lie face up.
    pub fn cards_moved(self, mv: Move) -> Vec<Card> {
        self.played_by(mv).into_iter().filter_map(|card| card.face).collect()
    }

    /// Whether a move takes a whole pile to an empty one like it.
    pub fn only_shifts(self, mv: Move) -> bool {
        let (from, to) = (mv.source(), mv.destination());
        from.role() == to.role() && self.is_empty(to) && mv.carried() == self.size(from)
    }

    /// Which cards are hidden.
    pub fn hidden(self) -> CardSet {
        let piles = self.piles().filter_map(|pile| self.0.get(pile));
        piles.flat_map(|cards| &cards.ids[..cards.hidden]).copied().collect()
    }

    /// How many cards lie face down outside the stock.
    pub fn count_face_down(self) -> usize {
        self.0.piles_of(Role::Cascade).iter().map(|cards| cards.face_down).sum()
    }

    /// The faces that the hidden cards have between them, by suit and rank. Anyone could work those out.
    pub fn unseen(self) -> Vec<Card> {
        let hidden_in = |pile| &self.0.cards(pile)[..self.count_hidden(pile)];
        let mut faces: Vec<_> = self.piles().flat_map(hidden_in).copied().collect();
        faces.sort_unstable();
        faces
    }

    /// Where each card with this face lies, unless it is hidden.
    pub fn find(self, card: Card) -> impl Iterator<Item = Spot> {
        self.piles().flat_map(move |pile| {
            let from_the_top = (1..).zip(self.known(pile).iter().rev());
            from_the_top
                .filter(move |&(_, &it)| it == card)
                .map(move |(depth, _)| Spot { pile, depth })
        })
    }

    /// The first cascade with this card on top.
    pub fn showing(self, card: Card) -> Option<Pile> {
        self.all_showing(card).next()
    }

    /// Each cascade with this face on top.
    pub fn all_showing(self, card: Card) -> impl Iterator<Item = Pile> {
        self.piles_of(Role::Cascade).filter(move |&pile| self.top(pile) == Some(card))
    }

    /// Whether a pile's top card was brought down from home, and has not been built on since.
    pub fn is_top_from_home(self, pile: Pile) -> bool {
        self.0.get(pile).is_some_and(|cards| cards.is_top_from_home)
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shape) = self.shape() {
            return f
                .write_str(&[self.rows_as_text(shape), self.stock_as_text()].concat().join("\n"));
        }
        let roles = [Role::Foundation, Role::Open, Role::Waste, Role::Cascade];
        let roles = roles.into_iter().filter(|&it| it != Role::Foundation || self.is_played_home());
        for (row, pile) in roles.flat_map(|role| self.piles_of(role)).enumerate() {
            write!(f, "{}{pile}:", if row == 0 { "" } else { "\n" })?;
            let backs = std::iter::repeat_n("??".to_owned(), self.count_hidden(pile));
            let face_down = self.shown_through(pile).iter().map(|card| format!("<{card}>"));
            let faces = self.shown(pile).iter().map(Card::to_string);
            for (index, card) in backs.chain(face_down).chain(faces).enumerate() {
                write!(f, "{} {card}", if index == 0 { "" } else { "," })?;
            }
        }
        if self.uses(Role::Stock) {
            write!(f, "\n{}: {}", Pile::Stock, self.size(Pile::Stock))?;
        }
        if let Some(runs) = self.runs_made() {
            write!(f, "\nRuns: {runs}")?;
        }
        Ok(())
    }
}
