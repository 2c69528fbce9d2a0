//! The panel beside the table in a wide window.

use cardroom_cards::{Card, Rank, Suit};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{LineGauge, Widget},
};

use super::{gauge, heading, listed, listed_role};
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
    /// One that starts with a gauge for each foundation, and then each suit's `next` card with the
    /// `way_to` that.
    pub fn with_home(
        next: impl Fn(Suit) -> Option<Card>,
        way_to: impl Fn(Card) -> String,
        theme: &Theme,
    ) -> Self {
        let mut panel = Self::default();
        let all = Rank::ALL.len();
        let home = |suit| next(suit).map_or(all, |next| usize::from(next.rank().value()) - 1);
        let total: usize = Suit::ALL.map(home).iter().sum();
        panel.add_heading(&format!("Home: {total} of 52"), theme);
        for suit in Suit::ALL {
            let label = Span::styled(suit.to_string(), theme.ink(listed_role(suit.color())));
            panel.add_gauge(gauge(label, home(suit), all, theme));
        }

        panel.add_heading("Next home", theme);
        for suit in Suit::ALL {
            let text = next(suit).map(|card| format!("{card} {}", way_to(card)));
            panel.add(listed(&text.unwrap_or_default(), theme));
        }
        panel
    }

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
