//! Keeps the README's pictures true to the game: they are its own output, decoded. To make them again:
//!
//! `UPDATE_EXPECT=1 cargo test readme_pictures`

use std::fs;

use tiny_skia::{FillRule, IntSize, Paint, PathBuilder, Pixmap, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::{
    fake_terminal::{CELL, FakeTerminal, Image},
    pictures::Viewer,
    player::Player,
};
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE, PYRAMID},
    tui::capabilities::Rgb,
};

#[test]
fn readme_pictures_are_up_to_date() {
    let config = "graphics = 'kitty'\nautoplay = true";
    let mut freecell = Viewer::new(Player::at(config, FREECELL, 1), 132, 42);
    freecell.press("1a1b313263634c6da68a875782b25");
    let mut delight = Viewer::new(Player::at(config, DELIGHT, 4), 132, 36);
    delight.press("d44d2211112333d443333d22d");
    let mut cells = Viewer::new(Player::at("autoplay = true", FREECELL, 1), 160, 50);
    cells.press("1a1b313263634c6da68a875782b25");
    let mut puzzle = Viewer::new(Player::at_puzzle(config, FREECELL, 200), 132, 30);
    puzzle.press("4a");
    let mut klondike = Viewer::new(Player::at(config, KLONDIKE, 1231), 132, 42);
    klondike.press("2h76411351df3dtt");
    let mut pyramid = Viewer::new(Player::at(config, PYRAMID, 253), 132, 38);
    pyramid.press("172613dss4f");
    let viewers = [
        ("pyramid", pyramid),
        ("freecell", freecell),
        ("delight", delight),
        ("klondike", klondike),
        ("cells", cells),
        ("puzzle", puzzle),
    ];
    for (name, Viewer { terminal, .. }) in viewers {
        let path = format!("{}/assets/{name}.png", env!("CARGO_MANIFEST_DIR"));
        let pixels = terminal.over(lettered(&terminal));
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            let width = terminal.width() as u32;
            let height = (pixels.len() / terminal.width()) as u32;
            let mut file = png::Encoder::new(fs::File::create(&path).unwrap(), width, height);
            file.set_color(png::ColorType::Rgba);
            file.write_header().unwrap().write_image_data(&opaque(&pixels)).unwrap();
        }
        let kept = Image::of_png(&fs::read(&path).unwrap()).pixels;
        // Processors round a little differently.
        let is_alike = |(kept, made): (&[u8; 4], &Rgb)| {
            kept.iter().zip(made).all(|(a, b)| a.abs_diff(*b) < 40)
        };
        let is_same = kept.len() == pixels.len() && kept.iter().zip(&pixels).all(is_alike);
        assert!(is_same, "{path} is out of date");
    }
}

fn opaque(pixels: &[Rgb]) -> Vec<u8> {
    pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
}

/// The cells, with their letters in a usual terminal font.
fn lettered(terminal: &FakeTerminal) -> Vec<Rgb> {
    let screen = terminal.text.screen();
    let backgrounds = terminal.backgrounds();
    let size =
        IntSize::from_wh(terminal.width() as u32, (backgrounds.len() / terminal.width()) as u32)
            .unwrap();
    let mut canvas = Pixmap::from_vec(opaque(&backgrounds), size).unwrap();
    let fonts = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]
        .map(|it| Face::parse(it, 0).unwrap());
    let (rows, columns) = screen.size();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
        let cell = screen.cell(row, column).unwrap();
        let font = &fonts[usize::from(cell.bold())];
        let mut pen = Pen(PathBuilder::new());
        let Some(symbol) = cell.contents().chars().next() else { continue };
        font.glyph_index(symbol).and_then(|glyph| font.outline_glyph(glyph, &mut pen));
        let ink = if cell.inverse() { cell.bgcolor() } else { cell.fgcolor() };
        if let (Some(path), vt100::Color::Rgb(red, green, blue)) = (pen.0.finish(), ink) {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            let (x, y) = (f32::from(column * CELL.width), f32::from(row * CELL.height));
            let place = into_cell(symbol, font).post_translate(x, y);
            canvas.fill_path(&path, &paint, FillRule::Winding, place, None);
        }
    }
    canvas.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect()
}

/// From a font's units to a cell's pixels. Lines and blocks fill the cell, as terminals make them.
fn into_cell(symbol: char, font: &Face) -> Transform {
    if !('─'..='▟').contains(&symbol) {
        let scale = 16.6 / f32::from(font.units_per_em());
        return Transform::from_translate(0.0, 15.0).pre_scale(scale, -scale);
    }
    let block = font.glyph_bounding_box(font.glyph_index('█').unwrap()).unwrap();
    let across = f32::from(CELL.width) / f32::from(block.width());
    let down = f32::from(CELL.height) / f32::from(block.height());
    Transform::from_scale(across, -down).pre_translate((-block.x_min).into(), (-block.y_max).into())
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
