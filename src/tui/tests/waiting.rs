//! Searches that are slow, and a disk that is stuck.

use std::{fs::File, time::Duration};

use cardroom_solver::Cancel;

use super::player::Player;
use crate::{
    games::FREECELL,
    testing::{
        self,
        games::{FREECELL_WIN, keys},
        puzzles::{winning_moves, written},
    },
    tui::event::Event,
};

const MOMENT: Duration = Duration::from_millis(200);

fn win(player: &mut Player, deal: u64) -> &mut Player {
    let start = testing::start(FREECELL, deal).position;
    player.send(Event::Paste(written(&start, &winning_moves(&start)))).sees("You win")
}

#[test]
fn each_win_is_set_beside_its_own_deals_par() {
    let par = |deal| testing::start(FREECELL, deal).position.par(&Cancel::default()).unwrap().moves;
    assert_ne!(par(3), par(5));
    let mut player = Player::freecell(3);
    for deal in [3, 5] {
        let row = win(player.press(&format!("g{deal}\r")), deal).find("Moves").y;
        assert!(player.row(row).contains(&format!(" {} ", par(deal))), "{}", player.text());
    }
}

#[test]
fn no_search_holds_up_the_menu_or_a_save() {
    let mut player = Player::freecell(5);
    win(&mut player, 5).is_hasty = true;
    player.press("g11982\r1ag7\r1am").sleep(MOMENT).sees("Carry on").sees("Deal 7, 1 move");
    assert!(player.jobs.quick().len() == player.jobs.count(), "the old proof is called off");
    let history = player.home.window().ledger(FREECELL).history();
    let deals: Vec<_> = history.iter().map(|result| result.score.deal.unwrap().get()).collect();
    assert_eq!(deals, [7, 11982, 5]);
}

#[test]
fn no_key_waits_for_the_disk() {
    let mut player = Player::freecell(1);
    player.is_hasty = true;
    let lock = File::create(player.home.path("results.lock")).unwrap();
    lock.lock().unwrap();
    player.press(&keys(FREECELL_WIN)).sees("You win").press("g2\r1aRR2a").sees("moves 1");
    player.press("o→⎋m").sleep(MOMENT).sees("Deal 2, 1 move");
    player.press("S").sleep(MOMENT).hears("Reading the results").press("⎋").sees("moves 1");
    drop(lock);
    assert_eq!(player.home.window().ledger(FREECELL).history().len(), 3);
}

#[test]
fn keys_typed_ahead_are_for_the_game_that_is_being_looked_for() {
    let mut player = Player::freecell(1);
    player.is_hasty = true;
    player.press("]1a").sleep(MOMENT).hears("Looking for a deal").sees("deal 1 ").sees("moves 0");
    player.finish_proofs().sees("deal 2 ").sees("moves 1");
}

#[test]
fn a_search_for_a_deal_that_is_called_off_changes_nothing() {
    let mut player = Player::freecell(1);
    player.is_hasty = true;
    player.press("1a]]2b⎋").sleep(MOMENT).finish_proofs().sees("deal 1 ").sees("moves 1");
    assert_eq!(player.home.window().ledger(FREECELL).games().count(), 0);
}

#[test]
fn until_the_saves_are_read_the_menu_asks_before_a_new_game() {
    let mut player = Player::freecell(1);
    player.is_hasty = true;
    player.press("m").sleep(MOMENT).press("2").hears("Abandon your game of");
}
