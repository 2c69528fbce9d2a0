//! Things that draw, and do nothing else. Each clips itself to the buffer, whatever its area.

mod bars;
mod cells;
mod chart;
mod dialog;
mod hits;
mod home;
mod list;
mod mark;
mod pile;
mod scene;
mod spinner;
mod sprite;
mod tabs;
mod text;
mod tiles;
mod timeline;

pub use bars::{Button, KeyBar, Message, MessageLine, TitleBar, Tone};
pub use chart::BarChart;
pub use dialog::Dialog;
pub use hits::{Hit, Hits, Step};
pub use home::home_lines;
pub use list::{List, Row};
pub use mark::Mark;
pub use pile::{Pile, PileKind, PileLayout, TableArea};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::Style,
};
pub use scene::Scene;
pub use spinner::Spinner;
pub use sprite::{Emblem, Place, ROYAL_HAND, Sprite, SpriteKind, pip_places};
pub use tabs::{TabbedPanel, Tabs};
pub use text::{heading, listed, listed_role, progress, wrap};
pub use tiles::{Badge, Tile, Tiles};
pub use timeline::{Curve, Timeline};

const LOWER_EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Writes text, as much of it as is inside the buffer.
pub fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains(Position::new(x, y)) {
        buffer.set_string(x, y, text, style);
    }
}

/// Wipes an area and gives it a style.
pub fn fill(buffer: &mut Buffer, area: Rect, style: Style) {
    let mut blank = Cell::EMPTY;
    blank.set_style(style);
    for row in area.intersection(buffer.area).rows().filter(|row| !row.is_empty()) {
        let start = buffer.index_of(row.x, row.y);
        buffer.content[start..][..row.width.into()].fill(blank.clone());
    }
}

/// An area of this size in the middle of another, cut down if it has to be.
pub fn centered(size: Size, within: Rect) -> Rect {
    let (width, height) = (size.width.min(within.width), size.height.min(within.height));
    let x = within.x + (within.width - width) / 2;
    let y = within.y + (within.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// Bands of these heights, one above another in the middle of an area, cut down if they have to be.
pub fn stacked<const N: usize>(heights: [u16; N], within: Rect) -> [Rect; N] {
    let mut rest = centered(Size::new(within.width, heights.iter().sum()), within);
    heights.map(|height| {
        let band = Rect { height: height.min(rest.height), ..rest };
        rest = Rect { y: band.bottom(), height: rest.height - band.height, ..rest };
        band
    })
}

/// A rounded outline. One row high, it is only the top.
fn outline(buffer: &mut Buffer, area: Rect, has_bottom: bool, style: Style) {
    let rule = "─".repeat(area.width.saturating_sub(2).into());
    for y in area.top()..area.bottom() {
        if y == area.top() {
            put(buffer, area.x, y, &format!("╭{rule}╮"), style);
        } else if y + 1 == area.bottom() && has_bottom {
            put(buffer, area.x, y, &format!("╰{rule}╯"), style);
        } else {
            put(buffer, area.x, y, "│", style);
            put(buffer, area.right().saturating_sub(1), y, "│", style);
        }
    }
}
