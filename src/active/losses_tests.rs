use super::{test_helpers::*, *};
use crate::{
    background::Wait,
    coach::Dealer,
    games::{DELIGHT, FREECELL, KLONDIKE, SPIDER},
    play::Kind,
    progress::Losses,
    testing::{self, Home, games::FREECELL_LOSS, players::plausible_game, puzzles::winning_moves},
};

fn losses(kind: Kind, home: &Home) -> Losses {
    let window = home.window();
    window.finish();
    window.find_losses(&window.ledger(kind)).answer(Wait::UntilDone).unwrap().clone()
}

fn leave(mut game: ActiveGame) {
    let next = game.find_next(Request::Number(999.try_into().unwrap()), &mut Dealer::seeded(1));
    game.switch_to(next.unwrap());
    game.services.finish();
}

/// Plays deal 1 once for each letter: `l` fills the opens and loses, `g` gives up, and `w` wins.
fn after_games(outcomes: &str) -> Home {
    let home = Home::new();
    for outcome in outcomes.chars() {
        let mut game = begin(&home.window());
        match outcome {
            'l' => play(&mut game, FREECELL_LOSS),
            'g' => play(&mut game, "6a"),
            _ => game.play(&winning_moves(game.position()), Autoplay::Off).unwrap(),
        }
        leave(game);
    }
    home
}

#[test]
fn the_trend_sets_the_later_games_beside_the_earlier() {
    for (outcomes, trend) in [
        ("lllllwwwwl", "getting rarer: it lost 1 of your last 5 games, and 5 of the 5 before"),
        ("wwwwllllll", "getting more common: it lost 5 of your last 5 games, and 1 of"),
        ("lwlwlwlwlw", "about as common as it was"),
    ] {
        let losses = losses(FREECELL, &after_games(outcomes));
        let [(cause, _)] = losses.ranking()[..] else { panic!("{losses:?}") };
        assert!(losses.trend_of(cause).contains(trend), "{}", losses.trend_of(cause));
    }
}

#[test]
fn a_game_from_an_earlier_release_is_searched_and_nothing_counts_as_help() {
    let home = after_games("lllll");
    std::fs::remove_dir_all(home.path("freecell/mistakes")).unwrap();
    assert_eq!(losses(FREECELL, &home).total(), 5);
    assert!(!home.path("freecell/coached").exists());
}

#[test]
fn a_game_that_was_left_winnable_is_no_loss_by_a_move() {
    let lead = losses(FREECELL, &after_games("glg")).lead();
    assert!(lead.ends_with("you have 1. You left 2 that could still be won."), "{lead}");
}

#[test]
fn nothing_is_told_of_a_deal_that_is_in_progress() {
    let home = after_games("lllll");
    let mut game = begin(&home.window());
    play(&mut game, "6a");
    assert_eq!(losses(FREECELL, &home).total(), 0);
}

#[test]
fn with_hidden_cards_a_fair_choice_is_put_down_to_luck() {
    let home = Home::new();
    for deal in 1..=30 {
        let mut game = testing::begin(DELIGHT, deal, &home.window());
        for played in plausible_game(DELIGHT, deal).made() {
            game.play(&[played.mv], Autoplay::Off).unwrap();
        }
        leave(game);
    }
    let losses = losses(DELIGHT, &home);
    assert!(losses.total() > 0 && losses.lead().contains("Bad luck lost"), "{}", losses.lead());
}

#[test]
fn a_game_with_no_losses_or_no_causes_says_so() {
    let home = Home::new();
    assert!(losses(KLONDIKE, &home).lead().contains("too few lost games"));
    assert!(losses(SPIDER, &home).lead().contains("not sorted in Spider"));
}
