use ratatui::{
    layout::Size,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use strum::VariantArray;

use super::{Bars, Context, Route, Screen};
use crate::{
    play::{Kind, TableId, wording::joined},
    settings::{Action, Controls, Key, Scope},
    tui::{
        theme::Role,
        widgets::{
            Button, Hit, Mark, Scene, Step, TabbedPanel, Tone, draw_tabs, fill, heading, wrap,
        },
    },
};

#[derive(Clone, Copy)]
enum Page {
    /// With the keys of one table.
    Rules(Kind, TableId),
    Keys,
    Words,
    Marks,
}

const MOUSE: &str = "Drag a card, or click it and then its target. A double or right click makes the \
                     obvious move, as one click does in some games. Keys can be clicked too.";

/// The rules and keys, a page at a time.
pub struct HelpScreen {
    pages: Vec<Page>,
    open: usize,
    scrolled: u16,
}

impl HelpScreen {
    pub fn new(kind: Kind, table: TableId, context: &Context) -> Self {
        let rules = |of_this_game| {
            let table = if of_this_game { table } else { TableId::Standard };
            let games = context.games.iter().filter(move |&&it| (it == kind) == of_this_game);
            games.map(move |&game| Page::Rules(game, table))
        };
        let pages = rules(true).chain([Page::Keys, Page::Words, Page::Marks]).chain(rules(false));
        Self { pages: pages.collect(), open: 0, scrolled: 0 }
    }

    const fn turn_to(&mut self, page: usize) {
        self.open = page;
        self.scrolled = 0;
    }

    fn lines(&self, context: &Context) -> Vec<Line<'static>> {
        let mut lines = self.pages[self.open].lines(areas(context).page.width, context);
        lines.pop_if(|line| line.spans.is_empty());
        lines
    }

    /// How far the page can be scrolled.
    fn overflow(&self, context: &Context) -> u16 {
        (self.lines(context).len() as u16).saturating_sub(areas(context).page.height)
    }
}

fn areas(context: &Context) -> TabbedPanel {
    TabbedPanel::new(Size::new(84, 25), context.body())
}

impl Page {
    fn name(self) -> String {
        match self {
            Self::Rules(game, _) => game.usual_name().to_owned(),
            Self::Keys => "Keys".to_owned(),
            Self::Words => "Words".to_owned(),
            Self::Marks => "Marks and mouse".to_owned(),
        }
    }

    fn lines(self, width: u16, context: &Context) -> Vec<Line<'static>> {
        match self {
            Self::Rules(game, table) => {
                let controls = Controls::on(game.options_of(table));
                let keymap = &context.settings.keymap;
                let piles =
                    controls.pile_actions().flat_map(|pile| keymap.name_in(pile, &controls));
                let rules = game.rules.replace("{piles}", &joined(piles, " "));
                let keys = key_list(controls.actions.iter(), &controls, width, context);
                [prose(&rules, width, context), keys].concat()
            }
            Self::Keys => {
                let everywhere = Action::ALL.iter().filter(|it| it.scope() == Scope::Everywhere);
                let title = vec![heading("In every game", &context.theme)];
                [title, key_list(everywhere, &Controls::NONE, width, context)].concat()
            }
            Self::Words => {
                let words = include_str!("../../../assets/help/words.txt").lines();
                let room = usize::from(width).saturating_sub(KEYS_WIDTH);
                let mut lines = Vec::new();
                for (mut label, meaning) in words.filter_map(|line| line.split_once(": ")) {
                    for line in textwrap::wrap(meaning, room) {
                        lines.push(entry(std::mem::take(&mut label), &line, context));
                    }
                }
                lines
            }
            Self::Marks => {
                let mut lines = vec![heading("On the cards", &context.theme)];
                lines.push(entry("► ◄", "the cursor", context));
                lines.extend(
                    Mark::VARIANTS.iter().map(|it| entry(it.symbol(), it.meaning(), context)),
                );
                lines.push(Line::default());
                lines.extend(prose(&format!("# Mouse\n{MOUSE}"), width, context));
                lines
            }
        }
    }
}

/// Sets a help file: a paragraph to a line, and `# ` before a heading.
fn prose(source: &str, width: u16, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let mut lines = Vec::new();
    for paragraph in source.lines() {
        match paragraph.strip_prefix("# ") {
            Some(title) => lines.extend(wrap(title, width, theme.ink(Role::Accent).bold(), theme)),
            None => {
                lines.extend(wrap(paragraph, width, theme.ink(Role::Text), theme));
                lines.push(Line::default());
            }
        }
    }
    lines
}

const KEYS_WIDTH: usize = 13;

fn entry(keys: &str, meaning: &str, context: &Context) -> Line<'static> {
    let keys = format!("{keys:>width$}  ", width = KEYS_WIDTH - 2);
    Line::from(vec![
        Span::styled(keys, context.theme.ink(Role::Accent).bold()),
        Span::raw(meaning.to_owned()),
    ])
}

/// The keys of some actions, in two columns where they fit.
fn key_list<'a>(
    actions: impl Iterator<Item = &'a Action>,
    controls: &Controls,
    width: u16,
    context: &Context,
) -> Vec<Line<'static>> {
    let keymap = &context.settings.keymap;
    let keys = |action| {
        let means_it = |&&key: &&Key| keymap.action(key, controls) == Some(action);
        joined(keymap.keys(action).iter().filter(means_it), " ")
    };
    let entries: Vec<_> = actions.map(|&it| entry(&keys(it), it.purpose(), context)).collect();
    let column = usize::from(width) / 2;
    if entries.iter().any(|entry| entry.width() > column) {
        return entries;
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let mut lines = left.to_vec();
    for (line, beside) in lines.iter_mut().zip(right) {
        line.push_span(" ".repeat(column - line.width()));
        line.spans.extend(beside.spans.clone());
    }
    lines
}

impl Screen for HelpScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Left => self.turn_to(Step::Back.around(self.open, self.pages.len())),
            Action::Right | Action::NextPage => {
                self.turn_to(Step::Forward.around(self.open, self.pages.len()))
            }
            Action::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Action::Down => self.scrolled = self.scrolled.saturating_add(1),
            Action::Cancel | Action::Select | Action::Help => context.go(Route::Back),
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, _: &mut Context) {
        if let Hit::Tab(index) = hit {
            self.turn_to(index);
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.scrolled = self.scrolled.min(self.overflow(context));
    }

    fn bars(&self, context: &Context) -> Bars {
        let overflow = self.overflow(context);
        let more = if self.scrolled < overflow { "↓ There is more below." } else { "" };
        let mut buttons =
            vec![Button::Does(Action::Cancel, "back"), Button::Does(Action::Right, "next page")];
        if overflow > 0 {
            buttons.push(Button::Does(Action::Down, "scroll"));
        }
        Bars::new("Help", Tone::Plain.says(more), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let TabbedPanel { panel, tabs, page } = areas(context);
        fill(&mut scene.buffer, panel, context.theme.surface(Role::Panel));
        let names: Vec<_> = self.pages.iter().map(|page| page.name()).collect();
        draw_tabs(&names, self.open, tabs, scene, &context.theme);
        Paragraph::new(self.lines(context))
            .scroll((self.scrolled, 0))
            .render(page, &mut scene.buffer);
    }
}
