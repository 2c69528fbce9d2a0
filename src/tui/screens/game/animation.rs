//! Cards in the air. The game has already moved on: this only replays it for the eye, so any key
//! can drop it.

use std::time::{Duration, Instant};

use super::{ScreenGame, celebration};
use crate::play::History;

pub const FRAME: Duration = Duration::from_millis(20);

const SLOWEST_FLIGHT: Duration = Duration::from_millis(140);
const QUICKEST_FLIGHT: Duration = Duration::from_millis(50);
/// A long autoplay speeds up to take about this long.
const WHOLE_STEP: Duration = Duration::from_millis(1500);

pub struct Animation<G: ScreenGame> {
    /// Each move, with the position before it.
    moves: Vec<(G, G::Move)>,
    started: Instant,
    ends_in_win: bool,
}

/// What there is to draw at one instant.
pub enum Moment<'a, G: ScreenGame> {
    /// `mv` is this far, from 0 to 1, on its way from `before`.
    Flight { before: &'a G, mv: G::Move, progress: f32 },
    /// The game was won this long ago.
    Celebration(Duration),
}

impl<G: ScreenGame> Animation<G> {
    /// The moves after the first `made`.
    pub fn since(made: usize, history: &History<G>, now: Instant) -> Self {
        let moves = history
            .map_moves(made..history.made().len(), |before, played| (before.clone(), played.mv));
        Self { moves, started: now, ends_in_win: history.position().is_won() }
    }

    pub fn skip_first_move(&mut self) {
        self.moves.drain(..self.moves.len().min(1));
    }

    pub fn moment(&self, now: Instant) -> Option<Moment<'_, G>> {
        let count = self.moves.len() as u32;
        let each = (WHOLE_STEP / count.max(1)).clamp(QUICKEST_FLIGHT, SLOWEST_FLIGHT);
        let elapsed = now.saturating_duration_since(self.started);
        let flights = elapsed.div_duration_f32(each);
        if let Some((before, mv)) = self.moves.get(flights as usize) {
            return Some(Moment::Flight { before, mv: *mv, progress: flights.fract() });
        }
        let since = elapsed.saturating_sub(each * count);
        (self.ends_in_win && since < celebration::LENGTH).then_some(Moment::Celebration(since))
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.moment(now).is_none()
    }
}
