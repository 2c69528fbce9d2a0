//! What surrounds every screen: the title bar, the message line and the key bar.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    text::Text,
    widgets::{StatefulWidget, Widget},
};

use crate::{
    settings::Action,
    tui::{
        screens::{Context, Screen},
        theme::Role,
        widgets::{Button, KeyBar, Message, MessageLine, Scene, TitleBar, centered, fill, wrap},
    },
};

const SMALLEST: Size = Context::SMALLEST;

/// `waiting` says what the app is waiting for, in place of any other message.
pub fn draw(screen: &dyn Screen, waiting: Option<&Message>, scene: &mut Scene, context: &Context) {
    let area = scene.buffer.area;
    let theme = &context.theme;
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        return draw_too_small(&mut scene.buffer, context);
    }
    screen.draw(scene, context);

    let mut bars = screen.bars(context);
    if !context.is_saving {
        bars.stats.push(("", "NOT SAVING".to_owned()));
    }
    let title = &bars.title;
    let subtitle = &bars.subtitle;
    let stats = &bars.stats;
    scene.cover(Rect { height: 1, ..area }, theme.surface(Role::Bar));
    TitleBar { title, subtitle, stats, theme }
        .render(Rect { height: 1, ..area }, &mut scene.buffer);
    let message = waiting.or(context.message.as_ref()).unwrap_or(&bars.message);
    let mut room = Rect { height: area.height - 1, ..area };
    if let Some(instruction) = bars.instruction.as_ref().filter(|&it| it != message) {
        room = MessageLine { message: instruction, theme }.draw(room, scene);
    }
    MessageLine { message, theme }.draw(room, scene);

    let last_row = Rect { y: area.height - 1, height: 1, ..area };
    scene.cover(last_row, theme.surface(Role::Bar));
    let last = [Button::Does(Action::Help, "help"), Button::Does(Action::Quit, "quit")];
    let right = &if screen.keeps_keys() { Vec::new() } else { [bars.standing, &last].concat() };
    let (keymap, controls) = (&context.settings.keymap, &screen.controls());
    let key_bar = KeyBar { left: &bars.buttons, right, keymap, controls, theme };
    key_bar.render(last_row.inner(Margin::new(1, 0)), &mut scene.buffer, &mut scene.hits);
}

fn draw_too_small(buffer: &mut Buffer, context: &Context) {
    let area = buffer.area;
    let style = context.theme.surface(Role::Panel);
    fill(buffer, area, style);
    let Size { width, height } = SMALLEST;
    let text = format!("Needs {width}×{height}. This window is {}×{}.", area.width, area.height);
    let lines = wrap(&text, area.width, style, &context.theme);
    let middle = centered(Size::new(area.width, lines.len() as u16), area);
    Text::from(lines).centered().render(middle, buffer);
}
