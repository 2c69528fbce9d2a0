//! Keeps the README's pictures true to the game. To make them again:
//!
//! `UPDATE_EXPECT=1 cargo test readme_pictures`

use std::fmt::Write;

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::player::Player;
use crate::games::FREECELL;
use crate::testing;

/// A cell's size in pixels.
const WIDTH: usize = 8;
const HEIGHT: usize = 16;

#[test]
fn readme_pictures_are_up_to_date() {
    let mut freecell = Player::at("autoplay = true", testing::start(FREECELL, 1));
    freecell.resize(120, 35).press("1a1b313263634c6da68a875782b25");
    let mut delight = Player::delight(4);
    delight.press("d44d2211112333d443333d22d");
    for (name, player) in [("freecell", freecell), ("delight", delight)] {
        let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![path].assert_eq(&svg(&player.screen));
    }
}

fn svg(screen: &Buffer) -> String {
    let columns = usize::from(screen.area.width);
    let (width, height) = (columns * WIDTH, usize::from(screen.area.height) * HEIGHT);
    let (mut shapes, mut letters) = (String::new(), String::new());
    for (row, cells) in screen.content.chunks(columns).enumerate() {
        let (mut x, y) = (0, row * HEIGHT);
        for run in cells.chunk_by(|one, other| one == other) {
            draw_run(run, x, y, &mut shapes, &mut letters);
            x += run.len() * WIDTH;
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}'>\n\
         <g shape-rendering='crispEdges'>\n{shapes}</g>\n\
         <g font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='13.3'>\n{letters}</g>\n\
         </svg>\n"
    )
}

/// Draws cells that are all alike. Blocks become rectangles, as fonts would leave gaps in them.
fn draw_run(run: &[Cell], x: usize, y: usize, shapes: &mut String, letters: &mut String) {
    let (cell, width) = (&run[0], run.len() * WIDTH);
    let mut band = |top, width, height, color: Color| {
        writeln!(shapes, "<path d='M{x} {}h{width}v{height}H{x}' fill='{color}'/>", y + top)
            .unwrap();
    };
    band(0, width, HEIGHT, cell.bg);
    if cell.modifier.contains(Modifier::UNDERLINED) {
        band(HEIGHT - 1, width, 1, cell.fg);
    }
    match cell.symbol() {
        " " => {}
        "█" => band(0, width, HEIGHT, cell.fg),
        "▀" => band(0, width, HEIGHT / 2, cell.fg),
        "▄" => band(HEIGHT / 2, width, HEIGHT / 2, cell.fg),
        "▔" => band(0, width, HEIGHT / 8, cell.fg),
        "▎" => band(0, WIDTH / 4, HEIGHT, cell.fg),
        sign => {
            let bold =
                if cell.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
            let sign = sign.replace('&', "&amp;").replace('<', "&lt;");
            for x in (x..x + width).step_by(WIDTH) {
                writeln!(
                    letters,
                    "<text x='{x}' y='{}' fill='{}'{bold}>{sign}</text>",
                    y + 12,
                    cell.fg
                )
                .unwrap();
            }
        }
    }
}
