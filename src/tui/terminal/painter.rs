//! A ratatui backend that sends fewer bytes than crossterm's, and suits more terminals.
//!
//! That one resends both colours whenever one changes, writes the 16 named colours in a form that
//! 16-colour terminals lack, and clears bold and reverse under `NO_COLOR`. This one sends a frame's
//! changes one style at a time, as moving the cursor is cheaper than a colour.

use std::{convert::Infallible, hash::BuildHasher, ops::Range};

use crossterm::{cursor, style::ResetColor, terminal};
use ratatui::{
    Terminal,
    backend::{Backend, ClearType, WindowSize},
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Size},
    style::{Color, Modifier},
};
use rustc_hash::FxBuildHasher;

use super::pen::Pen;
use crate::tui::ansi::ansi;

pub fn cleared_terminal(size: Size) -> Terminal<Painter> {
    let Ok(mut terminal) = Terminal::new(Painter::new(size));
    let Ok(()) = terminal.clear();
    terminal
}

/// The bytes that change what the terminal shows into this text.
pub fn paint(terminal: &mut Terminal<Painter>, mut text: Buffer) -> String {
    unstyle_spaces(&mut text);
    let Ok(_) = terminal.draw(|frame| *frame.buffer_mut() = text);
    std::mem::take(&mut terminal.backend_mut().output)
}

/// It gathers its output for [`paint`], and writes nothing itself.
pub struct Painter {
    size: Size,
    pen: Pen,
    /// Where it last left the cursor. A picture may have moved that since.
    cursor: Position,
    is_cursor_hidden: bool,
    output: String,
}

impl Painter {
    fn new(size: Size) -> Self {
        Self {
            size,
            pen: Pen::default(),
            cursor: Position::ORIGIN,
            is_cursor_hidden: false,
            output: String::new(),
        }
    }
}

