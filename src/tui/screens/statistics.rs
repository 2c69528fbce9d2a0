use jiff::tz::TimeZone;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    text::Line,
    widgets::{StatefulWidget, Widget},
};

use super::{Bars, Context, Offered, Opening, Route, Screen};
use crate::{
    play::{GameResult, Kind, Statistics},
    settings::{Action, Key},
    tui::{
        theme::Role,
        widgets::{
            Button, Chart, Frame, Hit, Hits, Step, Tabs, Tone, centered, fill, heading, put,
        },
    },
};

/// How many rows of the history Page Up and Page Down move.
const PAGE: usize = 10;

/// The figures, a chart of recent games, and every game to go back to.
pub struct StatisticsScreen {
    pages: Vec<(&'static dyn Offered, Statistics)>,
    open: usize,
    zone: TimeZone,
    /// The row of the history, and the first that is in view.
    chosen: usize,
    first_shown: usize,
    /// Playing the chosen deal again has been asked about once.
    has_asked: bool,
}

struct Areas {
    panel: Rect,
    tabs: Rect,
    figures: Rect,
    /// Its heading, and itself.
    chart: Option<(Rect, Rect)>,
    heading: Rect,
    history: Rect,
}

fn go_to(saved: anyhow::Result<Opening>, context: &mut Context) {
    match saved {
        Ok(opening) => context.go(Route::Open(opening)),
        Err(error) => context.say(Tone::Bad, format!("{error:#}")),
    }
}

impl StatisticsScreen {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        let kinds: Vec<_> = context.games.iter().map(|game| game.kind()).collect();
        let log = context.store.results(&kinds).unwrap_or_else(|error| {
            context.say(Tone::Bad, format!("No results: {error:#}."));
            Vec::new()
        });
        let pages = context.games.iter().map(|&game| (game, game.statistics(&log, &context.store)));
        Self {
            pages: pages.collect(),
            open: kinds.iter().position(|&it| it == kind).unwrap_or_default(),
            zone: TimeZone::system(),
            chosen: 0,
            first_shown: 0,
            has_asked: false,
        }
    }

    fn offered(&self) -> &'static dyn Offered {
        self.pages[self.open].0
    }

    fn shown(&self) -> &Statistics {
        &self.pages[self.open].1
    }

    fn game(&self) -> Option<GameResult> {
        self.shown().history.get(self.chosen).copied()
    }

    const fn turn_to(&mut self, page: usize) {
        self.open = page;
        self.chosen = 0;
    }

    fn retry(&mut self, game: GameResult, has_asked: bool, context: &mut Context) {
        if !has_asked && context.would_abandon(game.score.kind) {
            self.has_asked = true;
            let question =
                context.with_keys("Leave the game in progress? Press {restart} again to say yes.");
            context.say(Tone::Question, question);
        } else {
            go_to(self.offered().retry(game.name, &context.store), context);
        }
    }

    fn areas(&self, context: &Context) -> Areas {
        let panel = centered(Size::new(92, 38), context.body());
        let mut rest = panel.inner(Margin::new(2, u16::from(panel.height > 22)));
        let chart_height = (rest.height.saturating_sub(12) / 2).min(8);
        let mut take = |rows: u16, gap: u16| {
            let taken = Rect { height: rows.min(rest.height), ..rest };
            rest.y += rows + gap;
            rest.height = rest.height.saturating_sub(rows + gap);
            taken
        };
        let (tabs, figures) = (take(1, 1), take(2, 1));
        let has_chart = chart_height >= 2 && !self.shown().scores.is_empty();
        let chart = has_chart.then(|| (take(1, 0), take(chart_height + 1, 1)));
        Areas { panel, tabs, figures, chart, heading: take(1, 0), history: rest }
    }

    /// Each figure above its name, as many as fit.
    fn draw_figures(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let figures = self
            .shown()
            .figures()
            .map(|(name, figure)| (name.len().max(figure.len()) as u16, name, figure));
        let spare = area.width.saturating_sub(figures.iter().map(|(width, ..)| width).sum());
        let (gap, mut x) = ((spare / (figures.len() as u16 - 1)).max(2), area.x);
        for (width, name, figure) in figures.iter().filter(|_| !area.is_empty()) {
            if x + width <= area.right() {
                put(buffer, x, area.y, figure, context.theme.ink(Role::Text).bold());
                put(buffer, x, area.y + 1, name, context.theme.ink(Role::Quiet));
            }
            x += width + gap;
        }
    }

    fn draw_history(&self, area: Rect, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
        let theme = &context.theme;
        let games = self.shown().history.iter().enumerate().skip(self.first_shown);
        for (row, (index, game)) in area.rows().zip(games) {
            let (pointer, style) = if index == self.chosen {
                ('►', theme.chosen())
            } else {
                (' ', theme.ink(Role::Text))
            };
            Line::styled(format!("{pointer} {}", game.row(&self.zone)), style).render(row, buffer);
            hits.add(row, Hit::Item(index));
        }
    }
}

