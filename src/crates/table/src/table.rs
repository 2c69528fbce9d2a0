use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;
use cardroom_cards::{Card, Rank};

use crate::{CardId, Facing, Homing, Move, Pile, Role, Shape, Stock, View};

/// Room for every card of a table. A pile that could grow would slow each move that `solve` replays.
type Stack<T> = ArrayVec<T, { CardId::COUNT }>;

/// Every pile of a game, with every card in it. It knows no rules.
///
/// Two tables are equal if the same faces lie in the same way, whichever cards have them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// By role, and each role's from the left.
    piles: Vec<Cards>,
    roles: [Span; Role::ALL.len()],
    pub(crate) stock: Stock,
    pub(crate) homing: Homing,
    pub(crate) shape: Option<Shape>,
    pub(crate) size: u8,
}

/// Which of a table's piles have a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Span {
    start: u16,
    count: u16,
    /// A game may use a role though this table of it has no such pile.
    is_used: bool,
}

/// One pile's cards, the deepest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cards {
    pub faces: Stack<Card>,
    pub ids: Stack<CardId>,
    /// How many lie face down, and how many of those are hidden. Both count from the deepest.
    pub face_down: usize,
    pub hidden: usize,
    /// Whether the top card was brought down from home, and has not been built on since.
    pub is_top_from_home: bool,
}

impl Cards {
    fn essence(&self) -> impl Eq + Hash {
        (&self.faces, self.face_down, self.hidden, self.is_top_from_home)
    }

    /// Leaves no more than so many cards face down.
    #[inline]
    fn turn_up_from(&mut self, index: usize) {
        self.face_down = self.face_down.min(index);
        self.hidden = self.hidden.min(index);
    }
}

impl PartialEq for Cards {
    fn eq(&self, other: &Self) -> bool {
        self.essence() == other.essence()
    }
}

impl Eq for Cards {}

impl Hash for Cards {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.essence().hash(state);
    }
}

impl Table {
    /// An empty table, with so many piles of each of these roles.
    pub fn new(counts: &[(Role, usize)]) -> Self {
        let mut total = 0;
        let roles = Role::ALL.map(|role| {
            let given = counts.iter().find(|(it, _)| *it == role);
            let count = given.map_or(0, |&(_, count)| count as u16);
            let start = total;
            total += count;
            Span { start, count, is_used: given.is_some() }
        });
        let piles = std::iter::repeat_with(Cards::default).take(total.into()).collect();
        let (stock, homing) = (Stock::HIDDEN, Homing::CardByCard);
        Self { piles, roles, stock, homing, shape: None, size: 0 }
    }

    /// The same, with its stock drawn in this way.
    #[must_use]
    pub fn with_stock(self, stock: Stock) -> Self {
        Self { stock, ..self }
    }

    /// The same, with its cards going home in this way.
    #[must_use]
    pub fn with_homing(self, homing: Homing) -> Self {
        Self { homing, ..self }
    }

