use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::areas;
use crate::{
    active::{PuzzleRequest, Request},
    play::{Kind, Theme},
    progress::{Ledger, Solving, Standing},
    settings::Action,
    tui::{
        screens::{Bars, Context, Screen},
        theme::Role,
        widgets::{Button, Curve, Hit, Measure, Scene, Step, Tone, draw_gauge_list, gauge, put},
    },
};

const NAME_WIDTH: u16 = 25;

/// The rating, its curve, and the results for each theme, any of which can be practised.
pub struct Puzzles {
    kind: Kind,
    /// In a game that has numbered puzzles.
    standing: Option<Standing>,
    /// The first row is for every theme.
    rows: Vec<(Option<&'static Theme>, Solving)>,
    chosen: usize,
}

impl Puzzles {
    pub fn new(ledger: &Ledger) -> Self {
        let standing = ledger.standing();
        let mut rows = Vec::new();
        if let Some(standing) = &standing {
            rows.push((None, standing.overall()));
            rows.extend(standing.by_theme().into_iter().map(|(theme, it)| (Some(theme), it)));
        }
        Self { kind: ledger.kind, standing, rows, chosen: 0 }
    }

    fn draw_rating(standing: &Standing, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = &context.theme;
        let Solving { tried, solved } = standing.overall();
        let stats = [
            (standing.rating_text(), "rating"),
            (standing.best().to_string(), "best"),
            (solved.to_string(), "solved"),
            (format!("{tried} of {}", standing.collection.size()), "tried"),
            (standing.streak.best.to_string(), "best streak"),
        ];
        let widths = [2, 2, 2, 3, 3].map(Constraint::Fill);
        let columns = Layout::horizontal(widths).split(Rect { width: area.width.min(90), ..area });
        for (place, ((value, name), &Rect { x, .. })) in
            stats.into_iter().zip(&*columns).enumerate()
        {
            let role = if place == 0 { Role::Accent } else { Role::Text };
            put(buffer, x, area.y, &value, theme.ink(role).bold());
            put(buffer, x, area.y + 1, name, theme.ink(Role::Quiet));
        }
        let Some(height @ 2..) = area.height.checked_sub(3) else { return };
        let below = Rect { y: area.y + 3, height, ..area };
        if tried == 0 {
            let promise = "The curve of your rating will show here.";
            return Line::styled(promise, theme.ink(Role::Quiet)).render(below, buffer);
        }
        let values: Vec<_> = standing.curve().iter().map(|rating| f64::from(rating.0)).collect();
        Curve { measure: Measure::Rating, values: &values, at: tried, theme }.render(below, buffer);
    }

    fn draw_themes(&self, area: Rect, scene: &mut Scene, context: &Context) {
        let theme = &context.theme;
        let rows = self.rows.iter().map(|&(idea, Solving { tried, solved })| {
            let name = idea.map_or("any theme", |it| it.name);
            let score = if tried > 0 { format!("{solved} of {tried}") } else { "untried".into() };
            let label = Span::styled(format!("{score:>11} "), theme.ink(Role::Quiet));
            (name.to_owned(), gauge(label, solved, tried, theme))
        });
        let columns = Layout::horizontal([Constraint::Length(NAME_WIDTH), Constraint::Fill(1)]);
        draw_gauge_list(&Vec::from_iter(rows), self.chosen, columns.areas(area), scene, theme);
    }
}

impl Screen for Puzzles {
    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(&(theme, _)) = self.rows.get(self.chosen) else { return };
        match action {
            Action::Up => self.chosen = Step::Back.around(self.chosen, self.rows.len()),
            Action::Down => self.chosen = Step::Forward.around(self.chosen, self.rows.len()),
            Action::Select | Action::Puzzle => {
                let themed = PuzzleRequest::Near { theme, besides: None };
                let request = if theme.is_some() { themed } else { PuzzleRequest::Resume };
                context.set_puzzle(self.kind, Request::Puzzle(request));
            }
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        match hit {
            Hit::Item(row) if row == self.chosen => self.act(Action::Select, context),
            Hit::Item(row) => self.chosen = row,
            _ => {}
        }
    }

    fn bars(&self, _: &Context) -> Bars {
        let message = match self.rows.get(self.chosen) {
            Some((Some(theme), _)) => theme.to_string(),
            Some((None, _)) => {
                "Only a first try counts. A rating has a ? until it has settled.".to_owned()
            }
            None => String::new(),
        };
        let buttons = vec![
            Button::Tells("{left} {right}", "game"),
            Button::when(self.standing.is_some(), Action::Select, "solve one"),
            Button::when(self.standing.is_some(), Action::Streak, "streak"),
        ];
        Bars::new("Puzzles", Tone::Plain.says(message), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let page = areas(context).page;
        let Some(standing) = &self.standing else {
            let none = format!("{} has no rated puzzles.", self.kind);
            return Text::from(none)
                .style(context.theme.ink(Role::Quiet))
                .render(page, &mut scene.buffer);
        };
        let page = Rect { height: page.height - context.rows_for_messages(), ..page };
        let heights = [Constraint::Fill(1), Constraint::Length(self.rows.len() as u16)];
        let [rating, themes] = Layout::vertical(heights).spacing(1).areas(page);
        Self::draw_rating(standing, rating, &mut scene.buffer, context);
        self.draw_themes(themes, scene, context);
    }
}
