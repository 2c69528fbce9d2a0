//! Which game a player asks for, in any front end, and how it is chosen.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;
use jiff::civil::Date;

use super::{
    ActiveGame, MistakeRequest, PuzzleRequest, Services,
    loaded::Record,
    puzzle::Found,
    series::{first_to_win, next_in_order},
};
use crate::{
    coach::{Dealer, NoDeal},
    play::{Lesson, Mistake, Options, Outcome, Pick, SaveName, Score, Start, TableId, deal_after},
    progress::Ledger,
    store::Store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The unfinished game, or the game's usual sort of deal if there is none.
    Resume,
    /// The same, but only a game on this very table will do.
    ResumeOnTable,
    /// The usual sort of deal on the table, or a winnable one if that takes too long to find.
    Usual,
    /// A deal of some sort. A daily one is asked for on a table [that has them](Options::for_dailies),
    /// and is carried on with if it is not yet won.
    Pick(Pick),
    /// This deal, afresh.
    Number(DealNumber),
    /// This deal, carried on with if it was left unfinished.
    Visit(DealNumber),
    /// A visit to the first deal still to be won, from where the player has got to.
    Next,
    /// The same, from the deal after this one.
    After(DealNumber),
    /// A saved game, as it was left.
    Reopen(SaveName),
    /// A new game with the same cards as a saved one.
    Retry(SaveName),
    Lesson(Lesson),
    Puzzle(PuzzleRequest),
    /// A move that lost one of the player's games, as a puzzle.
    Mistake(MistakeRequest),
    /// The game that a mistake was made in, from the answer to it that is on the table.
    PlayOn(Mistake),
    /// The record that this window has loaded, to be looked through.
    Record,
    /// The player's own game on that record's deal.
    DealOfRecord,
}

/// What a request comes to.
pub enum Choice {
    New(Start),
    Saved(SaveName),
    Puzzle(Box<Found>),
    Lesson(Lesson),
    BeforeMistake(Mistake),
    Record(Box<Record>),
}

impl Request {
    /// Whether it would only carry on with the game that stands at this score.
    pub fn resumes(self, score: &Score, table: TableId) -> bool {
        match self {
            Self::Pick(Pick::Daily(date)) => score.is_daily(date, table) && !score.is_won(),
            Self::Visit(number) => {
                score.is_deal(number, table) && score.outcome == Outcome::Unfinished
            }
            _ => false,
        }
    }

    /// Whether it leaves every game as it is.
    pub const fn is_for_practice(self) -> bool {
        matches!(self, Self::Lesson(_) | Self::Puzzle(_) | Self::Mistake(_) | Self::Record)
    }

    /// Whether finding it at the table takes neither a search nor the disk.
    pub const fn is_instant(self) -> bool {
        matches!(self, Self::Pick(Pick::Any) | Self::Number(_))
    }

    /// Whether its deal becomes the one that the player has got to, going through them in order.
    pub(super) const fn joins_series(self) -> bool {
        matches!(self, Self::Number(_) | Self::Visit(_) | Self::Next | Self::After(_))
    }

    /// The latest of the games that are meant, if this would carry on with it and it can be read.
    fn resumed(
        self,
        table: Options,
        ledger: &Ledger,
        store: &Store,
        is_meant: impl Fn(&Score) -> bool,
    ) -> Option<Choice> {
        let latest = ledger.latest(is_meant)?;
        let is_resumed = self.resumes(&latest.score, table.id());
        (is_resumed && store.read(table.kind(), latest.name).is_ok())
            .then_some(Choice::Saved(latest.name))
    }

