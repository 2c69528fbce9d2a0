//! A terminal that decodes each picture protocol, written from its description.

use std::collections::HashMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use ratatui::layout::{Position, Rect, Size};

use crate::tui::capabilities::Rgb;

pub const CELL: Size = Size::new(10, 20);
const PLACEHOLDER: char = '\u{10eeee}';

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn of_png(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }
}

/// A kitty command's keys, with the cursor's place in pixels under `@` and `#`.
type Keys = HashMap<char, usize>;

pub struct FakeTerminal {
    pub text: vt100::Parser,
    size: Size,
    pub images: HashMap<usize, Image>,
    pub placements: HashMap<(usize, usize), Keys>,
    /// The columns and rows of each picture that placeholders may show.
    virtual_sizes: HashMap<usize, (usize, usize)>,
    /// The id and the text so far of a picture that is coming in chunks.
    arriving: Option<(usize, String)>,
    sixels: Vec<Option<Rgb>>,
}

impl FakeTerminal {
    pub fn new(size: Size) -> Self {
        Self {
            text: vt100::Parser::new(size.height, size.width, 0),
            size,
            images: HashMap::new(),
            placements: HashMap::new(),
            virtual_sizes: HashMap::new(),
            arriving: None,
            sixels: vec![
                None;
                usize::from(size.width * CELL.width)
                    * usize::from(size.height * CELL.height)
            ],
        }
    }

    pub fn width(&self) -> usize {
        (self.size.width * CELL.width).into()
    }

    pub fn take(&mut self, output: &str) {
        for piece in passed_through(output).split("\x1b\\") {
            match (piece.split_once("\x1b_G"), piece.split_once("\x1bP")) {
                (Some((text, command)), _) => self.write(text).obey_kitty(command),
                (_, Some((text, picture))) => self.write(text).draw_sixels(picture),
                _ => drop(self.write(piece)),
            }
        }
    }

    /// Text replaces any sixels in its cells, and clearing the screen frees every picture but
    /// those of placeholders.
    fn write(&mut self, text: &str) -> &mut Self {
        if text.contains("\x1b[2J") {
            let Self { mut images, virtual_sizes, .. } =
                std::mem::replace(self, Self::new(self.size));
            images.retain(|id, _| virtual_sizes.contains_key(id));
            (self.images, self.virtual_sizes) = (images, virtual_sizes);
        }
        self.text.process(text.as_bytes());
        if text.len() > "\x1b[999;999H".len() {
            let mut alone = vt100::Parser::new(self.size.height, self.size.width, 0);
            alone.process(text.as_bytes());
            for Position { x: column, y: row } in Rect::from(self.size).positions() {
                if alone.screen().cell(row, column).unwrap().has_contents() {
                    for pixel in self.pixels_of(column, row) {
                        self.sixels[pixel] = None;
                    }
                }
            }
        }
        self
    }

    pub fn pixels_of(&self, column: u16, row: u16) -> impl Iterator<Item = usize> + use<> {
        let width = self.width();
        let x = usize::from(column * CELL.width);
        let rows = (row * CELL.height..(row + 1) * CELL.height).map(usize::from);
        rows.flat_map(move |y| y * width + x..y * width + x + usize::from(CELL.width))
    }

    fn cursor(&self) -> (usize, usize) {
        let (row, column) = self.text.screen().cursor_position();
        ((column * CELL.width).into(), (row * CELL.height).into())
    }

