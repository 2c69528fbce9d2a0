use insta::assert_snapshot;

use super::player::Player;
use crate::settings::Action;

#[test]
fn the_menu_has_the_unfinished_game_one_key_away() {
    let mut player = Player::freecell(617);
    assert_snapshot!(player.press("1am").text());
    player.press("2").sees("Still in the deck").press("m1").sees("deal 617").sees("moves 1");
}

#[test]
fn the_menu_sets_the_table() {
    Player::with("").press("↑\r↓→→↓←↓\r").sees("10 cascades, 3 opens");
}

#[test]
fn the_menu_asks_before_leaving_a_game() {
    let mut player = Player::freecell(8_000_000);
    player.press("1am↓\r").hears("Leave the game in progress?");
    player.press("\r").sees("moves 0").misses("8000000");
}

#[test]
fn help_opens_on_the_game_being_played_and_lists_every_action() {
    let mut player = Player::delight(1);
    assert_snapshot!(player.press("?").text());
    let pages: String = (0..9).map(|_| player.misses("more below").press("→").text()).collect();
    for action in Action::ALL.iter().filter(|it| it.pile().or(it.open()).is_none()) {
        assert!(pages.contains(action.purpose()), "{action:?}");
    }
    assert!(!pages.contains("You win"));
    player.press("⎋").sees("deal 1");
}

#[test]
fn help_scrolls_in_a_small_window() {
    let mut player = Player::with("");
    player.resize(50, 16).press("?").sees("more below").misses("find cards");
    player.press(&"↓".repeat(40)).misses("more below").sees("find cards");
}

#[test]
fn rebound_keys_work_and_are_the_ones_shown() {
    let mut player =
        Player::with("[keys]\nleft='h'\ndown='j'\nup='k'\nright='l'\nhome='x'\nundo='z'");
    player.press("1g1\rhhh\rkhhhh\r").sees("z undo").press("6f6").sees("[x]").sees("x home");
    player.press("x").sees("moves 3").press("u").sees("moves 3").press("z").sees("moves 2");
}

#[test]
fn a_theme_shows_as_it_is_chosen_and_is_saved() {
    let mut player = Player::with("");
    let felt = player.press("o").screen[(0, 1)].bg;
    assert_snapshot!(player.text());
    assert_ne!(player.press("←").screen[(0, 1)].bg, felt);
    player.press("↓↓↓↓\r");
    assert!(!player.app.wants_mouse());
    player.home.flush();
    let saved = std::fs::read_to_string(player.home.path("config.toml")).unwrap();
    assert_eq!(saved, "theme = \"four-color\"\nmouse = false\n");
}
