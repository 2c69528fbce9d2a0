//! Games as people play them: sensibly, and without looking far ahead.

use cardroom_table::Status;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustc_hash::FxHashSet;

use super::start;
use crate::{
    coach::choices,
    play::{Autoplay, History, Kind},
};

/// A player who has made no headway in so many steps gives up.
const PATIENCE: usize = 200;

/// Makes the best-looking move each time, give or take a whim, and never goes back to a position.
/// With a hidden deck, a deal looks neither good nor bad.
pub fn plausible_game(kind: Kind, deal: u64) -> History {
    let appeal = kind.collection().unwrap().appeal;
    let mut dice = StdRng::seed_from_u64(deal);
    let mut history = History::new(start(kind, deal).position);
    let mut seen = FxHashSet::from_iter([history.position().fingerprint()]);
    while history.position().status() == Status::Playing && seen.len() < PATIENCE {
        let position = history.position();
        let fresh =
            choices(position).into_iter().filter(|it| !seen.contains(&it.next.fingerprint()));
        let tastes = fresh.map(|it| (appeal(&it.next) + dice.random_range(0.0..0.5), it.mv));
        let Some((_, mv)) = tastes.max_by(|one, other| one.0.total_cmp(&other.0)) else { break };
        history.play(&[mv], Autoplay::On).expect("it is a legal move");
        seen.insert(history.position().fingerprint());
    }
    history
}
