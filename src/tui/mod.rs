//! The full-screen game: state in [`App`], one [`Event`] enum in, a buffer of cells out.

mod ansi;
mod app;
mod capabilities;
mod event;
mod pictures;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::{
    io,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use app::{App, Flow};
use capabilities::Reply;
pub use capabilities::{Capabilities, Charset, Host};
use event::Event;
use screens::Context;
pub use screens::Setup;
pub use terminal::has_keyboard;
use terminal::{Exit, FullScreen, Output};

use crate::active::NextGame;

/// The most events to take before showing their effect, so that endless input cannot stop drawing.
const LONGEST_BURST: usize = 4096;

/// Plays, from a game or else the menu, until the player quits or the terminal goes away.
///
/// Taking up the `first` game starts a thread, so that has to wait until signals are seen to.
pub fn run(setup: Setup, first: Option<NextGame>, warnings: &[String]) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(LONGEST_BURST);
    terminal::forward_signals(sender.clone())?;
    let output = Output::start(sender.clone())?;
    let news = sender.clone();
    // If the queue is full, the events in it bring the news just as well.
    let wake = move || drop(news.try_send(Event::News));
    setup.services.store.on_news(wake.clone());
    setup.services.scheduler.on_news(wake);
    let mut app = App::new(Context::new(setup, Instant::now()), first);
    for warning in warnings {
        app.warn(warning);
    }

    let mut last_exit = None;
    while terminal::wait_for_terminal(last_exit, &events)? {
        let mut terminal = FullScreen::enter(&output, &app.questions(), &sender)?;
        let exit = play(&mut app, &mut terminal, &output, &events);
        if exit != Exit::Interrupted {
            app.pass_time(Instant::now());
        }
        terminal.give_back(exit);
        if matches!(exit, Exit::QuitKey | Exit::QuitSignal) {
            break;
        }
        last_exit = Some(exit);
    }
    Ok(())
}

fn play(
    app: &mut App,
    terminal: &mut FullScreen,
    output: &Output,
    events: &Receiver<Event>,
) -> Exit {
    app.come_back(Instant::now());
    app.update(Event::Resize(terminal::window()), Instant::now());
    let mut next = Event::Tick;
    loop {
        for event in std::iter::once(next).chain(events.try_iter()).take(LONGEST_BURST) {
            match event {
                Event::Quit => return Exit::QuitSignal,
                Event::Stop => return Exit::StopSignal,
                Event::Continue => return Exit::Interrupted,
                Event::PicturesLost => output.resend_pictures(),
                Event::Resize(_) => terminal.ask_again(app.questions_after_a_resize()),
                _ => terminal.notice(&event),
            }
            let is_its_name = matches!(event, Event::Reply(Reply::Name(_)));
            match app.update(event, Instant::now()) {
                Flow::Continue => {}
                Flow::Redraw => output.forget_screen(),
                Flow::Suspend if cfg!(unix) => return Exit::SuspendKey,
                Flow::Suspend => {}
                Flow::Quit => return Exit::QuitKey,
            }
            if is_its_name && let Some(questions) = app.questions_after_its_name() {
                terminal.ask_further(&questions);
            }
        }
        terminal.capture_mouse(app.wants_mouse());
        terminal.want_pictures(app.wants_pictures());
        if let Some(text) = app.take_clipboard() {
            output.copy(&text);
        }
        output.show(app.draw());
        next = match app.next_frame() {
            Some(wait) => events.recv_timeout(wait).unwrap_or(Event::Tick),
            None => events.recv().unwrap_or(Event::Quit),
        };
    }
}
