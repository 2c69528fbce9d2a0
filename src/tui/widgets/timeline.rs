use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::put;
use crate::tui::theme::{Role, Theme};

/// A game from left to right: thick while it is proved winnable, thin once it is proved lost, and
/// dotted where nothing is known. Every place is a number of moves made.
pub struct Timeline<'a> {
    pub length: usize,
    pub at: usize,
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
    /// Places with something to say, and whether that is of a mistake.
    pub noted: &'a [(usize, bool)],
    pub theme: &'a Theme,
}

impl Timeline<'_> {
    pub fn move_at(x: u16, area: Rect, length: usize) -> usize {
        (usize::from(x - area.x) * length).div_ceil(usize::from(area.width - 1).max(1))
    }

    fn column_of(made: usize, area: Rect, length: usize) -> u16 {
        area.x + (made * usize::from(area.width.saturating_sub(1)) / length.max(1)) as u16
    }
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let column = |made| Self::column_of(made, area, self.length);
        let (winnable, lost) = (self.last_winnable.map(column), self.first_lost.map(column));
        for x in area.left()..area.right() {
            let is_noted = |as_mistake| {
                self.noted
                    .iter()
                    .any(|&(made, is_mistake)| column(made) == x && is_mistake == as_mistake)
            };
            let (symbol, role) = match (winnable, lost) {
                _ if x == column(self.at) => ("●", Role::Accent),
                _ if is_noted(true) => ("!", Role::Bad),
                _ if is_noted(false) => ("×", Role::Text),
                (Some(_), Some(lost)) if x == lost => ("×", Role::Bad),
                (Some(winnable), _) if x <= winnable => ("━", Role::Good),
                (_, Some(lost)) if x >= lost => ("─", Role::Bad),
                _ => ("·", Role::Quiet),
            };
            put(buffer, x, area.y, symbol, self.theme.ink(role));
        }
    }
}

/// A line through a value for each place of the [`Timeline`] below it, with a scale to its left.
pub struct Curve<'a> {
    /// None is below 0.
    pub values: &'a [f32],
    /// The place to mark.
    pub at: usize,
    pub name: &'a str,
    /// How a value on the scale is written.
    pub label: fn(u32) -> String,
    /// What a round number on the scale is a multiple of.
    pub round: u32,
    pub color: Role,
    pub theme: &'a Theme,
}

impl Curve<'_> {
    /// The columns that the name and the scale take.
    pub const SCALE: u16 = 14;

    /// The value of the lowest row, and the step to each next: round numbers that just hold the line.
    fn scale(&self, rows: u16) -> (u32, u32) {
        let lowest =
            self.values.iter().copied().fold(f32::MAX, f32::min) as u32 / self.round * self.round;
        let highest = self.values.iter().copied().fold(0.0, f32::max).ceil() as u32;
        let needed = (highest - lowest).div_ceil(u32::from(rows.max(2) - 1)).max(1);
        (lowest, if needed <= 5 { needed } else { needed.next_multiple_of(self.round) })
    }
}

impl Widget for Curve<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let (lowest, step) = self.scale(area.height);
        let plot = Rect { x: area.x + Self::SCALE, width: area.width - Self::SCALE, ..area };
        put(buffer, area.x, area.y, self.name, theme.ink(self.color));
        for (level, row) in (0..).zip(plot.rows().rev()) {
            let label = format!("{:>4}┤", (self.label)(lowest + level * step));
            put(buffer, plot.x - 5, row.y, &label, theme.ink(Role::Quiet));
        }
        let length = self.values.len() - 1;
        let row_of = |made: usize| {
            let level = ((self.values[made] - lowest as f32) / step as f32).round();
            plot.bottom() - 1 - level as u16
        };
        let row_at = |x| row_of(Timeline::move_at(x, plot, length));
        for x in plot.left()..plot.right() {
            let (from, to) = (row_at(x.max(plot.x + 1) - 1), row_at(x));
            for y in from.min(to)..=from.max(to) {
                let symbol = match (y == from, y == to, to < from) {
                    (true, true, _) => "─",
                    (true, false, true) => "╯",
                    (true, false, false) => "╮",
                    (false, true, true) => "╭",
                    (false, true, false) => "╰",
                    (false, false, _) => "│",
                };
                put(buffer, x, y, symbol, theme.ink(self.color));
            }
        }
        let x = Timeline::column_of(self.at, plot, length);
        put(buffer, x, row_of(self.at), "●", theme.ink(Role::Text));
    }
}
