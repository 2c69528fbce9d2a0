//! The full-screen game: state in [`App`], one [`Event`] enum in, a buffer of cells out.

mod app;
mod event;
mod screens;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod widgets;

use std::{
    io,
    sync::{Arc, mpsc},
    time::Instant,
};

use app::{App, Flow};
use event::{Bell, Event};
pub use screens::{Context, Offered, Opening, ScreenGame, Setup, game};
pub use terminal::Abilities;
use terminal::Terminal;

/// The most events to take before showing their effect, so that endless input cannot stop drawing.
const LONGEST_BURST: usize = 4096;

/// Plays, from a game or else the menu, until the player quits or the terminal goes away.
pub fn run(setup: Setup, opening: Option<Opening>, warning: Option<&str>) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(LONGEST_BURST);
    let context = Context::new(setup, Bell(Arc::new(sender.clone())), Instant::now());
    let mut app = App::new(context, opening);
    warning.iter().for_each(|warning| app.warn(warning));
    terminal::forward_signals(sender.clone())?;
    let mut terminal = Terminal::enter()?;
    terminal::forward_input(sender)?;
    app.update(Event::Resize(terminal::size()?), Instant::now());

    loop {
        terminal.capture_mouse(app.wants_mouse())?;
        terminal.show(app.draw().buffer)?;
        let first = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait).unwrap_or(Event::Tick),
            None => events.recv().unwrap_or(Event::Quit),
        };
        for event in std::iter::once(first).chain(events.try_iter()).take(LONGEST_BURST) {
            match event {
                Event::Resize(_) => terminal.forget_screen(),
                Event::Continue => {
                    terminal.take_over()?;
                    app.update(Event::Resize(terminal::size()?), Instant::now());
                }
                _ => {}
            }
            match app.update(event, Instant::now()) {
                Flow::Continue => {}
                Flow::Suspend => terminal.suspend()?,
                Flow::Quit => return Ok(()),
            }
        }
    }
}
