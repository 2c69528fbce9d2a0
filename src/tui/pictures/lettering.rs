//! Words as outlines, from `assets/art/letters.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::vectors::read_path;

/// Each letter's width and its outline.
static LETTERS: LazyLock<FxHashMap<char, (f32, Path)>> = LazyLock::new(|| {
    let letters = include_str!("../../../assets/art/letters.txt").lines().filter_map(|line| {
        let (symbol, rest) = line.split_once(' ')?;
        let (width, outline) = rest.split_once(' ')?;
        Some((symbol.parse().ok()?, (width.parse().ok()?, read_path(outline))))
    });
    letters.collect()
});

/// The word with its top left at the origin, as large as fits the room. Tails count, so a J or
/// a Q shows whole on a covered card.
pub fn word(text: &str, room: Rect) -> Path {
    fitted(text, room).expect("the tests draw every word")
}

fn fitted(text: &str, room: Rect) -> Option<Path> {
    let mut word = PathBuilder::new();
    let mut x = 0.0;
    for symbol in text.chars() {
        let (width, outline) = LETTERS.get(&symbol)?;
        word.push_path(&outline.clone().transform(Transform::from_translate(x, 0.0))?);
        // The font gives a one as much room as any digit.
        x += if symbol == '1' { 0.8 * width } else { *width };
    }
    let word = word.finish()?;
    let bounds = word.bounds();
    let scale = (room.height() / bounds.height()).min(room.width() / bounds.width());
    word.transform(Transform::from_scale(scale, scale).pre_translate(-bounds.x(), -bounds.y()))
}
