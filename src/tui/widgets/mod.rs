//! Things that draw, and do nothing else. Each clips itself to the buffer, whatever its area.

mod bar_chart;
mod bars;
mod cells;
mod choices;
mod curve;
mod dialog;
mod fan;
mod hits;
mod list;
mod mark;
mod pile;
mod pile_layout;
mod preview;
mod scene;
mod side_panel;
mod spinner;
mod sprite;
mod tabs;
mod text;
mod tiles;
mod timeline;

pub use bar_chart::draw_bar_chart;
pub use bars::{Button, KeyBar, Message, MessageLine, TitleBar, Tone};
pub use choices::{Choice, Choices, shortened};
pub use curve::{Curve, Measure};
pub use dialog::Dialog;
pub use hits::{Hit, Hits, Step};
pub use list::{POINTER_WIDTH, draw_gauge_list, draw_list};
pub use mark::Mark;
pub use pile::PileWidget;
pub use pile_layout::{PileKind, PileLayout, TableArea};
pub use preview::draw_preview;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::Style,
    text::Span,
    widgets::{Block, BorderType},
};
pub use scene::Scene;
pub use side_panel::SidePanel;
pub use spinner::Spinner;
pub use sprite::{Emblem, Place, ROYAL_HAND, Sprite, SpriteKind, pip_places};
pub use tabs::{TabbedPanel, draw_tabs};
pub use text::{gauge, heading, listed, listed_role, wrap};
pub use tiles::{Badge, Tile, Tiles};
pub use timeline::Timeline;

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

/// The border of a panel, a dialog or a card.
pub fn rounded<'a>(style: Style) -> Block<'a> {
    Block::bordered().border_type(BorderType::Rounded).border_style(style)
}

/// The columns that text takes.
pub fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}
