use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
    widgets::StatefulWidget,
};

use super::{Hit, Hits, centered, put};
use crate::tui::theme::{Role, Theme};

/// What has come of a deal or a day. Each has its own symbol, so that none relies on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// It cannot be chosen.
    Closed,
    New,
    Tried,
    Impossible,
    /// Played to its end, and no more.
    Played,
    /// The coach was matched or beaten.
    Matched,
    MatchedLate,
    /// A win that falls short in some way.
    Won,
    Star,
}

impl Badge {
    const fn symbol(self) -> char {
        match self {
            Self::Closed | Self::New => ' ',
            Self::Tried => '•',
            Self::Impossible => '×',
            Self::Played => '-',
            Self::Matched => '=',
            Self::MatchedLate => '~',
            Self::Won => '+',
            Self::Star => '★',
        }
    }

    const fn is_filled(self) -> bool {
        matches!(self, Self::Star | Self::Matched)
    }

    fn style(self, theme: &Theme) -> Style {
        let on_bar = |role| theme.ink(role).bg(theme[Role::Bar]);
        match self {
            Self::Closed => theme.ink(Role::Faint),
            Self::New => on_bar(Role::Quiet),
            Self::Tried => on_bar(Role::Accent).bold(),
            Self::Impossible => on_bar(Role::Bad),
            Self::Played => on_bar(Role::Text),
            Self::Won | Self::MatchedLate => on_bar(Role::Good).bold(),
            Self::Star | Self::Matched => on_bar(Role::Good).reversed(),
        }
    }

    /// Some symbols, each with its meaning.
    pub fn legend(meanings: &[(Self, &'static str)], theme: &Theme) -> Line<'static> {
        let entries = meanings.iter().flat_map(|&(badge, meaning)| {
            [
                Span::styled(format!(" {} ", badge.symbol()), badge.style(theme)),
                Span::styled(format!(" {meaning}  "), theme.ink(Role::Quiet)),
            ]
        });
        Line::from_iter(entries).centered()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub number: u64,
    pub badge: Badge,
    /// One that adds only its symbol.
    pub second: Option<Badge>,
}

impl Tile {
    pub const fn new(number: u64, badge: Badge) -> Self {
        Self { number, badge, second: None }
    }
}

/// Numbers in a grid, as large as there is room for, with one of them chosen.
pub struct Tiles<'a> {
    /// Row by row. There may be gaps.
    pub tiles: &'a [Option<Tile>],
    pub columns: u16,
    pub chosen: usize,
    pub theme: &'a Theme,
}

impl Tiles<'_> {
    /// The part of an area that the tiles take, and how far apart they are.
    pub fn fit(&self, area: Rect) -> (Rect, Size) {
        let rows = (self.tiles.len() as u16).div_ceil(self.columns);
        let height = (area.height / rows).clamp(1, 5);
        let pitch =
            Size::new(((area.width + 1) / self.columns).clamp(2, 7.max(4 * height - 1)), height);
        let size = Size::new(pitch.width * self.columns - 1, pitch.height * rows);
        (Rect { y: area.y, ..centered(size, area) }, pitch)
    }

    fn draw(
        &self,
        Tile { number, badge, second }: Tile,
        is_chosen: bool,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let style = if is_chosen { self.theme.chosen() } else { badge.style(self.theme) };
        let width = usize::from(area.width);
        // Where a number is too long, its last two digits tell it from its neighbours.
        let room = width.saturating_sub(2).max(2);
        let digits = match number.to_string() {
            whole if whole.len() <= room => whole,
            _ => format!("{}{:02}", ".".repeat((room - 2).min(2)), number % 100),
        };
        let symbols = String::from_iter([badge].into_iter().chain(second).map(Badge::symbol));
        let text = format!("{}{digits}{symbols}", if is_chosen { '►' } else { ' ' });
        let is_filled = is_chosen || badge.is_filled();
        let color = if is_filled { style.fg } else { style.bg };
        for (row, y) in (0..).zip(area.top()..area.bottom()) {
            // Half rows above and below keep tall tiles apart, with the number in the middle.
            let edge = match area.height {
                _ if row == (area.height - 1) / 2 => {
                    put(buffer, area.x, y, &format!("{text:^width$}"), style);
                    continue;
                }
                3.. if row == 0 => "▄",
                3.. if row + 1 == area.height => "▀",
                3.. => "█",
                _ => continue,
            };
            if let Some(color) = color.filter(|_| self.theme.has_blocks()) {
                put(buffer, area.x, y, &edge.repeat(width), Style::new().fg(color));
            }
        }
    }
}

impl StatefulWidget for Tiles<'_> {
    type State = Hits;

    fn render(self, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let (grid, pitch) = self.fit(area);
        // A window too short for every row shows those up to the chosen one.
        let hidden =
            (self.chosen as u16 / self.columns + 1).saturating_sub(grid.height / pitch.height);
        let shown = self.tiles.iter().enumerate().skip((hidden * self.columns).into());
        for (place, (index, &tile)) in (0..).zip(shown) {
            let (x, y) = (place % self.columns * pitch.width, place / self.columns * pitch.height);
            if let Some(tile) = tile.filter(|_| y < grid.height) {
                let area = Rect::new(grid.x + x, grid.y + y, pitch.width - 1, pitch.height);
                self.draw(tile, index == self.chosen, area, buffer);
                hits.add(area, Hit::Item(index));
            }
        }
    }
}