    fn obey_kitty(&mut self, command: &str) {
        let (control, payload) = command.split_once(';').unwrap_or((command, ""));
        let pairs = control.split(',').map(|pair| (pair.chars().next().unwrap(), &pair[2..]));
        let words: HashMap<_, _> = pairs.collect();
        let mut keys: Keys =
            words.iter().filter_map(|(&key, word)| Some((key, word.parse().ok()?))).collect();
        assert!(payload.len() <= 4096, "too long: {control}");
        assert_eq!(keys[&'q'], 2, "it would be answered: {control}");
        match (words.get(&'a').copied(), words.get(&'d').copied()) {
            (Some("t" | "T") | None, _) => {
                if words.get(&'a') == Some(&"T") {
                    assert_eq!(keys[&'U'], 1, "it would show at the cursor: {control}");
                    self.virtual_sizes.insert(keys[&'i'], (keys[&'c'], keys[&'r']));
                }
                let (id, text) =
                    self.arriving.take().unwrap_or_else(|| (keys[&'i'], String::new()));
                match (keys[&'m'], text + payload) {
                    (1, text) => self.arriving = Some((id, text)),
                    (_, text) => {
                        drop(self.images.insert(id, Image::of_png(&STANDARD.decode(text).unwrap())))
                    }
                }
            }
            (Some("p"), _) => {
                assert!(self.images.contains_key(&keys[&'i']) && keys[&'C'] == 1, "{control}");
                keys.extend([('@', self.cursor().0), ('#', self.cursor().1)]);
                self.placements.insert((keys[&'i'], keys[&'p']), keys);
            }
            (Some("d"), Some("i")) => {
                drop(self.placements.remove(&(keys[&'i'], keys[&'p'])).unwrap())
            }
            (Some("d"), Some("I")) => {
                self.images.remove(&keys[&'i']);
                self.placements.retain(|&(id, _), _| id != keys[&'i']);
            }
            _ => panic!("{control} is not understood"),
        }
    }

    fn draw_sixels(&mut self, picture: &str) {
        let (left, mut top) = self.cursor();
        let width = self.width();
        let mut bytes = picture.strip_prefix("0;1q").unwrap().bytes().peekable();
        let mut colors = HashMap::new();
        let mut color = [0; 3];
        let mut x = left;
        let mut repeat = 1;
        while let Some(byte) = bytes.next() {
            let digits: Vec<_> =
                std::iter::from_fn(|| bytes.next_if(|it| b"0123456789;".contains(it))).collect();
            let numbers: Vec<usize> =
                str::from_utf8(&digits).unwrap().split(';').flat_map(str::parse).collect();
            match (byte, &numbers[..]) {
                (b'"', &[1, 1, across, down]) => {
                    assert!(across <= 1000 && down <= 1000);
                    let last_row = usize::from((self.size.height - 1) * CELL.height);
                    assert!(top + down <= last_row, "Windows Terminal would scroll");
                }
                (b'#', &[register @ ..256, 2, red, green, blue]) => {
                    let color = [red, green, blue].map(|percent| (percent * 255 / 100) as u8);
                    colors.insert(register, color);
                }
                (b'#', [register]) => color = colors[register],
                (b'!', &[count]) => repeat = count,
                (b'$', []) => x = left,
                (b'-', []) => (x, top) = (left, top + 6),
                (b'?'..=b'~', []) => {
                    for bit in (0..6).filter(|bit| (byte - b'?') >> bit & 1 == 1) {
                        self.sixels[(top + bit) * width + x..][..repeat].fill(Some(color));
                    }
                    x += std::mem::replace(&mut repeat, 1);
                }
                _ => panic!("{} {numbers:?} is not understood", char::from(byte)),
            }
        }
    }

    /// Each cell's background.
    pub fn backgrounds(&self) -> Vec<Rgb> {
        let mut pixels = vec![[0; 3]; self.sixels.len()];
        for Position { x: column, y: row } in Rect::from(self.size).positions() {
            let cell = self.text.screen().cell(row, column).unwrap();
            let paper = if cell.inverse() { cell.fgcolor() } else { cell.bgcolor() };
            if let vt100::Color::Rgb(red, green, blue) = paper {
                for pixel in self.pixels_of(column, row) {
                    pixels[pixel] = [red, green, blue];
                }
            }
        }
        pixels
    }

