use cardroom_aces_up::AcesUp;
use cardroom_cards::{Card, Deck, Rank};
use cardroom_delight::STACKS;
use cardroom_solver::{Budget, Outlook, Verdict, aces_up::solve};
use cardroom_table::{Game, Pile, Status};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{can_be_won, is_a_win};

fn deal(number: u64) -> AcesUp {
    AcesUp::new(&Deck::numbered(number.try_into().unwrap())).unwrap()
}

#[test]
fn short_decks_get_the_verdict_of_an_exhaustive_search() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut wins = 0;
    let mut cards: Vec<_> = Card::all().filter(|card| card.rank() <= Rank::Five).collect();
    for _ in 0..400 {
        cards.shuffle(&mut random);
        let game = AcesUp::new(&Deck::from_cards(cards.clone()).unwrap()).unwrap();
        let key = |game: &AcesUp| {
            (game.view().size(Pile::Stock), STACKS.map(|it| game.view().shown(it).to_vec()))
        };
        let is_winnable = can_be_won(&game, key);
        assert_eq!(is_a_win(&game, &solve(&game, &Budget::default())), is_winnable, "{cards:?}");
        wins += usize::from(is_winnable);
    }
    assert!((40..360).contains(&wins), "both verdicts should be common, but {wins} were wins");
}

#[test]
fn giving_up_is_never_called_unwinnable() {
    for game in (1..=20).map(deal).filter(|game| is_a_win(game, &solve(game, &Budget::default()))) {
        assert_eq!(solve(&game, &Budget::steps(5)), Verdict::Unknown);
    }
}

#[test]
fn play_without_seeing_the_deck_ends_every_game_and_wins_some() {
    let play_out = |mut game: AcesUp| {
        for _ in 0..13 {
            let plan = Outlook::<AcesUp>::glance(game.view()).plan();
            for mv in plan {
                game.play(mv).unwrap();
            }
        }
        game.status()
    };
    let endings: Vec<_> = (1..=1000).map(deal).map(play_out).collect();
    assert!(!endings.contains(&Status::Playing));
    assert!(endings.iter().filter(|&&ending| ending == Status::Won).count() >= 20);
}
