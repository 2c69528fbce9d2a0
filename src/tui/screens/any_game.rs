//! A game as the screens that serve every game see it.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;

use super::{
    game::ScreenGame,
    slot::{GameSlot, Slot},
};
use crate::{
    active::{next_to_offer, read_ledger},
    play::{GameResult, Kind, Pick, Shape, Start, Summary, TableId, Variant},
    progress::Ledger,
    settings::Controls,
    store::Store,
};

pub fn kinds(games: &[&dyn AnyGame]) -> Vec<Kind> {
    games.iter().map(|game| game.kind()).collect()
}

pub trait AnyGame: Sync {
    fn kind(&self) -> Kind;

    fn controls(&self) -> Controls;

    /// Those of them that are of use on a table.
    fn controls_on(&self, table: TableId) -> Controls;

    fn hides_cards(&self) -> bool;

    /// How a deal is chosen, unless the player says otherwise.
    fn usual_pick(&self) -> Pick;

    fn promise(&self, pick: Pick) -> &'static str;

    /// The standard table's shape, if the game can be played on others.
    fn adjustable_shape(&self) -> Option<Shape>;

    fn empty_slot(&self, store: &Store) -> Box<dyn GameSlot>;

    /// The first deal still to be won, from where the player has got to.
    fn next_deal(&self, table: TableId, ledger: &Ledger, cancel: &Cancel) -> Option<DealNumber>;

    fn is_impossible(&self, table: TableId, number: DealNumber, cancel: &Cancel) -> bool;

    /// The games in hand that are not won, the one played last first.
    fn unfinished(&self, store: &Store) -> Vec<Summary>;

    fn ledger(&self, log: &[GameResult], store: &Store) -> Ledger;
}

impl<G: ScreenGame> AnyGame for Variant<G> {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn controls(&self) -> Controls {
        G::CONTROLS
    }

    fn controls_on(&self, table: TableId) -> Controls {
        G::controls_on(self.table(table))
    }

    fn promise(&self, pick: Pick) -> &'static str {
        let any_deal = Start::<G>::numbered(self.standard, DealNumber::MIN).position;
        any_deal.promise(pick).unwrap_or(self.kind.blurb)
    }

    fn hides_cards(&self) -> bool {
        Self::hides_cards(*self)
    }

    fn usual_pick(&self) -> Pick {
        G::usual_pick(self.standard)
    }

    fn adjustable_shape(&self) -> Option<Shape> {
        self.shape().filter(|&shape| match shape {
            Shape::WithOpens { cascades, opens, single_card } => {
                let wider = Shape::WithOpens { cascades, opens: opens + 1, single_card };
                G::reshaped(self.standard, wider).is_some()
            }
            Shape::Draw(_) => true,
        })
    }

    fn empty_slot(&self, store: &Store) -> Box<dyn GameSlot> {
        Box::new(Slot::new(*self, store))
    }

    fn next_deal(&self, table: TableId, ledger: &Ledger, cancel: &Cancel) -> Option<DealNumber> {
        next_to_offer(*self, table, ledger, cancel).ok()
    }

    fn is_impossible(&self, table: TableId, number: DealNumber, cancel: &Cancel) -> bool {
        Start::<G>::numbered(self.table(table), number).position.is_proved_lost(cancel)
    }

    fn unfinished(&self, store: &Store) -> Vec<Summary> {
        store.current(*self).filter_map(|saved| saved.session.summary()).collect()
    }

    fn ledger(&self, log: &[GameResult], store: &Store) -> Ledger {
        read_ledger(*self, log, store)
    }
}
