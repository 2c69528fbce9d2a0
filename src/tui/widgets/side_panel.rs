//! The panel beside the table in a wide window.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{LineGauge, Widget},
};

use super::heading;
use crate::tui::theme::Theme;

enum Row {
    Text(Line<'static>),
    Gauge(Box<LineGauge<'static>>),
}

/// Headings, each with some lines and gauges below it.
#[derive(Default)]
pub struct SidePanel {
    rows: Vec<Row>,
}

impl SidePanel {
    /// With a blank row above it, unless it is the first.
    pub fn add_heading(&mut self, text: &str, theme: &Theme) {
        if !self.rows.is_empty() {
            self.add("");
        }
        self.add(heading(text, theme));
    }

    pub fn add(&mut self, line: impl Into<Line<'static>>) {
        self.rows.push(Row::Text(line.into()));
    }

    pub fn add_gauge(&mut self, gauge: LineGauge<'static>) {
        self.rows.push(Row::Gauge(Box::new(gauge)));
    }

    pub const fn height(&self) -> usize {
        self.rows.len()
    }
}

impl Widget for SidePanel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (row, area) in self.rows.into_iter().zip(area.rows()) {
            match row {
                Row::Text(line) => line.render(area, buffer),
                Row::Gauge(gauge) => gauge.render(area, buffer),
            }
        }
    }
}
