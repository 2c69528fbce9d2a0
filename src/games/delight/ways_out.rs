//! Which cards can still remove which. It goes by the cards in the deck, and never by their order.

use cardroom_cards::{Card, Rank};
use cardroom_delight::{STACKS, stacks::in_the_deck};
use cardroom_table::View;

use crate::play::{
    Remark,
    wording::{count_in_words, either, list},
};

/// A card with no more ways out than this is worth a warning.
const FEW: usize = 2;

/// The cards that are not discarded.
pub struct CardsLeft<'a> {
    view: View<'a>,
    /// The highest come first.
    cards: Vec<Card>,
}

impl<'a> CardsLeft<'a> {
    pub fn of(view: View<'a>) -> Self {
        let dealt = STACKS.into_iter().flat_map(|stack| view.shown(stack)).copied();
        let mut cards: Vec<_> = dealt.chain(in_the_deck(view)).collect();
        cards.sort_by_key(|&card| std::cmp::Reverse((card.rank(), card)));
        Self { view, cards }
    }

    /// How many have neither a partner nor a higher card of their suit.
    pub fn count_with_no_remover(&self) -> usize {
        self.cards.iter().filter(|&&card| self.removers(card).next().is_none()).count()
    }

    fn stack_of(&self, card: Card) -> Option<&[Card]> {
        STACKS.into_iter().map(|it| self.view.shown(it)).find(|cards| cards.contains(&card))
    }

    /// Its partners, and the higher cards of its suit.
    fn removers(&self, card: Card) -> impl Iterator<Item = Card> {
        self.cards.iter().copied().filter(move |other| {
            if other.suit() == card.suit() {
                other.rank() > card.rank()
            } else {
                other.rank() == card.rank()
            }
        })
    }

    /// Those of them that could be showing when it is, which none in its own stack can.
    fn ways_out(&self, card: Card) -> Vec<Card> {
        let own = self.stack_of(card).unwrap_or_default();
        self.removers(card).filter(|other| !own.contains(other)).collect()
    }

    /// Why some card can never go, if that is so however the deck lies.
    pub fn stranded(&self) -> Option<Remark> {
        self.with_no_way_out().or_else(|| self.odd_one_out()).or_else(|| self.deadlocked())
    }

    fn with_no_way_out(&self) -> Option<Remark> {
        let &card = self.cards.iter().find(|&&card| self.ways_out(card).is_empty())?;
        let text = match Vec::from_iter(self.removers(card))[..] {
            [] => format!("{card} has no partner left"),
            [only] => format!("only {only} could remove {card}, and they are in one stack"),
            _ => format!("every card that could remove {card} is in its own stack"),
        };
        Some(Remark::about(card, text))
    }

    fn odd_one_out(&self) -> Option<Remark> {
        let needs_a_pair = |&card: &Card| self.removers(card).all(|it| it.rank() == card.rank());
        Rank::ALL.into_iter().find_map(|rank| {
            let cards: Vec<_> = self.cards.iter().copied().filter(|it| it.rank() == rank).collect();
            (cards.len() == 3 && cards.iter().all(needs_a_pair)).then(|| {
                let text = format!("{} all need partners, and one must be left", list(&cards));
                Remark::about(cards[0], text)
            })
        })
    }

    /// Even if no card were ever used up, some would each be waiting for another to go first.
    fn deadlocked(&self) -> Option<Remark> {
        let mut gone = Vec::new();
        loop {
            let can_show = |card: Card| {
                let mut above = self.stack_of(card).unwrap_or_default().iter().rev();
                above.find(|&&it| it == card || !gone.contains(&it)).is_none_or(|&it| it == card)
            };
            let waiting = self.cards.iter().filter(|&&it| can_show(it) && !gone.contains(&it));
            let (next, stuck): (Vec<Card>, Vec<Card>) =
                waiting.partition(|&&card| self.ways_out(card).into_iter().any(can_show));
            if next.is_empty() {
                let &card = stuck.first()?;
                let needed = either(self.ways_out(card));
                let text = format!("{card} needs {needed}, which can never be uncovered");
                return Some(Remark::about(card, text));
            }
            gone.extend(next);
        }
    }

    /// What is given up by discarding these cards.
    pub fn worth_of(&self, spent: &[Card]) -> Option<Remark> {
        let others = self.cards.iter().filter(|card| !spent.contains(card));
        let helped = others.filter_map(|&card| {
            let (used, left): (Vec<_>, Vec<_>) =
                self.ways_out(card).into_iter().partition(|it| spent.contains(it));
            (!used.is_empty() && !left.is_empty()).then_some((card, left))
        });
        let helped: Vec<_> = helped.collect();
        let (card, left) = helped.iter().min_by_key(|(_, left)| left.len())?;
        Some(if left.len() <= FEW {
            let left = either(left);
            Remark::about(*card, format!("After this, only {left} can remove {card}."))
        } else {
            let others = count_in_words(helped.len(), "other card");
            Remark::plain(format!("It gives up {}, which could remove {others}.", list(spent)))
        })
    }
}
