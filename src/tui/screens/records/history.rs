use ratatui::{
    layout::Rect,
    text::Line,
    widgets::{ListItem, StatefulWidget, Widget},
};
use strum::VariantArray;

use super::{OWN, areas};
use crate::{
    active::Request,
    play::{GameResult, Kind, TableId, wording::count},
    progress::{Filter, Ledger, Today},
    settings::{Action, Controls, Key},
    tui::{
        screens::{Bars, Context, Screen},
        theme::{Role, Theme},
        widgets::{Button, Hit, Scene, Spinner, Step, Tone, draw_list, put},
    },
};

/// Every game, to go back to.
pub struct History {
    kind: Kind,
    today: Today,
    all: Vec<GameResult>,
    filter: Filter,
    /// The places in `all` of the games that pass the filter.
    shown: Vec<usize>,
    /// The chosen row, and the first that is in view.
    chosen: usize,
    first: usize,
}

fn rows(context: &Context) -> Rect {
    let page = areas(context).page;
    Rect { y: page.y + 2, height: page.height - 2, ..page }
}

impl History {
    pub fn new(ledger: &Ledger, context: &Context) -> Self {
        let all = ledger.history();
        Self {
            kind: ledger.kind,
            today: context.today(),
            shown: (0..all.len()).collect(),
            all,
            filter: Filter::All,
            chosen: 0,
            first: 0,
        }
    }

    fn result(&self) -> Option<GameResult> {
        Some(self.all[*self.shown.get(self.chosen)?])
    }

    fn item(&self, result: &GameResult, theme: &Theme) -> ListItem<'static> {
        let role = match result.score {
            score if score.is_won_unaided() => Role::Good,
            score if score.is_won() => Role::Text,
            _ => Role::Quiet,
        };
        ListItem::new(result.row(&self.today)).style(theme.ink(role))
    }

    fn step_filter(&mut self, step: Step) {
        self.filter = step.among(Filter::VARIANTS, self.filter);
        self.shown = (0..self.all.len())
            .filter(|&place| self.filter.shows(&self.all[place].score))
            .collect();
        self.chosen = 0;
    }
}

impl Screen for History {
    fn controls(&self) -> Controls {
        Controls { actions: vec![Action::Find], ..Controls::NONE }
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        let page = usize::from(rows(context).height);
        self.chosen = match key {
            _ if context.settings.keymap.is_bound(key, &self.controls()) => return false,
            Key::PageUp => self.chosen.saturating_sub(page),
            Key::PageDown => self.chosen + page,
            Key::Home => 0,
            Key::End => self.shown.len(),
            _ => return false,
        };
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.result()) {
            (Action::Up, _) => self.chosen = self.chosen.saturating_sub(1),
            (Action::Down, _) => self.chosen += 1,
            (Action::Find, _) => self.step_filter(Step::Forward),
            (Action::Select, Some(it)) => {
                context.play(self.kind, Request::Reopen(it.name), TableId::Standard);
            }
            (Action::Restart, Some(it)) => {
                context.ask_for(self.kind, Request::Retry(it.name), TableId::Standard);
            }
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        match hit {
            Hit::Adjust(_, step) => self.step_filter(step),
            Hit::Item(row) if row == self.chosen => self.act(Action::Select, context),
            Hit::Item(row) => self.chosen = row,
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.chosen = self.chosen.min(self.shown.len().saturating_sub(1));
        let earliest = (self.chosen + 1).saturating_sub(rows(context).height.into());
        self.first = self.first.max(earliest).min(self.chosen);
    }

    fn bars(&self, _: &Context) -> Bars {
        let result = self.result();
        let buttons = vec![
            Button::Does(Action::Find, "filter"),
            Button::when(result.is_some(), Action::Select, "reopen"),
            Button::when(result.is_some(), Action::Restart, "play again"),
        ];
        let details = result.map(|it| it.details()).unwrap_or_default();
        Bars::new("History", Tone::Plain.says(details), buttons)
    }

    fn draw(&self, Scene { buffer, hits, .. }: &mut Scene, context: &Context) {
        let page = areas(context).page;
        let rows = rows(context);
        let theme = &context.theme;
        let filter = Spinner { value: &self.filter.to_string(), index: OWN, theme };
        filter.render(Rect { width: 16, height: 1, ..page }, buffer, hits);
        put(buffer, page.x + 19, page.y, &count(self.shown.len(), "game"), theme.ink(Role::Quiet));
        if self.all.is_empty() {
            Line::styled("No games yet. Each one will be listed here.", theme.ink(Role::Quiet))
                .render(rows, buffer);
        }
        // There may be very many games, so the list is given only those in view.
        let in_view = self.shown.iter().skip(self.first).take(rows.height.into());
        let items = in_view.map(|&place| self.item(&self.all[place], theme)).collect();
        let chosen = self.chosen.saturating_sub(self.first);
        for (row, area) in draw_list(items, chosen, theme.chosen(), rows, buffer) {
            hits.add(area, Hit::Item(self.first + row));
        }
    }
}
