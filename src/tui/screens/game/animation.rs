//! Cards in the air. The game has already moved on: this only replays it for the eye, so any key
//! can drop it.

use std::time::{Duration, Instant};

use cardroom_cards::Card;

use super::celebration;
use crate::tui::{
    theme::{Resolution, Theme},
    widgets::Place,
};

/// From one frame to the next. A sixel frame is thousands of times the size of kitty's.
pub fn frame(theme: &Theme) -> Duration {
    Duration::from_millis(match theme.resolution() {
        _ if theme.glides() => 15,
        Resolution::Cells => 20,
        Resolution::Pixels(_) => 40,
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub card: Card,
    pub from: Place,
    pub to: Place,
    /// Whether it lies face down until it leaves.
    pub is_dealt: bool,
    /// Whether it lands face down, and so must not show its face on the way.
    pub is_face_down: bool,
    pub leaves: Duration,
    pub lasts: Duration,
}

/// Where a card is that has not yet come to rest.
#[derive(Clone, Copy, Debug)]
pub struct Airborne {
    pub card: Card,
    pub place: Place,
    pub is_face_down: bool,
}

pub struct Animation {
    /// In the order that they leave.
    pub flights: Vec<Flight>,
    pub started: Instant,
    /// Whether a celebration follows them.
    pub celebrates: bool,
}

/// From 0 to 1, with a gentle start and a gentler end.
pub fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    1.0 - (1.0 - share).powi(3) * (1.0 + 3.0 * share)
}

impl Animation {
    pub fn landed(&self) -> Instant {
        self.started + self.flights.iter().map(|it| it.leaves + it.lasts).max().unwrap_or_default()
    }

    /// The cards that have not landed for good, the lowest first.
    pub fn airborne(&self, now: Instant) -> Vec<Airborne> {
        let elapsed = now.saturating_duration_since(self.started);
        let mut waiting = Vec::new();
        let mut flying = Vec::new();
        let mut seen = Vec::new();
        for &Flight { card, from, to, is_dealt, is_face_down, leaves, lasts } in &self.flights {
            if elapsed >= leaves + lasts || seen.contains(&card) {
                continue;
            }
            seen.push(card);
            match elapsed.checked_sub(leaves) {
                Some(flown) => {
                    let place = from.towards(to, eased(flown.div_duration_f32(lasts)));
                    flying.push(Airborne { card, place, is_face_down });
                }
                None => waiting.push(Airborne { card, place: from, is_face_down: is_dealt }),
            }
        }
        // In a fan the lower card lies on top, and in a squared pile the one that leaves first.
        waiting.reverse();
        waiting.sort_by(|one, other| one.place.y.total_cmp(&other.place.y));
        waiting.dedup_by(|upper, lower| {
            let hides = upper.place == lower.place;
            if hides {
                *lower = *upper;
            }
            hides
        });
        [waiting, flying].concat()
    }

    /// The cards that are not yet to be drawn in their piles.
    pub fn away(&self, now: Instant) -> Vec<Card> {
        let pending = self.flights.iter().filter(|it| now < self.started + it.leaves + it.lasts);
        pending.map(|flight| flight.card).collect()
    }

    /// How long the celebration has been going, if it has begun.
    pub fn celebrating(&self, now: Instant) -> Option<Duration> {
        now.checked_duration_since(self.landed()).filter(|_| self.celebrates)
    }

    pub fn is_over(&self, now: Instant) -> bool {
        now >= self.landed() + if self.celebrates { celebration::LENGTH } else { Duration::ZERO }
    }
}