impl Screen for StatisticsScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        let has_asked = std::mem::take(&mut self.has_asked);
        let last = self.shown().history.len().saturating_sub(1);
        match (action, self.game()) {
            (Action::Left, _) => self.turn_to(Step::Back.around(self.open, self.pages.len())),
            (Action::Right, _) => self.turn_to(Step::Forward.around(self.open, self.pages.len())),
            (Action::Up, _) => self.chosen = self.chosen.saturating_sub(1),
            (Action::Down, _) => self.chosen = last.min(self.chosen + 1),
            (Action::Select, Some(game)) => {
                go_to(self.offered().reopen(game.name, &context.store), context)
            }
            (Action::Restart, Some(game)) => self.retry(game, has_asked, context),
            (Action::Cancel | Action::Statistics, _) if !has_asked => context.go(Route::Back),
            _ => {}
        }
    }

    fn take_key(&mut self, key: Key, _: &mut Context) -> bool {
        let last = self.shown().history.len().saturating_sub(1);
        self.chosen = match key {
            Key::PageUp => self.chosen.saturating_sub(PAGE),
            Key::PageDown => last.min(self.chosen + PAGE),
            Key::Home => 0,
            Key::End => last,
            _ => return false,
        };
        self.has_asked = false;
        true
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        match hit {
            Hit::Tab(index) => self.turn_to(index),
            Hit::Item(row) if row == self.chosen => self.act(Action::Select, context),
            Hit::Item(row) => self.chosen = row,
            _ => {}
        }
        self.has_asked = false;
    }

    fn bars(&self, _: &Context) -> Bars {
        let mut buttons =
            vec![Button::Does(Action::Cancel, "back"), Button::Does(Action::Right, "other game")];
        if self.game().is_some() {
            buttons.extend([
                Button::Does(Action::Select, "reopen"),
                Button::Does(Action::Restart, "play again"),
            ]);
        }
        let note = self
            .shown()
            .about_others()
            .unwrap_or_else(|| "Best time and fewest moves are of wins without help.".into());
        Bars::new("Statistics", Tone::Plain.says(note), buttons)
    }

    fn settle(&mut self, context: &mut Context) {
        let rows = self.areas(context).history.height.into();
        self.first_shown =
            self.first_shown.max((self.chosen + 1).saturating_sub(rows)).min(self.chosen);
    }

    fn draw(&self, Frame { buffer, hits, .. }: &mut Frame, context: &Context) {
        let (areas, theme) = (self.areas(context), &context.theme);
        fill(buffer, areas.panel, theme.surface(Role::Panel));
        let names: Vec<_> = self.pages.iter().map(|(game, _)| game.kind().to_string()).collect();
        Tabs { names: &names, chosen: self.open, theme }.render(areas.tabs, buffer, hits);
        self.draw_figures(areas.figures, buffer, context);
        if self.shown().history.is_empty() {
            let none = "No games yet. Each one you play will be listed here.";
            return Line::styled(none, theme.ink(Role::Quiet)).render(areas.heading, buffer);
        }
        if let Some((title, chart)) = areas.chart {
            heading("Cards cleared in recent games", theme).render(title, buffer);
            Chart { statistics: self.shown(), theme }.render(chart, buffer);
        }
        heading("History", theme).render(areas.heading, buffer);
        self.draw_history(areas.history, buffer, context, hits);
    }
}
