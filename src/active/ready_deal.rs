//! A medium or hard deal can take seconds to find, so the next is looked for while one is played.
//! It is kept on disk, for this run or a later one.

use std::sync::{Arc, Mutex};

use cardroom_solver::Cancel;

use super::Services;
use crate::{
    background::{Purpose, Task, lock},
    coach::{Dealer, NoDeal},
    play::{Difficulty, Options, Pick, Start},
};

/// A window looks for one such deal at a time. Clones share the search.
#[derive(Clone, Default)]
pub struct SearchAhead(Arc<Mutex<Option<Task<()>>>>);

const fn is_slow(pick: Pick) -> bool {
    matches!(pick, Pick::Rated(Difficulty::Medium | Difficulty::Hard))
}

impl Services {
    /// A deal of some sort, which is the one that is ready if there is one.
    pub(super) fn deal(
        &self,
        table: Options,
        pick: Pick,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> Result<Start, NoDeal> {
        let ready = is_slow(pick).then(|| self.store.ready_deal(table, pick)).flatten();
        if ready.is_some() {
            self.store.set_ready_deal(table, pick, None);
        }
        // It is rated again, as another release may have found it.
        dealer.pick_trying_first(ready, table, pick, cancel)
    }

    /// Starts to look for a deal of this sort, if that is slow and none is ready.
    pub(super) fn look_ahead(&self, table: Options, pick: Pick, dealer: &mut Dealer) {
        if !is_slow(pick) || self.store.ready_deal(table, pick).is_some() {
            return;
        }
        let (store, mut dealer) = (self.store.clone(), dealer.split());
        let search = self.start(Purpose::Ahead, move |cancel| {
            if let Ok(start) = dealer.pick(table, pick, cancel) {
                store.set_ready_deal(table, pick, start.origin.number());
            }
        });
        *lock(&self.search_ahead.0) = Some(search);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        active::{Request, test_helpers::open},
        games::FREECELL,
        testing::Home,
    };

    const HARD: Pick = Pick::Rated(Difficulty::Hard);

    #[test]
    fn the_next_hard_deal_is_found_ahead_and_dealt_once_in_any_later_window() {
        let (home, table) = (Home::new(), FREECELL.standard());
        let window = home.window();
        let first = open(Request::Pick(HARD), &window).session().origin().number();
        let ready = window.store.ready_deal(table, HARD);
        assert!(ready.is_some() && ready != first);

        let later = home.window();
        let deal = || later.deal(table, HARD, &mut Dealer::seeded(1), &Cancel::default()).unwrap();
        assert_eq!(deal().origin.number(), ready);
        assert_ne!(deal().origin.number(), ready);
    }

    #[test]
    fn a_kept_deal_that_is_not_of_the_sort_is_passed_over() {
        let (home, table) = (Home::new(), FREECELL.standard());
        let window = home.window();
        let impossible = Some(11982_u64.try_into().unwrap());
        window.store.set_ready_deal(table, HARD, impossible);
        assert_ne!(open(Request::Pick(HARD), &window).session().origin().number(), impossible);
    }
}
