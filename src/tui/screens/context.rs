use std::time::Instant;

use cardroom_cards::Escaped;
use ratatui::layout::{Rect, Size};

use super::{Offered, Opening, Page, offered::Order};
use crate::{
    coach::Dealer,
    play::{Kind, Summary, TableId},
    progress::Today,
    settings::{Change, Settings},
    store::{ConfigFile, Store},
    task::{Search, Task},
    tui::{
        event::{Bell, Reply, Window},
        terminal::Abilities,
        theme::Theme,
        widgets::{Message, Tone},
    },
    wish::Wish,
};

/// Where a screen asks to go.
pub enum Route {
    /// Nowhere: the screen has dealt with the key itself.
    Stay,
    Menu,
    Help,
    Settings,
    /// To what lies under help or settings.
    Back,
    Records(Page),
    /// To a game in this window, as it was left.
    Return(Kind),
    /// To the unfinished game.
    Continue(&'static dyn Offered),
    /// To a new game, once its deal has been found.
    Deal(Order),
    Open(Opening),
    Quit,
}

/// What full screen starts from.
pub struct Setup {
    pub games: Vec<&'static dyn Offered>,
    pub settings: Settings,
    pub config: ConfigFile,
    pub store: Store,
    pub abilities: Abilities,
    pub dealer: Dealer,
    pub today: fn() -> Today,
}

/// A game in progress, and what it would be left for if that is not a saved game's deal.
type Leaving = (Kind, Option<Wish>);

/// What every screen can see and ask for.
pub struct Context {
    pub games: Vec<&'static dyn Offered>,
    pub settings: Settings,
    pub theme: Theme,
    pub window: Window,
    /// When the event being handled came.
    pub now: Instant,
    /// The answer to the last key or click.
    pub message: Option<Message>,
    pub route: Option<Route>,
    pub store: Store,
    pub is_saving: bool,
    pub dealer: Dealer,
    pub today: fn() -> Today,
    /// Text for the terminal to put on the clipboard.
    pub clipboard: Option<String>,
    /// What this key or click has asked about, and what the one before it did.
    asking: Option<Leaving>,
    asked: Option<Leaving>,
    /// The unfinished games, as they stood when the menu or the records were opened.
    pub unfinished: Vec<Summary>,
    config: ConfigFile,
    pub abilities: Abilities,
    bell: Bell,
}

impl Context {
    /// Screens are laid out for a window at least this large, and a smaller one says so instead.
    pub const SMALLEST: Size = Size::new(50, 16);

    pub(in crate::tui) fn new(setup: Setup, bell: Bell, now: Instant) -> Self {
        let Setup { games, settings, config, store, abilities, dealer, today } = setup;
        let for_the_store = bell.clone();
        store.on_news(move || for_the_store.ring());
        Self {
            games,
            theme: Theme::new(&settings, &abilities),
            settings,
            window: Window { size: Size::ZERO, cell: None },
            now,
            message: None,
            route: None,
            store,
            is_saving: true,
            dealer,
            today,
            clipboard: None,
            asking: None,
            asked: None,
            unfinished: Vec::new(),
            config,
            abilities,
            bell,
        }
    }

    /// The part of the window between the title bar and the message line.
    pub fn body(&self) -> Rect {
        let Size { width, height } = self.window.size;
        Rect::new(0, 1, width.max(Self::SMALLEST.width), height.max(Self::SMALLEST.height) - 3)
    }

    /// Runs a search on another thread. An event says when it has ended.
    pub(in crate::tui) fn start<T: Send + 'static>(&self, search: impl Search<T>) -> Task<T> {
        Task::start(search, self.waker())
    }

    /// What a search calls when it has ended.
    pub(in crate::tui) fn waker(&self) -> impl Fn() + Clone + Send + use<> {
        let bell = self.bell.clone();
        move || bell.ring()
    }

    pub fn unfinished(&self, kind: Kind) -> Option<&Summary> {
        self.unfinished.iter().find(|game| game.score.kind == kind)
    }

    /// Puts a sentence on the message line.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(tone.says(Escaped(&text.into()).to_string()));
    }

    /// A sentence of our own, with each action's word in braces replaced by its key.
    pub fn with_keys(&self, text: &str) -> String {
        self.settings.keymap.fill_in(text)
    }

    /// Whether starting a new game is something to ask about first.
    pub fn would_abandon(&self, kind: Kind) -> bool {
        self.settings.confirm && self.unfinished(kind).is_some_and(|game| game.is_in_progress)
    }

    /// Asks before a new game, and says whether to go ahead. Doing the same again is the yes.
    pub fn may_leave(&mut self, kind: Kind, wish: Option<Wish>) -> bool {
        let may = !self.would_abandon(kind) || self.asked == Some((kind, wish));
        if !may {
            self.asking = Some((kind, wish));
            self.say(Tone::Question, "Leave the game in progress? Choose this again to say yes.");
        }
        may
    }

    /// Goes to a game, after asking if that means leaving one.
    pub fn wish(&mut self, game: &dyn Offered, wish: Wish, table: TableId) {
        let resumes = self.unfinished(game.kind()).is_some_and(|it| wish.resumes(&it.score, table));
        if resumes || self.may_leave(game.kind(), Some(wish)) {
            self.go(Route::Deal(game.order(wish, table)));
        }
    }

    /// Drops what was said in answer to the last key or click, as another has come.
    pub(in crate::tui) fn begin_input(&mut self) {
        self.message = None;
        self.asked = self.asking.take();
    }

    /// Whether the last key or click got a question for its answer.
    pub(in crate::tui) const fn has_asked(&self) -> bool {
        self.asked.is_some()
    }

    pub fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Takes in something that the terminal said, and says whether that changes how things look.
    pub(in crate::tui) fn learn(&mut self, reply: Reply) -> bool {
        let before = self.abilities.clone();
        self.abilities.learn(reply);
        if self.abilities == before {
            return false;
        }
        let theme = Theme::new(&self.settings, &self.abilities);
        std::mem::replace(&mut self.theme, theme) != self.theme
    }

    /// Changes a setting now and for later runs.
    pub fn change(&mut self, change: Change) {
        self.settings.apply(change);
        self.theme = Theme::new(&self.settings, &self.abilities);
        if let Err(error) = self.config.save(change) {
            self.say(Tone::Bad, format!("The setting is not saved: {error:#}"));
        }
    }
}
