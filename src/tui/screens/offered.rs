//! A game as the screens that serve every game see it, and the ways to open one.

use cardroom_solver::Cancel;

use super::{
    Screen,
    game::{Dial, GameScreen, ScreenGame},
};
use crate::{
    coach::{Dealer, NoDeal},
    play::{
        Difficulty, GameResult, Kind, Pick, SaveName, Session, Start, Statistics, Summary, Variant,
    },
    settings::Controls,
    store::{Kept, Store},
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
pub type Order = Box<dyn FnOnce(&mut Dealer, &Cancel) -> Result<Opening, NoDeal> + Send>;

pub fn order<G: ScreenGame>(table: G::Table, pick: Pick) -> Order {
    Box::new(move |dealer, cancel| dealer.pick::<G>(table, pick, cancel).map(Opening::of_start))
}

/// What the menu lets a player choose for a new game, as it stands.
pub struct Choices {
    pub pick: Pick,
    pub dials: Vec<Dial>,
}

pub trait Offered: Sync {
    fn kind(&self) -> Kind;

    fn controls(&self) -> Controls;

    fn difficulties(&self) -> &'static [(Difficulty, &'static str)];

    /// What the menu starts from.
    fn usual_choices(&self) -> Choices;

    fn order(&self, choices: &Choices) -> Order;

    fn unfinished(&self, store: &Store) -> Option<Summary>;

    fn statistics(&self, log: &[GameResult], store: &Store) -> Statistics;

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

    fn difficulties(&self) -> &'static [(Difficulty, &'static str)] {
        G::DIFFICULTIES
    }

    fn usual_choices(&self) -> Choices {
        Choices { pick: G::usual_pick(self.standard), dials: G::dials(self.standard) }
    }

    fn order(&self, &Choices { pick, ref dials }: &Choices) -> Order {
        let is_daily = matches!(pick, Pick::Daily(_));
        order::<G>(if is_daily { self.standard } else { G::dialled(self.standard, dials) }, pick)
    }

    fn unfinished(&self, store: &Store) -> Option<Summary> {
        store.unfinished(*self)?.summary()
    }

    fn statistics(&self, log: &[GameResult], store: &Store) -> Statistics {
        Statistics::of(self.kind, log).with_current(&store.in_hand(*self))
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
