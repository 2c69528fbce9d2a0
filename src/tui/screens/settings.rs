use ratatui::{
    layout::{Constraint, Layout, Margin, Size},
    text::{Line, Text},
    widgets::Widget,
};
use strum::VariantArray;

use super::{Bars, Context, Route, Screen};
use crate::{
    settings::{Action, BackName, Change, FeltName, Graphics, OneClick, Switch, ThemeName},
    tui::{
        capabilities::Host,
        theme::{CardStyle, Role},
        widgets::{
            Button, Choice, Choices, Hit, Scene, Step, Tone, centered, draw_preview, stacked, wrap,
        },
    },
};

/// A row for each setting. Changes show at once on a few cards.
#[derive(Default)]
pub struct SettingsScreen {
    chosen: usize,
}

#[derive(Clone, Copy)]
enum Setting {
    Theme,
    Back,
    Felt,
    Graphics,
    OneClick,
    Switch(Switch),
}

fn settings() -> Vec<Setting> {
    let mut settings = vec![Setting::Theme, Setting::Back, Setting::Felt, Setting::Graphics];
    for &switch in Switch::VARIANTS {
        settings.push(Setting::Switch(switch));
        if switch == Switch::Mouse {
            settings.push(Setting::OneClick);
        }
    }
    settings
}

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
        Switch::Clock => ("Clock", "Show the time as you play. Hidden, it is still counted."),
        Switch::Score => ("Score", "Show the score and the bank. Hidden, they are still counted."),
        Switch::Verdict => {
            ("Live verdict", "Show in every game whether it can still be won. It counts as help.")
        }
        Switch::Confirm => {
            ("Ask first", "Ask once before leaving a game in progress or first taking help.")
        }
    }
}

const fn theme_purpose(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Felt => "Ivory cards on felt.",
        ThemeName::Terminal => "Your terminal's own colours, on a light or dark background.",
        ThemeName::HighContrast => "White cards on black, with the strongest inks.",
        ThemeName::FourColor => "A colour for each suit: red and orange against black and blue.",
    }
}

const fn one_click_purpose(moves: OneClick) -> &'static str {
    match moves {
        OneClick::Auto => "A click moves a card in the games where people expect it, and discards.",
        OneClick::Off => "A click only picks a card up.",
        OneClick::Discards => "A click discards a card that can go, and picks up any other.",
        OneClick::On => "A click makes the obvious move. Drag a card to choose where.",
    }
}

const fn graphics_purpose(graphics: Graphics) -> &'static str {
    match graphics {
        Graphics::Auto => "Pictures in the terminals that are known to draw them properly.",
        Graphics::Off => "Cards are always drawn in characters.",
        Graphics::Kitty | Graphics::Sixel => {
            "Always pictures. If no cards show here, this terminal lacks them."
        }
    }
}

/// How cards are being drawn, and why.
fn graphics_in_use(Context { capabilities, settings, .. }: &Context) -> String {
    let why = match (settings.graphics, capabilities.host, &capabilities.name) {
        (Graphics::Kitty | Graphics::Sixel, ..) => "you chose that".to_owned(),
        (_, Host::Tmux, _) => "tmux passes them on".to_owned(),
        (.., Some(name)) => format!("{name} draws them properly"),
        (.., None) => "this terminal offers it".to_owned(),
    };
    match capabilities.protocol(settings) {
        Ok(protocol) => format!("Cards are pictures, by {protocol}: {why}."),
        Err(why) => format!("Cards are characters: {why}"),
    }
}

/// The most room that the cards beside the list take.
const PREVIEW: Size = Size::new(52, 28);

fn list_size() -> Size {
    Size::new(42, settings().len() as u16 + 2)
}

/// The lines below the list, if there is room for them.
fn footnote(context: &Context) -> Option<Vec<Line<'static>>> {
    let body = context.body();
    let theme = &context.theme;
    let lines = wrap(&graphics_in_use(context), body.width - 2, theme.ink(Role::Label), theme);
    (usize::from(list_size().height) + lines.len() <= body.height.into()).then_some(lines)
}