    /// These pixels, with the pictures laid over them.
    pub fn over(&self, mut pixels: Vec<Rgb>) -> Vec<Rgb> {
        for (pixel, sixel) in pixels.iter_mut().zip(&self.sixels) {
            *pixel = sixel.unwrap_or(*pixel);
        }
        for at in Rect::from(self.size).positions() {
            self.show_placeholder(at, &mut pixels);
        }
        let mut placements: Vec<_> = self.placements.values().collect();
        placements.sort_by_key(|keys| (keys[&'z'], keys[&'@'], keys[&'#']));
        for keys in placements {
            let image = &self.images[&keys[&'i']];
            let key = |key| keys.get(&key).copied();
            let left = keys[&'@'] + key('X').unwrap_or(0);
            let top = keys[&'#'] + key('Y').unwrap_or(0);
            for y in 0..key('h').unwrap_or(image.pixels.len() / image.width) {
                for x in 0..key('w').unwrap_or(image.width) {
                    let from =
                        (y + key('y').unwrap_or(0)) * image.width + x + key('x').unwrap_or(0);
                    blend(&mut pixels[(top + y) * self.width() + left + x], image.pixels[from]);
                }
            }
        }
        pixels
    }

    /// One whose picture the terminal lacks is a blank.
    fn show_placeholder(&self, at: Position, pixels: &mut [Rgb]) {
        let cell = self.text.screen().cell(at.y, at.x).unwrap();
        let Some(marks) = cell.contents().strip_prefix(PLACEHOLDER) else { return };
        let vt100::Color::Rgb(red, green, blue) = cell.fgcolor() else { panic!("{at} has no id") };
        let id = u32::from_be_bytes([0, red, green, blue]) as usize;
        let Some(image) = self.images.get(&id) else { return };
        let (across, down) = (usize::from(CELL.width), usize::from(CELL.height));
        let (columns, rows) = self.virtual_sizes[&id];
        assert_eq!(
            (image.width, image.pixels.len() / image.width),
            (columns * across, rows * down)
        );
        let numbers: Vec<_> = marks.chars().map(number_of).collect();
        let [row, column] = numbers[..] else { panic!("{at} has the marks {numbers:?}") };
        for (index, pixel) in self.pixels_of(at.x, at.y).enumerate() {
            let (x, y) = (column * across + index % across, row * down + index / across);
            blend(&mut pixels[pixel], image.pixels[y * image.width + x]);
        }
    }

    /// What shows, but for the letters.
    pub fn pixels(&self) -> Vec<Rgb> {
        self.over(self.backgrounds())
    }
}

fn blend(pixel: &mut Rgb, over: [u8; 4]) {
    let [color @ .., alpha] = over.map(u32::from);
    for (part, own) in pixel.iter_mut().zip(color) {
        *part = ((own * alpha + u32::from(*part) * (255 - alpha)) / 255) as u8;
    }
}

/// The row or column that a placeholder's mark stands for.
fn number_of(mark: char) -> usize {
    let runs = [
        0x305..=0x305,
        0x30d..=0x30e,
        0x310..=0x310,
        0x312..=0x312,
        0x33d..=0x33f,
        0x346..=0x346,
        0x34a..=0x34c,
        0x350..=0x352,
        0x357..=0x357,
        0x35b..=0x35b,
        0x363..=0x36f,
        0x483..=0x487,
    ];
    runs.into_iter().flatten().position(|code| code == u32::from(mark)).unwrap()
}

/// What tmux makes of output, as far as pictures go.
fn passed_through(output: &str) -> String {
    let mut pieces = output.split("\x1bPtmux;");
    let before = pieces.next().unwrap().to_owned();
    pieces.fold(before, |passed, piece| {
        let piece = piece.replace("\x1b\x1b", "\0");
        let (wrapped, after) = piece.split_once("\x1b\\").unwrap();
        assert!(wrapped.rsplit_once(",m=").is_none_or(|(_, last)| last.starts_with('0')), "cut up");
        passed + &wrapped.replace('\0', "\x1b") + after
    })
}
