//! Turns frames into escape sequences.
//!
//! ratatui's crossterm backend resends both colours whenever one changes, writes the 16 named
//! colours in a form that 16-colour terminals lack, and clears bold and reverse under `NO_COLOR`.
//! This sends only what changed, one style at a time: moving the cursor is cheaper than a colour.

use std::{hash::BuildHasher, ops::Range};

use ratatui::{
    buffer::{Buffer, Cell, CellDiffOption, CellWidth},
    layout::{Position, Rect},
    style::{Color, Modifier},
};

use rustc_hash::FxBuildHasher;

/// Each with the codes that turn it on and off.
const MODIFIERS: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        if is_blank(cell) {
            Self { bg: cell.bg, ..Self::default() }
        } else {
            Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
        }
    }

    /// A blank shows only its background, so most pens of that background will do for it.
    fn can_draw(self, cell: &Cell) -> bool {
        self == Self::of(cell)
            || (is_blank(cell) && self.bg == cell.bg && is_invisible_on_a_blank(self.modifier))
    }

    fn change_to(&mut self, new: Self) -> String {
        let old = std::mem::replace(self, new);
        let flipped =
            MODIFIERS.into_iter().filter(|&(it, ..)| (old.modifier ^ new.modifier).contains(it));
        let mut codes: Vec<_> = flipped
            .map(|(it, on, off)| if new.modifier.contains(it) { on } else { off }.to_string())
            .collect();
        // The Linux console brightens a colour by turning bold on, and leaves it on.
        let has_bold = (old.modifier | new.modifier).contains(Modifier::BOLD);
        if old.fg != new.fg && is_bright(old.fg) && !has_bold {
            codes.push("22".to_owned());
        }
        let lost_brightness =
            is_bright(new.fg) && (old.modifier - new.modifier).contains(Modifier::BOLD);
        codes.extend((old.fg != new.fg || lost_brightness).then(|| color_code(new.fg, 30)));
        codes.extend((old.bg != new.bg).then(|| color_code(new.bg, 40)));
        if codes.is_empty() { String::new() } else { format!("\x1b[{}m", codes.join(";")) }
    }
}

/// Changed cells that are next to each other and take one pen.
struct Stroke {
    pen: Pen,
    row: u16,
    columns: Range<u16>,
    text: String,
}

/// What the terminal is showing, and the pen it is set to.
#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    pen: Pen,
}

impl Painter {
    pub const fn area(&self) -> Rect {
        self.shown.area
    }

    /// The text that changes the last frame into this one.
    pub fn paint(&mut self, frame: Buffer) -> String {
        let mut output = String::new();
        if self.shown.area != frame.area {
            *self = Self { shown: Buffer::empty(frame.area), pen: Pen::default() };
            output += "\x1b[0m\x1b[2J";
        }
        let mut cursor = None;
        for Stroke { pen, row, columns, text } in by_pen(strokes(&self.shown, &frame)) {
            output += &travel(cursor, Position::new(columns.start, row));
            cursor = Some(Position::new(columns.end, row));
            let is_bare = text.trim_start().is_empty() && is_invisible_on_a_blank(pen.modifier);
            let kept = Pen { fg: self.pen.fg, modifier: self.pen.modifier & Modifier::BOLD, ..pen };
            let pen = if is_bare { kept } else { pen };
            output += &self.pen.change_to(pen);
            output += &text;
        }
        self.shown = frame;
        output
    }
}

/// The shortest way to move the cursor.
fn travel(from: Option<Position>, to: Position) -> String {
    match from {
        Some(from) if from == to => String::new(),
        Some(from) if from.y == to.y && from.x + 1 == to.x => "\x1b[C".to_owned(),
        Some(from) if from.y == to.y && from.x < to.x => format!("\x1b[{}C", to.x - from.x),
        Some(from) if from.y == to.y => format!("\x1b[{}G", to.x + 1),
        Some(from) if from.y + 1 == to.y => format!("\n\x1b[{}G", to.x + 1),
        _ => format!("\x1b[{};{}H", to.y + 1, to.x + 1),
    }
}

