//! Words as outlines, from `assets/art/letters.txt`.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::vectors::read_path;

const LETTERS: &str = include_str!("../../../assets/art/letters.txt");

/// A letter's width and its outline.
fn letter(sign: char) -> Option<(f32, Path)> {
    let line = LETTERS.lines().find_map(|line| line.strip_prefix(sign))?;
    let (width, outline) = line.trim_start().split_once(' ')?;
    Some((width.parse().ok()?, read_path(outline)))
}

/// The word with its top left at the origin, as large as fits the room. Tails count, so a J or
/// a Q shows whole on a covered card.
pub fn word(text: &str, room: Rect) -> Path {
    fitted(text, room).expect("the tests draw every word")
}

fn fitted(text: &str, room: Rect) -> Option<Path> {
    let mut word = PathBuilder::new();
    let mut x = 0.0;
    for sign in text.chars() {
        let (width, outline) = letter(sign)?;
        word.push_path(&outline.transform(Transform::from_translate(x, 0.0))?);
        // The font gives a one as much room as any digit.
        x += if sign == '1' { 0.8 * width } else { width };
    }
    let word = word.finish()?;
    let bounds = word.bounds();
    let scale = (room.height() / bounds.height()).min(room.width() / bounds.width());
    word.transform(Transform::from_scale(scale, scale).pre_translate(-bounds.x(), -bounds.y()))
}
