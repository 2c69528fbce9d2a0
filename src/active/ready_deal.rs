//! A medium or hard deal can take seconds to find, so the next is looked for while one is played.

use std::sync::{Arc, Mutex};

use crate::{
    background::{Purpose, Scheduler, Task, Wait, lock},
    coach::Dealer,
    play::{Difficulty, Options, Pick, Start},
};

/// Clones share one search.
#[derive(Clone, Default)]
pub struct ReadyDeal(Arc<Mutex<Option<Search>>>);

struct Search {
    wanted: (Options, Pick),
    task: Task<Option<Start>>,
}

impl ReadyDeal {
    /// Looks for a deal of this sort in place of any other, if the sort is slow to find.
    pub fn prepare(&self, table: Options, pick: Pick, dealer: &mut Dealer, scheduler: &Scheduler) {
        let is_slow = matches!(pick, Pick::Rated(Difficulty::Medium | Difficulty::Hard));
        let mut search = lock(&self.0);
        if is_slow && search.as_ref().is_none_or(|it| it.wanted != (table, pick)) {
            let mut dealer = dealer.split();
            let task = scheduler
                .start(Purpose::Ahead, move |cancel| dealer.pick(table, pick, cancel).ok());
            *search = Some(Search { wanted: (table, pick), task });
        }
    }

    /// The deal, if it is of this sort and has been found. Each is given once.
    pub fn take(&self, table: Options, pick: Pick) -> Option<Start> {
        let is_ready =
            |it: &mut Search| it.wanted == (table, pick) && it.task.answer(Wait::No).is_some();
        let mut search = lock(&self.0).take_if(is_ready)?;
        search.task.answer(Wait::No)?.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::FREECELL, testing::Jobs};

    const HARD: Pick = Pick::Rated(Difficulty::Hard);

    #[test]
    fn a_deal_is_given_once_and_only_for_its_own_table_and_sort() {
        let (jobs, scheduler) = Jobs::with_scheduler();
        let (ready, table) = (ReadyDeal::default(), FREECELL.standard());
        ready.prepare(table, HARD, &mut Dealer::seeded(1), &scheduler);
        assert!(ready.take(table, HARD).is_none());

        jobs.run(0);
        assert!(ready.take(table, Pick::Rated(Difficulty::Medium)).is_none());
        assert!(ready.take(crate::testing::sized(FREECELL, 8, 5), HARD).is_none());
        assert_eq!(ready.take(table, HARD).map(|start| start.origin.pick()), Some(HARD));
        assert!(ready.take(table, HARD).is_none());
    }
}
