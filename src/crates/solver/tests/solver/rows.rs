//! Pyramid and TriPeaks.

use std::hash::Hash;

use cardroom_cards::Deck;
use cardroom_pyramid::Pyramid;
use cardroom_solver::{
    Budget, Sight, Verdict,
    pyramid::unremovable,
    rows::{Guessing, chance, odds, plan},
};
use cardroom_table::{Game, IllegalMove, Move, Pile};
use cardroom_tripeaks::TriPeaks;
use rand::{
    SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{can_be_won, is_a_win, search_everything};

fn pyramid(number: u64) -> Pyramid {
    Pyramid::deal(&Deck::numbered(number.try_into().unwrap())).unwrap()
}

fn tripeaks(number: u64) -> TriPeaks {
    TriPeaks::deal(&Deck::numbered(number.try_into().unwrap())).unwrap()
}

/// All that matters of a table: not the order in which its cards have gone.
fn key<G: Game>(game: &G) -> impl Eq + Hash + use<G> {
    let (table, view) = (game.table(), game.view());
    let can_come_back = view.stock().top_plays;
    let waste = if can_come_back { view.known(Pile::Waste) } else { view.shown(Pile::Waste) };
    let rows = Vec::from_iter(view.sites_left().map(|site| site.pile));
    (rows, waste.to_vec(), table.cards(Pile::Stock).to_vec(), view.stock().passes)
}

/// Some way into a game by moves at random, most of which take a card if one can go.
fn played_down<G: Guessing>(mut game: G, cards: usize, seed: u64) -> G {
    let random = &mut StdRng::seed_from_u64(seed);
    while game.view().cards_left() > cards {
        let weight = |&mv: &Move| if mv == Move::Deal { 1 } else { 6 };
        let Ok(&mv) = game.legal_moves().choose_weighted(random, weight) else { break };
        game.play(mv).unwrap();
    }
    game
}

fn assert_agrees_with_exhaustive_search<G: Guessing>(deal: fn(u64) -> G, cards: usize) {
    let (mut won, mut lost) = (0, 0);
    for number in 1..=150 {
        let game = played_down(deal(number), cards, number);
        let is_winnable = is_a_win(&game, &game.solve(&Budget::default()));
        assert_eq!(is_winnable, can_be_won(&game, key), "deal {number}");
        assert!(!(is_winnable && game.is_stranded()), "deal {number}");
        won += usize::from(is_winnable);
        lost += usize::from(!is_winnable && !game.is_stranded() && !game.legal_moves().is_empty());
    }
    assert!(won >= 20 && lost >= 10, "{won} and {lost}");
}

#[test]
fn pyramids_verdicts_are_those_of_exhaustive_search() {
    assert_agrees_with_exhaustive_search(pyramid, 12);
}

#[test]
fn tripeaks_verdicts_are_those_of_exhaustive_search() {
    assert_agrees_with_exhaustive_search(tripeaks, 12);
}

#[test]
fn the_rules_and_the_search_agree_on_when_a_card_of_the_pyramid_is_stranded() {
    let games =
        (1..=600).map(|number| played_down(pyramid(number), 10 + number as usize % 19, number));
    let stranded = games.filter(|game| {
        assert_eq!(game.stranded().is_some(), game.is_stranded(), "{}", game.view());
        game.is_stranded()
    });
    assert!(stranded.count() > 100);
}

#[test]
fn a_card_that_is_called_unremovable_stays_in_every_line_of_play() {
    let mut named = 0;
    for number in 1..=100 {
        let game = played_down(pyramid(number), 12, number);
        let sight = if number % 2 == 0 { Sight::AsSeen } else { Sight::EveryCard };
        let Some(card) = unremovable(&game, sight, &Budget::default()) else { continue };
        let has_gone = |game: &Pyramid| game.view().known(Pile::Discards).contains(&card);
        assert!(!search_everything(&game, key, has_gone), "deal {number}");
        named += 1;
    }
    assert!(named >= 20, "{named}");
}

#[test]
fn a_win_ends_the_game_though_the_stock_has_cards() {
    fn won_with_a_stock<G: Guessing>(deal: fn(u64) -> G) -> G {
        let mut wins = (1..).map(deal).filter_map(|game| match game.solve(&Budget::default()) {
            Verdict::Winnable(moves) => Some(game.after_all(&moves)),
            _ => None,
        });
        wins.find(|game| game.view().size(Pile::Stock) > 1).unwrap()
    }
    assert_eq!(won_with_a_stock(tripeaks).legal_moves(), []);
    let won = won_with_a_stock(pyramid);
    assert_eq!(won.legal_moves(), []);
    assert_eq!(won.check_source(Pile::Stock), Err(IllegalMove::AlreadyWon));
}

#[test]
fn a_spent_budget_proves_nothing() {
    assert_eq!(pyramid(1).solve(&Budget::steps(3)), Verdict::Unknown);
    assert_eq!(tripeaks(1).solve(&Budget::steps(3)), Verdict::Unknown);
}

fn assert_never_peeks<G: Guessing>(deal: fn(u64) -> G) {
    for number in 1..=15 {
        let game = played_down(deal(number), 28 - number as usize, number);
        let mut unseen = game.view().unseen();
        unseen.shuffle(&mut StdRng::seed_from_u64(number));
        let mut other = game.clone();
        other.table_mut().guess_hidden(unseen);
        let advice = |game: &G| {
            (plan(game), chance(game), game.legal_moves().last().map(|&mv| odds(game, mv)))
        };
        assert_eq!(advice(&game), advice(&other), "deal {number}");
    }
}

#[test]
fn plans_and_odds_are_the_same_wherever_the_hidden_cards_lie() {
    assert_never_peeks(pyramid);
    assert_never_peeks(tripeaks);
}

/// Of the first sixty deals, by a player that gives some moves at a time.
fn wins<G: Guessing>(deal: fn(u64) -> G, player: fn(&G) -> Vec<Move>) -> usize {
    let ends = (1..=60).map(deal).map(|mut game| {
        while let moves @ [_, ..] = &player(&game)[..] {
            game = game.after_all(moves);
        }
        game
    });
    ends.filter(G::is_won).count()
}

fn first_move<G: Guessing>(game: &G) -> Vec<Move> {
    Vec::from_iter(game.legal_moves().into_iter().take(1))
}

#[test]
fn the_plans_win_far_more_than_the_first_move_does() {
    assert!(wins(pyramid, plan) >= wins(pyramid, first_move) + 15);
    assert!(wins(tripeaks, plan) >= wins(tripeaks, first_move) + 8);
}
