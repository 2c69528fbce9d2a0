use jiff::{ToSpan, civil::Date};

use super::grid::{self, Grid};
use crate::{
    active::Request,
    play::{Kind, Pick, TableId},
    progress::{Dailies, Day, Ledger},
    settings::{Action, Key},
    tui::{
        screens::{Bars, Context, Screen},
        widgets::{Badge, Button, Frame, Hit, Tiles, Tone},
    },
};

const WEEK: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The dailies, a month to a page.
pub struct Calendar {
    kind: Kind,
    dailies: Dailies,
    today: Date,
    chosen: Date,
}

impl Calendar {
    pub fn new(ledger: &Ledger, context: &Context) -> Self {
        let today = context.today();
        let dailies = Dailies::of(ledger, &today);
        Self { kind: ledger.kind, dailies, today: today.date, chosen: today.date }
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

    fn badge(&self, date: Date) -> Badge {
        match self.dailies.on(date) {
            Day::New if date > self.today => Badge::Closed,
            Day::New => Badge::New,
            Day::Unfinished => Badge::Tried,
            Day::WonLater => Badge::Won,
            Day::WonInTime => Badge::Star,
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
                context.ask_for(self.kind, daily, TableId::Standard);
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
        let told = match self.dailies.on(self.chosen) {
            Day::WonInTime => "won in time.",
            Day::WonLater => "won later.",
            Day::Unfinished => "unfinished.",
            Day::New if self.chosen == self.today => "new. Win it today to add to your streak.",
            Day::New => "not played. A win counts, but not for the streak.",
        };
        let buttons = vec![
            Button::Does(Action::Select, "play"),
            Button::Tells("{previous-deal} {next-deal}", "month"),
        ];
        let day = self.chosen.strftime("%A %-d %B");
        Bars::new("Calendar", Tone::Plain.says(format!("{day}: {told}")), buttons)
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let month = self.month();
        let tile = |date: Date| (date.day().unsigned_abs().into(), self.badge(date));
        let tiles: Vec<_> = month.iter().map(|date| date.map(tile)).collect();
        let chosen = month.iter().position(|&date| date == Some(self.chosen)).unwrap_or_default();
        let theme = &context.theme;
        Grid {
            title: &self.chosen.strftime("%B %Y").to_string(),
            figures: &format!("Streak {}, {} won", self.dailies.streak, self.dailies.won()),
            names: &WEEK,
            tiles: Tiles { tiles: &tiles, columns: WEEK.len() as u16, chosen, theme },
            legend: &[
                (Badge::Star, "won in time"),
                (Badge::Won, "won later"),
                (Badge::Tried, "unfinished"),
            ],
        }
        .draw(frame, context);
    }
}
