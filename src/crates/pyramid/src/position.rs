use cardroom_cards::{Card, Deck, DeckError, Rank, either};
use cardroom_table::{
    Building, Facing, Game, Hand, IllegalMove, Move, Passes, Pile, Role, Shape, Stock, Table,
    Target,
};

/// Seven rows, of one to seven cards.
pub const SHAPE: Shape = Shape(&[
    &[6],
    &[5, 7],
    &[4, 6, 8],
    &[3, 5, 7, 9],
    &[2, 4, 6, 8, 10],
    &[1, 3, 5, 7, 9, 11],
    &[0, 2, 4, 6, 8, 10, 12],
]);

/// The rank that makes 13 with this one. A king needs none.
pub fn partner_of(rank: Rank) -> Option<Rank> {
    Rank::ALL.into_iter().find(|other| other.value() + rank.value() == Rank::King.value())
}

/// A rule of this game that a move breaks.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0} can't go alone: it makes 13 with any {name}.", name = .1.name())]
    NotAKing(Card, Rank),
    #[error("{0} and {1} make {sum}, and a pair must make 13.", sum = .0.rank().value() + .1.rank().value())]
    NotThirteen(Card, Card),
    #[error("{0} has no partner now: no {name} is free.", name = .1.name())]
    NoPartner(Card, Rank),
    #[error("{0} can go with {names}: choose which.", names = either(.1))]
    SeveralPartners(Card, Vec<Card>),
    #[error("{0} can't pair with itself.")]
    WithItself(Card),
    #[error("Cards only leave the table: a king alone, or two that make 13.")]
    NothingIsBuilt,
}

impl From<Fault> for IllegalMove {
    fn from(fault: Fault) -> Self {
        Self::Other(fault.to_string())
    }
}

/// A Pyramid position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pyramid(Table);

impl Pyramid {
    /// Deals the 52 cards of a deck.
    pub fn deal(deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let in_rows = SHAPE.sites().count();
        let piles =
            [(Role::Stock, 1), (Role::Waste, 1), (Role::Cascade, in_rows), (Role::Discards, 1)];
        let stock = Stock { top_plays: true, passes: Passes::up_to(3), ..Stock::HIDDEN };
        let mut table = Table::new(&piles).with_stock(stock);
        table.deal_rows(SHAPE, Facing::Up, deck);
        Ok(Self(table))
    }

    /// The piles whose cards can be played, each with its card.
    fn in_play(&self) -> Vec<(Pile, Card)> {
        let free = self.view().free_sites().into_iter().map(|site| site.pile);
        let piles = free.chain([Pile::Stock, Pile::Waste]);
        piles.filter_map(|pile| Some((pile, self.check_source(pile).ok()?))).collect()
    }
}

impl Game for Pyramid {
    fn table(&self) -> &Table {
        &self.0
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.0
    }

    fn building(&self) -> Building {
        Building::NONE
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let fault = match mv {
            Move::Deal => return self.view().check_deal(),
            Move::Remove(pile) => {
                let card = self.check_source(pile)?;
                partner_of(card.rank()).map(|partner| Fault::NotAKing(card, partner))
            }
            Move::RemovePair(one, other) if one == other => {
                Some(Fault::WithItself(self.check_source(one)?))
            }
            Move::RemovePair(one, other) => {
                let (one, other) = (self.check_source(one)?, self.check_source(other)?);
                let is_a_pair = partner_of(one.rank()) == Some(other.rank());
                (!is_a_pair).then_some(Fault::NotThirteen(one, other))
            }
            Move::Carry { .. } => Some(Fault::NothingIsBuilt),
        };
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Card by card from the left, then the stock's and the waste's, and then the draw.
    fn legal_moves(&self) -> Vec<Move> {
        let in_play = self.in_play();
        let mut moves = Vec::new();
        for (index, &(pile, card)) in in_play.iter().enumerate() {
            let partner = partner_of(card.rank());
            let partners = in_play[index..].iter().filter(|(_, it)| Some(it.rank()) == partner);
            moves.extend(partners.map(|&(other, _)| Move::pair(pile, other)));
            moves.extend(partner.is_none().then_some(Move::Remove(pile)));
        }
        moves.extend(self.check(Move::Deal).ok().map(|()| Move::Deal));
        moves
    }

    fn infer(&self, hand: Hand, target: Target) -> Result<Move, IllegalMove> {
        let mv = match target {
            Target::Pile(Pile::Discards) => Move::Remove(hand.pile),
            Target::Pile(other) => Move::pair(hand.pile, other),
            Target::Home | Target::FreeOpen => return Err(Fault::NothingIsBuilt.into()),
        };
        self.check(mv).map(|()| mv)
    }

    /// A king goes alone, and another card with its only partner. The stock's is drawn if it has none.
    fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        let card = self.check_source(hand.pile)?;
        let Some(partner) = partner_of(card.rank()) else { return Ok(Move::Remove(hand.pile)) };
        let mut pairs = self.legal_moves();
        pairs.retain(|mv| mv.discarding().any(|pile| pile == hand.pile));
        match pairs[..] {
            [only] => Ok(only),
            [] if hand.pile == Pile::Stock => Ok(Move::Deal),
            [] => Err(Fault::NoPartner(card, partner).into()),
            _ => {
                let cards = self.in_play().into_iter().map(|(_, card)| card);
                let partners = cards.filter(|it| it.rank() == partner).collect();
                Err(Fault::SeveralPartners(card, partners).into())
            }
        }
    }

    fn goes_alone(&self, card: Card) -> bool {
        card.rank() == Rank::King
    }
}
