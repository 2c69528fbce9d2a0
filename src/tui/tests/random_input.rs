//! Keys, clicks and resizes at random, among which the searches finish late and in any order.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use ratatui::layout::{Position, Size};

use super::player::Player;
use crate::{
    games,
    settings::{Action, Controls, Key, Settings},
    tui::event::{Event, Gesture, Mouse},
};

/// Those that only a prompt or a list takes, or nothing does.
const OTHER_KEYS: [Key; 6] =
    [Key::Char('y'), Key::Char('é'), Key::Char('ф'), Key::Backspace, Key::PageDown, Key::End];

pub struct RandomInput {
    random: StdRng,
    keys: Vec<Key>,
}

impl RandomInput {
    /// With the keys of every action but these. The piles' keys come most often.
    pub fn without(left_out: &[Action], seed: u64) -> Self {
        let keymap = Settings::default().keymap;
        let wanted = Action::ALL.iter().copied().filter(|action| !left_out.contains(action));
        let piles = games::ALL.iter().flat_map(|&kind| Controls::of(kind).pile_actions());
        let keys = wanted.chain(piles).flat_map(|action| keymap.keys(action)).chain(&OTHER_KEYS);
        Self { random: StdRng::seed_from_u64(seed), keys: keys.copied().collect() }
    }

    pub fn give(&mut self, player: &mut Player) {
        let random = &mut self.random;
        player.is_hasty = true;
        match random.random_range(0..24) {
            0 => player.resize(random.random_range(40..140), random.random_range(12..45)),
            1 => player.sleep(Duration::from_millis(random.random_range(0..300))),
            2..8 => player.send(Event::Mouse(mouse(player.screen.area.as_size(), random))),
            _ => player.send(Event::Key(*self.keys.choose(random).unwrap())),
        };
        if let Some(&place) = player.jobs.quick().choose(random).filter(|_| random.random_bool(0.4))
        {
            player.jobs.run(place);
            player.send(Event::News);
        }
    }
}

fn mouse(window: Size, random: &mut StdRng) -> Mouse {
    use Gesture::*;
    let gestures = [Press, Press, RightPress, Drag, Release, WheelUp, WheelDown];
    let gesture = *gestures.choose(random).unwrap();
    let x = if random.random_bool(0.05) { u16::MAX } else { random.random_range(0..window.width) };
    // The key bar has actions that may be left out, and stands only for keys.
    let y = random.random_range(0..window.height - 1);
    Mouse { gesture, at: Position::new(x, y) }
}