fn strokes(old: &Buffer, new: &Buffer) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    // A cell that is skipped shows a sixel picture, which text has to wipe once it is gone.
    let is_skipped = |cell: &Cell| cell.diff_option == CellDiffOption::Skip;
    let is_stale = |old: &Cell, new: &Cell| {
        !is_skipped(new)
            && (is_skipped(old) || old.symbol() != new.symbol() || Pen::of(old) != Pen::of(new))
    };
    let cells = old.content.iter().zip(&new.content).enumerate();
    for (index, (_, cell)) in cells.filter(|(_, (old, new))| is_stale(old, new)) {
        let (x, row) = new.pos_of(index);
        // The second half of a wide character.
        if strokes.last().is_some_and(|last| last.row == row && last.columns.contains(&x)) {
            continue;
        }
        let pen = Pen::of(cell);
        let end = x + cell.cell_width();
        let ends_here = |last: &&mut Stroke| (last.row, last.columns.end) == (row, x);
        if let Some(last) = strokes.last_mut().filter(ends_here) {
            if last.text.trim_start().is_empty() && pen.can_draw(&new[(x - 1, row)]) {
                last.pen = pen;
            }
            if last.pen.can_draw(cell) {
                last.columns.end = end;
                last.text += cell.symbol();
                continue;
            }
        }
        strokes.push(Stroke { pen, row, columns: x..end, text: cell.symbol().to_owned() });
    }
    strokes
}

/// Groups strokes by background and then by ink, each group in reading order.
fn by_pen(mut strokes: Vec<Stroke>) -> Vec<Stroke> {
    // Any order of the colours will do.
    let rank = |color: Color| FxBuildHasher.hash_one(color);
    strokes
        .sort_by_cached_key(|Stroke { pen, .. }| (rank(pen.bg), rank(pen.fg), pen.modifier.bits()));
    strokes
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

fn is_invisible_on_a_blank(modifier: Modifier) -> bool {
    (modifier - Modifier::BOLD).is_empty()
}

fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && is_invisible_on_a_blank(cell.modifier)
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
    use proptest::prelude::*;
    use ratatui::{style::Stylize, text::Line};

    use super::*;

    #[test]
    fn only_changes_are_sent() {
        let frame = |last: &'static str| {
            let spans = vec!["a".red().bold(), "b".reversed(), last.red().bold()];
            Buffer::with_lines([Line::from(spans)])
        };
        let mut painter = Painter::default();
        let first = painter.paint(frame("c"));
        assert!(first.starts_with("\x1b[0m\x1b[2J") && first.contains("a\x1b[Cc"), "{first:?}");
        assert_eq!(painter.paint(frame("c")), "");
        painter.paint(frame("d"));
        assert_eq!(painter.paint(frame("e")), "\x1b[1;3He");
    }

    #[test]
    fn a_bright_colour_neither_leaves_bold_on_nor_goes_off_with_it() {
        let pen = |fg, modifier| Pen { fg, bg: Color::Reset, modifier };
        let plain = Modifier::empty();
        assert_eq!(pen(Color::White, plain).change_to(pen(Color::Black, plain)), "\x1b[22;30m");
        let mut bold = pen(Color::White, Modifier::BOLD);
        assert_eq!(bold.change_to(pen(Color::White, plain)), "\x1b[22;97m");
    }

    const COLORS: [(Color, vt100::Color); 4] = [
        (Color::Reset, vt100::Color::Default),
        (Color::LightRed, vt100::Color::Idx(9)),
        (Color::Indexed(22), vt100::Color::Idx(22)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn a_terminal_ends_up_showing_each_frame(
            frames in prop::array::uniform4(prop::array::uniform32((0..3_usize, 0..4_usize, 0..4_usize, 0..6_usize))),
        ) {
            let area = Rect::new(0, 0, 8, 4);
            let mut painter = Painter::default();
            let mut terminal = vt100::Parser::new(4, 8, 0);
            for cells in frames {
                let mut frame = Buffer::empty(area);
                for (cell, (symbol, fg, bg, modifier)) in frame.content.iter_mut().zip(cells) {
                    cell.set_symbol([" ", " ", "♥"][symbol]).set_fg(COLORS[fg].0).set_bg(COLORS[bg].0);
                    cell.modifier = MODIFIERS.get(modifier).map_or(Modifier::empty(), |it| it.0);
                }
                terminal.process(painter.paint(frame.clone()).as_bytes());
                for (at, (_, fg, bg, modifier)) in area.positions().zip(cells) {
                    let shown = terminal.screen().cell(at.y, at.x).unwrap();
                    prop_assert_eq!(shown.contents().trim(), frame[at].symbol().trim());
                    prop_assert_eq!((shown.bgcolor(), shown.underline(), shown.inverse()), (COLORS[bg].1, modifier == 1, modifier == 2));
                    prop_assert!(is_blank(&frame[at]) || (shown.fgcolor(), shown.bold()) == (COLORS[fg].1, modifier == 0));
                }
            }
        }
    }
}
