use ratatui::{
    layout::{Rect, Size},
    widgets::StatefulWidget,
};

use super::{Bars, Context, Route, Screen};
use crate::{
    settings::{Action, Change, Switch, ThemeName},
    tui::widgets::{
        Button, Frame, Hit, List, Row, Showcase, Spread, Step, Tone, centered, stacked,
    },
};

/// The theme, then a row for each switch. Changes show at once on a few cards.
#[derive(Default)]
pub struct SettingsScreen {
    chosen: usize,
}

const ROWS: usize = 1 + Switch::ALL.len();

const fn label_and_purpose(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Autoplay => ("Autoplay", "Cards that nothing else needs go home by themselves."),
        Switch::Animation => {
            ("Animation", "Cards travel across the table, and a win is celebrated.")
        }
        Switch::Mouse => ("Mouse", "Turn it off to select text in the terminal as usual."),
        Switch::SuitLetters => ("Suit letters", "S, H, D and C in place of the suit symbols."),
        Switch::MarkNext => {
            ("Mark next home", "A small sign on the next card of each suit to go home.")
        }
        Switch::Verdict => {
            ("Live verdict", "Always show whether the game can still be won. It counts as help.")
        }
        Switch::Confirm => {
            ("Ask first", "Ask once before leaving a game in progress or first taking help.")
        }
    }
}

const fn theme_purpose(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Felt => "Ivory cards on green felt.",
        ThemeName::Terminal => "Your terminal's own colours, on a light or dark background.",
        ThemeName::HighContrast => "White cards on black, with the strongest inks.",
        ThemeName::FourColor => "A colour for each suit: red and orange against black and blue.",
    }
}

impl SettingsScreen {
    fn switch(&self) -> Option<Switch> {
        self.chosen.checked_sub(1).map(|index| Switch::ALL[index])
    }

    fn adjust(&self, step: Step, context: &mut Context) {
        context.change(match self.switch() {
            Some(switch) => Change::Switch(switch, !context.settings.is_on(switch)),
            None => Change::Theme(step.among(&ThemeName::ALL, context.settings.theme)),
        });
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Up => self.chosen = Step::Back.around(self.chosen, ROWS),
            Action::Down => self.chosen = Step::Forward.around(self.chosen, ROWS),
            Action::Left => self.adjust(Step::Back, context),
            Action::Right | Action::Select => self.adjust(Step::Forward, context),
            Action::Cancel | Action::Settings => context.go(Route::Back),
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        let (row, step) = match hit {
            Hit::Item(row) => (row, Step::Forward),
            Hit::Adjust(row, step) => (row, step),
            _ => return,
        };
        self.chosen = row;
        self.adjust(step, context);
    }

    fn bars(&self, context: &Context) -> Bars {
        let purpose = self
            .switch()
            .map_or(theme_purpose(context.settings.theme), |it| label_and_purpose(it).1);
        let buttons = vec![
            Button::Does(Action::Cancel, "back"),
            Button::Tells("{up} {down}", "choose"),
            Button::Tells("{left} {right}", "change"),
        ];
        Bars::new("Settings", Tone::Plain.says(purpose), buttons)
    }

    fn draw(&self, Frame { buffer, hits }: &mut Frame, context: &Context) {
        let area = context.body();
        let (settings, theme) = (&context.settings, &context.theme);
        let row = |label, value: &str| Row {
            label,
            value: value.to_owned(),
            is_adjustable: true,
            ..Row::default()
        };
        let switches = Switch::ALL
            .map(|it| row(label_and_purpose(it).0, if settings.is_on(it) { "on" } else { "off" }));
        let rows = [&[row("Theme", settings.theme.word())], &switches[..]].concat();
        let list = List { rows: &rows, chosen: self.chosen, theme };

        let list_size = Size::new(46, list.height() + 2);
        let room = Size::new(area.width, area.height.saturating_sub(list_size.height + 3));
        let cards = Showcase::largest(room, Spread::Royal, theme);
        let above = cards.as_ref().map_or(0, |cards| cards.size().height + 1);
        let [top, bottom] = stacked([above, list_size.height], area);
        if let Some(cards) = cards {
            cards.draw(Rect { height: cards.size().height, ..top }, buffer);
        }
        list.render(centered(list_size, bottom), buffer, hits);
    }
}
