use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, STACKS, stacks::notation};
use cardroom_solver::{Outlook, delight::Reason};
use cardroom_table::{Game, Move, Status};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{can_be_won, delight::deal};

fn game(words: &str) -> IdiotsDelight {
    IdiotsDelight::new(
        Deck::from_cards(words.split(' ').map(|word| word.parse().unwrap())).unwrap(),
    )
    .unwrap()
}

fn plan(game: &IdiotsDelight) -> Vec<Move> {
    Outlook::<IdiotsDelight>::of(game.view()).plan()
}

/// Plays until the game ends or this many deals have been made.
fn play(game: &mut IdiotsDelight, deals: usize) -> Vec<Move> {
    let rounds = (0..deals).flat_map(|_| {
        let round = plan(game);
        for &mv in &round {
            game.play(mv).unwrap();
        }
        round
    });
    rounds.collect()
}

#[test]
fn it_plays_to_the_end_and_wins_far_more_than_instinct_does() {
    let play_out = |mut game| {
        play(&mut game, 13);
        game.status()
    };
    let endings: Vec<_> = (1..=200).map(deal).map(play_out).collect();
    assert!(!endings.contains(&Status::Playing));
    assert!(endings.iter().filter(|&&ending| ending == Status::Won).count() >= 25);
}

#[test]
fn the_chance_at_the_start_is_the_share_of_deals_that_it_wins() {
    let chance = |number| Outlook::<IdiotsDelight>::of(deal(number).view()).chance();
    let mean = (1..=300).map(chance).sum::<f32>() / 300.0;
    // It wins about 19%.
    assert!((0.18..0.20).contains(&mean), "{mean}");
}

#[test]
fn reordering_the_unseen_cards_changes_no_move() {
    for number in 1..=24_u64 {
        let rounds = 1 + number as usize % 12;
        let mut cards: Vec<_> = Deck::numbered(number.try_into().unwrap()).cards().collect();
        cards[4 * rounds..].reverse();
        let mut reordered = IdiotsDelight::new(Deck::from_cards(cards).unwrap()).unwrap();
        assert_eq!(play(&mut deal(number), rounds), play(&mut reordered, rounds));
    }
}

/// In how many orders of the last four of these eight cards the game can be won, after these
/// discards and the deal.
fn winning_orders(cards: &[Card], discards: &[Move]) -> usize {
    let orders =
        (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| cards[4 + (digits >> shift & 3)]));
    let decks = orders.filter_map(|order| Deck::from_cards([&cards[..4], &order].concat()).ok());
    let can_be_cleared = |deck: &Deck| {
        let mut game = IdiotsDelight::new(deck.clone()).unwrap();
        for &mv in discards.iter().chain([&Move::Deal]) {
            game.play(mv).unwrap();
        }
        can_be_won(&game, |game| STACKS.map(|it| game.view().shown(it).len()))
    };
    decks.filter(can_be_cleared).count()
}

/// The most of those that any further discards could give.
fn most_winning_orders(cards: &[Card], game: &IdiotsDelight, discards: &[Move]) -> usize {
    let further = game.legal_moves().into_iter().filter(|&mv| mv != Move::Deal).map(|mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        most_winning_orders(cards, &next, &[discards, &[mv]].concat())
    });
    further.fold(winning_orders(cards, discards), usize::max)
}

#[test]
fn it_cannot_be_bettered_before_the_last_deal() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut choices = 0;
    let mut low_cards: Vec<_> = Card::all().filter(|card| card.rank().value() <= 4).collect();
    for _ in 0..100 {
        low_cards.shuffle(&mut random);
        let cards = &low_cards[..8];
        let game = IdiotsDelight::new(Deck::from_cards(cards.to_vec()).unwrap()).unwrap();
        let round = plan(&game);
        let most = most_winning_orders(cards, &game, &[]);
        assert_eq!(winning_orders(cards, &round[..round.len() - 1]), most, "{game:?}");
        choices += usize::from(most > winning_orders(cards, &[]));
    }
    assert!(choices > 10, "discarding should often matter, but it did {choices} times");
}

#[test]
fn a_plan_comes_with_a_true_reason() {
    for (deck, expected) in [
        ("9H 9C 8C 7H", "S3: the table can be cleared from here"),
        ("2H 9H 4D 5S KH KD KS KC", "S1: empties stack 1"),
        ("2H 3C 4D 5S 2S 3S 4S 5H", "D: nothing can be discarded"),
        ("9H 9C 2S 3D 3H 3S 7H 2D", "D: keep 9♥: it is the only card left that can remove 7♥"),
    ] {
        let game = game(deck);
        let plan = plan(&game);
        let reason = Reason::for_plan(game.view(), &plan).unwrap();
        assert_eq!(format!("{}: {reason}", notation(plan[0])), expected);
    }
    assert_eq!(plan(&game("2H 3C 4D 5S")), []);
}
