use jiff::civil::Date;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Text},
    widgets::Widget,
};

use super::areas;
use crate::{
    play::TableId,
    progress::{Breakdown, Chart, Ledger, Statistics},
    settings::Action,
    tui::{
        screens::{Bars, Context, Screen},
        theme::{Role, Theme},
        widgets::{Button, Scene, Tone, draw_bar_chart, heading, put},
    },
};

/// The longest name, and a space.
const STAT_WIDTH: u16 = 15;
const LEAST_CHART_HEIGHT: u16 = 5;

/// The figures, the trend and the spread, and the figures again for each sort of game.
pub struct Figures {
    statistics: Statistics,
    charts: Vec<Chart>,
    /// The day of the last fresh start.
    since: Option<Date>,
    /// Whether the game has figures for another table too.
    has_another: bool,
}

impl Figures {
    pub fn new(ledger: &Ledger, table: TableId, context: &Context) -> Self {
        let today = &context.today();
        let since = ledger.counted_since(today);
        let has_another = ledger.tables_with_stats() != [table];
        let statistics = Statistics::of(ledger, table, today);
        Self { statistics, charts: Chart::all(ledger, table), since, has_another }
    }

    /// Each figure above its name, in even rows with a `gap` between them. Gives their height.
    fn draw_stats(&self, area: Rect, gap: u16, buffer: &mut Buffer, theme: &Theme) -> u16 {
        let stats = self.statistics.stats();
        let count = stats.len() as u16;
        let rows = count.div_ceil(area.width / STAT_WIDTH).max(2);
        let columns = count.div_ceil(rows);
        for (place, (name, value)) in (0..).zip(stats) {
            let column = place % columns;
            // The first name is the longest.
            let x = area.x + column * (area.width / columns) + column.min(1);
            let y = area.y + place / columns * (2 + gap);
            let role = if place == 0 { Role::Accent } else { Role::Text };
            put(buffer, x, y, &value, theme.ink(role).bold());
            put(buffer, x, y + 1, name, theme.ink(Role::Quiet));
        }
        rows * (2 + gap) - gap
    }
}

fn halves(area: Rect) -> Vec<Rect> {
    let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(4).split(area);
    if area.width < 76 { vec![area] } else { halves.to_vec() }
}

impl Screen for Figures {
    fn act(&mut self, _: Action, _: &mut Context) {}

    fn bars(&self, _: &Context) -> Bars {
        let note = self.statistics.notes().pop();
        let note =
            note.unwrap_or_else(|| "Best time and fewest moves are of wins without help.".into());
        let mut buttons = vec![
            Button::Tells("{left} {right}", "game"),
            Button::Does(Action::Restart, "fresh start"),
            Button::when(self.since.is_some(), Action::Undo, "undo it"),
        ];
        buttons.splice(1..1, self.has_another.then_some(Button::Does(Action::Up, "table")));
        let since = self.since.map(|day| ("since ", day.to_string()));
        let table = self.statistics.table_name.clone().map(|name| ("", name));
        let stats = since.into_iter().chain(table).collect();
        Bars { stats, ..Bars::new("Statistics", Tone::Plain.says(note), buttons) }
    }

    fn draw(&self, Scene { buffer, .. }: &mut Scene, context: &Context) {
        let page = areas(context).page;
        let theme = &context.theme;
        let tables: Vec<_> = self.statistics.breakdowns().iter().map(Breakdown::lines).collect();
        let tallest = tables.iter().map(Vec::len).max().unwrap_or_default().min(7) as u16;
        let is_roomy = page.height > 24;
        let gap = 1 + u16::from(is_roomy);
        let for_stats = self.draw_stats(page, is_roomy.into(), buffer, theme);
        let room = page.height.saturating_sub(for_stats + gap);
        if room < LEAST_CHART_HEIGHT {
            return;
        }
        let for_charts = room.saturating_sub(tallest + gap).clamp(LEAST_CHART_HEIGHT, 18);
        let heights =
            [Constraint::Length(for_stats), Constraint::Length(for_charts), Constraint::Fill(1)];
        let [_, charts, rest] = Layout::vertical(heights).spacing(gap).areas(page);
        if self.charts.is_empty() {
            let is_new = tables.is_empty() && self.since.is_none();
            let none = if is_new { "No games yet. Charts" } else { "Charts" };
            let promise = format!("{none} of how you are doing will show here.");
            let lines = textwrap::fill(&promise, usize::from(charts.width));
            Text::from(lines).style(theme.ink(Role::Quiet)).render(charts, buffer);
        }
        let placed = self.charts.iter().zip(halves(charts));
        for ((chart, area), color) in placed.zip([Role::Good, Role::Accent]) {
            draw_bar_chart(chart, color, area, buffer, theme);
        }
        for (lines, area) in tables.iter().zip(halves(rest)) {
            let rows = lines[1..].iter().map(Line::raw);
            Text::from_iter([heading(&lines[0], theme)].into_iter().chain(rows))
                .render(area, buffer);
        }
    }
}
