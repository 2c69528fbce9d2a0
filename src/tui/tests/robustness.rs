use std::time::Duration;

use cardroom_cards::{Card, Rank, Suit};
use proptest::prelude::*;
use ratatui::layout::Position;

use super::{freecell::on_table, player::Player};
use crate::games::FREECELL;
use crate::{
    testing::{
        self,
        games::{FREECELL_WIN, NINETEEN_CARDS, keys},
    },
    tui::event::{Event, Gesture, Mouse},
};

#[test]
fn every_screen_draws_at_every_size() {
    let celebrating = Player::at("animation = true", testing::start(FREECELL, 1));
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
    ];
    // Every size where the layouts are tightest, and a spread of the others.
    let lengths = |dense, longest| (0..dense).chain((dense..=longest).step_by(9));
    for (mut player, keys) in scenes {
        player.press(&keys).wait(Duration::from_secs(2));
        for (width, height) in
            lengths(84, 220).flat_map(|width| lengths(27, 63).map(move |height| (width, height)))
        {
            let text = player.resize(width, height).text();
            if width >= 50 && height >= 16 {
                assert!(text.ends_with("q quit\n"), "{text}");
            } else if width >= 34 && height > 0 {
                assert!(text.contains("Needs 50×16"), "{text}");
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Whim {
    Key(char),
    Mouse(Gesture, u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    use Gesture::*;
    let keys: Vec<_> =
        "11223344556677889abcdefhhH+-/ksruuUnRgmoStttvwpV?y←→↑↓\r\r ⎋⎋⎋⌫é".chars().collect();
    let gestures =
        prop::sample::select(vec![Press, Press, RightPress, Drag, Release, WheelUp, WheelDown]);
    let coordinate = |end| prop_oneof![20 => 0..end, 1 => Just(u16::MAX)];
    let whim = prop_oneof![
        12 => prop::sample::select(keys).prop_map(Whim::Key),
        8 => (gestures, coordinate(90_u16), coordinate(26)).prop_map(|(gesture, x, y)| Whim::Mouse(gesture, x, y)),
        1 => (40..140_u16, 12..45_u16).prop_map(|(width, height)| Whim::Resize(width, height)),
        1 => (0..300_u64).prop_map(Whim::Wait),
    ];
    prop::collection::vec(whim, 300)
}

fn indulge(player: &mut Player, whims: &[Whim]) {
    for whim in whims {
        match *whim {
            Whim::Key(key) => player.press(&key.to_string()),
            // The key bar would lead away from the table.
            Whim::Mouse(_, _, y) if y == player.screen.area.height - 1 => player,
            Whim::Mouse(gesture, x, y) => {
                player.send(Event::Mouse(Mouse { gesture, at: Position::new(x, y) }))
            }
            Whim::Resize(width, height) => player.resize(width, height),
            Whim::Wait(time) => player.wait(Duration::from_millis(time)),
        };
    }
}

proptest! {
    #![proptest_config(testing::seeded(30))]

    #[test]
    fn random_input_loses_no_card(whims in whims(), deal in 1..1000_u64) {
        // With the keys that leave this table unbound, it is the one in view at the end.
        let config = "animation = true\nautoplay = true\n[keys]\nmenu = []\nsettings = []\nhelp = []\nnew = []\nstatistics = []";
        let mut player = Player::at(config, testing::start(FREECELL, deal));
        indulge(&mut player, &whims);
        player.press("⎋⎋⎋").resize(80, 50);
        let table: String = (1..48).map(|y| player.row(y) + " ").collect();
        for suit in Suit::ALL {
            // Only cards under the top of a foundation are out of sight.
            let seen = Rank::ALL.map(|rank| table.contains(&Card::new(rank, suit).to_string()));
            prop_assert!(seen.is_sorted() && seen[12], "{}", player.text());
        }
    }

    #[test]
    fn random_input_never_crashes_any_screen_or_leaves_ascii(whims in whims(), start in 0..3) {
        let mut player = Player::with("animation = true\nautoplay = true\nascii = true");
        player.press(["", "1g1\r", "2g1\r"][start as usize]);
        for whims in whims.chunks(10) {
            indulge(&mut player, whims);
            prop_assert!(player.text().is_ascii());
        }
    }
}
