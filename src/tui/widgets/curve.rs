//! A value through a game, or through a player's puzzles.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    symbols::Marker,
    text::Line,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use crate::tui::{
    capabilities::Charset,
    theme::{Role, Theme},
};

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
            Self::Chance | Self::Rating => Role::Good,
            Self::MovesOverPar => Role::Accent,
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
        let span = highest.ceil() as u32 - lowest;
        let step = span.div_ceil(intervals).max(1).next_multiple_of(round);
        let first = lowest.min(most.saturating_sub(intervals * step));
        (0..=intervals).map(|tick| first + tick * step).collect()
    }
}

/// A line through some values, with its name and its scale to its left.
pub struct Curve<'a> {
    pub measure: Measure,
    /// None is below 0.
    pub values: &'a [f64],
    /// The place of the value to mark.
    pub at: usize,
    pub theme: &'a Theme,
}

impl Curve<'_> {
    const NAME_WIDTH: u16 = 9;
    const LABEL_WIDTH: u16 = 4;
    /// The columns to the left of the line: the name, the labels and the axis.
    pub const MARGIN: u16 = Self::NAME_WIDTH + Self::LABEL_WIDTH + 1;
}

impl Widget for Curve<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { measure, values, at, theme } = self;
        let ink = theme.ink(measure.color());
        Line::styled(measure.name(), ink).render(Rect { width: Self::NAME_WIDTH, ..area }, buffer);

        let intervals = match area.height {
            ..3 => 1,
            3..9 => 2,
            9.. => 4,
        };
        let ticks = measure.ticks(values, intervals);
        let width = usize::from(Self::LABEL_WIDTH);
        let labels = ticks.iter().map(|&tick| format!("{:>width$}", measure.label(tick)));
        let scale = Axis::default()
            .bounds([ticks[0], ticks[ticks.len() - 1]].map(f64::from))
            .labels(labels.map(|label| Line::styled(label, theme.ink(Role::Quiet))))
            .style(theme.ink(Role::Quiet));

        let points: Vec<_> = (0..).map(f64::from).zip(values.iter().copied()).collect();
        let marker = if theme.charset == Charset::Unicode { Marker::Braille } else { Marker::Dot };
        let line = Dataset::default().data(&points).graph_type(GraphType::Line).marker(marker);
        let mark = Dataset::default().data(&points[at..=at]).marker(Marker::Custom('●'));
        let last = (points.len() - 1).max(1);
        let plot =
            Rect { x: area.x + Self::NAME_WIDTH, width: area.width - Self::NAME_WIDTH, ..area };
        // A chart paints its own background, so it is told the one that is there.
        let background = ratatui::style::Style::new().bg(buffer[area.as_position()].bg);
        Chart::new(vec![line.style(ink), mark.style(theme.ink(Role::Text))])
            .x_axis(Axis::default().bounds([0.0, last as f64]))
            .y_axis(scale)
            .style(background)
            .render(plot, buffer);
    }
}
