use jiff::{ToSpan, civil::Date};

use super::grid::{self, Grid};
use crate::{
    active::Request,
    play::{Options, Pick, TableId},
    progress::{CoachDay, Contest, Dailies, Day, Ledger},
    settings::{Action, Key},
    tui::{
        screens::{Bars, Context, Screen},
        widgets::{Badge, Button, Hit, Scene, Tile, Tiles, Tone},
    },
};

const WEEK: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const WINS: &[(Badge, &str)] =
    &[(Badge::Star, "won in time"), (Badge::Won, "won later"), (Badge::Tried, "unfinished")];
const SCORES: &[(Badge, &str)] = &[
    (Badge::Matched, "coach matched"),
    (Badge::MatchedLate, "later"),
    (Badge::Played, "played out"),
];

/// The two scores, and what they come to.
fn about_score(CoachDay { contest, is_in_time }: CoachDay) -> String {
    let Contest { player, coach, advantage, .. } = contest;
    let verb = if player < coach { "beat" } else { "matched" };
    let worth = match advantage {
        _ if player > coach => "It did better.".to_owned(),
        Some(advantage) => format!("No mark {advantage}."),
        None if is_in_time => format!("You {verb} it."),
        None => "Too late for the streak.".to_owned(),
    };
    format!("{}. {worth}", contest.scores())
}

/// The dailies, a month to a page.
pub struct Calendar {
    table: Options,
    dailies: Dailies,
    today: Date,
    chosen: Date,
}

impl Calendar {
    pub fn new(ledger: &Ledger, table: TableId, context: &Context) -> Self {
        let today = context.today();
        let table = ledger.kind.options_of(table).for_dailies();
        let dailies = Dailies::of(ledger, table.id(), &today);
        Self { table, dailies, today: today.date, chosen: today.date }
    }

    /// The chosen month, after a gap for each day of its first week that is not in it.
    fn month(&self) -> Vec<Option<Date>> {
        let first = self.chosen.first_of_month();
        let days = first.series(1.day()).take_while(|day| day.month() == first.month());
        (0..first.weekday().to_monday_zero_offset()).map(|_| None).chain(days.map(Some)).collect()
    }

    fn move_by(&mut self, span: jiff::Span) {
        self.chosen = self.chosen.saturating_add(span).clamp(Date::ZERO, self.today);
    }

    /// A day may have a symbol for a win and one for matching the coach.
    fn tile(&self, date: Date) -> Tile {
        let number = date.day().unsigned_abs().into();
        let marked = self.dailies.coach_day(date).filter(|day| day.contest.earns_a_mark());
        let mark =
            marked.map(|day| if day.is_in_time { Badge::Matched } else { Badge::MatchedLate });
        let badge = match self.dailies.on(date) {
            Day::New if date > self.today => Badge::Closed,
            Day::New => Badge::New,
            Day::Unfinished => Badge::Tried,
            Day::PlayedOut => return Tile::new(number, mark.unwrap_or(Badge::Played)),
            Day::WonLater => Badge::Won,
            Day::WonInTime => Badge::Star,
        };
        Tile { number, badge, second: mark }
    }

    const fn is_scored(&self) -> bool {
        self.dailies.against_coach.is_some()
    }

    fn about_day(&self) -> String {
        let is_today = self.chosen == self.today;
        let day = self.dailies.on(self.chosen);
        let outcome = match day {
            Day::WonInTime => "won in time",
            Day::WonLater => "won later",
            Day::PlayedOut => "played out",
            Day::Unfinished if self.is_scored() => {
                "unfinished. Only a game played to its end is scored"
            }
            Day::Unfinished => "unfinished",
            Day::New if self.is_scored() && is_today => {
                "new. Match the coach, unaided and at the first try"
            }
            Day::New if self.is_scored() => "not played. It can earn a mark, but not the streak",
            Day::New if is_today => "new. Win it today to add to your streak",
            Day::New => "not played. A win counts, but not for the streak",
        };
        match self.dailies.coach_day(self.chosen).map(about_score) {
            Some(score) if day == Day::PlayedOut => score,
            Some(score) => format!("{outcome}; {score}"),
            None => format!("{outcome}."),
        }
    }
}

impl Screen for Calendar {
    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        grid::turn(key, context).map(|step| self.move_by(step.by(1).months())).is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select => {
                let daily = Request::Pick(Pick::Daily(self.chosen));
                context.ask_for(self.table.kind(), daily, self.table.id());
            }
            _ => self.move_by(grid::distance(action, WEEK.len() as u16).unwrap_or_default().days()),
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        match hit {
            Hit::Adjust(_, step) => self.move_by(step.by(1).months()),
            Hit::Item(place) => match self.month()[place] {
                Some(date) if date == self.chosen => self.act(Action::Select, context),
                Some(date) if date <= self.today => self.chosen = date,
                _ => context.say(Tone::Bad, "That day has not come yet."),
            },
            _ => {}
        }
    }

    fn bars(&self, _: &Context) -> Bars {
        let told = self.about_day();
        let buttons = vec![
            Button::Does(Action::Select, "play"),
            Button::Tells("{previous-deal} {next-deal}", "month"),
        ];
        let day = self.chosen.strftime("%A %-d %B");
        Bars::new("Calendar", Tone::Plain.says(format!("{day}: {told}")), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let month = self.month();
        let tiles: Vec<_> = month.iter().map(|date| date.map(|date| self.tile(date))).collect();
        let chosen = month.iter().position(|&date| date == Some(self.chosen)).unwrap_or_default();
        let theme = &context.theme;
        let (name, streak) = self.dailies.main_streak();
        let mut title = self.chosen.strftime("%B %Y").to_string();
        if self.table.kind().has_regular_tables() {
            title += &format!(", {}", self.table.brief());
        }
        Grid {
            title: &title,
            stats: &format!("{name} {streak}, {} won", self.dailies.won()),
            names: &WEEK,
            tiles: Tiles { tiles: &tiles, columns: WEEK.len() as u16, chosen, theme },
            legend: if self.is_scored() { &[SCORES, WINS] } else { &[WINS] },
        }
        .draw(scene, context);
    }
}
