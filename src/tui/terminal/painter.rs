//! Turns frames into escape sequences.
//!
//! ratatui's crossterm backend resends both colours whenever one changes, writes the 16 named
//! colours in a form that 16-colour terminals lack, and clears bold and reverse under `NO_COLOR`.
//! This sends only what changed, in the plainest form there is.

use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    style::{Color, Modifier},
};

const MODIFIERS: [(Modifier, &str); 3] =
    [(Modifier::BOLD, "1"), (Modifier::UNDERLINED, "4"), (Modifier::REVERSED, "7")];

/// What the terminal is showing, and the style it is set to.
#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Painter {
    /// The text that changes the last frame into this one.
    pub fn paint(&mut self, mut frame: Buffer) -> String {
        let mut output = String::new();
        if self.shown.area != frame.area {
            *self = Self { shown: Buffer::empty(frame.area), ..Self::default() };
            output += "\x1b[0m\x1b[2J";
        }
        for cell in frame.content.iter_mut().filter(|cell| is_blank(cell)) {
            (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        }
        let mut cursor = None;
        for (x, y, cell) in std::mem::take(&mut self.shown).diff(&frame) {
            match cursor {
                Some(at) if at == (x, y) => {}
                Some((column, row)) if row == y && column < x => {
                    output += &format!("\x1b[{}C", x - column)
                }
                _ => output += &format!("\x1b[{};{}H", y + 1, x + 1),
            }
            self.restyle(cell, &mut output);
            output += cell.symbol();
            cursor = Some((x + cell.cell_width(), y));
        }
        self.shown = frame;
        output
    }

    fn restyle(&mut self, cell: &Cell, output: &mut String) {
        let mut codes = Vec::new();
        // Bold does not show on a blank, so it can stay on for the next character.
        let modifier = if is_blank(cell) { self.modifier & Modifier::BOLD } else { cell.modifier };
        if !modifier.contains(self.modifier) {
            codes.push("0".to_owned());
            (self.fg, self.bg, self.modifier) = Default::default();
        }
        let added = MODIFIERS.iter().filter(|(it, _)| (modifier - self.modifier).contains(*it));
        codes.extend(added.map(|(_, code)| (*code).to_owned()));
        self.modifier = modifier;
        if cell.fg != self.fg && !is_blank(cell) {
            codes.push(color_code(cell.fg, 30));
            self.fg = cell.fg;
        }
        if cell.bg != self.bg {
            codes.push(color_code(cell.bg, 40));
            self.bg = cell.bg;
        }
        if !codes.is_empty() {
            *output += &format!("\x1b[{}m", codes.join(";"));
        }
    }
}

/// Whether the cell shows nothing but its background.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && (cell.modifier - Modifier::BOLD).is_empty()
}

/// `base` is 30 for a foreground and 40 for a background.
fn color_code(color: Color, base: u8) -> String {
    let offset = match color {
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index) => return format!("{};5;{index}", base + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    (base + offset).to_string()
}

#[cfg(test)]
mod tests {
    use ratatui::{style::Stylize, text::Line};

    use super::*;

    #[test]
    fn only_changes_are_sent() {
        let frame = |last: &'static str| {
            Buffer::with_lines([Line::from(vec![
                "a".red().bold(),
                "  ".into(),
                last.on_white().reversed(),
            ])])
        };
        let mut painter = Painter::default();
        assert_eq!(
            painter.paint(frame("b")),
            "\x1b[0m\x1b[2J\x1b[1;1H\x1b[1;31ma\x1b[2C\x1b[0;7;107mb"
        );
        assert_eq!(painter.paint(frame("b")), "");
        assert_eq!(painter.paint(frame("c")), "\x1b[1;4Hc");
    }
}
