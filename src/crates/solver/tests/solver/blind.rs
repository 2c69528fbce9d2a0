use cardroom_cards::{Deck, Game, Status};
use cardroom_delight::{IdiotsDelight, Move, View};
use cardroom_solver::delight::{advise, plan};

use crate::delight::deal;

fn game(words: &str) -> IdiotsDelight {
    IdiotsDelight::new(
        Deck::from_cards(words.split(' ').map(|word| word.parse().unwrap())).unwrap(),
    )
    .unwrap()
}

/// Plays until the game ends or this many deals have been made.
fn play(game: &mut IdiotsDelight, deals: usize) -> Vec<Move> {
    let rounds = (0..deals).flat_map(|_| {
        let round = plan(&View::of(game));
        round.iter().for_each(|&mv| game.play(mv).unwrap());
        round
    });
    rounds.collect()
}

#[test]
fn it_plays_to_the_end_and_wins_far_more_than_instinct_does() {
    let endings: Vec<_> = (1..=300)
        .map(deal)
        .map(|mut game| {
            play(&mut game, 13);
            game.status()
        })
        .collect();
    assert!(!endings.contains(&Status::Playing));
    assert!(endings.iter().filter(|&&ending| ending == Status::Won).count() >= 20);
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

#[test]
fn advice_comes_with_a_true_reason() {
    for (deck, expected) in [
        ("9H 9C 8C 7H", "S3: the table can be cleared from here"),
        ("2H 3C 4D 5S 2S 3S 4S 5H", "D: nothing can be discarded"),
        ("9H 9C 2S 3D 3H 3S 7H 2D", "D: keep 9♥: it is the only card left that can remove 7♥"),
    ] {
        let advice = advise(&View::of(&game(deck))).unwrap();
        assert_eq!(format!("{}: {}", advice.mv, advice.reason), expected);
    }
    assert_eq!(advise(&View::of(&game("2H 3C 4D 5S"))), None);
}
