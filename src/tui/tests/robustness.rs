use std::time::Duration;

use cardroom_cards::{Card, Rank, Suit};

use super::{freecell::on_table, klondike::on_board, player::Player, random_input::RandomInput};
use crate::{
    games::{self, DELIGHT, FREECELL},
    settings::{Action, Settings},
    testing::games::{FREECELL_WIN, KLONDIKE_NINETEEN, NINETEEN_CARDS, keys},
    tui::event::Event,
};

#[test]
fn every_screen_draws_at_every_size() {
    let celebrating = Player::at("animation = true", FREECELL, 1);
    let scenes = [
        (Player::with(""), String::new()),
        (Player::with(""), "o".into()),
        (Player::freecell(1), "1a2b3c4dVV".into()),
        (Player::freecell(1), "1aRR2aRR3aS".into()),
        (Player::with(""), "?→→".into()),
        (Player::freecell(61), keys(NINETEEN_CARDS) + "4"),
        (on_table(8, 1, 1), "1a".into()),
        (on_table(30, 30, 1), "←↑".into()),
        (celebrating, keys(FREECELL_WIN)),
        (Player::delight(1), "d".repeat(12)),
        (on_board("", 3, KLONDIKE_NINETEEN), "d7".into()),
        (Player::at("", games::PYRAMID, 253), "1726d".into()),
        (Player::at("", games::TRIPEAKS, 1), "876d".into()),
        (Player::freecell(1), keys(FREECELL_WIN) + "Vp"),
        (Player::with(""), "L".into()),
        (Player::with(""), "L↓\r".into()),
        (Player::with("autoplay = true"), format!("\tL↑\r{}", "t".repeat(8))),
        (Player::at_puzzle("", FREECELL, 400), String::new()),
        (Player::at_puzzle("", DELIGHT, 250), String::new()),
        (Player::at_puzzle("confirm = false\nautoplay = true", FREECELL, 1), "t".repeat(45)),
        (Player::at_puzzle("confirm = false", FREECELL, 1), "tS".into()),
    ];
    // Every size where the layouts are tightest, and a spread of the others.
    let lengths = |dense, longest| (0..dense).chain((dense..=longest).step_by(9));
    for (mut player, keys) in scenes {
        player.press(&keys).wait(Duration::from_secs(2));
        let heights = |width| lengths(27, 63).map(move |height| (width, height));
        for (width, height) in lengths(84, 220).flat_map(heights) {
            let text = player.resize(width, height).text();
            if width >= 50 && height >= 16 {
                assert!(text.ends_with("q quit\n"), "{text}");
            } else if width >= 34 && height > 0 {
                assert!(text.contains("Needs 50×16"), "{text}");
            }
        }
    }
}

#[test]
fn random_input_loses_no_card() {
    use Action::{
        Calendar, Deals, Help, Lessons, Losses, Menu, Mistake, Pause, Puzzle, Settings, Statistics,
        Streak, Today,
    };
    let leaves_the_table = [
        Menu, Settings, Help, Statistics, Deals, Calendar, Pause, Puzzle, Streak, Mistake, Losses,
        Lessons, Today,
    ];
    for deal in 1..=20 {
        let mut player = Player::at("animation = true\nautoplay = true", FREECELL, deal);
        let mut input = RandomInput::without(&leaves_the_table, deal);
        for _ in 0..300 {
            input.give(&mut player);
        }
        player.is_hasty = false;
        player.press("⎋⎋⎋").resize(80, 50);
        let table: String = (1..48).map(|y| player.row(y) + " ").collect();
        for suit in Suit::ALL {
            // Only cards under the top of a foundation are out of sight.
            let seen = Rank::ALL.map(|rank| table.contains(&Card::new(rank, suit).to_string()));
            assert!(seen.is_sorted() && seen[12], "{}", player.text());
        }
    }
}

/// Every screen and mode is reached by an action, so each action gets a run in each game.
#[test]
fn random_input_never_crashes_any_screen_of_any_game_or_leaves_ascii() {
    let keymap = Settings::default().keymap;
    for (number, game) in (1..).zip(games::ALL) {
        let mut input = RandomInput::without(&[], number);
        let mut player =
            Player::with("animation = true\nautoplay = true\nascii = true\nconfirm = false");
        for &key in Action::ALL.iter().flat_map(|&action| keymap.keys(action)) {
            player.is_hasty = false;
            player.resize(80, 24).press("⎋⎋⎋?m").press(&(number % 10).to_string());
            assert!(player.row(0).contains(game.usual_name()), "{}", player.text());
            player.is_hasty = true;
            player.send(Event::Key(key));
            for _ in 0..20 {
                input.give(&mut player);
                assert!(player.text().is_ascii(), "{}", player.text());
            }
        }
    }
}

#[test]
fn random_input_never_leaves_a_puzzle_lost_or_busy() {
    use Action::{Calendar, Deals, Lessons, Menu, Quit, Select, Statistics, Today};
    // The pages of records lead to other games.
    let leaves_the_puzzles = [Menu, Today, Quit, Select, Lessons, Statistics, Deals, Calendar];
    for seed in 0..24 {
        let config = "animation = true\nautoplay = true\nconfirm = false";
        let number = 1 + 10 * seed as usize;
        let mut player = match seed % 2 {
            0 => Player::at_puzzle(config, FREECELL, number),
            _ => Player::at_puzzle(config, DELIGHT, number),
        };
        let mut input = RandomInput::without(&leaves_the_puzzles, seed);
        for _ in 0..300 {
            input.give(&mut player);
        }
        player.is_hasty = false;
        player.resize(80, 24).press("⎋⎋⎋mZ").press(&"t".repeat(150));
        player.wait(Duration::from_secs(9)).sees("Solved");
    }
}
