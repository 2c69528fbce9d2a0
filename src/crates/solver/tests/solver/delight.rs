use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, STACKS};
use cardroom_solver::{Budget, Cancel, Verdict, delight::solve};
use cardroom_table::{Game, Pile};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{can_be_won, is_a_win};

pub fn deal(number: u64) -> IdiotsDelight {
    IdiotsDelight::new(Deck::numbered(number.try_into().unwrap())).unwrap()
}

#[test]
fn whole_deals_are_settled_and_wins_replay() {
    let is_solved = |game| is_a_win(&game, &solve(&game, &Budget::default()));
    let wins: Vec<_> = (1..=300).map(deal).map(is_solved).collect();
    assert_eq!(wins[..5], [true, false, true, true, true]);
}

#[test]
fn a_deal_that_fails_late_for_an_early_choice_takes_few_steps() {
    for game in [22376, 44220].map(deal) {
        assert!(is_a_win(&game, &solve(&game, &Budget::steps(20_000))));
    }
}

#[test]
fn short_decks_get_the_verdict_of_an_exhaustive_search_at_any_point() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut wins = 0;
    for _ in 0..3000 {
        // Few ranks make for many pairs, so that short decks can be won.
        let ranks = random.random_range(3..=7);
        let mut cards: Vec<_> = Card::all().filter(|card| card.rank().value() <= ranks).collect();
        cards.shuffle(&mut random);
        cards.truncate(4 * usize::from(ranks - random.random_range(0..=2)));
        let mut game = IdiotsDelight::new(Deck::from_cards(cards).unwrap()).unwrap();
        for _ in 0..random.random_range(0..8) {
            if let Some(&mv) = game.legal_moves().choose(&mut random) {
                game.play(mv).unwrap();
            }
        }
        let is_winnable = can_be_won(&game, |game| {
            (game.view().size(Pile::Stock), STACKS.map(|it| game.view().shown(it).to_vec()))
        });
        assert_eq!(is_a_win(&game, &solve(&game, &Budget::default())), is_winnable, "{game:?}");
        wins += usize::from(is_winnable);
    }
    assert!((400..2600).contains(&wins), "both verdicts should be common, but {wins} were wins");
}

#[test]
fn giving_up_is_never_called_unwinnable() {
    let cancel = Cancel::default();
    cancel.cancel();
    for budget in [Budget::steps(3), Budget::default().until(cancel)] {
        assert_eq!(solve(&deal(1), &budget), Verdict::Unknown);
    }
}
