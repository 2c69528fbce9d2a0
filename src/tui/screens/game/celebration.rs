//! The cards leap off their piles and bounce away. Each frame is worked out from the time alone.

use std::time::Duration;

use cardroom_cards::{Card, Suit};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use crate::tui::{
    theme::{Role, Theme},
    widgets::{CardFace, put},
};

pub const LENGTH: Duration = Duration::from_secs(8);

/// Seconds between one card's leap and the next.
const LEAP_INTERVAL: f32 = 0.09;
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
        (seconds, height, speed) = (seconds - in_the_air, 0.0, landing_speed * BOUNCE);
    }
    0.0
}

/// `cards` are in the order they leap, each with where it starts.
pub fn draw_leaps(
    cards: &[(Card, Rect)],
    size: Size,
    since: Duration,
    area: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
) {
    let (width, height) = (f32::from(area.width), f32::from(area.height));
    let floor = f32::from(area.bottom().saturating_sub(size.height));
    for (index, &(card, start)) in cards.iter().enumerate() {
        let seconds = since.as_secs_f32() - index as f32 * LEAP_INTERVAL;
        if seconds < 0.0 {
            break;
        }
        let towards_room = if start.x > area.x + area.width / 2 { -1.0 } else { 1.0 };
        let x =
            f32::from(start.x) + towards_room * width * (0.3 + 0.35 * scatter(index, 0)) * seconds;
        let above = height_after(
            seconds,
            (floor - f32::from(start.y)).max(0.0) / height,
            0.6 * scatter(index, 1),
        );
        let y = (floor - above * height).max(area.y.into());
        if x >= area.x.into() && x + f32::from(size.width) <= area.right().into() {
            CardFace::whole(card, theme)
                .render(Rect::new(x as u16, y as u16, size.width, size.height), buffer);
        }
    }
}

/// Suits and stars that drift down and, once the celebration is over, lie where they stopped.
pub fn draw_confetti(since: Duration, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let colors = [Role::Accent, Role::Good, Role::Bad, Role::Text, Role::Hint];
    for index in 0..area.area() as usize / 40 {
        let fallen = scatter(index, 2) + since.as_secs_f32() * (0.15 + 0.2 * scatter(index, 3));
        let x = area.x + (scatter(index, 4) * f32::from(area.width.saturating_sub(2))) as u16;
        let y = area.y + (fallen.fract() * f32::from(area.height)) as u16;
        let sign = Suit::ALL.get(index % 7).map_or('★', |suit| suit.symbol());
        put(buffer, x, y, &sign.to_string(), theme.ink(colors[index % colors.len()]));
    }
}
