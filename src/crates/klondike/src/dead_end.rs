//! Proves that no move can lead anywhere, from the face-up cards and the stock alone.
//!
//! A useful move draws a hidden card, plays a card from the waste, takes the last face-up card off a
//! cascade, or gets more cards home than there are now. Any other move of a card can be taken back:
//! it shifts part of a run, or takes a card to or from a foundation. Runs can be shifted at will
//! between the two cards that take them, so only the heights of the foundations need trying.

use std::collections::HashSet;

use cardroom_cards::{Card, Rank, Suit};
use cardroom_table::{Game, Pile, Role};

use crate::{CASCADES, Klondike};

/// How many cards of each suit are home.
type Heights = [usize; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    OutOfPlay,
    /// The first face-up card of a cascade, unless it is a king with nothing under it.
    Base,
    /// Home, or else on a card or an empty cascade that takes it.
    Loose,
}

/// The table as it would be with the foundations at some heights.
#[derive(Clone, Copy)]
struct Table<'a> {
    /// By suit and rank.
    places: &'a [[Place; 14]; 4],
    bases: &'a [Card],
    heights: Heights,
}

impl Klondike {
    pub(crate) fn is_a_dead_end(&self) -> bool {
        let view = self.view();
        if view.count_hidden(Pile::Stock) > 0 {
            return false;
        }
        let mut places = [[Place::OutOfPlay; 14]; 4];
        let mut bases = Vec::new();
        for pile in view.piles_of(Role::Foundation).chain(CASCADES) {
            for (index, &card) in view.shown(pile).iter().enumerate() {
                let is_at_rest = card.rank() == Rank::King && view.count_down(pile) == 0;
                let is_base = index == 0 && matches!(pile, Pile::Cascade(_)) && !is_at_rest;
                let place = if is_base { Place::Base } else { Place::Loose };
                places[card.suit() as usize][card.rank() as usize] = place;
                if is_base {
                    bases.push(card);
                }
            }
        }
        let drawable = view.drawable();
        let now = Suit::ALL.map(|suit| view.count_home(suit));
        let mut seen = HashSet::from([now]);
        let mut waiting = vec![now];
        while let Some(heights) = waiting.pop() {
            let table = Table { places: &places, bases: &bases, heights };
            let can_be_played = |card| table.has_room_for(card) || table.is_next_home(card);
            let can_leave = |&base: &Card| table.has_room_for(base) || table.can_go_home(base);
            if drawable.iter().any(|&(card, _)| can_be_played(card))
                || bases.iter().any(can_leave)
                || heights.iter().sum::<usize>() > now.iter().sum()
            {
                return false;
            }
            waiting.extend(table.next_heights().filter(|&next| seen.insert(next)));
        }
        true
    }
}

impl Table<'_> {
    fn is_next_home(self, card: Card) -> bool {
        self.heights[card.suit() as usize] + 1 == card.rank() as usize
    }

    /// Where a card lies on the cascades, if it does.
    fn place(self, card: Card) -> Place {
        let (suit, rank) = (card.suit() as usize, card.rank() as usize);
        if rank > self.heights[suit] { self.places[suit][rank] } else { Place::OutOfPlay }
    }

    /// How many cards of this one's rank and colour lie in one of these ways.
    fn count_like(self, card: Card, places: &[Place]) -> usize {
        let suits = Suit::ALL.into_iter().filter(|suit| suit.color() == card.color());
        suits.filter(|&suit| places.contains(&self.place(Card::new(card.rank(), suit)))).count()
    }

    /// Whether this card, or the other of its rank and colour, is on top of a cascade.
    fn has_a_top_like(self, card: Card) -> bool {
        let covers = card.rank().below().map(|rank| of_the_other_color(card, rank));
        let covered = covers.map_or(0, |cover| self.count_like(cover, &[Place::Loose]));
        self.count_like(card, &[Place::Base, Place::Loose]) > covered
    }

    fn has_room_for(self, card: Card) -> bool {
        let Some(rank) = card.rank().above() else {
            let kings = Suit::ALL.map(|suit| self.place(Card::new(Rank::King, suit)));
            let at_rest = kings.into_iter().filter(|&place| place == Place::Loose).count();
            return self.bases.len() + at_rest < CASCADES.len();
        };
        self.has_a_top_like(of_the_other_color(card, rank))
    }

    fn can_go_home(self, card: Card) -> bool {
        self.is_next_home(card) && self.has_a_top_like(card)
    }

    /// The heights after a loose card has gone home, or come back.
    fn next_heights(self) -> impl Iterator<Item = Heights> {
        Suit::ALL.into_iter().flat_map(move |suit| {
            let height = self.heights[suit as usize];
            let card_at = |height: usize| Some(Card::new(*Rank::ALL.get(height)?, suit));
            let rises = card_at(height)
                .is_some_and(|next| self.place(next) == Place::Loose && self.can_go_home(next));
            let sinks =
                height.checked_sub(1).and_then(card_at).is_some_and(|top| self.has_room_for(top));
            let others = [rises.then(|| height + 1), sinks.then(|| height - 1)];
            others.into_iter().flatten().map(move |other| {
                let mut heights = self.heights;
                heights[suit as usize] = other;
                heights
            })
        })
    }
}

fn of_the_other_color(card: Card, rank: Rank) -> Card {
    let suit = if card.color() == Suit::Spades.color() { Suit::Hearts } else { Suit::Spades };
    Card::new(rank, suit)
}