    /// What the player may know of it.
    pub const fn view(&self) -> View<'_> {
        View(self)
    }

    /// All of a pile's cards, hidden or not, and the deepest first. A pile that it lacks has none.
    #[inline]
    pub fn cards(&self, pile: Pile) -> &[Card] {
        self.get(pile).map_or(&[], |cards| &cards.faces)
    }

    /// Adds a new card on top of a pile. Whatever lies under a face-down card is face down too.
    #[inline(always)]
    pub fn lay(&mut self, pile: Pile, card: Card, facing: Facing) {
        assert!(usize::from(self.size) < CardId::COUNT, "a table holds no more than two decks");
        let id = CardId(self.size);
        self.size += 1;
        let cards = self.get_mut(pile);
        cards.faces.push(card);
        cards.ids.push(id);
        if facing != Facing::Up {
            cards.face_down = cards.faces.len();
        }
        if facing == Facing::Hidden {
            cards.hidden = cards.faces.len();
        }
    }

    /// Lays these cards as the stock, to be drawn in their order.
    pub fn lay_stock(&mut self, cards: impl DoubleEndedIterator<Item = Card>) {
        for card in cards.rev() {
            self.lay(Pile::Stock, card, self.stock.facing);
        }
        self.turn_up_the_stock();
    }

    /// Turns up the top card of a pile, unless another pile lies on it.
    pub fn turn_up(&mut self, pile: Pile) {
        if !self.view().is_overlapped(pile) {
            let cards = self.get_mut(pile);
            cards.turn_up_from(cards.faces.len().saturating_sub(1));
        }
    }

    /// Makes a move that the rules allow. A card that is left free in a cascade turns up.
    #[inline(always)]
    pub fn make(&mut self, mv: Move) {
        match mv {
            Move::Deal => self.deal(),
            Move::Carry { from, to, count } => self.carry(from, to, count),
            Move::Remove(_) | Move::RemovePair(..) => {
                for pile in mv.discarding() {
                    self.carry(pile, Pile::Discards, 1);
                }
            }
        }
    }

    /// Takes each [whole run](Homing::WholeRuns) off its cascade, to a foundation of its own.
    pub fn send_runs_home(&mut self) {
        for cascade in self.view().piles_of(Role::Cascade) {
            let home = self.view().empty(Role::Foundation).next();
            if let Some(home) = home.filter(|_| self.view().has_a_whole_run(cascade)) {
                self.turn_over(cascade, home, Rank::ALL.len());
            }
        }
    }

    /// Shows every card, as a puzzle does. The stock lies face up from now on. The face-down cards
    /// of a cascade are no secret, but still have to be turned up before they play.
    pub fn lay_open(&mut self) {
        for cards in &mut self.piles {
            cards.hidden = 0;
        }
        self.stock.facing = Facing::Up;
        self.get_mut(Pile::Stock).face_down = 0;
    }

    /// Puts the hidden cards in an order of their own, so that the table tells no more than its view.
    pub fn forget_hidden(&mut self) {
        self.guess_hidden(self.view().unseen());
    }

    /// Gives the hidden cards these faces, pile by pile and the deepest first.
    pub fn guess_hidden(&mut self, faces: Vec<Card>) {
        let mut faces = faces.into_iter();
        for cards in &mut self.piles {
            for (face, other) in cards.faces[..cards.hidden].iter_mut().zip(&mut faces) {
                *face = other;
            }
        }
    }

    /// Takes every card off it.
    pub(crate) fn clear(&mut self) {
        self.piles.fill(Cards::default());
        self.size = 0;
    }

    fn deal(&mut self) {
        let in_stock = self.cards(Pile::Stock).len();
        if !self.view().uses(Role::Waste) {
            for cascade in (0..self.count(Role::Cascade).min(in_stock)).map(Pile::Cascade) {
                self.carry(Pile::Stock, cascade, 1);
            }
        } else if in_stock > 0 {
            self.turn_over(Pile::Stock, Pile::Waste, in_stock.min(self.stock.draw));
        } else {
            let in_waste = self.cards(Pile::Waste).len();
            self.turn_over(Pile::Waste, Pile::Stock, in_waste);
            if self.stock.facing != Facing::Up {
                self.get_mut(Pile::Stock).face_down = in_waste;
            }
            self.stock.passes = self.stock.passes.next();
            self.turn_up_the_stock();
        }
    }

    fn turn_up_the_stock(&mut self) {
        if self.stock.top_plays {
            self.turn_up(Pile::Stock);
        }
    }

    /// Turns up whatever a card that has left this site was the last to lie on.
    fn turn_up_under(&mut self, shape: Shape, pile: Pile) {
        let Some(gone) = shape.site(pile) else { return };
        for under in shape.sites().filter(|&it| gone.lies_right_on(it)) {
            self.turn_up(under.pile);
        }
    }

    /// The cards keep their order.
    #[inline(always)]
    fn carry(&mut self, from: Pile, to: Pile, count: usize) {
        self.turn_over(from, to, count);
        if count > 1 {
            let cards = self.get_mut(to);
            let first = cards.faces.len() - count;
            cards.faces[first..].reverse();
            cards.ids[first..].reverse();
        }
    }

    /// Moves cards one at a time, so that the top one ends deepest. They land face up.
    #[inline(always)]
    fn turn_over(&mut self, from: Pile, to: Pile, count: usize) {
        let indexes = [from, to].map(|pile| self.index_of(pile).expect("the move was checked"));
        let [source, target] = self.piles.get_disjoint_mut(indexes).expect("the piles differ");
        for _ in 0..count {
            target.faces.push(source.faces.pop().expect("the move was checked"));
            target.ids.push(source.ids.pop().expect("each card has one"));
        }

        let is_from_home = from.role() == Role::Foundation || source.is_top_from_home;
        target.is_top_from_home = is_from_home && to.role() == Role::Cascade;
        source.is_top_from_home = false;

        let turns_up =
            from.role() == Role::Cascade || (from == Pile::Stock && self.stock.top_plays);
        source.turn_up_from(source.faces.len().saturating_sub(turns_up.into()));
        if let Some(shape) = self.shape {
            self.turn_up_under(shape, from);
        }
    }

    pub(crate) const fn uses(&self, role: Role) -> bool {
        self.roles[role as usize].is_used
    }

    #[inline]
    pub(crate) fn count(&self, role: Role) -> usize {
        self.roles[role as usize].count.into()
    }

    #[inline]
    pub(crate) fn piles_of(&self, role: Role) -> &[Cards] {
        let Span { start, count, .. } = self.roles[role as usize];
        &self.piles[start.into()..][..count.into()]
    }

    #[inline]
    pub(crate) fn get(&self, pile: Pile) -> Option<&Cards> {
        self.index_of(pile).map(|index| &self.piles[index])
    }

    #[inline]
    fn get_mut(&mut self, pile: Pile) -> &mut Cards {
        let index = self.index_of(pile).expect("the table has that pile");
        &mut self.piles[index]
    }

    #[inline]
    fn index_of(&self, pile: Pile) -> Option<usize> {
        let Span { start, count, .. } = self.roles[pile.role() as usize];
        (pile.index() < count.into()).then(|| usize::from(start) + pile.index())
    }
}
