//! Short decks that greed does not win.

use std::ops::RangeInclusive;

use cardroom::for_puzzles::{DELIGHT, Rating, Theme, Variant, delight::*, short_name, whole_deck};
use cardroom_cards::{Card, Deck, Game, Rank};
use cardroom_delight::{IdiotsDelight, IllegalMove, Move, Stack};
use itertools::Itertools;
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use super::{
    Recipe,
    map::{can_be_won, needs},
};

const STACKS: usize = Stack::ALL.len();

impl Recipe for IdiotsDelight {
    const VARIANT: Variant<Self> = DELIGHT;
    const ROUNDS: usize = 12;
    const IN_EACH_HUNDRED: usize = 14;
    const STEPS: RangeInclusive<usize> = 4..=17;

    /// From few enough ranks that pairs are common.
    fn random(rating: Rating, dice: &mut StdRng) -> Self {
        let rounds = match rating.0 {
            ..800 => dice.random_range(2..=3),
            800..1300 => 3,
            1300..1900 => 4,
            1900.. => 5,
        };
        let mut ranks = Rank::ALL;
        ranks.shuffle(dice);
        let ranks = &ranks[..dice.random_range(rounds + 1..=2 * rounds)];
        let mut cards: Vec<_> = Card::all().filter(|card| ranks.contains(&card.rank())).collect();
        cards.shuffle(dice);
        cards.truncate(rounds * STACKS);
        Self::face_up(Deck::from_cards(cards).unwrap()).unwrap()
    }

    /// Two cards change places.
    fn varied(&self, dice: &mut StdRng) -> Self {
        let mut cards: Vec<_> = whole_deck(self.as_ref()).collect();
        let [one, other] = [(); 2].map(|()| dice.random_range(0..cards.len()));
        cards.swap(one, other);
        Self::face_up(Deck::from_cards(cards).unwrap()).unwrap()
    }

    fn is_a_puzzle(&self) -> bool {
        !greed_wins(self, [Self::first_pair, Self::first_low_card])
            && !greed_wins(self, [Self::first_low_card, Self::first_pair])
            && self.legal_moves().len() > 1
            && can_be_won(self)
    }

    fn has_theme(&self, theme: &Theme) -> bool {
        needs(self, |game, mv| match (theme, mv) {
            (&THE_PAIR, Move::RemovePair(..)) => mv.discarding().any(|it| is_low(game, it)),
            (&THE_SUIT, Move::RemoveLow(stack)) => has_a_partner(game, stack),
            (&SAVE_THE_PAIR, Move::Deal) => game.first_pair().is_ok(),
            (&KEEP_THE_LOW_CARD, Move::Deal) => game.first_low_card().is_ok(),
            (&USE_IT_FIRST, Move::RemoveLow(stack)) => {
                let removes_it = |&other: &Stack| game.discard_between(stack, other) == Ok(mv);
                let mut higher = Stack::ALL.into_iter().filter(removes_it);
                higher.all(|other| has_a_partner(game, other))
            }
            _ => false,
        })
    }

    fn ranks(&self) -> Vec<Vec<Rank>> {
        let column =
            |first| whole_deck(self.as_ref()).skip(first).step_by(STACKS).map(Card::rank).collect();
        let mut columns: Vec<_> = (0..STACKS).map(column).collect();
        columns.sort();
        columns
    }

    fn written(&self) -> String {
        whole_deck(self.as_ref()).map(short_name).join(" ")
    }
}

type Rule = fn(&IdiotsDelight) -> Result<Move, IllegalMove>;

/// Whether it is won by always making the first discard that these offer, and else dealing.
fn greed_wins(start: &IdiotsDelight, [first, second]: [Rule; 2]) -> bool {
    let mut game = start.clone();
    while game.play(first(&game).or(second(&game)).unwrap_or(Move::Deal)).is_ok() {}
    game.is_won()
}

fn is_low(game: &IdiotsDelight, stack: Stack) -> bool {
    game.higher_than(stack).is_some()
}

fn has_a_partner(game: &IdiotsDelight, stack: Stack) -> bool {
    Stack::ALL.into_iter().any(|other| game.check(Move::RemovePair(stack, other)).is_ok())
}
