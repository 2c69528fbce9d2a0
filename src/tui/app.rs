use std::time::{Duration, Instant};

use cardroom_cards::DealNumber;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{
    event::{Event, Gesture, Mouse},
    screens::{
        Context, HelpScreen, MenuScreen, Route, Screen, SettingsScreen, StatisticsScreen,
        TableGame, TableScreen,
    },
    terminal::Abilities,
    theme::Role,
    widgets::{Button, Hit, Hits, KeyBar, MessageLine, TitleBar, Tone, centered, fill, wrap},
};
use crate::{
    play::{Kind, SaveName, Session, Start, for_kind},
    settings::{Action, Key, Settings},
    store::{ConfigFile, Kept, Store},
};

const SMALLEST: Size = Size::new(50, 16);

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
    hits: Hits,
    awaits_save: bool,
    /// Whether the next game of each kind is the player's first.
    is_newcomer: [bool; 2],
}

impl App {
    /// An app that shows the menu, unless a game is opened.
    pub fn new(
        settings: Settings,
        config: ConfigFile,
        store: Store,
        abilities: Abilities,
        now: Instant,
    ) -> Self {
        Self {
            is_newcomer: Kind::ALL.map(|kind| !store.has_past(kind)),
            context: Context::new(settings, config, store, abilities, now),
            menu: MenuScreen::default(),
            tables: [None, None],
            at: None,
            overlay: None,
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

    pub fn show_menu(&mut self) {
        self.look_for_unfinished();
        self.menu.arrive(self.at.take(), &self.context);
        self.overlay = None;
    }

    fn look_for_unfinished(&mut self) {
        self.context.unfinished = Kind::ALL.map(|kind| {
            let on_table = self.tables[kind as usize].as_ref().and_then(|table| table.unfinished());
            on_table
                .or_else(|| for_kind!(kind, G => self.context.store.unfinished::<G>()?.summary()))
        });
    }

    /// Closes this window's game of a kind, which frees its save, and opens another.
    fn switch<G: TableGame>(&mut self, open: impl FnOnce(&Store) -> Kept<G>) {
        self.tables[G::KIND as usize] = None;
        self.open(open(&self.context.store));
    }

    fn begin<G: TableGame>(&mut self, start: Start<G>) {
        self.switch(|store| store.begin(Session::new(start)));
    }

    fn continue_game<G: TableGame>(&mut self) {
        if self.tables[G::KIND as usize].as_ref().is_some_and(|table| table.unfinished().is_some())
        {
            self.at = Some(G::KIND);
        } else {
            let fresh = || Session::new(Start::numbered(G::Table::default(), DealNumber::random()));
            self.switch::<G>(|store| store.resume().unwrap_or_else(|| store.begin(fresh())));
        }
    }

    fn with_saved<G: TableGame>(
        &mut self,
        name: SaveName,
        then: impl FnOnce(&mut Self, Session<G>),
    ) {
        match self.context.store.read(name) {
            Ok(session) => then(self, session),
            Err(error) => self.warn(&format!("{error:#}")),
        }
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
        let (screen, context) = self.showing();
        screen.next_frame(context).into_iter().chain(to_hear_of_save).min()
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Flow {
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

    fn follow(&mut self, route: Route) -> Flow {
        match route {
            Route::Quit => return Flow::Quit,
            Route::Back => self.overlay = None,
            Route::Help => {
                self.overlay = Some(Box::new(HelpScreen::new(self.at.unwrap_or(self.menu.game()))))
            }
            Route::Settings => self.overlay = Some(Box::<SettingsScreen>::default()),
            Route::Menu => self.show_menu(),
            Route::Statistics => {
                self.look_for_unfinished();
                let kind = self.at.unwrap_or(self.menu.game());
                self.overlay = Some(Box::new(StatisticsScreen::new(kind, &mut self.context)));
            }
            Route::Table(kind) => self.at = Some(kind),
            Route::Continue(kind) => for_kind!(kind, G => self.continue_game::<G>()),
            Route::NewFreeCell(table) => {
                self.begin(Start::<FreeCell>::numbered(table, DealNumber::random()))
            }
            Route::NewDelight => {
                self.begin(Start::<IdiotsDelight>::numbered((), DealNumber::random()))
            }
            Route::Reopen(kind, name) => for_kind!(kind, G => {
                self.with_saved::<G>(name, |app, game| app.switch(|store| store.open(name, game)));
            }),
            Route::Retry(kind, name) => for_kind!(kind, G => {
                self.with_saved::<G>(name, |app, game| app.begin(game.start()));
            }),
        }
        Flow::Continue
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        // Asked first, so that a save that ends during this frame still gets another.
        self.awaits_save = self.context.store.is_writing();
        self.context.store.take_notices().iter().for_each(|notice| self.warn(notice));
        let (area, mut hits) = (buffer.area, Hits::default());
        let (screen, context) = self.showing();
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            draw_too_small(buffer, context);
        } else {
            draw_screen(screen, buffer, context, &mut hits);
        }
        context.theme.finish(buffer);
        self.hits = hits;
    }
}

fn draw_screen(screen: &mut dyn Screen, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
    let (area, theme) = (buffer.area, &context.theme);
    let body = Rect { y: 1, height: area.height - 3, ..area };
    fill(buffer, body, theme.surface(Role::Table));
    screen.draw(body, buffer, context, hits);

    let mut bars = screen.bars(context);
    if context.store.is_failing() {
        bars.figures.push(("", "NOT SAVING".to_owned()));
    }
    let (title, subtitle, figures) = (&bars.title, &bars.subtitle, &bars.figures);
    TitleBar { title, subtitle, figures, theme }.render(Rect { height: 1, ..area }, buffer);
    let message = context.message.as_ref().unwrap_or(&bars.message);
    MessageLine { message, theme }.render(Rect { height: area.height - 1, ..area }, buffer);

    let last_row = Rect { y: area.height - 1, height: 1, ..area };
    fill(buffer, last_row, theme.surface(Role::Bar));
    let right =
        &[bars.standing, &[Button::Does(Action::Help, "help"), Button::Does(Action::Quit, "quit")]]
            .concat();
    let key_bar = KeyBar { left: &bars.buttons, right, keymap: &context.settings.keymap, theme };
    key_bar.render(last_row.inner(Margin::new(1, 0)), buffer, hits);
}

fn draw_too_small(buffer: &mut Buffer, context: &Context) {
    let (area, style) = (buffer.area, context.theme.surface(Role::Panel));
    fill(buffer, area, style);
    let text = format!(
        "Needs {}×{}. This window is {}×{}.",
        SMALLEST.width, SMALLEST.height, area.width, area.height
    );
    let lines = wrap(&text, area.width, style, &context.theme);
    let middle = centered(Size::new(area.width, lines.len() as u16), area);
    Paragraph::new(lines).centered().render(middle, buffer);
}
