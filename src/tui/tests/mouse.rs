use std::time::Duration;

use ratatui::layout::Position;

use super::{freecell::on_table, player::Player};
use crate::{
    games::{ACES_UP, DELIGHT, FREECELL},
    tui::event::{Event, Gesture::*, Mouse},
};

#[test]
fn a_click_picks_up_and_a_second_puts_down() {
    Player::freecell(1).click("6♠").hears("Holding 6♠").click("[c]").has_moved("6♠ to an open");
}

#[test]
fn dragged_cards_follow_the_pointer_and_drop_on_a_pile() {
    let mut player = Player::freecell(1);
    let open = player.point(Press, "6♠").find("[c]");
    assert_eq!(player.point(Drag, "[c]").find("6♠"), open);
    player.point(Release, "6♠").has_moved("6♠ to an open");
}

#[test]
fn cards_dropped_on_nothing_or_on_the_wrong_pile_go_back() {
    let mut player = Player::freecell(1);
    player.point(Press, "6♠").point(Drag, "9♣").point(Release, "8♠").hears("it needs a red 7");
    let six = player.find("6♠");
    drag(&mut player, six, 0, (34, -12));
    player.misses("Holding").sees("moves 0");
}

/// Drags the card whose name is at `from`, holding it `grip` columns from there.
fn drag(player: &mut Player, from: Position, grip: u16, (right, down): (i16, i16)) {
    let from = Position { x: from.x + grip, ..from };
    let to = Position::new(from.x.wrapping_add_signed(right), from.y.wrapping_add_signed(down));
    for (gesture, at) in [(Press, from), (Drag, to), (Release, to)] {
        player.send(Event::Mouse(Mouse { gesture, at }));
    }
}

#[test]
fn a_drop_goes_by_where_the_card_lies_and_prefers_a_pile_that_takes_it() {
    let dropped = |grip, short_by: i16| {
        let mut player = Player::freecell(1);
        let (eight, nine) = (player.press("5a").find("8♥"), player.find("9♣"));
        drag(&mut player, eight, grip, (nine.x as i16 - eight.x as i16 + short_by, 1));
        player
    };
    for grip in [0, 5] {
        for short_by in -6..=6 {
            dropped(grip, short_by).has_moved("8♥ onto 9♣");
        }
        dropped(grip, 10).hears("8♥ can't go on 2♥");
    }

    // It goes to the open that it covers most, whichever the pointer is over.
    let mut player = Player::freecell(1);
    let six = player.find("6♠");
    let top = player.press("1").find("[b]").y + 1;
    drag(player.press("⎋"), six, 5, (3, top as i16 - six.y as i16));
    assert!(player.press("a").message().starts_with("Holding 6♠"), "{}", player.text());
}

#[test]
fn a_nudge_that_touches_a_neighbour_is_still_a_click() {
    let mut player = Player::at("one-click = false", DELIGHT, 1);
    let two = player.find("2♦");
    drag(&mut player, two, 0, (-3, 0));
    player.hears("Holding 2♦").sees("moves 0");
}

#[test]
fn one_click_discards_a_card_that_can_go_and_picks_up_any_other() {
    Player::delight(1).click("2♦").has_moved("discard 2♦ as J♦ is higher");
    Player::delight(1).click("9♥").hears("Holding 9♥");
    let mut player = Player::at("", ACES_UP, 287);
    player.click("9♠").has_moved("discard 9♠ as 10♠ is higher");
    player.click("8♦").hears("Holding 8♦");

    let mut player = Player::delight(1);
    let two = player.find("2♦");
    player.click_at(Position::new(two.x, two.y + 10)).sees("moves 0");
}

#[test]
fn a_double_click_is_one_move_where_one_click_would_do() {
    let mut player = Player::delight(1);
    let five = player.press("d").find("5♥");
    player.click_at(five).click_at(five).sees("moves 2").misses("Holding");
    player.wait(Duration::from_secs(1)).click_at(five).hears("Holding J♣");
    let mut player = Player::at("one-click = true", FREECELL, 1);
    let six = player.find("6♠");
    player.click_at(six).click_at(six).sees("moves 1");
}

