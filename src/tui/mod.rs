//! The full-screen game: state in [`App`], one [`Event`] enum in, a buffer of cells out.

mod app;
mod event;
mod pictures;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod widgets;

use std::{
    io,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use app::{App, Flow};
use event::Event;
pub use screens::{AnyGame, Context, GameSlot, ScreenGame, Setup, game, kinds, slot_with};
pub use terminal::{Abilities, Host, Signs};
use terminal::{Output, Parting, Terminal};

/// The most events to take before showing their effect, so that endless input cannot stop drawing.
const LONGEST_BURST: usize = 4096;

/// Plays, from a game or else the menu, until the player quits or the terminal goes away.
pub fn run(
    setup: Setup,
    first: Option<Box<dyn GameSlot>>,
    warning: Option<&str>,
) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(LONGEST_BURST);
    terminal::forward_signals(sender.clone())?;
    let output = Output::start(sender.clone())?;
    let news = sender.clone();
    // If the queue is full, the events in it bring the news just as well.
    let wake = move || drop(news.try_send(Event::News));
    setup.services.store.on_news(wake.clone());
    setup.services.scheduler.on_news(wake);
    let mut app = App::new(Context::new(setup, Instant::now()), first);
    warning.iter().for_each(|warning| app.warn(warning));

    let mut parted = None;
    while terminal::wait_for_terminal(parted, &events)? {
        let mut terminal = Terminal::enter(&output, &app.questions(), &sender)?;
        let parting = play(&mut app, &mut terminal, &output, &events);
        terminal.give_back(parting);
        if matches!(parting, Parting::QuitKey | Parting::QuitSignal) {
            break;
        }
        parted = Some(parting);
    }
    Ok(())
}

fn play(
    app: &mut App,
    terminal: &mut Terminal,
    output: &Output,
    events: &Receiver<Event>,
) -> Parting {
    let mut next = Event::Resize(terminal::window());
    loop {
        for event in std::iter::once(next).chain(events.try_iter()).take(LONGEST_BURST) {
            let flow = match event {
                Event::Quit => return Parting::QuitSignal,
                Event::Stop => return Parting::StopSignal,
                Event::Continue => return Parting::Interrupted,
                _ => app.update(event, Instant::now()),
            };
            match flow {
                Flow::Continue => {}
                Flow::Redraw => output.forget_screen(),
                Flow::Suspend if cfg!(unix) => return Parting::SuspendKey,
                Flow::Suspend => {}
                Flow::Quit => return Parting::QuitKey,
            }
        }
        terminal.capture_mouse(app.wants_mouse());
        app.take_clipboard().iter().for_each(|text| output.copy(text));
        output.show(app.draw());
        next = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait).unwrap_or(Event::Tick),
            None => events.recv().unwrap_or(Event::Quit),
        };
    }
}
