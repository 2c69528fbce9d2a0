//! A game that is left ends the streak before the next win, whether or not it was put away.

use super::{test_helpers::*, *};
use crate::{
    games::FREECELL,
    play::{SaveName, TableId},
    progress::Statistics,
    testing::{self, Home, puzzles::winning_moves},
};

fn streak(home: &Home) -> usize {
    Statistics::of(&home.ledger(), TableId::Standard, &testing::today()).unaided_streak.now
}

fn deal(game: &mut ActiveGame, number: u64) {
    go(game, Request::Number(number.try_into().unwrap()));
}

fn win(game: &mut ActiveGame) {
    game.play(&winning_moves(game.position()), Autoplay::Off).unwrap();
}

/// Wins deal 1, makes a move in another, and reopens the win. Gives the game that was interrupted.
fn look_back_from(number: u64, home: &Home) -> (ActiveGame, SaveName) {
    let mut game = begin(&home.window());
    win(&mut game);
    let won = game.name().unwrap();
    deal(&mut game, number);
    play(&mut game, "1a");
    let interrupted = game.name().unwrap();
    go(&mut game, Request::Reopen(won));
    (game, interrupted)
}

#[test]
fn a_game_that_was_left_by_way_of_the_history_ends_the_streak_and_is_still_in_hand() {
    let home = Home::new();
    let (mut game, interrupted) = look_back_from(2, &home);
    for (number, expected) in [(3, 1), (4, 2)] {
        deal(&mut game, number);
        win(&mut game);
        assert_eq!(streak(&home), expected);
    }
    assert_eq!(resume(&home.window()).name(), Some(interrupted));
}

#[test]
fn looking_at_an_old_win_leaves_no_game() {
    let home = Home::new();
    let (mut game, _) = look_back_from(2, &home);
    game.undo();
    game.redo();
    assert_eq!(streak(&home), 1);
    go(&mut game, Request::Resume);
    win(&mut game);
    assert_eq!(streak(&home), 2);
}

#[test]
fn an_impossible_deal_that_was_left_so_is_passed_over() {
    let home = Home::new();
    let (mut game, _) = look_back_from(11982, &home);
    deal(&mut game, 3);
    win(&mut game);
    assert_eq!((streak(&home), home.played_and_won()), (2, (3, 2)));
}

#[test]
fn a_game_in_another_window_is_left_only_once_that_is_closed() {
    let home = Home::new();
    let mut other = testing::begin(FREECELL, 2, &home.window());
    play(&mut other, "1a");
    let mut game = begin(&home.window());
    win(&mut game);
    assert_eq!(home.played_and_won(), (1, 1));
    drop(other);
    home.flush();
    deal(&mut game, 3);
    win(&mut game);
    assert_eq!((streak(&home), home.played_and_won()), (1, (3, 2)));
}