    /// Changes no game. It may take a search, and a reading of the results.
    pub(super) fn choose(
        self,
        table: Options,
        services: &Services,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> anyhow::Result<Choice> {
        let kind = table.kind();
        let store = &services.store;
        let table_id = table.id();
        let visit = |number, ledger: &Ledger| {
            let saved = Self::Visit(number)
                .resumed(table, ledger, store, |it| it.is_deal(number, table_id));
            saved.unwrap_or_else(|| Choice::New(Start::numbered(table, number)))
        };
        Ok(match self {
            Self::Resume => match store.unfinished(kind) {
                Some(saved) => Choice::Saved(saved.name),
                None => Choice::New(dealer.usual(table, cancel)?),
            },
            Self::ResumeOnTable => {
                let mut in_hand = store.current_at(kind, table_id);
                let unfinished = in_hand.find(|saved| !saved.session.position().is_won());
                match unfinished.filter(|saved| saved.session.table_id() == table_id) {
                    Some(saved) => Choice::Saved(saved.name),
                    None => Choice::New(dealer.usual(table, cancel)?),
                }
            }
            Self::Usual => Choice::New(dealer.usual(table, cancel)?),
            Self::Pick(daily @ Pick::Daily(date)) => {
                match unfinished_daily(date, table, services) {
                    Some(saved) => saved,
                    None => Choice::New(dealer.pick(table, daily, cancel)?),
                }
            }
            Self::Pick(pick) => Choice::New(services.deal(table, pick, dealer, cancel)?),
            Self::Number(number) => Choice::New(Start::numbered(table, number)),
            Self::Lesson(lesson) => Choice::Lesson(lesson),
            Self::Visit(number) => visit(number, &services.ledger(kind)),
            Self::Next => {
                let ledger = services.ledger(kind);
                visit(next_in_order(table, &ledger, cancel)?, &ledger)
            }
            Self::After(number) => {
                let first = deal_after(number, 1).ok_or(NoDeal::PastTheLast)?;
                let ledger = services.ledger(kind);
                visit(first_to_win(table, first, &ledger, cancel)?, &ledger)
            }
            Self::Reopen(name) => Choice::Saved(name),
            Self::Retry(name) => Choice::New(store.read(kind, name)?.start()),
            Self::Puzzle(which) => {
                let today = (services.today)().date;
                let found = which.choose(kind, today, store, &services.puzzles_shown, dealer)?;
                Choice::Puzzle(found.into())
            }
            Self::Mistake(which) => Choice::Puzzle(which.choose(kind, services, cancel)?.into()),
            Self::PlayOn(mistake) => Choice::BeforeMistake(mistake),
            Self::Record => Choice::Record(services.loaded.get()?.into()),
            Self::DealOfRecord => services.loaded.get()?.choose_deal(services, dealer, cancel)?,
        })
    }
}

/// The player's game on a day's deal, if there is one to carry on with.
pub(super) fn unfinished_daily(date: Date, table: Options, services: &Services) -> Option<Choice> {
    let ledger = services.ledger(table.kind());
    let is_meant = |score: &Score| score.is_daily(date, table.id());
    // Dealt again, one that was only opened would forget the day on which it was.
    if let Some(opened) = ledger.unbegun().find(|it| is_meant(&it.score)) {
        return Some(Choice::Saved(opened.name));
    }
    Request::Pick(Pick::Daily(date)).resumed(table, &ledger, &services.store, is_meant)
}

impl ActiveGame {
    /// What asking for a new game means after this one.
    pub fn request_for_another(&self) -> Request {
        if let Some(puzzle) = self.puzzle() {
            return self.request_after_lesson().unwrap_or(puzzle.request_for_another());
        } else if self.is_learning_the_rules() {
            return Request::Usual;
        } else if self.is_guided() {
            return self.request_after_lesson().unwrap_or(Request::Usual);
        }
        match self.session.origin().number().filter(|_| self.is_in_series) {
            Some(number) => Request::After(number),
            None => self.request_for_one_like_it(),
        }
    }

    /// For a random deal of the sort that this one was asked for as.
    pub fn request_for_one_like_it(&self) -> Request {
        if self.is_usual {
            Request::Usual
        } else {
            Request::Pick(self.session.origin().pick().again())
        }
    }
}
