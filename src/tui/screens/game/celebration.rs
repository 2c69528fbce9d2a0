//! A win: the highest cards whirl into a wreath, and the others bounce away. Each frame is worked
//! out from the time alone.

use std::{cmp::Reverse, f32::consts::TAU, time::Duration};

use cardroom_cards::Card;
use ratatui::layout::{Rect, Size};

use super::animation::eased;
use crate::tui::{
    theme::Role,
    widgets::{Place, Sprite, SpriteKind, centered},
};

pub const LENGTH: Duration = Duration::from_secs(8);
/// How long the sparks around a completed run last.
pub const BURST: Duration = Duration::from_millis(450);

const SPARK_COLORS: [Role; 5] = [Role::Pointer, Role::Good, Role::Bad, Role::Text, Role::Hint];

/// Seconds between one card's leap and the next, and for a leap into the wreath.
const LEAP_INTERVAL: f32 = 0.07;
const LEAP: f32 = 0.8;
/// How often the wreath goes round before it rests.
const TURNS: f32 = 1.25;
/// In table heights a second, each second.
const GRAVITY: f32 = 3.0;
/// How much of its speed a card keeps at a bounce.
const BOUNCE: f32 = 0.75;

/// A number from 0 to 1 that looks random, and is always the same for an index and a purpose.
fn scatter(index: usize, purpose: u32) -> f32 {
    let mut bits = (index as u32 * 8 + purpose + 1).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    f32::from((bits >> 16) as u16) / f32::from(u16::MAX)
}

/// How far above the floor a card is, this long after leaving `height` upwards at `speed`.
fn height_after(mut seconds: f32, mut height: f32, mut speed: f32) -> f32 {
    for _ in 0..12 {
        let landing_speed = (speed * speed + 2.0 * GRAVITY * height).sqrt();
        let in_the_air = (speed + landing_speed) / GRAVITY;
        if seconds < in_the_air {
            return height + speed * seconds - GRAVITY * seconds * seconds / 2.0;
        }
        seconds -= in_the_air;
        height = 0.0;
        speed = landing_speed * BOUNCE;
    }
    0.0
}

const fn spark(index: usize, x: f32, y: f32) -> Sprite {
    let kind = SpriteKind::Spark(SPARK_COLORS[index % SPARK_COLORS.len()]);
    Sprite { kind, size: Size::new(2, 1), place: Place { x, y, rows: 1.0 } }
}

/// A ring of sparks that spreads from a card, this long after it landed.
pub fn burst(place: Place, card: Size, since: Duration) -> Vec<Sprite> {
    const SPARKS: usize = 12;
    let (across, down) = (f32::from(card.width) / 2.0, f32::from(card.height) / 2.0);
    let reach = 0.8 + 1.2 * eased(0.3 + 0.7 * since.div_duration_f32(BURST));
    let sparks = (0..SPARKS).filter(|_| since < BURST).map(|index| {
        let (sine, cosine) = (TAU * index as f32 / SPARKS as f32).sin_cos();
        let (x, y) = (across * (1.0 + reach * sine), down * (1.0 + reach * cosine));
        spark(index, place.x + x - 0.5, place.y + y - 0.5)
    });
    sparks.collect()
}

pub struct Celebration {
    pub felt: Rect,
    pub card: Size,
    /// Since it began. At [`LENGTH`] it rests.
    pub since: Duration,
}

impl Celebration {
    /// `cards` are those on the table, each pile's deepest first.
    pub fn sprites(&self, cards: &[(Card, Place)]) -> Vec<Sprite> {
        let mut cards: Vec<_> = cards.iter().rev().copied().collect();
        cards.sort_by_key(|(card, _)| Reverse(card.rank()));
        let in_wreath = self.wreath_length().min(cards.len());
        // However many cards there are, they take as long to leave as one deck does.
        let interval = LEAP_INTERVAL * (Card::all().count() as f32 / cards.len() as f32).min(1.0);
        let mut waiting = Vec::<Sprite>::new();
        let mut wreath = Vec::new();
        let mut bouncing = Vec::new();
        for (index, &(card, start)) in cards.iter().enumerate() {
            let start = Place { rows: self.card.height.into(), ..start };
            let sprite = |place| Sprite { kind: SpriteKind::card(card), size: self.card, place };
            match self.since.as_secs_f32() - index as f32 * interval {
                ..0.0 if waiting.iter().any(|upper| upper.place == start) => {}
                ..0.0 => waiting.push(sprite(start)),
                seconds if index < in_wreath => {
                    let end = self.on_wreath(index as f32 / in_wreath as f32);
                    wreath.push(sprite(start.towards(end, eased(seconds / LEAP))));
                }
                seconds => bouncing.extend(self.bouncing(index, start, seconds).map(sprite)),
            }
        }
        // Lower cards lie on higher ones, so that every index shows.
        wreath.sort_by(|one, other| one.place.y.total_cmp(&other.place.y));
        [self.sparks(), waiting, wreath, bouncing].concat()
    }

    /// How far a card's corner swings from the middle, across and down.
    fn reach(&self) -> (f32, f32) {
        let across = f32::from(self.felt.width.saturating_sub(self.card.width + 4)) / 2.0;
        let down = f32::from(self.felt.height.saturating_sub(self.card.height + 1)) / 2.0;
        (across.min(down * 5.0), down)
    }

    /// As many whole ranks as go round without crowding.
    fn wreath_length(&self) -> usize {
        let (across, down) = self.reach();
        let (across, down) =
            (across / f32::from(self.card.width), down / f32::from(self.card.height));
        let around = TAU * f32::midpoint(across, down);
        (around * 1.1 / 4.0).round() as usize * 4
    }

    fn on_wreath(&self, share: f32) -> Place {
        let time = self.since.div_duration_f32(LENGTH).min(1.0);
        let angle = TAU * (share + TURNS * (1.0 - time).powi(2));
        let (across, down) = self.reach();
        let middle = Place::of(centered(self.card, self.felt));
        Place {
            rows: self.card.height.into(),
            ..middle.moved(across * angle.sin(), -down * angle.cos())
        }
    }

    fn bouncing(&self, index: usize, start: Place, seconds: f32) -> Option<Place> {
        let (width, height) = (f32::from(self.felt.width), f32::from(self.felt.height));
        let floor = f32::from(self.felt.bottom().saturating_sub(self.card.height));
        let towards_room = if start.x > width / 2.0 { -1.0 } else { 1.0 };
        let x = start.x + towards_room * width * (0.3 + 0.35 * scatter(index, 0)) * seconds;
        let above =
            height_after(seconds, (floor - start.y).max(0.0) / height, 0.6 * scatter(index, 1));
        let y = (floor - above * height).max(self.felt.y.into());
        (-f32::from(self.card.width)..width).contains(&x).then_some(Place { x, y, ..start })
    }

    /// They drift down and, once it is over, lie where they stopped.
    fn sparks(&self) -> Vec<Sprite> {
        let felt = self.felt;
        let seconds = self.since.min(LENGTH).as_secs_f32();
        let sparks = (0..(felt.area() as usize / 90).min(60)).map(|index| {
            let fallen = scatter(index, 2) + seconds * (0.1 + 0.15 * scatter(index, 3));
            let x = f32::from(felt.x) + scatter(index, 4) * f32::from(felt.width.saturating_sub(2));
            let y = f32::from(felt.y) + fallen.fract() * f32::from(felt.height - 1);
            spark(index, x, y)
        });
        sparks.collect()
    }
}
