mod bars;
mod routes;
mod waiting;

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use ratatui::layout::Position;
use waiting::Waiting;

use super::{
    capabilities::{NoPictures, Reply},
    event::{DOUBLE_CLICK, Event, Gesture, Mouse},
    screens::{Context, MenuScreen, Route, Screen, Slot},
    widgets::{Hit, Scene, Tone},
};
use crate::{
    active::NextGame,
    background::Wait,
    play::Kind,
    settings::{Action, Key},
};

/// If the clock's next tick is later than this, the process was stopped or the machine asleep.
const LATEST_TICK: Duration = Duration::from_secs(1);

/// What the event loop should do next, from the least drastic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Continue,
    /// What the terminal shows can no longer be trusted.
    Redraw,
    Suspend,
    Quit,
}

/// The screens, which of them is showing, and what they share.
pub struct App {
    context: Context,
    menu: MenuScreen,
    /// One for each kind of game. A game keeps while the player is elsewhere.
    slots: Vec<Slot>,
    /// The game in view, or else the menu is.
    at: Option<Kind>,
    /// Help, settings or records, over the game or the menu.
    overlay: Option<Box<dyn Screen>>,
    waiting: Option<Waiting>,
    /// Keys, clicks and pastes that are meant for the screen that is being waited for.
    held: VecDeque<Event>,
    last_click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    at: Position,
    when: Instant,
    hit: Option<Hit>,
}

impl App {
    /// An app that shows a game, or else the menu.
    pub fn new(context: Context, first: Option<NextGame>) -> Self {
        let at = first.as_ref().map(|next| next.session().kind());
        let slots = context.games.iter().map(|kind| Slot::new(kind, &context.services.store));
        let mut app = Self {
            slots: slots.collect(),
            menu: MenuScreen::new(context.games),
            context,
            at,
            overlay: None,
            waiting: None,
            held: VecDeque::new(),
            last_click: None,
        };
        let Some(first) = first else {
            app.open_at_the_menu();
            return app;
        };
        let slot = app.slot(first.session().kind());
        slot.take_up(first);
        if slot.unfinished().is_none() {
            // A new deal from here would take the place of a saved game, which has to be asked about.
            app.read_saves();
        }
        app
    }

    /// Shows a notice until the next key, which it does not swallow.
    pub fn warn(&mut self, notice: &str) {
        let earlier = self.context.message.take().filter(|message| message.tone == Tone::Bad);
        self.context
            .say(Tone::Bad, earlier.map(|message| message.text + " ").unwrap_or_default() + notice);
    }

    /// What to ask the terminal.
    pub fn questions(&self) -> String {
        self.context.capabilities.questions(self.context.theme.charset)
    }

    pub fn questions_after_its_name(&self) -> Option<String> {
        self.context.capabilities.questions_after_its_name()
    }

