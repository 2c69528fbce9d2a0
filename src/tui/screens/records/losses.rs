use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Span, Text},
    widgets::Widget,
};

use super::areas;
use crate::{
    active::Request,
    background::{Task, Wait},
    play::{Cause, Kind, wording::capitalized},
    progress::{Ledger, Losses},
    settings::Action,
    tui::{
        screens::{Bars, Context, Screen},
        theme::Role,
        widgets::{Button, Hit, Scene, Step, Tone, draw_gauge_list, gauge, heading, wrap},
    },
};

const NAME_WIDTH: u16 = 50;
const TEXT_WIDTH: u16 = 76;

/// What most often lost the player's games. Each cause can be practised.
pub struct Causes {
    kind: Kind,
    search: Option<Task<Losses>>,
    losses: Option<Losses>,
    chosen: usize,
}

impl Causes {
    pub fn new(ledger: &Ledger, context: &Context) -> Self {
        let search = Some(context.services.find_losses(ledger));
        Self { kind: ledger.kind, search, losses: None, chosen: 0 }
    }

    fn rows(&self) -> Vec<(&'static Cause, usize)> {
        self.losses.as_ref().map(Losses::ranking).unwrap_or_default()
    }

    fn cause(&self) -> Option<&'static Cause> {
        self.rows().get(self.chosen).map(|&(cause, _)| cause)
    }

    fn draw_rows(&self, total: usize, area: Rect, scene: &mut Scene, context: &Context) {
        let theme = &context.theme;
        let rows = self.rows().into_iter().map(|(cause, games)| {
            let label = Span::styled(format!("{games:>2} of {total} "), theme.ink(Role::Text));
            (capitalized(cause.deed), gauge(label, games, total, theme))
        });
        let columns = Layout::horizontal([Constraint::Max(NAME_WIDTH), Constraint::Min(9)]);
        draw_gauge_list(&Vec::from_iter(rows), self.chosen, columns.areas(area), scene, theme);
    }
}

impl Screen for Causes {
    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(cause) = self.cause() else { return };
        match action {
            Action::Up => self.chosen = Step::Back.around(self.chosen, self.rows().len()),
            Action::Down => self.chosen = Step::Forward.around(self.chosen, self.rows().len()),
            Action::Select | Action::Puzzle => {
                context.set_puzzle(self.kind, Request::to_practise(cause, self.kind));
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

    fn refresh(&mut self, _: &mut Context) {
        if let Some(losses) = Task::take(&mut self.search, Wait::No) {
            self.losses = Some(losses);
        }
    }

    fn bars(&self, context: &Context) -> Bars {
        let message = match (self.cause(), self.kind.puzzles) {
            (Some(cause), Some(_)) => {
                format!("{{select}} gives puzzles of the theme \"{}\".", cause.theme.name)
            }
            (Some(_), None) => {
                "{select} sets the moves that lost your games as puzzles.".to_owned()
            }
            (None, _) => String::new(),
        };
        let buttons = vec![
            Button::Tells("{left} {right}", "game"),
            Button::when(self.cause().is_some(), Action::Select, "practise it"),
        ];
        Bars::new("Losses", Tone::Plain.says(context.with_keys(&message)), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let (page, theme) = (areas(context).page, &context.theme);
        let prose =
            |text: &str| wrap(text, page.width.min(TEXT_WIDTH), theme.ink(Role::Text), theme);
        let lead =
            self.losses.as_ref().map_or("Going through your games...".to_owned(), Losses::lead);
        let lead = [vec![heading("What costs you games", theme)], prose(&lead)].concat();
        let heights = [lead.len(), self.rows().len()].map(|rows| Constraint::Length(rows as u16));
        let [above, list, below] =
            Layout::vertical([heights[0], heights[1], Constraint::Fill(1)]).spacing(1).areas(page);
        Text::from(lead).render(above, &mut scene.buffer);
        if let Some((losses, cause)) = self.losses.as_ref().zip(self.cause()) {
            self.draw_rows(losses.total(), list, scene, context);
            let told = [prose(&losses.share_of(cause)), prose(&losses.trend_of(cause))].concat();
            Text::from(told).render(below, &mut scene.buffer);
        }
    }
}
