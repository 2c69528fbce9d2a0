//! A value through a game, or through a player's puzzles.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::{Axis, Chart, Sparkline, SparklineBar, Widget},
};

use super::Timeline;
use crate::tui::theme::{Role, Theme};

/// What a curve is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// In percent.
    Chance,
    MovesOverPar,
    Rating,
}

impl Measure {
    const fn name(self) -> &'static str {
        match self {
            Self::Chance => "chance",
            Self::MovesOverPar => "over par",
            Self::Rating => "rating",
        }
    }

    const fn color(self) -> Role {
        match self {
            Self::Chance => Role::Good,
            Self::MovesOverPar => Role::Accent,
            Self::Rating => Role::Slot,
        }
    }

    fn label(self, value: u32) -> String {
        match self {
            Self::Chance => format!("{value}%"),
            Self::MovesOverPar => format!("+{value}"),
            Self::Rating => value.to_string(),
        }
    }

    /// Evenly spaced round numbers, from one below all the values to one above them.
    fn ticks(self, values: &[f64], intervals: u32) -> Vec<u32> {
        let (round, most) = match self {
            Self::Chance => (5, 100),
            Self::MovesOverPar => (1, u32::MAX),
            Self::Rating => (25, u32::MAX),
        };
        let highest = values.iter().copied().fold(0.0, f64::max);
        let lowest = values.iter().copied().fold(highest, f64::min) as u32 / round * round;
        // A sum of chances can be rounded to a hair over the most.
        let span = (highest.ceil() as u32).min(most) - lowest;
        let step = span.div_ceil(intervals).max(1).next_multiple_of(round);
        let first = lowest.min(most.saturating_sub(intervals * step));
        (0..=intervals).map(|tick| first + tick * step).collect()
    }
}

/// Some values as a filled curve, with its name and its scale to its left.
///
/// It is drawn in eighths of a row. A chart's own lines need Braille dots to be half as fine, and
/// those are faint, and missing from some fonts.
pub struct Curve<'a> {
    pub measure: Measure,
    /// There is at least one, and none is below 0.
    pub values: &'a [f64],
    /// The place of the last value that is lit.
    pub at: usize,
    pub theme: &'a Theme,
}

impl Curve<'_> {
    const NAME_WIDTH: u16 = 9;
    const LABEL_WIDTH: u16 = 4;
    /// The columns to the left of the curve: the name, the labels and the axis.
    pub const MARGIN: u16 = Self::NAME_WIDTH + Self::LABEL_WIDTH + 1;

    /// The value this share of the way along, which may lie between two of them.
    fn value_along(&self, share: f64) -> f64 {
        let place = share * (self.values.len() - 1) as f64;
        let (before, after) = (self.values[place as usize], self.values[place.ceil() as usize]);
        before + (after - before) * place.fract()
    }

    fn draw_scale(&self, ticks: &[u32], area: Rect, buffer: &mut Buffer) {
        let quiet = self.theme.ink(Role::Quiet);
        let width = usize::from(Self::LABEL_WIDTH);
        let label = |&tick| Line::styled(format!("{:>width$}", self.measure.label(tick)), quiet);
        let axis = Axis::default().labels(ticks.iter().map(label)).style(quiet);
        // A chart paints its background, so it is given the one that is there.
        let background = buffer[area.as_position()].style();
        Chart::new(Vec::new()).y_axis(axis).style(background).render(area, buffer);
    }

    fn draw_values(&self, ticks: &[u32], plot: Rect, buffer: &mut Buffer) {
        let [bottom, top] = [ticks[0], ticks[ticks.len() - 1]].map(f64::from);
        let eighths = 8 * u64::from(plot.height);
        let last_lit = Timeline::column_of(self.at, plot, self.values.len() - 1);
        let bars = plot.columns().map(|column| {
            let along = f64::from(column.x - plot.x) / f64::from(plot.width - 1);
            let share = (self.value_along(along) - bottom) / (top - bottom);
            // The bottom of the scale still shows as a line.
            let height = 1 + (share * (eighths - 1) as f64).round() as u64;
            let role = if column.x <= last_lit { self.measure.color() } else { Role::Slot };
            SparklineBar::from(height).style(self.theme.ink(role))
        });
        Sparkline::default().data(bars).max(eighths).render(plot, buffer);
    }
}

impl Widget for Curve<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let intervals = match area.height {
            ..3 => 1,
            3..9 => 2,
            9.. => 4,
        };
        let ticks = self.measure.ticks(self.values, intervals);
        let split_at = |x| Layout::horizontal([Constraint::Length(x), Constraint::Fill(1)]);
        let [name, chart] = split_at(Self::NAME_WIDTH).areas(area);
        let [_, plot] = split_at(Self::MARGIN).areas(area);
        Line::styled(self.measure.name(), self.theme.ink(Role::Text)).render(name, buffer);
        self.draw_scale(&ticks, chart, buffer);
        self.draw_values(&ticks, plot, buffer);
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Cell;

    use super::*;
    use crate::{settings::Settings, tui::Capabilities};

    #[test]
    fn a_scale_has_even_round_steps_that_hold_every_value() {
        assert_eq!(Measure::Chance.ticks(&[0.4, 27.0], 2), [0, 15, 30]);
        assert_eq!(Measure::Chance.ticks(&[96.5, 100.0], 2), [90, 95, 100]);
        assert_eq!(Measure::Chance.ticks(&[12.0, 100.0], 4), [0, 25, 50, 75, 100]);
        assert_eq!(Measure::Chance.ticks(&[0.0, 100.00001], 2), [0, 50, 100]);
        assert_eq!(Measure::MovesOverPar.ticks(&[0.0, 0.0], 2), [0, 1, 2]);
        assert_eq!(Measure::Rating.ticks(&[795.0, 976.0], 1), [775, 1000]);
    }

    #[test]
    fn a_slope_rises_by_eighths_of_a_row() {
        let theme = &Theme::new(&Settings::default(), &Capabilities::detect());
        let mut buffer = Buffer::empty(Rect::new(0, 0, Curve::MARGIN + 16, 2));
        Curve { measure: Measure::Chance, values: &[0.0, 100.0], at: 1, theme }
            .render(buffer.area, &mut buffer);
        let shown: String = buffer.content.iter().map(Cell::symbol).collect();
        assert_eq!(
            shown,
            ["chance   100%│        ▁▂▃▄▅▆▇█", "           0%│▁▂▃▄▅▆▇█████████"].concat()
        );
    }
}
