//! A result that is shared, and a friend's record that is loaded.

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    active::NextGame,
    games::{DELIGHT, FREECELL},
    play::{Autoplay, Session},
    testing::{
        self,
        games::{FREECELL_WIN, keys},
    },
};

/// At a friend's win of deal 1, perhaps with a game of the player's own in progress.
fn at_a_friends_win(own_deal: Option<u64>) -> Player {
    let won = testing::won(testing::start(FREECELL, 1));
    Player::opening("", |window| {
        if let Some(deal) = own_deal {
            let mut own = testing::begin(FREECELL, deal, window);
            own.play(&own.position().legal_moves()[..1], Autoplay::Off).unwrap();
        }
        Some(NextGame::given(won, window).unwrap())
    })
}

#[test]
fn what_is_copied_also_shows_until_the_next_key() {
    let mut player = Player::with("");
    player.click("[2 suits]").press("m\t").click("Today's daily").press("Y");
    let copied = player.app.take_clipboard().unwrap();
    assert!(copied.ends_with("\ncardroom spider --daily=2026-03-31 --suits 2\n"), "{copied}");
    for (width, height) in [(80, 24), (50, 16)] {
        player.resize(width, height);
        let rows = Vec::from_iter((0..height).map(|y| player.row(y)));
        assert!(copied.lines().last().is_some_and(|call| rows.contains(&format!(" {call}"))));
        player.sees("Spider, daily 2026-03-31").sees("Without help");
    }
    player.resize(80, 24).press("d").sees("moves 1").misses("--daily");
}

#[test]
fn a_friends_win_is_played_first_and_then_set_beside_the_players() {
    let mut player = at_a_friends_win(None);
    player.sees("You have not won this deal").reads("Time 0:00 -").sees("u back (help)");
    player.press("\r").sees("moves 0").press(&keys(FREECELL_WIN)).sees("Without help");
    player.hears("You win! Your friend won in 0:00 and 81 moves. Enter shows their game.");
    assert_snapshot!(player.press("\r").text());
    player.press("u").sees("moves 80").misses("(help)");
}

#[test]
fn whoever_watches_first_is_told_that_the_deal_is_helped() {
    let mut player = at_a_friends_win(None);
    player.press("RV").hears("This deal will count as played with help");
    player.press("V").sees("Move 1 of 81").press("⎋\r");
    player.hears("This deal counts as played with someone else's moves.");
}

#[test]
fn playing_its_deal_asks_first_only_if_another_game_would_be_left() {
    let mut player = at_a_friends_win(Some(617));
    player.press("\r").hears("Leave your game in progress").press("y").sees("moves 0");
    at_a_friends_win(Some(1)).press("\r").sees("deal 1 ").sees("moves 1 ");
}

#[test]
fn a_loaded_win_is_not_the_players_and_a_new_game_from_it_asks_first() {
    let mut player = at_a_friends_win(Some(617));
    player.sees("A friend's win").misses("You win");
    player.press("R").sees("moves 0").press("1").hears("only to be looked through");
    player.press("t").hears("only to be looked through").press("U").misses("You win");
    player.press("n").hears("Leave your game in progress").press("⎋S\t").sees("1 game");
    player.press("⎋m\r").sees("deal 617").sees("moves 1");
}

#[test]
fn a_game_that_was_played_out_is_set_beside_the_coachs() {
    let mut game = Session::new(testing::start(DELIGHT, 2));
    while let Some(&mv) = game.position().legal_moves().first() {
        game.play(&[mv], Autoplay::Off).unwrap();
    }
    let left = game.position().cards_left();
    let coach = game.history().start().left_by_hints().unwrap();
    let mut player = Player::opening("", |window| Some(NextGame::given(game, window).unwrap()));
    player.sees("A friend's game").reads(&format!("Left {left} - {coach}"));
}

#[test]
fn the_smallest_window_shows_the_whole_of_the_advice() {
    at_a_friends_win(None)
        .resize(50, 16)
        .sees("Play it first,")
        .sees("as watching counts as help.");
}