#[test]
fn a_double_or_right_click_makes_the_obvious_move_and_a_slow_second_click_puts_back() {
    Player::freecell(1).click("6♠").click("6♠").has_moved("6♠ to an open");
    Player::freecell(1).point(RightPress, "9♣").has_moved("9♣ to an open");
    let mut player = Player::freecell(1);
    player.click("6♠").wait(Duration::from_secs(1)).click("6♠").misses("Holding").sees("moves 0");
    Player::delight(1).point(RightPress, "2♦").has_moved("discard 2♦ as J♦ is higher");
}

#[test]
fn the_card_clicked_decides_how_much_of_a_run_is_held() {
    let mut player = Player::freecell(1);
    player.press("5a5bb2").click("9♣").hears("Holding 9♣ and 1 more");
    assert!(!player.press("⎋").click("8♥").message().contains("more"));
}

#[test]
fn a_buried_card_is_refused_whatever_the_gesture() {
    for gesture in [Press, RightPress] {
        Player::freecell(1).point(gesture, "K♦").hears("K♦ is covered").sees("moves 0");
        Player::delight(1).press("d").point(gesture, "2♦").hears("2♦ is covered").sees("moves 1");
    }
}

#[test]
fn no_move_leaves_behind_the_card_that_was_clicked() {
    let mut player = Player::freecell(1);
    player.press("5a5bb2").point(RightPress, "9♣").hears("9♣ has nowhere to go");
    player.click("9♣").press("c").hears("9♣ is covered");
    player.click("9♣").press("f").hears("9♣ is covered");
    player.sees("moves 3");
}

#[test]
fn a_button_stays_under_the_pointer_however_often_it_is_clicked() {
    for (mut player, button, clicks, moves) in [
        (Player::freecell(1), "t hint", 7, "moves 2"),
        (Player::delight(1), "d deal", 3, "moves 3"),
        (Player::delight(1), "u undo", 3, "moves 0"),
    ] {
        let at = player.find(button);
        for _ in 0..clicks {
            player.wait(Duration::from_secs(1)).click_at(at);
        }
        player.sees(moves);
    }
}

#[test]
fn a_double_click_does_not_reach_what_its_first_half_uncovers() {
    let mut player = Player::freecell(1);
    let at = player.press("1a2").find("Esc put back");
    player.click_at(at).click_at(at).sees("moves 1");
    player.wait(Duration::from_secs(1)).click_at(at).sees("moves 0");
}

#[test]
fn the_deck_deals_at_a_click() {
    let mut player = Player::delight(1);
    player.click("deck 48").sees("deck 44");
    player.point(RightPress, "deck 44").sees("deck 40");
}

#[test]
fn menus_tabs_dialogs_and_the_key_bar_are_clickable() {
    let mut player = Player::with("");
    player
        .click("more ›")
        .click("3 FreeCell")
        .click("Difficulty")
        .wait(Duration::from_secs(1))
        .click("Cascades")
        .click("›");
    player.reads("‹ winnable ›");
    player.click("New game").sees("9 cascades");
    player.click("? help").click("Marks").sees("the cursor").click("Esc back");
    player.click("m menu").click("o settings").click("Suit letters").click("Esc back");
    player.click("Esc back").sees("9 cascades").misses("♠");
    on_table(8, 1, 1).press("1a").click("u undo").sees("moves 0");
}

#[test]
fn the_wheel_scrolls_a_long_cascade() {
    on_table(4, 4, 1).resize(80, 16).point(WheelUp, "↑3").point(WheelUp, "↑2").sees("J♦");
}

#[test]
fn a_double_click_does_not_answer_its_own_question() {
    for (keys, button, question) in [
        ("1a", "n new", "Leave this game"),
        ("1a", "t hint", "will count as played with help"),
        ("1am\t", "New game", "Abandon your game"),
        ("1aS", "R fresh start", "Count the figures from now?"),
    ] {
        let mut player = Player::freecell(1);
        let at = player.press(keys).find(button);
        player.click_at(at).click_at(at).hears(question);
        player.click_at(Position::new(at.x + 1, at.y)).hears(question);
        player.wait(Duration::from_secs(1)).click_at(at).misses(question);
    }
}

#[test]
fn a_newcomer_is_told_how_to_put_down_what_they_hold() {
    Player::freecell(1).press("1").hears("Holding 6♠ - now choose a pile marked ▼.");
    Player::freecell(1).point(Press, "6♠").point(Drag, "9♣").hears("now let go over a pile");
}
