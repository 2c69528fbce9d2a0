//! What the menu offers for one game.

use cardroom_cards::DealNumber;

use super::Progress;
use crate::{
    active::Request,
    play::{
        Kind, Options, Pick, TableId, TableOption,
        wording::{capitalized, joined},
    },
    progress::Ledger,
    settings::Action,
    tui::{
        screens::Context,
        widgets::{Choice, Step},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Continue,
    New,
    Next,
    Daily,
    Puzzles,
    Streak,
    Mistakes,
    Losses,
    GoTo,
    Deals,
    Calendar,
    Lessons,
    Options,
    // Behind `Options`.
    Pick,
    Table(&'static TableOption),
    Back,
}

impl Entry {
    /// The action whose key does the same.
    pub const fn action(self) -> Option<Action> {
        match self {
            Self::New => Some(Action::New),
            Self::Next => Some(Action::NextDeal),
            Self::Puzzles => Some(Action::Puzzle),
            Self::Mistakes => Some(Action::Mistake),
            Self::Streak => Some(Action::Streak),
            Self::Losses => Some(Action::Losses),
            Self::GoTo => Some(Action::GoTo),
            Self::Deals => Some(Action::Deals),
            Self::Calendar => Some(Action::Calendar),
            Self::Lessons => Some(Action::Lessons),
            _ => None,
        }
    }

    pub const fn is_adjustable(self) -> bool {
        matches!(self, Self::Pick | Self::Table(_))
    }
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub game: Kind,
    /// Until the player sets it, it is the table's usual one.
    pick: Option<Pick>,
    options: Options,
    /// This and the next take a sample deal to find out, so they are kept.
    usual_pick: Pick,
    hides_cards: bool,
    /// Until the player sets an option, the table is the regular one that was played last.
    follows_play: bool,
    /// The menu does not wait for the results to be read.
    pub progress: Option<Progress>,
}

impl Offer {
    pub fn new(game: Kind) -> Self {
        Self {
            game,
            pick: None,
            options: game.standard(),
            usual_pick: game.sample().usual_pick(),
            hides_cards: game.hides_cards(),
            follows_play: true,
            progress: None,
        }
    }

    /// A daily says the least of what the player prefers, as some tables have none.
    pub fn follow_play(&mut self, ledger: &Ledger) {
        let last = ledger.latest(|score| score.daily().is_none()).or(ledger.latest(|_| true));
        if let Some(last) = last.filter(|_| self.follows_play) {
            self.set_table(self.game.options_of(last.score.table.or_standard()));
        }
    }

    pub fn table(&self) -> TableId {
        self.options.id()
    }

    pub fn daily_table(&self) -> TableId {
        self.options.for_dailies().id()
    }

    pub fn set_table(&mut self, table: Options) {
        self.options = table;
        self.usual_pick = table.sample().usual_pick();
    }

    fn pick(&self) -> Pick {
        self.pick.unwrap_or(self.usual_pick)
    }

    /// For its new game.
    pub fn request(&self) -> Request {
        let is_usual = self.table().is_regular() && self.pick() == self.usual_pick;
        if is_usual { Request::Usual } else { Request::Pick(self.pick()) }
    }

    pub fn front(&self, context: &Context) -> Vec<Entry> {
        use Entry::*;
        let mut entries = vec![
            Continue, New, Next, Daily, Puzzles, Streak, Mistakes, Losses, GoTo, Deals, Calendar,
            Lessons, Options,
        ];
        entries.retain(|entry| match entry {
            Continue => context.unfinished(self.game).is_some(),
            Puzzles | Streak => self.game.puzzles.is_some(),
            Losses => self.game.cause.is_some(),
            Mistakes => !self.hides_cards,
            _ => true,
        });
        entries
    }

    pub fn options(&self) -> Vec<Entry> {
        let of_the_table = self.offered().map(Entry::Table);
        [Entry::Pick].into_iter().chain(of_the_table).chain([Entry::New, Entry::Back]).collect()
    }

    /// The game's options that the menu sets.
    fn offered(&self) -> impl Iterator<Item = &'static TableOption> {
        self.game.options.iter().filter(|option| !option.offered().is_empty())
    }

    pub fn adjust(&mut self, entry: Entry, step: Step) {
        match entry {
            Entry::Table(option) => {
                let value = step.among(&option.offered(), self.options.get(option));
                self.set_table(self.options.overriding(option, value));
                self.follows_play = false;
            }
            Entry::Pick => self.pick = Some(step.among(&Pick::UNDATED, self.pick())),
            _ => {}
        }
    }

    pub fn row(&self, entry: Entry, context: &Context) -> Choice {
        Choice {
            key: entry.action().map(|it| context.settings.keymap.name(it)).unwrap_or_default(),
            label: self.label(entry),
            value: self.value(entry, context).unwrap_or_default(),
            is_adjustable: entry.is_adjustable(),
        }
    }

    fn label(&self, entry: Entry) -> String {
        let label = match entry {
            Entry::Continue => "Continue",
            Entry::New => "New game",
            Entry::Next => match self.progress.and_then(|it| it.next) {
                Some(DealNumber::MIN) => "Start from deal 1",
                Some(number) => return format!("Continue with deal {number}"),
                None => "Next deal in order",
            },
            Entry::Daily => return self.daily_table().describe_after("Today's daily"),
            Entry::Puzzles => "Puzzles",
            Entry::Streak => "Puzzle streak",
            Entry::Mistakes => "Your mistakes",
            Entry::Losses => "What costs you games",
            Entry::GoTo => "Go to a deal",
            Entry::Deals => "Map of deals",
            Entry::Calendar => "Calendar",
            Entry::Lessons => "Lessons",
            Entry::Options => match self.offered().collect::<Vec<_>>()[..] {
                [] => "Difficulty",
                [only] => return format!("Difficulty and {}", only.name),
                _ => "Difficulty and table",
            },
            Entry::Pick => "Deals",
            Entry::Table(option) => return option.label(),
            Entry::Back => "Back",
        };
        label.to_owned()
    }

    fn value(&self, entry: Entry, context: &Context) -> Option<String> {
        match entry {
            Entry::Continue => self.about_unfinished(context),
            Entry::New => Some(self.about_new()),
            Entry::Daily => Some(self.progress?.about_daily()),
            Entry::Puzzles => Some(self.progress?.about_puzzles()),
            Entry::Streak => Some(self.progress?.about_streak()),
            Entry::Mistakes => self.progress?.about_mistakes(),
            Entry::Deals => self.progress?.about_deals(),
            Entry::Calendar => self.progress?.about_calendar(),
            Entry::Lessons => Some(self.progress?.about_lessons(self.game)),
            Entry::Pick => Some(self.pick().word().to_owned()),
            Entry::Table(option) => Some(self.value_of(option)),
            Entry::Next | Entry::Losses | Entry::GoTo | Entry::Options | Entry::Back => None,
        }
    }

    fn value_of(&self, option: &TableOption) -> String {
        let value = self.options.get(option);
        match self.options.decided_by_a_mode() {
            Some((mode, decided)) if decided == option => format!("as in {}", mode.in_words(1)),
            _ if option.is_an_extra() => option.in_words(value),
            _ => value.to_string(),
        }
    }

    /// The table comes first, as the end is dropped where there is no room.
    fn about_new(&self) -> String {
        let deal = format!("{} deal", self.pick().word());
        joined(self.table().describe().into_iter().chain([deal]), ", ")
    }

    fn about_unfinished(&self, context: &Context) -> Option<String> {
        Some(context.unfinished(self.game)?.line(context.settings.clock))
    }

    pub fn purpose(&self, entry: Entry, context: &Context) -> String {
        let purpose = match entry {
            Entry::Continue => {
                let game = self.about_unfinished(context).unwrap_or_default();
                return format!("{}. Carry on where you left off.", capitalized(&game));
            }
            Entry::New | Entry::Pick => self.game.promise(self.pick()),
            Entry::Next => {
                "The deals in order, passing over those won and those that are impossible."
            }
            Entry::Daily => {
                let lead = "Today's winnable deal, the same for everyone";
                return if self.game.has_regular_tables() {
                    format!("{lead}, with {}.", self.options.for_dailies().brief())
                } else {
                    format!("{lead}, on the standard table.")
                };
            }
            Entry::Puzzles if self.progress.is_some_and(|it| it.puzzle_left.is_some()) => {
                "The puzzle that you left half done. Your game is kept."
            }
            Entry::Puzzles => {
                "A position with one right idea, near your rating. Your game is kept."
            }
            Entry::Mistakes => {
                "The moves that lost your games. Find one that wins. It is help with that deal."
            }
            Entry::Streak => {
                "They rise from easy, with no clock, no help and one skip. A slip ends it."
            }
            Entry::Losses => "The sorts of move that lost your games, and puzzles on each.",
            Entry::GoTo => "Play a deal by its number.",
            Entry::Deals => "The deals that you have won and tried, a hundred to a page.",
            Entry::Calendar => "Your dailies, month by month. Any earlier day can be played.",
            Entry::Lessons => {
                "A few moves on the real table, explained one at a time. They are not scored."
            }
            Entry::Options => "Choose what a new game deals.",
            Entry::Table(option) => option.about,
            Entry::Back => "The choices hold until you quit.",
        };
        purpose.to_owned()
    }
}
