use cardroom_cards::{Card, Game, Rank, Status};

use crate::{IllegalMove, Klondike, Move, Pile, Target};

/// Whether a card may lie on another in a cascade.
pub fn builds(card: Card, onto: Card) -> bool {
    card.rank().above() == Some(onto.rank()) && card.color() != onto.color()
}

impl Klondike {
    /// The top card of a pile that cards may be taken from, or the refusal that any other gets.
    pub fn check_source(&self, pile: Pile) -> Result<Card, IllegalMove> {
        match pile {
            Pile::Stock => Err(IllegalMove::NotDrawn),
            _ if pile.index().is_none() => Err(IllegalMove::NoSuchPile),
            _ => self.top(pile).ok_or(IllegalMove::EmptyPile(pile)),
        }
    }

    /// Whether some cascade would take a card, wherever that now lies.
    pub fn has_a_place_for(&self, card: Card) -> bool {
        let takes =
            |top: Option<Card>| top.map_or(card.rank() == Rank::King, |it| builds(card, it));
        Pile::CASCADES.into_iter().any(|pile| takes(self.top(pile)))
    }

    /// The deepest of so many cards from the top of a pile, if it shows.
    fn card_at(&self, pile: Pile, count: usize) -> Result<Card, IllegalMove> {
        self.check_source(pile)?;
        let face_up = self.face_up(pile);
        let shown = self.face_down(pile).len() + face_up.len();
        if !(1..=shown).contains(&count) {
            return Err(IllegalMove::NoSuchCard { pile, shown });
        }
        let index = face_up.len().checked_sub(count).ok_or(IllegalMove::FaceDown)?;
        Ok(face_up[index])
    }

    fn check_carry(&self, from: Pile, to: Pile, count: usize) -> Result<(), IllegalMove> {
        use IllegalMove::*;
        let card = self.card_at(from, count)?;
        let is_a_run_move = matches!((from, to), (Pile::Cascade(_), Pile::Cascade(_)));
        match (to, self.top(to)) {
            _ if to.index().is_none() => Err(NoSuchPile),
            _ if from == to => Err(SamePile(card)),
            (Pile::Stock | Pile::Waste, _) => Err(BackToTheStock(card)),
            _ if count > 1 && !is_a_run_move => Err(Covered(card)),
            (Pile::Cascade(_), None) if card.rank() != Rank::King => Err(NotAKing(card)),
            (Pile::Cascade(_), Some(onto)) if !builds(card, onto) => {
                Err(DoesNotBuild { card, onto })
            }
            (Pile::Cascade(_), _) => Ok(()),
            (Pile::Foundation(_), _) if matches!(from, Pile::Foundation(_)) => {
                Err(AlreadyHome(card))
            }
            (Pile::Foundation(_), None) if card.rank() != Rank::Ace => Err(NotAnAce(card)),
            (Pile::Foundation(_), Some(onto)) if self.next_for_home(onto.suit()) != Some(card) => {
                Err(DoesNotFollow { card, onto })
            }
            (Pile::Foundation(_), _) => Ok(()),
        }
    }
}

impl Game for Klondike {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Carry { from, to, count } => self.check_carry(from, to, count),
            Move::Draw if self.pile(Pile::Stock).is_empty() && self.top(Pile::Waste).is_none() => {
                Err(IllegalMove::NothingToDraw)
            }
            Move::Draw => Ok(()),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv).map(|()| self.make(mv))
    }

    /// The moves of cards, pile by pile, and then the draw.
    fn legal_moves(&self) -> Vec<Move> {
        let carries = Pile::all().flat_map(|from| {
            Pile::all().filter_map(move |to| self.infer(from, Target::Pile(to)).ok())
        });
        carries.chain(self.check(Move::Draw).map(|()| Move::Draw)).collect()
    }

    fn is_won(&self) -> bool {
        Pile::FOUNDATIONS.into_iter().all(|pile| self.pile(pile).len() == Rank::ALL.len())
    }

    /// Once the game can be finished by drawing and sending cards home, those moves. Until then,
    /// only a card that nothing needs goes home.
    fn automatic_move(&self) -> Option<Move> {
        if self.can_be_finished() { self.finishing_move() } else { self.safe_move() }
    }

    /// Drawing can go on for ever, so the game is over once no move can lead anywhere.
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.is_a_dead_end() {
            Status::OutOfMoves
        } else {
            Status::Playing
        }
    }
}
