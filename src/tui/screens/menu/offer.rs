//! What the menu offers for one game.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;

use crate::{
    active::{Request, next_to_offer},
    play::{
        Kind, Options, Pick, PuzzleNumber, Rating, Summary, TableId, TableOption,
        wording::{capitalized, count},
    },
    progress::{Contest, Dailies, Day, Deals, Ledger, Streak, Today},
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

/// How far a player has got with a game.
#[derive(Clone, Copy)]
pub struct Progress {
    pub daily: Day,
    /// Once today's daily has been scored.
    contest: Option<Contest>,
    daily_streak: usize,
    pub next: Option<DealNumber>,
    deals_won: usize,
    /// Once a puzzle has been tried.
    rating: Option<Rating>,
    pub puzzle_left: Option<PuzzleNumber>,
    /// Of puzzles.
    streak: Streak,
    mistakes: usize,
    lessons_done: usize,
    has_played: bool,
}

impl Progress {
    fn about_lessons(self, kind: Kind) -> String {
        match (self.lessons_done, kind.lessons().count()) {
            (0, _) if !self.has_played => "new? start here".to_owned(),
            (0, 1) => "the rules".to_owned(),
            (0, _) => "rules and strategy".to_owned(),
            (done, all) => format!("{done} of {all} done"),
        }
    }

    fn about_puzzles(self) -> String {
        match (self.puzzle_left, self.rating) {
            (Some(number), _) => format!("carry on with {number}"),
            (None, Some(rating)) => format!("your rating {rating}"),
            (None, None) => "two minutes each".to_owned(),
        }
    }

    fn about_streak(self) -> String {
        match self.streak {
            Streak { best: 0, .. } => "until a slip".to_owned(),
            Streak { now: 0, best } => format!("best {best}"),
            Streak { now, best } => format!("at {now}, best {best}"),
        }
    }

    fn about_daily(self) -> String {
        match self.contest.filter(|_| self.daily == Day::PlayedOut) {
            Some(contest) => contest.in_brief(),
            None => self.daily.to_string(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub game: Kind,
    /// Until the player sets it, it is the table's usual one.
    pick: Option<Pick>,
    options: Options,
    /// Until the player sets it here, it is the regular table that was played last.
    follows_play: bool,
    /// The menu does not wait for the results to be read.
    pub progress: Option<Progress>,
}

impl Offer {
    pub fn new(game: Kind) -> Self {
        Self { game, pick: None, options: game.standard(), follows_play: true, progress: None }
    }

    /// A daily says the least of what the player prefers, as some tables have none.
    pub fn follow_play(&mut self, ledger: &Ledger) {
        let last = ledger.latest(|score| score.daily().is_none()).or(ledger.latest(|_| true));
        if let Some(last) = last.filter(|_| self.follows_play) {
            self.options = self.game.options_of(last.score.table.or_standard());
        }
    }

    pub fn table(&self) -> TableId {
        self.options.id()
    }

    pub fn daily_table(&self) -> TableId {
        self.options.for_dailies().id()
    }

    /// For the next game, and no longer than until one is played on another.
    pub const fn set_table(&mut self, table: Options) {
        self.options = table;
    }

    fn usual_pick(&self) -> Pick {
        self.options.sample().usual_pick()
    }

    fn pick(&self) -> Pick {
        self.pick.unwrap_or_else(|| self.usual_pick())
    }

    /// For its new game.
    pub fn request(&self) -> Request {
        let is_usual = self.table().is_regular() && self.pick() == self.usual_pick();
        if is_usual { Request::Usual } else { Request::Pick(self.pick()) }
    }

    pub fn find_progress(&self, ledger: &Ledger, today: &Today, cancel: &Cancel) -> Progress {
        let dailies = Dailies::of(ledger, self.daily_table(), today);
        let standing = ledger.standing();
        let streak =
            standing.as_ref().map(|it| Streak { now: it.streak.solved, best: it.streak.best });
        Progress {
            streak: streak.unwrap_or_default(),
            daily: dailies.on(today.date),
            contest: dailies.coach_day(today.date).map(|day| day.contest),
            daily_streak: dailies.main_streak().1.now,
            next: next_to_offer(self.game, self.table(), ledger, cancel).ok(),
            deals_won: Deals::of(ledger, self.table()).won(),
            rating: standing.filter(|it| it.overall().tried > 0).map(|it| it.rating()),
            puzzle_left: ledger.puzzle_left,
            mistakes: ledger.mistakes_waiting().len(),
            lessons_done: ledger.kind.lessons().filter(|&it| ledger.has_learnt(it)).count(),
            has_played: ledger.latest(|_| true).is_some(),
        }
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
            Mistakes => !self.game.hides_cards(),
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
                self.options = self.options.overriding(option, value);
                self.follows_play = false;
            }
            Entry::Pick => self.pick = Some(step.among(&Pick::UNDATED, self.pick())),
            _ => {}
        }
    }

    pub fn row(&self, entry: Entry, context: &Context) -> Choice {
        let progress = self.progress;
        let next = match progress.and_then(|it| it.next) {
            Some(DealNumber::MIN) => "Start from deal 1".to_owned(),
            Some(number) => format!("Continue with deal {number}"),
            None => "Next deal in order".to_owned(),
        };
        let (label, value) = match entry {
            Entry::Continue => ("Continue".to_owned(), self.about_unfinished(context)),
            Entry::New => {
                let deal = self.table().describe_after(format!("{} deal", self.pick().word()));
                ("New game".to_owned(), Some(deal))
            }
            Entry::Next => (next, None),
            Entry::Daily => {
                let label = self.daily_table().describe_after("Today's daily");
                (label, progress.map(Progress::about_daily))
            }
            Entry::Puzzles => ("Puzzles".to_owned(), progress.map(Progress::about_puzzles)),
            Entry::Mistakes => {
                let waiting = progress.map(|it| it.mistakes).filter(|&waiting| waiting > 0);
                ("Your mistakes".to_owned(), waiting.map(|waiting| format!("{waiting} to solve")))
            }
            Entry::Streak => ("Puzzle streak".to_owned(), progress.map(Progress::about_streak)),
            Entry::Losses => ("What costs you games".to_owned(), None),
            Entry::GoTo => ("Go to a deal".to_owned(), None),
            Entry::Deals => {
                let won = progress.map(|it| it.deals_won).filter(|&won| won > 0);
                ("Map of deals".to_owned(), won.map(|won| format!("{won} won")))
            }
            Entry::Calendar => {
                let streak = progress.map(|it| it.daily_streak).filter(|&streak| streak > 0);
                (
                    "Calendar".to_owned(),
                    streak.map(|streak| format!("{} running", count(streak, "day"))),
                )
            }
            Entry::Lessons => {
                ("Lessons".to_owned(), progress.map(|it| it.about_lessons(self.game)))
            }
            Entry::Options => match self.offered().collect::<Vec<_>>()[..] {
                [] => ("Difficulty".to_owned(), None),
                [only] => (format!("Difficulty and {}", only.name), None),
                _ => ("Difficulty and table".to_owned(), None),
            },
            Entry::Pick => ("Deals".to_owned(), Some(self.pick().word().to_owned())),
            Entry::Table(option) => (option.label(), Some(self.value_of(option))),
            Entry::Back => ("Back".to_owned(), None),
        };
        Choice {
            key: entry.action().map(|it| context.settings.keymap.name(it)).unwrap_or_default(),
            label,
            value: value.unwrap_or_default(),
            is_adjustable: entry.is_adjustable(),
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

    fn about_unfinished(&self, context: &Context) -> Option<String> {
        Some(context.unfinished(self.game)?.line(context.settings.clock))
    }

    pub fn purpose(&self, entry: Entry, context: &Context) -> String {
        let purpose = match entry {
            Entry::Continue => return about_carrying_on(context.unfinished(self.game), context),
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

fn about_carrying_on(game: Option<&Summary>, context: &Context) -> String {
    let line = game.map(|it| it.line(context.settings.clock)).unwrap_or_default();
    format!("{}. Carry on where you left off.", capitalized(&line))
}
