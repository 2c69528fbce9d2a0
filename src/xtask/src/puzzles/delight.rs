//! Short decks that greed does not win.

use cardroom::for_puzzles::{DELIGHT, Position, Rating, Theme, delight::puzzles::*, write_face_up};
use cardroom_cards::{Card, Rank};
use cardroom_delight::STACKS;
use cardroom_table::{Discard, Hand, Move, Pile, Target};
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use super::{
    Recipe,
    map::{Fork, Map, Way, can_be_won},
};

pub const SHORT_DECKS: Recipe = Recipe {
    kind: DELIGHT,
    rounds: 12,
    changes: 400,
    in_each_hundred: 14,
    steps: 4..=17,
    random,
    varied,
    is_a_puzzle,
    has_theme,
    ranks,
    written: write_face_up,
};

/// From few enough ranks that pairs are common.
fn random(rating: Rating, dice: &mut StdRng) -> Position {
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
    cards.truncate(rounds * STACKS.len());
    face_up(cards).unwrap()
}

/// Two cards change places.
fn varied(game: &Position, dice: &mut StdRng) -> Position {
    let mut cards = whole_deck(game);
    let [one, other] = [(); 2].map(|()| dice.random_range(0..cards.len()));
    cards.swap(one, other);
    face_up(cards).unwrap()
}

fn is_a_puzzle(game: &Position) -> bool {
    !greed_wins(game, [Discard::Pair, Discard::Single])
        && !greed_wins(game, [Discard::Single, Discard::Pair])
        && game.legal_moves().len() > 1
        && can_be_won(game)
}

fn has_theme(map: &mut Map, theme: &Theme) -> bool {
    map.needs(|Fork { game, .. }, Way { mv, .. }| match (theme, mv) {
        (&THE_PAIR, Move::RemovePair(..)) => mv.discarding().any(|it| is_low(game, it)),
        (&THE_SUIT, Move::Remove(stack)) => has_a_partner(game, stack),
        (&SAVE_THE_PAIR, Move::Deal) => game.discard(Discard::Pair, None).is_ok(),
        (&KEEP_THE_LOW_CARD, Move::Deal) => game.discard(Discard::Single, None).is_ok(),
        (&USE_IT_FIRST, Move::Remove(stack)) => {
            let removes_it =
                |&other: &Pile| game.infer(Hand::of(stack), Target::Pile(other)) == Ok(mv);
            let mut higher = STACKS.into_iter().filter(|&it| it != stack).filter(removes_it);
            higher.all(|other| has_a_partner(game, other))
        }
        _ => false,
    })
}

fn ranks(game: &Position) -> Vec<Vec<Rank>> {
    let column = |first| {
        whole_deck(game).into_iter().skip(first).step_by(STACKS.len()).map(Card::rank).collect()
    };
    let mut columns: Vec<_> = (0..STACKS.len()).map(column).collect();
    columns.sort();
    columns
}

fn whole_deck(game: &Position) -> Vec<Card> {
    write_face_up(game).split(' ').map(|card| card.parse().unwrap()).collect()
}

/// Whether it is won by always making the first discard of these sorts, and else dealing.
fn greed_wins(start: &Position, [first, second]: [Discard; 2]) -> bool {
    let mut game = start.clone();
    let next = |game: &Position| game.discard(first, None).or(game.discard(second, None));
    while game.play(next(&game).unwrap_or(Move::Deal)).is_ok() {}
    game.is_won()
}

fn is_low(game: &Position, stack: Pile) -> bool {
    game.check(Move::Remove(stack)).is_ok()
}

fn has_a_partner(game: &Position, stack: Pile) -> bool {
    STACKS.into_iter().any(|other| game.check(Move::RemovePair(stack, other)).is_ok())
}
