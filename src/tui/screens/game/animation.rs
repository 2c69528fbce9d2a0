//! Cards in the air. The game has already moved on: this only replays it for the eye, so any key
//! can drop it.

use std::time::{Duration, Instant};

use cardroom_cards::Card;
use cardroom_table::{CardSet, SeenCard};
use ratatui::layout::Size;

use super::celebration;
use crate::tui::{
    theme::{Resolution, Theme},
    widgets::{Place, Sprite},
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
    /// As it lands. One that lands face down does not show its face on the way.
    pub card: SeenCard,
    /// What it shows until it leaves.
    pub face_before: Option<Card>,
    pub from: Place,
    pub to: Place,
    pub leaves: Duration,
    pub lasts: Duration,
    /// Whether sparks fly out from where it lands.
    pub sparkles: bool,
}

impl Flight {
    fn ends(&self) -> Duration {
        self.leaves + self.lasts + if self.sparkles { celebration::BURST } else { Duration::ZERO }
    }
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
        self.started + self.flights.iter().map(Flight::ends).max().unwrap_or_default()
    }

    /// The cards that have not landed for good, the lowest first: the face that each shows, and where.
    pub fn airborne(&self, now: Instant) -> Vec<(Option<Card>, Place)> {
        let elapsed = now.saturating_duration_since(self.started);
        let mut waiting = Vec::new();
        let mut flying = Vec::new();
        let mut seen = Vec::new();
        for &Flight { card, from, to, face_before, leaves, lasts, .. } in &self.flights {
            if elapsed >= leaves + lasts || seen.contains(&card.id) {
                continue;
            }
            seen.push(card.id);
            match elapsed.checked_sub(leaves) {
                Some(flown) => {
                    let place = from.towards(to, eased(flown.div_duration_f32(lasts)));
                    flying.push((card.face, place));
                }
                None => waiting.push((face_before, from)),
            }
        }
        // In a fan the lower card lies on top, and in a squared pile the one that leaves first.
        waiting.reverse();
        waiting.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
        waiting.dedup_by(|upper, lower| {
            let hides = upper.1 == lower.1;
            if hides {
                *lower = *upper;
            }
            hides
        });
        [waiting, flying].concat()
    }

    /// Those around any card of this size that has just landed with some.
    pub fn sparks(&self, card: Size, now: Instant) -> Vec<Sprite> {
        let bursts = self.flights.iter().filter(|it| it.sparkles).filter_map(|it| {
            let since = now.checked_duration_since(self.started + it.leaves + it.lasts)?;
            Some(celebration::burst(it.to, card, since))
        });
        bursts.flatten().collect()
    }

    /// The cards that are not yet to be drawn in their piles.
    pub fn away(&self, now: Instant) -> CardSet {
        let pending = self.flights.iter().filter(|it| now < self.started + it.leaves + it.lasts);
        pending.map(|flight| flight.card.id).collect()
    }

    /// How long the celebration has been going, if it has begun.
    pub fn celebrating(&self, now: Instant) -> Option<Duration> {
        now.checked_duration_since(self.landed()).filter(|_| self.celebrates)
    }

    pub fn is_over(&self, now: Instant) -> bool {
        now >= self.landed() + if self.celebrates { celebration::LENGTH } else { Duration::ZERO }
    }
}
