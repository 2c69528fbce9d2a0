mod frame;
mod routes;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use routes::Dealing;

use super::{
    event::{Event, Gesture, Mouse},
    screens::{Context, MenuScreen, Route, Screen, TableGame, TableScreen},
    task::POLL,
    widgets::{Hit, Hits, Tone},
};
use crate::{
    play::Kind,
    settings::{Action, Key},
    store::Kept,
};

/// A running clock wakes the app each second, so a longer silence is a stop or a sleep.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// How soon to look whether a save that is being written has failed.
const SAVE_CHECK: Duration = Duration::from_millis(100);

/// What the event loop should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Suspend,
    Quit,
}

/// The screens, which of them is showing, and what they share.
pub struct App {
    context: Context,
    menu: MenuScreen,
    /// A table keeps its game while the player is elsewhere.
    tables: [Option<Box<dyn Screen>>; 2],
    /// The table in view, or else the menu is.
    at: Option<Kind>,
    /// Help, settings or statistics, over the table or the menu.
    overlay: Option<Box<dyn Screen>>,
    dealing: Option<Dealing>,
    hits: Hits,
    awaits_save: bool,
    /// Whether the next game of each kind is the player's first.
    is_newcomer: [bool; 2],
}

impl App {
    /// An app that shows the menu, unless a game is opened.
    pub fn new(context: Context) -> Self {
        Self {
            is_newcomer: Kind::ALL.map(|kind| !context.store.has_past(kind)),
            context,
            menu: MenuScreen::default(),
            tables: [None, None],
            at: None,
            overlay: None,
            dealing: None,
            hits: Hits::default(),
            awaits_save: false,
        }
    }

    /// Shows a game on its table.
    pub fn open<G: TableGame>(&mut self, game: Kept<G>) {
        let is_first_game = std::mem::take(&mut self.is_newcomer[G::KIND as usize]);
        self.tables[G::KIND as usize] = Some(Box::new(TableScreen::new(game, is_first_game)));
        (self.at, self.overlay) = (Some(G::KIND), None);
    }

    /// Whether the screen is waiting on a solver.
    pub fn is_searching(&mut self) -> bool {
        self.dealing.is_some() || self.showing().0.is_searching()
    }

    /// Shows a notice until the next key, which it does not swallow.
    pub fn warn(&mut self, notice: &str) {
        let earlier = self.context.message.take().filter(|message| message.tone == Tone::Bad);
        self.context
            .say(Tone::Bad, earlier.map(|message| message.text + " ").unwrap_or_default() + notice);
    }

    pub const fn wants_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    /// How long until the screen changes by itself, if it ever will.
    pub fn next_frame(&mut self) -> Option<Duration> {
        let to_hear_of_save = self.awaits_save.then_some(SAVE_CHECK);
        let to_hear_of_search = self.is_searching().then_some(POLL);
        let (screen, context) = self.showing();
        screen.next_frame(context).into_iter().chain(to_hear_of_save).chain(to_hear_of_search).min()
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Flow {
        if self.finish_dealing() == Flow::Quit {
            return Flow::Quit;
        }
        let Some(event) = self.hold_back(event) else { return Flow::Continue };
        let (screen, context) = self.showing();
        let passed = now.saturating_duration_since(std::mem::replace(&mut context.now, now));
        screen.pass_time(if passed < LONGEST_TICK { passed } else { Duration::ZERO }, context);
        match event {
            Event::Quit | Event::Key(Key::Ctrl('c')) => return Flow::Quit,
            Event::Key(Key::Ctrl('z')) => return Flow::Suspend,
            Event::Key(key) => self.press(key),
            Event::Paste(text) => {
                context.message = None;
                screen.paste(&text, context);
            }
            Event::Mouse(mouse) if self.wants_mouse() => self.point(mouse),
            Event::Mouse(_) | Event::Tick | Event::Resize | Event::Continue => {}
        }
        self.context.route.take().map_or(Flow::Continue, |route| self.follow(route))
    }

    fn showing(&mut self) -> (&mut dyn Screen, &mut Context) {
        let table = self.at.and_then(|kind| self.tables[kind as usize].as_mut());
        let screen = match self.overlay.as_mut().or(table) {
            Some(screen) => screen.as_mut(),
            None => &mut self.menu,
        };
        (screen, &mut self.context)
    }

    fn press(&mut self, key: Key) {
        let game = self.at.filter(|_| self.overlay.is_none());
        let (screen, context) = self.showing();
        context.message = None;
        if !screen.take_key(key, context)
            && let Some(action) = context.settings.keymap.action(key, game)
        {
            self.act(action);
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let hit = self.hits.at(mouse.at).filter(|_| mouse.gesture == Gesture::Press);
        let (screen, context) = self.showing();
        if matches!(mouse.gesture, Gesture::Press | Gesture::RightPress) {
            context.message = None;
        }
        match hit {
            Some(Hit::Action(action)) => self.act(action),
            Some(hit) => screen.click(hit, context),
            None => screen.point(mouse, context),
        }
    }

    fn act(&mut self, action: Action) {
        let (screen, context) = self.showing();
        screen.act(action, context);
        let everywhere = match action {
            Action::Menu => Route::Menu,
            Action::Help => Route::Help,
            Action::Settings => Route::Settings,
            Action::Statistics => Route::Statistics,
            Action::Quit => Route::Quit,
            _ => return,
        };
        context.route.get_or_insert(everywhere);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (screen, context) = self.showing();
        screen.refresh(context);
        // Asked first, so that a save that ends during this frame still gets another.
        self.awaits_save = self.context.store.is_writing();
        self.context.store.take_notices().iter().for_each(|notice| self.warn(notice));
        let mut hits = Hits::default();
        let (screen, context) = self.showing();
        frame::draw(screen, buffer, context, &mut hits);
        context.theme.finish(buffer);
        self.hits = hits;
    }
}
