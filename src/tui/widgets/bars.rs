//! The rows at the top and bottom of every screen.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span, Text},
    widgets::{StatefulWidget, Widget},
};

use super::{Hit, Hits, Scene, wrap};
use crate::{
    settings::{Action, Controls, Keymap},
    tui::theme::{Role, Theme},
};

/// The screen's name on the left, and figures on the right.
pub struct TitleBar<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    /// Each a name and a value. Where room is short, the first ones go.
    pub stats: &'a [(&'static str, String)],
    pub theme: &'a Theme,
}

impl Widget for TitleBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let area = area.inner(Margin::new(1, 0));
        let left = Line::from(vec![
            Span::styled(self.title, theme.ink(Role::Accent).bold()),
            Span::raw(format!("  {}", self.subtitle)),
        ]);
        let mut right = Line::default().right_aligned();
        for (name, value) in self.stats.iter().rev() {
            let stat =
                [Span::styled(format!("   {name}"), theme.ink(Role::Quiet)), Span::raw(value)];
            let width: usize = stat.iter().map(Span::width).sum();
            if left.width() + right.width() + width > area.width.into() {
                break;
            }
            right.spans.splice(..0, stat);
        }
        left.render(area, buffer);
        right.render(area, buffer);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Question,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Message {
        Message { text: text.into(), tone: self }
    }

    pub const fn role(self) -> Role {
        match self {
            Self::Plain => Role::Text,
            Self::Question => Role::Accent,
            Self::Good => Role::Good,
            Self::Bad => Role::Bad,
        }
    }
}

impl Message {
    fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        wrap(&self.text, width.saturating_sub(2), theme.ink(self.tone.role()), theme)
    }

    /// The rows that it takes, in a window of this width.
    pub fn height(&self, width: u16, theme: &Theme) -> u16 {
        self.lines(width, theme).len().clamp(1, 6) as u16
    }
}

/// A message on the last row of its area. A long one takes the rows above as well.
pub struct MessageLine<'a> {
    pub message: &'a Message,
    pub theme: &'a Theme,
}

impl MessageLine<'_> {
    /// Gives the part of the area that is left above it.
    pub fn draw(self, whole: Rect, scene: &mut Scene) -> Rect {
        let lines = self.message.lines(whole.width, self.theme);
        let height = whole.height.min(self.message.height(whole.width, self.theme));
        let area = Rect { y: whole.bottom() - height, height, ..whole };
        scene.cover(area, self.theme.surface(Role::Panel));
        Text::from(lines).render(area.inner(Margin::new(1, 0)), &mut scene.buffer);
        Rect { height: whole.height - height, ..whole }
    }
}

/// An entry of the key bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Does(Action, &'static str),
    /// One that has nothing to do just now. A click says why.
    Rests(Action, &'static str),
    /// Keys that are not one action, such as those of the piles. It cannot be clicked.
    Tells(&'static str, &'static str),
}

impl Button {
    pub const fn when(is_useful: bool, action: Action, label: &'static str) -> Self {
        if is_useful { Self::Does(action, label) } else { Self::Rests(action, label) }
    }

    fn line(self, keymap: &Keymap, controls: &Controls, theme: &Theme) -> Line<'static> {
        let (keys, label) = match self {
            Self::Does(action, label) | Self::Rests(action, label) => {
                (keymap.name_in(action, controls).unwrap_or_default(), label)
            }
            Self::Tells(keys, label) => (keymap.fill_in(keys), label),
        };
        let arrows = [("Up Down", "↑↓"), ("Left Right", "←→")];
        let arrows = arrows.iter().find(|(names, _)| *names == keys && theme.charset.has('↑'));
        let (key_style, label_style) = match self {
            Self::Rests(..) => (theme.ink(Role::Faint), theme.ink(Role::Faint)),
            _ => (theme.ink(Role::Accent).bold(), theme.ink(Role::Quiet)),
        };
        // Its key has given way to one of the player's own, so it is only for clicking.
        if keys.is_empty() {
            return Line::styled(format!("[{}]", label.trim_end()), label_style);
        }
        Line::from(vec![
            Span::styled(arrows.map_or(keys, |(_, symbols)| (*symbols).to_owned()), key_style),
            Span::styled(format!(" {label}"), label_style),
        ])
    }
}

/// The keys that apply now on the left, and those that always do on the right. Each side drops
/// its innermost buttons when room is short.
pub struct KeyBar<'a> {
    pub left: &'a [Button],
    pub right: &'a [Button],
    pub keymap: &'a Keymap,
    /// Those of the screen, where a key may have given way to another of them.
    pub controls: &'a Controls,
    pub theme: &'a Theme,
}

impl KeyBar<'_> {
    const GAP: u16 = 2;

    pub fn width(&self, buttons: &[Button]) -> u16 {
        let lines = buttons.iter().map(|it| it.line(self.keymap, self.controls, self.theme));
        let widths = lines.map(|line| line.width() as u16 + Self::GAP);
        widths.sum::<u16>().saturating_sub(Self::GAP)
    }

    fn draw(&self, buttons: &[Button], mut room: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        for &button in buttons {
            let line = button.line(self.keymap, self.controls, self.theme);
            let area = Rect { width: line.width() as u16, ..room };
            if area.width > room.width {
                break;
            }
            line.render(area, buffer);
            if let Button::Does(action, _) | Button::Rests(action, _) = button {
                hits.add(area, Hit::Action(action));
            }
            room.x += area.width + Self::GAP;
            room.width = room.width.saturating_sub(area.width + Self::GAP);
        }
    }
}

impl StatefulWidget for KeyBar<'_> {
    type State = Hits;

    fn render(self, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let mut right = self.right;
        while right.len() > 2 && self.width(right) > area.width * 2 / 5 {
            right = &right[1..];
        }
        let width = self.width(right).min(area.width);
        self.draw(right, Rect { x: area.right() - width, width, ..area }, buffer, hits);
        let taken = if width > 0 { width + Self::GAP } else { 0 };
        let rest = Rect { width: area.width.saturating_sub(taken), ..area };
        self.draw(self.left, rest, buffer, hits);
    }
}
