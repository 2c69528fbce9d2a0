use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{Bars, Context, Route, Screen};
use crate::{
    play::Kind,
    settings::Action,
    tui::{
        theme::Role,
        widgets::{Button, Hit, Hits, Mark, Step, Tabs, Tone, centered, fill, heading, wrap},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Rules(Kind),
    Keys,
    Marks,
}

const PAGES: [Page; 4] =
    [Page::Rules(Kind::FreeCell), Page::Rules(Kind::Delight), Page::Keys, Page::Marks];

const MOUSE: &str = "Click a card and then its target, or drag it there. A double click or a right \
                     click makes the obvious move. Menus and the bar of keys can be clicked too.";

/// The rules and keys, a page at a time.
pub struct HelpScreen {
    page: Page,
    scrolled: u16,
    /// How far the page could be scrolled when it was last drawn.
    overflow: u16,
}

impl HelpScreen {
    pub fn new(game: Kind) -> Self {
        Self { page: Page::Rules(game), scrolled: 0, overflow: 0 }
    }

    const fn turn_to(&mut self, page: Page) {
        (self.page, self.scrolled) = (page, 0);
    }
}

impl Page {
    fn name(self) -> String {
        match self {
            Self::Rules(kind) => kind.to_string(),
            Self::Keys => "Keys".to_owned(),
            Self::Marks => "Marks".to_owned(),
        }
    }

    fn lines(self, width: u16, context: &Context) -> Vec<Line<'static>> {
        match self {
            Self::Rules(kind) => {
                let rules = match kind {
                    Kind::FreeCell => include_str!("../../../assets/help/freecell.txt"),
                    Kind::Delight => include_str!("../../../assets/help/delight.txt"),
                };
                [prose(rules, width, context), key_table(Some(kind), width, context)].concat()
            }
            Self::Keys => {
                let mouse = prose(&format!("# Mouse\n{MOUSE}"), width, context);
                let title = vec![heading("In both games", &context.theme)];
                [title, key_table(None, width, context), vec![Line::default()], mouse].concat()
            }
            Self::Marks => {
                let marks = Mark::ALL.map(|mark| entry(mark.sign(), mark.meaning(), context));
                let cursor = entry("► ◄", "the cursor", context);
                [&[heading("On the cards", &context.theme), cursor], &marks[..]].concat()
            }
        }
    }
}

/// Sets a help file: a paragraph to a line, and `# ` before a heading.
fn prose(source: &str, width: u16, context: &Context) -> Vec<Line<'static>> {
    let (theme, mut lines) = (&context.theme, Vec::new());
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
    Line::from(vec![
        Span::styled(
            format!("{keys:>width$}  ", width = KEYS_WIDTH - 2),
            context.theme.ink(Role::Accent).bold(),
        ),
        Span::raw(meaning.to_owned()),
    ])
}

/// The keys of one game, or those of both, in two columns where they fit.
fn key_table(game: Option<Kind>, width: u16, context: &Context) -> Vec<Line<'static>> {
    let actions = Action::ALL.iter().filter(|action| action.game() == game);
    let entries: Vec<_> = actions
        .map(|&action| {
            let keys: Vec<_> =
                context.settings.keymap.keys(action).iter().map(ToString::to_string).collect();
            entry(&keys.join(" "), action.purpose(), context)
        })
        .collect();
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
            Action::Left => self.turn_to(Step::Back.among(&PAGES, self.page)),
            Action::Right => self.turn_to(Step::Forward.among(&PAGES, self.page)),
            Action::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Action::Down => self.scrolled = self.scrolled.saturating_add(1),
            Action::Cancel | Action::Select | Action::Help => context.go(Route::Back),
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, _: &mut Context) {
        if let Hit::Tab(index) = hit {
            self.turn_to(PAGES[index]);
        }
    }

    fn bars(&self, _: &Context) -> Bars {
        let more = if self.scrolled < self.overflow { "↓ There is more below." } else { "" };
        let mut buttons =
            vec![Button::Does(Action::Cancel, "back"), Button::Does(Action::Right, "next page")];
        buttons.extend((self.overflow > 0).then_some(Button::Does(Action::Down, "scroll")));
        Bars::new("Help", Tone::Plain.says(more), buttons)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
        let panel = centered(Size::new(84, 25), area);
        fill(buffer, panel, context.theme.surface(Role::Panel));
        let inside = panel.inner(Margin::new(2, u16::from(panel.height > 22)));
        let chosen = PAGES.iter().position(|&page| page == self.page).unwrap_or_default();
        Tabs { names: &PAGES.map(Page::name), chosen, theme: &context.theme }
            .render(inside, buffer, hits);

        let page = Rect { y: inside.y + 2, height: inside.height.saturating_sub(2), ..inside };
        let mut lines = self.page.lines(page.width, context);
        lines.pop_if(|line| line.spans.is_empty());
        self.overflow = (lines.len() as u16).saturating_sub(page.height);
        self.scrolled = self.scrolled.min(self.overflow);
        Paragraph::new(lines).scroll((self.scrolled, 0)).render(page, buffer);
    }
}
