use insta::assert_snapshot;
use ratatui::layout::Size;

use super::player::Player;
use crate::{
    games::{FREECELL, KLONDIKE},
    settings::Action,
    tui::{
        capabilities::{Client, Name, Reply, Tmux},
        event::Event,
    },
};

#[test]
fn the_menu_has_the_unfinished_game_one_key_away() {
    let mut player = Player::freecell(617);
    assert_snapshot!(player.press("1am").text());
    player.press("6").sees("Still in the deck").press("m3").sees("deal 617").sees("moves 1");
}

#[test]
fn the_menu_sets_the_table() {
    Player::with("").page_of(FREECELL).press("↑\r↓→→↓←↓\r").sees("10 cascades, 3 opens");
}

#[test]
fn the_menu_asks_before_leaving_a_game() {
    let mut player = Player::freecell(8_000_000);
    player.press("1am\t↓\r").hears("Abandon your game of FreeCell");
    player.press("\r").sees("moves 0").misses("8000000");
}

#[test]
fn help_opens_on_the_game_being_played_and_lists_every_action() {
    let mut player = Player::delight(1);
    assert_snapshot!(player.press("?").text());
    let pages = 0..crate::games::ALL.len() + 3;
    let pages: String = pages.map(|_| player.misses("more below").press("→").text()).collect();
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
    player.press("3g1\rhhh\rkhhhh\r").sees("z undo").press("6f6").sees("[x]").sees("x home");
    player.press("x").sees("moves 3").press("u").sees("moves 3").press("z").sees("moves 2");
}

#[test]
fn a_theme_shows_as_it_is_chosen_and_is_saved() {
    let mut player = Player::with("");
    let felt = player.press("o").screen[(0, 1)].bg;
    assert_snapshot!(player.text());
    assert_ne!(player.press("←").screen[(0, 1)].bg, felt);
    player.press("↓↓↓↓↓↓\r");
    assert!(!player.app.wants_mouse());
    player.home.flush();
    let saved = std::fs::read_to_string(player.home.path("config.toml")).unwrap();
    assert_eq!(saved, "theme = \"four-color\"\nmouse = false\n");
}

#[test]
fn the_settings_say_how_cards_are_drawn_and_why() {
    let name = |given| Name::parse(given).unwrap();
    let told = |replies: &[Reply]| {
        let mut player = Player::with("");
        player.send(Event::Reply(Reply::CellSize(Size::new(10, 20))));
        for reply in replies {
            player.send(Event::Reply(reply.clone()));
        }
        player.press("o");
        player
    };
    told(&[Reply::KittyGraphics, Reply::Name(name("kitty(0.35.2)"))])
        .sees("pictures, by kitty's protocol: kitty 0.35.2 draws them properly");
    told(&[Reply::KittyGraphics, Reply::Name(name("Warp(v0.2025)"))])
        .sees("characters: Warp is not known to draw pictures properly");

    let cell = Size::new(10, 20);
    let clients = vec![Client {
        name: Some(name("ghostty 1.1")),
        cell,
        has_true_color: true,
        has_utf8: true,
    }];
    let tmux = Tmux { allows_passthrough: Some(false), clients };
    let mut player = told(&[Reply::Name(name("tmux 3.4")), Reply::Tmux(tmux)]);
    player.sees("set -g allow-passthrough on");
    player.resize(50, 16).press("↓↓↓").sees("set -g allow-passthrough on");
}

#[test]
fn a_click_that_turns_the_mouse_off_says_how_to_get_it_back() {
    Player::with("").press("o").click("Mouse").hears("The mouse is off. Press Enter");
}

#[test]
fn the_menu_holds_more_games_than_it_has_rows_or_keys_for() {
    let mut games = vec![FREECELL; 29];
    games.push(KLONDIKE);
    let mut player = Player::among(games.leak(), "", |_| None);
    player.misses("Solitaire").press(&"\t".repeat(30)).sees("► ").sees("   Solitaire");
    player.press("n").sees("Solitaire  easy deal");
}

#[test]
fn y_answers_the_question_that_names_the_game_to_be_left() {
    let mut player = Player::with("");
    player.click("[2 suits]").press("dm\tn");
    assert_eq!(
        player.message(),
        "Abandon your game of Spider, 2 suits? Choose this again, or press y."
    );
    player.press("y").sees("2 suits").sees("moves 0");
    Player::freecell(1).press("1aS↓Ry").sees("deal 1 ").sees("moves 0");
    Player::freecell(1).press("1am\tn↓y").misses("moves 0");
}

#[test]
fn a_new_games_row_names_the_whole_table() {
    Player::with("").click("[draw 3, Vegas]").press("m\t").reads("New game draw 3, Vegas");
}

#[test]
fn the_records_show_that_they_have_more_tabs_and_a_click_goes_there() {
    let mut player = Player::freecell(1);
    player.press("S").sees("Lessons ...").click("...").sees("... History").sees("[Losses]");
    player.click("...").sees("[Figures]");
}
