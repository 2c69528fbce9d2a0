//! Words as outlines, from `assets/art/words.svg`.

use std::sync::LazyLock;

use resvg::usvg::{Options, Tree};
use tiny_skia::{Path, Rect, Transform};

use super::drawings::{outline, parse};

static WORDS: LazyLock<Tree> =
    LazyLock::new(|| parse(include_str!("../../../assets/art/words.svg"), &Options::default()));

/// The word with its top left at the origin, as large as fits the room. Tails count, so a J or
/// a Q shows whole on a covered card.
pub fn word(text: &str, room: Rect) -> Path {
    let word = outline(&WORDS, &format!("word-{text}")).clone();
    let bounds = word.bounds();
    let scale = (room.height() / bounds.height()).min(room.width() / bounds.width());
    let fitted = Transform::from_scale(scale, scale).pre_translate(-bounds.x(), -bounds.y());
    word.transform(fitted).expect("the room is finite")
}