impl Backend for Painter {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, changes: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut known_cursor = None;
        for stroke in by_pen(strokes(changes)) {
            let mut pen = stroke.pen;
            if stroke.is_spaces() && pen.leaves_spaces_blank() {
                pen.fg = self.pen.fg;
                pen.modifier = self.pen.modifier & Modifier::BOLD;
            }
            self.output += &travel(known_cursor, Position::new(stroke.columns.start, stroke.row));
            self.output += &self.pen.change_to(pen);
            self.output += &stroke.text;
            self.cursor = Position::new(stroke.columns.end, stroke.row);
            known_cursor = Some(self.cursor);
        }
        Ok(())
    }

    /// ratatui asks for this with every frame, and one that changes nothing should send nothing.
    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if !self.is_cursor_hidden {
            self.is_cursor_hidden = true;
            self.output += &ansi(cursor::Hide);
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        self.is_cursor_hidden = false;
        self.output += &ansi(cursor::Show);
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.cursor = position.into();
        self.output += &travel(None, self.cursor);
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<(), Infallible> {
        // What is cleared takes the pen's background.
        self.pen = Pen::default();
        self.output += &ansi(ResetColor);
        self.output += &ansi(terminal::Clear(match region {
            ClearType::All => terminal::ClearType::All,
            ClearType::AfterCursor => terminal::ClearType::FromCursorDown,
            ClearType::BeforeCursor => terminal::ClearType::FromCursorUp,
            ClearType::CurrentLine => terminal::ClearType::CurrentLine,
            ClearType::UntilNewLine => terminal::ClearType::UntilNewLine,
        }));
        Ok(())
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Drops the styles that a space does not show, so that a change in them is not sent.
fn unstyle_spaces(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if cell.symbol() == " " && Pen::of(cell).leaves_spaces_blank() {
            cell.fg = Color::Reset;
            cell.modifier = Modifier::empty();
        }
    }
}

/// Changed cells that are next to each other and take one pen.
struct Stroke {
    pen: Pen,
    row: u16,
    columns: Range<u16>,
    text: String,
}

impl Stroke {
    fn is_spaces(&self) -> bool {
        self.text.bytes().all(|byte| byte == b' ')
    }

    /// Adds the cell at its end if one pen can draw them all, and says whether it did.
    fn extend(&mut self, cell: &Cell) -> bool {
        let pen = Pen::of(cell);
        let share_spaces = pen.has_the_spaces_of(self.pen);
        if share_spaces && self.is_spaces() {
            self.pen = pen;
        }
        let fits = pen == self.pen || (share_spaces && cell.symbol() == " ");
        if fits {
            self.columns.end += cell.cell_width();
            self.text += cell.symbol();
        }
        fits
    }
}

fn strokes<'a>(changes: impl Iterator<Item = (u16, u16, &'a Cell)>) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    for (x, row, cell) in changes {
        if let Some(last) = strokes.last_mut()
            && (last.columns.end, last.row) == (x, row)
            && last.extend(cell)
        {
            continue;
        }
        let columns = x..x + cell.cell_width();
        strokes.push(Stroke { pen: Pen::of(cell), row, columns, text: cell.symbol().to_owned() });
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

/// The shortest way to move the cursor.
fn travel(from: Option<Position>, to: Position) -> String {
    match from {
        Some(from) if from == to => String::new(),
        Some(from) if from.y == to.y && from.x + 1 == to.x => "\x1b[C".to_owned(),
        Some(from) if from.y == to.y && from.x < to.x => ansi(cursor::MoveRight(to.x - from.x)),
        Some(from) if from.y == to.y => ansi(cursor::MoveToColumn(to.x)),
        Some(from) if from.y + 1 == to.y => format!("\n{}", ansi(cursor::MoveToColumn(to.x))),
        _ => ansi(cursor::MoveTo(to.x, to.y)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::{layout::Rect, style::Stylize, text::Line};

    use super::{super::pen::MODIFIERS, *};

    #[test]
    fn only_changes_that_show_are_sent() {
        let terminal = &mut cleared_terminal(Size::new(4, 1));
        let text = |last: &'static str, space: Color| {
            let line = "a".red().bold() + "b".reversed() + last.red().bold() + " ".fg(space);
            Buffer::with_lines([line])
        };
        let first = paint(terminal, text("c", Color::Red));
        assert!(first.starts_with("\x1b[0m\x1b[2J") && first.contains("a\x1b[Cc"), "{first:?}");
        assert_eq!(paint(terminal, text("c", Color::Blue)), "");
        paint(terminal, text("d", Color::Blue));
        assert_eq!(paint(terminal, text("e", Color::Blue)), "\x1b[1;3He");
    }

    #[test]
    fn wide_characters_keep_the_columns_after_them_in_place() {
        let terminal = &mut cleared_terminal(Size::new(5, 1));
        let mut shown = vt100::Parser::new(1, 5, 0);
        for text in ["a日bc", "日本c", "abcde"] {
            let buffer = Buffer::with_lines([Line::from(text.on_blue())]);
            shown.process(paint(terminal, buffer).as_bytes());
            assert_eq!(shown.screen().contents(), text);
        }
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
            let painter = &mut cleared_terminal(Size::new(8, 4));
            let mut terminal = vt100::Parser::new(4, 8, 0);
            for cells in frames {
                let mut frame = Buffer::empty(area);
                for (cell, (symbol, fg, bg, modifier)) in frame.content.iter_mut().zip(cells) {
                    cell.set_symbol([" ", " ", "♥"][symbol]).set_fg(COLORS[fg].0).set_bg(COLORS[bg].0);
                    cell.modifier = MODIFIERS.get(modifier).map_or(Modifier::empty(), |it| it.0);
                }
                terminal.process(paint(painter, frame.clone()).as_bytes());
                for (at, (_, fg, bg, modifier)) in area.positions().zip(cells) {
                    let shown = terminal.screen().cell(at.y, at.x).unwrap();
                    prop_assert_eq!(shown.contents().trim(), frame[at].symbol().trim());
                    prop_assert_eq!((shown.bgcolor(), shown.underline(), shown.inverse()), (COLORS[bg].1, modifier == 1, modifier == 2));
                    let is_blank = frame[at].symbol() == " " && Pen::of(&frame[at]).leaves_spaces_blank();
                    prop_assert!(is_blank || (shown.fgcolor(), shown.bold()) == (COLORS[fg].1, modifier == 0));
                }
            }
        }
    }
}
