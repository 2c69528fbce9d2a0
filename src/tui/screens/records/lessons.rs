use ratatui::{
    layout::Rect,
    text::{Span, Text},
    widgets::{ListItem, Widget},
};

use super::areas;
use crate::{
    active::Request,
    play::{
        Kind, Lesson,
        wording::{capitalized, joined},
    },
    progress::Ledger,
    settings::Action,
    tui::{
        screens::{Bars, Context, Screen},
        theme::Role,
        widgets::{Button, Hit, Scene, Step, Tone, draw_list, heading, wrap},
    },
};

const LIST_WIDTH: u16 = 45;

/// A game's course, with what the chosen lesson is about.
pub struct Lessons {
    kind: Kind,
    /// Each with whether it is finished.
    rows: Vec<(Lesson, bool)>,
    chosen: usize,
}

impl Lessons {
    pub fn new(ledger: &Ledger) -> Self {
        let rows: Vec<_> = ledger.kind.lessons().map(|it| (it, ledger.has_learnt(it))).collect();
        let next = ledger.next_lesson();
        let chosen = rows.iter().position(|&(lesson, _)| lesson == next).unwrap_or_default();
        Self { kind: ledger.kind, rows, chosen }
    }

    fn lesson(&self) -> Lesson {
        self.rows[self.chosen].0
    }
}

impl Screen for Lessons {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Up => self.chosen = Step::Back.around(self.chosen, self.rows.len()),
            Action::Down => self.chosen = Step::Forward.around(self.chosen, self.rows.len()),
            Action::Select => context.set_puzzle(self.kind, Request::Lesson(self.lesson())),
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
        let message = "Lessons are not scored, and your game is kept.";
        let buttons =
            vec![Button::Tells("{left} {right}", "game"), Button::Does(Action::Select, "begin")];
        Bars::new("Lessons", Tone::Plain.says(message), buttons)
    }

    fn draw(&self, Scene { buffer, hits, .. }: &mut Scene, context: &Context) {
        let page = areas(context).page;
        let theme = &context.theme;
        let items = self.rows.iter().map(|&(lesson, is_learnt)| {
            let title = format!("{}. {:<32}", lesson.number, capitalized(lesson.title()));
            let done = if is_learnt { " ★ done" } else { "" };
            ListItem::new(Span::raw(title) + Span::styled(done, theme.ink(Role::Good)))
        });
        let list = Rect { width: page.width.min(LIST_WIDTH), ..page };
        for (index, area) in draw_list(items.collect(), self.chosen, theme.chosen(), list, buffer) {
            hits.add(area, Hit::Item(index));
        }
        let above = self.rows.len() as u16 + 1;
        let below = Rect { y: page.y + above, height: page.height.saturating_sub(above), ..page };
        let about =
            joined([self.lesson().about()].into_iter().chain(self.lesson().measured()), " ");
        let mut lines = wrap(&about, below.width.min(76), theme.ink(Role::Text), theme);
        if lines.len() < below.height.into() {
            lines.insert(0, heading(&capitalized(self.lesson().title()), theme));
        }
        Text::from(lines).render(below, buffer);
    }
}