impl SettingsScreen {
    fn adjust(&self, step: Step, context: &mut Context) {
        context.change(match settings()[self.chosen] {
            Setting::Theme => {
                Change::Theme(step.among(ThemeName::VARIANTS, context.settings.theme))
            }
            Setting::Back => Change::Back(step.among(BackName::VARIANTS, context.settings.back)),
            Setting::Felt => Change::Felt(step.among(FeltName::VARIANTS, context.settings.felt)),
            Setting::Graphics => {
                Change::Graphics(step.among(&Graphics::ALL, context.settings.graphics))
            }
            Setting::OneClick => {
                Change::OneClick(step.among(OneClick::VARIANTS, context.settings.one_click))
            }
            Setting::Switch(switch) => Change::Switch(switch, !context.settings.is_on(switch)),
        });
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Up => self.chosen = Step::Back.around(self.chosen, settings().len()),
            Action::Down => self.chosen = Step::Forward.around(self.chosen, settings().len()),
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
        let purpose = match settings()[self.chosen] {
            Setting::Theme => theme_purpose(context.settings.theme),
            Setting::Back => "The design on the back of the cards.",
            Setting::Felt if context.theme.cards == CardStyle::Outline => {
                "Cards in outline lie on your terminal's own background, and have no felt."
            }
            Setting::Felt => "The colour of the table. With auto, it is the theme's own.",
            Setting::Graphics if footnote(context).is_none() => &graphics_in_use(context),
            Setting::Graphics => graphics_purpose(context.settings.graphics),
            Setting::OneClick => one_click_purpose(context.settings.one_click),
            Setting::Switch(Switch::Mouse) if !context.settings.mouse => {
                &context.with_keys("The mouse is off. Press {select} to turn it on again.")
            }
            Setting::Switch(switch) => label_and_purpose(switch).1,
        };
        let buttons = vec![
            Button::Does(Action::Cancel, "back"),
            Button::Tells("{up} {down}", "choose"),
            Button::Tells("{left} {right}", "change"),
        ];
        Bars::new("Settings", Tone::Plain.says(purpose), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let body = context.body();
        let theme = &context.theme;
        let row = |setting| {
            let (label, value) = match setting {
                Setting::Theme => ("Theme", context.settings.theme.to_string()),
                Setting::Back => ("Card back", context.settings.back.to_string()),
                Setting::Felt => ("Felt", context.settings.felt.to_string()),
                Setting::Graphics => ("Pictures", context.settings.graphics.to_string()),
                Setting::OneClick => ("One-click moves", context.settings.one_click.to_string()),
                Setting::Switch(it) if context.settings.is_on(it) => {
                    (label_and_purpose(it).0, "on".into())
                }
                Setting::Switch(it) => (label_and_purpose(it).0, "off".into()),
            };
            Choice { label: label.to_owned(), value, is_adjustable: true, ..Choice::default() }
        };
        let rows: Vec<_> = settings().into_iter().map(row).collect();
        let chosen = self.chosen;
        let list =
            Choices { title: None, choices: &rows, chosen, has_focus: true, hit: Hit::Item, theme };

        let footnote = footnote(context).unwrap_or_default();
        // A steady height keeps the list under the pointer when the footnote changes.
        let below =
            (footnote.len() as u16).max(2).min(body.height.saturating_sub(list_size().height));
        let [middle, bottom] = stacked([(body.height - below).min(PREVIEW.height), below], body);
        let both = centered(Size::new(list_size().width + PREVIEW.width, middle.height), middle);
        let both = both.inner(Margin::new(1, 0));
        let [left, right] =
            Layout::horizontal([Constraint::Length(list_size().width), Constraint::Fill(1)])
                .areas(both);
        list.draw(centered(list_size(), left), scene);
        draw_preview(right.inner(Margin::new(1, 0)), scene, theme);
        Text::from(footnote).centered().render(bottom, &mut scene.buffer);
    }
}
