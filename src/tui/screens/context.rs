use std::time::{Duration, Instant};

use cardroom_cards::Escaped;
use ratatui::layout::{Rect, Size};

use super::{AskedFrom, Route};
use crate::{
    active::{Request, Services},
    background::{Purpose, Task, Wait},
    coach::Dealer,
    play::{Games, Kind, Summary, TableId},
    progress::{Agenda, Ledger, Today, Todo},
    settings::{Action, Change, Controls, Settings},
    tui::{
        capabilities::{Capabilities, Reply},
        event::Window,
        theme::Theme,
        widgets::{Message, Tone},
    },
};

/// What full screen starts from.
pub struct Setup {
    pub games: Games,
    pub settings: Settings,
    pub services: Services,
    pub capabilities: Capabilities,
    pub dealer: Dealer,
}

/// A game in progress, and what it would be left for.
type Leaving = (Kind, TableId, Request);

/// What every screen can see and ask for.
pub struct Context {
    pub games: Games,
    pub settings: Settings,
    pub theme: Theme,
    pub window: Window,
    /// It is taken to have it, until the terminal says otherwise.
    pub has_focus: bool,
    /// When the event being handled came.
    pub now: Instant,
    /// The answer to the last key or click.
    pub message: Option<Message>,
    pub route: Option<Route>,
    pub services: Services,
    pub is_saving: bool,
    pub dealer: Dealer,
    /// Text for the terminal to put on the clipboard.
    pub clipboard: Option<String>,
    /// What this key or click has asked about, and what the one before it did.
    asking: Option<Leaving>,
    asked: Option<Leaving>,
    /// The unfinished games, as they stood when the table was last left. The latest are first.
    pub unfinished: Vec<Summary>,
    reading_saves: Option<Task<Vec<Summary>>>,
    pub capabilities: Capabilities,
}

impl Context {
    /// Screens are laid out for a window at least this large, and a smaller one says so instead.
    pub const SMALLEST: Size = Size::new(50, 16);

    pub fn new(setup: Setup, now: Instant) -> Self {
        let Setup { games, settings, services, capabilities, dealer } = setup;
        Self {
            games,
            theme: Theme::new(&settings, &capabilities),
            settings,
            window: Window { size: Size::ZERO, cell: None },
            has_focus: true,
            now,
            message: None,
            route: None,
            services,
            is_saving: true,
            dealer,
            clipboard: None,
            asking: None,
            asked: None,
            unfinished: Vec::new(),
            reading_saves: None,
            capabilities,
        }
    }

    /// The part of the window between the title bar and the message line.
    pub fn body(&self) -> Rect {
        let Size { width, height } = self.window.size;
        Rect::new(0, 1, width.max(Self::SMALLEST.width), height.max(Self::SMALLEST.height) - 3)
    }

    /// Messages wrap in a narrow window, and cover this many rows of the body.
    pub fn rows_for_messages(&self) -> u16 {
        u16::from(self.body().width < 80)
    }

    /// How often a running clock wakes the app. A hidden one does so only so that a long think can
    /// be told from a sleep of the machine.
    pub const fn tick(&self) -> Duration {
        Duration::from_secs(if self.settings.clock { 1 } else { 15 })
    }

    pub fn today(&self) -> Today {
        (self.services.today)()
    }

    /// When a screen that shows the date should look at it again. The timer stops while the
    /// machine sleeps, so it is not trusted for long.
    pub fn until_date_is_due(&self) -> Duration {
        self.today().left.min(Duration::from_secs(60))
    }

    /// Reads every game's results in the background.
    pub fn read_ledgers(&self) -> Task<Vec<Ledger>> {
        let games = self.games;
        let services = self.services.clone();
        self.services.start(Purpose::Results, move |_| {
            let ledgers = services.ledgers(games).into_iter();
            ledgers.inspect(|ledger| services.keep_late_scores(ledger)).collect()
        })
    }

    /// Reads today's dailies in the background. Unlike the results, they wait for no judging.
    pub fn read_dailies(&self) -> Task<Agenda> {
        let (games, services, today) = (self.games, self.services.clone(), self.today());
        let read = move |_: &_| Agenda::of(&services.ledgers(games), None, &today);
        self.services.start(Purpose::Saves, read)
    }

    /// Today's whole list: these dailies, and the games to carry on.
    pub fn agenda(&self, dailies: Agenda) -> Agenda {
        dailies.with_games(&self.unfinished, self.settings.clock)
    }

    /// Starts to read the unfinished games from the disk. Those that this window has come first.
    pub fn read_saves(&mut self, here: Vec<Summary>) {
        self.unfinished.clone_from(&here);
        let games = self.games;
        let services = self.services.clone();
        let read = move |_: &_| [here.clone(), services.unfinished(games)].concat();
        self.reading_saves = Some(self.services.start(Purpose::Saves, read));
    }

