use cardroom_cards::{Card, Deck};
use cardroom_solver::{
    Budget, Training, Verdict,
    spider::{Trainer, is_stuck, plan, share_kept, solve, solve_short},
};
use cardroom_spider::{CASCADES, Spider, Suits};
use cardroom_table::{Game, Move, Pile, Setup};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::{is_a_win, search_everything};

fn deal(suits: Suits, number: u64) -> Spider {
    Spider::deal(suits, &suits.numbered_deck(number.try_into().unwrap())).unwrap()
}

/// The last two runs, strewn over the cascades. Some cards are face down, and some still to deal.
fn ending(seed: u64) -> Spider {
    let dice = &mut StdRng::seed_from_u64(seed);
    let mut cards = Vec::from_iter(Suits::Four.deck().cards().skip(13).take(26));
    cards.shuffle(dice);
    let stock = cards.split_off(if seed.is_multiple_of(4) { 16 } else { 26 });
    let mut setup = Setup::default();
    for card in stock {
        setup.place(Pile::Stock, card);
    }
    // With the high cards on top, little can move.
    cards.sort_by_cached_key(|card: &Card| card.rank().value() + dice.random_range(0..9));
    for (index, card) in cards.into_iter().enumerate() {
        let pile = Pile::Cascade(index % CASCADES);
        if index < CASCADES { setup.place_face_down(pile, card) } else { setup.place(pile, card) }
    }
    Spider::set_up(Suits::Four, setup).unwrap()
}

/// Follows the plans for as long as they have moves.
fn played_blind(mut game: Spider, mut check: impl FnMut(&Spider, &[Move])) -> Spider {
    loop {
        let moves = plan(&game).moves;
        if moves.is_empty() {
            return game;
        }
        check(&game, &moves);
        game = game.after_all(&moves);
    }
}

#[test]
fn deals_are_won_and_a_short_win_is_shorter() {
    for suits in Suits::ALL {
        let total = |solve: fn(&Spider, &Budget) -> Verdict| {
            let lengths = (1..=4).map(|number| {
                let game = deal(suits, number);
                let verdict = solve(&game, &Budget::default());
                assert!(is_a_win(&game, &verdict));
                if let Verdict::Winnable(moves) = verdict { moves.len() } else { 0 }
            });
            lengths.sum::<usize>()
        };
        assert!(total(solve_short) < total(solve), "{suits:?}");
    }
}

#[test]
fn a_spent_budget_proves_nothing() {
    assert_eq!(solve(&deal(Suits::One, 1), &Budget::steps(20)), Verdict::Unknown);
}

/// Random play soon loses, and often leaves few enough positions to try them all.
fn played_at_random(number: u64) -> Spider {
    let dice = &mut StdRng::seed_from_u64(number);
    let mut game = deal(Suits::Four, number);
    while !game.view().is_empty(Pile::Stock) {
        let moves = game.legal_moves();
        game = game.after(moves[dice.random_range(0..moves.len())]);
    }
    game
}

#[test]
fn a_proved_loss_is_lost_by_exhaustive_search() {
    let games = (1..=40).map(played_at_random);
    let proved = games.filter(|game| solve(game, &Budget::steps(3_000)) == Verdict::Unwinnable);
    let proved = Vec::from_iter(proved);
    assert!(proved.len() >= 3);
    assert!(proved.iter().all(|game| !search_everything(game, Spider::clone, Spider::is_won)));
}

/// The even ranks are dealt first, and nearly all face down, so hardly a card can move.
#[test]
fn a_loss_is_proved_through_the_deals() {
    let mut cards = Vec::from_iter(Suits::Four.deck().cards());
    cards.sort_by_key(|card| (card.rank().value() % 2, card.rank()));
    let game = Spider::deal(Suits::Four, &Deck::with_repeats(cards)).unwrap();
    assert!(!search_everything(&game, Spider::clone, Spider::is_won));
    assert_eq!(solve(&game, &Budget::default()), Verdict::Unwinnable);
}

#[test]
fn endings_that_can_be_won_are_never_called_lost() {
    let wins = (0..40).map(ending).filter(|game| {
        let verdict = solve(game, &Budget::default());
        let is_won = is_a_win(game, &verdict);
        assert!(is_won || !search_everything(game, Spider::clone, Spider::is_won));
        is_won
    });
    assert!(wins.count() >= 20);
}

#[test]
fn a_game_is_stuck_only_if_no_line_turns_up_a_card() {
    let stuck = (1..=40).filter(|&number| {
        let game = played_at_random(number);
        let turns_up = |it: &Spider| it.view().hidden() != game.view().hidden();
        let is_stuck = is_stuck(&game);
        assert!(!is_stuck || !search_everything(&game, Spider::clone, turns_up), "{number}");
        assert!(!is_stuck || plan(&game).chance == 0.0, "{number}");
        is_stuck
    });
    assert!(stuck.count() >= 3);
}

#[test]
fn a_plan_is_the_same_wherever_the_hidden_cards_lie() {
    for suits in Suits::ALL {
        played_blind(deal(suits, 7), |game, moves| {
            let mut twin = game.clone();
            twin.table_mut().forget_hidden();
            assert_eq!(plan(&twin), plan(game));
            if game.view().deals_left() == 4 && game.check(Move::Deal).is_ok() {
                let kept = |game| share_kept(game, moves, Move::Deal);
                assert_eq!(kept(&twin), kept(game));
            }
        });
    }
}

#[test]
fn a_plan_ends_with_its_first_new_card_and_never_goes_back() {
    let mut wins = 0;
    for (suits, number) in Suits::ALL.into_iter().cycle().zip(1..=12) {
        let end = played_blind(deal(suits, number), |game, moves| {
            let steps = game.with_positions(moves);
            for (made, (before, mv)) in steps.iter().enumerate() {
                let is_last = made + 1 == moves.len();
                assert_eq!(before.reveals(*mv) || before.after(*mv).is_won(), is_last);
                assert!(steps[..made].iter().all(|(earlier, _)| earlier != before));
            }
        });
        wins += usize::from(end.is_won());
    }
    assert!(wins >= 6, "{wins}");
}

#[test]
fn training_is_seeded_and_makes_a_file_of_the_size_that_ships() {
    let trained = || {
        let mut trainer = Trainer::default();
        let untrained = trainer.weights();
        trainer.train_batch(0.0);
        assert_ne!(trainer.weights(), untrained);
        trainer.weights()
    };
    assert_eq!(trained(), trained());
    assert_eq!(trained().len(), include_bytes!("../../src/spider/blind/weights.bin").len());
}
