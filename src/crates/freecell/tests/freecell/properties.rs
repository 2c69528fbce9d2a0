use std::collections::HashSet;

use cardroom_cards::{Card, Deck, Game};
use cardroom_freecell::{FreeCell, Length, Move, MoveRule, Notation, Pile, Table};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

/// A position some random moves into a random deal, on a random table.
fn positions() -> impl Strategy<Value = FreeCell> {
    let rule = prop_oneof![3 => Just(MoveRule::Runs), 1 => Just(MoveRule::SingleCard)];
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    let games = (4..20, 0..7, rule, 1..1_u64 << 33, choices);
    games.prop_map(|(cascades, opens, rule, deal, choices)| {
        let table = Table::STANDARD.resized(cascades, opens, rule).unwrap();
        let mut game = FreeCell::deal(table, &Deck::numbered(deal.try_into().unwrap())).unwrap();
        for choice in choices {
            let moves = game.legal_moves();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

/// Every move there is a way to ask for, with piles and counts one past what exists.
fn expressible_moves(table: Table) -> Vec<Move> {
    let absent = [Pile::Foundation(4), Pile::Open(table.opens()), Pile::Cascade(table.cascades())];
    let piles: Vec<_> = table.piles().chain(absent).collect();
    let pairs = piles.iter().flat_map(|&from| piles.iter().map(move |&to| (from, to)));
    pairs.flat_map(|(from, to)| (0..=14).map(move |count| Move { from, to, count })).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_card_is_lost_or_doubled(game in positions()) {
        let mut cards: Vec<_> = game.table().piles().flat_map(|pile| game.pile(pile).to_vec()).collect();
        cards.sort();
        prop_assert_eq!(cards, Card::all().collect::<Vec<_>>());
    }

    #[test]
    fn the_generator_agrees_with_the_check(game in positions()) {
        let listed = game.legal_moves();
        let legal: HashSet<_> =
            expressible_moves(game.table()).into_iter().filter(|&mv| game.check(mv).is_ok()).collect();
        prop_assert_eq!(listed.len(), legal.len());
        prop_assert_eq!(HashSet::from_iter(listed), legal);
    }

    #[test]
    fn a_refused_move_changes_nothing(game in positions()) {
        let mut tried = game.clone();
        for mv in expressible_moves(game.table()).into_iter().filter(|&mv| game.check(mv).is_err()) {
            prop_assert!(tried.play(mv).is_err());
        }
        prop_assert_eq!(tried, game);
    }

    #[test]
    fn every_legal_move_reads_back_from_its_notation(game in positions()) {
        for mv in game.legal_moves() {
            let read: Notation = Notation::of(&game, mv).to_string().parse().unwrap();
            prop_assert_eq!(read.resolve(&game, Length::Exactly(1)), Ok(mv));
        }
    }
}
