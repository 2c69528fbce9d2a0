//! Whether our backend is still worth keeping beside ratatui's own.

use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend};

use super::player::Player;
use crate::{
    testing::games::{FREECELL_WIN, keys},
    tui::terminal::Display,
};

/// The bytes that a whole game takes through our backend, as a share of those through crossterm's.
fn share_of_crossterms_bytes(width: u16, height: u16) -> f64 {
    // Under `NO_COLOR` it would leave the colours out.
    crossterm::style::force_color_output(true);
    let mut player = Player::freecell(1);
    player.resize(width, height);
    let mut display = Display::default();
    let mut ours = 0;
    let mut theirs = Vec::new();
    let options = TerminalOptions { viewport: Viewport::Fixed(player.screen.area) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(&mut theirs), options).unwrap();
    for key in keys(FREECELL_WIN).chars() {
        player.press(&key.to_string());
        ours += display.show(player.app.draw()).len();
        terminal.draw(|frame| *frame.buffer_mut() = player.screen.clone()).unwrap();
    }
    player.sees("You win");
    drop(terminal);
    ours as f64 / theirs.len() as f64
}

#[test]
fn the_painter_sends_far_fewer_bytes_than_crossterms_backend() {
    for (width, height) in [(80, 24), (200, 55)] {
        let share = share_of_crossterms_bytes(width, height);
        println!("{width}×{height}: {share:.2} of crossterm's bytes");
        assert!(share < 0.7);
    }
}