    pub fn questions_after_a_resize(&self) -> &'static str {
        self.context.capabilities.questions_after_a_resize()
    }

    /// What the player has asked to have on the clipboard.
    pub const fn take_clipboard(&mut self) -> Option<String> {
        self.context.clipboard.take()
    }

    pub const fn wants_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    /// Whether the settings allow them, whatever the terminal can show.
    pub fn wants_pictures(&self) -> bool {
        use NoPictures::{Ascii, NoColor, TurnedOff};
        let Context { capabilities, settings, .. } = &self.context;
        !matches!(capabilities.protocol(settings), Err(TurnedOff | Ascii | NoColor))
    }

    /// How long until the screen changes by itself, if it ever will.
    pub fn next_frame(&self) -> Option<Duration> {
        let waiting = self.waiting.as_ref().and_then(|it| it.until_overdue(self.context.now));
        self.showing().next_frame(&self.context).into_iter().chain(waiting).min()
    }

    /// Counts the time since the last event.
    pub fn pass_time(&mut self, now: Instant) {
        let (screen, context) = self.showing_mut();
        let passed = now.saturating_duration_since(std::mem::replace(&mut context.now, now));
        let was_awake = passed < context.tick() + LATEST_TICK;
        screen.pass_time(if was_awake { passed } else { Duration::ZERO }, context);
    }

    /// Goes on after a time in the shell, which is not counted.
    pub const fn come_back(&mut self, now: Instant) {
        self.context.now = now;
        self.context.has_focus = true;
    }

    /// The one way that an event changes anything.
    pub fn update(&mut self, event: Event, now: Instant) -> Flow {
        self.pass_time(now);
        self.context.has_focus = event.shows_focus().unwrap_or(self.context.has_focus);

        let mut flow = self.hold_back(event).map_or(Flow::Continue, |event| self.handle(event));
        while flow <= Flow::Redraw {
            self.context.take_saves(Wait::No);
            self.arrive_if_ready();
            let (screen, context) = self.showing_mut();
            screen.refresh(context);
            let Some(event) = self.next_held() else { break };
            flow = flow.max(self.handle(event));
        }

        let store = &self.context.services.store;
        self.context.is_saving = !store.is_failing();
        if self.waiting.is_none() {
            for notice in store.take_notices() {
                self.warn(&notice);
            }
        }
        flow
    }

    fn handle(&mut self, event: Event) -> Flow {
        let (screen, context) = self.showing_mut();
        let keymap = &context.settings.keymap;
        let is_free = |key| !keymap.is_bound(key, &screen.controls());
        let event = match event {
            // A letter that is typed into a prompt is text.
            Event::Key(Key::Char(_)) if screen.is_asking() => event,
            Event::Key(key) => Event::Key(keymap.meant_by(key, &screen.controls())),
            _ => event,
        };
        match event {
            Event::Key(Key::Ctrl('c')) => return Flow::Quit,
            Event::Key(Key::Ctrl('z')) => return Flow::Suspend,
            // These two are defaults that give way to any binding of the player's.
            Event::Key(key @ Key::Ctrl('l')) if is_free(key) => return Flow::Redraw,
            Event::Key(key @ Key::Ctrl('h')) if is_free(key) => self.press(Key::Backspace),
            Event::Key(key) => self.press(key),
            Event::Paste(text) => {
                context.begin_input();
                screen.paste(&text, context);
            }
            Event::Resize(window) => {
                // The terminal's own word on its cells is better, until its font changes.
                let old = std::mem::replace(&mut context.window, window);
                if let Some(cell) = window.cell.filter(|_| window.cell != old.cell) {
                    context.learn(Reply::CellSize(cell));
                }
                return Flow::Redraw;
            }
            Event::Reply(reply) => {
                return if context.learn(reply) { Flow::Redraw } else { Flow::Continue };
            }
            Event::Mouse(mouse) if self.wants_mouse() => self.point(mouse),
            Event::Mouse(_) | Event::FocusGained | Event::FocusLost | Event::Tick | Event::News => {
            }
            // The loop deals with these itself.
            Event::PicturesLost | Event::Stop | Event::Continue | Event::Quit => {}
        }
        self.context.route.take().map_or(Flow::Continue, |route| self.follow(route))
    }

    fn showing(&self) -> &dyn Screen {
        let slot = self.slots.iter().find(|slot| Some(slot.kind) == self.at);
        match (&self.overlay, slot.and_then(|slot| slot.screen.as_ref())) {
            (Some(overlay), _) => &**overlay,
            (None, Some(game)) => game,
            (None, None) => &self.menu,
        }
    }

    fn showing_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let slot = self.slots.iter_mut().find(|slot| Some(slot.kind) == self.at);
        let screen: &mut dyn Screen =
            match (&mut self.overlay, slot.and_then(|it| it.screen.as_mut())) {
                (Some(overlay), _) => &mut **overlay,
                (None, Some(game)) => game,
                (None, None) => &mut self.menu,
            };
        (screen, &mut self.context)
    }

    fn press(&mut self, key: Key) {
        self.last_click = None;
        let (screen, context) = self.showing_mut();
        context.begin_input();
        if matches!(key, Key::Char('y' | 'Y')) && context.has_asked() {
            context.go_ahead();
        } else if !screen.take_key(key, context)
            && let Some(action) = context.settings.keymap.action(key, &screen.controls())
        {
            self.act(action);
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let is_click = mouse.gesture == Gesture::Press;
        let hit = is_click.then(|| self.draw().hits.at(mouse.at)).flatten();
        if is_click && self.is_misled(Click { at: mouse.at, when: self.context.now, hit }) {
            return;
        }
        let (screen, context) = self.showing_mut();
        if is_click || mouse.gesture == Gesture::RightPress {
            context.begin_input();
        }
        match hit {
            Some(Hit::Action(action)) => self.act(action),
            Some(hit) => screen.click(hit, context),
            None => screen.point(mouse, context),
        }
    }

    /// Whether this is the second of a double click, and the first put something else under it or
    /// raised a question that it would answer.
    fn is_misled(&mut self, click: Click) -> bool {
        let is_an_answer = self.showing().awaits_a_yes() || self.context.awaits_a_yes();
        self.last_click.replace(click).is_some_and(|first| {
            let is_amiss = if first.hit == click.hit { is_an_answer } else { first.at == click.at };
            is_amiss && click.when - first.when < DOUBLE_CLICK
        })
    }

    fn act(&mut self, action: Action) {
        let (screen, context) = self.showing_mut();
        if action == Action::Cancel && context.has_asked() {
            return;
        }
        screen.act(action, context);
        let usual = match action {
            Action::Statistics => Some(Route::Records(screen.page_of_records())),
            _ => Route::of(action),
        };
        context.route = context.route.or(usual);
    }

    pub fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.context.window.size, &self.context.theme);
        let waiting = self.waiting.as_ref().and_then(|it| it.message(self.context.now));
        bars::draw(self.showing(), waiting.as_ref(), &mut scene, &self.context);
        self.context.theme.finish(&mut scene.buffer);
        scene
    }
}
