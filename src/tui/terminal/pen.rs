//! The colours and modifiers that the terminal is set to, and the fewest codes that change them.

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

/// Each with the codes that turn it on and off.
pub const MODIFIERS: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];

/// What is added to a colour's number in its code.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
}

impl Pen {
    pub const fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    /// Whether a space shows nothing of it but its background.
    pub fn leaves_spaces_blank(self) -> bool {
        (self.modifier - Modifier::BOLD).is_empty()
    }

    /// Whether a space looks the same in both.
    pub fn has_the_spaces_of(self, other: Self) -> bool {
        self.bg == other.bg && self.leaves_spaces_blank() && other.leaves_spaces_blank()
    }

    /// Becomes another pen, and gives the sequence that tells the terminal so.
    pub fn change_to(&mut self, new: Self) -> String {
        let old = std::mem::replace(self, new);
        let mut codes = Vec::new();
        for (modifier, on, off) in MODIFIERS {
            match (old.modifier.contains(modifier), new.modifier.contains(modifier)) {
                (false, true) => codes.push(on.to_string()),
                (true, false) => codes.push(off.to_string()),
                _ => {}
            }
        }
        // The Linux console brightens a colour by turning bold on, and leaves it on.
        let has_bold = (old.modifier | new.modifier).contains(Modifier::BOLD);
        if old.fg != new.fg && is_bright(old.fg) && !has_bold {
            codes.push("22".to_owned());
        }
        let lost_brightness =
            is_bright(new.fg) && (old.modifier - new.modifier).contains(Modifier::BOLD);
        if old.fg != new.fg || lost_brightness {
            codes.push(color_code(new.fg, FOREGROUND));
        }
        if old.bg != new.bg {
            codes.push(color_code(new.bg, BACKGROUND));
        }
        if codes.is_empty() { String::new() } else { format!("\x1b[{}m", codes.join(";")) }
    }
}

const fn is_bright(color: Color) -> bool {
    use Color::*;
    matches!(
        color,
        DarkGray
            | LightRed
            | LightGreen
            | LightYellow
            | LightBlue
            | LightMagenta
            | LightCyan
            | White
    )
}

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
    use super::*;

    #[test]
    fn a_bright_colour_neither_leaves_bold_on_nor_goes_off_with_it() {
        let pen = |fg, modifier| Pen { fg, bg: Color::Reset, modifier };
        let plain = Modifier::empty();
        assert_eq!(pen(Color::White, plain).change_to(pen(Color::Black, plain)), "\x1b[22;30m");
        let mut bold = pen(Color::White, Modifier::BOLD);
        assert_eq!(bold.change_to(pen(Color::White, plain)), "\x1b[22;97m");
    }
}
