//! Which game a player asks for, in any front end, and how it is found.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;
use jiff::civil::Date;

use crate::{
    coach::{Dealer, NoDeal, first_possible},
    play::{Outcome, Pick, Score, Start, TableId, Variant},
    progress::{Deals, Ledger},
    store::{Choice, Chosen, Storable, Store},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// A deal of some sort. A daily one is carried on with, if it is not yet won.
    Pick(Pick),
    /// This deal, afresh.
    Number(DealNumber),
    /// This deal, carried on with if it was left unfinished.
    Visit(DealNumber),
    /// A visit to the first deal still to be won, from where the player has got to.
    Next,
    /// The same, from the deal after this one.
    After(DealNumber),
}

impl Wish {
    /// Whether it would only carry on with the game that stands at this score.
    pub fn resumes(self, score: &Score, table: TableId) -> bool {
        match self {
            Self::Pick(daily @ Pick::Daily(_)) => score.pick == Some(daily) && !score.is_won(),
            Self::Visit(number) => {
                is_deal(score, number, table) && score.outcome == Outcome::Unfinished
            }
            _ => false,
        }
    }

    /// Finds the game, and changes nothing. It may take a search, and a reading of the results.
    pub fn grant<G: Storable>(
        self,
        table: G::Table,
        store: &Store,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> Result<Choice<G>, NoDeal> {
        let variant = G::variant(table);
        let id = variant.id_of(table);
        let ledger = || store.ledger(variant);
        let saved = |wish: Self, ledger: &Ledger, is_meant: &dyn Fn(&Score) -> bool| {
            let name = ledger.latest(is_meant).filter(|game| wish.resumes(&game.score, id))?.name;
            Some(Choice::from(Chosen::Saved(name, store.read(variant, name).ok()?)))
        };
        let visit = |number, ledger: &Ledger| {
            let saved = saved(Self::Visit(number), ledger, &|score| is_deal(score, number, id));
            saved.unwrap_or_else(|| Start::numbered(table, number).into()).in_series()
        };
        let visit_first_from = |first| {
            let ledger = ledger();
            let number = first_to_win(variant, id, first, &Deals::of(&ledger, id), cancel)?;
            Ok(visit(number, &ledger))
        };
        match self {
            Self::Pick(daily @ Pick::Daily(_)) => {
                saved(self, &ledger(), &|it| it.pick == Some(daily)).map_or_else(
                    || dealer.pick(variant.standard, daily, cancel).map(Choice::from),
                    Ok,
                )
            }
            Self::Pick(pick) => dealer.pick(table, pick, cancel).map(Choice::from),
            Self::Number(number) => Ok(Choice::from(Start::numbered(table, number)).in_series()),
            Self::Visit(number) => Ok(visit(number, &ledger())),
            Self::Next => {
                visit_first_from(store.place_in_series(variant.kind, id).unwrap_or(DealNumber::MIN))
            }
            Self::After(number) => visit_first_from(offset(number, 1).ok_or(NoDeal::PastTheLast)?),
        }
    }
}

fn is_deal(score: &Score, number: DealNumber, table: TableId) -> bool {
    (score.deal, score.table) == (Some(number), table)
}

/// The deal this far from another, if there is one.
pub fn offset(number: DealNumber, by: i64) -> Option<DealNumber> {
    number.get().checked_add_signed(by)?.try_into().ok()
}

/// The first deal from `first` on that is neither won nor proved impossible.
pub fn first_to_win<G: Storable>(
    variant: Variant<G>,
    table: TableId,
    first: DealNumber,
    deals: &Deals,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    let in_order = std::iter::successors(Some(first), |&number| offset(number, 1));
    first_possible::<G>(variant.table(table), in_order.filter(|&it| !deals.is_won(it)), cancel)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchDay {
    #[error("a date is a year, a month and a day, as in 2026-03-01")]
    Unreadable,
    #[error("that day has not come yet")]
    Ahead,
}

/// Reads the date of a daily deal.
pub fn read_day(text: &str, today: Date) -> Result<Date, NoSuchDay> {
    let day: Date = text.parse().map_err(|_| NoSuchDay::Unreadable)?;
    if day > today { Err(NoSuchDay::Ahead) } else { Ok(day) }
}
