mod frame;
mod routes;

use std::time::{Duration, Instant};

use routes::Dealing;

use super::{
    event::{Event, Gesture, Mouse},
    screens::{Context, MenuScreen, Opening, Route, Screen},
    widgets::{Frame, Hit, Tone},
};
use crate::{
    play::Kind,
    settings::{Action, Key},
};

/// A running clock wakes the app each second, so a longer silence is a stop or a sleep.
const LONGEST_TICK: Duration = Duration::from_secs(2);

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
    /// The games that this window has open. They keep while the player is elsewhere.
    games: Vec<(Kind, Box<dyn Screen>)>,
    /// The game in view, or else the menu is.
    at: Option<Kind>,
    /// Help, settings or statistics, over the game or the menu.
    overlay: Option<Box<dyn Screen>>,
    dealing: Option<Dealing>,
    /// The games of which the next will be the player's first.
    never_played: Vec<Kind>,
}

impl App {
    /// An app that shows a game, or else the menu.
    pub fn new(context: Context, opening: Option<Opening>) -> Self {
        let kinds = context.games.iter().map(|game| game.kind());
        let mut app = Self {
            never_played: kinds.filter(|&kind| !context.store.has_past(kind)).collect(),
            menu: MenuScreen::new(&context.games),
            context,
            games: Vec::new(),
            at: None,
            overlay: None,
            dealing: None,
        };
        app.follow(opening.map_or(Route::Menu, Route::Open));
        app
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
    pub fn next_frame(&self) -> Option<Duration> {
        self.showing().next_frame(&self.context)
    }

    /// The one way that anything changes.
    pub fn update(&mut self, event: Event, now: Instant) -> Flow {
        let mut flow = self.finish_dealing();
        if flow != Flow::Quit
            && let Some(event) = self.hold_back(event)
        {
            flow = self.handle(event, now);
        }
        let (screen, context) = self.showing_mut();
        screen.settle(context);
        context.is_saving = !context.store.is_failing();
        context.store.take_notices().iter().for_each(|notice| self.warn(notice));
        flow
    }

    fn handle(&mut self, event: Event, now: Instant) -> Flow {
        let (screen, context) = self.showing_mut();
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
            Event::Resize(window) => context.window = window,
            Event::Mouse(mouse) if self.wants_mouse() => self.point(mouse),
            Event::Mouse(_) | Event::Tick | Event::News | Event::Continue => {}
        }
        self.context.route.take().map_or(Flow::Continue, |route| self.follow(route))
    }

    fn showing(&self) -> &dyn Screen {
        let game = self.games.iter().find(|(kind, _)| Some(*kind) == self.at);
        self.overlay.as_deref().or(game.map(|(_, screen)| &**screen)).unwrap_or(&self.menu)
    }

    fn showing_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let game = self.games.iter_mut().find(|(kind, _)| Some(*kind) == self.at);
        let screen = self.overlay.as_deref_mut().or(game.map(|(_, screen)| &mut **screen));
        (screen.unwrap_or(&mut self.menu), &mut self.context)
    }

    fn press(&mut self, key: Key) {
        let (screen, context) = self.showing_mut();
        context.message = None;
        if !screen.take_key(key, context)
            && let Some(action) = context.settings.keymap.action(key, screen.controls())
        {
            self.act(action);
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let is_click = mouse.gesture == Gesture::Press;
        let hit = is_click.then(|| self.draw().hits.at(mouse.at)).flatten();
        let (screen, context) = self.showing_mut();
        if is_click || mouse.gesture == Gesture::RightPress {
            context.message = None;
        }
        match hit {
            Some(Hit::Action(action)) => self.act(action),
            Some(hit) => screen.click(hit, context),
            None => screen.point(mouse, context),
        }
    }

    fn act(&mut self, action: Action) {
        let (screen, context) = self.showing_mut();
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

    pub fn draw(&self) -> Frame {
        let mut frame = Frame::new(self.context.window);
        frame::draw(self.showing(), &mut frame, &self.context);
        self.context.theme.finish(&mut frame.buffer);
        frame
    }
}
