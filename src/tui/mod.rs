//! The full-screen game: state in [`App`], one [`Event`] enum in, a buffer of cells out.

mod app;
mod event;
mod screens;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::{io, sync::mpsc, time::Instant};

pub use app::App;
use app::Flow;
use event::Event;
pub use screens::{Context, TableGame};
pub use terminal::Abilities;
use terminal::Terminal;

/// The most events to take before showing their effect, so that endless input cannot stop drawing.
const LONGEST_BURST: usize = 4096;

/// Plays until the player quits or the terminal goes away.
pub fn run(mut app: App) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(LONGEST_BURST);
    terminal::forward_signals(sender.clone())?;
    let mut terminal = Terminal::enter()?;
    terminal::forward_input(sender)?;

    loop {
        terminal.capture_mouse(app.wants_mouse())?;
        terminal.show(|buffer| app.draw(buffer))?;
        let first = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait).unwrap_or(Event::Tick),
            None => events.recv().unwrap_or(Event::Quit),
        };
        let burst = std::iter::once(first).chain(events.try_iter()).take(LONGEST_BURST);
        for (earlier, event) in burst.enumerate() {
            match event {
                // A click means what is under it now, not before the earlier events.
                Event::Mouse(mouse) if earlier > 0 && mouse.is_aimed() => {
                    terminal.show(|buffer| app.draw(buffer))?;
                }
                Event::Resize => terminal.forget_screen(),
                Event::Continue => terminal.take_over()?,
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
