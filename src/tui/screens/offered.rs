//! A game as the screens that serve every game see it, and the ways to open one.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;

use super::{
    Screen,
    game::{GameScreen, Lesson, ScreenGame},
};
use crate::{
    coach::{Dealer, NoDeal},
    play::{GameResult, Kind, Pick, SaveName, Session, Shape, Start, Summary, TableId, Variant},
    progress::{Deals, Ledger},
    settings::Controls,
    store::{Kept, Store},
    wish::{Wish, first_to_win},
};

type Open = dyn FnOnce(&Store, bool) -> Box<dyn Screen> + Send;

/// A game to be opened, once this window has let go of its last one of that kind.
pub struct Opening {
    pub kind: Kind,
    open: Box<Open>,
}

impl Opening {
    pub fn new<G: ScreenGame>(
        kind: Kind,
        keep: impl FnOnce(&Store) -> Kept<G> + Send + 'static,
    ) -> Self {
        Self {
            kind,
            open: Box::new(|store, is_first| Box::new(GameScreen::new(keep(store), is_first))),
        }
    }

    pub fn of_start<G: ScreenGame>(start: Start<G>) -> Self {
        let session = Session::new(start);
        Self::new(session.kind(), |store| store.begin(session))
    }

    pub(in crate::tui) fn open(self, store: &Store, is_first_game: bool) -> Box<dyn Screen> {
        (self.open)(store, is_first_game)
    }
}

/// The search for a deal of some sort.
pub type Order = Box<dyn FnOnce(&Store, &mut Dealer, &Cancel) -> Result<Opening, NoDeal> + Send>;

/// See [`Store::take_up`] for what `leaving` means.
pub fn order<G: ScreenGame>(wish: Wish, table: G::Table, leaving: Option<SaveName>) -> Order {
    Box::new(move |store, dealer, cancel| {
        let choice = wish.grant::<G>(table, store, dealer, cancel)?;
        Ok(Opening::new(G::variant(table).kind, move |store| store.take_up(choice, leaving)))
    })
}

pub trait Offered: Sync {
    fn kind(&self) -> Kind;

    fn controls(&self) -> Controls;

    /// How the menu chooses a deal, unless the player says otherwise.
    fn usual_pick(&self) -> Pick;

    fn promise(&self, pick: Pick) -> &'static str;

    /// The standard table's shape, if the game can be played on others.
    fn adjustable_shape(&self) -> Option<Shape>;

    fn order(&self, wish: Wish, table: TableId) -> Order;

    fn lesson(&self) -> Opening;

    /// The deal that [`Wish::Next`] would find.
    fn next_deal(
        &self,
        table: TableId,
        deals: &Deals,
        store: &Store,
        cancel: &Cancel,
    ) -> Option<DealNumber>;

    fn is_impossible(&self, table: TableId, number: DealNumber, cancel: &Cancel) -> bool;

    fn unfinished(&self, store: &Store) -> Option<Summary>;

    fn ledger(&self, log: &[GameResult], store: &Store) -> Ledger;

    /// The unfinished game, or any new one if that has gone.
    fn resume(&self, dealer: &mut Dealer) -> Opening;

    fn reopen(&self, name: SaveName, store: &Store) -> anyhow::Result<Opening>;

    /// A new game with the same cards as a saved one.
    fn retry(&self, name: SaveName, store: &Store) -> anyhow::Result<Opening>;
}

impl<G: ScreenGame> Offered for Variant<G> {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn controls(&self) -> Controls {
        G::controls()
    }

    fn promise(&self, pick: Pick) -> &'static str {
        G::promise(self.standard, pick).unwrap_or(self.kind.0.blurb)
    }

    fn usual_pick(&self) -> Pick {
        G::usual_pick(self.standard)
    }

    fn adjustable_shape(&self) -> Option<Shape> {
        self.shape().filter(|&shape| {
            G::reshaped(self.standard, Shape { opens: shape.opens + 1, ..shape }).is_some()
        })
    }

    fn order(&self, wish: Wish, table: TableId) -> Order {
        order::<G>(wish, self.table(table), None)
    }

    fn lesson(&self) -> Opening {
        let session = Session::new(Start::<G>::numbered(self.standard, Lesson::of(self.kind).deal));
        Opening::new(self.kind, |store| store.practise(session))
    }

    fn next_deal(
        &self,
        table: TableId,
        deals: &Deals,
        store: &Store,
        cancel: &Cancel,
    ) -> Option<DealNumber> {
        let first = store.place_in_series(self.kind, table).unwrap_or(DealNumber::MIN);
        first_to_win(*self, table, first, deals, cancel).ok()
    }

    fn is_impossible(&self, table: TableId, number: DealNumber, cancel: &Cancel) -> bool {
        Start::<G>::numbered(self.table(table), number).position.is_proved_lost(cancel)
    }

    fn unfinished(&self, store: &Store) -> Option<Summary> {
        store.unfinished(*self)?.summary()
    }

    fn ledger(&self, log: &[GameResult], store: &Store) -> Ledger {
        store.ledger_from(*self, log)
    }

    fn resume(&self, dealer: &mut Dealer) -> Opening {
        let (variant, fresh) = (*self, Session::new(dealer.any(self.standard)));
        Opening::new(self.kind, move |store| {
            store.resume(variant).unwrap_or_else(|| store.begin(fresh))
        })
    }

    fn reopen(&self, name: SaveName, store: &Store) -> anyhow::Result<Opening> {
        let saved = store.read(*self, name)?;
        Ok(Opening::new(self.kind, move |store| store.open(name, saved)))
    }

    fn retry(&self, name: SaveName, store: &Store) -> anyhow::Result<Opening> {
        Ok(Opening::of_start(store.read(*self, name)?.start()))
    }
}
