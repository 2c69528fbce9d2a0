//! The shortest way out of a tight place in the middle of a game.

use std::collections::VecDeque;

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;
use rustc_hash::FxHashSet;

use super::{Choice, choices};
use crate::play::{Effort, Goal, Position};

/// How many positions are looked at, at most.
const MOST_POSITIONS: usize = 1500;

/// Its steps, without those of autoplay. A position that a glance cannot settle ends the search, as
/// the game is then too wide for it.
pub fn shortest_way_out(start: &Position, cancel: &Cancel) -> Option<Vec<Move>> {
    let mut seen = FxHashSet::from_iter([start.fingerprint()]);
    let mut unexplored = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((position, way)) = unexplored.pop_front().filter(|_| seen.len() < MOST_POSITIONS)
    {
        let fresh = choices(&position).into_iter().filter(|it| seen.insert(it.next.fingerprint()));
        for Choice { mv, next, .. } in fresh {
            let way = [&way[..], &[mv]].concat();
            match next.solve(Effort::Glance, cancel) {
                Verdict::Winnable(_) if Goal::WayOut.is_reached(&next, cancel) => return Some(way),
                Verdict::Winnable(_) => unexplored.push_back((next, way)),
                Verdict::Unwinnable => {}
                Verdict::Unknown => return None,
            }
        }
    }
    None
}