    /// Takes in the unfinished games if they come in time, and says whether they are known.
    pub fn take_saves(&mut self, wait: Wait) -> bool {
        if let Some(unfinished) = Task::take(&mut self.reading_saves, wait) {
            self.unfinished = unfinished;
        }
        self.reading_saves.is_none()
    }

    pub fn unfinished(&self, kind: Kind) -> Option<&Summary> {
        self.unfinished.iter().find(|game| game.score.kind == kind)
    }

    /// The one that a new game on a table would take the place of.
    pub fn unfinished_at(&self, kind: Kind, table: TableId) -> Option<&Summary> {
        self.unfinished.iter().find(|it| it.score.kind == kind && table.replaces(it.score.table))
    }

    /// Puts a sentence on the message line.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(tone.says(Escaped(&text.into()).to_string()));
    }

    /// A sentence of our own, with each action's word in braces replaced by its key.
    pub fn with_keys(&self, text: &str) -> String {
        self.settings.keymap.fill_in(text)
    }

    /// The same for one that names a game's own actions.
    pub fn with_keys_in(&self, text: &str, controls: &Controls) -> String {
        self.settings.keymap.fill_in_for(text, controls)
    }

    /// A question before an action, with the ways to say yes.
    pub fn confirmation(&self, question: &str, action: Action) -> Message {
        let again = self.settings.keymap.name(action);
        Tone::Question.says(format!("{question} Press {again} again, or y."))
    }

    /// Whether starting a new game is something to ask about first. It may be, until the saves
    /// have been read.
    pub fn would_abandon(&self, kind: Kind, table: TableId) -> bool {
        let unknown = self.reading_saves.is_some();
        let replaced = self.unfinished_at(kind, table);
        self.settings.confirm && replaced.map_or(unknown, |game| game.is_in_progress)
    }

    /// Goes to a game, after asking if that means leaving one. Doing the same again is a yes.
    pub fn ask_for(&mut self, kind: Kind, request: Request, table: TableId) {
        let leaving = (kind, table, request);
        let replaced = self.unfinished_at(kind, table);
        let resumes = replaced.is_some_and(|it| request.resumes(&it.score, table));
        if resumes || !self.would_abandon(kind, table) || self.asked == Some(leaving) {
            return self.play(kind, request, table);
        }
        let game = replaced.map_or(table, |it| it.score.table).describe_after(kind.usual_name());
        self.asking = Some(leaving);
        self.say(
            Tone::Question,
            format!("Abandon your game of {game}? Choose this again, or press y."),
        );
    }

    /// Takes a yes to the question that the last key or click raised.
    pub fn go_ahead(&mut self) {
        if let Some((kind, table, request)) = self.asked {
            self.play(kind, request, table);
        }
    }

    /// Goes to something on today's list.
    pub fn take_up(&mut self, todo: Todo) {
        let (request, table) = todo.request();
        match todo {
            Todo::Daily(..) => self.ask_for(table.kind(), request, table.id()),
            Todo::Puzzle(kind) => self.set_puzzle(kind, request),
            Todo::CarryOn(_) | Todo::Result(..) => self.play(table.kind(), request, table.id()),
        }
    }

    /// Goes to a puzzle. A game in progress waits in its save, so it is left only if there is none.
    pub fn set_puzzle(&mut self, kind: Kind, request: Request) {
        if self.is_saving {
            self.play(kind, request, TableId::Standard)
        } else {
            self.ask_for(kind, request, TableId::Standard)
        }
    }

    /// Goes to a game from the menu or the records.
    pub fn play(&mut self, kind: Kind, request: Request, table: TableId) {
        self.go(Route::Play(kind, request, AskedFrom::Menu(table)));
    }

    /// Drops what was said in answer to the last key or click, as another has come.
    pub fn begin_input(&mut self) {
        self.message = None;
        self.asked = self.asking.take();
    }

    /// Whether the last key or click got a question for its answer.
    pub const fn has_asked(&self) -> bool {
        self.asked.is_some()
    }

    /// Whether such a question is showing.
    pub const fn awaits_a_yes(&self) -> bool {
        self.asking.is_some()
    }

    pub fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Takes in something that the terminal said, and says whether that changes how things look.
    pub fn learn(&mut self, reply: Reply) -> bool {
        let before = self.capabilities.clone();
        self.capabilities.learn(reply);
        if self.capabilities == before {
            return false;
        }
        let theme = Theme::new(&self.settings, &self.capabilities);
        std::mem::replace(&mut self.theme, theme) != self.theme
    }

    /// Changes a setting now and for later runs.
    pub fn change(&mut self, change: Change) {
        self.settings.apply(change);
        self.theme = Theme::new(&self.settings, &self.capabilities);
        self.services.store.save_setting(change);
    }
}
