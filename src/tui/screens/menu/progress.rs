//! How far a player has got with a game, in the few words that the menu has room for.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;

use crate::{
    active::next_to_offer,
    play::{Kind, Options, PuzzleNumber, Rating, wording::count},
    progress::{Contest, Dailies, Day, Deals, Ledger, Streak, Today},
};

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
    pub fn find(table: Options, ledger: &Ledger, today: &Today, cancel: &Cancel) -> Self {
        let dailies = Dailies::of(ledger, table.for_dailies().id(), today);
        let standing = ledger.standing();
        let streak =
            standing.as_ref().map(|it| Streak { now: it.streak.solved, best: it.streak.best });
        Self {
            streak: streak.unwrap_or_default(),
            daily: dailies.on(today.date),
            contest: dailies.coach_day(today.date).map(|day| day.contest),
            daily_streak: dailies.main_streak().1.now,
            next: next_to_offer(ledger.kind, table.id(), ledger, cancel).ok(),
            deals_won: Deals::of(ledger, table.id()).won(),
            rating: standing.filter(|it| it.overall().tried > 0).map(|it| it.rating()),
            puzzle_left: ledger.puzzle_left,
            mistakes: ledger.mistakes_waiting().len(),
            lessons_done: ledger.kind.lessons().filter(|&it| ledger.has_learnt(it)).count(),
            has_played: ledger.latest(|_| true).is_some(),
        }
    }

    pub fn about_lessons(self, kind: Kind) -> String {
        match (self.lessons_done, kind.lessons().count()) {
            (0, _) if !self.has_played => "new? start here".to_owned(),
            (0, 1) => "the rules".to_owned(),
            (0, _) => "rules and strategy".to_owned(),
            (done, all) => format!("{done} of {all} done"),
        }
    }

    pub fn about_puzzles(self) -> String {
        match (self.puzzle_left, self.rating) {
            (Some(number), _) => format!("carry on with {number}"),
            (None, Some(rating)) => format!("your rating {rating}"),
            (None, None) => "two minutes each".to_owned(),
        }
    }

    pub fn about_streak(self) -> String {
        match self.streak {
            Streak { best: 0, .. } => "until a slip".to_owned(),
            Streak { now: 0, best } => format!("best {best}"),
            Streak { now, best } => format!("at {now}, best {best}"),
        }
    }

    pub fn about_daily(self) -> String {
        match self.contest.filter(|_| self.daily == Day::PlayedOut) {
            Some(contest) => contest.in_brief(),
            None => self.daily.to_string(),
        }
    }

    pub fn about_mistakes(self) -> Option<String> {
        (self.mistakes > 0).then(|| format!("{} to solve", self.mistakes))
    }

    pub fn about_deals(self) -> Option<String> {
        (self.deals_won > 0).then(|| format!("{} won", self.deals_won))
    }

    pub fn about_calendar(self) -> Option<String> {
        (self.daily_streak > 0).then(|| format!("{} running", count(self.daily_streak, "day")))
    }
}
